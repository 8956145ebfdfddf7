//! Accepting connections. Every listener does it through the one [`Entrance`], and so shares its limits.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::lobby::{Lobby, Ticket};
use super::login::LoginService;
use super::session::Session;
use super::transport::Transport;
use crate::commands::Services;
use crate::config::Config;
use crate::engine::{Engine, Inbox};

/// Connections that may wait to be accepted, as when everybody comes back after a restart.
const BACKLOG: u32 = 4096;
/// Accepting fails when the process is out of files. This is time enough for a connection to close.
const PAUSE_AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(10);
const FULL: &str = "the server is full: try again soon, or ask for a higher server.max_connections";

/// Opens a port.
pub fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(not(windows)))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// What all listeners share.
pub struct Entrance {
    engine: Engine,
    services: Arc<Services>,
    lobby: Arc<Lobby>,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

/// A connection that has been given a place, and is not yet a session.
pub struct Arrival {
    login: LoginService,
    inbox: Inbox,
    ticket: Ticket,
}

impl Entrance {
    /// Each connection is served in a task of `tasks`, and ends when `stopping` is cancelled.
    pub fn new(engine: Engine, services: Arc<Services>, tasks: TaskTracker, stopping: CancellationToken) -> Entrance {
        let lobby = Lobby::new(engine.config.server.max_connections as usize);
        Entrance { engine, services, lobby, tasks, stopping }
    }

    /// Accepts connections for ever, and has `serve` play each. If the server is full, `turn_away` must say so
    /// without waiting.
    pub(super) async fn accept<F: Future<Output = ()> + Send + 'static>(
        &self,
        listener: TcpListener,
        serve: impl Fn(TcpStream, Arrival) -> F,
        turn_away: impl Fn(TcpStream, &str),
    ) {
        let mut has_warned = false;
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => match self.admit(peer).await {
                    Some(arrival) => {
                        // Output is already gathered into whole replies. Failing to say so only costs speed.
                        let _ = stream.set_nodelay(true);
                        self.tasks.spawn(serve(stream, arrival));
                    }
                    None => {
                        tracing::debug!(%peer, "refused: server.max_connections reached");
                        turn_away(stream, FULL);
                    }
                },
                Err(error) => {
                    if !std::mem::replace(&mut has_warned, true) {
                        tracing::warn!(%error, "cannot accept a connection: raise the limit on open files");
                    }
                    self.lobby.turn_one_out();
                    tokio::time::sleep(PAUSE_AFTER_ACCEPT_ERROR).await;
                }
            }
        }
    }

    async fn admit(&self, peer: SocketAddr) -> Option<Arrival> {
        let address = peer.ip().to_canonical();
        let inbox = Inbox::new(&self.stopping, &self.engine.config.server);
        let ticket = self.lobby.admit(address, inbox.handle.clone()).await?;
        let login = LoginService::new(self.engine.clone(), self.services.clone(), address, inbox.handle.clone());
        Some(Arrival { login, inbox, ticket })
    }
}

impl Arrival {
    pub fn config(&self) -> &'static Config {
        self.login.engine.config
    }

    /// The session over a transport, and the way for it to log in.
    pub fn begin<T: Transport>(self, transport: T) -> (Session<T>, LoginService) {
        (Session::new(transport, self.login.engine.clone(), self.inbox, self.ticket), self.login)
    }
}
