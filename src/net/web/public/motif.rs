//! The front page's picture: a chart of an island that is in no game.

use maud::{Markup, html};

/// Sectors as `map` prints them. Capital letters are the rival's, and `.` is sea.
const CHART: [&str; 11] = [
    "    . . . . . . .",
    "   . . . - - . . .",
    "  . . - ^ ^ M A . .",
    " . . g m ^ - C K . .",
    ". . a j + - F A H . .",
    " . a c k f - - . . .",
    ". . h b a - . . . . .",
    " . . . a . . . - . .",
    "  . . . . . . - ^ .",
    "   . . . . . . . .",
    "    . . . . . . .",
];
/// Half of a sector's width, and the distance between two rows.
const STEP: (usize, usize) = (26, 45);
const HEXAGON: &str = "M0-28 24-14V14L0 28-24 14V-14z";

pub fn chart() -> Markup {
    let rows = CHART.iter().enumerate();
    let sectors = rows.flat_map(|(y, row)| row.chars().enumerate().map(move |(x, mark)| (x, y, mark)));
    html! {
        svg.motif viewBox="-30 -32 580 514" aria-hidden="true" {
            @for (x, y, mark) in sectors.filter(|&(_, _, mark)| mark != ' ') {
                g class=(look(mark)) transform={ "translate(" (x * STEP.0) " " (y * STEP.1) ")" } {
                    path d=(HEXAGON) {}
                    @match mark {
                        '.' | '-' => {}
                        '^' => { path.peak d="M-13 8-4-9 2 2 6-4 13 8z" {} }
                        _ => { text y="7" { (mark.to_ascii_lowercase()) } }
                    }
                }
            }
            path.course d="M104 292 130 360H286L338 270H416V204" {}
            path.ship d="M194 358h28l-6 10h-16zM207 356v-20l12 20z" {}
        }
    }
}

fn look(mark: char) -> &'static str {
    match mark {
        '.' => "sea",
        '-' | '^' => "wild",
        'c' => "ours capital",
        'A'..='Z' => "theirs",
        _ => "ours",
    }
}
