//! The page's markup. The standings and the turning points need no script; the map and the charts do.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Story, TurningPoint, data};
use crate::config::Symbol;
use crate::english::{self, agree, count};
use crate::history::{Career, EventKind, Figure};
use crate::notices;
use crate::world::{Phase, Status};

const STYLE: &str = include_str!("../../../web/recap/recap.css");
/// Each comes after those that it imports from.
const MODULES: [&str; 4] = [
    include_str!("../../../web/recap/story.js"),
    include_str!("../../../web/recap/map.js"),
    include_str!("../../../web/recap/charts.js"),
    include_str!("../../../web/recap/player.js"),
];
/// The page fetches nothing, and the browser is told to hold it to that.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
/// As many as `recap.css` has. Further countries have them again, with a pattern.
const COLOURS: usize = 8;
const PATTERNS: usize = 3;
const COLUMNS: [Figure; 9] = [
    Figure::Score,
    Figure::Sectors,
    Figure::Civilians,
    Figure::Military,
    Figure::Money,
    Figure::Technology,
    Figure::Ships,
    Figure::Planes,
    Figure::Units,
];

pub fn render(story: &Story) -> String {
    let (headline, verdict) = verdict(story);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { "Empire: " (headline) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                header {
                    p.kicker { "A game of Empire" }
                    h1 { (headline) }
                    p.verdict { (verdict) }
                    p.facts { (facts(story)) }
                }
                main {
                    div.stage { (replay(story)) (turning_points(story)) }
                    (standings(story))
                    (charts(story))
                }
                script #story type="application/json" { (PreEscaped(data::json(story))) }
                script type="module" { (PreEscaped(script())) }
            }
        }
    };
    page.into_string()
}

/// The modules as one, which needs no imports.
fn script() -> String {
    MODULES.concat().split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect()
}

/// The page's headline, and the sentence below it.
fn verdict(story: &Story) -> (String, String) {
    let (world, life) = (story.world, &story.world.state.life);
    if world.phase() != Phase::Ended {
        let caution = "It has not ended, so this page shows what the players may not know.";
        return ("The game so far".to_owned(), caution.to_owned());
    }
    let winners = story.careers.iter().filter(|career| story.has_won(career));
    let names: Vec<&str> = winners.map(|career| career.identity.name.as_str()).collect();
    let headline = match names.len() {
        0 => "Nobody wins".to_owned(),
        number => format!("{} {}", english::list(names), agree(number, "wins", "win")),
    };
    (headline, notices::outcome(world, &life.winners, life.victory))
}

fn facts(story: &Story) -> String {
    let (config, grid) = (story.world.config, story.world.grid);
    let [first, last] =
        [story.frames.first(), story.frames.last()].map(|frame| frame.map(|it| it.moment).unwrap_or_default());
    let mut days =
        [first, last].map(|moment| notices::local(config, moment.date).format("%-d %B %Y").to_string()).to_vec();
    days.dedup();
    let updates = match first.update {
        ..=0 => count(last.update.max(0), "update"),
        first => format!("{}, on record from update {first}", count(last.update, "update")),
    };
    let countries = count(story.careers.len(), "country");
    format!("{updates} · {countries} · a world of {} by {} · {}", grid.width, grid.height, days.join(" to "))
}

/// The colour of the country at this place in the standings.
fn swatch(place: Option<usize>) -> Markup {
    let look = place.map(|place| format!("colour-{} pattern-{}", place % COLOURS, place / COLOURS % PATTERNS));
    html! { span class={ "swatch " (look.unwrap_or_default()) } aria-hidden="true" {} }
}

fn replay(story: &Story) -> Markup {
    let last = story.frames.len().saturating_sub(1);
    html! {
        section.replay aria-label="The map, update by update" {
            div.sea {
                canvas #map role="img" aria-label="The world, coloured by owner" {}
                div #tip hidden {}
            }
            noscript { p.note { "The map and the charts need JavaScript." } }
            div.controls {
                button #play type="button" { "Play" }
                input #slider type="range" min="0" max=(last) value=(last) aria-label="Update";
                p.clock { strong #label {} span #date {} }
            }
            ul #key aria-label="Sectors held" {
                @for (place, career) in story.careers.iter().enumerate() {
                    li { (swatch(Some(place))) span.name { (career.identity.name) } span.count {} }
                }
            }
            p.note.keys { kbd { "Space" } " plays and pauses. " kbd { "←" } kbd { "→" } " step. Point at a sector to see what it was." }
        }
    }
}

fn turning_points(story: &Story) -> Markup {
    html! {
        section.points {
            h2 { "Turning points" }
            @if story.turning_points.is_empty() { p.note { "No war, no conquest, and nobody in the lead." } }
            ol #points {
                @for point in &story.turning_points {
                    li {
                        button type="button" data-frame=(point.frame) data-kind=(point.kind) {
                            (swatch(point.career))
                            span.when { "Turn " (point.turn.max(1)) " · " span.kind { (point.kind.replace('-', " ")) } }
                            span.text { (point.text) }
                        }
                    }
                }
            }
        }
    }
}

fn standings(story: &Story) -> Markup {
    html! {
        section {
            h2 { "Standings" }
            div.scroller tabindex="0" role="region" aria-label="Standings" {
                table #standings {
                    thead { tr { th scope="col" { "Country" } @for figure in COLUMNS { th scope="col" { (figure.title()) } } } }
                    tbody { @for (place, career) in story.careers.iter().enumerate() { (row(story, place, career)) } }
                }
            }
        }
    }
}

fn row(story: &Story, place: usize, career: &Career) -> Markup {
    let figures = story.last_figures(career);
    let country = figures.and(story.world.countries.get(career.country.into()));
    let is_its_defeat = |point: &TurningPoint| point.career == Some(place) && point.kind == EventKind::Defeat.name();
    let fate = match country {
        _ if story.has_won(career) => "winner",
        None if story.turning_points.iter().any(is_its_defeat) => "defeated",
        None => "gone",
        Some(country) if country.is_defeated => "defeated",
        Some(country) if country.has_resigned => "resigned",
        Some(country) if country.status == Status::Sanctuary => "in sanctuary",
        Some(_) => "",
    };
    html! {
        tr.won[story.has_won(career)] {
            th scope="row" {
                span.rank { (place + 1) }
                (swatch(Some(place)))
                span.name { (career.identity.name) }
                @if !fate.is_empty() { span.fate { (fate) } }
                @if !career.former_names.is_empty() {
                    span.former { "once " (english::list(career.former_names.iter().map(String::as_str))) }
                }
            }
            @for figure in COLUMNS {
                td { (figures.map_or("–".to_owned(), |figures| with_commas(&figure.show(figure.value(figures))))) }
            }
        }
    }
}

/// Parts the thousands of a figure: `-$12,000`.
fn with_commas(figure: &str) -> String {
    let mut parted = figure.to_owned();
    let mut end = figure.find('.').unwrap_or(figure.len());
    while end > 3 && figure.as_bytes()[end - 4].is_ascii_digit() {
        end -= 3;
        parted.insert(end, ',');
    }
    parted
}

fn charts(story: &Story) -> Markup {
    html! {
        section {
            h2 { "How it went" }
            ul.legend {
                @for (place, career) in story.careers.iter().enumerate() {
                    li { (swatch(Some(place))) span.name { (career.identity.name) } }
                }
            }
            div.charts { @for figure in data::CHARTED { figure.chart { figcaption { (figure.title()) } } } }
        }
    }
}
