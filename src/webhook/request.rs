//! One request to a webhook, and what its answer means.

use std::sync::Arc;
use std::time::Duration;

use chrono::DateTime;
use tokio::sync::oneshot;
use tokio_rustls::rustls::crypto::ring;
use ureq::http::{Response, StatusCode, header};
use ureq::tls::TlsConfig;
use ureq::{Agent, Body, Error};

use crate::config::Webhook;

const TIMEOUT: Duration = Duration::from_secs(10);
const MOST_BODY_BYTES: u64 = 16 << 10;

pub enum Answer {
    Taken,
    /// The service wants fewer requests, and may have said for how many seconds.
    Busy(Option<f64>),
    /// Another try may do better. The reason has no part of the URL.
    Failed(String),
    /// A status that another try would only get again.
    Refused(u16),
}

pub struct Poster(Agent);

impl Poster {
    #[allow(deprecated, reason = "ring lacks post-quantum algorithms, but the other provider is slow to build")]
    pub fn new() -> Poster {
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(Arc::new(ring::default_provider())).build();
        let config = Agent::config_builder().tls_config(tls).timeout_global(Some(TIMEOUT)).proxy(None);
        Poster(config.max_redirects(0).max_idle_connections(0).http_status_as_error(false).build().into())
    }

    pub async fn post(&self, webhook: &Webhook, json: String) -> Answer {
        let Some(url) = webhook.0.clone() else { return Answer::Taken };
        let (request, (answer, answered)) = (self.0.post(url).content_type("application/json"), oneshot::channel());
        // A runtime that shuts down would wait for a blocking task, and does not for a thread.
        let _ = std::thread::Builder::new().spawn(move || answer.send(request.send(json).map_or_else(failure, judge)));
        answered.await.unwrap_or_else(|_| Answer::Failed("the request could not be made".to_owned()))
    }
}

fn judge(response: Response<Body>) -> Answer {
    match response.status() {
        status if status.is_success() => Answer::Taken,
        StatusCode::TOO_MANY_REQUESTS => Answer::Busy(wait_asked_for(response)),
        status if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT => {
            Answer::Failed(status.to_string())
        }
        status => Answer::Refused(status.as_u16()),
    }
}

/// The longer of the waits in the header `Retry-After`, as seconds or a date, and in Discord's `retry_after`.
fn wait_asked_for(mut response: Response<Body>) -> Option<f64> {
    let text = |name| response.headers().get(name)?.to_str().ok();
    let date = |name| DateTime::parse_from_rfc2822(text(name)?).ok();
    let until_date = || Some((date(header::RETRY_AFTER)? - date(header::DATE)?).as_seconds_f64());
    let in_header = text(header::RETRY_AFTER).and_then(|seconds| seconds.parse().ok()).or_else(until_date);
    let body = response.body_mut().with_config().limit(MOST_BODY_BYTES).read_to_vec().unwrap_or_default();
    let in_body = serde_json::from_slice::<serde_json::Value>(&body).ok().and_then(|json| json["retry_after"].as_f64());
    in_header.into_iter().chain(in_body).filter(|&seconds| seconds >= 0.0).reduce(f64::max)
}

/// Words an error without its own text, which may quote the URL.
fn failure(error: Error) -> Answer {
    Answer::Failed(match error {
        Error::Timeout(_) => format!("no answer within {} seconds", TIMEOUT.as_secs()),
        Error::HostNotFound => "its host is not known".to_owned(),
        Error::Io(error) => format!("the connection or its TLS failed: {}", error.kind()),
        Error::Tls(_) | Error::Rustls(_) => "TLS failed".to_owned(),
        _ => "it did not answer in HTTP".to_owned(),
    })
}
