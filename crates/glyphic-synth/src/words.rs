//! Numbers as bytes. Everything is a little-endian word, which keeps the code that every page carries
//! small.

#[inline(never)]
pub(crate) fn put(bytes: &mut Vec<u8>, words: &[u32]) {
    for word in words {
        bytes.extend_from_slice(&word.to_le_bytes());
    }
}

#[inline(never)]
pub(crate) fn take(bytes: &mut &[u8]) -> Option<u32> {
    let (word, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(u32::from_le_bytes(*word))
}

pub(crate) fn take_f32(bytes: &mut &[u8]) -> Option<f32> {
    take(bytes).map(f32::from_bits)
}

pub(crate) fn put_f64(bytes: &mut Vec<u8>, value: f64) {
    put(bytes, &[value.to_bits() as u32, (value.to_bits() >> 32) as u32]);
}

pub(crate) fn take_f64(bytes: &mut &[u8]) -> Option<f64> {
    Some(f64::from_bits(u64::from(take(bytes)?) | u64::from(take(bytes)?) << 32))
}
