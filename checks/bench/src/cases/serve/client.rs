//! A player over ssh, at 80x24 in 24-bit colour.

use russh::client::{self, Config, Handle, Handler, Msg};
use russh::keys::PublicKeyOrCertificate;
use russh::{Channel, ChannelMsg};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{Instant, timeout_at};

const END_OF_FRAME: &str = "\x1b[?2026l";
/// A zigzag that lasts across the field: each key, and the arrow that the game answers with.
const TURNS: [(&str, &str); 4] =
    [("\x1b[A", "↑"), ("\x1b[C", "→"), ("\x1b[B", "↓"), ("\x1b[C", "→")];
/// It is no whole number of ticks, so that keys meet every part of a tick.
const BETWEEN_TURNS: Duration = Duration::from_millis(247);
/// A key with no answer counts as taking this long.
const PATIENCE: Duration = Duration::from_secs(2);
const KEY_REPEAT: Duration = Duration::from_millis(33);
/// A walker goes straight for this many repeats, and then turns for as many.
const REPEATS_A_STRETCH: usize = 20;

pub(super) struct Player {
    channel: Channel<Msg>,
    _connection: Handle<Trusting>,
}

struct Trusting;

impl Handler for Trusting {
    type Error = russh::Error;

    /// The benchmark has just started this server itself.
    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

impl Player {
    /// Waits for the first frame.
    pub(super) async fn join(port: u16) -> Self {
        let connect = async || {
            let mut config = Config::default();
            config.nodelay = true;
            let mut connection =
                client::connect(Arc::new(config), ("127.0.0.1", port), Trusting).await?;
            connection.authenticate_none("guest").await?;
            let channel = connection.channel_open_session().await?;
            channel.request_pty(false, "xterm-direct", 80, 24, 0, 0, &[]).await?;
            channel.request_shell(false).await?;
            Ok::<_, russh::Error>(Self { channel, _connection: connection })
        };
        let mut player = connect().await.expect("the server lets a guest in");
        assert!(player.see(END_OF_FRAME, Instant::now() + 10 * PATIENCE).await, "no first frame");
        player
    }

    /// Rides until `end`, and gives the microseconds from each key to its answer.
    pub(super) async fn race(mut self, end: Instant) -> Vec<f64> {
        self.press("\r").await;
        let mut answers = Vec::new();
        for (key, arrow) in TURNS.into_iter().cycle().take_while(|_| Instant::now() < end) {
            let pressed = Instant::now();
            self.press(key).await;
            self.see(arrow, pressed + PATIENCE).await;
            answers.push(pressed.elapsed().as_secs_f64() * 1e6);
            self.count_frames(pressed + BETWEEN_TURNS).await;
        }
        answers
    }

    /// Walks and turns until `end`, and counts the frames.
    pub(super) async fn walk(mut self, end: Instant) -> usize {
        // Frames have piled up while the others joined.
        self.count_frames(Instant::now() + KEY_REPEAT).await;
        let mut frames = 0;
        for repeat in (0..).take_while(|_| Instant::now() < end) {
            let is_straight = (repeat / REPEATS_A_STRETCH).is_multiple_of(2);
            self.press(if is_straight { "w" } else { "\x1b[D" }).await;
            frames += self.count_frames(end.min(Instant::now() + KEY_REPEAT)).await;
        }
        frames
    }

    async fn press(&self, key: &str) {
        self.channel.data(key.as_bytes()).await.expect("the server is listening");
    }

    async fn see(&mut self, text: &str, deadline: Instant) -> bool {
        while let Some(bytes) = self.read(deadline).await {
            if bytes.windows(text.len()).any(|window| window == text.as_bytes()) {
                return true;
            }
        }
        false
    }

    async fn count_frames(&mut self, deadline: Instant) -> usize {
        let mut frames = 0;
        while let Some(bytes) = self.read(deadline).await {
            frames += usize::from(bytes.ends_with(END_OF_FRAME.as_bytes()));
        }
        frames
    }

    async fn read(&mut self, deadline: Instant) -> Option<Vec<u8>> {
        loop {
            let message = timeout_at(deadline, self.channel.wait()).await.ok()?;
            if let ChannelMsg::Data { data } = message.expect("the server keeps its players") {
                return Some(data.into());
            }
        }
    }
}
