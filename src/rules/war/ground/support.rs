//! Supporting fire. It costs shells but harms nothing: it multiplies the strength of one side in a battle.

use super::battle::BattleEvent;
use crate::config::UnitKind;
use crate::rules::Game;
use crate::rules::core::math;
use crate::rules::core::news::{self, Action};
use crate::rules::war::gunnery::{Coalition, Gun};
use crate::rules::war::missions::strike;
use crate::world::{Place, World};

/// Forts cease fire once their hits add up to this.
const ENOUGH_FROM_FORTS: i32 = 80;
/// Ships cease fire once their hits, taken as percentages one after another, would leave no more than this share.
const ENOUGH_FROM_SHIPS: f64 = 0.3;

/// A source of supporting fire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arm {
    Forts,
    Ships,
    Artillery,
    /// Planes and missiles on support missions.
    Planes,
}

impl Arm {
    /// Every arm, in the order in which they are called.
    pub const ALL: [Arm; 4] = [Arm::Forts, Arm::Ships, Arm::Artillery, Arm::Planes];
}

/// One side's call for fire on the sector that is being fought over.
#[derive(Clone, Copy, Debug)]
pub struct SupportCall {
    pub coalition: Coalition,
    pub target: Place,
    pub is_attacking: bool,
}

impl SupportCall {
    /// Has one arm fire, and returns what it adds to the side's multiplier.
    pub fn fire(self, game: &mut Game, arm: Arm) -> f64 {
        let total = match arm {
            Arm::Forts => self.forts(game),
            Arm::Ships => {
                let ships = self.coalition.units_near(game, UnitKind::Ship, self.target);
                self.broadsides(game, ships)
            }
            Arm::Artillery => self.artillery(game),
            Arm::Planes => {
                let is_on_our_side = |world: &World, country| self.coalition.includes(world, country);
                strike::air_support(game, self.target, self.is_attacking, self.coalition.against, is_on_our_side)
            }
        };
        f64::from(total) / 100.0
    }

    fn forts(self, game: &mut Game) -> i32 {
        let mut total = 0;
        for fort in self.coalition.forts_near(game, self.target) {
            if total < ENOUGH_FROM_FORTS {
                total += self.shot(game, fort, Action::FortSupported);
            }
        }
        total
    }

    /// Has ships fire in turn, and returns what their hits come to.
    pub fn broadsides(self, game: &mut Game, ships: Vec<Gun>) -> i32 {
        let mut left = 1.0;
        for ship in ships {
            if left > ENOUGH_FROM_SHIPS {
                left *= 1.0 - f64::from(self.shot(game, ship, Action::ShipSupported)) / 100.0;
            }
        }
        math::floor(100.0 * (1.0 - left))
    }

    fn artillery(self, game: &mut Game) -> i32 {
        let mut total = 0;
        for gun in self.coalition.artillery(game) {
            if gun.place(game) != self.target {
                let hit = self.shot(game, gun, Action::ArtillerySupported);
                let inaccuracy = gun.inaccuracy(game);
                total += if game.dice.chance(f64::from(inaccuracy - 1) / 100.0) { hit / 2 } else { hit };
            }
        }
        total
    }

    /// Has one gun fire in support. Returns its hit, which is 0 if it is out of range or cannot fire.
    fn shot(self, game: &mut Game, gun: Gun, news_of_attack: Action) -> i32 {
        let Some(hit) = gun.shoot_at(game, self.target) else { return 0 };
        let (owner, from) = (gun.owner(game), gun.place(game));
        let action = if self.is_attacking { news_of_attack } else { Action::ReturnedFire };
        news::report(game, owner, action, self.coalition.against, 1);
        if owner != self.coalition.of {
            game.tell(owner, BattleEvent::HelpedAlly { ally: self.coalition.of, from, at: self.target });
        }
        hit
    }
}
