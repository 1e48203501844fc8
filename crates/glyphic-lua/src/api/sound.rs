//! Effects and songs.

use super::files::parse;
use super::table::bindings;
use crate::convert::{objects, values};
use crate::vm::{Call, Outcome, Take, Value};
use glyphic::{Audio, Context, Song, SongError, Sound, Wave};

/// About the notes of a second of busy music.
const SONG_BYTES_A_SECOND: f32 = 2048.0;

/// A `Song` or a `Sample`, as the object that it is.
pub(super) type SongObject<'a> = Value<'a>;

values! {
    Sound, c"Sound";
}
objects! {
    Song, c"Song", |song| (song.seconds() * SONG_BYTES_A_SECOND) as usize;
}
crate::vm::kind!(Audio, c"Context");

/// While live reload sets a game up a second time, its sounds go nowhere.
impl<'a> Take<'a> for &'a mut Audio {
    fn take(call: &'a Call) -> Outcome<Self> {
        let ctx: &mut Context = call.take()?;
        if call.surroundings().is_rehearsing.get() {
            return call.borrow_mut(call.object(Audio::default()).value());
        }
        call.surroundings().count_request()?;
        Ok(ctx.audio())
    }
}

/// Tells live reload what is playing, so that a new version takes its place.
pub(super) fn note_music(call: &Call, music: Value) -> Outcome {
    call.set(call.field(call.anchored("private"), "world"), "music", music)
}

bindings! {
    AUDIO: Audio => c"Context";

    fn play(this: &mut Audio, sound: Sound);
    fn keep_playing(this: &mut Audio, id: u32, sound: Sound);
    fn play_song(this: &mut Audio, song: SongObject, call: &Call) {
        this.play_song(call.borrow(song)?);
        note_music(call, song)?
    }
    fn stop_song(this: &mut Audio, call: &Call) {
        this.stop_song();
        note_music(call, call.nil())?
    }
    fn set_music_volume(this: &mut Audio, volume: f32);
    fn set_effects_volume(this: &mut Audio, volume: f32);
    fn set_muted(this: &mut Audio, muted: bool);
    fn is_muted(this: &mut Context) -> bool { this.audio().is_muted() }
}

bindings! {
    SOUND: Sound => c"Sound";

    const COIN: Sound = Sound::COIN;
    const JUMP: Sound = Sound::JUMP;
    const HIT: Sound = Sound::HIT;
    const STEP: Sound = Sound::STEP;
    const EXPLOSION: Sound = Sound::EXPLOSION;

    fn new(frequency: f32, seconds: f32, wave: Wave, volume: f32) -> Sound;
    fn frequency(this: &Sound) -> f32;
    fn seconds(this: &Sound) -> f32;
    fn volume(this: &Sound) -> f32;
    fn with_frequency(this: Sound, frequency: f32) -> Sound;
    fn with_seconds(this: Sound, seconds: f32) -> Sound;
    fn with_volume(this: Sound, volume: f32) -> Sound;
    fn with_pan(this: Sound, pan: f32) -> Sound;
    fn with_duty(this: Sound, duty: f32) -> Sound;
    fn with_delay(this: Sound, seconds: f32) -> Sound;
    fn with_slide(this: Sound, frequency: f32) -> Sound;
    fn with_second_note(this: Sound, frequency: f32, after: f32) -> Sound;
    fn with_vibrato(this: Sound, semitones: f32, per_second: f32) -> Sound;
    fn with_envelope(this: Sound, attack: f32, decay: f32, sustain: f32, release: f32) -> Sound;
    fn heard_at(this: Sound, right: f32, ahead: f32, range: f32) -> Sound;
}

bindings! {
    SONG: Song => c"Song";

    /// Reads a `.song` file in the game's folder.
    fn read(name: &str, call: &Call) -> Song { parse(call, name, |bytes| Song::parse(bytes))? }
    fn parse(text: &[u8]) -> Result<Song, SongError>;
    fn seconds(this: &Song) -> f32;
    fn loops(this: &Song) -> bool;
    fn once(this: &Song) -> Song;
}
