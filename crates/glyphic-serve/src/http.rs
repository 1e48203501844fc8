//! The little HTTP that a server speaks: its one page, and the upgrade to a WebSocket.

use crate::rooms::Rooms;
use crate::server::Server;
use crate::socket::hang_up;
use crate::{limits, websocket};
use std::net::{IpAddr, SocketAddr};
use std::rc::Rc;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;

const MOST_HEADERS: usize = 64;

pub(crate) struct Site {
    page: String,
    is_on_loopback: bool,
    /// The page's origin behind a reverse proxy.
    public: Option<String>,
}

/// The head of a request.
struct Request {
    is_get: bool,
    path: String,
    headers: Vec<(String, String)>,
}

/// A status line's end, and words for a person.
struct Refusal(&'static str, String);

impl Site {
    pub(crate) fn new(server: &Server, address: SocketAddr) -> Rc<Self> {
        Rc::new(Self {
            page: glyphic_host::html::served(&server.settings.title),
            is_on_loopback: address.ip().is_loopback(),
            public: server.flags.site.clone(),
        })
    }

    /// Whether a WebSocket comes from this server's own page, or from no page at all.
    fn is_own(&self, request: &Request) -> bool {
        let Some(origin) = request.header("origin").map(str::to_ascii_lowercase) else {
            return true;
        };
        if self.public.as_ref() == Some(&origin) {
            return true;
        }

        let host = request.header("host").unwrap_or_default().to_ascii_lowercase();
        let is_same = origin.split_once("://").is_some_and(|parts| parts.1 == host);
        // Any site can point a name of its own at loopback.
        is_same && (!self.is_on_loopback || names_loopback(&host))
    }

    /// The visitor's own address, which a reverse proxy on this machine passes on.
    fn forwarded(&self, request: &Request, peer: SocketAddr) -> Option<IpAddr> {
        let is_proxy = self.public.is_some() && peer.ip().to_canonical().is_loopback();
        let hops = request.header("x-forwarded-for").filter(|_| is_proxy)?;
        hops.rsplit(',').next()?.trim().parse().ok()
    }
}

fn names_loopback(host: &str) -> bool {
    let has_port = |(_, port): &(&str, &str)| port.parse::<u16>().is_ok();
    let name = host.rsplit_once(':').filter(has_port).map_or(host, |parts| parts.0);
    let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
    name == "localhost" || address.is_ok_and(|address| address.is_loopback())
}

impl Request {
    /// The last header of that name.
    fn header(&self, name: &str) -> Option<&str> {
        let header = self.headers.iter().rfind(|header| header.0.eq_ignore_ascii_case(name))?;
        Some(&header.1)
    }
}

pub(crate) async fn greet(
    rooms: Rooms,
    site: Rc<Site>,
    mut stream: TcpStream,
    mut peer: SocketAddr,
) {
    if let Err(Refusal(status, cause)) = answer(&rooms, &site, &mut stream, &mut peer).await {
        rooms.server.log.refusal(peer, &cause);
        respond(&mut stream, status, "text/plain", &cause).await;
    }
}

async fn answer(
    rooms: &Rooms,
    site: &Site,
    stream: &mut TcpStream,
    peer: &mut SocketAddr,
) -> Result<(), Refusal> {
    let (server, since) = (&rooms.server, Instant::now());
    let count = |address| {
        server.gate.address(address).map_err(|cause| Refusal("429 Too Many Requests", cause))
    };
    let _ticket = count(peer.ip())?;
    let request = server.within_login(since, read_request(stream)).await;
    // A browser opens connections that it may never use.
    let Some(request) = request.map_err(|cause| Refusal("408 Request Timeout", cause))?? else {
        return Ok(());
    };

    let forwarded = site.forwarded(&request, *peer);
    peer.set_ip(forwarded.unwrap_or(peer.ip()));
    let _forwarded_ticket = forwarded.map(count).transpose()?;
    if !request.is_get || request.path.split('?').next() != Some("/") {
        return Err(Refusal("404 Not Found", "This server has only its game, at /.".into()));
    }
    let Some(key) = request.header("sec-websocket-key") else {
        respond(stream, "200 OK", "text/html", &site.page).await;
        return Ok(());
    };

    if !site.is_own(&request) {
        let cause = "Only this server's own page may connect. Behind a proxy, it needs --site.";
        return Err(Refusal("403 Forbidden", cause.into()));
    }
    let accept = derive_accept_key(key.as_bytes());
    let upgrade = format!(
        "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Accept: {accept}\r\n\r\n"
    );
    if stream.write_all(upgrade.as_bytes()).await.is_ok() {
        websocket::converse(rooms, stream, *peer, since).await;
    }
    Ok(())
}

/// Gives nothing if the client hangs up first.
async fn read_request(stream: &mut TcpStream) -> Result<Option<Request>, Refusal> {
    let mut bytes = Vec::new();
    while bytes.len() <= limits::MESSAGE_BYTES {
        if !matches!(stream.read_buf(&mut bytes).await, Ok(1..)) {
            return Ok(None);
        }

        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut head = httparse::Request::new(&mut headers);
        let status = head.parse(&bytes).map_err(|error| {
            Refusal("400 Bad Request", format!("This is not an HTTP request: {error}."))
        })?;
        if status.is_complete() {
            let text = |header: &httparse::Header| {
                (header.name.into(), String::from_utf8_lossy(header.value).into())
            };
            return Ok(Some(Request {
                is_get: head.method == Some("GET"),
                path: head.path.unwrap_or_default().into(),
                headers: head.headers.iter().map(text).collect(),
            }));
        }
    }
    let cause = format!("The request is past the limit of {} KiB.", limits::MESSAGE_BYTES >> 10);
    Err(Refusal("431 Request Header Fields Too Large", cause))
}

async fn respond(stream: &mut TcpStream, status: &str, kind: &str, body: &str) {
    let response = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}; charset=utf-8\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n{body}",
        body.len()
    );
    let send = async {
        stream.write_all(response.as_bytes()).await?;
        hang_up(stream).await
    };
    let _ = timeout(limits::PARTING, send).await;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_servers_own_page_may_connect() {
        let allows = |is_on_loopback, host: &str, origin: &str| {
            let public = Some("https://game.example".into());
            let headers = vec![("Host".into(), host.into()), ("Origin".into(), origin.into())];
            let request = Request { is_get: true, path: "/".into(), headers };
            Site { page: String::new(), is_on_loopback, public }.is_own(&request)
        };

        for host in ["localhost:8080", "127.0.0.1:8080", "[::1]:8080", "[::1]", "localhost"] {
            assert!(allows(true, host, &format!("http://{host}")), "{host}");
        }
        assert!(allows(true, "127.0.0.1:8080", "https://game.example"));
        assert!(allows(false, "pi.local:8080", "http://pi.local:8080"));

        assert!(!allows(true, "rebound.example:8080", "http://rebound.example:8080"));
        for origin in ["null", "http://localhost:3000", "https://game.example.other.example"] {
            assert!(!allows(true, "localhost:8080", origin), "{origin}");
        }
    }
}
