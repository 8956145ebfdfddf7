//! The letters in a route of `march` or `navigate` that are not steps: maps, sensors, mines and lists.

use std::collections::BTreeSet;

use super::journey::{Journey, Leg};
use super::route::Route;
use super::{lmine, mine};
use crate::commands::prelude::*;
use crate::commands::sensing::{lookout, radar, sonar};
use crate::commands::units::picking::require_owned;
use crate::commands::{maps, table, units};
use crate::config::{Ability, Item, Resource, UnitKind};
use crate::rules::core::sightings;
use crate::rules::movement::party::{Hindrance, Party};
use crate::syntax::{Area, SectorSelection, UnitSelection};
use crate::world::{Source, UnitId};

const HELP: &str = "r radar, l lookout, m sweep mines, d lay mines, v view, i list, M map, B bmap";
const HELP_AT_SEA: &str = "\ns sonar, f change the flagship";
/// The fee for laying mines on the way, which is less than that of `lmine` or `mine`.
const MINE_LAYING_BTUS: i32 = 1;

/// Carries out one letter that is not a step, or leaves the journey the task of doing so.
/// An error drops the rest of the route, but does not end the journey.
pub fn obey(
    journey: &mut Journey,
    game: &mut Game,
    reply: &mut Reply,
    letter: char,
    route: &mut Route,
) -> Outcome<Leg> {
    let is_by_sea = journey.is_by_sea();
    let mut arguments = || if is_by_sea { route.take_later_arguments() } else { route.take_arguments() };
    let party = &mut journey.party;
    match letter {
        'v' => view(party, game, reply),
        'i' => list(party, game, reply),
        'f' if is_by_sea => {
            party.change_flagship(game, arguments().first().map(|word| word.parse().unwrap_or(u32::MAX)))
        }
        'M' | 'B' => {
            let here = maps::Extent::Unit(party.lead());
            let source = if letter == 'M' { maps::MAP } else { maps::BMAP };
            maps::draw_on_the_way(game, reply, &arguments(), (party.kind, here), source).map_err(Stop::Usage)?;
        }
        'r' => journey.task = Some(use_radar(party, game, reply, arguments().first())?),
        'l' => {
            let ids = named_or_lead(party, game, reply, arguments().first())?;
            reply.charge_btus(game, table::price("lookout"))?;
            journey.task = Some(lookout::from_units(game, reply, ids));
        }
        's' if is_by_sea => {
            let arguments = arguments();
            let ids = named_or_lead(party, game, reply, arguments.first())?;
            reply.charge_btus(game, table::price("sonar"))?;
            journey.task = Some(sonar::from_ships(game, reply, ids, arguments.len() < 2));
        }
        'm' if is_by_sea => return sweep(party, game, reply, None),
        'm' => return sweep(party, game, reply, arguments().first()),
        'd' => journey.task = Some(lay_mines(party, game, reply, &arguments())?),
        _ => usage!("\"{letter}\" is no step. {}\n{HELP}{}", Route::HELP, if is_by_sea { HELP_AT_SEA } else { "" }),
    }
    journey.shows_view = !"MBrsd".contains(letter);
    Ok(Leg::Continues)
}

fn named(party: &Party, world: &World, reply: &Reply, word: &str) -> Outcome<Vec<UnitId>> {
    require_owned(world, reply, &UnitSelection::plain(party.kind, word, world.config)?)
}

fn named_or_lead(party: &Party, world: &World, reply: &Reply, word: Option<&&str>) -> Outcome<Vec<UnitId>> {
    word.map_or(Ok(vec![party.lead()]), |word| named(party, world, reply, word))
}

/// `r [<UNITS|SECTS>]`
fn use_radar(party: &Party, game: &mut Game, reply: &mut Reply, word: Option<&&str>) -> Outcome<Task> {
    if let Some(word) = word.filter(|word| Area::is_meant(word)) {
        let stations = SectorSelection::plain(word, game.config)?;
        reply.charge_btus(game, table::price("radar"))?;
        return radar::from_stations(game, reply, &stations);
    }
    let ids = named_or_lead(party, game, reply, word)?;
    reply.charge_btus(game, table::price("radar"))?;
    Ok(radar::from_units(game, ids))
}

