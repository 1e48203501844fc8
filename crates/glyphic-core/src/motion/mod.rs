//! Small things that change with time. Each counts whole ticks, so it replays exactly.

mod animation;
mod ease;
mod mirror;
mod particles;
mod timer;
mod tween;

pub use animation::Animation;
pub use ease::Ease;
pub use particles::{Burst, Particles};
pub use timer::{Cooldown, Timer};
pub use tween::{Mix, Tween};

use crate::TICKS_PER_SECOND;

/// The nearest number of ticks, and at least one.
const fn ticks_in(seconds: f32) -> u32 {
    let ticks = (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32;
    if ticks == 0 { 1 } else { ticks }
}
