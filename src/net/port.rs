//! The plain port, which serves Empire clients and people on telnet, and tells them apart by their first line.

use std::io::Write;

use bytes::BytesMut;
use tokio::net::{TcpListener, TcpStream};

use super::empire::{self, EmpireCodec, Id};
use super::entrance::{Arrival, Entrance};
use super::session::Session;
use super::telnet::{self, TelnetCodec};
use super::wire::{Stream, Wire};
use crate::commands::{Console, Input, Prompt};
use crate::engine::Engine;

/// Clients accept nothing else as the first line, and nothing straight after it.
const GREETING: &str = "Empire server ready";
/// A client speaks within milliseconds. Whoever is still silent after this long is a person, and gets a hint.
const HINT_DELAY_SECONDS: f64 = 2.0;

/// Serves the port for ever.
pub async fn serve_port(listener: TcpListener, entrance: &Entrance) {
    entrance.accept(listener, serve, turn_away).await;
}

fn turn_away(stream: TcpStream, why: &str) {
    let mut line = BytesMut::new();
    empire::client_line(&mut line, Id::Exit, why, false);
    let _ = stream.into_std().and_then(|mut stream| stream.write(&line));
}

async fn serve(stream: impl Stream, arrival: Arrival) {
    let codec = EmpireCodec::new(arrival.config().server.max_line_bytes as usize);
    let (mut session, login) = arrival.begin(Wire::new(stream, codec));
    match greet(&mut session, &login.engine).await {
        Some(Input::Line(line)) if empire::is_opening(&line) => {
            let player = empire::log_in(&mut session, &login, line).await;
            session.play_and_close(player).await;
        }
        Some(Input::Closed) => session.play_and_close(None).await,
        first => {
            let mut session = session.switch_transport(|wire| wire.switch_codec(|codec| TelnetCodec::new(codec.lines)));
            let player = telnet::log_in(&mut session, &login, first).await;
            session.play_and_close(player).await;
        }
    }
}

/// Greets as a client expects, and waits for the first line. `None` if telnet opens by negotiating instead.
async fn greet(session: &mut Session<Wire<impl Stream, EmpireCodec>>, engine: &Engine) -> Option<Input> {
    let hint_time = engine.clock.now().plus_seconds(HINT_DELAY_SECONDS);
    session.transport.encode((Id::Init, GREETING));
    session.flush().await;
    tokio::select! {
        biased;
        () = session.until_input() => {}
        () = engine.clock.sleep_until(hint_time) => {
            let new = if engine.config.players.open_signup { ", or new to get one," } else { "" };
            let hint = format!("Welcome! Type your country's name{new} and press Enter.");
            session.transport.encode((Id::Flash, hint.as_str()));
            session.flush().await;
            session.until_input().await;
        }
    }
    if session.transport.unread().first() == Some(&telnet::IAC) {
        session.transport.codec.lines.is_telnet = true;
        return None;
    }
    Some(session.read(Prompt::Silent).await)
}
