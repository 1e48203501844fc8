//! The fixed tick.

/// How often a game is updated, on every host.
pub const TICKS_PER_SECOND: u32 = 60;
/// The seconds that one tick lasts. Multiply speeds by it.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
