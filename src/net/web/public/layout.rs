//! The frame around every public page.

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};

const ICON: &str = "/assets/style/icon.svg";
const SECTIONS: [(&str, &str); 3] = [("/", "The game"), ("/info", "Manual"), ("/games", "Past games")];

/// A page with links to the others. `section` is the path of the one under which it belongs.
pub fn page(title: &str, section: &str, content: Markup) -> Html<String> {
    let body = html! {
        a.skip href="#content" { "Skip to the content" }
        header.masthead {
            a.brand href="/" aria-label="Empire" { img src=(ICON) alt="" width="28" height="28"; span { "Empire" } }
            nav aria-label="Site" {
                @for (path, name) in SECTIONS {
                    a href=(path) aria-current=[(path == section).then_some("true")] { (name) }
                }
                a.button href="/play" { "Play" }
            }
        }
        main #content { (content) }
        footer { "Served by empired " (env!("CARGO_PKG_VERSION")) " · " a href="/status.json" { "status.json" } }
    };
    document(title, body)
}

pub fn document(title: &str, body: Markup) -> Html<String> {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href=(ICON);
                link rel="stylesheet" href="/assets/style/theme.css";
                link rel="stylesheet" href="/assets/style/public.css";
            }
            body { (body) }
        }
    };
    Html(page.into_string())
}

/// A page that says why there is nothing to show, and what to do.
pub fn notice(status: StatusCode, title: &str, advice: Markup) -> Response {
    (status, page(title, "", html! { div.prose { h1 { (title) } (advice) } })).into_response()
}

/// A sentence, with what it has between backticks as code.
pub fn with_code(sentence: &str) -> Markup {
    html! {
        @for (index, part) in sentence.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}
