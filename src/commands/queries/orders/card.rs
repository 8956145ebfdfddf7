//! The query `sector`: all that a country knows of one sector.

use serde::{Deserialize, Serialize};

use super::chart::Chart;
use super::forecast::{self, Forecast, goods_name, resource_name};
use super::offers::{self, Offer, Shortcut};
use super::{Answer, Desk, Point, war};
use crate::commands::prelude::*;
use crate::config::{Item, Resource, Symbol, UnitKind};
use crate::notices;
use crate::rules::economy::electricity;
use crate::rules::sensing::sight::BLANK;
use crate::rules::update::forecast::famine_aboard;
use crate::view::{self, Redact};
use crate::world::{Figure, MissionKind, SeenSector, UnitId};

/// The most units of a kind that a card lists.
const MOST_UNITS: usize = 40;
/// Each kind of unit, and the command that lists it.
const ROSTERS: [(UnitKind, &str); 4] =
    [(UnitKind::Land, "land"), (UnitKind::Ship, "ship"), (UnitKind::Plane, "plane"), (UnitKind::Nuke, "nuke")];

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Sought {
    at: Point,
}

#[derive(Debug, Serialize)]
pub struct Card {
    at: Point,
    /// The type's letter and name, if they are known.
    letter: Option<char>,
    name: Option<&'static str>,
    standing: Standing,
    owner: Option<String>,
    own: Option<Own>,
    report: Option<Report>,
    units: Vec<UnitRow>,
    /// How many more of the country's units are there.
    more_units: usize,
    sightings: Vec<Sighting>,
    offers: Vec<Offer>,
    shortcuts: Vec<Shortcut>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum Standing {
    Own,
    Free,
    Foreign,
    /// Sea, wasteland and mountains look the same whoever has them.
    Landmark,
    Uncharted,
}

#[derive(Debug, Serialize)]
struct Own {
    effic: i32,
    mobil: i32,
    work: i32,
    avail: i32,
    is_capital: bool,
    becoming: Option<&'static str>,
    /// The country that its civilians are loyal to, if that is another.
    loyal_to: Option<String>,
    centre: Option<Point>,
    river: i32,
    fallout: i32,
    resources: Vec<(&'static str, i32)>,
    stocks: Vec<Stock>,
    facilities: Vec<Facility>,
    forecast: Option<Forecast>,
}

#[derive(Debug, Serialize)]
struct Stock {
    item: &'static str,
    name: &'static str,
    amount: i32,
    threshold: i32,
}

#[derive(Debug, Serialize)]
struct Facility {
    number: u32,
    name: &'static str,
    megawatts: f64,
}

/// What was last seen of a sector that is not the country's.
#[derive(Debug, Serialize)]
struct Report {
    in_sight: bool,
    /// In updates.
    age: Option<i32>,
    source: Option<&'static str>,
    figures: Vec<(&'static str, i32)>,
}

#[derive(Debug, Serialize)]
struct UnitRow {
    kind: &'static str,
    number: u32,
    name: String,
    effic: i32,
    mobil: i32,
    /// Its cargo, carrier, mission and the like, in words.
    state: Vec<String>,
    offers: Vec<Offer>,
}

#[derive(Debug, Serialize)]
struct Sighting {
    name: String,
    effic: Option<i32>,
    age: i32,
}

pub fn card(desk: &Desk, sought: Sought) -> Answer<Card> {
    let (game, at) = (desk.game, desk.place(sought.at)?);
    desk.check_open("census")?;
    let chart = Chart::around(desk, at, 1);
    let is_own = desk.owns(at);
    let known = if is_own { Some(game.sector_type(at)) } else { chart.sector_type(at) };
    let owner = if is_own { Some(game.sectors[at].owner) } else { chart.holder(at) };
    let standing = match known {
        _ if is_own => Standing::Own,
        _ if chart.is_free(at) => Standing::Free,
        _ if chart.is_foreign(at) || owner.is_some() => Standing::Foreign,
        None if chart.letter(at) == BLANK => Standing::Uncharted,
        _ => Standing::Landmark,
    };
    let (mut units, mut more_units) = (Vec::new(), 0);
    for (kind, _) in ROSTERS.into_iter().filter(|(_, roster)| desk.may(roster)) {
        let mut present = desk.units_at(kind, at);
        units.extend(present.by_ref().take(MOST_UNITS).map(|id| unit_row(desk, id)));
        more_units += present.count();
    }
    let sighting = |seen| Sighting {
        name: war::name_sighting(desk, &seen),
        effic: seen.efficiency,
        age: game.state.turn - seen.seen.turn,
    };
    Ok(Card {
        at: desk.point(at),
        letter: known.map(|row| row.letter),
        name: known.map(|row| row.name.as_str()),
        standing,
        owner: owner.filter(|&owner| owner != CountryId::NOBODY).map(|owner| game.countries[owner].name.clone()),
        own: is_own.then(|| own(desk, at)),
        report: (!is_own).then(|| report(desk, &chart, at)),
        units,
        more_units,
        sightings: war::sightings_at(desk, at).into_iter().map(sighting).collect(),
        offers: offers::for_sector(desk, &chart, at),
        shortcuts: offers::shortcuts(desk, &chart, at),
    })
}

fn own(desk: &Desk, at: Place) -> Own {
    let (game, tables) = (desk.game, &desk.game.config.tables);
    let sector = game.sectors[at].redacted(&desk.viewer);
    let has_levels = desk.may("level");
    let in_census = |item: Item| matches!(item, Item::Civilians | Item::Military | Item::Workers | Item::Food);
    let stock = |item: Item| Stock {
        item: notices::item_word(item),
        name: goods_name(item),
        amount: sector.stock[item].get(),
        threshold: if has_levels { sector.thresholds[item].get() } else { 0 },
    };
    let stocks = Item::all().filter(|&item| in_census(item) || desk.may("commodity")).map(stock);
    let resources = Resource::ALL.iter().filter(|_| desk.may("resource"));
    let facilities = view::facilities_in(game, Vec::from_iter(desk.may("facility").then_some(at)));
    let facilities = electricity::readings(game, facilities).into_iter().map(|row| Facility {
        number: row.facility.number,
        name: &tables.facility_type(row.facility.type_id).name,
        megawatts: (row.output * 100.0).round() / 100.0,
    });
    let is_changing = sector.new_designation != sector.designation;
    Own {
        effic: sector.efficiency.get(),
        mobil: sector.mobility.get(),
        work: sector.work.get(),
        avail: sector.avail.get(),
        is_capital: sector.owner != CountryId::NOBODY && game.countries[sector.owner].capital == at,
        becoming: is_changing.then(|| tables.sector(sector.new_designation).name.as_str()),
        loyal_to: sector.is_occupied().then(|| game.countries[sector.old_owner].name.clone()),
        centre: (has_levels && sector.distribution_centre != at).then(|| desk.point(sector.distribution_centre)),
        river: sector.river.get(),
        fallout: if game.config.options.fallout { sector.fallout.get() } else { 0 },
        resources: resources.map(|&kind| (resource_name(kind), sector.resources[kind].get())).collect(),
        stocks: stocks.filter(|stock| stock.amount > 0 || stock.threshold > 0).collect(),
        facilities: facilities.collect(),
        forecast: forecast::of(desk, at),
    }
}

fn report(desk: &Desk, chart: &Chart, at: Place) -> Report {
    let seen = chart.report(at).filter(|seen| !seen.is_outline() && !chart.is_free(at));
    let name = |figure: Figure| match figure {
        Figure::Efficiency => "efficiency",
        Figure::Road => "road",
        Figure::Rail => "rail",
        Figure::Defense => "defense",
        Figure::Stock(item) => goods_name(item),
    };
    let figures = |seen: SeenSector| {
        Figure::ALL.into_iter().filter_map(move |(_, figure)| Some((name(figure), seen.figure(figure)?)))
    };
    Report {
        in_sight: chart.is_in_sight(at),
        age: seen.map(|seen| desk.game.state.turn - seen.seen.turn),
        source: seen.map(|seen| seen.seen.source.name()),
        figures: seen.into_iter().flat_map(figures).collect(),
    }
}

fn unit_row(desk: &Desk, id: UnitId) -> UnitRow {
    let (game, unit) = (desk.game, &desk.game.units[id]);
    let cargo = Item::all().filter(|&item| unit.cargo[item] > 0);
    let mut state: Vec<String> = cargo.map(|item| format!("{} {}", unit.cargo[item], goods_name(item))).collect();
    let famine = famine_aboard(game.config, &unit.cargo).filter(|_| !game.config.options.nofood);
    let remarks = [
        (unit.owner != desk.viewer.country).then(|| format!("{}'s", game.countries[unit.owner].name)),
        unit.carrier.map(|carrier| format!("aboard {} #{}", carrier.kind.noun(), carrier.number)),
        (unit.fortification > 0).then(|| format!("fortified {}", unit.fortification)),
        (unit.mission.kind != MissionKind::None).then(|| format!("on {}", unit.mission.kind.name())),
        famine.map(|famine| format!("{} will starve", famine.victims)),
    ];
    state.extend(remarks.into_iter().flatten());
    UnitRow {
        kind: id.kind.name(),
        number: id.number,
        name: desk.unit_name(id),
        effic: unit.efficiency.get(),
        mobil: unit.mobility.get(),
        state,
        offers: offers::for_units(desk, &[id]),
    }
}
