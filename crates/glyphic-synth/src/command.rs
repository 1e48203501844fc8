//! What travels from a game to a mixer.

#[cfg(any(feature = "wav", feature = "ogg"))]
use crate::Sample;
use crate::{Song, Sound};
use std::mem::discriminant;

/// One request from an [`Audio`](crate::Audio) to a [`Mixer`](crate::Mixer).
#[derive(Debug, Clone, PartialEq)]
pub struct Command(pub(crate) Kind);

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Kind {
    Play(Sound),
    Source(u32, Sound),
    Song(Option<Song>),
    MusicVolume(f32),
    EffectsVolume(f32),
    Muted(bool),
    #[cfg(any(feature = "wav", feature = "ogg"))]
    Sample(Sample),
    /// It takes the place of a song, and a song takes its.
    #[cfg(any(feature = "wav", feature = "ogg"))]
    Music(Sample),
}

impl Command {
    /// Whether it starts or stops a song or changes a setting.
    ///
    /// A host whose output is not running holds such commands back and drops the others, which
    /// would be stale by the time they were heard.
    pub fn is_lasting(&self) -> bool {
        self.volume().is_none()
    }

    /// Whether an `earlier` command that is still waiting can be dropped in favour of this one.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (&self.0, &earlier.0) {
            (Kind::Source(id, _), Kind::Source(other, _)) => id == other,
            _ => self.is_lasting() && self.is_same_kind(earlier),
        }
    }

    pub(crate) fn is_same_kind(&self, other: &Self) -> bool {
        let is_music = |command: &Self| match command.0 {
            Kind::Song(_) => true,
            #[cfg(any(feature = "wav", feature = "ogg"))]
            Kind::Music(_) => true,
            _ => false,
        };
        discriminant(&self.0) == discriminant(&other.0) || (is_music(self) && is_music(other))
    }

    /// Only an effect or a source has one.
    pub(crate) fn volume(&self) -> Option<f32> {
        match &self.0 {
            Kind::Play(sound) | Kind::Source(_, sound) => Some(sound.volume()),
            #[cfg(any(feature = "wav", feature = "ogg"))]
            Kind::Sample(sample) => Some(sample.volume()),
            _ => None,
        }
    }
}
