//! Which path leads where.

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::get;

use super::{Site, assets, guard, public, socket};

pub fn router(site: Site) -> Router {
    public::routes(&site)
        .route("/play", get(assets::play_page))
        .route("/watch", get(assets::watch_page))
        .route("/assets/{*path}", get(assets::asset))
        .route("/socket", get(socket::upgrade))
        // The guard covers only what is routed above it.
        .layer(from_fn_with_state(site.clone(), guard::guard))
        .with_state(site)
}
