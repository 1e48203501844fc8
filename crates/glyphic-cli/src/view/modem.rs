//! A file that arrives at a modem's speed.

use glyphic::art::Playback;
use glyphic::{Result, Size, TICKS_PER_SECOND};

pub(super) const USUAL_BAUD: u32 = 9600;
const SPEEDS: [u32; 9] = [300, 1200, 2400, 4800, 9600, 14_400, 28_800, 57_600, 115_200];
/// With a start bit and a stop bit.
const BITS_A_BYTE: u64 = 10;

pub(super) struct Modem {
    pub(super) playback: Playback,
    /// The largest that the picture has been, so that it stays in place when the screen is cleared.
    pub(super) reach: Size,
    /// What has arrived of the next byte, in bits a second for a tick.
    part: u64,
}

impl Modem {
    pub(super) fn new(playback: Playback, reach: Size) -> Self {
        Self { playback, reach, part: 0 }
    }

    pub(super) fn tick(&mut self, baud: u32) -> Result {
        let a_byte = BITS_A_BYTE * u64::from(TICKS_PER_SECOND);
        let arrived = self.part + u64::from(baud);
        self.part = arrived % a_byte;
        self.playback.advance((arrived / a_byte) as usize)?;

        let Size { width, height } = self.playback.size();
        self.reach = Size::new(self.reach.width.max(width), self.reach.height.max(height));
        Ok(())
    }
}

pub(super) fn faster(baud: u32) -> u32 {
    SPEEDS.into_iter().find(|&speed| speed > baud).unwrap_or(baud)
}

pub(super) fn slower(baud: u32) -> u32 {
    SPEEDS.into_iter().rfind(|&speed| speed < baud).unwrap_or(baud)
}
