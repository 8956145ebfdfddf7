//! `dashboard`: the clock, the treasury, the weather and the grid, on one screen of 80 by 24.

use crate::commands::chart::{self, Backdrop, Chart, FAINT, Period, SCREEN_WIDTH};
use crate::commands::framework::{Style, Window};
use crate::commands::prelude::*;
use crate::commands::weather::map;
use crate::commands::weather::measure::{Measure, conditions_at};
use crate::english::Dollars;
use crate::notices::storms;
use crate::rules::clock;
use crate::rules::economy::electricity::{self, Network, Site};
use crate::syntax::Area;
use crate::view::WeatherSurvey;
use crate::weather::Weather;
use crate::weather::calendar::Span;
use crate::world::Balance;

/// The cloud map stands to the right of the panel, and has a row for each of its lines.
const MAP_RADIUS: i32 = 5;
const PANEL_LINES: usize = 2 * MAP_RADIUS as usize + 1;
const PANEL_WIDTH: usize = SCREEN_WIDTH - 2 * PANEL_LINES - 1;
const GAUGE_WIDTH: usize = 12;
/// What a line of the panel has left for a note, after its label, figure, unit and gauge.
const NOTE_WIDTH: usize = PANEL_WIDTH - GAUGE_WIDTH - 30;
pub const OUTLOOK_HOURS: i64 = 24;
const OUTLOOK_ROWS: usize = 4;

pub struct Dashboard {
    country: String,
    btus: i32,
    money: i64,
    next_update: String,
    pub weather: Weather,
    pub outlook: Period,
    /// The weather around the capital.
    pub survey: WeatherSurvey,
    /// The capital's river, or the nearest own one.
    pub river: Option<(Coord, Site)>,
    pub network: Network,
    pub electrification: f64,
    pub work_factor: f64,
    /// What an update now would make the demand.
    pub coming_demand: f64,
}

/// A line of the panel.
enum Line {
    Heading(String),
    Blank,
    Gauge { label: &'static str, figure: String, unit: &'static str, share: f64, style: Style, note: String },
}

pub async fn dashboard(ctx: &mut Context<'_>) -> Outcome {
    let dashboard = ctx.step(|game, reply| Ok(Dashboard::copy(game, reply.viewer, reply.window()))).await?;
    let out = ctx.output();
    ctx.print_computed(out, move |out| {
        dashboard.print_top(out);
        dashboard.print_panel(out);
        dashboard.print_outlook(out);
    })
    .await
}

impl Dashboard {
    pub fn copy(world: &World, viewer: Viewer, window: Window) -> Dashboard {
        let country = &world.countries[viewer.country];
        let tick = world.state.timeline.tick;
        let weather = Weather::of(world);
        let capital = country.capital;
        let sky = weather.at(tick);
        let own = viewer.controls(world.sectors[capital].owner).then_some(capital).into_iter();
        let rivers = own.chain(world.sectors.owned_by(country.id)).filter(|&at| world.sectors[at].river > 0);
        let river = rivers.min_by_key(|&at| world.grid.distance(capital, at));
        let around = Area::Circle { centre: viewer.coord(capital), radius: MAP_RADIUS };
        Dashboard {
            country: Reader::new(world, viewer).country(country.id),
            btus: country.btus,
            money: country.money,
            next_update: match clock::ticks_to_next_update(world) {
                _ if world.state.updates_disabled => "Updates are disabled".to_owned(),
                Some(ticks) => format!("Next update in {}", Span::new(ticks, &world.config.time)),
                None => "The next update comes when the deity says".to_owned(),
            },
            outlook: Period::new(tick, OUTLOOK_HOURS, window),
            survey: WeatherSurvey::of(world, viewer, around.locate(world, &viewer)),
            river: river.map(|at| (viewer.coord(at), Site::centre_of(world, at))),
            network: Network::under(&sky, world, country.id),
            electrification: electricity::electrification(world, country.id),
            work_factor: electricity::work_factor(world, country.id),
            coming_demand: electricity::demand(world, country.id),
            weather,
        }
    }

    /// The MWh that the batteries hold, and that they could.
    pub fn storage(&self) -> (f64, f64) {
        let batteries = self.network.batteries.iter();
        batteries.fold((0.0, 0.0), |sum, battery| (sum.0 + battery.facility.charge, sum.1 + battery.plant.capacity()))
    }

