//! Curves from 0 to 1.

use crate::math::{self, TAU};

/// How a change gathers and loses speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Ease {
    /// At one speed.
    Linear,
    /// Starts slowly.
    In,
    /// Ends slowly.
    Out,
    /// Starts and ends slowly.
    #[default]
    InOut,
    /// Goes a tenth too far, and comes back.
    Back,
    /// Swings around the end like a spring.
    Elastic,
    /// Hits the end and bounces, like a ball.
    Bounce,
}

impl Ease {
    /// How far the change has got when `time`, from 0 to 1, has passed. It is exactly 0 before the
    /// start and exactly 1 after the end.
    pub fn at(self, time: f32) -> f32 {
        if time >= 1.0 {
            return 1.0;
        }
        if time <= 0.0 || time.is_nan() {
            return 0.0;
        }

        let left = 1.0 - time;
        match self {
            Self::Linear => time,
            Self::In => time * time,
            Self::Out => 1.0 - left * left,
            Self::InOut => time * time * (3.0 - 2.0 * time),
            Self::Back => 1.0 + left * left * (OVERSHOOT - (OVERSHOOT + 1.0) * left),
            Self::Elastic => 1.0 - left * left * left * left * math::cos(time * SWINGS * TAU),
            Self::Bounce => 1.0 - height_of_ball(time),
        }
    }
}

/// Gives [`Ease::Back`] its tenth.
const OVERSHOOT: f32 = 1.7;
const SWINGS: f32 = 3.0;
/// How long each arc of a bounce lasts on either side of its top, beside the first fall.
const ARCS: [f32; 4] = [1.0, 0.5, 0.25, 0.125];

/// A ball that is dropped from 1 at time 0, and lies still at time 1.
fn height_of_ball(time: f32) -> f32 {
    let whole = 2.0 * ARCS.iter().sum::<f32>() - ARCS[0];
    let mut since_landing = time * whole + ARCS[0];
    for half in ARCS {
        if since_landing < 2.0 * half {
            return since_landing * (2.0 * half - since_landing);
        }
        since_landing -= 2.0 * half;
    }
    0.0
}
