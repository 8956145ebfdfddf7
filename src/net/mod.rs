//! The port: one listener serves Empire clients and people on telnet, and tells them apart by their first line.

mod account;
mod client_login;
mod connection;
mod decoder;
mod encoder;
mod person_login;
mod telnet;

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::commands::{Input, Services};
use crate::engine::{Engine, Inbox};
use account::Gate;
use connection::Connection;

/// Accepting fails when the process is out of files, which only time can mend.
const PAUSE_AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(100);

/// Accepts connections for ever, each in a task of `tasks`. They end when `stopping` is cancelled.
pub async fn listen(
    listener: TcpListener,
    engine: Engine,
    services: Arc<Services>,
    tasks: TaskTracker,
    stopping: CancellationToken,
) {
    let room = Arc::new(Semaphore::new(engine.config.server.max_connections as usize));
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(PAUSE_AFTER_ACCEPT_ERROR).await;
                continue;
            }
        };
        let Ok(place) = room.clone().try_acquire_owned() else {
            tracing::warn!(%peer, "refused: server.max_connections reached");
            connection::turn_away(stream, "the server has too many connections: try again soon");
            continue;
        };
        let inbox = Inbox::new(&stopping);
        let gate = Gate {
            engine: engine.clone(),
            services: services.clone(),
            address: peer.ip().to_canonical(),
            bell: inbox.bell.clone(),
        };
        let connection = Connection::new(stream, inbox, engine.clock.clone());
        tasks.spawn(async move {
            serve(connection, gate).await;
            drop(place);
        });
    }
}

/// One connection's three phases: login, play and shutdown.
async fn serve(mut connection: Connection, gate: Gate) {
    let rules = &gate.engine.config.players;
    let grace = f64::from(rules.login_grace_time);
    connection.allow_seconds(grace);
    let first = connection.open(rules.open_signup).await;
    let player = match first {
        Some(Input::Line(line)) if client_login::is_opening(&line) => {
            client_login::run(&mut connection, &gate, line).await
        }
        Some(Input::Closed) => None,
        first => person_login::run(&mut connection, &gate, first).await,
    };
    if let Some(player) = player {
        connection.allow_idle_minutes(if player.is_visitor() { rules.max_idle_visitor } else { rules.max_idle });
        let country = player.country();
        player.play(&mut connection).await;
        tracing::info!(%country, address = %gate.address, "logged out");
    }
    connection.allow_seconds(grace);
    connection.close().await;
}
