//! The choices and the preview of `build`.

use super::chart::Chart;
use super::forecast::goods_name;
use super::{Answer, Choice, Desk, Preview, Request};
use crate::commands::economy::building::build::MAX_UNCONFIRMED;
use crate::commands::economy::building::{bridges, facilities, units};
use crate::commands::prelude::*;
use crate::config::{Designation, FacilityType, Level, Symbol, UnitKind, UnitType};
use crate::rules::core::{bill, levels, math};
use crate::rules::economy::building::bridges::{Bridge, CannotBridge};
use crate::rules::economy::building::{self, price::Price};
use crate::rules::economy::electricity;
use crate::rules::sensing::sight::UNKNOWN;
use crate::world::Direction;

/// Something that a sector can build.
#[derive(Clone, Copy)]
enum Work {
    Unit(&'static UnitType),
    Facility(&'static FacilityType),
    Bridge(Bridge),
}

impl Work {
    fn named(desk: &Desk, request: &Request) -> Answer<Option<Work>> {
        let (tables, name) = (&desk.game.config.tables, request.name.as_deref().unwrap_or_default());
        let Some(kind) = request.kind.as_deref() else { return Ok(None) };
        let found = match kind {
            "bridge" => Ok(Work::Bridge(Bridge::Span)),
            "tower" => Ok(Work::Bridge(Bridge::Tower)),
            "facility" => tables.find_facility_type(name).map(Work::Facility),
            _ => tables.find_unit_type(desk.kind(request)?, name).map(Work::Unit),
        };
        found.map(Some).map_err(|why| why.0)
    }

    /// The words for its kind and its type on a command line.
    fn words(self) -> (&'static str, Option<&'static str>) {
        match self {
            Work::Unit(row) => (row.kind.name(), Some(row.abbreviation())),
            Work::Facility(row) => ("facility", Some(&row.name)),
            Work::Bridge(Bridge::Span) => ("bridge", None),
            Work::Bridge(Bridge::Tower) => ("tower", None),
        }
    }

    fn price(self, world: &World) -> Price {
        match self {
            Work::Unit(row) => building::price(row),
            Work::Facility(row) => {
                Price { work: row.work.real(), materials: row.materials, dollars: row.cost.into(), share: 1.0 }
            }
            Work::Bridge(bridge) => bridge.price(world.config),
        }
    }

    fn check(self, desk: &Desk, at: Place) -> Answer<()> {
        let (game, country) = (desk.game, desk.viewer.country);
        let reason = |stop: Stop| stop.reason().to_owned();
        let why = match self {
            Work::Unit(row) => {
                units::choose_tech(game, country, row, None).map_err(reason)?;
                building::check(game, country, at, row).map_err(|why| units::explain(game, at, row, &why))
            }
            Work::Facility(row) => {
                electricity::check(game, country, at, row).map_err(|why| facilities::explain(&why, &desk.reader(), at))
            }
            Work::Bridge(bridge) => {
                bridges::check_country(game, country, bridge).map_err(reason)?;
                bridge.check_builder(game, country, at).map_err(|why| bridges::reason(game, bridge, at, &why))
            }
        };
        why.map_err(|why| format!("Not yet: {why}."))
    }

    fn choice(self, desk: &Desk, at: Place) -> Choice {
        let (group, label) = match self {
            Work::Unit(row) => (format!("{}s", row.kind.noun()), row.full_name()),
            Work::Facility(row) => ("facilities".to_owned(), row.name.clone()),
            Work::Bridge(bridge) => {
                ("bridges".to_owned(), desk.game.config.tables.sector(bridge.designation()).name.clone())
            }
        };
        let ((kind, name), detail) = (self.words(), word_price(self.price(desk.game), 1));
        Choice {
            group,
            kind: Some(kind),
            name: name.map(str::to_owned),
            label,
            detail,
            why_not: self.check(desk, at).err(),
        }
    }
}

fn word_price(price: Price, number: i32) -> String {
    let all = |each: f64| math::ceil(each * f64::from(number));
    let materials = price.amounts().map(|(item, amount)| format!(", {} {}", all(amount), goods_name(item)));
    format!(
        "${}{}, {} work",
        all(price.dollars * price.share),
        materials.collect::<String>(),
        all(price.avail().into())
    )
}

/// The units that `show` lists for this sector's kind of yard, then the facilities, and on a coast the bridges.
pub fn choices(desk: &Desk, at: Place) -> Vec<Choice> {
    let (game, sector, viewer) = (desk.game, &desk.game.sectors[at], desk.viewer);
    let tables = &game.config.tables;
    let foreseen = levels::foreseen(game, viewer.country, Level::Technology);
    let is_shown =
        |row: &&UnitType| i32::from(row.tech) <= foreseen.min(levels::research_limit(game, viewer.country, row.kind));
    let kinds = UnitKind::ALL.iter().filter(|&&kind| viewer.is_deity || building::yard(kind) == sector.designation);
    let units = kinds.flat_map(|&kind| tables.unit_types(kind)).filter(|row| viewer.is_deity || is_shown(row));
    let is_span = sector.designation == Designation::BRIDGE_SPAN;
    let bridges = [
        sector.coastal.then_some(Bridge::Span),
        (is_span && game.config.options.bridgetowers).then_some(Bridge::Tower),
    ];
    let works = units
        .map(Work::Unit)
        .chain(tables.facilities.iter().map(Work::Facility))
        .chain(bridges.into_iter().flatten().map(Work::Bridge));
    works.map(|work| work.choice(desk, at)).collect()
}

pub fn build(desk: &Desk, request: &Request, preview: &mut Preview) -> Answer<()> {
    let at = desk.own(request.from)?;
    let Some(work) = Work::named(desk, request)? else {
        let yard = |&kind: &UnitKind| {
            let name = &desk.game.config.tables.sector(building::yard(kind)).name;
            format!("{}s in {}", kind.noun(), with_article(name))
        };
        if UnitKind::ALL.iter().all(|&kind| building::yard(kind) != desk.game.sectors[at].designation) {
            let yards: Vec<String> = UnitKind::ALL.iter().map(yard).collect();
            preview.notes.push(format!("You build {}.", crate::english::list(yards.iter().map(String::as_str))));
        }
        return Ok(());
    };
    let price = work.price(desk.game);
    if let Work::Bridge(bridge) = work {
        preview.is_aimed = true;
        preview.facts.push(("Price", word_price(price, 1)));
        work.check(desk, at)?;
        return aim_bridge(desk, request, preview, bridge, at);
    }
    let most = affordable(desk, at, work);
    let number = preview.choose_amount(request, 1, most)?;
    let (kind, name) = work.words();
    let times = if number > 1 { format!(" {number}") } else { String::new() };
    preview.line = Some(format!("build {kind} {} {}{times}", desk.coord(at), name.unwrap_or_default()));
    preview.facts.push(("Price", word_price(price, number)));
    work.check(desk, at)?;
    if number > most.max(1) {
        return Err(format!("{} can build {most} at a time.", desk.coord(at)));
    }
    if let Work::Unit(row) = work {
        let (efficiency, whole) = (row.kind.minimum_efficiency(), word_price(Price { share: 1.0, ..price }, 1));
        preview.notes.push(format!("It starts at {efficiency}%, and updates finish it. In all, one takes {whole}."));
    }
    Ok(())
}

/// How many a sector has the means and the room for, up to the number that `build` takes without a question.
fn affordable(desk: &Desk, at: Place, work: Work) -> i32 {
    let (game, sector, price) = (desk.game, &desk.game.sectors[at], work.price(desk.game));
    let means = [
        (sector.avail.real(), price.avail().into()),
        (bill::money_left(game, desk.viewer.country), price.dollars * price.share),
    ];
    let materials = price.amounts().map(|(item, amount)| (sector.stock[item].real(), amount.ceil()));
    let limits = means.into_iter().chain(materials).filter(|&(_, each)| each > 0.0 && !desk.viewer.is_deity);
    let room = if let Work::Facility(row) = work { electricity::room_for(game, at, row) } else { MAX_UNCONFIRMED };
    limits.map(|(held, each)| math::floor(held / each)).fold(room.min(MAX_UNCONFIRMED), i32::min)
}

fn aim_bridge(desk: &Desk, request: &Request, preview: &mut Preview, bridge: Bridge, from: Place) -> Answer<()> {
    let (game, chart) = (desk.game, Chart::around(desk, from, 2));
    let is_sea = |at: Place| chart.is(at, Designation::SEA);
    preview.targets = desk.points(game.grid.neighbours(from).into_iter().filter(|&at| is_sea(at)));
    let Some(site) = desk.target(request)? else { return Ok(()) };
    let towards = Direction::ALL.into_iter().find(|&towards| game.grid.step(from, towards) == site);
    let towards = towards.ok_or_else(|| format!("A bridge goes on the sea next to {}.", desk.coord(from)))?;
    preview.route = desk.points([from, site]);
    preview.line = Some(format!("build {} {} {}", Work::Bridge(bridge).words().0, desk.coord(from), towards.letter()));
    // What would hold a bridge up can be judged only where all that is around the site is plain to see.
    let is_plain = |at: Place| {
        desk.owns(at) || (chart.is_in_sight(at) && chart.letter(at) != UNKNOWN && !chart.is(at, Designation::MOUNTAIN))
    };
    let checked = match game.grid.surroundings(site).all(is_plain) {
        _ if !is_sea(site) => Err(CannotBridge::SiteNotSea),
        true => bridge.check_site(game, site),
        false => Ok(()),
    };
    checked.map_err(|why| format!("Not there: {}.", bridges::reason(game, bridge, from, &why)))?;
    preview.notes.push("The bridge is nobody's until you explore it.".to_owned());
    Ok(())
}
