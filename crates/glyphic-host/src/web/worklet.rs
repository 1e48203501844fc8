//! The mixer, for a second instance of the same wasm in an AudioWorklet.
//!
//! A worklet can't run wasm-bindgen's glue, so it calls these exports bare: they take and give
//! only numbers, and call no import.

use glyphic_synth::{Decoder, Mixer};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// The frames that a worklet asks for at a time.
const QUANTUM: usize = 128;

struct Worklet {
    mixer: Mixer,
    decoder: Decoder,
    inbox: Vec<u8>,
    samples: [f32; 2 * QUANTUM],
}

thread_local! {
    /// The whole state of the worklet's instance. The game's instance never touches it.
    static WORKLET: RefCell<Option<Box<Worklet>>> = const { RefCell::new(None) };
}

fn with_worklet<T>(act: impl FnOnce(&mut Worklet) -> T) -> Option<T> {
    WORKLET.with_borrow_mut(|worklet| worklet.as_deref_mut().map(act))
}

#[wasm_bindgen]
pub fn mixer_start(sample_rate: u32) {
    let (mixer, inbox) = (Mixer::new(sample_rate), Vec::with_capacity(1 << 16));
    let (decoder, samples) = (Decoder::default(), [0.0; 2 * QUANTUM]);
    WORKLET.set(Some(Box::new(Worklet { mixer, decoder, inbox, samples })));
}

/// Where to put `length` bytes of commands.
#[wasm_bindgen]
pub fn mixer_inbox(length: usize) -> usize {
    let address = with_worklet(|worklet| {
        worklet.inbox.resize(length, 0);
        worklet.inbox.as_mut_ptr().expose_provenance()
    });
    address.unwrap_or(0)
}

/// Carries out the commands in the inbox.
#[wasm_bindgen]
pub fn mixer_apply() {
    with_worklet(|worklet| {
        let mut bytes = worklet.inbox.as_slice();
        while let Some(command) = worklet.decoder.decode(&mut bytes) {
            worklet.mixer.apply(command);
        }
    });
}

/// Where the next quantum's samples are, left and right in turn.
#[wasm_bindgen]
pub fn mixer_render() -> usize {
    let address = with_worklet(|worklet| {
        worklet.mixer.render(&mut worklet.samples);
        worklet.samples.as_ptr().expose_provenance()
    });
    address.unwrap_or(0)
}
