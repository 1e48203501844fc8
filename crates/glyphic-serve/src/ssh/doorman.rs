//! Answers an ssh client's requests: anyone may log in, and may open one session and nothing else.

use crate::server::Server;
use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Response, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, Error, MethodKind, Pty};
use std::net::SocketAddr;
use std::sync::Arc;
use tokio::sync::oneshot;

/// This user is let in at once, and never asked for a key.
const GUEST: &str = "guest";
/// A client that asks for more than this is cut off, so that it can't fill the log.
const MOST_REFUSALS: u32 = 16;

pub(super) struct Login {
    pub(super) name: String,
    /// A public key that the client has proved.
    pub(super) key: Option<Vec<u8>>,
    pub(super) channel: Channel<Msg>,
}

pub(super) struct Doorman {
    server: Arc<Server>,
    peer: SocketAddr,
    name: String,
    key: Option<Vec<u8>>,
    login: Option<oneshot::Sender<Login>>,
    refusals: u32,
}

impl Doorman {
    pub(super) fn new(server: Arc<Server>, peer: SocketAddr) -> (Self, oneshot::Receiver<Login>) {
        let (sender, login) = oneshot::channel();
        let name = String::new();
        (Self { server, peer, name, key: None, login: Some(sender), refusals: 0 }, login)
    }

    fn admit(&mut self, user: &str, key: Option<Vec<u8>>) -> Auth {
        (self.name, self.key) = (user.into(), key);
        Auth::Accept
    }

    fn refuse(&mut self, what: &str) -> Result<(), Error> {
        self.server.log.refusal(self.peer, format_args!("It asked for {what}."));
        self.refusals += 1;
        if self.refusals < MOST_REFUSALS { Ok(()) } else { Err(Error::Disconnect) }
    }
}

// A request to open a channel is refused when its reply is dropped, and so are all not named here.
impl Handler for Doorman {
    type Error = Error;

    /// A client that is let in here would never offer its key.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        if user == GUEST {
            return Ok(self.admit(user, None));
        }
        let methods = [MethodKind::PublicKey, MethodKind::KeyboardInteractive][..].into();
        Ok(Auth::Reject { proceed_with_methods: Some(methods), partial_success: false })
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        Ok(self.admit(user, Some(key.public_key.to_bytes()?)))
    }

    /// A client with no key tries this next, and is asked nothing.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(self.admit(user, None))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        let Some(login) = self.login.take() else { return self.refuse("a second session") };
        reply.accept().await;
        let (name, key) = (std::mem::take(&mut self.name), self.key.take());
        let _ = login.send(Login { name, key, channel });
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    /// Nothing is run. A failure here would keep the client from printing why.
    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)?;
        self.refuse("X11 forwarding")
    }

    async fn agent_request(&mut self, _: ChannelId, _: &mut Session) -> Result<bool, Error> {
        self.refuse("agent forwarding").map(|()| false)
    }

    async fn channel_open_direct_tcpip(
        &mut self,
        _: Channel<Msg>,
        _: &str,
        _: u32,
        _: &str,
        _: u32,
        _: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.refuse("a forwarded port")
    }

    async fn channel_open_direct_streamlocal(
        &mut self,
        _: Channel<Msg>,
        _: &str,
        _: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.refuse("a forwarded socket")
    }

    async fn tcpip_forward(
        &mut self,
        _: &str,
        _: &mut u32,
        _: &mut Session,
    ) -> Result<bool, Error> {
        self.refuse("a forwarded port").map(|()| false)
    }

    async fn streamlocal_forward(&mut self, _: &str, _: &mut Session) -> Result<bool, Error> {
        self.refuse("a forwarded socket").map(|()| false)
    }
}
