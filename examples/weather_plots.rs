//! Draws the plots in `docs/weather.md`: `cargo run --example weather_plots`.
//!
//! It starts a server with a clock of its own, and plots nothing but what `xdump weather` answers.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::path::Path;

use support::{Game, Row};

const SETTINGS: &str = "world.seed = 7\nworld.width = 64\nworld.height = 32";
/// Real seconds to a game hour.
const HOUR: f64 = 450.0;
const HOURS_PER_YEAR: usize = 72 * 24;
/// From May 1 at 09:00, when a game starts, to New Year.
const HOURS_TO_NEW_YEAR: f64 = 48.0 * 24.0 - 9.0;
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const WIDTH: f64 = 900.0;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    std::fs::create_dir_all(&folder).unwrap();
    for (name, svg) in [("clouds.svg", clouds()), ("weather-year.svg", year())] {
        std::fs::write(folder.join(name), svg).unwrap();
        println!("{}", folder.join(name).display());
    }
}

fn document(height: f64, body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {height}' font-family='sans-serif' \
         font-size='13'>\n<rect width='100%' height='100%' fill='white'/>\n{body}</svg>\n"
    )
}

fn label(x: f64, y: f64, anchor: &str, text: &str) -> String {
    format!("<text x='{x:.0}' y='{y:.0}' text-anchor='{anchor}' fill='#333'>{text}</text>\n")
}

/// The whole world three times, twelve hours apart.
fn clouds() -> String {
    const SHADES: usize = 10;
    let colour = |shade: usize| {
        let [red, green, blue] =
            [(30, 240), (90, 242), (180, 245)].map(|(sky, cloud)| sky + (cloud - sky) * shade / (SHADES - 1));
        format!("#{red:02x}{green:02x}{blue:02x}")
    };
    let mut game = Game::blank(SETTINGS);
    let (mut deity, mut body) = (game.deity(), String::new());
    for (panel, time) in (0..).zip(["May 1, 09:00", "May 1, 21:00", "May 2, 09:00"]) {
        let mut outlines = vec![String::new(); SHADES];
        for row in deity.xdump("weather", "*") {
            let [x, y, cloud] = ["xloc", "yloc", "cloud"].map(|name| row[name].number());
            let shade = ((cloud * SHADES as f64) as usize).min(SHADES - 1);
            outlines[shade] += &format!("M{} {}l4 2v5l-4 2-4-2v-5z", 4.0 * (x + 33.0), 7.0 * (y + 16.0));
        }
        let left = 12.0 + 296.0 * f64::from(panel);
        body += &label(left + 142.0, 22.0, "middle", time);
        body += &format!("<g transform='translate({left} 32) scale(1.09)' stroke-width='0.4'>\n");
        for (shade, outline) in outlines.iter().enumerate() {
            body += &format!("<path fill='{0}' stroke='{0}' d='{outline}'/>\n", colour(shade));
        }
        body += "</g>\n";
        game.advance(12.0 * HOUR);
    }
    for shade in 0..SHADES {
        body += &format!("<rect x='{}' y='294' width='20' height='12' fill='{}'/>\n", 350 + 20 * shade, colour(shade));
    }
    document(320.0, &(body + &label(342.0, 305.0, "end", "clear") + &label(558.0, 305.0, "start", "overcast")))
}

/// Every hour of a year in one sector.
fn year() -> String {
    let mut game = Game::blank(SETTINGS);
    let mut deity = game.deity();
    deity.script("designate 0,8 -\nsetresource river 0,8 60");
    game.advance(HOURS_TO_NEW_YEAR * HOUR);
    let read = |_| {
        let row = deity.xdump("weather", "0,8").remove(0);
        game.advance(HOUR);
        row
    };
    let hours: Vec<Row> = (0..HOURS_PER_YEAR).map(read).collect();
    let panels = [
        ("irradiance", "Irradiance, W/m², every hour and as a mean of six days", 1200.0, "#d98c00"),
        ("wind", "Wind speed, km/h, likewise", 100.0, "#0a8f8f"),
        ("discharge", "Discharge of a river whose mean is 60 m³/s", 100.0, "#1e5ab4"),
    ];
    let mut body = String::new();
    for (index, (column, title, top, colour)) in (0..).zip(panels) {
        let values: Vec<f64> = hours.iter().map(|row| row[column].number()).collect();
        body += &format!("<g transform='translate(0 {})'>\n{}</g>\n", 185 * index, panel(title, &values, top, colour));
    }
    document(565.0, &body)
}

fn panel(title: &str, values: &[f64], top: f64, colour: &str) -> String {
    const MONTH: usize = HOURS_PER_YEAR / 12;
    let x = |hour: usize| 50.0 + (WIDTH - 65.0) * hour as f64 / HOURS_PER_YEAR as f64;
    let y = |value: f64| 160.0 - 125.0 * value / top;
    let mut svg = label(x(0), 24.0, "start", title);
    for value in (0..=4).map(|quarter| top * f64::from(quarter) / 4.0) {
        svg += &format!("<path d='M{} {}H{}' stroke='#ddd'/>\n", x(0), y(value), x(HOURS_PER_YEAR));
        svg += &label(x(0) - 6.0, y(value) + 4.0, "end", &value.to_string());
    }
    for (month, name) in MONTHS.iter().enumerate() {
        svg += &format!("<path d='M{:.1} {}v5' stroke='#999'/>\n", x(month * MONTH), y(0.0));
        svg += &label(x(month * MONTH + MONTH / 2), y(0.0) + 16.0, "middle", name);
    }
    let line = |points: Vec<(usize, f64)>, style: &str| {
        let points: String =
            points.into_iter().map(|(hour, value)| format!("{:.1},{:.1} ", x(hour), y(value))).collect();
        format!("<polyline fill='none' stroke='{colour}' {style} points='{points}'/>\n")
    };
    let means = values.windows(MONTH).map(|month| month.iter().sum::<f64>() / MONTH as f64);
    svg += &line(values.iter().copied().enumerate().collect(), "stroke-width='0.8' opacity='0.55'");
    svg + &line((MONTH / 2..).zip(means).step_by(6).collect(), "stroke-width='2.5'")
}
