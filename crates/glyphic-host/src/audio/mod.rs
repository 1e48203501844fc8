//! Where a native game's sound goes: a device or a file.

#[cfg(feature = "audio")]
mod device;
#[cfg(feature = "audio")]
#[cfg_attr(any(windows, target_vendor = "apple"), path = "system.rs")]
#[cfg_attr(not(any(windows, target_vendor = "apple")), path = "unix/mod.rs")]
mod output;
#[cfg(feature = "audio")]
mod player;
#[cfg(feature = "audio")]
mod speaker;
mod wav;

#[cfg(feature = "audio")]
pub use speaker::Speaker;
pub use wav::WavWriter;

/// Frames a second. A tick is a whole number of the mixer's blocks at this rate.
const SAMPLE_RATE: u32 = 48_000;
