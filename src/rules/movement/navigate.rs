//! The rules of sailing: which ships can go, where, and at what cost.

use super::party::{self, Hindrance, MovementRules, Party};
use super::sea_mines;
use crate::config::{Ability, Item, Navigation};
use crate::rules::Game;
use crate::rules::core::paths::{self, Path};
use crate::rules::core::sectors;
use crate::rules::core::storms::Outlook;
use crate::rules::core::units::is_at_sea;
use crate::rules::sensing::{sight, watch};
use crate::rules::war::missions::interdiction;
use crate::world::{CountryId, Layer, Place, Relation, UnitId, World};

/// From this efficiency up ships pass under a bridge.
const OPEN_BRIDGE_EFFICIENCY: i32 = 60;

/// The mobility that one step costs a ship, in any sector that has no gale.
pub fn move_cost(world: &World, id: UnitId) -> f64 {
    party::base_cost(world, id)
}

/// Whether a ship can be in a sector, whoever owns it.
pub fn fits(world: &World, id: UnitId, at: Place) -> bool {
    let sector = &world.sectors[at];
    match world.sector_type(at).navigation {
        Navigation::Sea => true,
        Navigation::Harbor => sectors::is_open_to_ships(sector),
        Navigation::Canal => sectors::is_open_to_ships(sector) && world.can(id, Ability::Canal),
        Navigation::Bridge => sector.efficiency >= OPEN_BRIDGE_EFFICIENCY,
        Navigation::Land => false,
    }
}

pub(super) struct Sailing;

impl MovementRules for Sailing {
    fn has_fixed_lead(&self) -> bool {
        false
    }

    fn fitness(&self, world: &World, id: UnitId, flagship: UnitId) -> Result<(), Hindrance> {
        let ship = &world.units[id];
        if ship.cargo[Item::Military] == 0 && ship.cargo[Item::Civilians] == 0 {
            Err(Hindrance::NoCrew)
        } else if !fits(world, id, ship.at) {
            Err(Hindrance::Impassable)
        } else if ship.at != world.units[flagship].at {
            Err(Hindrance::AwayFromFlagship)
        } else {
            Ok(())
        }
    }

    fn entry(&self, world: &World, id: UnitId, at: Place) -> Result<f64, Hindrance> {
        let host = world.sectors[at].owner;
        if host != CountryId::NOBODY && world.relation(host, world.units[id].owner) < Relation::Friendly {
            Err(Hindrance::ForeignSector)
        } else if fits(world, id, at) {
            Ok(move_cost(world, id) * Outlook::of(world).sailing_factor(at))
        } else {
            Err(Hindrance::Impassable)
        }
    }

    /// The path that costs least, as far as the commander knows: uncharted sectors count as sea.
    fn path(&self, game: &Game, party: &Party, to: Place) -> Option<Path> {
        // Ships differ only in whether they fit a canal, so one that does not speaks for all.
        let widest = party.ids().find(|&id| !game.can(id, Ability::Canal)).unwrap_or(party.lead());
        let chart = game.bmaps.reader(party.commander, Layer::Noted);
        let is_open = |at: Place| {
            let host = game.sectors.ground(at).owner;
            if host != CountryId::NOBODY && game.relation(host, party.commander) == Relation::Allied {
                fits(game, widest, at)
            } else {
                matches!(chart(at), b'.' | sight::BLANK)
            }
        };
        let from = game.units[party.lead()].at;
        let outlook = Outlook::of(game);
        let cost = |at| is_open(at).then(|| outlook.sailing_factor(at));
        // Without this, asking for known land would search all the seas.
        (to == from || is_open(to)).then(|| paths::cheapest(game, from, to, cost))?
    }

    fn arrive(&self, game: &mut Game, moved: &[UnitId], _: &[Place]) -> bool {
        sea_mines::cross(game, moved)
    }

    fn draw_fire(&self, game: &mut Game, moved: &[UnitId]) -> bool {
        let (submarines, surface): (Vec<UnitId>, Vec<UnitId>) =
            moved.iter().partition(|&&id| game.can(id, Ability::Submarine));
        let is_shelled = watch::pass_coasts(game, &surface);
        is_shelled | interdiction::of_ships(game, &surface) | interdiction::of_ships(game, &submarines)
    }

    fn sweeping_cost(&self, world: &World, id: UnitId) -> Result<f64, Hindrance> {
        if is_at_sea(world, id) { Ok(move_cost(world, id)) } else { Err(Hindrance::Impassable) }
    }

    fn sweep(&self, game: &mut Game, id: UnitId) -> (i32, bool) {
        sea_mines::sweep(game, id)
    }
}
