//! PulseAudio's protocol, which PipeWire speaks too. It needs no library, so a static build has it.

use std::ffi::CString;
use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::{CHANNELS, LATENCY, PERIOD, PERIOD_SAMPLES, SAMPLE_RATE, Sink, samples_in};
use crate::audio::player::{NAP, PATIENCE};

pub(super) struct Stream {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    /// The bytes that the server has asked for and not yet had.
    owed: i64,
    bytes: Vec<u8>,
}

impl Stream {
    pub(super) fn open() -> Option<Self> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
        socket.set_read_timeout(Some(NAP * PATIENCE)).ok()?;
        socket.set_write_timeout(Some(NAP * PATIENCE)).ok()?;
        let (socket, version) = (BufReader::new(socket), protocol::MAX_VERSION);
        let mut stream = Self { socket, version, channel: 0, owed: 0, bytes: Vec::new() };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        // A server that needs no cookie still checks its length.
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth =
            protocol::AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        let server: protocol::AuthReply = stream.ask(&Command::Auth(auth))?;
        stream.version = version.min(server.version);

        stream.ask::<protocol::SetClientNameReply>(&Command::SetClientName(client_name()))?;
        let created: protocol::CreatePlaybackStreamReply =
            stream.ask(&Command::CreatePlaybackStream(parameters()))?;
        (stream.channel, stream.owed) = (created.channel, created.requested_bytes.into());
        Some(stream)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Option<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version).ok()?;
        Some(protocol::read_reply_message(&mut self.socket, self.version).ok()?.1)
    }
}

impl Sink for Stream {
    fn wait(&mut self) -> Option<()> {
        while self.owed <= 0 {
            // Read whole, so that a notice which the crate doesn't know can be passed over.
            let descriptor = protocol::read_descriptor(&mut self.socket).ok()?;
            self.bytes.clear();
            let mut body = self.socket.by_ref().take(descriptor.length.into());
            body.read_to_end(&mut self.bytes).ok()?;
            match Command::read_tag_prefixed(&mut self.bytes.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => self.owed += i64::from(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => return None,
                _ => {}
            }
        }
        Some(())
    }

    fn write(&mut self, period: &[i16; PERIOD_SAMPLES]) -> Option<()> {
        self.bytes.clear();
        self.bytes.extend(period.iter().flat_map(|sample| sample.to_le_bytes()));
        self.owed -= self.bytes.len() as i64;
        protocol::write_memblock(self.socket.get_mut(), self.channel, &self.bytes, 0).ok()
    }
}

/// What the system's volume control calls the game.
fn client_name() -> protocol::Props {
    let program = std::env::current_exe().unwrap_or_default();
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    let mut properties = protocol::Props::new();
    properties.set(protocol::Prop::ApplicationName, CString::new(&*name).unwrap_or_default());
    properties
}

fn parameters() -> protocol::PlaybackStreamParams {
    let bytes_in = |time: Duration| (samples_in(time) * size_of::<i16>()) as u32;
    let mut props = protocol::Props::new();
    props.set(protocol::Prop::MediaName, c"Sound");
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::S16Le,
            channels: CHANNELS as u8,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: protocol::ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: bytes_in(LATENCY),
            minimum_request_length: bytes_in(PERIOD),
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..protocol::PlaybackStreamParams::default()
    }
}
