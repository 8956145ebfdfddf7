//! `weather <SECTS>`: the weather now, a row for each sector.

use super::map;
use super::measure::{Measure, conditions};
use crate::commands::prelude::*;
use crate::view::WeatherSurvey;

/// Rows are worked out and sent this many at a time.
const ROWS_PER_CHUNK: usize = 128;

pub async fn weather(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("Which sectors, or map? ").await?;
    if "map".starts_with(&word) {
        return map::weather_map(ctx).await;
    }
    let sectors = ctx.sectors_named(word.clone()).await?;
    let survey = ctx.step(move |game, reply| Ok(WeatherSurvey::of_selection(game, reply.viewer, &sectors))).await?;
    if survey.places().next().is_none() {
        fail!("{word}: No sector(s)");
    }
    let mut out = ctx.output();
    let mut rows = 0_usize;
    row!(out, "WEATHER  {}", survey.date);
    row!(out, "             cloud  irradiance  wind  discharge");
    row!(out, "  sect           %        W/m2  km/h       m3/s");
    for at in survey.places() {
        print_row(&mut out, &survey, at);
        rows += 1;
        if rows.is_multiple_of(ROWS_PER_CHUNK) {
            ctx.print(&mut out).await;
        }
    }
    say!(out, "{}", count(rows, "sector"));
    ctx.print(&mut out).await;
    Ok(())
}

fn print_row(out: &mut Output, survey: &WeatherSurvey, at: Place) {
    out.place(survey.viewer.coord(at), 4).letter(' ').letter(survey.letter(at).unwrap_or(' '));
    let mut print = |measure: Measure, width: usize| {
        let reading = measure.read_in(survey, at);
        match reading {
            Some(reading) => out.styled(measure.style(), format_args!("{reading:width$.0}")),
            None => out.spaces(width - 1).letter('?'),
        };
        reading.unwrap_or_default()
    };
    let [cloud, _, wind, _] =
        [print(Measure::Cloud, 7), print(Measure::Sun, 12), print(Measure::Wind, 6), print(Measure::River, 11)];
    row!(out, "   {}", conditions(cloud, wind));
}