/// `v`: describes each unit's sector. Clients parse what fishing and drilling ships say of the water.
fn view(party: &Party, world: &mut World, reply: &mut Reply) {
    for at in party.ids().map(|id| world.units[id].at).collect::<BTreeSet<Place>>() {
        let efficiency = world.sectors[at].efficiency.get();
        sightings::note_efficiency(world, reply.country(), at, efficiency, Source::Travel);
    }
    let reader = reply.reader(world);
    for id in party.ids() {
        let sector = &world.sectors[world.units[id].at];
        for (ability, resource, name) in
            [(Ability::Fish, Resource::Fertility, "fert"), (Ability::DrillOil, Resource::Oil, "oil")]
        {
            if world.can(id, ability) {
                reply.format(format_args!("[{name}:{}] ", sector.resources[resource]));
            }
        }
        say!(
            reply,
            "{} @ {} {}% {}",
            reader.unit(id),
            reader.place(sector.at),
            sector.efficiency,
            world.sector_type(sector.at).name
        );
    }
}

fn list(party: &Party, world: &World, reply: &mut Reply) {
    let viewer = reply.viewer;
    let are_ships = party.kind == UnitKind::Ship;
    if are_ships {
        heading!(reply, "shp#     ship type       x,y   fl  eff mil  sh gun pn he xl ln mob tech");
    } else {
        heading!(reply, "lnd#     land type       x,y    a  eff mil  sh gun xl ln  mu tech retr");
    }
    for id in party.ids() {
        let unit = &world.units[id];
        let aboard = world.aboard(id);
        units::identify_in_group(reply, &viewer, unit, 16).number(unit.efficiency, 4).letter('%');
        for item in [Item::Military, Item::Shells, Item::Guns] {
            reply.number(unit.cargo[item], 4);
        }
        if are_ships {
            reply.number(aboard.planes, 3).number(aboard.helicopters, 3);
        }
        reply
            .number(aboard.xlight_planes, 3)
            .number(aboard.land_units, 3)
            .number(unit.mobility, 4)
            .number(unit.tech, 4);
        if !are_ships {
            reply.number(unit.retreat_percent, 4).letter('%');
        }
        reply.end_line();
    }
}

/// `m`, or on land `m [<UNITS>]`
fn sweep(party: &mut Party, game: &mut Game, reply: &mut Reply, word: Option<&&str>) -> Outcome<Leg> {
    let wanted = word.map(|word| named(party, game, reply, word).map(BTreeSet::from_iter)).transpose()?;
    let can_sweep = |id: UnitId| game.can(id, Ability::Engineer) || game.can(id, Ability::SweepMines);
    let sweepers: Vec<UnitId> =
        party.ids().filter(|&id| can_sweep(id) && wanted.as_ref().is_none_or(|wanted| wanted.contains(&id))).collect();
    if sweepers.is_empty() {
        say!(reply, "Only engineers and minesweepers that are going along can sweep mines.");
    }
    let mut leg = Leg::Continues;
    for id in sweepers {
        let unit = reply.reader(game).unit(id);
        let swept = party.sweep(game, id);
        reply.relate(game);
        match swept {
            Ok((mines, _)) => say!(reply, "{unit} removed {}.", count(mines, "mine")),
            Err(Hindrance::NoMobility) => say!(reply, "{unit} has no mobility to sweep with."),
            Err(_) => say!(reply, "{unit} cannot sweep here: engineers need land, and ships the open sea."),
        }
        if matches!(swept, Ok((_, true))) {
            leg = Leg::Interrupted;
        }
    }
    Ok(if party.regroup(game) { leg } else { Leg::Over })
}

/// `d [[<UNITS>] <NUM>]`
fn lay_mines(party: &Party, game: &mut Game, reply: &mut Reply, arguments: &[&str]) -> Outcome<Task> {
    let (units, number) = match arguments {
        [] => (None, "1"),
        [number] => (None, *number),
        [units, number, ..] => (Some(units), *number),
    };
    let ids = named_or_lead(party, game, reply, units)?;
    let wanted = i32::parse(number, game.config)?;
    if wanted <= 0 {
        usage!("The number of mines must be 1 or more.");
    }
    reply.charge_btus(game, MINE_LAYING_BTUS)?;
    let lay = if party.kind == UnitKind::Ship { mine::lay } else { lmine::lay };
    Ok(Task::each(game, ids, move |game, reply, id| {
        lay(game, reply, id, wanted);
        Ok(())
    }))
}
