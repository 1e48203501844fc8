//! The server's command line.

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

const USUAL_SSH_PORT: u16 = 2222;
const USUAL_HTTP_PORT: u16 = 8080;

/// Serve a game over ssh and to browsers
#[derive(clap::Args, Debug)]
pub struct Flags {
    /// Listen for ssh here [default: 127.0.0.1:2222, unless only --http is given]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address)]
    ssh: Option<SocketAddr>,
    /// Listen for browsers here [default: 127.0.0.1:8080, unless only --ssh is given]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address)]
    http: Option<SocketAddr>,
    /// The page's public address, behind a reverse proxy: https://game.example.org
    #[arg(long, value_name = "URL", value_parser = origin)]
    pub(crate) site: Option<String>,
    /// Let in at most this many players
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = count)]
    pub(crate) max_players: usize,
    /// Take at most this many connections from one address [default: 16, and any from loopback]
    #[arg(long, value_name = "N", value_parser = count)]
    pub(crate) max_per_address: Option<usize>,
    /// Give a connection this long to become a player
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = count)]
    pub(crate) login_seconds: usize,
    /// End a visit after this long with no input
    #[arg(long, value_name = "N", default_value_t = 1800, value_parser = count)]
    pub(crate) idle_seconds: usize,
    /// Give every game this seed
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Record each game or room as a replay in this folder
    #[arg(long, value_name = "DIR")]
    pub(crate) record: Option<PathBuf>,
    /// The game's own arguments
    #[arg(last = true, value_name = "ARGUMENTS")]
    pub(crate) own: Vec<String>,
}

impl Flags {
    /// Where to listen for ssh, and for browsers.
    pub(crate) fn addresses(&self) -> (Option<SocketAddr>, Option<SocketAddr>) {
        if self.ssh.is_none() && self.http.is_none() {
            return (Some(loopback(USUAL_SSH_PORT)), Some(loopback(USUAL_HTTP_PORT)));
        }
        (self.ssh, self.http)
    }
}

fn loopback(port: u16) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, port).into()
}

/// A port alone is on loopback.
fn address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok(loopback(port));
    }
    let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("expected an address and a port, such as 127.0.0.1:2222 or 0.0.0.0:2222")
}

/// What a browser sends as the `Origin` of that page.
fn origin(url: &str) -> Result<String, &'static str> {
    let url = url.trim().to_ascii_lowercase();
    for (scheme, usual_port) in [("https://", ":443"), ("http://", ":80")] {
        let host = url.strip_prefix(scheme).and_then(|rest| rest.split('/').next());
        if let Some(host) = host.filter(|host| !host.is_empty()) {
            return Ok([scheme, host.strip_suffix(usual_port).unwrap_or(host)].concat());
        }
    }
    Err("expected a URL such as https://game.example.org")
}

fn count(text: &str) -> Result<usize, &'static str> {
    let count = text.parse::<u32>().ok().filter(|&count| count > 0);
    count.map(|count| count as usize).ok_or("expected a whole number from 1")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_and_sites_are_taken_as_people_type_them() {
        for text in ["2222", ":2222", "127.0.0.1:2222", "localhost:2222"] {
            assert_eq!(address(text), Ok(loopback(2222)), "{text}");
        }
        assert!(address("127.0.0.1").is_err());
        assert_eq!(origin("HTTPS://Game.example:443/play/").unwrap(), "https://game.example");
        assert!(origin("game.example").is_err());
    }
}
