//! One sound as it plays: its pitch and loudness over time.

use crate::oscillator::{self, CYCLE, positive};
use crate::sound::LOWEST;
use crate::{BLOCK, Block, Sound, Wave};

/// The shortest rise and fall that don't click, in seconds.
const SHORTEST_ATTACK: f32 = 0.002;
const SHORTEST_RELEASE: f32 = 0.005;
/// The halvings in a decay: 40 dB.
const DECAY_HALVINGS: f32 = 6.64;
/// How long a source outlives its last refresh. It bridges a slow frame.
const LEASE: f32 = 0.25;
const LEASE_RELEASE: f32 = 0.1;
/// The time constant with which a source follows its changes, a little over a tick.
const GLIDE: f32 = 0.02;

#[derive(Debug)]
pub(crate) struct Voice {
    sound: Sound,
    /// The id of the continuous source that it plays, until it is stopped.
    source: Option<u32>,
    rate: f32,
    /// One over the rate.
    sample_seconds: f32,
    /// Samples since it started; negative while it waits.
    age: i64,
    /// The age at which its release starts, and that release's length in samples.
    held: i64,
    release: f32,
    /// Falls from 1 to 0 once it is stopped early.
    fade: f32,
    stopped: bool,
    phase: u32,
    slide_octaves: f32,
    /// The frequency, duty and channel volumes, which trail the sound's own in a source.
    eased: [f32; 4],
    targets: [f32; 4],
    /// Each channel's gain at the end of the last block.
    gains: [f32; 2],
}

impl Voice {
    /// A voice that starts `wait` samples, and the sound's own delay, into the next block.
    pub(crate) fn new(sound: Sound, rate: f32, wait: i64, seed: u32) -> Self {
        Self {
            sound,
            source: None,
            rate,
            sample_seconds: 1.0 / rate,
            age: -wait - (sound.delay * rate + 0.5) as i64,
            held: (sound.seconds * rate + 0.5) as i64,
            release: sound.release.max(SHORTEST_RELEASE) * rate,
            fade: 1.0,
            stopped: false,
            phase: if sound.wave == Wave::Noise { seed } else { 0 },
            slide_octaves: libm::log2f(sound.slide.max(LOWEST / sound.frequency)),
            eased: targets(&sound),
            targets: targets(&sound),
            gains: [0.0; 2],
        }
    }

    /// A steady voice that lasts as long as it is refreshed.
    pub(crate) fn source(id: u32, sound: Sound, rate: f32, seed: u32) -> Self {
        let steady = Sound { seconds: LEASE, delay: 0.0, slide: 1.0, leap: 1.0, ..sound };
        let steady = steady.with_envelope(GLIDE, 1.0, 1.0, LEASE_RELEASE);
        Self { source: Some(id), ..Self::new(steady, rate, 0, seed) }
    }

    /// Renews the lease if this voice plays the source `id`, and says whether it did.
    pub(crate) fn refresh(&mut self, id: u32, sound: &Sound) -> bool {
        if self.source != Some(id) {
            return false;
        }
        // Neither a new wave nor a return to full volume can be eased into: cross-fade instead.
        if sound.wave != self.sound.wave || self.age > self.held {
            self.stop();
            return false;
        }
        // A source that is out of earshot lets its lease run out, and so frees its voice.
        if sound.volume > 0.0 {
            self.held = self.age + (LEASE * self.rate) as i64;
        }
        self.targets = targets(sound);
        self.sound = self.sound.with_vibrato(sound.vibrato_depth, sound.vibrato_rate);
        true
    }

