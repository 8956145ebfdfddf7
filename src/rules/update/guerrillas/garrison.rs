//! The soldiers who face a sector's guerrillas, and which of them die.

use super::{GuerrillaEvent, tell};
use crate::config::{Ability, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::{math, units};
use crate::world::{Place, Unit, UnitId, World};

/// A soldier of a 100% security unit counts as this many more.
const SECURITY_BONUS: f64 = 3.0;
/// Losses are first spread evenly: each unit bears its share and this many more, as long as it stays at
/// [`SPARED_EFFICIENCY`].
const EXTRA_LOSSES: i32 = 2;
const SPARED_EFFICIENCY: i32 = 40;

pub(super) struct Garrison {
    /// The sector's military, and those of its owner's land units that are not on a ship.
    pub soldiers: i32,
    /// What the security units are worth on top of their soldiers.
    pub bonus: f64,
    /// The security units that have military, by number.
    pub security_units: Vec<UnitId>,
    other_units: Vec<UnitId>,
}

impl Garrison {
    pub fn of(world: &World, at: Place) -> Garrison {
        let sector = &world.sectors[at];
        let soldiers = sector.stock[Item::Military].get();
        let mut garrison = Garrison { soldiers, bonus: 0.0, security_units: Vec::new(), other_units: Vec::new() };
        let is_ashore = |unit: &Unit| unit.carrier.is_none_or(|carrier| carrier.kind != UnitKind::Ship);
        let serves = |unit: &&Unit| unit.owner == sector.owner && is_ashore(unit) && unit.cargo[Item::Military] > 0;
        for unit in world.units.at(UnitKind::Land, at).filter(serves) {
            garrison.soldiers += unit.cargo[Item::Military].get();
            if world.can(unit.id, Ability::Security) {
                garrison.bonus += SECURITY_BONUS * unit.cargo[Item::Military].real() * unit.efficiency.fraction();
                garrison.security_units.push(unit.id);
            } else {
                garrison.other_units.push(unit.id);
            }
        }
        garrison
    }
}

/// Takes the dead from the sector, and then from the units. Returns how many died, which is more than `dead`
/// if a unit is destroyed with soldiers still in it.
pub(super) fn kill(game: &mut Game, at: Place, dead: i32) -> i32 {
    let mut taken = dead.min(game.sectors[at].stock[Item::Military].get());
    game.sectors.edit(at, |sector| sector.stock[Item::Military] -= taken);
    let Garrison { security_units: security, other_units: others, .. } = Garrison::of(game, at);
    let Some(share) = (dead - taken).checked_div((security.len() + others.len()) as i32) else { return taken };
    for (units, is_sparing) in [(&security, true), (&others, true), (&others, false), (&security, false)] {
        for &id in units {
            let unit = &game.units[id];
            let mut losses = (dead - taken).min(unit.cargo[Item::Military].get());
            if is_sparing {
                let bearable = f64::from(unit.efficiency.get() - SPARED_EFFICIENCY) / efficiency_per_soldier(game, id);
                losses = losses.min(share + EXTRA_LOSSES).min(math::floor(bearable));
            }
            if losses > 0 && unit.is_alive() {
                taken += take_losses(game, id, losses);
            }
        }
    }
    taken
}

fn efficiency_per_soldier(world: &World, id: UnitId) -> f64 {
    100.0 / f64::from(world.unit_type(id).capacity[Item::Military].max(1))
}

/// Takes losses from a land unit, with efficiency and mobility to match. Returns how many died.
fn take_losses(game: &mut Game, id: UnitId, losses: i32) -> i32 {
    let Unit { efficiency, mobility, cargo, .. } = game.units[id];
    let damage = f64::from(losses) * efficiency_per_soldier(game, id);
    let left = math::truncate(efficiency.real() - damage);
    let is_destroyed = left < id.kind.minimum_efficiency();
    if is_destroyed {
        set_down_passengers(game, id);
    }
    let dead = if is_destroyed { cargo[Item::Military].get() } else { losses };
    units::change(game, id, |unit| {
        unit.cargo[Item::Military] -= dead;
        unit.efficiency.set(left);
        unit.mobility.set(math::truncate(mobility.real() - damage / 2.0));
    });
    dead
}

fn set_down_passengers(game: &mut Game, carrier: UnitId) {
    let aboard = game.units.aboard(carrier).map(|unit| unit.id);
    for id in aboard.filter(|id| id.kind == UnitKind::Land).collect::<Vec<_>>() {
        units::change(game, id, |unit| unit.carrier = None);
        let Unit { owner, at, .. } = game.units[id];
        tell(game, owner, at, GuerrillaEvent::SetDown { unit: units::label(game, id) });
    }
}
