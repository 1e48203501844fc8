//! The game's end of the rings between a game and its sound device.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::thread;

use glyphic_synth::{Command, Mixer, Song};
use rtrb::{Consumer, Producer, PushError, RingBuffer};

use super::player::{Activity, Player, RING};
use super::{SAMPLE_RATE, device};

/// The room in the ring that effects leave for songs and settings.
const RESERVED: usize = RING / 2;

/// The default sound device. With none, or while it is away, sound is dropped in silence.
pub struct Speaker {
    commands: Producer<Command>,
    /// Songs and settings that found the ring full: the latest of each kind.
    waiting: Vec<Command>,
    activity: Arc<Activity>,
    /// Wakes the device's thread. Dropping it ends that thread.
    bell: mpsc::Sender<()>,
}

impl Speaker {
    /// Returns at once, and opens the device on a thread of its own at the first sound.
    pub fn open() -> Self {
        let (speaker, player, retired, rings) = Self::connect();
        let thread = thread::Builder::new().name("glyphic-audio".into());
        // A game with no thread to spare runs as it does with no device.
        let _ = thread.spawn(move || device::keep_open(player, retired, rings));
        speaker
    }

    fn connect() -> (Self, Player, Consumer<Song>, mpsc::Receiver<()>) {
        let (commands, inbox) = RingBuffer::new(RING);
        let (outbox, retired) = RingBuffer::new(RING);
        let ((bell, rings), activity) = (mpsc::channel(), Arc::<Activity>::default());
        let player =
            Player { mixer: Mixer::new(SAMPLE_RATE), inbox, outbox, activity: activity.clone() };
        (Self { commands, waiting: Vec::new(), activity, bell }, player, retired, rings)
    }

    /// Passes a command on, without ever waiting.
    pub fn send(&mut self, command: Command) {
        if command.is_lasting() {
            self.waiting.retain(|earlier| !command.replaces(earlier));
            self.waiting.push(command);
        } else if self.commands.slots() > RESERVED {
            let _ = self.commands.push(command);
        }
        while let Some(command) = self.waiting.pop() {
            if let Err(PushError::Full(command)) = self.commands.push(command) {
                return self.waiting.push(command);
            }
        }
        if self.activity.resting.swap(false, Relaxed) {
            let _ = self.bell.send(());
        }
    }
}

#[cfg(test)]
mod tests {
    use glyphic_synth::{Audio, Sound};

    use super::*;

    #[test]
    fn only_a_sound_needs_a_device() {
        let (mut speaker, mut player, _retired, rings) = Speaker::connect();
        let mut audio = Audio::default();
        audio.set_muted(false);
        for command in audio.drain() {
            speaker.send(command);
        }
        assert!(!player.has_sound());

        player.activity.resting.store(true, Relaxed);
        audio.play(Sound::COIN);
        for command in audio.drain() {
            speaker.send(command);
        }
        assert!(rings.try_recv().is_ok() && player.has_sound());

        let mut second = vec![0.0; 2 * SAMPLE_RATE as usize];
        for sounding in [true, false] {
            player.render(&mut second);
            assert_eq!(second.iter().any(|&sample| sample > 0.1), sounding);
            assert_eq!(player.activity.sounding.swap(false, Relaxed), sounding);
        }
        assert!(!player.has_sound());
    }

    #[test]
    fn a_stalled_device_loses_effects_but_not_the_last_setting() {
        let (mut speaker, mut player, _retired, _rings) = Speaker::connect();
        let mut audio = Audio::default();
        for tick in 0..=5000 {
            audio.play(Sound::COIN);
            audio.set_muted(tick < 5000);
            for command in audio.drain() {
                speaker.send(command);
            }
        }
        player.catch_up();
        assert!(player.mixer.is_idle());

        audio.play(Sound::COIN);
        for command in audio.drain() {
            speaker.send(command);
        }
        let mut samples = [0.0; 960];
        player.render(&mut samples);
        assert!(samples.iter().any(|&sample| sample > 0.1));
    }
}
