//! A temperature for each glyph: 0 is the air's, and 1 is white hot.

use super::hit::touches;
use super::warmth::{HeatMap, Warmth};
use super::{Behaviour, Element, Event, Id, MAIN, Stage};
use glyphic_core::math::exp;
use glyphic_core::{Cell, Color, ColorDepth, Draw, Frame, Point};

/// Evenly spaced from 0 to 1.
const GLOW: [u32; 7] = [0x8C8C8C, 0x9C4034, 0xC81E0A, 0xFF4B0A, 0xFFA014, 0xFFF05A, 0xFFFFFF];
/// Stand in for the glow where there is no colour, from a fifth of white heat up.
const GLOW_GLYPHS: [char; 4] = [':', '*', '#', '@'];
/// Below this temperature, a glyph's own colours show through the glow.
const FULL_GLOW: f32 = 0.3;
/// How quickly two elements with [`Heat`] even out, per second.
const MUTUAL_FLOW: f32 = 1.0;
const NEIGHBOURS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The colour of a temperature: grey at 0, through red and yellow, to white at 1.
pub fn heat_color(temperature: f32) -> Color {
    let place = temperature.clamp(0.0, 1.0) * (GLOW.len() - 1) as f32;
    let below = (place as usize).min(GLOW.len() - 2);
    Color::hex(GLOW[below]).mix(Color::hex(GLOW[below + 1]), place - below as f32)
}

impl<T> Element<T> {
    /// The same, at a temperature that never changes, as a flame or water is. A glyph with
    /// [`Heat`] that touches it nears that temperature at the rate `flow`, per second.
    #[must_use]
    pub fn with_temperature(mut self, temperature: f32, flow: f32) -> Self {
        if temperature.is_finite() {
            self.warmth = Warmth::Fixed { temperature, flow };
        }
        self
    }

    /// The temperature of its glyph at a place on the stage, if it has both. 0 is the air's and 1
    /// is white hot.
    pub fn temperature_at(&self, at: impl Into<Point>) -> Option<f32> {
        let at = at.into();
        self.cell_of(self.sprite(), at)?;
        match &self.warmth {
            Warmth::None => None,
            Warmth::Fixed { temperature, .. } => Some(*temperature),
            Warmth::Varying(map) => Some(map.get(at - self.position())),
        }
    }

    /// Sets the temperature of one glyph of an element that has [`Heat`] and is on a stage.
    pub fn set_temperature_at(&mut self, at: impl Into<Point>, temperature: f32) {
        let offset = at.into() - self.position();
        if let Warmth::Varying(map) = &mut self.warmth
            && let Some(index) = map.index(offset).filter(|_| temperature.is_finite())
        {
            map.temperatures[index] = temperature;
        }
    }

    pub(super) fn draw_glowing(&self, frame: &mut Frame) {
        let colorless = frame.colors() == ColorDepth::None;
        frame.shade(self.bounds(), |at, under| match self.cell_of(self.sprite(), at) {
            Some(cell) => {
                glowing(cell, self.temperature_at(at).unwrap_or(0.0), colorless).over(under)
            }
            None => under,
        });
    }
}

fn glowing(cell: Cell, temperature: f32, colorless: bool) -> Cell {
    if colorless {
        let step = ((temperature * 5.0) as usize).min(GLOW_GLYPHS.len());
        return step.checked_sub(1).map_or(cell, |step| cell.with_glyph(GLOW_GLYPHS[step]));
    }
    let share = temperature / FULL_GLOW;
    let glow = |color: Color| {
        if color.is_transparent() || share < 0.02 {
            return color;
        }
        // Dark parts glow a little less, which keeps the drawing's detail.
        color.mix(heat_color(temperature * (0.8 + f32::from(color.luma()) / 1000.0)), share)
    };
    cell.with_fg(glow(cell.fg())).with_bg(glow(cell.bg()))
}

