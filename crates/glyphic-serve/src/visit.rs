//! One player's stay: the queues between their connection and their game, and the limits on it.

use crate::limits;
use crate::remote::{Client, Input};
use crate::server::Server;
use glyphic_core::{glyph_width, glyphs};
use std::fmt::{self, Display, Write};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError, mpsc as std_mpsc};
use std::time::{Duration, Instant};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep, timeout};

/// One frame is on its way and one waits. The game skips frames until there is room.
const FRAMES_QUEUED: usize = 1;
/// What a message counts as at least, so that many small ones are limited too.
const LEAST_MESSAGE_BYTES: usize = 16;
const PULSE_CHECK: Duration = Duration::from_secs(1);
pub(crate) const FAILED: &str = "The game stopped with an error.";

pub(crate) struct Visitor {
    pub(crate) name: String,
    /// The name of the folder that has their saves. A guest has none.
    pub(crate) owner: Option<String>,
    pub(crate) address: SocketAddr,
    pub(crate) client: Client,
}

/// The game's side of a visit.
pub(crate) struct Arrival {
    pub(crate) visitor: Visitor,
    /// It closes when the player has gone.
    pub(crate) inputs: std_mpsc::Receiver<Input>,
    pub(crate) frames: mpsc::Sender<Vec<u8>>,
    pub(crate) farewell: oneshot::Sender<Farewell>,
    pub(crate) pulse: Pulse,
}

/// What a player is told at the end.
#[derive(Default)]
pub(crate) struct Farewell {
    /// Why the visit ended, unless the player ended it.
    pub(crate) cause: Option<String>,
    /// What the game wants printed.
    pub(crate) last_words: String,
}

/// The connection's side of a visit.
pub(crate) struct Visit {
    who: String,
    inputs: std_mpsc::Sender<Input>,
    frames: mpsc::Receiver<Vec<u8>>,
    farewell: oneshot::Receiver<Farewell>,
    pulse: Pulse,
}

/// When a game last showed that it is running.
#[derive(Clone)]
pub(crate) struct Pulse(Arc<Mutex<Instant>>);

/// What a connection hears. An error is the limit that the client broke.
pub(crate) type Heard = Result<Option<Input>, String>;

impl Visit {
    pub(crate) fn begin(visitor: Visitor) -> (Self, Arrival) {
        let (input_sender, inputs) = std_mpsc::channel();
        let (frame_sender, frames) = mpsc::channel(FRAMES_QUEUED);
        let (farewell_sender, farewell) = oneshot::channel();
        let (who, pulse) = (visitor.to_string(), Pulse::new());

        let visit = Self { who, inputs: input_sender, frames, farewell, pulse: pulse.clone() };
        (visit, Arrival { visitor, inputs, frames: frame_sender, farewell: farewell_sender, pulse })
    }

    /// Carries input and frames until the visit is over. `send` tells whether the client is there.
    pub(crate) async fn run(
        self,
        server: &Server,
        hear: impl AsyncFnMut() -> Heard,
        mut send: impl AsyncFnMut(Vec<u8>) -> bool,
    ) -> Farewell {
        let Self { who, inputs, mut frames, mut farewell, pulse } = self;
        let show = async {
            while let Some(frame) = frames.recv().await {
                if !send(frame).await {
                    return;
                }
            }
            std::future::pending().await
        };

        let ended = tokio::select! {
            farewell = &mut farewell => Ok(farewell.unwrap_or_else(|_| Farewell::because(FAILED))),
            () = pulse.stopped() => Ok(Farewell::because("The game has stopped responding.")),
            cause = listen(server, hear, inputs) => Err(cause),
            () = show => Err(None),
        };
        let farewell = match ended {
            Ok(farewell) => farewell,
            // The game has yet to notice, and to save.
            Err(cause) => {
                let last = timeout(limits::PARTING, farewell).await.ok().and_then(Result::ok);
                Farewell { cause, ..last.unwrap_or_default() }
            }
        };

        match &farewell.cause {
            Some(cause) => server.log.line(format_args!("leave {who}: {cause}")),
            None => server.log.line(format_args!("leave {who}")),
        }
        farewell
    }
}

/// Passes input on until the client goes or breaks a limit, and gives the limit.
async fn listen(
    server: &Server,
    mut hear: impl AsyncFnMut() -> Heard,
    inputs: std_mpsc::Sender<Input>,
) -> Option<String> {
    let idle_seconds = server.flags.idle_seconds;
    let (mut allowance, mut last) = (limits::INPUT_BURST_BYTES as f64, Instant::now());
    loop {
        let input = match timeout(Duration::from_secs(idle_seconds as u64), hear()).await {
            Ok(Ok(input)) => input?,
            Ok(Err(cause)) => return Some(cause),
            Err(_) => return Some(format!("You were idle for the limit of {idle_seconds} s.")),
        };

        let earned = std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f64();
        allowance += earned * limits::INPUT_BYTES_A_SECOND as f64;
        allowance = allowance.min(limits::INPUT_BURST_BYTES as f64);
        allowance -= input.length().max(LEAST_MESSAGE_BYTES) as f64;
        if allowance < 0.0 {
            let limit = limits::INPUT_BYTES_A_SECOND >> 10;
            return Some(format!("Your input came faster than the limit of {limit} KiB a second."));
        }
        let _ = inputs.send(input);
    }
}

impl Visitor {
    /// `secret` is a public key that the client has proved, or a browser's token.
    pub(crate) fn new(
        name: &str,
        secret: Option<&[u8]>,
        address: SocketAddr,
        client: Client,
    ) -> Self {
        let is_visible = |glyph: &char| !glyph.is_control() && glyph_width(*glyph) > 0;
        let shown = glyphs(name).map(|(_, glyph)| glyph).filter(is_visible);
        let name: String = shown.take(limits::NAME_CHARACTERS).collect();
        let name = if name.trim().is_empty() { "guest" } else { name.trim() }.into();

        // A public key is no secret, so a browser must not be able to offer one as its token.
        let owner = secret.map(|secret| {
            let mut owner = format!("{}-", client.kind());
            for byte in ring::digest::digest(&ring::digest::SHA256, secret).as_ref() {
                let _ = write!(owner, "{byte:02x}");
            }
            owner
        });
        Self { name, owner, address, client }
    }
}

impl Display for Visitor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {:?}", self.address, self.client.kind(), self.name)
    }
}

impl Farewell {
    pub(crate) fn because(cause: impl Into<String>) -> Self {
        Self { cause: Some(cause.into()), last_words: String::new() }
    }
}

impl Pulse {
    pub(crate) fn new() -> Self {
        Self(Arc::new(Mutex::new(Instant::now())))
    }

    pub(crate) fn beat(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
    }

    pub(crate) fn silence(&self) -> Duration {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).elapsed()
    }

    async fn stopped(&self) {
        while self.silence() < limits::GAME_SILENCE {
            sleep(PULSE_CHECK).await;
        }
    }
}
