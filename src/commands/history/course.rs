//! `history [<FIGURE> [<COUNTRY>]]`: a chart of one figure, and a table of all.

use crate::commands::chart::{self, Backdrop, Chart, MARGIN};
use crate::commands::framework::Style;
use crate::commands::prelude::*;
use crate::config::Symbol;
use crate::history::{self, Figure, Figures, History, Identity};
use crate::world::Status;

pub const SECRET: &str = "Another country's history is secret until the game has ended.";
const ROWS: usize = 10;
/// In a short game an update gets up to this many columns.
const WIDEST_BAR: usize = 6;
/// Room for an update's number on the axis, and a gap after it.
const LABEL_WIDTH: usize = 6;
/// A chart's scale has five digits, so larger figures are drawn in one of these.
const UNITS: [(f64, &str); 5] =
    [(1e3, "thousands"), (1e6, "millions"), (1e9, "billions"), (1e12, "trillions"), (1e15, "quadrillions")];
const LARGEST_ON_SCALE: f64 = 50_000.0;

/// A country's figures after each update, by the update's number.
type Course = [(i32, Figures)];

pub async fn chart(ctx: &mut Context<'_>, figure: Figure) -> Outcome {
    let viewer = ctx.viewer();
    let id = match ctx.peek().is_some() || viewer.is_deity {
        true => ctx.country("Which country? ").await?,
        false => viewer.country,
    };
    let look_up =
        move |game: &mut Game, _: &mut Reply| Ok((game.countries[id].name.clone(), Identity::of(&game.countries[id])));
    let (name, identity) = ctx.step(look_up).await?;
    let (history, sees_all) = ctx.history().await?;
    if !sees_all && id != viewer.country {
        fail!("{SECRET}");
    }
    let mut out = ctx.output();
    let word = move || {
        let course = of(&history, id, &identity, sees_all);
        if course.len() < 2 && course.iter().all(|&(update, _)| update < 1) {
            say!(out, "{} of {name}: nothing to chart until it has played through an update.", figure.title());
        } else {
            print_chart(&mut out, figure, &name, &course);
            print_table(&mut out, &course);
        }
        out
    };
    let mut out = ctx.services().compute(word).await?;
    ctx.print(&mut out).await;
    Ok(())
}

/// The course of the country that now has this number.
pub fn of(history: &History, id: CountryId, identity: &Identity, sees_all: bool) -> Vec<(i32, Figures)> {
    // Whoever had the number before has secrets of their own.
    let is_over = identity.status == Status::Unused && sees_all;
    let frames = history.frames().count();
    let career = history::careers(history, |country| country == id).pop().filter(|career| {
        is_over || (career.first_frame + career.course.len() == frames && career.identity.lives_on_as(identity))
    });
    let after_updates = career.into_iter().flat_map(|career| career.course).filter(|(at, _)| !at.is_mid_turn);
    after_updates.map(|(at, figures)| (at.update, figures)).collect()
}

fn print_chart(out: &mut Output, figure: Figure, name: &str, course: &Course) {
    let room = chart::columns_in(out.window());
    let across = if course.len() <= room { course.len() * (room / course.len()).min(WIDEST_BAR) } else { room };
    // A column that stands for several updates shows the last of them.
    let shown: Vec<_> = (1..=across).map(|column| &course[(column * course.len() - 1) / across]).collect();
    let values: Vec<f64> = shown.iter().map(|(_, figures)| figure.value(figures)).collect();
    let highest = values.iter().copied().fold(0.0, f64::max);
    let unit = UNITS.iter().rev().find(|(size, _)| highest >= size / 1e3 * LARGEST_ON_SCALE);

    say!(out, "{} of {name}{}", figure.title(), unit.map(|(_, unit)| format!(", in {unit}")).unwrap_or_default());
    let scaled: Vec<f64> = values.iter().map(|value| value / unit.map_or(1.0, |&(size, _)| size)).collect();
    let rows = (highest.ceil() as usize).clamp(1, ROWS);
    Chart { values: &scaled, backdrop: Backdrop::None, rows, style: Style::CYAN }.print(out);
    print_axis(out, &shown.iter().map(|(update, _)| *update).collect::<Vec<_>>(), room);
    if values.iter().any(|&value| value < 0.0) {
        say!(out, "What is below 0 is not drawn.");
    }
}

/// Marks the round numbers among the updates that the columns show.
fn print_axis(out: &mut Output, updates: &[i32], room: usize) {
    let [first, last] = [updates.first(), updates.last()].map(|update| i64::from(update.copied().unwrap_or_default()));
    let least = (last - first + 1) * LABEL_WIDTH as i64;
    let steps = (0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.into_iter().find(|step| step * updates.len() as i64 >= least).unwrap_or(i64::MAX);
    let (mut line, mut labels) = (String::new(), format!("{:MARGIN$}", "update"));
    let mut before = first - 1;
    for (column, &update) in updates.iter().enumerate() {
        let round = i64::from(update).div_euclid(step) * step;
        let is_marked = round > std::mem::replace(&mut before, update.into());
        line.push(if is_marked { '+' } else { '-' });
        let (start, label) = (MARGIN + 1 + column, round.to_string());
        if is_marked && labels.len() < start && column + label.len() <= room {
            labels = format!("{labels:start$}{label}");
        }
    }
    out.spaces(MARGIN).styled(chart::FAINT, format_args!("+{line}")).end_line();
    row!(out, "{labels}");
}

fn print_table(out: &mut Output, course: &Course) {
    let Some((last, latest)) = course.last() else { return };
    say!(out);
    heading!(out, "{:10} {:>12} {:>12} {:>12}", "figure", format!("update {last}"), "lowest", "highest");
    for &figure in Figure::ALL {
        let values = || course.iter().map(|(_, figures)| figure.value(figures));
        let extremes = [figure.value(latest), values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max)];
        let [now, lowest, highest] = extremes.map(|value| figure.show(value));
        row!(out, "{:10} {now:>12} {lowest:>12} {highest:>12}", figure.name());
    }
}
