//! A visit from a browser. Its first message says who it is, and a message of text ends it.

use crate::limits;
use crate::remote::{Client, Input, Surface};
use crate::rooms::Rooms;
use crate::socket::hang_up;
use crate::visit::{Farewell, Heard, Visitor};
use futures_util::{SinkExt, Stream, StreamExt};
use serde_json::Value;
use std::net::SocketAddr;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

const READ_BUFFER_BYTES: usize = 2 << 10;
/// A frame of the largest screen and a download fit, and answers to pings can't pile up past it.
const WRITE_BUFFER_BYTES: usize = 4 * limits::DOWNLOAD_BYTES;
/// A shorter one could be guessed.
const LEAST_TOKEN_BYTES: usize = 16;

pub(crate) async fn converse(
    rooms: &Rooms,
    stream: &mut TcpStream,
    peer: SocketAddr,
    since: Instant,
) {
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_write_buffer_size(WRITE_BUFFER_BYTES)
        .max_message_size(Some(limits::MESSAGE_BYTES))
        .max_frame_size(Some(limits::MESSAGE_BYTES));
    let socket = WebSocketStream::from_raw_socket(&mut *stream, Role::Server, Some(config)).await;
    let (mut outgoing, mut incoming) = socket.split();

    let hello = rooms.server.within_login(since, hear(&mut incoming)).await.flatten();
    let visitor = hello.and_then(|hello| {
        introduce(hello, peer).ok_or_else(|| "This is not the server's own page.".into())
    });
    let farewell = match visitor {
        Ok(visitor) => {
            let send = async |frame: Vec<u8>| outgoing.send(Message::binary(frame)).await.is_ok();
            rooms.host(visitor, async || hear(&mut incoming).await, send).await
        }
        Err(cause) => {
            rooms.server.log.refusal(peer, &cause);
            Farewell::because(cause)
        }
    };

    let words = farewell.cause.unwrap_or_else(|| "The game has ended.".into());
    let goodbye = async move {
        outgoing.send(Message::text(words)).await?;
        outgoing.close().await
    };
    let _ = timeout(limits::PARTING, goodbye).await;
    drop(incoming);
    let _ = timeout(limits::PARTING, hang_up(stream)).await;
}

fn introduce(hello: Option<Input>, peer: SocketAddr) -> Option<Visitor> {
    let Some(Input::Bytes(bytes)) = hello else { return None };
    let message: Vec<Value> = serde_json::from_slice(&bytes).ok()?;
    let ([verb, token, name], surface) = message.split_first_chunk()?;

    let token = token.as_str().map(str::as_bytes).filter(|token| token.len() >= LEAST_TOKEN_BYTES);
    let client = Client::Page(Surface::read(surface).filter(|_| verb == "hello")?);
    Some(Visitor::new(name.as_str()?, token, peer, client))
}

async fn hear(incoming: &mut (impl Stream<Item = Result<Message, Error>> + Unpin)) -> Heard {
    match incoming.next().await {
        Some(Err(Error::Capacity(_))) => {
            Err(format!("A message was past the limit of {} KiB.", limits::MESSAGE_BYTES >> 10))
        }
        Some(Ok(Message::Close(_)) | Err(_)) | None => Ok(None),
        Some(Ok(message)) => Ok(Some(Input::Bytes(message.into_data().into()))),
    }
}
