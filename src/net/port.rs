//! The plain and the TLS port, which serve Empire clients and people, and tell them apart by their first line.

use std::io::Write;
use std::sync::Arc;

use bytes::BytesMut;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;

use super::empire::{self, EmpireCodec, Id};
use super::entrance::{Arrival, Entrance};
use super::session::Session;
use super::telnet::{self, TelnetCodec};
use super::terminal::{self, Way};
use super::wire::{Stream, Wire};
use crate::commands::{Console, Input, Prompt};
use crate::credentials::Certificate;
use crate::engine::Engine;

/// Clients accept nothing else as the first line, and nothing straight after it.
const GREETING: &str = "Empire server ready";

/// Serves the plain port for ever.
pub async fn serve_port(listener: TcpListener, entrance: &Entrance) {
    entrance.accept(listener, serve, turn_away).await;
}

/// Serves the TLS port for ever. Whoever finds the server full is just hung up on, since telling them takes a handshake.
pub async fn serve_tls(listener: TcpListener, entrance: &Entrance, certificate: Arc<Certificate>) {
    let serve_encrypted = |stream, arrival: Arrival| {
        let acceptor = TlsAcceptor::from(certificate.server_config());
        async move {
            if let Some(Ok(stream)) = arrival.in_time(acceptor.accept(stream)).await {
                // Boxed, so that a connection that is still silent takes little memory.
                Box::pin(serve(stream, arrival)).await;
            }
        }
    };
    entrance.accept(listener, serve_encrypted, |_, _| ()).await;
}

fn turn_away(stream: TcpStream, why: &str) {
    let mut line = BytesMut::new();
    empire::client_line(&mut line, Id::Exit, why, false);
    let _ = stream.into_std().and_then(|mut stream| stream.write(&line));
}

async fn serve(stream: impl Stream, arrival: Arrival) {
    let (codec, listing) = (EmpireCodec::new(arrival.config().server.max_line_bytes as usize), arrival.listing());
    let (mut session, login) = arrival.begin(Wire::new(stream, codec));
    match greet(&mut session, &login.engine).await {
        Some(Input::Line(line)) if empire::is_opening(&line) => {
            let player = empire::log_in(&mut session, &login, line).await;
            session.play_and_close(player).await;
        }
        Some(Input::Closed) => session.close().await,
        first => {
            let for_person = |codec: EmpireCodec| TelnetCodec::new(codec.telnet, codec.lines, listing);
            let mut session = session.switch_transport(|wire| wire.switch_codec(for_person));
            let player = terminal::log_in(&mut session, &login, Way::Telnet, first).await;
            session.play_and_close(player).await;
        }
    }
}

/// Greets as a client expects, and waits for the first line. `None` if telnet opens by negotiating instead.
async fn greet(session: &mut Session<Wire<impl Stream, EmpireCodec>>, engine: &Engine) -> Option<Input> {
    let hint_delay = engine.config().server.hint_delay;
    let hint_time = engine.clock.now().plus_seconds(hint_delay.into());
    session.transport.encode((Id::Init, GREETING));
    session.flush().await;
    tokio::select! {
        biased;
        () = session.until_input() => {}
        () = engine.clock.sleep_until(hint_time), if hint_delay > 0 => {
            let new = if engine.config().players.takes_newcomers() { ", or new to get one," } else { "" };
            let hint = format!("Welcome! Type your country's name{new} and press Enter.");
            session.transport.encode((Id::Flash, hint.as_str()));
            session.flush().await;
            session.until_input().await;
        }
    }
    if session.transport.unread().first() == Some(&telnet::IAC) {
        session.transport.codec.telnet.is_expected = true;
        return None;
    }
    Some(session.read(Prompt::Silent).await)
}
