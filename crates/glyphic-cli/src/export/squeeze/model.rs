//! Guesses a bit. Each context keeps the chance of a 1 after it, and so does a repeat of earlier
//! bytes. The guess is a sum of their log-odds, by weights that it learns as it goes.

use super::history::{CONTEXTS, History, KINDS, LONGEST_REPEAT, hash};

/// Chances are out of this.
pub(super) const CERTAIN: i32 = 4096;
/// Log-odds are in 256ths, from minus this.
const MOST_LOG_ODDS: i32 = 2048;
const INPUTS: usize = CONTEXTS + 1;
const BUCKET_BITS: u32 = 18;
/// A counter has a chance in its top twelve bits, and under it how often it has been used.
const NEW_COUNTER: u16 = 0x8000;
/// From here on a counter learns at a steady rate.
const MOST_COUNT: i32 = 6;
/// Of 65536.
const FIRST_WEIGHT: i32 = 16000;
/// Each length, with each expected bit.
const REPEATS: usize = 2 * (LONGEST_REPEAT as usize + 1);
/// None, short and long.
const REPEAT_CLASSES: usize = 3;

pub(super) struct Model {
    /// From log-odds to a chance, and back.
    squash: Vec<i32>,
    stretch: Vec<i32>,
    /// For a context's half byte: a check of its hash, and a counter for each run of known bits.
    buckets: Vec<[u16; 16]>,
    /// Of 65536.
    repeat_chances: [i32; KINDS * REPEATS],
    weights: Vec<[i32; INPUTS]>,
    last: Guess,
}

/// What a guess was made from.
#[derive(Default)]
struct Guess {
    buckets: [usize; CONTEXTS],
    counter: usize,
    repeat: usize,
    weights: usize,
    inputs: [i32; INPUTS],
}

impl Model {
    pub(super) fn new() -> Self {
        // From e^-8, by e^(1/256). `exp` itself may differ between here and a browser.
        let (mut squash, mut stretch, mut odds) = (Vec::new(), Vec::new(), 0.000335);
        for log_odds in -MOST_LOG_ODDS..MOST_LOG_ODDS {
            let chance = (f64::from(CERTAIN) * odds / (1.0 + odds)) as i32;
            squash.push(chance);
            stretch.resize(chance as usize + 1, log_odds);
            odds *= 1.003914;
        }
        stretch.resize(CERTAIN as usize, MOST_LOG_ODDS - 1);

        Self {
            squash,
            stretch,
            buckets: vec![[0; 16]; 1 << BUCKET_BITS],
            repeat_chances: [1 << 15; KINDS * REPEATS],
            weights: vec![[FIRST_WEIGHT; INPUTS]; KINDS * (CONTEXTS + 1) * REPEAT_CLASSES],
            last: Guess::default(),
        }
    }

    /// The chance of a 1, which is never 0 nor certain. `known` is a 1, and the byte's bits so far.
    pub(super) fn guess(&mut self, history: &History, known: i32) -> i32 {
        if known == 1 || known >> 4 == 1 {
            self.find_buckets(history, known);
        }

        let (guess, kind, mut seen) = (&mut self.last, history.kind as usize, 0);
        for (input, &bucket) in guess.inputs.iter_mut().zip(&guess.buckets) {
            let counter = self.buckets[bucket][guess.counter];
            *input = self.stretch[usize::from(counter >> 4)];
            seen += usize::from(counter & 15 > 0);
        }

        let (to_come, mut repeat) = (8 - known.ilog2(), 0);
        if history.expected >> to_come == known {
            repeat = (history.repeat_length * 2 + (history.expected >> (to_come - 1) & 1)) as usize;
        }
        guess.repeat = kind * REPEATS + repeat;
        let chance = self.repeat_chances[guess.repeat] >> 4;
        guess.inputs[CONTEXTS] = if repeat > 0 { self.stretch[chance as usize] } else { 0 };

        guess.weights = (kind * (CONTEXTS + 1) + seen) * REPEAT_CLASSES + repeat.div_ceil(16);
        let mut sum = 0_i32;
        for (weight, &input) in self.weights[guess.weights].iter().zip(&guess.inputs) {
            sum = sum.wrapping_add((weight >> 4).wrapping_mul(input));
        }
        self.squash[((sum >> 12).clamp(-MOST_LOG_ODDS, MOST_LOG_ODDS - 1) + MOST_LOG_ODDS) as usize]
    }

    fn find_buckets(&mut self, history: &History, known: i32) {
        self.last.counter = 1;
        for (index, &context) in history.contexts.iter().enumerate() {
            let key = hash(context, known as u32 * 8 + index as u32);
            let (bucket, check) = ((key >> (32 - BUCKET_BITS)) as usize, (key & 0x7FFF) as u16 + 1);
            self.last.buckets[index] = bucket;
            if self.buckets[bucket][0] != check {
                self.buckets[bucket] = [NEW_COUNTER; 16];
                self.buckets[bucket][0] = check;
            }
        }
    }

    pub(super) fn learn(&mut self, bit: i32, chance: i32) {
        let (guess, error) = (&mut self.last, bit * CERTAIN - chance);
        for (weight, input) in self.weights[guess.weights].iter_mut().zip(guess.inputs) {
            *weight = weight.wrapping_add(shift_rounding(input * error, 11));
        }
        for bucket in guess.buckets {
            let counter = &mut self.buckets[bucket][guess.counter];
            let (old, count) = (i32::from(*counter >> 4), i32::from(*counter & 15));
            // One over the count and 1.3.
            let rate = 10 * CERTAIN / (10 * count + 13);
            let new = old + shift_rounding((bit * (CERTAIN - 1) - old) * rate, 12);
            *counter = (new << 4 | MOST_COUNT.min(count + 1)) as u16;
        }
        let repeat = &mut self.repeat_chances[guess.repeat];
        *repeat += (bit * 0xFFFF - *repeat) >> 6;
        guess.counter = guess.counter * 2 + bit as usize;
    }
}

fn shift_rounding(number: i32, bits: u32) -> i32 {
    (number + (1 << (bits - 1))) >> bits
}
