//! Packs a page's scripts and wasm a quarter smaller than gzip does. A model guesses each bit, and a
//! range coder (rANS) spends the less on it the better the guess. `squeezed.js` undoes it.

mod history;
mod model;

use glyphic::Result;
use history::History;
use model::{CERTAIN, Model};
use std::ops::Range;
use wasmparser::{Parser, Payload};

/// The coder's state is from this to 256 times as much.
const LEAST_STATE: i32 = 1 << 20;

/// Gives a NUL; the length, and where the code starts and ends, in four bytes each; and the bits.
pub(super) fn squeeze(bound: &[u8]) -> Result<Vec<u8>> {
    let code = find_code(bound)?;
    let mut squeezed = vec![0];
    for number in [bound.len(), code.start, code.end] {
        squeezed.extend(u32::try_from(number)?.to_be_bytes());
    }
    squeezed.extend(encode(&guess_all(bound, code)));
    Ok(squeezed)
}

fn find_code(bound: &[u8]) -> Result<Range<usize>> {
    let start = bound.iter().position(|&byte| byte == 0).unwrap_or(0);
    for payload in Parser::new(start as u64).parse_all(&bound[start..]) {
        if let Payload::CodeSectionStart { range, .. } = payload? {
            return Ok(range);
        }
    }
    Ok(bound.len()..bound.len())
}

/// Each bit, and the chance that the model gave a 1 there.
fn guess_all(bytes: &[u8], code: Range<usize>) -> Vec<(bool, u16)> {
    let (mut model, mut history) = (Model::new(), History::new(code));
    let mut guesses = Vec::with_capacity(bytes.len() * 8);
    for (at, &byte) in bytes.iter().enumerate() {
        for place in (0..8).rev() {
            let (known, bit) = ((256 + i32::from(byte)) >> (place + 1), byte >> place & 1);
            let chance = model.guess(&history, known);
            model.learn(bit.into(), chance);
            guesses.push((bit == 1, chance as u16));
        }
        history.advance(&bytes[..=at]);
    }
    guesses
}

/// It runs backwards, so that the page can read forwards.
fn encode(guesses: &[(bool, u16)]) -> Vec<u8> {
    let (mut bytes, mut state) = (Vec::new(), LEAST_STATE);
    for &(bit, chance) in guesses.iter().rev() {
        let chance = i32::from(chance);
        let (start, share) = if bit { (0, chance) } else { (chance, CERTAIN - chance) };
        while state >= LEAST_STATE / CERTAIN * 256 * share {
            bytes.push(state as u8);
            state >>= 8;
        }
        state = state / share * CERTAIN + state % share + start;
    }
    while state > 0 {
        bytes.push(state as u8);
        state >>= 8;
    }
    bytes.reverse();
    bytes
}
