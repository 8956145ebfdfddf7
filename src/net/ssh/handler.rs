//! The answers to an SSH client's requests: who may log in, and what a channel may do.
//!
//! Whatever is not answered here, such as forwarding, is refused by the library.

use russh::server::{self, Auth, ChannelOpenHandle, Msg, PublicKeyOffer, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, Error, MethodKind, MethodSet, Pty};
use tokio::sync::oneshot;

use crate::accounts::Identity;
use crate::net::login::LoginService;

/// Whom a connection's user has turned out to be.
pub enum User {
    /// The password or a key was right, or none is needed. A key may come with the name of its owner.
    Ruler(Identity, String),
    /// This is `new`, or no country's name. It gets as far as the questions that telnet asks of anybody.
    Stranger(String),
}

/// A connection's one channel.
pub struct Opened {
    pub user: User,
    pub channel: Channel<Msg>,
}

pub struct Handler {
    login: LoginService,
    user: Option<User>,
    opened: Option<oneshot::Sender<Opened>>,
}

pub fn methods() -> MethodSet {
    [MethodKind::PublicKey, MethodKind::Password].as_slice().into()
}

fn try_again() -> Auth {
    Auth::Reject { proceed_with_methods: Some(methods()), partial_success: false }
}

impl Handler {
    pub fn new(login: LoginService, opened: oneshot::Sender<Opened>) -> Handler {
        Handler { login, user: None, opened: Some(opened) }
    }

    /// The country that a user's name means, in any letter case.
    async fn find(&self, user: &str) -> Option<Identity> {
        self.login.find_typed(user.to_owned()).await?.ok()
    }

    /// Lets a stranger or a visitor in, and a country's ruler who has been `proved` to be somebody.
    fn decide(&mut self, name: &str, identity: Option<Identity>, proved: Option<String>) -> Auth {
        self.user = match identity {
            Some(identity) if proved.is_some() || identity.is_visitor => {
                Some(User::Ruler(identity, proved.unwrap_or_default()))
            }
            Some(_) => return try_again(),
            None => Some(User::Stranger(name.to_owned())),
        };
        Auth::Accept
    }
}

impl server::Handler for Handler {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        let identity = self.find(user).await;
        Ok(self.decide(user, identity, None))
    }

    async fn auth_password(&mut self, user: &str, password: &str) -> Result<Auth, Error> {
        let identity = self.find(user).await;
        let is_right = match &identity {
            // A hang-up drops this future.
            Some(identity) => self.login.accepts(identity, password, async { false }).await == Some(true),
            None => false,
        };
        Ok(self.decide(user, identity, is_right.then(String::new)))
    }

    /// An offer proves nothing. The answer only spares the client signing with a key that would be refused.
    async fn auth_publickey_offered(&mut self, user: &str, offer: PublicKeyOffer<'_>) -> Result<Auth, Error> {
        let fits = |identity: Identity| identity.is_visitor || identity.owner_of_ssh_key(offer.public_key).is_some();
        let is_wanted = self.find(user).await.is_none_or(fits);
        Ok(if is_wanted { Auth::Accept } else { try_again() })
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth, Error> {
        let identity = self.find(user).await;
        let owner = identity.as_ref().and_then(|identity| identity.owner_of_ssh_key(key.public_key));
        Ok(self.decide(user, identity, owner))
    }

    /// Any later channel is refused, by dropping `reply`.
    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if let (Some(user), Some(opened)) = (self.user.take(), self.opened.take()) {
            reply.accept().await;
            let _ = opened.send(Opened { user, channel });
        }
        Ok(())
    }

    // The channel gets each of these requests too, and acts on them.
    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _term: &str,
        _columns: u32,
        _rows: u32,
        _pixels_across: u32,
        _pixels_down: u32,
        _modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn exec_request(&mut self, channel: ChannelId, _: &[u8], session: &mut Session) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn subsystem_request(&mut self, channel: ChannelId, _: &str, session: &mut Session) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn env_request(&mut self, channel: ChannelId, _: &str, _: &str, session: &mut Session) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _is_single: bool,
        _protocol: &str,
        _cookie: &str,
        _screen: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}
