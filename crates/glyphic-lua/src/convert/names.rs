//! Keys and the engine's enums, as strings.

use crate::convert::objects;
use crate::vm::{Call, Fault, Give, Outcome, Take, Type, Value};
use glyphic::map::{Block, Moves};
use glyphic::picture::{Dither, Glyphs};
use glyphic::scene::raycast::Facing;
use glyphic::scene::stage::Play;
use glyphic::scene::wire::{Lines, Stage as WireStage};
use glyphic::ui::Transition;
use glyphic::{
    Action, Align, Border, Color, ColorDepth, Device, Dots, Ease, Effect, EngineKey, Key, Stick,
    Wave,
};

/// Nothing that is this long is a misspelling of a name.
const LONGEST_NAME: usize = 40;
/// Words that people try, and that are too far from the key's name to be found by spelling.
const OTHER_KEY_NAMES: &[(&str, &str)] = &[
    (" ", "space"),
    ("return", "enter"),
    ("esc", "escape"),
    ("control", "ctrl"),
    ("click", "mouse-left"),
    ("mouse", "mouse-left"),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct EffectName(pub(super) Effect);

#[derive(Clone, Copy, PartialEq)]
struct BorderName(Border);

macro_rules! enums {
    ($($type:ident { $($name:literal => $value:expr),* $(,)? })*) => {
        $(
            impl Take<'_> for $type {
                fn take(call: &Call) -> Outcome<Self> {
                    Ok([$($value),*][choose(call.next(), &[$($name),*])?])
                }
            }

            impl Give for $type {
                fn give(self, call: &Call) -> Outcome {
                    let index = [$($value),*].iter().position(|value| *value == self);
                    index.map(|index| [$($name),*][index]).give(call)
                }
            }
        )*

        /// Each type and its names, for the reference.
        #[cfg(test)]
        pub(crate) const ENUMS: &[(&str, &[&str])] =
            &[("ColorName", COLOR_NAMES), $((stringify!($type), &[$($name),*])),*];
    };
}

#[rustfmt::skip]
pub(super) const COLOR_NAMES: &[&str] = &[
    "black", "blue", "green", "cyan", "red", "magenta", "brown", "light-grey", "dark-grey",
    "light-blue", "light-green", "light-cyan", "light-red", "light-magenta", "yellow", "white",
    "grey", "gray", "light-gray", "dark-gray", "transparent",
];

enums! {
    Align { "left" => Align::Left, "center" => Align::Center, "right" => Align::Right }
    Block {
        "open" => Block::Open, "solid" => Block::Solid, "one-way" => Block::OneWay,
        "ladder" => Block::Ladder,
    }
    BorderName {
        "single" => BorderName(Border::SINGLE), "double" => BorderName(Border::DOUBLE),
        "ascii" => BorderName(Border::ASCII),
    }
    ColorDepth {
        "none" => ColorDepth::None, "16" => ColorDepth::Ansi16, "256" => ColorDepth::Ansi256,
        "true" => ColorDepth::True,
    }
    Device {
        "keyboard" => Device::Keyboard, "mouse" => Device::Mouse, "touch" => Device::Touch,
        "gamepad" => Device::Gamepad,
    }
    Dither { "none" => Dither::None, "pattern" => Dither::Pattern, "diffusion" => Dither::Diffusion }
    Dots { "half-block" => Dots::HalfBlock, "braille" => Dots::Braille }
    Ease {
        "linear" => Ease::Linear, "in" => Ease::In, "out" => Ease::Out, "in-out" => Ease::InOut,
        "back" => Ease::Back, "elastic" => Ease::Elastic, "bounce" => Ease::Bounce,
    }
    EffectName {
        "shadow" => EffectName(Effect::Shadow), "greyscale" => EffectName(Effect::Greyscale),
        "tint" => EffectName(Effect::Tint(Color::BLACK)),
        "fade" => EffectName(Effect::Fade(Color::BLACK, 0.0)),
        "uppercase" => EffectName(Effect::Uppercase), "lowercase" => EffectName(Effect::Lowercase),
    }
    // Quit is left out, so that Ctrl+C ends a stranger's game.
    EngineKey {
        "suspend" => EngineKey::Suspend, "screenshot" => EngineKey::Screenshot,
        "stats" => EngineKey::Stats, "mute" => EngineKey::Mute,
        "fullscreen" => EngineKey::Fullscreen,
    }
    Facing { "front" => Facing::Front, "back" => Facing::Back, "side" => Facing::Side }
    Glyphs {
        "ascii" => Glyphs::Ascii, "cp437" => Glyphs::Cp437, "blocks" => Glyphs::Blocks,
        "sextants" => Glyphs::Sextants, "braille" => Glyphs::Braille,
    }
    Lines {
        "braille" => Lines::Braille, "half-blocks" => Lines::HalfBlocks, "slopes" => Lines::Slopes,
    }
    Moves {
        "four" => Moves::Four, "eight" => Moves::Eight,
        "eight-around-corners" => Moves::EightAroundCorners,
    }
    Play { "loop" => Play::Loop, "forward" => Play::Forward, "backward" => Play::Backward }
    Stick { "left" => Stick::Left, "right" => Stick::Right }
    Transition {
        "cut" => Transition::Cut, "fade" => Transition::Fade, "dissolve" => Transition::Dissolve,
        "wipe" => Transition::Wipe, "iris" => Transition::Iris,
    }
    Wave {
        "square" => Wave::Square, "triangle" => Wave::Triangle, "saw" => Wave::Saw,
        "sine" => Wave::Sine, "noise" => Wave::Noise,
    }
    WireStage {
        "bounds" => WireStage::Bounds, "detail" => WireStage::Detail, "near" => WireStage::Near,
        "distance" => WireStage::Distance, "view" => WireStage::View,
    }
}

