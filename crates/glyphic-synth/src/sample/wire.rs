//! Samples as bytes. A recording travels once, and after that only the number of its slot does.

use super::{Recording, Sample};
use crate::words::{put, take, take_f32};
use std::sync::{Arc, Weak};

/// The recording in each slot. One that the game has dropped leaves its slot to the next.
#[derive(Debug, Default)]
pub(crate) struct Sent(Vec<Weak<Recording>>);

#[derive(Debug, Default)]
pub(crate) struct Received(Vec<Sample>);

impl Sent {
    pub(crate) fn put(&mut self, bytes: &mut Vec<u8>, sample: &Sample) {
        let (slots, recording) = (&mut self.0, &sample.recording);
        if let Some(slot) = slots.iter().position(|sent| sent.as_ptr() == Arc::as_ptr(recording)) {
            put(bytes, &[slot as u32, 0]);
        } else {
            let free = slots.iter().position(|sent| sent.strong_count() == 0);
            let slot = free.unwrap_or(slots.len());
            slots.resize(slots.len().max(slot + 1), Weak::new());
            slots[slot] = Arc::downgrade(recording);

            let Recording { rate, channels, values } = &**recording;
            put(bytes, &[slot as u32, values.len() as u32, *rate, *channels as u32]);
            bytes.extend(values.iter().flat_map(|value| value.to_le_bytes()));
        }
        put(bytes, &[sample.volume, sample.pan, sample.speed].map(f32::to_bits));
        put(bytes, &[sample.loops.into()]);
    }
}

impl Received {
    pub(crate) fn take(&mut self, bytes: &mut &[u8]) -> Option<Sample> {
        let (slot, length) = (take(bytes)? as usize, take(bytes)? as usize);
        if length > 0 {
            let (rate, channels) = (take(bytes)?, take(bytes)? as usize);
            let (values, _) = bytes.split_off(..length.checked_mul(2)?)?.as_chunks();
            let values = values.iter().map(|&value| i16::from_le_bytes(value)).collect();
            let sample = Sample::new(rate, channels, values).ok()?;
            match self.0.get_mut(slot) {
                Some(old) => *old = sample,
                None => self.0.push(sample),
            }
        }
        Some(Sample {
            recording: self.0.get(slot)?.recording.clone(),
            volume: take_f32(bytes)?,
            pan: take_f32(bytes)?,
            speed: take_f32(bytes)?,
            loops: take(bytes)? != 0,
        })
    }
}
