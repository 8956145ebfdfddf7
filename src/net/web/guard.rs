//! What every request must pass, and the headers that every response gets.

use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::http::header::{CONNECTION, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use super::client::{self, Peer};
use super::{Client, Site};
use crate::config::{Config, is_local_host};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// A response that has one of these already keeps its own.
pub const HEADERS: [(&str, &str); 7] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

const WRONG_HOST: &str = "This server listens on loopback, and does not answer to that name. \
                          Use localhost, or give the public address in server.web_url.\n";

pub async fn guard(State(site): State<Site>, mut request: Request, next: Next) -> Response {
    let mut response = match admit(&site, &request) {
        Ok(client) => {
            request.extensions_mut().insert(client);
            next.run(request).await
        }
        Err(refusal) => *refusal,
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn admit(site: &Site, request: &Request) -> Result<Client, Box<Response>> {
    let refuse = |status, why: &'static str| Box::new((status, [(CONNECTION, "close")], why).into_response());
    let (config, ports) = (site.engine.config(), &site.addresses);
    let (Some(&peer), host) = (request.extensions().get::<Peer>(), client::host(request.headers())) else {
        return Err(refuse(StatusCode::INTERNAL_SERVER_ERROR, "That request has come by no connection.\n"));
    };
    // Otherwise any site could point its own name at 127.0.0.1, and read this one through its visitor's browser.
    // A load balancer's check may name no host at all, as no browser does.
    let is_known = |host: &Authority| is_local_host(host.host()) || config.server.web_url.has_host(host.host());
    let is_foreign = request.headers().contains_key(HOST) && !host.as_ref().is_some_and(is_known);
    if is_foreign && ports.web.is_some_and(|own| own.ip().is_loopback()) {
        return Err(refuse(StatusCode::MISDIRECTED_REQUEST, WRONG_HOST));
    }
    if !request.body().is_end_stream() {
        return Err(refuse(StatusCode::PAYLOAD_TOO_LARGE, "No request to this server has a body.\n"));
    }
    if ports.has_https && !peer.is_encrypted && !config.server.is_proxy(peer.address) {
        let host = host.ok_or_else(|| refuse(StatusCode::BAD_REQUEST, "This port serves HTTPS.\n"))?;
        let path = request.uri().path_and_query().map_or("/", |path| path.as_str());
        return Err(Box::new(Redirect::temporary(&format!("https://{host}{path}")).into_response()));
    }
    Ok(Client::of(peer, request.headers(), config, ports))
}

/// Whether a request comes from one of this server's own pages, or from a program, which names no page.
pub fn is_own_origin(headers: &HeaderMap, config: &Config) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let is_origin = |url: String| origin.as_bytes().eq_ignore_ascii_case(url.as_bytes());
    let is_same = |host| is_origin(format!("http://{host}")) || is_origin(format!("https://{host}"));
    client::host(headers).is_some_and(is_same) || config.server.web_url.origin().is_some_and(is_origin)
}
