//! Accepting connections. Every listener does it through the one [`Entrance`], and so shares its limits.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::lobby::{Lobby, Ticket};
use super::login::LoginService;
use super::session::{self, Session};
use super::telnet::Listing;
use super::transport::Transport;
use crate::commands::Services;
use crate::config::Config;
use crate::engine::{Engine, Inbox};
use crate::world::{Stamp, Time};

/// Connections that may wait to be accepted, as when everybody comes back after a restart.
const BACKLOG: u32 = 4096;
/// The files that connections leave for the database, its log, backups, the hook and the listeners.
const FILES_OF_THE_GAME: u64 = 48;
/// The system's ENFILE and EMFILE, and Windows' WSAEMFILE.
const OUT_OF_FILES: [i32; 3] = [23, 24, 10024];
/// Time enough for a connection to close, or for a passing fault to pass.
const PAUSE_AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(10);
/// A connection that has been silent this long is probed, so that one whose machine has vanished frees its country,
/// and a router does not forget one that waits for an update.
const KEEPALIVE: Duration = Duration::from_secs(60);
const FULL: &str = "the server is full: try again soon, or ask for a higher server.max_connections";

/// Opens a port.
pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(not(windows)))?;
    if address.is_ipv6() {
        // Systems differ in whether `[::]` takes IPv4 too.
        SockRef::from(&socket).set_only_v6(false)?;
    }
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// How many connections there can be: `server.max_connections`, as far as the process may open files for them.
fn places(config: &Config) -> usize {
    let wanted = config.server.max_connections as u64;
    let files = rlimit::increase_nofile_limit(wanted + FILES_OF_THE_GAME).unwrap_or(u64::MAX);
    let places = files.saturating_sub(FILES_OF_THE_GAME).clamp(1, wanted);
    if places < wanted {
        tracing::warn!(places, "too few open files are allowed for server.max_connections: raise `ulimit -Hn`");
    }
    places as usize
}

/// What all listeners share.
pub struct Entrance {
    pub(super) engine: Engine,
    pub(super) services: Arc<Services>,
    pub(super) lobby: Arc<Lobby>,
    pub(super) tasks: TaskTracker,
    stopping: CancellationToken,
    started: Stamp,
}

/// A connection that has been given a place, and is not yet a session.
pub struct Arrival {
    pub login: LoginService,
    inbox: Inbox,
    pub ticket: Arc<Ticket>,
    pub arrived: Time,
    /// When its time to log in is over.
    deadline: Time,
    started: Stamp,
}

impl Entrance {
    /// Each connection is served in a task of `tasks`, and ends when `stopping` is cancelled.
    pub fn new(engine: Engine, services: Arc<Services>, tasks: TaskTracker, stopping: CancellationToken) -> Entrance {
        let (lobby, started) = (Lobby::new(places(engine.config())), engine.clock.wall_time().stamp());
        Entrance { engine, services, lobby, tasks, stopping, started }
    }

    /// Accepts connections for ever, and has `serve` play each. If the server is full, `turn_away` must say so
    /// without waiting.
    pub(super) async fn accept<F: Future<Output = ()> + Send + 'static>(
        &self,
        listener: TcpListener,
        serve: impl Fn(TcpStream, Arrival) -> F,
        turn_away: impl Fn(TcpStream, &str),
    ) {
        let mut last_error = None;
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => match self.admit(peer).await {
                    Some(arrival) => {
                        // Output is already gathered into whole replies. A connection works without either option.
                        let _ = stream.set_nodelay(true);
                        let _ = SockRef::from(&stream).set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE));
                        self.tasks.spawn(serve(stream, arrival));
                    }
                    None => {
                        tracing::debug!(%peer, "refused: server.max_connections reached");
                        turn_away(stream, FULL);
                    }
                },
                // The caller gave up while it waited to be accepted.
                Err(error) if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) => {}
                Err(error) => {
                    let is_out_of_files = error.raw_os_error().is_some_and(|code| OUT_OF_FILES.contains(&code));
                    if last_error.replace(error.raw_os_error()) != Some(error.raw_os_error()) {
                        let remedy = if is_out_of_files { "raise the limit on open files" } else { "trying again" };
                        tracing::warn!(%error, "cannot accept a connection: {remedy}");
                    }
                    if is_out_of_files {
                        self.lobby.turn_one_out();
                    }
                    tokio::time::sleep(PAUSE_AFTER_ACCEPT_ERROR).await;
                }
            }
        }
    }

    async fn admit(&self, peer: SocketAddr) -> Option<Arrival> {
        let address = peer.ip().to_canonical();
        let inbox = Inbox::new(&self.stopping, &self.engine.config().server);
        let ticket = self.lobby.admit(address, inbox.handle.clone()).await?;
        let login = LoginService::new(self.engine.clone(), self.services.clone(), address, inbox.handle.clone());
        let (arrived, deadline) = (self.engine.clock.now(), session::end_of_grace(&self.engine));
        Some(Arrival { login, inbox, ticket, arrived, deadline, started: self.started })
    }
}

impl Arrival {
    pub fn config(&self) -> &'static Config {
        self.login.engine.config()
    }

    /// What lists of games are told.
    pub fn listing(&self) -> Listing {
        Listing { name: self.config().game_name(), players: self.ticket.lobby.players(), started: self.started }
    }

    /// Goes on for the client whom a proxy has named, with a new time to log in.
    pub fn relocate(&mut self, address: IpAddr, deadline: Time) {
        self.ticket.relocate(address);
        self.login.address = address;
        self.deadline = deadline;
    }

    /// Waits for a handshake. `None` if the time to log in runs out first, or the connection's place is wanted.
    pub async fn in_time<T>(&self, handshake: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            () = self.inbox.handle.ended.cancelled() => None,
            () = self.login.engine.clock.sleep_until(self.deadline) => None,
            done = handshake => Some(done),
        }
    }

    /// The session over a transport, and the way for it to log in.
    pub fn begin<T: Transport>(self, transport: T) -> (Session<T>, LoginService) {
        (Session::new(transport, self.login.engine.clone(), self.inbox, self.ticket, self.deadline), self.login)
    }
}
