//! `weather map <cloud|sun|wind|river> [<SECTS>]`: one measure of the weather over an area, in shades.
//!
//! Each sector fills two columns, so the hexagons close up into a picture.

use std::sync::Arc;

use super::measure::Measure;
use super::survey::{SECTORS_PER_CHUNK, take_survey};
use super::warnings::{self, Alerts};
use crate::commands::framework::Style;
use crate::commands::maps::{print_ruler, strips};
use crate::commands::prelude::*;
use crate::syntax::choose;
use crate::view::WeatherSurvey;
use crate::world::Rectangle;

/// Without an area, the map reaches this far from the capital in x and in y, and so fills an 80 by 24 screen.
const REACH: (i32, i32) = (33, 8);
/// The width of a row's number, and of the space after it.
const MARGIN: usize = 5;
/// Marks the capital where there is no colour, since sector letters would be taken for shades.
const CAPITAL: char = 'C';

/// What a map is of.
pub enum Subject {
    Measure(Measure),
    Gales(Alerts),
}

/// Asks for the measure. `None` stands for the map of gales, which comes with option STORMS.
async fn ask_for_measure(ctx: &mut Context<'_>) -> Outcome<Option<Measure>> {
    let mut choices = Measure::CHOICES.map(|(name, measure)| (name, Some(measure))).to_vec();
    let mut question = "Map of cloud, sun, wind or river? ";
    if ctx.config().options.storms {
        choices.push(("gales", None));
        question = "Map of cloud, sun, wind, river or gales? ";
    }
    Ok(choose(&ctx.word(question).await?, &choices)?)
}

pub async fn weather_map(ctx: &mut Context<'_>) -> Outcome {
    let measure = ask_for_measure(ctx).await?;
    let survey = match ctx.given() {
        Some(word) => {
            let sectors = ctx.sectors_named(word).await?;
            take_survey(ctx, sectors).await?
        }
        None => ctx.step(|game, reply| Ok(around_capital(game, reply.viewer))).await?,
    };
    let mut out = ctx.output();
    let viewer = survey.viewer;
    let rectangle = survey.region.rectangle;
    let title = measure.map_or("Gales, storms and floods", Measure::title);
    out.spaces(MARGIN).styled(Style::BOLD, format_args!("{}, {}", title, survey.date)).end_line();
    let subject = Arc::new(measure.map_or_else(|| Subject::Gales(Alerts::of(&survey)), Subject::Measure));
    let survey = Arc::new(survey);
    for strip in strips(out.window(), rectangle, 2 * MARGIN + 1, 1) {
        if strip.corner != rectangle.corner {
            say!(out);
        }
        out.heading(|out| print_ruler(out, &viewer, strip, MARGIN, ""));
        let (survey, subject) = (survey.clone(), subject.clone());
        let print_numbered_row = move |out: &mut Output, row| {
            let y = viewer.coord(strip.row(row).corner).y;
            print_row(out.number(y, MARGIN - 1).letter(' '), &survey, &subject, strip, row);
            out.letter(' ').number(y, 0).end_line();
            0
        };
        ctx.print_area(&mut out, strip, SECTORS_PER_CHUNK, print_numbered_row).await?;
        print_ruler(&mut out, &viewer, strip, MARGIN, "");
    }
    match &*subject {
        Subject::Measure(measure) => print_legend(out.spaces(MARGIN), *measure),
        Subject::Gales(alerts) => alerts.print_legend(&mut out, MARGIN),
    }
    if viewer.config.options.storms && matches!(measure, Some(Measure::Wind | Measure::River)) {
        say!(out, "{}", warnings::pointer(viewer.config));
    }
    ctx.print(&mut out).await;
    Ok(())
}

fn around_capital(world: &World, viewer: Viewer) -> WeatherSurvey {
    let around = world.grid.rectangle_reaching(world.countries[viewer.country].capital, REACH);
    WeatherSurvey::of(world, viewer, around.into())
}

/// Prints one row of a rectangle within the survey, and one column more for the last sector's second half.
pub fn print_row(out: &mut Output, survey: &WeatherSurvey, subject: &Subject, rectangle: Rectangle, row: i32) {
    let indent = (rectangle.corner.x() + rectangle.corner.y() + row) % 2;
    out.spaces(indent as usize);
    for column in (indent..rectangle.width).step_by(2) {
        print_sector(out, survey, subject, rectangle.grid.offset(rectangle.corner, column, row));
    }
    out.spaces(((rectangle.width + 1 - indent) % 2) as usize);
}

fn print_sector(out: &mut Output, survey: &WeatherSurvey, subject: &Subject, at: Place) {
    let shade = || match subject {
        Subject::Measure(measure) => Some(measure.shade(measure.read_in(survey, at)?)),
        Subject::Gales(alerts) => Some(alerts.at(survey, at).shade()),
    };
    let Some(shade) = survey.covers(at).then(shade).flatten() else {
        out.spaces(2);
        return;
    };
    match survey.letter(at) {
        Some(letter) if out.has_colour() => out.styled(shade.mark, format_args!("{letter} ")),
        Some(_) if at == survey.capital => out.letter(CAPITAL).letter(shade.letter),
        _ => out.styled(shade.style, format_args!("{0}{0}", shade.letter)),
    };
}

fn print_legend(out: &mut Output, measure: Measure) {
    let shades = measure.shades();
    for (index, shade) in shades.iter().enumerate() {
        out.styled(shade.style, format_args!("{0}{0}", shade.letter)).format(format_args!(" {:.0}", shade.from));
        match shades.get(index + 1).map(|next| next.from) {
            Some(to) if to < 1.0 => out.text("  "),
            Some(to) => out.format(format_args!("-{to}  ")),
            None => out.format(format_args!("+ {}", measure.unit())),
        };
    }
    out.end_line();
}
