//! One connection to the web port, from its first byte until it ends or becomes a WebSocket.

use std::io::Write;
use std::sync::Arc;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, watch};
use tokio_rustls::TlsAcceptor;

use super::client::Peer;
use super::socket::{Handover, Upgraded};
use super::{Site, guard, login, public, routes};
use crate::credentials::Certificate;
use crate::engine::Clock;
use crate::net::entrance::{Arrival, Entrance};
use crate::net::listeners::Addresses;
use crate::net::wire::Stream;
use crate::world::Time;

/// The time from connecting until the first request's headers must be complete.
const FIRST_REQUEST_SECONDS: f64 = 20.0;
/// The time from one request until its answer must have been read, and the next one's headers be complete.
const NEXT_REQUEST_SECONDS: f64 = 120.0;
/// A request's line and headers. Browsers send the cookies of every other program on the same host.
const HEADER_BYTES: usize = 32 << 10;
/// The first byte of a TLS connection.
const TLS_HANDSHAKE: u8 = 22;

/// Serves the port for ever, with HTTPS if there is a certificate.
pub async fn serve_web(
    listener: TcpListener,
    entrance: &Entrance,
    addresses: Addresses,
    host_key: Option<String>,
    certificate: Option<Arc<Certificate>>,
) {
    let site = Site {
        engine: entrance.engine.clone(),
        services: entrance.services.clone(),
        addresses,
        lobby: entrance.lobby.clone(),
        public: Arc::new(public::Shared::new(host_key)),
        seats: Arc::default(),
        channels: Arc::default(),
        tasks: entrance.tasks.clone(),
    };
    let is_plain = certificate.is_none();
    let port = Arc::new(Port { router: routes::router(site.clone()), site, certificate });
    // Telling somebody inside TLS would take a handshake.
    let turn_away = if is_plain { turn_away } else { |_, _: &str| () };
    entrance.accept(listener, |stream, arrival| port.clone().serve(stream, arrival), turn_away).await;
}

fn turn_away(stream: TcpStream, why: &str) {
    let length = why.len().to_string();
    let own = [("content-type", "text/plain"), ("content-length", &length), ("connection", "close")];
    let headers = own.iter().chain(&guard::HEADERS).map(|(name, value)| format!("{name}: {value}\r\n"));
    let answer = format!("HTTP/1.1 503 Service Unavailable\r\n{}\r\n{why}", headers.collect::<String>());
    let _ = stream.into_std().and_then(|mut stream| stream.write(answer.as_bytes()));
}

struct Port {
    site: Site,
    router: Router,
    certificate: Option<Arc<Certificate>>,
}

impl Port {
    async fn serve(self: Arc<Port>, stream: TcpStream, arrival: Arrival) {
        let clock = &self.site.engine.clock;
        let deadline = watch::Sender::new(arrival.arrived.plus_seconds(FIRST_REQUEST_SECONDS));
        let upgraded = tokio::select! {
            biased;
            () = arrival.ticket.handle.ended.cancelled() => None,
            () = until_passed(clock, deadline.subscribe()) => None,
            upgraded = self.open(stream, &arrival, &deadline) => upgraded,
        };
        if let Some(upgraded) = upgraded {
            Box::pin(login::serve(&self.site, upgraded, arrival)).await;
        }
    }

    /// All that follows the first byte is boxed, so that a connection that is still silent takes little memory.
    async fn open(&self, stream: TcpStream, arrival: &Arrival, deadline: &watch::Sender<Time>) -> Option<Upgraded> {
        let mut first = [0];
        stream.peek(&mut first).await.ok()?;
        match self.certificate.as_ref().filter(|_| first == [TLS_HANDSHAKE]) {
            Some(certificate) => {
                let encrypted = async {
                    let stream = TlsAcceptor::from(certificate.server_config()).accept(stream).await.ok()?;
                    self.answer_requests(stream, true, arrival, deadline).await
                };
                Box::pin(encrypted).await
            }
            None => Box::pin(self.answer_requests(stream, false, arrival, deadline)).await,
        }
    }

    /// Returns the WebSocket that the connection has become, if it has.
    async fn answer_requests(
        &self,
        stream: impl Stream + 'static,
        is_encrypted: bool,
        arrival: &Arrival,
        deadline: &watch::Sender<Time>,
    ) -> Option<Upgraded> {
        let (handover, mut upgraded) = mpsc::channel(1);
        let peer = Peer { address: arrival.ticket.address(), is_encrypted };
        let router = TowerToHyperService::new(self.router.clone());
        let service = service_fn(move |mut request| {
            deadline.send_replace(self.site.engine.clock.now().plus_seconds(NEXT_REQUEST_SECONDS));
            // Of the connections that may be turned out, this is now the last.
            arrival.ticket.release();
            request.extensions_mut().insert(peer);
            request.extensions_mut().insert(Handover(handover.clone()));
            router.call(request)
        });
        let mut http = http1::Builder::new();
        http.max_header_size(HEADER_BYTES).max_buf_size(HEADER_BYTES).header_read_timeout(None);
        http.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok()?;
        upgraded.recv().await
    }
}

/// Sleeps until a deadline that may be put off meanwhile.
async fn until_passed(clock: &Clock, deadline: watch::Receiver<Time>) {
    loop {
        let time = *deadline.borrow();
        if clock.now() >= time {
            return;
        }
        clock.sleep_until(time).await;
    }
}
