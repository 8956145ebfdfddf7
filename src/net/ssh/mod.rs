//! SSH. The user is a country, and a connection has one channel, in which it plays or runs one command.

mod channel;
mod handler;

use std::borrow::Cow;
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use russh::SshId;
use russh::keys::PrivateKey;
use russh::server::{self, Config};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use super::entrance::{Arrival, Entrance};
use super::terminal::{self, Way};
use crate::commands::{Console, Ending, Input, say};
use channel::{Request, SshChannel};
use handler::{Handler, Opened, User};

/// What a client may send ahead of what has been read.
const WINDOW_BYTES: u32 = 64 << 10;
const PIPE_BYTES: usize = 4096;
/// An agent may offer many keys before the password is asked for. Guesses are slowed as on every way in.
const MOST_AUTH_ATTEMPTS: usize = 40;

/// Serves the port for ever.
pub async fn serve_ssh(listener: TcpListener, entrance: &Entrance, host_key: PrivateKey) {
    let mut config = Config::default();
    config.server_id = SshId::Standard(Cow::Borrowed("SSH-2.0-empired"));
    config.methods = handler::methods();
    config.keys = vec![host_key];
    config.window_size = WINDOW_BYTES;
    config.max_channels = 1;
    config.max_auth_attempts = MOST_AUTH_ATTEMPTS;
    config.auth_rejection_time = Duration::ZERO;
    // The session keeps the time limits.
    config.inactivity_timeout = None;
    let config = Arc::new(config);
    entrance.accept(listener, |stream, arrival| serve(stream, arrival, config.clone()), turn_away).await;
}

/// A client shows the lines that come before the protocol's own only with -v, but that is all that can be said.
fn turn_away(stream: TcpStream, why: &str) {
    let _ = stream.into_std().and_then(|mut stream| stream.write(format!("{why}\r\n").as_bytes()));
}

async fn serve(stream: TcpStream, arrival: Arrival, config: Arc<Config>) {
    let (sender, opened) = oneshot::channel();
    let handler = Handler::new(arrival.login.clone(), sender);
    let hung_up = CancellationToken::new();
    let connection = async {
        run_protocol(stream, config, handler).await;
        hung_up.cancel();
        std::future::pending().await
    };
    tokio::select! {
        () = connection => {}
        () = play(arrival, opened, hung_up.clone()) => {}
    }
}

/// Speaks SSH until the client hangs up. The library does not read while a password is being checked, so the socket is
/// read here: a hang-up then ends the check before anything is hashed.
async fn run_protocol(stream: TcpStream, config: Arc<Config>, handler: Handler) {
    let (mut from_client, to_client) = stream.into_split();
    let (pipe_end, mut pipe) = tokio::io::duplex(PIPE_BYTES);
    let protocol = async {
        let (_, connection) = server::start_stream(config, tokio::io::join(pipe_end, to_client), handler).await?;
        // Boxed, so that a connection that is still silent takes little memory.
        Box::pin(connection).await
    };
    tokio::select! {
        biased;
        ended = protocol => if let Err(error) = ended {
            tracing::debug!(%error, "an SSH connection broke off");
        },
        _ = tokio::io::copy(&mut from_client, &mut pipe) => {}
    }
}

async fn play(arrival: Arrival, opened: oneshot::Receiver<Opened>, hung_up: CancellationToken) {
    let max_line_bytes = arrival.config().server.max_line_bytes as usize;
    let started = arrival.in_time(async {
        let Opened { user, channel } = opened.await.ok()?;
        Some((user, SshChannel::start(channel, max_line_bytes, hung_up).await?))
    });
    let Some((user, (channel, request))) = started.await.flatten() else { return };
    let (mut session, login) = arrival.begin(channel);
    let way = if request == Request::Play { Way::Ssh } else { Way::SshCommand };
    let player = match user {
        User::Ruler(identity, user) => terminal::join(&mut session, &login, way, &identity, &user).await,
        User::Stranger(name) if way == Way::Ssh => {
            terminal::log_in(&mut session, &login, way, Some(Input::Line(name))).await
        }
        User::Stranger(_) => {
            say!(
                session,
                "A command needs a country: give its name as the user. To sign up, connect as new with no command."
            );
            None
        }
    };
    session.transport.ending = match (player, request) {
        (Some(player), Request::Play) => session.play(player, None).await,
        (Some(_), Request::Run(line)) if line.len() > max_line_bytes => {
            say!(session, "That command is longer than {max_line_bytes} bytes, so all of it is ignored.");
            Ending::Misused
        }
        (Some(player), Request::Run(line)) => session.play(player, Some(line)).await,
        (None, _) => Ending::Failed,
    };
    session.close().await;
}
