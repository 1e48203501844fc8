//! How values are saved, where their fields are packed or must agree with each other. These forms
//! are in players' saves, so they never change.

use crate::{Cell, Color};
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

/// The glyph, the two colours, and whether it blinks and is underlined.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.glyph(), self.fg(), self.bg(), self.blinks(), self.is_underlined())
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (glyph, fg, bg, blinks, underlined) = Deserialize::deserialize(deserializer)?;
        Ok(Self::new(glyph, fg, bg).with_blink(blinks).with_underline(underlined))
    }
}