objects! {
    Action, c"Action";
    Border, c"Border";
}

fn choose(value: Value, names: &[&'static str]) -> Outcome<usize> {
    // Some names are numbers, such as "256".
    let digits = value.integer().map(|number| number.to_string());
    let typed = value.text().or(digits.as_deref()).unwrap_or_default();
    names.iter().position(|name| name.eq_ignore_ascii_case(typed)).ok_or_else(|| {
        let fault = Fault::wanted(&format!("one of \"{}\"", names.join("\", \"")), value);
        match suggestion(typed, &mut names.iter().copied()) {
            Some(advice) => fault.with_advice(advice),
            None => fault,
        }
    })
}

/// A question that offers the name which is spelt most like a word, if any is near.
pub(crate) fn suggestion(word: &str, names: &mut dyn Iterator<Item = &str>) -> Option<String> {
    if word.len() > LONGEST_NAME {
        return None;
    }
    let word = word.to_ascii_lowercase();
    let distance = |name: &str| strsim::osa_distance(&word, &name.to_ascii_lowercase());
    let (distance, name) = names.map(|name| (distance(name), name)).min()?;
    (distance <= word.len().div_ceil(3) && distance < word.len())
        .then(|| format!("did you mean \"{name}\"?"))
}

impl Take<'_> for Border {
    fn take(call: &Call) -> Outcome<Self> {
        if call.peek().holds::<Self>() {
            return call.borrow(call.next()).copied();
        }
        Ok(BorderName::take(call)?.0)
    }
}

impl Take<'_> for Key {
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.next();
        let typed = value.text().unwrap_or_default();
        Self::from_name(typed).ok_or_else(|| {
            let known = OTHER_KEY_NAMES.iter().find(|pair| pair.0.eq_ignore_ascii_case(typed));
            let by_glyph = || Some(Self::from_char(typed.parse().ok()?)?.name());
            let word = known.map(|pair| pair.1).or_else(by_glyph).unwrap_or(typed);
            let fault = Fault::wanted("a key", value);
            match suggestion(word, &mut Self::ALL.iter().map(|key| key.name())) {
                Some(advice) => fault.with_advice(advice),
                None => fault,
            }
        })
    }
}

impl Give for Key {
    fn give(self, call: &Call) -> Outcome {
        self.name().give(call)
    }
}

/// An `Action`, a key, or a list of those.
impl Take<'_> for Action {
    fn take(call: &Call) -> Outcome<Self> {
        let value = call.next();
        if value.type_of() != Type::Table {
            return one_action(call, value);
        }
        let mut all = Self::new(&[]);
        for place in 1..=value.len() {
            let action = call.scope(|call| one_action(call, call.item(value, place)))?;
            all = action.keys().fold(all, Self::with);
        }
        Ok(all)
    }
}

fn one_action<'a>(call: &'a Call, value: Value<'a>) -> Outcome<Action> {
    if value.holds::<Action>() {
        return call.borrow(value).copied();
    }
    call.read::<Key>(value).map(Action::from)
}
