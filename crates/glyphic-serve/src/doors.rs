//! Listens, hands each connection on, and shuts down when told to.

use crate::rooms::Rooms;
use crate::server::Server;
use crate::{host_key, http, limits, ssh};
use glyphic_game::hosting::printable;
use glyphic_game::{Error, Result};
use russh::keys::HashAlg;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{LocalSet, spawn_local};

/// The system would queue megabytes for a slow link, which the player would see as lag.
const SEND_BUFFER_BYTES: usize = 128 << 10;
const BACKLOG: i32 = 1024;
const RETRY: Duration = Duration::from_millis(20);

pub(crate) fn open(server: &Arc<Server>) -> Result {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = LocalSet::new().block_on(&runtime, run(Rooms::new(server.clone())));
    server.log.flush();
    outcome
}

async fn run(rooms: Rooms) -> Result {
    let server = rooms.server.clone();
    let stopped = stop_signal()?;
    let (ssh_address, http_address) = server.flags.addresses();
    let ssh_door = ssh_address.map(|address| listen(address, "--ssh")).transpose()?;
    let http_door = http_address.map(|address| listen(address, "--http")).transpose()?;

    let mut news = format!("Serving {}. Ctrl+C stops it.\n", printable(&server.settings.title));
    let mut doors = Vec::new();
    if let Some(door) = ssh_door {
        let (address, key) = (door.local_addr()?, host_key::load_or_make(&server.folder)?);
        let fingerprint = key.fingerprint(HashAlg::Sha256);
        news +=
            &format!("  ssh -p {} {}\n", address.port(), host(address).trim_matches(['[', ']']));
        news += &format!("    its key is {fingerprint}\n");

        let (rooms, config) = (rooms.clone(), ssh::config(key));
        let greet = move |stream, peer| ssh::greet(rooms.clone(), config.clone(), stream, peer);
        doors.push(spawn_local(accept(server.clone(), door, greet)));
    }
    if let Some(door) = http_door {
        let address = door.local_addr()?;
        news += &format!("  http://{}:{}/\n", host(address), address.port());

        let (rooms, site) = (rooms.clone(), http::Site::new(&server, address));
        let greet = move |stream, peer| http::greet(rooms.clone(), site.clone(), stream, peer);
        doors.push(spawn_local(accept(server.clone(), door, greet)));
    }
    if ssh_address.iter().chain(&http_address).all(|address| address.ip().is_loopback()) {
        news += "Only this machine can connect. Let others in with --ssh 0.0.0.0:2222 --http 0.0.0.0:8080\n";
    }
    // The server runs, whether or not anyone is reading.
    let _ = io::stdout().write_all(news.as_bytes());

    stopped.await;
    for door in doors {
        door.abort();
    }
    shut_down(&rooms).await;
    Ok(())
}

async fn shut_down(rooms: &Rooms) {
    rooms.server.log.line("shutting down");
    rooms.server.close();

    let all_gone = async {
        while rooms.server.gate.connections() > 0 || !rooms.is_empty() {
            tokio::time::sleep(RETRY).await;
        }
    };
    let _ = tokio::time::timeout(4 * limits::PARTING, all_gone).await;
}

fn listen(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    let bind = || {
        let domain = socket2::Domain::for_address(address);
        let socket = socket2::Socket::new(domain, socket2::Type::STREAM, None)?;
        // On Windows this would let two servers share the port.
        socket.set_reuse_address(cfg!(unix))?;
        socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        socket.listen(BACKLOG)?;
        TcpListener::from_std(socket.into())
    };
    bind().map_err(|error| {
        Error::new(format_args!(
            "can't listen on {address}: {error}; name another port with {flag}"
        ))
    })
}

async fn accept<F: Future<Output = ()> + 'static>(
    server: Arc<Server>,
    door: TcpListener,
    greet: impl Fn(TcpStream, SocketAddr) -> F,
) {
    loop {
        // With no file descriptors left, this fails until someone leaves.
        let Ok((stream, peer)) = door.accept().await else {
            tokio::time::sleep(RETRY).await;
            continue;
        };
        let Some(ticket) = server.gate.connection() else {
            server.log.refusal(peer, "too many connections are open");
            continue;
        };

        let _ = stream.set_nodelay(true);
        let greeting = Box::pin(greet(stream, peer));
        spawn_local(async move {
            greeting.await;
            drop(ticket);
        });
    }
}

/// How a player names this address.
fn host(address: SocketAddr) -> String {
    match address {
        _ if address.ip().is_unspecified() => "HOST".into(),
        SocketAddr::V4(address) => address.ip().to_string(),
        SocketAddr::V6(address) => format!("[{}]", address.ip()),
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