/// Gives each glyph a temperature, which shows as its colour.
///
/// Heat flows in from any element with a [temperature](Element::with_temperature), or with `Heat`,
/// that the glyph touches. It spreads to the eight glyphs around, and is lost to the air.
#[derive(Clone, Debug)]
pub struct Heat {
    spread: f32,
    cooling: f32,
    display: &'static str,
    next: Vec<f32>,
}

impl Default for Heat {
    fn default() -> Self {
        Self::new()
    }
}

impl Heat {
    /// Heat that spreads at the rate 2 and cools at the rate 0.1.
    pub const fn new() -> Self {
        Self { spread: 2.0, cooling: 0.1, display: MAIN, next: Vec::new() }
    }

    /// How quickly neighbouring glyphs even out, per second.
    #[must_use]
    pub const fn with_spread(mut self, rate: f32) -> Self {
        self.spread = rate;
        self
    }

    /// How quickly heat is lost to the air, per second.
    #[must_use]
    pub const fn with_cooling(mut self, rate: f32) -> Self {
        self.cooling = rate;
        self
    }

    /// Only the glyphs of this display take heat, rather than those of [`MAIN`].
    #[must_use]
    pub const fn with_display(mut self, display: &'static str) -> Self {
        self.display = display;
        self
    }

    /// Gives the element a map of its display's size, and keeps the heat that it had.
    fn fit_map<T>(&self, element: &mut Element<T>) -> Option<()> {
        let area = element.display(self.display)?.bounds_at(Point::ZERO);
        let old = match &element.warmth {
            Warmth::Varying(map) if map.area == area => return Some(()),
            Warmth::Varying(map) => map,
            _ => &HeatMap::default(),
        };
        let temperatures = area.points().map(|offset| old.get(offset)).collect();
        element.warmth = Warmth::Varying(Box::new(HeatMap { area, temperatures }));
        Some(())
    }

    fn step<T>(&mut self, stage: &mut Stage<T>, id: Id, seconds: f32) -> Option<()> {
        self.fit_map(stage.get_mut(id)?)?;
        let element = stage.get(id)?;
        let Warmth::Varying(map) = &element.warmth else { return None };
        let (sprite, position) = (element.display(self.display)?, element.position());
        let glyph_heat =
            |offset| element.cell_of(sprite, position + offset).map(|_| map.get(offset));

        // An eighth at most to each neighbour keeps it stable at any rate.
        let spread = share(self.spread * 8.0, seconds) / 8.0;
        let kept = 1.0 - share(self.cooling, seconds);
        self.next.clear();
        self.next.extend(map.area.points().map(|offset| {
            let Some(own) = glyph_heat(offset) else { return 0.0 };
            let around = NEIGHBOURS.iter().filter_map(|&step| glyph_heat(offset + step));
            (own + spread * around.map(|other| other - own).sum::<f32>()) * kept
        }));

        for (_, other) in stage.iter().filter(|&(other, _)| other != id) {
            let flow = match other.warmth {
                Warmth::None => continue,
                Warmth::Fixed { flow, .. } => flow,
                Warmth::Varying(_) => MUTUAL_FLOW,
            };
            for touch in touches((element, sprite), (other, other.sprite())) {
                let own = &mut self.next[map.index(touch.at - position)?];
                *own += (other.temperature_at(touch.at)? - *own) * share(flow, seconds);
            }
        }
        if let Warmth::Varying(map) = &mut stage.get_mut(id)?.warmth {
            std::mem::swap(&mut map.temperatures, &mut self.next);
        }
        Some(())
    }
}

impl<T> Behaviour<T> for Heat {
    fn act(&mut self, stage: &mut Stage<T>, id: Id, event: Event) {
        match event {
            Event::Added => stage.get_mut(id).and_then(|element| self.fit_map(element)),
            Event::Tick(seconds) => self.step(stage, id, seconds),
            _ => None,
        };
    }
}

/// The part of a difference that evens out in this time: from 0 to 1, whatever the rate.
fn share(rate: f32, seconds: f32) -> f32 {
    if rate * seconds > 0.0 { 1.0 - exp(-rate * seconds) } else { 0.0 }
}
