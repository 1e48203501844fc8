//! Ending a connection so that its last words arrive.

use std::io;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

/// Waits for the client to hang up too. Closing with input unread would reset the connection, and
/// lose what was sent.
pub(crate) async fn hang_up(stream: &mut TcpStream) -> io::Result<()> {
    stream.shutdown().await?;
    tokio::io::copy(stream, &mut tokio::io::sink()).await.map(drop)
}