    /// Fades out as fast as is possible without a click.
    pub(crate) fn stop(&mut self) {
        self.stopped = true;
        self.source = None;
        if !self.has_started() {
            self.fade = 0.0;
        }
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub(crate) fn has_started(&self) -> bool {
        self.age > 0
    }

    pub(crate) fn is_over(&self) -> bool {
        self.fade == 0.0 || (self.age - self.held) as f32 >= self.release
    }

    /// How much it would be missed. One that is still rising counts at its full volume.
    pub(crate) fn loudness(&self) -> f32 {
        self.sound.volume * self.falling_level()
    }

    /// Adds a block to `mix`, ending at `volume` times its own loudness.
    pub(crate) fn render(&mut self, volume: f32, mix: &mut [Block; 2]) {
        let start = self.age;
        self.age += BLOCK as i64;
        if !self.has_started() {
            return;
        }
        if self.stopped || self.source.is_some() {
            self.ease();
        }
        let [frequency, duty, left, right] = self.eased;
        let wait = (-start).max(0);
        let frequency = frequency * self.bend((start + wait + self.age) / 2);
        let step = oscillator::step(self.sound.wave, frequency * self.sample_seconds);
        let phase = self.phase.wrapping_sub(step.wrapping_mul(wait as u32));
        self.phase = phase.wrapping_add(step.wrapping_mul(BLOCK as u32));

        let rise = self.age as f32 / (self.sound.attack.max(SHORTEST_ATTACK) * self.rate);
        let level = volume * self.fade * rise.min(1.0) * self.falling_level();
        let ends = [left * level, right * level];
        let starts = std::mem::replace(&mut self.gains, ends);
        if starts == [0.0; 2] && ends == [0.0; 2] {
            return;
        }
        let wave = oscillator::fill(self.sound.wave, duty, phase, step);
        let wait = wait as f32;
        for ((channel, from), to) in mix.iter_mut().zip(starts).zip(ends) {
            let slope = (to - from) / (BLOCK as f32 - wait);
            for (index, (out, sample)) in channel.iter_mut().zip(wave.samples()).enumerate() {
                *out += sample * (from + slope * positive(index as i32 as f32 - wait));
            }
        }
    }

    fn ease(&mut self) {
        let seconds = BLOCK as f32 * self.sample_seconds;
        if self.stopped {
            self.fade = positive(self.fade - seconds / SHORTEST_RELEASE);
        }
        for (value, target) in self.eased.iter_mut().zip(self.targets) {
            let gap = target - *value;
            // Arriving outright keeps a fading value out of the slow subnormal range.
            *value = if gap.abs() < 1e-5 { target } else { *value + gap * (seconds / GLIDE) };
        }
    }

    /// The envelope without its attack.
    fn falling_level(&self) -> f32 {
        let Sound { attack, decay, sustain, seconds, .. } = self.sound;
        let decay = if decay == 0.0 { seconds } else { decay };
        let decayed =
            positive(self.age as f32 * self.sample_seconds - attack) / decay.max(SHORTEST_RELEASE);
        let level = sustain + (1.0 - sustain) * exp2(-DECAY_HALVINGS * decayed.min(5.0));
        level * positive(1.0 - positive((self.age - self.held) as f32) / self.release)
    }

    /// What the slide, the second note and the vibrato multiply the frequency by at an age.
    fn bend(&self, age: i64) -> f32 {
        let sound = &self.sound;
        let seconds = age as f32 * self.sample_seconds;
        let wobble =
            ((sound.vibrato_rate * self.sample_seconds * CYCLE) as u32).wrapping_mul(age as u32);
        let octaves = self.slide_octaves * (seconds / sound.seconds).min(1.0)
            + sound.vibrato_depth / 12.0 * oscillator::sine(wobble);
        let leap = if seconds >= sound.leap_after { sound.leap } else { 1.0 };
        (exp2(octaves) * leap).max(LOWEST / self.eased[0])
    }
}

/// Two to the power of -126 to 127, good to 4 parts in a million. Unlike libm's, it is inlined.
#[inline]
fn exp2(power: f32) -> f32 {
    // Adding this rounds to a whole number, and leaves that number in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let rounded = power + ROUNDER;
    let x = (power - (rounded - ROUNDER)) * std::f32::consts::LN_2;
    let xx = x * x;
    let tail = (0.5 + x * (1.0 / 6.0)) + xx * (1.0 / 24.0 + x * (1.0 / 120.0));
    (1.0 + x + xx * tail) * f32::from_bits(rounded.to_bits().wrapping_add(127) << 23)
}

/// Pans with equal power, so that a sound is as loud in the middle as at a side.
fn targets(sound: &Sound) -> [f32; 4] {
    let right = sound.pan.clamp(-1.0, 1.0) * 0.5 + 0.5;
    [sound.frequency, sound.duty, sound.volume * (1.0 - right).sqrt(), sound.volume * right.sqrt()]
}
