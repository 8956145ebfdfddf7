//! Option STORMS in the weather reports: the spells in a forecast, and the map of gales.

use std::ops::Range;

use super::measure::Shade;
use crate::commands::chart::{self, FAINT, Period};
use crate::commands::framework::Style;
use crate::commands::prelude::*;
use crate::config::Config;
use crate::notices;
use crate::rules::core::storms::{self, Hazard, Outlook, WARNING_HOURS};
use crate::view::WeatherSurvey;
use crate::weather::calendar::{Date, TICKS_PER_HOUR};
use crate::world::Tick;

/// The map of gales looks at the coming hours in steps of this many ticks.
const MAP_STRIDE: usize = 5;

/// What a sector of the map of gales shows. The first that applies wins.
#[derive(Clone, Copy, PartialEq)]
pub enum Alert {
    Storm,
    Gale,
    StormComing,
    GaleComing,
    Flood,
    FloodComing,
    Clear,
}

impl Alert {
    pub fn shade(self) -> Shade {
        let looks = [('S', 160), ('G', 166), ('s', 89), ('g', 94), ('F', 27), ('f', 24), ('.', 235)];
        let ((letter, background), ink) = (looks[self as usize], if self == Alert::Clear { 239 } else { 231 });
        Shade {
            from: 0.0,
            letter,
            style: Style::indexed(ink, background),
            mark: Style::indexed(226, background).bold(),
        }
    }
}

/// The weather now and at each step of the hours that are warned of.
pub struct Alerts {
    now: Outlook,
    later: Vec<Outlook>,
    hours: i64,
    /// What a sector with a river shows, failing any wind.
    river: Alert,
}

impl Alerts {
    pub fn of(survey: &WeatherSurvey) -> Alerts {
        let (now, hours) = (survey.outlook.clone(), WARNING_HOURS.min(storms::forecast_hours(survey.viewer.config)));
        let later = (0..=hours * TICKS_PER_HOUR).step_by(MAP_STRIDE).skip(1).map(|ticks| now.later(ticks)).collect();
        let flood = now.flood_warning(survey.capital);
        let river =
            flood.map_or(Alert::Clear, |flood| if flood.has_begun() { Alert::Flood } else { Alert::FloodComing });
        Alerts { now, later, hours, river }
    }

    pub fn at(&self, survey: &WeatherSurvey, at: Place) -> Alert {
        if self.now.has(Hazard::Gale, at) {
            return if self.now.has(Hazard::Storm, at) { Alert::Storm } else { Alert::Gale };
        }
        let mut gales = self.later.iter().filter(|outlook| outlook.has(Hazard::Gale, at)).peekable();
        match gales.peek().copied() {
            Some(_) if gales.any(|outlook| outlook.has(Hazard::Storm, at)) => Alert::StormComing,
            Some(_) => Alert::GaleComing,
            None if survey.has_river(at) => self.river,
            None => Alert::Clear,
        }
    }

    pub fn print_legend(&self, out: &mut Output, margin: usize) {
        let wind = format!("within {}", count(self.hours, "hour"));
        for (when, alerts) in [
            ("now", [Alert::Storm, Alert::Gale, Alert::Flood]),
            (&wind, [Alert::StormComing, Alert::GaleComing, Alert::FloodComing]),
        ] {
            out.spaces(margin);
            for (alert, name) in alerts.into_iter().zip(["storm", "gale", "flood"]) {
                let when = if alert == Alert::FloodComing { "coming" } else { when };
                out.styled(alert.shade().style, format_args!("{0}{0}", alert.shade().letter))
                    .format(format_args!(" {name} {when}  "));
            }
            out.end_line();
        }
    }
}

/// The line under a map of wind or rivers.
pub fn pointer(config: &Config) -> String {
    let (gale, storm) = (config.storms.gale_wind, config.storms.storm_wind);
    format!("A gale is {gale} km/h, and a storm {storm}. `weather map gales` shows them and floods coming.")
}

/// Prints a forecast's strip of gales and storms, and each spell of the period. `has_river` is `None` if it is unknown.
pub fn print_spells(out: &mut Output, outlook: &Outlook, period: Period, at: Place, has_river: Option<bool>) {
    let outlooks: Vec<Outlook> = period.ticks().map(|tick| outlook.later(tick - period.start)).collect();
    chart::print_heading(out, "Weather for war (G gale, S storm)", period.width());
    out.end_line();
    let holds = |hazard, tick: Tick| outlooks[(tick - period.start) as usize].has(hazard, at);
    out.spaces(chart::MARGIN).styled(FAINT, '|');
    for ticks in period.columns() {
        let kinds = [(Hazard::Storm, Alert::Storm), (Hazard::Gale, Alert::Gale)];
        let worst = kinds.into_iter().find(|&(hazard, _)| ticks.clone().any(|tick| holds(hazard, tick)));
        let alert = worst.map_or(Alert::Clear, |(_, alert)| alert);
        out.styled(alert.shade().style, alert.shade().letter);
    }
    out.end_line();
    period.print_axis(out);
    for hazard in [Hazard::Storm, Hazard::Gale, Hazard::Overcast, Hazard::Night] {
        let spells: Vec<String> = runs(period, |tick| holds(hazard, tick)).map(|run| word_run(period, run)).collect();
        let spells = if spells.is_empty() { "none".to_owned() } else { spells.join("; ") };
        say!(out, "{}: {spells}.", notices::storms::hazard_name(hazard));
    }
    let next_flood = outlook.coming(Hazard::Flood, at, i32::MAX.into()).filter(|_| has_river != Some(false));
    if let Some(flood) = next_flood {
        let from = if flood.has_begun() { "now".to_owned() } else { Date::of(flood.from).without_year() };
        let until = flood.until.map_or("beyond this forecast".to_owned(), |until| Date::of(until).without_year());
        say!(out, "Flood{}: {from} until {until}.", if has_river.is_none() { ", if it has a river" } else { "" });
    }
}

/// The stretches of a period through which something holds.
fn runs(period: Period, holds: impl Fn(Tick) -> bool) -> impl Iterator<Item = Range<Tick>> {
    let mut ticks = period.ticks();
    std::iter::from_fn(move || {
        let start = ticks.find(|&tick| holds(tick))?;
        Some(start..ticks.find(|&tick| !holds(tick)).unwrap_or(period.ticks().end))
    })
}

fn word_run(period: Period, run: Range<Tick>) -> String {
    let from = if run.start == period.start { "now".to_owned() } else { Date::of(run.start).without_year() };
    let is_open = run.end == period.ticks().end;
    format!("{from} until {}", if is_open { "this forecast ends".to_owned() } else { Date::of(run.end).without_year() })
}
