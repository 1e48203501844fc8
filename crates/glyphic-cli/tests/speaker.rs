//! The native speaker, against a private PulseAudio server whose null sink is recorded.

#![cfg(target_os = "linux")]
#![allow(clippy::disallowed_methods, reason = "runs real processes in real time")]

use std::fs::{self, File};
use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use glyphic_host::audio::Speaker;
use glyphic_synth::{Audio, Song};
use tempfile::TempDir;

const RATE: usize = 48_000;
const PATIENCE: Duration = Duration::from_secs(30);

/// A child that ends with the test, however that ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A folder that stands for a whole machine, so that no real device is touched.
struct Machine(TempDir);

impl Machine {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("alsa.conf"), "").unwrap();
        fs::write(folder.path().join("client.conf"), "autospawn = no").unwrap();
        Self(folder)
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let (mut command, folder) = (Command::new(program), self.0.path());
        command.env_clear().env("PATH", env::var_os("PATH").unwrap());
        command.env("HOME", folder).env("XDG_RUNTIME_DIR", folder);
        command.env("PULSE_SERVER", format!("unix:{}/socket", folder.display()));
        command.env("PULSE_CLIENTCONFIG", folder.join("client.conf"));
        command.env("ALSA_CONFIG_PATH", folder.join("alsa.conf"));
        for bus in ["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"] {
            command.env(bus, format!("unix:path={}/no-bus", folder.display()));
        }
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    fn start_server(&self) -> Process {
        let socket = self.0.path().join("socket");
        let mut server = self.command("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]);
        server.args(["-L", "module-null-sink rate=48000 norewinds=1", "-L"]);
        server.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={socket:?}"));
        let server = Process(server.spawn().expect("this test needs pulseaudio"));
        let started = Instant::now();
        while !self.command("pactl").arg("info").status().unwrap().success() {
            assert!(started.elapsed() < PATIENCE, "pulseaudio did not start");
            thread::sleep(Duration::from_millis(20));
        }
        server
    }

    /// Runs [`player`] in a process of its own, where all that C code prints can be caught.
    fn player(&self) -> Command {
        let mut player = self.command(env::current_exe().unwrap());
        player.args(["--exact", "player", "--ignored", "--nocapture"]);
        player.stderr(File::create(self.0.path().join("stderr")).unwrap());
        player
    }

    fn printed(&self) -> String {
        fs::read_to_string(self.0.path().join("stderr")).unwrap()
    }

    fn hears_the_song(&self) -> bool {
        let mut recorder = self.command("parec");
        recorder.args(["-d", "null.monitor", "--format=s16le", "--rate=48000", "--channels=1"]);
        recorder.arg("--latency-msec=20").stdout(Stdio::piped());
        let mut recorder = Process(recorder.spawn().unwrap());
        holds_the_song(recorder.0.stdout.take().unwrap(), 1)
    }
}

/// Reads until a tenth of a second holds a loud 440 Hz.
fn holds_the_song(mut recording: impl Read, channels: usize) -> bool {
    (0..PATIENCE.as_secs() * 10).any(|_| {
        let mut bytes = vec![0; RATE / 10 * 2 * channels];
        recording.read_exact(&mut bytes).unwrap();
        let samples: Vec<_> =
            bytes.as_chunks().0.iter().step_by(channels).map(|b| i16::from_le_bytes(*b)).collect();
        let cycles = samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
        cycles == 44 && samples.iter().any(|&sample| sample > 2000)
    })
}

#[test]
#[ignore = "the other tests run it as their child"]
fn player() {
    let Ok(seconds) = env::var("PLAYER_SECONDS") else { return };
    let (mut speaker, mut audio) = (Speaker::open(), Audio::default());
    audio.play_song(&Song::parse("glyphic-song 1\nsine a4:64").unwrap());
    for command in audio.drain() {
        speaker.send(command);
    }
    thread::sleep(Duration::from_secs(seconds.parse().unwrap()));
}

#[test]
fn a_song_is_heard_and_comes_back_with_its_device() {
    let machine = Machine::new();
    let server = machine.start_server();
    let _player = Process(machine.player().env("PLAYER_SECONDS", "120").spawn().unwrap());
    assert!(machine.hears_the_song());
    drop(server);
    let _server = machine.start_server();
    assert!(machine.hears_the_song());
    assert_eq!(machine.printed(), "");
}

#[test]
fn a_device_that_comes_late_is_found() {
    let machine = Machine::new();
    let _player = Process(machine.player().env("PLAYER_SECONDS", "120").spawn().unwrap());
    thread::sleep(Duration::from_millis(500));
    let _server = machine.start_server();
    assert!(machine.hears_the_song());
}

#[test]
fn with_no_sound_server_a_song_goes_to_alsa() {
    let machine = Machine::new();
    // The player's own standard input is the device, so that the test can hold the other end.
    let device = r#"pcm.default { type file; file "/dev/stdin"; slave.pcm { type null } }"#;
    fs::write(machine.0.path().join("alsa.conf"), device).unwrap();
    let (recording, pipe) = std::io::pipe().unwrap();
    let mut player = machine.player();
    let _player = Process(player.env("PLAYER_SECONDS", "60").stdin(pipe).spawn().unwrap());
    drop(player);
    assert!(holds_the_song(recording, 2));
}

#[test]
fn with_no_device_nothing_is_printed() {
    let machine = Machine::new();
    // ALSA complains of its empty configuration, and PulseAudio of this mistyped one.
    fs::write(machine.0.path().join("client.conf"), "autospawn = no\nmistyped = 1").unwrap();
    assert!(machine.player().env("PLAYER_SECONDS", "1").status().unwrap().success());
    assert_eq!(machine.printed(), "");
}
