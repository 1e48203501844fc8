//! How values are saved, where their fields are packed or must agree with each other. These forms
//! are in players' saves, so they never change.

use crate::{Action, Cell, Color, Draw, Grid, Key, Palette, Point, Size, Sprite, glyph_width};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// `#rrggbb`, a palette index in decimal, or `transparent`.
impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.index() {
            Some(index) => serializer.collect_str(&index),
            None if self.is_transparent() => serializer.serialize_str("transparent"),
            None => serializer.collect_str(&format_args!("#{:06x}", self.bits() & 0xFF_FFFF)),
        }
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let color = match text.strip_prefix('#') {
            Some(hex) if hex.len() == 6 => u32::from_str_radix(hex, 16).ok().map(Self::hex),
            _ if text == "transparent" => Some(Self::TRANSPARENT),
            _ => text.parse().ok().map(Self::indexed),
        };
        color.ok_or_else(|| D::Error::custom(format_args!("{text:?} is not a colour")))
    }
}

/// Wide characters lie in Unicode's first four planes. Their left halves are saved in the next
/// four, which are empty, and their right halves in the four after those.
const FOUR_PLANES: u32 = 0x4_0000;

/// The glyph, the two colours, and whether it blinks and is underlined.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let half = u32::from(self.is_left_half()) + 2 * u32::from(self.is_right_half());
        let glyph = char::from_u32(self.code_point() + half * FOUR_PLANES).unwrap_or('?');
        (glyph, self.fg(), self.bg(), self.blinks(), self.is_underlined()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (glyph, fg, bg, blinks, underlined) = Deserialize::deserialize(deserializer)?;
        let cell = Self::new(glyph, fg, bg).with_blink(blinks).with_underline(underlined);
        let wide =
            char::from_u32(cell.code_point() % FOUR_PLANES).filter(|&it| glyph_width(it) == 2);
        Ok(match (cell.code_point() / FOUR_PLANES, wide) {
            (half @ 1..=2, Some(wide)) => cell.with_glyph(wide).wide_halves()[half as usize - 1],
            _ => cell,
        })
    }
}

/// The size, and the cells row by row.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.size(), self.cells()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (size, cells): (Size, _) = Deserialize::deserialize(deserializer)?;
        Self::from_cells(size, cells).map_err(D::Error::custom)
    }
}

/// The frames, their times in milliseconds, and the anchor.
impl Serialize for Sprite {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let frames: Vec<&Grid> = self.frames().collect();
        let millis: Vec<u32> = (0..frames.len()).map(|index| self.frame_millis(index)).collect();
        (frames, millis, self.anchor()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sprite {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (frames, millis, anchor): (Vec<Grid>, Vec<u32>, Point) =
            Deserialize::deserialize(deserializer)?;
        let sprite = Self::from_frames(frames).map_err(D::Error::custom)?;
        Ok(sprite.with_frame_millis(millis).with_anchor(anchor))
    }
}

/// Its entries.
impl Serialize for Palette {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..=u8::MAX).map(|index| self.get(index)))
    }
}

impl<'de> Deserialize<'de> for Palette {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut palette = Self::VGA.clone();
        for (index, color) in (0..=u8::MAX).zip(Vec::deserialize(deserializer)?) {
            palette.set(index, color);
        }
        Ok(palette)
    }
}

/// Its name in a replay, which stays when keys are added.
impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::from_name(&name)
            .ok_or_else(|| D::Error::custom(format_args!("{name:?} is not a key")))
    }
}

/// Its keys.
impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.keys().collect::<Vec<Key>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::new(&Vec::deserialize(deserializer)?))
    }
}
