//! The manual: its chapters, a search, and each page.

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{Markup, PreEscaped, html};
use serde::Deserialize;

use super::layout;
use crate::commands::public::search::{MOST_BYTES, search};
use crate::commands::public::tree::{Element, Node};
use crate::commands::public::{Manual, Page, chapters, is_for_visitors, particulars};
use crate::config::Config;
use crate::config::names::Miss;
use crate::english::count;
use crate::net::web::Site;

#[derive(Deserialize)]
pub struct Search {
    #[serde(default)]
    q: String,
}

pub async fn contents(State(site): State<Site>, Query(Search { q }): Query<Search>) -> Response {
    let command = if q.trim().is_empty() { "info" } else { "apropos" };
    respond(&site, command, q, |manual, config, wanted| match wanted {
        "" => table_of_contents(manual, config),
        wanted => results(manual, wanted),
    })
    .await
}

pub async fn page(State(site): State<Site>, Path(topic): Path<String>) -> Response {
    respond(&site, "info", topic, |manual, config, topic| match manual.find(topic) {
        _ if topic.eq_ignore_ascii_case("all") => table_of_contents(manual, config),
        Ok(page) => article(page, manual, config),
        Err(miss) => missing(topic, &miss),
    })
    .await
}

/// Answers in place of a command, if visitors may use that.
async fn respond(site: &Site, command: &str, text: String, make: fn(&Manual, &Config, &str) -> Response) -> Response {
    let (config, services) = (site.engine.config(), site.services.clone());
    if !is_for_visitors(command, config) {
        let why = html! { p { "The deity has disabled " code { (command) } " in this game." } };
        return layout::notice(StatusCode::FORBIDDEN, "That is closed", why);
    }
    if text.len() > MOST_BYTES {
        let advice = html! { p { "That is longer than " (MOST_BYTES) " bytes. Try a word or two." } (search_form("")) };
        return layout::notice(StatusCode::BAD_REQUEST, "That is too long", advice);
    }
    site.public.work(move || make(&services.manual, config, text.trim())).await
}

fn link(name: &str) -> Markup {
    html! { a href={ "/info/" (name) } { (name) } }
}

fn search_form(text: &str) -> Markup {
    html! {
        form.search action="/info" role="search" {
            input type="search" name="q" value=(text) aria-label="Search the manual" placeholder="Search the manual";
            button { "Search" }
        }
    }
}

fn table_of_contents(manual: &Manual, config: &Config) -> Response {
    let content = html! {
        div.heading { h1 { "The manual" } (search_form("")) }
        p.pitch {
            "Start with the " (link("Tutorial")) ". In the game, " code { "info NAME" } " shows any of these pages."
        }
        div.chapters {
            @for (title, pages) in chapters(&manual.pages, config) {
                (chapter(title, pages))
            }
        }
    };
    layout::page("The Empire manual", "/info", content).into_response()
}

fn chapter(title: &str, pages: Vec<&Page>) -> Markup {
    let (concepts, mut commands): (Vec<&Page>, Vec<&Page>) = pages.into_iter().partition(|page| page.command.is_none());
    commands.sort_by_key(|page| &page.name);
    html! {
        section.card {
            h2 { (title) }
            dl { @for page in concepts { dt { (link(&page.name)) } dd.faint { (layout::with_code(page.summary())) } } }
            ul.commands { @for page in commands { li title=(page.summary()) { (link(&page.name)) } } }
        }
    }
}

fn results(manual: &Manual, wanted: &str) -> Response {
    let hits = search(manual, &wanted.to_lowercase());
    let content = html! {
        div.prose {
            h1 { "Search" }
            (search_form(wanted))
            p.faint {
                "Found “" (wanted) "” on " (count(hits.len(), "page")) "."
                @if hits.is_empty() { " Try a part of the word, or the " a href="/info" { "chapters" } "." }
            }
            @for hit in &hits {
                section.hit {
                    h2 { (link(&hit.name)) " " span.label { (count(hit.count, "line")) } }
                    @for line in &hit.lines { p { (line) } }
                }
            }
        }
    };
    layout::page(&format!("{wanted} · The Empire manual"), "/info", content).into_response()
}

fn missing(topic: &str, miss: &Miss) -> Response {
    let names = match miss {
        Miss::Unknown(nearest) => nearest.as_slice(),
        Miss::Ambiguous(names) => names,
    };
    let advice = html! {
        p { (miss.explain(topic, "topic")) }
        ul.commands { @for name in names { li { (link(name)) } } }
        p { "Search the text of every page, or see the " a href="/info" { "chapters" } "." }
        (search_form(topic))
    };
    layout::notice(StatusCode::NOT_FOUND, "Which page?", advice)
}

fn article(page: &Page, manual: &Manual, config: &Config) -> Response {
    let is_this = |other: &&Page| other.name == page.name;
    let chapter = chapters(&manual.pages, config).into_iter().find(|(_, pages)| pages.iter().any(is_this));
    let (title, neighbours) = chapter.unwrap_or_default();
    let content = html! {
        div.reading {
            article.prose {
                p.label { a href="/info" { "Manual" } " · " (title) }
                h1 { (page.name) }
                @if let Some(command) = page.command {
                    dl.particulars.card {
                        @for (label, text) in particulars(command, config) {
                            dt.label { (label.trim_end_matches(':')) } dd { (text) }
                        }
                    }
                }
                (nodes(&page.tree()))
            }
            aside {
                (search_form(""))
                nav aria-label="This chapter" {
                    p.label { (title) }
                    ul.commands {
                        @for other in &neighbours {
                            li aria-current=[is_this(other).then_some("page")] { (link(&other.name)) }
                        }
                    }
                }
            }
        }
    };
    layout::page(&format!("{} · The Empire manual", page.name), "/info", content).into_response()
}

fn nodes(nodes: &[Node]) -> Markup {
    html! {
        @for node in nodes {
            @match node {
                Node::Text(text) => { (text) }
                Node::Element(inner) => { (element(inner)) }
            }
        }
    }
}

fn element(Element { tag, page, address, start, children }: &Element) -> Markup {
    let target = page.as_ref().map(|name| format!("/info/{name}")).or_else(|| address.clone());
    let children = nodes(children);
    match *tag {
        "a" => html! { a href=[target] { (children) } },
        "ol" => html! { ol start=[start] { (children) } },
        "br" => html! { br; },
        "hr" => html! { hr; },
        // What scrolls sideways must take the focus, for the keys to scroll it.
        "pre" => html! { pre tabindex="0" { (children) } },
        "table" => html! { div.scroller tabindex="0" { table { (children) } } },
        // A tag is one of the server's own constants, and never a page's text.
        tag => PreEscaped(format!("<{tag}>{}</{tag}>", children.0)),
    }
}
