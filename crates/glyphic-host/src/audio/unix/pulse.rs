//! PulseAudio's protocol, which PipeWire speaks too. It needs no library, so a static build has it.

use std::io::{BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use super::tagged::{Tagged, number_at};
use super::{CHANNELS, LATENCY, PERIOD, PERIOD_SAMPLES, SAMPLE_RATE, Sink, samples_in};
use crate::audio::player::{NAP, PATIENCE};

/// The first in which a stream can leave its volume and muting to the server.
const VERSION: u32 = 15;
/// A packet's length, channel, offset in two words, and flags.
const HEADER_WORDS: usize = 5;
/// The channel of commands.
const CONTROL: u32 = u32::MAX;
/// For a number that the server is to choose.
const ANY: u32 = u32::MAX;

const REPLY: u32 = 2;
const CREATE_PLAYBACK_STREAM: u32 = 3;
const AUTH: u32 = 8;
const SET_CLIENT_NAME: u32 = 9;
const REQUEST: u32 = 61;
const PLAYBACK_STREAM_KILLED: u32 = 64;

pub(super) struct Stream {
    socket: BufReader<UnixStream>,
    channel: u32,
    /// The bytes that the server has asked for and not yet had.
    owed: i64,
    /// The last packet, in or out.
    bytes: Vec<u8>,
}

impl Stream {
    pub(super) fn open() -> Option<Self> {
        let socket = UnixStream::connect(socket_path()?).ok()?;
        socket.set_read_timeout(Some(NAP * PATIENCE)).ok()?;
        socket.set_write_timeout(Some(NAP * PATIENCE)).ok()?;
        let socket = BufReader::new(socket);
        let mut stream = Self { socket, channel: 0, owed: 0, bytes: Vec::new() };

        stream.ask(command(AUTH).number(VERSION).bytes(&cookie()))?;
        stream.ask(command(SET_CLIENT_NAME).property("application.name", &client_name()))?;
        stream.ask(create_stream())?;
        // After the command and its tag: the channel, the stream's index, and the bytes wanted.
        stream.channel = number_at(&stream.bytes, 2)?;
        stream.owed = number_at(&stream.bytes, 4)?.into();
        Some(stream)
    }

    fn ask(&mut self, command: Tagged) -> Option<()> {
        self.send(CONTROL, command.0.len(), command.0)?;
        (self.receive()? == REPLY).then_some(())
    }

    fn send(
        &mut self,
        channel: u32,
        length: usize,
        body: impl IntoIterator<Item = u8>,
    ) -> Option<()> {
        let header: [u32; HEADER_WORDS] = [length as u32, channel, 0, 0, 0];
        self.bytes.clear();
        self.bytes.extend(header.into_iter().flat_map(u32::to_be_bytes).chain(body));
        self.socket.get_mut().write_all(&self.bytes).ok()
    }

    /// Reads a packet's body, and gives its command.
    fn receive(&mut self) -> Option<u32> {
        let mut header = [[0; 4]; HEADER_WORDS];
        self.socket.read_exact(header.as_flattened_mut()).ok()?;
        self.bytes.clear();
        let mut body = self.socket.by_ref().take(u32::from_be_bytes(header[0]).into());
        body.read_to_end(&mut self.bytes).ok()?;
        number_at(&self.bytes, 0)
    }
}

impl Sink for Stream {
    fn wait(&mut self) -> Option<()> {
        while self.owed <= 0 {
            match self.receive()? {
                // After the command, its tag and the channel.
                REQUEST => self.owed += i64::from(number_at(&self.bytes, 3)?),
                PLAYBACK_STREAM_KILLED => return None,
                _ => {}
            }
        }
        Some(())
    }

    fn write(&mut self, period: &[i16; PERIOD_SAMPLES]) -> Option<()> {
        let length = size_of_val(period);
        self.owed -= length as i64;
        self.send(self.channel, length, period.iter().flat_map(|sample| sample.to_le_bytes()))
    }
}

fn socket_path() -> Option<PathBuf> {
    let server = env::var("PULSE_SERVER").unwrap_or_default();
    if let Some(path) = server.strip_prefix("unix:") {
        return Some(path.into());
    }
    let within = |variable, name| Some(PathBuf::from(env::var_os(variable)?).join(name));
    within("PULSE_RUNTIME_PATH", "native").or_else(|| within("XDG_RUNTIME_DIR", "pulse/native"))
}

fn cookie() -> Vec<u8> {
    const LENGTH: usize = 256;
    let home = env::home_dir().unwrap_or_default();
    let usual = [".config/pulse/cookie", ".pulse-cookie"].map(|name| home.join(name));
    let mut paths = env::var_os("PULSE_COOKIE").map(PathBuf::from).into_iter().chain(usual);
    // A server that needs no cookie still checks its length.
    paths.find_map(|path| fs::read(path).ok()).unwrap_or_else(|| vec![0; LENGTH])
}

/// What the system's volume control calls the game.
fn client_name() -> String {
    let program = env::current_exe().unwrap_or_default();
    program.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Each command waits for its reply, so all can have the same tag.
fn command(command: u32) -> Tagged {
    Tagged::default().number(command).number(0)
}

fn create_stream() -> Tagged {
    const S16_LE: u8 = 3;
    const LEFT_AND_RIGHT: [u8; CHANNELS] = [1, 2];
    let bytes_in = |time: Duration| (samples_in(time) * size_of::<i16>()) as u32;
    let channels = [CHANNELS as u8];

    let format = command(CREATE_PLAYBACK_STREAM)
        .raw(b'a', &[&[S16_LE], &channels, &SAMPLE_RATE.to_be_bytes()])
        .raw(b'm', &[&channels, &LEFT_AND_RIGHT]);
    let default_sink = format.number(ANY).no_text();
    let (most_bytes, is_paused, bytes_to_start, group) = (ANY, false, ANY, 0);
    let buffered = default_sink
        .number(most_bytes)
        .flags(&[is_paused])
        .number(bytes_in(LATENCY))
        .number(bytes_to_start)
        .number(bytes_in(PERIOD))
        .number(group);

    // The volumes have to be there, but no flag says to use them.
    let adjusts_latency = true;
    buffered
        .raw(b'v', &[&channels, &[0; CHANNELS * size_of::<u32>()]])
        .flags(&[false; 8])
        .flags(&[adjusts_latency])
        .property("media.name", "Sound")
        .flags(&[false; 5])
}
