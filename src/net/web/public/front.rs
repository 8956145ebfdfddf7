//! The front page. It is made from an overview and the ways in, and from nothing else.

use axum::response::Html;
use maud::{Markup, html};

use super::layout::with_code;
use super::ways_in::Way;
use super::{layout, motif};
use crate::commands::public::{Overview, Standings};
use crate::english::{self, agree, count};

const PITCH: &str = "Settle an island, build its industry, and meet your neighbours with treaties or with fleets. \
                     The classic war game of typed commands, with a live map beside them.";

pub fn page(game: &Overview, ways: &[Way]) -> Html<String> {
    let content = html! {
        section.hero { div { (welcome(game)) } (motif::chart()) }
        (figures(game))
        div.columns {
            div {
                @if let Some(motd) = &game.motd { section.card { h2 { "From the deity" } p.written { (motd) } } }
                @if let Some(race) = &game.standings { (standings(race)) }
                @if game.headlines.is_some() || game.news.is_some() { (news(game)) }
            }
            div {
                @if let Some(race) = &game.standings { (winning(race)) }
                (learning())
                @if !ways.is_empty() { (connecting(ways)) }
            }
        }
        script type="module" src="/assets/play/countdown.js" {}
    };
    layout::page(&game.name, "/", content)
}

/// All that a private game shows.
pub fn private() -> Html<String> {
    let body = html! {
        main {
            section.hero.alone {
                div {
                    p.label { "A private game" }
                    h1 { "Empire" }
                    p.pitch { "This game is for those whom its deity has invited." }
                    p.actions { a.button.primary href="/play" { "Log in" } }
                }
                (motif::chart())
            }
        }
    };
    layout::document("Empire", body)
}

fn welcome(game: &Overview) -> Markup {
    let (title, host) = game.name.split_once(", ").unwrap_or((&game.name, ""));
    html! {
        p class={ "label phase " (game.phase) } { (game.phase) " · " (game.date) }
        h1 { (title) @if !host.is_empty() { span.spoken { ", " } small { (host) } } }
        @if game.winners.is_empty() {
            p.pitch { (PITCH) }
        } @else {
            p.winners {
                (english::list(game.winners.iter().map(String::as_str))) " " (agree(game.winners.len(), "wins", "win"))
            }
        }
        @if let Some(state) = &game.state { p.state { (state) } }
        @if let Some(notice) = &game.closed { p.state.written { "The deity has closed the game. " (notice) } }
        p.actions {
            @if let Some(number) = game.recap { a.button.primary href={ "/games/" (number) } { "See the recap" } }
            a.button.primary[game.recap.is_none()] href="/play" { "Play" }
            @if game.can_watch { a.button href="/watch" { "Watch" } }
        }
        @if game.free_starts > 0 {
            p.faint { "Nothing to install. " a href="/play#signup" { "Sign up" } ", and a country is yours." }
        }
    }
}

fn figures(game: &Overview) -> Markup {
    let (label, seconds) = game.begins.map_or(("Next update", game.next_update), |begins| ("Begins in", Some(begins)));
    html! {
        dl.figures {
            div {
                dt.label { (label) }
                @match seconds {
                    Some(seconds) => { dd role="timer" data-seconds=(seconds) { (countdown(seconds)) } }
                    None => { dd { "–" small { "none is due" } } }
                }
            }
            div { dt.label { "Turn" } dd { (game.turn) } }
            div {
                dt.label { "Countries" }
                dd { (game.countries) @if game.bots > 0 { small { (count(game.bots, "bot")) } } }
            }
            div { dt.label { "Free starts" } dd { (game.free_starts) } }
            div { dt.label { "World" } dd { (game.width) " × " (game.height) } }
        }
    }
}

/// As in `2d 3:04:05`. `countdown.js` goes on in the same form.
fn countdown(seconds: i64) -> String {
    let days = if seconds >= 86_400 { format!("{}d ", seconds / 86_400) } else { String::new() };
    format!("{days}{}:{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60)
}

fn standings(race: &Standings) -> Markup {
    let rows = race.rows.as_deref().unwrap_or_default();
    let best = rows.iter().map(|row| row.score).fold(1.0, f64::max);
    html! {
        section.card {
            h2 { "Standings" }
            p.faint {
                (with_code(race.title.trim_end_matches([':', '.']))) "."
                @if rows.iter().any(|row| row.is_rounded) { " The figures are rounded." }
            }
            @if !rows.is_empty() {
                table.standings {
                    thead {
                        tr {
                            th.number { "#" } th { "Country" } th.number { "Score" }
                            th.wide { "Trend" } th.number { "Land" }
                        }
                    }
                    tbody {
                        @for (place, row) in rows.iter().enumerate() {
                            tr {
                                td.number.faint { (place + 1) }
                                th scope="row" {
                                    (row.name) @if !row.remark.is_empty() { " " span.label { (row.remark) } }
                                    meter value=(format!("{:.2}", row.score / best)) aria-hidden="true" {}
                                }
                                td.number { (format!("{:.1}", row.score)) }
                                td class={ "wide " (row.trend) } { (row.trend) }
                                td.number {
                                    (row.land) @if let Some(share) = row.share { " " span.faint { "(" (share) "%)" } }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn winning(race: &Standings) -> Markup {
    html! {
        @if race.ways.is_some() || race.remark.is_some() {
            section.card {
                h2 { "How it is won" }
                @if let Some(ways) = &race.ways { ul { @for way in ways { li { (way) } } } }
                @if let Some(remark) = &race.remark { p { (remark) } }
            }
        }
    }
}

fn news(game: &Overview) -> Markup {
    html! {
        section.card {
            h2 { "The World Courier" }
            @for headline in game.headlines.iter().flatten() { p.headline { (headline) } }
            @match game.news.as_deref() {
                Some([]) => { p.faint { "All is quiet." } }
                Some(stories) => {
                    ul.stories {
                        @for story in stories { li { span.faint { (story.date) } " " span { (story.text) } } }
                    }
                }
                None => {}
            }
        }
    }
}

fn learning() -> Markup {
    html! {
        section.card {
            h2 { "New to Empire?" }
            p {
                "The " a href="/info/Tutorial" { "tutorial" } " takes you through your first turns, and the "
                a href="/info" { "manual" } " has every rule. In the game, " code { "advise" } " says what to do next."
            }
        }
    }
}

fn connecting(ways: &[Way]) -> Markup {
    html! {
        section.card {
            h2 { "From a terminal" }
            dl.ways {
                @for way in ways {
                    dt.label { (way.name) }
                    dd {
                        code.command { (way.command) }
                        p.faint { (way.remark) @if let Some(key) = &way.fingerprint { " Host key: " code { (key) } } }
                    }
                }
            }
        }
    }
}
