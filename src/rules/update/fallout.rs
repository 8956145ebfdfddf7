//! Fallout kills and spoils, drifts to the neighbours, and decays.

use super::{Subject, UpdateEvent};
use crate::config::{Ability, Designation, Item, UnitKind};
use crate::rules::Game;
use crate::world::{CountryId, Place, Stock, UnitId, World};

/// However long an update is, fallout acts for at most this many ETUs of it.
const MOST_ETUS: f64 = 24.0;
/// This much fallout, times an item's `melt`, destroys all of it in one ETU.
const MELTING_DOSE: f64 = 1000.0;
/// A sector loses what drifts to each of its neighbours, on top of what decays.
const NEIGHBOURS: f64 = 6.0;
/// A loss to fallout of no more than this goes unreported.
const QUIET_LOSS: i32 = 5;

/// Has fallout harm, drift and decay, each everywhere before the next. `sources` are the sectors that have any at
/// first.
pub(super) fn run(game: &mut Game, sources: Vec<Place>) {
    if !game.config.options.fallout {
        return;
    }
    let settings = &game.config.combat;
    let etus = game.config.time.etus().min(MOST_ETUS);
    let drifting_share = etus * settings.fallout_spread;
    for &at in &sources {
        harm(game, at, etus);
    }

    let mut contaminated = sources.clone();
    for source in sources {
        for at in game.grid.neighbours(source) {
            let drift = game.sectors[source].fallout.real() * drifting_share;
            let gained = game.dice.round(drift) - 1;
            if gained > 0 && !is_sheltered(game, at) {
                contaminated.extend((game.sectors[at].fallout == 0).then_some(at));
                game.sectors.edit(at, |sector| sector.fallout += gained);
            }
        }
    }

    let World { sectors, dice, .. } = &mut game.world;
    let decaying_share = (settings.decay_per_etu + NEIGHBOURS) * drifting_share;
    for at in contaminated {
        sectors.edit(at, |sector| sector.fallout -= dice.round(sector.fallout.real() * decaying_share));
    }
}

fn is_sheltered(world: &World, at: Place) -> bool {
    world.sectors[at].designation == Designation::SANCTUARY
}

fn harm(game: &mut Game, at: Place, etus: f64) {
    if is_sheltered(game, at) {
        return;
    }
    let sector = game.sectors[at];
    let dose = sector.fallout.real() * etus;
    let stock = irradiate(game, sector.owner, Subject::Sector(at), sector.stock, dose);
    game.sectors.edit(at, |sector| sector.stock = stock);

    let present = [UnitKind::Land, UnitKind::Ship].into_iter().flat_map(|kind| game.units.at(kind, at));
    let exposed: Vec<UnitId> = present.map(|unit| unit.id).filter(|&id| !game.can(id, Ability::Submarine)).collect();
    for id in exposed {
        let cargo = irradiate(game, game.units[id].owner, Subject::unit(game, id), game.units[id].cargo, dose);
        game.units.edit(id, |unit| unit.cargo = cargo);
    }
}

/// Destroys part of a stock by a dose of fallout, tells the owner, and returns what is left.
fn irradiate(game: &mut Game, owner: CountryId, subject: Subject, mut stock: Stock, dose: f64) -> Stock {
    for item in Item::all() {
        let share = (dose / (MELTING_DOSE * game.config.tables.item(item).melt.real())).min(1.0);
        let lost = game.dice.round(stock[item].real() * share);
        stock[item] -= lost;
        if lost > QUIET_LOSS {
            game.tell(owner, UpdateEvent::Irradiated { subject, item, lost });
        }
    }
    stock
}
