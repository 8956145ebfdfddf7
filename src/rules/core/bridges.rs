//! What holds a bridge up, and what happens when it falls.

use super::sectors::{self, SectorEvent};
use super::units;
use crate::config::{Designation, UnitKind};
use crate::rules::Game;
use crate::world::{CountryId, Place, Plague, Sector, Stock, Unit, UnitId, World};

/// A bridge is built at this efficiency, and falls below it.
pub const LEAST_EFFICIENCY: i32 = 20;

/// Whether a sector is a bridge tower, or a bridge head that is to stay one.
pub fn is_head_or_tower(sector: &Sector) -> bool {
    let is_head = sector.designation == Designation::BRIDGE_HEAD && sector.new_designation == Designation::BRIDGE_HEAD;
    is_head || sector.designation == Designation::BRIDGE_TOWER
}

fn holds_up_spans(world: &World, at: Place) -> bool {
    let sector = &world.sectors[at];
    if world.config.options.easy_bridges {
        return !matches!(sector.designation, Designation::SEA | Designation::BRIDGE_SPAN);
    }
    is_head_or_tower(sector) && sector.efficiency >= LEAST_EFFICIENCY
}

pub fn has_support(world: &World, span: Place) -> bool {
    world.grid.neighbours(span).into_iter().any(|at| holds_up_spans(world, at))
}

/// Brings down the bridges that a change to this sector has left unable to stand. `former` is its type before the
/// change.
pub(super) fn check(game: &mut Game, at: Place, former: Designation) {
    let Sector { designation, efficiency, .. } = game.sectors[at];
    if designation.is_bridge() && efficiency < LEAST_EFFICIENCY {
        collapse(game, at);
    }
    let is_pier = |designation: Designation| {
        designation == Designation::BRIDGE_TOWER
            || (designation == Designation::BRIDGE_HEAD && !game.config.options.easy_bridges)
    };
    if (is_pier(former) || is_pier(designation)) && !holds_up_spans(game, at) {
        for span in game.grid.neighbours(at) {
            if game.sectors[span].designation == Designation::BRIDGE_SPAN && !has_support(game, span) {
                sectors::change(game, span, |span| span.efficiency.set(0));
            }
        }
    }
}

fn collapse(game: &mut Game, at: Place) {
    game.tell(game.sectors[at].owner, SectorEvent::BridgeFell(at));
    game.sectors.edit(at, |sector| {
        sector.mines.set(sector.mines.get() - sector.land_mines());
        sector.designation = Designation::SEA;
        sector.new_designation = Designation::SEA;
        sector.owner = CountryId::NOBODY;
        sector.old_owner = CountryId::NOBODY;
        sector.guerrilla_target = CountryId::NOBODY;
        sector.efficiency.set(0);
        sector.mobility.set(0);
        sector.stock = Stock::default();
        sector.plague = Plague::default();
        sector.guerrillas.set(0);
        sector.clear_orders();
    });
    let config = game.config;
    // Whatever is carried shares its carrier's fate.
    let stands_on_it = |unit: &&Unit| unit.carrier.is_none() && !unit.is_in_orbit(config);
    for kind in [UnitKind::Land, UnitKind::Plane, UnitKind::Nuke] {
        let drowned: Vec<UnitId> = game.units.at(kind, at).filter(stands_on_it).map(|unit| unit.id).collect();
        for id in drowned {
            units::destroy(game, id);
        }
    }
}
