//! A visit over ssh. The one thing that a client can have is a session with a terminal.

use crate::limits;
use crate::remote::{Client, Input, Window};
use crate::rooms::Rooms;
use crate::socket::hang_up;
use crate::visit::{Farewell, Heard, Visitor};
use glyphic_terminal::{Modes, Profile};
use russh::keys::PrivateKey;
use russh::server::{Config, Handle, Msg};
use russh::{Channel, ChannelMsg, Disconnect, MethodKind, SshId};
use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, timeout};

mod doorman;

use doorman::{Doorman, Login};

/// It tells a scanner nothing of versions.
const SERVER_ID: &str = "SSH-2.0-Glyphic";
const KEEPALIVE: Duration = Duration::from_secs(20);
/// Keys and mouse reports that were on their way when the game ended must not reach the shell.
const LAST_INPUT: Duration = Duration::from_millis(150);
const VARIABLES: [&str; 2] = ["COLORTERM", "NO_COLOR"];
const NO_TERMINAL: &str = "The game needs a terminal. Run ssh in one, or give it -tt.";
const NO_COMMANDS: &str = "This server has a game, and runs no commands. Connect without one.";

pub(crate) fn config(key: PrivateKey) -> Arc<Config> {
    let mut config = Config::default();
    config.server_id = SshId::Standard(SERVER_ID.into());
    config.keys = vec![key];
    config.methods =
        [MethodKind::None, MethodKind::PublicKey, MethodKind::KeyboardInteractive][..].into();
    // There is no secret to guess, so nobody needs slowing down.
    config.auth_rejection_time = Duration::ZERO;
    config.auth_rejection_time_initial = Some(Duration::ZERO);
    config.keepalive_interval = Some(KEEPALIVE);
    config.inactivity_timeout = Some(5 * KEEPALIVE);
    config.maximum_packet_size = limits::MESSAGE_BYTES as u32;
    config.window_size = limits::INPUT_BURST_BYTES as u32;
    config.event_buffer_size = 1;
    config.channel_buffer_size = 8;
    Arc::new(config)
}

pub(crate) async fn greet(rooms: Rooms, config: Arc<Config>, stream: TcpStream, peer: SocketAddr) {
    let (server, since) = (&rooms.server, Instant::now());
    let _ticket = match server.gate.address(peer.ip()) {
        Ok(ticket) => ticket,
        Err(cause) => {
            server.log.refusal(peer, &cause);
            let _ = timeout(limits::PARTING, turn_away(stream, &cause)).await;
            return;
        }
    };

    let (doorman, login) = Doorman::new(server.clone(), peer);
    let started = russh::server::start_stream(config, stream, doorman);
    let (handle, session) = match server.within_login(since, started).await {
        Ok(Ok(started)) => started,
        Ok(Err(_)) => return server.log.refusal(peer, "This is not an ssh client."),
        Err(cause) => return server.log.refusal(peer, cause),
    };

    let mut session = tokio::task::spawn_local(session);
    converse(&rooms, handle, login, peer, since).await;
    // The client hangs up once it has read the last bytes.
    let _ = timeout(limits::PARTING, &mut session).await;
    session.abort();
}

/// Refuses before any key exchange, with a packet whose words the client prints (RFC 4253, 11.1).
async fn turn_away(mut stream: TcpStream, cause: &str) -> std::io::Result<()> {
    const DISCONNECT: u8 = 1;
    const BLOCK: usize = 8;
    let length = |length: usize| (length as u32).to_be_bytes();
    let reason = (Disconnect::TooManyConnections as u32).to_be_bytes();
    let payload =
        [&[DISCONNECT][..], &reason, &length(cause.len()), cause.as_bytes(), &length(0)].concat();
    let padding = vec![0; 2 * BLOCK - (size_of::<u32>() + 1 + payload.len()) % BLOCK];

    let packet = [&[padding.len() as u8][..], &payload, &padding].concat();
    stream
        .write_all(&[SERVER_ID.as_bytes(), b"\r\n", &length(packet.len()), &packet].concat())
        .await?;
    hang_up(&mut stream).await
}

