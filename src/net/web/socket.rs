//! A WebSocket that carries typed messages, and waits only so long for a slow reader.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::http::header::ORIGIN;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use bytes::Bytes;
use tokio::sync::mpsc;

use super::requests::{Action, Request};
use super::responses::{Outcome, Response, to_json};
use super::{Client, Site, guard};
use crate::engine::Clock;
use crate::net::lobby::Ticket;
use crate::world::Time;

/// A message may be this much longer than six times `server.max_line_bytes`, which JSON can make of a line.
const MESSAGE_BYTES: usize = 64 << 10;
const READ_BYTES: usize = 4096;
/// How long the other end may take over one message.
const SEND_SECONDS: f64 = 120.0;
/// How long a socket whose session has ended gets for each of its last messages, and for closing.
pub const PARTING: Duration = Duration::from_secs(1);
/// A browser that has been silent this long is pinged, and one that is silent for as long again has gone. TCP would
/// take a quarter of an hour to notice a phone that has lost its signal. A program need not be reading, and is spared.
const SILENCE_SECONDS: f64 = 45.0;
/// The messages that are read ahead to see whether the other end has hung up.
const MOST_HELD: usize = 16;

/// A connection that has become a WebSocket.
pub struct Upgraded {
    websocket: WebSocket,
    pub client: Client,
    is_browser: bool,
}

/// Takes a WebSocket back to the task of its connection, which has its place in the lobby.
#[derive(Clone)]
pub struct Handover(pub mpsc::Sender<Upgraded>);

pub async fn upgrade(
    State(site): State<Site>,
    Extension(client): Extension<Client>,
    Extension(Handover(handover)): Extension<Handover>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> axum::response::Response {
    let config = site.engine.config();
    if !guard::is_own_origin(&headers, config) {
        let why = "Another site's page may not open this socket. Behind a proxy, set server.web_url.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let most = MESSAGE_BYTES + 6 * config.server.max_line_bytes as usize;
    let upgrade = upgrade.max_message_size(most).max_frame_size(most).read_buffer_size(READ_BYTES);
    let is_browser = headers.contains_key(ORIGIN);
    upgrade.on_upgrade(async move |websocket| drop(handover.send(Upgraded { websocket, client, is_browser }).await))
}

pub struct Socket {
    websocket: WebSocket,
    clock: Clock,
    /// The socket's own place, or that of its seat.
    pub ticket: Arc<Ticket>,
    held: VecDeque<Request>,
    is_browser: bool,
    /// When the other end was last heard from, or pinged.
    silent_since: Time,
    is_pinged: bool,
    /// Whether nothing more can be read.
    is_closed: bool,
    /// Whether that is because of something that was sent.
    is_offended: bool,
}

impl Socket {
    pub fn new(upgraded: Upgraded, clock: Clock, ticket: Arc<Ticket>) -> Socket {
        let Upgraded { websocket, is_browser, .. } = upgraded;
        Socket {
            websocket,
            is_browser,
            silent_since: clock.now(),
            is_pinged: false,
            clock,
            ticket,
            held: VecDeque::new(),
            is_closed: false,
            is_offended: false,
        }
    }

    /// The next message, or `None` if there will be none. Dropping the future loses nothing.
    pub async fn receive(&mut self) -> Option<Request> {
        match self.held.pop_front() {
            Some(request) => Some(request),
            None => self.read().await,
        }
    }

    async fn read(&mut self) -> Option<Request> {
        while !self.is_closed {
            let frame = tokio::select! {
                biased;
                frame = self.websocket.recv() => frame,
                () = self.clock.sleep_until(self.silent_since.plus_seconds(SILENCE_SECONDS)), if self.is_browser => {
                    self.silent_since = self.clock.now();
                    let was_pinged = std::mem::replace(&mut self.is_pinged, true);
                    self.is_closed = was_pinged || self.send_frame(Message::Ping(Bytes::new())).await.is_none();
                    continue;
                }
            };
            self.silent_since = self.clock.now();
            self.is_pinged = false;
            match frame {
                Some(Ok(Message::Text(text))) => return Some(Request::parse(&text)),
                Some(Ok(Message::Binary(_))) => {
                    return Some(Request::Malformed("Send JSON in text frames, not binary ones.".to_owned()));
                }
                // This takes the place of the library's own pong, so that a flood of pings must wait for its answers.
                Some(Ok(Message::Ping(bytes))) => {
                    self.is_closed = self.send_frame(Message::Pong(bytes)).await.is_none()
                }
                Some(Ok(Message::Pong(_))) => {}
                Some(Ok(Message::Close(_))) | None => self.is_closed = true,
                Some(Err(_)) => {
                    self.is_closed = true;
                    self.is_offended = true;
                }
            }
        }
        None
    }

    /// Whether the other end has hung up. It does not wait.
    pub async fn has_gone(&mut self) -> bool {
        while self.held.len() < MOST_HELD {
            tokio::select! {
                biased;
                Some(request) = self.read() => self.held.push_back(request),
                () = std::future::ready(()) => break,
            }
        }
        self.is_closed
    }

    /// `None` if the other end has gone, or is too slow.
    pub async fn send(&mut self, text: Utf8Bytes) -> Option<()> {
        self.send_frame(Message::Text(text)).await
    }

    pub async fn respond(&mut self, response: Response<'_>) -> Option<()> {
        self.send(to_json(&response).into()).await
    }

    async fn send_frame(&mut self, frame: Message) -> Option<()> {
        let parted = async {
            self.ticket.handle.ended.cancelled().await;
            tokio::time::sleep(PARTING).await;
        };
        tokio::select! {
            biased;
            sent = self.websocket.send(frame) => sent.ok(),
            () = self.ticket.turned_out.cancelled() => None,
            () = parted => None,
            () = self.clock.sleep_until(self.clock.now().plus_seconds(SEND_SECONDS)) => None,
        }
    }

    /// Answers a message that means the same at any time, and any other with why it is out of place.
    pub async fn dismiss(&mut self, request: Request, why: &str) -> Option<()> {
        match request {
            Request::Act(Action::Ping) => self.respond(Response::Pong).await,
            Request::Malformed(why) => self.respond(Response::Error { why: &why }).await,
            Request::Ask { id, .. } => {
                self.respond(Response::Answer { id, outcome: Outcome::Error(why.to_owned()) }).await
            }
            Request::Enter(_) | Request::Act(_) => self.respond(Response::Error { why }).await,
        }
    }

    /// Waits briefly for the other end to close too, since closing outright could lose the last messages.
    pub async fn close(mut self, why: &'static str) {
        let frame = match self.is_offended {
            true => CloseFrame { code: close_code::POLICY, reason: "A message was too long, or damaged.".into() },
            false => CloseFrame { code: close_code::NORMAL, reason: why.into() },
        };
        let closing = async {
            let _ = self.websocket.send(Message::Close(Some(frame))).await;
            while let Some(Ok(_)) = self.websocket.recv().await {}
        };
        tokio::select! {
            biased;
            _ = tokio::time::timeout(PARTING, closing) => {}
            () = self.ticket.turned_out.cancelled() => {}
        }
    }
}
