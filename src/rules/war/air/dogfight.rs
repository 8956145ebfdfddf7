//! One plane against another, and what damage does to a plane in the air.

use super::aim;
use super::task::Aircraft;
use crate::config::{Ability, UnitKind};
use crate::rules::Game;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::math;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units::{self, Label};
use crate::world::{CountryId, Place, UnitId, World};

/// Damage pushes no plane's mobility below this.
const LEAST_MOBILITY: i32 = -32;
/// Each point of efficiency below this is a chance in a hundred that a plane that is hit turns back.
const STEADY_EFFICIENCY: i32 = 80;
/// What bombs or cargo take from a fighter's strength.
const LADEN_PENALTY: i32 = 2;
const STEALTH_PER_STRENGTH: f64 = 25.0;
const LEAST_ODDS: f64 = 0.05;
/// A dogfight lasts for this many dice of this many sides, and one exchange more.
const EXCHANGE_DICE: (i32, i32) = (4, 20);

/// What becomes of a plane that has been shot at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Unharmed,
    Cleared,
    /// The plane turns back, at this efficiency.
    Aborted(i32),
    ShotDown,
}

impl Fate {
    pub(super) fn flies_on(self) -> bool {
        matches!(self, Fate::Unharmed | Fate::Cleared)
    }
}

/// One country's fighters, or its SAMs, against a flight over one sector. For both countries.
#[derive(Clone, Debug, PartialEq)]
pub struct AirBattle {
    pub intruder: CountryId,
    pub defender: CountryId,
    pub at: Place,
    pub are_sams: bool,
    pub risen: usize,
    pub dogfights: Vec<Dogfight>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dogfight {
    pub intruder: Combatant,
    pub interceptor: Combatant,
    pub exchanges: i32,
    /// The intruder's chance in each exchange.
    pub odds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Combatant {
    pub plane: Label,
    pub strength: i32,
    pub damage: i32,
    pub fate: Fate,
}

/// Takes points off a plane in the air. The caller reports its fate, so one that is shot down goes without a notice.
pub(super) fn damage_plane(game: &mut Game, id: UnitId, points: i32, shooter: CountryId) -> Fate {
    let owner = game.units[id].owner;
    let left = game.units[id].efficiency.get() - points;
    if points <= 0 {
        return Fate::Unharmed;
    }
    if left < UnitKind::Plane.minimum_efficiency() {
        if !game.can(id, Ability::Missile) {
            news::report(game, shooter, Action::DownedPlane, owner, 1);
        }
        units::change(game, id, |plane| plane.owner = CountryId::NOBODY);
        return Fate::ShotDown;
    }
    game.units.edit(id, |plane| {
        plane.efficiency.set(left);
        plane.mobility -= (points / 2).min(plane.mobility.get() - LEAST_MOBILITY).max(0);
    });
    if aim::roll(game, STEADY_EFFICIENCY - left) { Fate::Aborted(left) } else { Fate::Cleared }
}

fn strength(world: &World, plane: Aircraft, rating: f64) -> i32 {
    let base = &world.unit_type(plane.id).stats;
    let worn = math::truncate(rating * world.units[plane.id].efficiency.fraction());
    let penalty = if plane.load > 0 && world.can(plane.id, Ability::Intercept) { LADEN_PENALTY } else { 0 };
    let laden = worn.max(math::truncate(base.defense / 2.0)) - penalty;
    math::truncate(f64::from(laden) + f64::from(base.stealth) / STEALTH_PER_STRENGTH)
}

/// Raises a strength of less than 1 to 1, and the other side's by as much.
fn raise_to_one(weak: i32, other: i32) -> (i32, i32) {
    let shortfall = (1 - weak).max(0);
    (weak + shortfall, other + shortfall)
}

pub(super) fn fight(game: &mut Game, intruder: Aircraft, interceptor: Aircraft) -> Dogfight {
    let [one, other] = [intruder, interceptor].map(|plane| game.units[plane.id].owner);
    contact::make_mutual(game, one, other, Meeting::Passing);
    let stats = game.stats(intruder.id);
    let attack = strength(game, intruder, if stats.attack == 0.0 { stats.defense } else { stats.attack });
    let (attack, defense) = raise_to_one(attack, strength(game, interceptor, game.stats(interceptor.id).defense));
    let (defense, attack) = raise_to_one(defense, attack);
    let odds = (f64::from(attack) / f64::from(attack + defense)).max(LEAST_ODDS);
    let exchanges = (0..EXCHANGE_DICE.0).map(|_| game.dice.roll(EXCHANGE_DICE.1)).sum::<i32>() + 1;

    let ids = [intruder.id, interceptor.id];
    let bearable = ids.map(|id| game.units[id].efficiency.get() - UnitKind::Plane.minimum_efficiency());
    let mut damage = [0, 0];
    for _ in 0..exchanges {
        let loser = usize::from(game.dice.chance(odds));
        damage[loser] += 1;
        if damage[loser] > bearable[loser] {
            break;
        }
    }
    let owners = ids.map(|id| game.units[id].owner);
    let strengths = [attack, defense];
    let [intruder, interceptor] = [0, 1].map(|side| Combatant {
        plane: units::label(game, ids[side]),
        strength: strengths[side],
        damage: damage[side],
        fate: damage_plane(game, ids[side], damage[side], owners[1 - side]),
    });
    Dogfight { intruder, interceptor, exchanges, odds }
}