async fn converse(
    rooms: &Rooms,
    handle: Handle,
    login: oneshot::Receiver<Login>,
    peer: SocketAddr,
    since: Instant,
) {
    let server = &rooms.server;
    let Login { name, key, mut channel } = match server.within_login(since, login).await {
        Ok(Ok(login)) => login,
        Ok(Err(_)) => {
            return server.log.refusal(peer, "The client left before it began a session.");
        }
        Err(cause) => {
            server.log.refusal(peer, &cause);
            let goodbye = handle.disconnect(Disconnect::ByApplication, cause, String::new());
            let _ = timeout(limits::PARTING, goodbye).await;
            return;
        }
    };

    let id = channel.id();
    let mut has_entered = false;
    let farewell = match server.within_login(since, terminal_of(&mut channel)).await.flatten() {
        Ok(client) => {
            let send = async |mut frame: Vec<u8>| {
                if !std::mem::replace(&mut has_entered, true) {
                    frame.splice(..0, Modes::STREAM.enter().into_bytes());
                }
                handle.data(id, frame).await.is_ok()
            };
            let visitor = Visitor::new(&name, key.as_deref(), peer, client);
            rooms.host(visitor, async || hear(&mut channel).await, send).await
        }
        Err(cause) => {
            server.log.refusal(peer, &cause);
            Farewell::because(cause)
        }
    };

    // With the channel gone, what else the client sends is dropped.
    drop(channel);
    let _ = timeout(limits::PARTING, part(&handle, id, farewell, has_entered)).await;
}

/// Waits for the request that starts the game.
async fn terminal_of(channel: &mut Channel<Msg>) -> Result<Client, String> {
    let (mut variables, mut window) = (HashMap::new(), None);
    loop {
        match channel.wait().await {
            Some(ChannelMsg::RequestPty {
                term,
                col_width,
                row_height,
                pix_width,
                pix_height,
                ..
            }) => {
                variables.insert("TERM".to_owned(), term);
                window = Some(Window::new([col_width, row_height, pix_width, pix_height]));
            }
            Some(ChannelMsg::SetEnv { variable_name, variable_value, .. }) => {
                if VARIABLES.contains(&&*variable_name) {
                    variables.insert(variable_name, variable_value);
                }
            }
            Some(ChannelMsg::RequestShell { .. }) => {
                let profile = Profile::detect(|name| variables.get(name).cloned());
                return Ok(Client::Terminal(profile, window.ok_or(NO_TERMINAL)?));
            }
            Some(ChannelMsg::Exec { .. } | ChannelMsg::RequestSubsystem { .. }) => {
                return Err(NO_COMMANDS.into());
            }
            Some(_) => {}
            None => return Err("The client left before it began a game.".into()),
        }
    }
}

async fn hear(channel: &mut Channel<Msg>) -> Heard {
    Ok(match channel.wait().await {
        Some(ChannelMsg::Data { data }) => Some(Input::Bytes(data.into())),
        Some(ChannelMsg::WindowChange { col_width, row_height, pix_width, pix_height }) => {
            Some(Input::Resize(Window::new([col_width, row_height, pix_width, pix_height])))
        }
        Some(ChannelMsg::Close) | None => None,
        // It does nothing, and counts toward the limit.
        Some(_) => Some(Input::Bytes(Vec::new())),
    })
}

async fn part(handle: &Handle, id: russh::ChannelId, farewell: Farewell, has_entered: bool) {
    const STANDARD_ERROR: u32 = 1;
    if has_entered {
        // The client's terminal is still raw.
        let words = Modes::STREAM.leave() + &farewell.last_words.replace('\n', "\r\n");
        let _ = handle.data(id, words).await;
        sleep(LAST_INPUT).await;
    }
    if let Some(cause) = &farewell.cause {
        let _ = handle.extended_data(id, STANDARD_ERROR, format!("{cause}\r\n")).await;
    }
    let _ = handle.exit_status_request(id, farewell.cause.is_some().into()).await;
    let _ = handle.eof(id).await;
    let _ = handle.close(id).await;
}