    pub fn storage_state(&self) -> &'static str {
        match self.network.flow.stored {
            _ if self.network.batteries.is_empty() => "no battery",
            0.0 => "idle",
            0.0.. => "charging",
            _ => "draining",
        }
    }

    fn print_top(&self, out: &mut Output) {
        let gap = |left: &str, right: &str| self.outlook.width().saturating_sub(left.chars().count() + right.len() + 2);
        let date = self.survey.date.to_string();
        out.styled(Style::BOLD, &self.country)
            .styled(FAINT, format_args!(" {} ", "=".repeat(gap(&self.country, &date))));
        out.styled(Style::BOLD, date).end_line();
        let means = format!("{}   {}", count(self.btus, "BTU"), Dollars(self.money));
        out.text(&self.next_update).spaces(gap(&self.next_update, &means) + 2);
        out.styled(if self.money < 0 { Style::RED } else { Style::GREEN }, means).end_line();
        self.print_warnings(out);
        out.end_line();
    }

    /// With option STORMS, the gale and storm that are coming to the capital, and the flood to the country's rivers.
    fn print_warnings(&self, out: &mut Output) {
        let spells = self.survey.outlook.warnings(self.survey.capital, self.river.is_some());
        if !spells.is_empty() {
            out.styled(Style::YELLOW, spells.into_iter().map(storms::brief_warning).collect::<Vec<_>>().join("  "));
        } else if self.survey.viewer.config.options.storms {
            out.styled(FAINT, "No gale, storm or flood is in sight here.");
        }
    }

    fn print_panel(&self, out: &mut Output) {
        let lines = self.weather_lines().into_iter().chain([Line::Blank]).chain(self.grid_lines());
        let (area, is_map_beside) = (self.survey.region.rectangle, self.outlook.width() == SCREEN_WIDTH);
        let print_map_row = |out: &mut Output, row| {
            map::print_row(out.letter(' '), &self.survey, &map::Subject::Measure(Measure::Cloud), area, row)
        };
        for (row, line) in (0..).zip(lines) {
            line.print(out);
            if is_map_beside && row < area.height {
                print_map_row(out, row);
            }
            out.end_line();
        }
        if !is_map_beside {
            say!(out, "\nCloud around the capital:");
            for row in 0..area.height {
                print_map_row(out, row);
                out.end_line();
            }
        }
    }

    fn weather_lines(&self) -> [Line; 5] {
        let capital = self.survey.capital;
        let place = self.survey.viewer.coord(capital);
        let reading = self.survey.reading(capital);
        let cloud = 100.0 * reading.cloud;
        let sun = reading.irradiance;
        let wind = reading.wind;
        let (discharge, river_note) = match self.river {
            Some((at, site)) => {
                (site.discharge(&self.survey.sky), if at == place { String::new() } else { format!("at {at}") })
            }
            None => (0.0, "no own river".to_owned()),
        };
        let line = |measure: Measure, reading: f64, note: String| Line::Gauge {
            label: measure.title(),
            figure: format!("{reading:.0}"),
            unit: measure.unit(),
            share: reading / measure.full_scale(),
            style: measure.style(),
            note,
        };
        [
            Line::Heading(format!("Weather at {place}: {}", conditions_at(&self.survey.outlook, capital, cloud, wind))),
            line(Measure::Cloud, cloud, format!("{:>NOTE_WIDTH$}", "nearby:")),
            line(Measure::Sun, sun, String::new()),
            line(Measure::Wind, wind, String::new()),
            line(Measure::River, discharge, river_note),
        ]
    }

    fn grid_lines(&self) -> [Line; 5] {
        let Network { demand, flow, .. } = &self.network;
        let (charge, capacity) = self.storage();
        let share = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.0 };
        let megawatts = |label, power: f64, style, note| Line::Gauge {
            label,
            figure: figure(power),
            unit: "MW",
            share: share(power, flow.generated.max(*demand)),
            style,
            note,
        };
        let (supply_style, supply_note) = match flow.generated - demand {
            0.0 => (Style::GREEN, String::new()),
            spare @ 0.0.. => (Style::GREEN, format!("{} spare", figure(spare))),
            short => (Style::RED, format!("{} short", figure(-short))),
        };
        let coming = figure(self.coming_demand);
        let demand_note = if coming == figure(*demand) { String::new() } else { format!("next: {coming}") };
        [
            Line::Heading(format!("Electricity: {}", count(self.network.stations().count(), "facility"))),
            megawatts("Supply", flow.generated, supply_style, supply_note),
            megawatts("Demand", *demand, Style::MAGENTA, demand_note),
            Line::Gauge {
                label: "Storage",
                figure: figure(charge),
                unit: "MWh",
                share: share(charge, capacity),
                style: Style::CYAN,
                note: self.storage_state().to_owned(),
            },
            Line::Gauge {
                label: "Electrification",
                figure: format!("{:.0}", 100.0 * self.electrification),
                unit: "%",
                share: self.electrification,
                style: Style::YELLOW,
                note: format!("work {:+.1}%", 100.0 * (self.work_factor - 1.0)),
            },
        ]
    }

    fn print_outlook(&self, out: &mut Output) {
        if self.network.stations().next().is_none() {
            return say!(out, "\nYou have no facilities. `info Electricity` says how to build them, and why.");
        }
        let Balance { generated, served, stored, spilled } = self.network.since_update;
        let [generated, served, spilled] = [generated, served, spilled].map(figure);
        let stored = format!("{} {}", if stored < 0.0 { '-' } else { '+' }, figure(stored.abs()));
        row!(out, "This turn: {generated} MWh generated = {served} served {stored} stored + {spilled} spilled\n");

        let demand = self.network.demand;
        let supply = self.outlook.columns().map(|ticks| self.network.supply(&self.weather.at(ticks.start)));
        let values = &supply.collect::<Vec<f64>>();
        let note = if values.iter().any(|&supply| supply < demand) { " (dashes: unmet demand)" } else { "" };
        chart::print_heading(out, &format!("Supply in the next {OUTLOOK_HOURS} hours, MW{note}"), self.outlook.width());
        out.end_line();
        Chart { values, backdrop: Backdrop::Target(demand), rows: OUTLOOK_ROWS, style: Style::GREEN }.print(out);
        self.outlook.print_axis(out);
    }
}

impl Line {
    /// Prints the line, filling the panel's width.
    fn print(&self, out: &mut Output) {
        match self {
            Line::Heading(title) => chart::print_heading(out, title, PANEL_WIDTH),
            Line::Blank => drop(out.spaces(PANEL_WIDTH)),
            Line::Gauge { label, figure, unit, share, style, note } => {
                out.format(format_args!("{label:15}")).styled(Style::BOLD, format_args!("{figure:>6}"));
                chart::print_gauge(out.format(format_args!(" {unit:5}")), *share, GAUGE_WIDTH, *style);
                out.format(format_args!(" {note:NOTE_WIDTH$}"));
            }
        }
    }
}

/// A number with one decimal, or with none where that would be too wide for the panel.
fn figure(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 1000.0))
}
