//! Past games, and their recaps as they were archived.

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{Html, IntoResponse, Response};
use data_encoding::BASE64;
use maud::{Markup, PreEscaped, html};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::{layout, unavailable};
use crate::net::web::Site;

const GAMES_PER_PAGE: usize = 30;

#[derive(Deserialize)]
pub struct Older {
    before: Option<u32>,
}

pub async fn list(State(site): State<Site>, Query(Older { before }): Query<Older>) -> Response {
    let Ok(Some(game)) = site.public.overviews.fresh(&site.engine).await else { return unavailable() };
    let respond = move || {
        let games = game.archives.openings(before.unwrap_or(u32::MAX), GAMES_PER_PAGE + 1);
        layout::page("Past games of Empire", "/games", listing(&games)).into_response()
    };
    site.public.work(respond).await
}

fn listing(games: &[(u32, String)]) -> Markup {
    // The recap has escaped its text already.
    let quote = |recap, tag| PreEscaped(between(recap, tag, "<").unwrap_or_default());
    html! {
        div.heading { h1 { "Past games" } }
        p.pitch {
            @if games.is_empty() { "None yet. " }
            "Each game that ends leaves a recap: its map turn by turn, its turning points and its charts."
        }
        div.games {
            @for (number, recap) in games.iter().take(GAMES_PER_PAGE) {
                a.card href={ "/games/" (number) } {
                    p.label { "Game " (number) }
                    h2 { (quote(recap, "<h1>")) }
                    p { (quote(recap, "<p class=\"verdict\">")) }
                    p.faint { (quote(recap, "<p class=\"facts\">")) }
                }
            }
        }
        @if let Some((next, _)) = games.get(GAMES_PER_PAGE) {
            p { a.button href={ "/games?before=" (next + 1) } { "Older games" } }
        }
    }
}

pub async fn recap(State(site): State<Site>, Path(number): Path<String>) -> Response {
    let Ok(Some(game)) = site.public.overviews.fresh(&site.engine).await else { return unavailable() };
    let respond = move || match number.parse().ok().and_then(|number| game.archives.recap(number)) {
        Some(recap) => ([(CONTENT_SECURITY_POLICY, policy(&recap))], Html(recap)).into_response(),
        None => {
            let advice = html! { p { "See the " a href="/games" { "games that are kept" } "." } };
            layout::notice(StatusCode::NOT_FOUND, "There is no such game", advice)
        }
    };
    site.public.work(respond).await
}

/// Allows a recap's one style sheet and one script, hashed as they stand, since any version may have written them.
fn policy(recap: &str) -> String {
    let hash = |open, close| BASE64.encode(&Sha256::digest(between(recap, open, close).unwrap_or_default()));
    format!(
        "default-src 'none'; style-src 'sha256-{}'; script-src 'sha256-{}'; img-src data:; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'",
        hash("<style>", "</style>"),
        hash("<script type=\"module\">", "</script>")
    )
}

fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}
