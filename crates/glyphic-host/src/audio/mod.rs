//! Where a native game's sound goes: a device or a file.

#[cfg(feature = "audio")]
mod device;
#[cfg(all(feature = "audio", target_os = "linux"))]
mod quiet;
#[cfg(feature = "audio")]
mod speaker;
mod wav;

#[cfg(feature = "audio")]
pub use speaker::Speaker;
pub use wav::WavWriter;

/// Frames a second. A tick is a whole number of the mixer's blocks at this rate.
const SAMPLE_RATE: u32 = 48_000;
