//! ALSA, through its library if that is installed.

#![allow(unsafe_code, reason = "calls into a C library that is loaded at run time")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};

use libloading::Library;

use super::{CHANNELS, LATENCY, PERIOD_SAMPLES, SAMPLE_RATE, Sink, quiet};

type Handle = *mut c_void;
type Open = unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type SetNonblocking = unsafe extern "C" fn(Handle, c_int) -> c_int;
type Write = unsafe extern "C" fn(Handle, *const i16, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Handle, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Handle) -> c_int;

const STREAM_PLAYBACK: c_int = 0;
const MODE_NONBLOCK: c_int = 1;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;
const MAY_RESAMPLE: c_int = 1;
const SILENTLY: c_int = 1;

pub(super) struct Pcm {
    handle: Handle,
    write: Write,
    recover: Recover,
    close: Close,
    /// Keeps the functions loaded.
    _library: Library,
}

impl Pcm {
    pub(super) fn open() -> Option<Self> {
        quiet::silence_libraries();
        // SAFETY: the types and constants are those of `alsa/pcm.h`, and the handle is used only
        // once it has been opened.
        unsafe {
            let library = Library::new("libasound.so.2").ok()?;
            let open = *library.get::<Open>(b"snd_pcm_open").ok()?;
            let set_params = *library.get::<SetParams>(b"snd_pcm_set_params").ok()?;
            let set_nonblocking = *library.get::<SetNonblocking>(b"snd_pcm_nonblock").ok()?;
            let write = *library.get::<Write>(b"snd_pcm_writei").ok()?;
            let recover = *library.get::<Recover>(b"snd_pcm_recover").ok()?;
            let close = *library.get::<Close>(b"snd_pcm_close").ok()?;

            // A blocking open would wait for as long as another program has the device.
            let mut handle = std::ptr::null_mut();
            if open(&mut handle, c"default".as_ptr(), STREAM_PLAYBACK, MODE_NONBLOCK) < 0 {
                return None;
            }
            let pcm = Self { handle, write, recover, close, _library: library };

            let (channels, latency) = (CHANNELS as c_uint, LATENCY.as_micros() as c_uint);
            let access = ACCESS_RW_INTERLEAVED;
            let set = set_params(
                handle,
                FORMAT_S16,
                access,
                channels,
                SAMPLE_RATE,
                MAY_RESAMPLE,
                latency,
            );
            (set >= 0 && set_nonblocking(handle, 0) >= 0).then_some(pcm)
        }
    }
}

impl Sink for Pcm {
    /// The write does the waiting.
    fn wait(&mut self) -> Option<()> {
        Some(())
    }

    fn write(&mut self, period: &[i16; PERIOD_SAMPLES]) -> Option<()> {
        let mut rest = period.as_slice();
        while !rest.is_empty() {
            let frames = (rest.len() / CHANNELS) as c_ulong;
            // SAFETY: the handle is open, and `rest` holds that many frames.
            let written = unsafe { (self.write)(self.handle, rest.as_ptr(), frames) };
            // SAFETY: the handle is open.
            if written < 0 && unsafe { (self.recover)(self.handle, written as c_int, SILENTLY) } < 0
            {
                return None;
            }
            rest = rest.get(written.max(0) as usize * CHANNELS..)?;
        }
        Some(())
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.close)(self.handle) };
    }
}
