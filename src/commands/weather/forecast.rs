//! `forecast <SECT> [<hours>]`: the coming weather in one sector, and what facilities would make of it.

use std::ops::Range;

use super::measure::Measure;
use super::warnings;
use crate::commands::chart::{self, Backdrop, Chart, FAINT, Period};
use crate::commands::framework::Style;
use crate::commands::prelude::*;
use crate::config::FacilityType;
use crate::rules::core::storms::{self, Outlook};
use crate::rules::economy::electricity::Site;
use crate::weather::calendar::{Date, Span, TICKS_PER_HOUR};
use crate::weather::{Sky, Weather};
use crate::world::Tick;

const USUAL_HOURS: i64 = 24;
const CHART_ROWS: usize = 4;
const GAUGE_WIDTH: usize = 20;

struct Forecast {
    weather: Weather,
    period: Period,
    site: Site,
    is_own: bool,
    at: Place,
    outlook: Outlook,
}

pub async fn forecast(ctx: &mut Context<'_>) -> Outcome {
    let config = ctx.config();
    let coord = ctx.arg::<Coord>("Which sector? ").await?;
    let asked = ctx.optional::<i32>()?.map(i64::from);
    if asked.is_some_and(|hours| hours < 1) {
        usage!("A forecast covers at least 1 hour.");
    }
    let most = storms::forecast_hours(config);
    let hours = asked.unwrap_or(USUAL_HOURS).min(most);
    let forecast = ctx.step(move |game, reply| {
        let at = reply.viewer.place(coord);
        let is_own = reply.viewer.controls(game.sectors[at].owner);
        let site = if is_own { Site::centre_of(game, at) } else { Site::unseen(at) };
        let period = Period::new(game.state.timeline.tick, hours, reply.window());
        Ok((
            Forecast { weather: Weather::of(game), period, site, is_own, at, outlook: Outlook::of(game) },
            reply.viewer.coord(at),
        ))
    });
    let (forecast, coord) = forecast.await?;
    let mut out = ctx.output();
    if asked.is_some_and(|asked| asked > most) {
        say!(out, "A forecast reaches no further than one update's worth: {}.", count(most, "hour"));
    }
    let span = Span::new(hours * TICKS_PER_HOUR, &config.time);
    let date = Date::of(forecast.period.start);
    out.styled(Style::BOLD, format_args!("Forecast for {coord}")).say(format_args!(": {span} from {date}"));
    ctx.print_computed(out, move |out| {
        forecast.print_charts(out);
        forecast.print_yields(out, &config.tables.facilities);
    })
    .await
}

impl Forecast {
    fn mean(&self, ticks: Range<Tick>, read: impl Fn(&Sky) -> f64) -> f64 {
        let length = (ticks.end - ticks.start) as f64;
        ticks.map(|tick| read(&self.weather.at(tick))).sum::<f64>() / length
    }

    fn series(&self, read: impl Fn(&Sky) -> f64) -> Vec<f64> {
        self.period.columns().map(|ticks| self.mean(ticks, &read)).collect()
    }

    /// Prints a chart's heading, with the measure's mean and range, and returns its columns.
    fn print_heading_of(&self, out: &mut Output, measure: Measure, note: &str) -> Vec<f64> {
        let read = |sky: &Sky| measure.read(sky, &self.site);
        let readings = self.period.ticks().map(|tick| read(&self.weather.at(tick)));
        let (low, high) = readings.fold((f64::MAX, 0.0_f64), |(low, high), next| (low.min(next), high.max(next)));
        let title = measure.title();
        let unit = measure.unit();
        let mean = self.mean(self.period.ticks(), read);
        chart::print_heading(
            out,
            &format!("{title}: {low:.0} to {high:.0} {unit}, mean {mean:.0}{note}"),
            self.period.width(),
        );
        out.end_line();
        self.series(read)
    }

    fn print_charts(&self, out: &mut Output) {
        let clouds = self.print_heading_of(out, Measure::Cloud, " (. clear, @ overcast)");
        print_strip(out, Measure::Cloud, &clouds);
        let clear_sky = self.series(|sky| sky.clear_sky(self.site.point));
        for (measure, note, backdrop) in [
            (Measure::Sun, " (dots: lost to cloud)", Backdrop::Ceiling(&clear_sky)),
            (Measure::Wind, "", Backdrop::None),
        ] {
            let values = &self.print_heading_of(out, measure, note);
            Chart { values, backdrop, rows: CHART_ROWS, style: measure.style() }.print(out);
        }
        if self.outlook.sky().is_some() {
            let has_river = self.is_own.then_some(self.site.river > 0.0);
            warnings::print_spells(out, &self.outlook, self.period, self.at, has_river);
        } else {
            self.period.print_axis(out);
        }
    }

    fn print_yields(&self, out: &mut Output, types: &[FacilityType]) {
        let title = format!("Mean output of a facility here, with the sector at {:.0}%", 100.0 * self.site.efficiency);
        chart::print_heading(out, &title, self.period.width());
        out.end_line();
        let name_width = types.iter().map(|row| row.name.len()).max().unwrap_or_default();
        for FacilityType { name, plant, .. } in types {
            let Some(measure) = Measure::driving(*plant) else { continue };
            out.format(format_args!("{name:name_width$} "));
            if plant.needs_river() && self.site.river == 0.0 {
                row!(out, "{}", if self.is_own { "  no river" } else { "  unknown: the sector is not yours" });
                continue;
            }
            let mean = self.mean(self.period.ticks(), |sky| self.site.output(*plant, self.site.reading(*plant, sky)));
            chart::print_gauge(
                out.format(format_args!("{mean:5.1} MW ")),
                mean / plant.power(),
                GAUGE_WIDTH,
                measure.style(),
            );
            out.format(format_args!(" {:6.0} MWh in all", mean * self.period.hours as f64));
            if plant.needs_river() {
                let discharge = self.mean(self.period.ticks(), |sky| self.site.discharge(sky));
                out.format(format_args!(", from {discharge:.0} {}", measure.unit()));
            }
            out.end_line();
        }
    }
}

/// Prints a chart of one row, shaded as a map is.
fn print_strip(out: &mut Output, measure: Measure, values: &[f64]) {
    out.spaces(chart::MARGIN).styled(FAINT, '|');
    for shade in values.iter().map(|&value| measure.shade(value)) {
        out.styled(shade.style, shade.letter);
    }
    out.end_line();
}
