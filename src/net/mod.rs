//! The port: one listener serves Empire clients and people on telnet, and tells them apart by their first line.

mod empire;
mod lines;
pub(crate) mod lobby;
mod login;
mod session;
mod telnet;

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::accounts::guesses::Guesses;
use crate::commands::{Input, Services};
use crate::engine::{Engine, Inbox};

use lobby::{Lobby, Source, Ticket};
use login::Gate;
use session::Connection;

#[cfg(any(fuzzing, test))]
pub use {
    empire::codec::{Id, client_line},
    lines::{Decoded, Decoder, Manner},
};

/// Accepting fails when the process is out of files. This is time enough for a connection to close.
const PAUSE_AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(10);

/// Accepts connections for ever, each in a task of `tasks`. They end when `stopping` is cancelled.
pub async fn listen(
    listener: TcpListener,
    engine: Engine,
    services: Arc<Services>,
    tasks: TaskTracker,
    stopping: CancellationToken,
) {
    let settings = &engine.config.server;
    let lobby = Lobby::new(settings.max_connections as usize);
    let guesses = Arc::new(Guesses::new(settings, engine.clock.clone()));
    let mut has_warned = false;
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                if !std::mem::replace(&mut has_warned, true) {
                    tracing::warn!(%error, "cannot accept a connection: raise the limit on open files");
                }
                lobby.turn_one_out();
                tokio::time::sleep(PAUSE_AFTER_ACCEPT_ERROR).await;
                continue;
            }
        };
        let (address, inbox) = (peer.ip().to_canonical(), Inbox::new(&stopping, settings));
        let Some(ticket) = lobby.admit(Source::of(address), inbox.bell.clone()).await else {
            tracing::debug!(%peer, "refused: server.max_connections reached");
            session::turn_away(
                stream,
                "the server is full: try again soon, or ask for a higher server.max_connections",
            );
            continue;
        };
        let (services, guesses, bell) = (services.clone(), guesses.clone(), inbox.bell.clone());
        let gate = Gate { engine: engine.clone(), services, guesses, address, bell };
        let connection = Connection::new(stream, inbox, engine.clone());
        tasks.spawn(serve(connection, gate, ticket));
    }
}

/// One connection's three phases: login, play and shutdown.
async fn serve(mut connection: Connection, gate: Gate, mut ticket: Ticket) {
    let rules = &gate.engine.config.players;
    let grace = f64::from(rules.login_grace_time);
    connection.allow_seconds(grace);
    let first = connection.open(rules.open_signup).await;
    let player = match first {
        Some(Input::Line(line)) if empire::login::is_opening(&line) => {
            empire::login::run(&mut connection, &gate, line).await
        }
        Some(Input::Closed) => None,
        first => telnet::login::run(&mut connection, &gate, first).await,
    };
    if let Some(player) = player {
        ticket.hold();
        connection.allow_idle_minutes(if player.is_visitor() { rules.max_idle_visitor } else { rules.max_idle });
        let country = player.country();
        player.play(&mut connection).await;
        tracing::info!(%country, address = %gate.address, "logged out");
        ticket.idle();
    }
    connection.allow_seconds(grace);
    connection.close(&ticket.turned_out).await;
}
