//! `weather <SECTS>`: the weather now, a row for each sector.

use super::map;
use super::measure::{Measure, conditions_at};
use super::survey::{SECTORS_PER_CHUNK, take_survey};
use crate::commands::prelude::*;
use crate::rules::core::storms::Hazard;
use crate::view::WeatherSurvey;

pub async fn weather(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("Which sectors, or map? ").await?;
    if "map".starts_with(&word) {
        return map::weather_map(ctx).await;
    }
    let sectors = ctx.sectors_named(word.clone()).await?;
    let survey = take_survey(ctx, sectors).await?;
    if survey.is_empty() {
        fail!("{word}: No sector(s)");
    }
    let mut out = ctx.output();
    row!(out, "WEATHER  {}", survey.date);
    heading!(out, "             cloud  irradiance  wind  discharge");
    heading!(out, "  sect           %        W/m2  km/h       m3/s");
    let area = survey.region.rectangle;
    let print_rows = move |out: &mut Output, row| survey.places(row).inspect(|&at| print_row(out, &survey, at)).count();
    let rows = ctx.print_area(&mut out, area, SECTORS_PER_CHUNK, print_rows).await?;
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
    let flood = if survey.has_river(at) && survey.outlook.has(Hazard::Flood, at) { ", flood" } else { "" };
    row!(out, "   {}{flood}", conditions_at(&survey.outlook, at, cloud, wind));
}
