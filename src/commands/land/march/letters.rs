//! The letters of a march's route that are not steps.

use super::March;
use crate::commands::land::{listing, lmine, lookout, radar};
use crate::commands::prelude::*;
use crate::commands::route::Route;
use crate::commands::{maps, table};
use crate::config::{Ability, Item, UnitKind};
use crate::rules::march::{Army, Hindrance};
use crate::syntax::{Area, SectorSelection, UnitSelection};
use crate::world::UnitId;

const HELP: &str = "r radar, l lookout, m sweep mines, d lay mines, v view, i list, M map, B bmap";
/// Laying mines on the march is cheaper than `lmine`.
const MINE_LAYING_BTUS: i32 = 1;

/// An error drops the rest of the route, but does not end the march.
pub fn obey(march: &mut March, game: &mut Game, reply: &mut Reply, letter: char, route: &mut Route) -> Outcome {
    let army = &march.army;
    march.shows_view = !"MBrd".contains(letter);
    match letter {
        'v' => view(army, game, reply),
        'i' => list(army, game, reply),
        'M' | 'B' => {
            let (here, source) = (game.units[army.lead()].at, if letter == 'M' { maps::MAP } else { maps::BMAP });
            maps::draw_on_the_way(game, reply, &route.take_arguments(), here, source)?;
        }
        'r' => match route.take_arguments()[..] {
            [word, ..] if Area::is_meant(word) => {
                let stations = SectorSelection::plain(word, game.config)?;
                reply.charge_btus(game, table::price("lradar"))?;
                radar::from_stations(game, reply, &stations)?;
            }
            ref arguments => {
                let ids = named_or_lead(army, game, reply, arguments.first())?;
                reply.charge_btus(game, table::price("lradar"))?;
                radar::from_units(game, reply, &ids);
            }
        },
        'l' => {
            let ids = named_or_lead(army, game, reply, route.take_arguments().first())?;
            reply.charge_btus(game, table::price("llookout"))?;
            lookout::from_units(game, reply, &ids);
        }
        'm' => sweep(army, game, reply, route.take_arguments().first())?,
        'd' => lay_mines(army, game, reply, &route.take_arguments())?,
        _ => usage!("\"{letter}\" is no step. {}\n{HELP}", Route::HELP),
    }
    Ok(())
}

fn named(world: &World, reply: &Reply, word: &str) -> Outcome<Vec<UnitId>> {
    lookout::require_some(world, reply, &UnitSelection::plain(UnitKind::Land, word, world.config)?)
}

fn named_or_lead(army: &Army, world: &World, reply: &Reply, word: Option<&&str>) -> Outcome<Vec<UnitId>> {
    word.map_or(Ok(vec![army.lead()]), |word| named(world, reply, word))
}

fn view(army: &Army, world: &World, reply: &mut Reply) {
    let reader = reply.reader(world);
    for id in army.ids() {
        let at = world.units[id].at;
        say!(
            reply,
            "{} @ {} {}% {}",
            reader.unit(id),
            reader.place(at),
            world.sectors[at].efficiency,
            world.sector_type(at).name
        );
    }
}

fn list(army: &Army, world: &World, reply: &mut Reply) {
    let viewer = reply.viewer;
    say!(reply, "lnd#     land type       x,y    a  eff mil  sh gun xl ln  mu tech retr");
    for id in army.ids() {
        let (unit, aboard) = (&world.units[id], world.aboard(id));
        listing::identify(reply, &viewer, unit, 16).number(unit.efficiency, 4).letter('%');
        for item in [Item::Military, Item::Shells, Item::Guns] {
            reply.number(unit.cargo[item], 4);
        }
        reply
            .number(aboard.xlight_planes, 3)
            .number(aboard.land_units, 3)
            .number(unit.mobility, 4)
            .number(unit.tech, 4);
        reply.number(unit.retreat_percent, 4).letter('%').end_line();
    }
}

/// `m [<UNITS>]`
fn sweep(army: &Army, game: &mut Game, reply: &mut Reply, word: Option<&&str>) -> Outcome {
    let wanted = word.map(|word| named(game, reply, word)).transpose()?;
    let is_wanted =
        |id: &UnitId| game.can(*id, Ability::Engineer) && wanted.as_ref().is_none_or(|wanted| wanted.contains(id));
    let engineers: Vec<UnitId> = army.ids().filter(is_wanted).collect();
    if engineers.is_empty() {
        fail!("Only engineers in this army can sweep mines.");
    }
    for id in engineers {
        let swept = army.sweep(game, id);
        reply.relate(game);
        let unit = reply.reader(game).unit(id);
        match swept {
            Ok(mines) => say!(reply, "{unit} removed {}.", count(mines, "mine")),
            Err(Hindrance::NoMobility) => say!(reply, "{unit} has no mobility to sweep with."),
            Err(_) => say!(reply, "{unit} cannot sweep here: the mines under a bridge are sea mines."),
        }
    }
    Ok(())
}

/// `d [[<UNITS>] <NUM>]`
fn lay_mines(army: &Army, game: &mut Game, reply: &mut Reply, arguments: &[&str]) -> Outcome {
    let (units, number) = match arguments {
        [] => (None, "1"),
        [number] => (None, *number),
        [units, number, ..] => (Some(units), *number),
    };
    let (ids, wanted) = (named_or_lead(army, game, reply, units)?, i32::parse(number, game.config)?);
    if wanted <= 0 {
        usage!("The number of mines must be 1 or more.");
    }
    reply.charge_btus(game, MINE_LAYING_BTUS)?;
    ids.into_iter().for_each(|id| lmine::lay(game, reply, id, wanted));
    Ok(())
}
