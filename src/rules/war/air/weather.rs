//! What option STORMS does to planes: storms keep them down, and night and cloud spoil their bombing.

use std::collections::{BTreeMap, BTreeSet};

use super::aim::Bombing;
use crate::rules::Game;
use crate::rules::core::math;
use crate::rules::core::storms::{self, Effect, Outlook, Setback};
use crate::world::{CountryId, Place, Unit, UnitId, World};

/// The storms that many planes ask about. Each sector's is looked up once.
pub struct Storms {
    outlook: Outlook,
    effect: Effect,
    found: BTreeMap<Place, Option<Setback>>,
    told: BTreeSet<(CountryId, Place)>,
}

impl Storms {
    pub fn new(world: &World, effect: Effect) -> Storms {
        Storms { outlook: Outlook::of(world), effect, found: BTreeMap::new(), told: BTreeSet::new() }
    }

    /// Fails if there is a storm in any of these sectors.
    pub fn check(&mut self, places: &[Place]) -> Result<(), Setback> {
        if self.outlook.sky().is_none() {
            return Ok(());
        }
        let storm = |&at: &Place| *self.found.entry(at).or_insert_with(|| self.outlook.setback(self.effect, at));
        places.iter().find_map(storm).map_or(Ok(()), Err)
    }

    /// Whether a storm keeps a plane down that would go to a sector unbidden. Its owner hears of each storm once.
    pub fn keep_down(&mut self, game: &mut Game, plane: UnitId, bound_for: Place) -> bool {
        let Unit { owner, at, .. } = game.units[plane];
        let Err(setback) = self.check(&[at, bound_for]) else { return false };
        if self.told.insert((owner, setback.spell.at)) {
            game.tell(owner, setback);
        }
        true
    }
}

/// What the sky over a target leaves of a raid's accuracy, and of its bombs' damage.
#[derive(Clone, Copy, Debug)]
pub struct Visibility {
    accuracy: f64,
    damage: f64,
}

impl Visibility {
    /// Looks at the sky as bombs are about to fall, and tells the attacker what it does to them.
    pub fn over(game: &mut Game, attacker: CountryId, at: Place, bombing: Bombing) -> Visibility {
        let figures = &game.config.storms;
        let is_dark = bombing == Bombing::Pinpoint && storms::suffers(game, attacker, Effect::PoorAim, at);
        let is_overcast = storms::suffers(game, attacker, Effect::WeakBombs, at);
        Visibility {
            accuracy: if is_dark { figures.night_accuracy } else { 1.0 },
            damage: if is_overcast { figures.overcast_damage } else { 1.0 },
        }
    }

    pub fn hit_chance(self, chance: i32) -> i32 {
        math::nearest(f64::from(chance) * self.accuracy)
    }

    /// The damage of bombs that have a [chance](Visibility::hit_chance) of hitting.
    pub fn aimed_damage(self, damage: i32) -> i32 {
        math::nearest(f64::from(damage) * self.damage)
    }

    /// The damage to a target that cannot be missed altogether. Poor accuracy wastes its share of the bombs.
    pub fn sure_damage(self, damage: i32) -> i32 {
        math::nearest(f64::from(damage) * self.damage * self.accuracy)
    }
}
