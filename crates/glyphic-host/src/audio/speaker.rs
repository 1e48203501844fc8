//! The two ends of the rings between a game and its sound device.

use std::sync::mpsc;
use std::thread;

use glyphic_synth::{Command, Mixer, Song};
use rtrb::{Consumer, Producer, PushError, RingBuffer};

use super::{SAMPLE_RATE, device};

const RING: usize = 1024;
/// The room in the ring that effects leave for songs and settings.
const RESERVED: usize = RING / 2;

/// The default sound device. With none, or while it is away, sound is dropped in silence.
pub struct Speaker {
    commands: Producer<Command>,
    /// Songs and settings that found the ring full: the latest of each kind.
    waiting: Vec<Command>,
    /// Dropping it ends the device's thread.
    _alive: mpsc::Sender<()>,
}

impl Speaker {
    /// Returns at once, and opens the device on a thread of its own.
    pub fn open() -> Self {
        let (speaker, player, retired, alive) = Self::connect();
        let thread = thread::Builder::new().name("glyphic-audio".into());
        // A game with no thread to spare runs as it does with no device.
        let _ = thread.spawn(move || device::keep_open(player, retired, alive));
        speaker
    }

    fn connect() -> (Self, Player, Consumer<Song>, mpsc::Receiver<()>) {
        let (commands, inbox) = RingBuffer::new(RING);
        let (outbox, retired) = RingBuffer::new(RING);
        let (_alive, alive) = mpsc::channel();
        let player = Player { mixer: Mixer::new(SAMPLE_RATE), inbox, outbox };
        (Self { commands, waiting: Vec::new(), _alive }, player, retired, alive)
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
    }
}

/// The mixer and its ends of the rings. It outlives any one device.
pub(super) struct Player {
    mixer: Mixer,
    inbox: Consumer<Command>,
    /// Replaced songs, on their way to be freed off the audio thread.
    outbox: Producer<Song>,
}

impl Player {
    /// The audio callback: it neither locks nor allocates.
    pub(super) fn render(&mut self, samples: &mut [f32]) {
        self.receive(|_| true);
        self.mixer.render(samples);
    }

    /// Takes in songs and settings, and drops the effects that nobody could hear in time.
    pub(super) fn catch_up(&mut self) {
        self.receive(Command::is_lasting);
    }

    fn receive(&mut self, wanted: impl Fn(&Command) -> bool) {
        for _ in 0..self.outbox.slots() {
            let Ok(command) = self.inbox.pop() else { break };
            if wanted(&command)
                && let Some(song) = self.mixer.apply(command)
            {
                let _ = self.outbox.push(song);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glyphic_synth::{Audio, Sound};

    use super::*;

    #[test]
    fn a_stalled_device_loses_effects_but_not_the_last_setting() {
        let (mut speaker, mut player, _retired, _alive) = Speaker::connect();
        let mut audio = Audio::default();
        for tick in 0..=5000 {
            audio.play(Sound::COIN);
            audio.set_muted(tick < 5000);
            audio.drain().for_each(|command| speaker.send(command));
        }
        player.catch_up();
        assert!(player.mixer.is_idle());

        audio.play(Sound::COIN);
        audio.drain().for_each(|command| speaker.send(command));
        let mut samples = [0.0; 960];
        player.render(&mut samples);
        assert!(samples.iter().any(|&sample| sample > 0.1));
    }
}
