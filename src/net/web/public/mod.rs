//! The pages for strangers and for monitors, which need no login and no script. `docs/public-pages.md` lists them.

mod front;
mod games;
mod layout;
mod manual;
mod metrics;
mod motif;
mod overview;
mod ways_in;

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use maud::html;
use serde_json::json;
use tokio::sync::Semaphore;

use super::Site;

/// How long the actor may take to answer a health check.
const HEALTH_SECONDS: f64 = 5.0;

/// What the public pages share.
pub struct Shared {
    /// The fingerprint of the SSH host key.
    host_key: Option<String>,
    overviews: overview::Overviews,
    /// Strangers have one thread between them for searches and files, so they cannot hold up a player's reports.
    worker: Arc<Semaphore>,
}

impl Shared {
    pub fn new(host_key: Option<String>) -> Shared {
        Shared { host_key, overviews: overview::Overviews::default(), worker: Arc::new(Semaphore::new(1)) }
    }

    /// Makes a response on the strangers' thread.
    async fn work(&self, respond: impl FnOnce() -> Response + Send + 'static) -> Response {
        let turn = self.worker.clone().acquire_owned().await;
        let work = move || {
            let _turn = turn;
            respond()
        };
        tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| unavailable())
    }
}

pub fn routes(site: &Site) -> Router<Site> {
    Router::new()
        .route("/info", get(manual::contents))
        .route("/info/", get(manual::contents))
        .route("/info/{page}", get(manual::page))
        .route("/games", get(games::list))
        .route("/games/", get(games::list))
        .route("/games/{number}", get(games::recap))
        // This covers only what is routed above it.
        .route_layer(from_fn_with_state(site.clone(), unless_private))
        .route("/", get(front_page))
        .route("/status.json", get(status))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics::metrics))
        .fallback(not_found)
}

async fn unless_private(State(site): State<Site>, request: Request, next: Next) -> Response {
    match site.engine.config().players.is_private() {
        true => (StatusCode::FORBIDDEN, front::private()).into_response(),
        false => next.run(request).await,
    }
}

async fn front_page(State(site): State<Site>, headers: HeaderMap) -> Response {
    let Ok(overview) = site.public.overviews.fresh(&site.engine).await else { return unavailable() };
    match overview {
        Some(overview) => {
            front::page(&overview, &ways_in::of(&site, &headers, overview.free_starts > 0)).into_response()
        }
        None => front::private().into_response(),
    }
}

async fn status(State(site): State<Site>) -> Response {
    match site.public.overviews.fresh(&site.engine).await {
        Ok(Some(overview)) => Json(overview).into_response(),
        Ok(None) => (StatusCode::FORBIDDEN, Json(json!({"error": "This game is private."}))).into_response(),
        Err(_) => {
            (StatusCode::SERVICE_UNAVAILABLE, Json(json!({"error": "The game does not answer."}))).into_response()
        }
    }
}

async fn health(State(site): State<Site>) -> (StatusCode, &'static str) {
    let clock = &site.engine.clock;
    tokio::select! {
        biased;
        overview = site.public.overviews.fresh(&site.engine) => if overview.is_ok() { return (StatusCode::OK, "ok\n") },
        () = clock.sleep_until(clock.now().plus_seconds(HEALTH_SECONDS)) => {}
    }
    (StatusCode::SERVICE_UNAVAILABLE, "The game does not answer.\n")
}

async fn not_found(State(site): State<Site>) -> Response {
    if site.engine.config().players.is_private() {
        return (StatusCode::NOT_FOUND, front::private()).into_response();
    }
    let advice = html! { p { "Try the " a href="/" { "front page" } ", or the " a href="/info" { "manual" } "." } };
    layout::notice(StatusCode::NOT_FOUND, "There is no such page", advice)
}

fn unavailable() -> Response {
    let advice = html! { p { "The server may be stopping. Try again in a minute." } };
    layout::notice(StatusCode::SERVICE_UNAVAILABLE, "The game does not answer", advice)
}

/// Every page that depends on the world.
#[cfg(test)]
pub fn everything_of(world: &crate::world::World) -> Option<[String; 2]> {
    let overview = crate::commands::public::Overview::of(world)?;
    Some([front::page(&overview, &[]).0, serde_json::to_string(&overview).ok()?])
}
