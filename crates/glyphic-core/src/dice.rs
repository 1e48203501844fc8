//! Dice, as in tabletop games.

use crate::Rng;
use std::fmt;
use std::str::FromStr;

/// Some dice with the same number of sides, and a bonus: `2d6+1`. [`Rng::roll`] rolls them.
///
/// ```
/// # use glyphic_core::*;
/// const SWORD: Dice = Dice::new(2, 6).plus(1);
/// assert_eq!("2d6+1".parse(), Ok(SWORD));
/// assert!((3..=13).contains(&Rng::new(7).roll(SWORD)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Dice {
    count: u16,
    sides: u16,
    bonus: i32,
}

impl Dice {
    /// `count` dice, each numbered from 1 to `sides`. Dice with no sides add nothing.
    pub const fn new(count: u16, sides: u16) -> Self {
        if count == 0 || sides == 0 {
            Self { count: 0, sides: 0, bonus: 0 }
        } else {
            Self { count, sides, bonus: 0 }
        }
    }

    /// The same dice, with this much more added to every roll.
    #[must_use]
    pub const fn plus(self, bonus: i32) -> Self {
        Self { bonus: self.bonus.saturating_add(bonus), ..self }
    }

    /// The lowest roll.
    pub fn min(self) -> i32 {
        self.with_bonus(self.count.into())
    }

    /// The highest roll.
    pub fn max(self) -> i32 {
        self.with_bonus(i64::from(self.count) * i64::from(self.sides))
    }

    fn with_bonus(self, pips: i64) -> i32 {
        i32::try_from(pips + i64::from(self.bonus)).unwrap_or(i32::MAX)
    }
}

impl Rng {
    /// The sum of a roll.
    pub fn roll(&mut self, dice: Dice) -> i32 {
        let pips = (0..dice.count).map(|_| i64::from(self.range(1..=i32::from(dice.sides))));
        dice.with_bonus(pips.sum())
    }
}

/// Text is not dice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not dice such as 2d6+1, d20 or 3, with 1 to 65535 dice and sides")]
pub struct DiceError(String);

/// `2d6+1`, `1D8 - 2`, `d20`, or a number that is always rolled.
impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        /// Enough of a wrong text to know it by.
        const QUOTED_CHARACTERS: usize = 40;
        parse(text.trim()).ok_or_else(|| DiceError(text.chars().take(QUOTED_CHARACTERS).collect()))
    }
}

fn parse(text: &str) -> Option<Dice> {
    let Some((count, rest)) = text.split_once(['d', 'D']) else {
        return Some(Dice::default().plus(text.parse().ok()?));
    };
    let (sides, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
    let bonus = match bonus.split_at_checked(1) {
        Some((sign, digits)) => format!("{sign}{}", digits.trim()).parse().ok()?,
        None => 0,
    };

    let positive = |digits: &str| digits.trim().parse().ok().filter(|&number| number > 0);
    let count = if count.is_empty() { 1 } else { positive(count)? };
    Some(Dice::new(count, positive(sides)?).plus(bonus))
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { count: 0, bonus, .. } => write!(f, "{bonus}"),
            Self { count, sides, bonus: 0 } => write!(f, "{count}d{sides}"),
            Self { count, sides, bonus } => write!(f, "{count}d{sides}{bonus:+}"),
        }
    }
}
