//! The ending's fireworks. Each spark's place follows from the time, so they keep no state.

use glyphic::math::{TAU, hash};
use glyphic::prelude::*;

/// Seconds from one rocket to the next, and that each takes to climb and to burn out.
const EVERY: f32 = 0.7;
const CLIMB: f32 = 0.9;
const BURN: f32 = 1.8;

/// Whether a rocket bursts between two moments of the show.
pub(crate) fn bursts(before: f32, now: f32) -> bool {
    now >= CLIMB
        && (before < CLIMB || ((before - CLIMB) / EVERY) as i32 != ((now - CLIMB) / EVERY) as i32)
}

pub(crate) fn draw(frame: &mut Frame, camera: &Camera, plaza: Vec2, time: f32) {
    let lens = camera.projection_for(frame);
    let latest = (time / EVERY) as i32;
    for rocket in (latest - 3).max(0)..=latest {
        let (luck, age) = (hash(rocket, 1), time - rocket as f32 * EVERY - CLIMB);
        let burst = plaza.extend(0.0)
            + vec3(50.0, (luck & 63) as f32 * 1.2 - 38.0, 31.0 + (luck >> 6 & 7) as f32 * 1.3);
        let color = [
            Color::YELLOW,
            Color::LIGHT_RED,
            Color::LIGHT_CYAN,
            Color::LIGHT_GREEN,
            Color::LIGHT_MAGENTA,
        ][rocket as usize % 5];
        let mut spark = |position, glyph: char| {
            if let Some((place, depth)) = lens.project(position) {
                frame.put_at_depth(place, depth, (glyph, color));
            }
        };
        if age < 0.0 {
            spark(burst * vec3(1.0, 1.0, 1.0 + age / CLIMB), '|');
        } else if age < BURN {
            let radius = 11.0 * (age / BURN).sqrt();
            for ray in 0..20 {
                let angle = ray as f32 * TAU / 20.0;
                let way = vec2(math::cos(angle), math::sin(angle));
                for (share, glyph) in [(0.4, '·'), (0.6, '+'), (0.8, '*'), (1.0, '☼')] {
                    let glyph = if age > BURN * 0.75 { '.' } else { glyph };
                    spark(
                        burst + vec3(0.0, way.x, way.y) * radius * share
                            - vec3(0.0, 0.0, age * age),
                        glyph,
                    );
                }
            }
        }
    }
}
