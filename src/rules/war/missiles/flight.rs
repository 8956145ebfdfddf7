//! A missile's flight, whoever or whatever gave the order. The missile is gone afterwards.

use super::{Incoming, MissileEvent, defense, expend};
use crate::config::{Ability, UnitKind};
use crate::rules::Game;
use crate::rules::core::levels;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units::{self, Label};
use crate::rules::war::air::aim::{self, Bombing};
use crate::rules::war::air::bombing;
use crate::rules::war::fire;
use crate::world::{CountryId, Place, UnitId, World};

/// The chance of blowing up at launch is this less the missile's efficiency, and then less by tech.
const UNRELIABILITY: f64 = 1.05;

#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// The sector itself, or goods or a battle in it.
    Sector {
        at: Place,
        victim: CountryId,
    },
    Ship(UnitId),
    LandUnits {
        at: Place,
        victim: CountryId,
        evasion: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// The missile blew up, or was shot down.
    Lost,
    Missed,
    /// The missile hit, with this damage.
    Hit(i32),
}

/// All that is needed of a missile once it is gone.
#[derive(Clone, Copy, Debug)]
pub struct Missile {
    pub label: Label,
    pub owner: CountryId,
    /// Whom the victim is told of: the owner, unless the missile comes from a submarine.
    pub sender: Option<CountryId>,
}

impl Missile {
    pub fn of(world: &World, id: UnitId) -> Missile {
        let unit = &world.units[id];
        let is_submerged = unit.carrier.is_some_and(|carrier| world.can(carrier, Ability::Submarine));
        Missile { label: units::label(world, id), owner: unit.owner, sender: (!is_submerged).then_some(unit.owner) }
    }

    /// Rolls whether the missile gets off the ground. If not, it is gone.
    pub(super) fn lifts_off(self, game: &mut Game, at: Place, ship: Option<Label>) -> bool {
        let unit = &game.units[self.label.id];
        let risk = (UNRELIABILITY - unit.efficiency.fraction()) * (1.0 - levels::tech_factor(unit.tech.real()));
        let from = unit.at;
        game.tell(self.owner, MissileEvent::Launched { missile: self.label, from, at, ship });
        let blows_up = game.dice.chance(risk);
        if blows_up {
            game.tell(self.owner, MissileEvent::BlewUp(self.label));
            expend(game, self.label.id);
        }
        !blows_up
    }

    /// Rolls whether the missile hits a unit.
    pub(super) fn hits(self, game: &mut Game, kind: UnitKind, evasion: i32) -> bool {
        let chance = aim::hit_chance(game, self.label.id, kind, evasion);
        let is_hit = aim::roll(game, chance);
        game.tell(self.owner, MissileEvent::Aimed { chance, is_hit });
        is_hit
    }

    /// Flies an equipped missile. The caller deals the damage of a hit.
    pub fn fly(self, game: &mut Game, target: Target, bombing: Bombing) -> Fate {
        let (id, by) = (self.label.id, self.sender);
        let (at, victim, ship) = match target {
            Target::Sector { at, victim } | Target::LandUnits { at, victim, .. } => (at, victim, None),
            Target::Ship(ship) => (game.units[ship].at, game.units[ship].owner, Some(units::label(game, ship))),
        };
        if !self.lifts_off(game, at, ship) {
            return Fate::Lost;
        }
        if victim != self.owner {
            game.tell(victim, MissileEvent::Inbound { by, at, ship });
        }
        let is_shot_down = match target {
            Target::Ship(_) => defense::ships_engage(game, self, at, victim),
            _ => defense::missiles_engage(game, self, Incoming::Missile, at),
        };
        if is_shot_down {
            expend(game, id);
            return Fate::Lost;
        }
        let is_hit = match target {
            Target::Sector { .. } => true,
            Target::Ship(ship) => self.hits(game, UnitKind::Ship, aim::evasion(game, ship)),
            Target::LandUnits { evasion, .. } => self.hits(game, UnitKind::Land, evasion),
        };
        let damage = aim::bomb_damage(game, id, bombing);
        if is_hit {
            // A warhead that arrives is no loss to report: the caller has it go off.
            for nuke in units::cargo_of(game, id) {
                expend(game, nuke);
            }
        }
        expend(game, id);
        if is_hit {
            self.make_news(game, target, victim);
            return Fate::Hit(damage);
        }
        if victim != self.owner {
            game.tell(victim, MissileEvent::Missed { by, at });
        }
        bombing::collateral(game, self.owner, at, damage);
        Fate::Missed
    }

    /// Flies the missile at a surface ship, which takes any damage.
    pub fn strike_ship(self, game: &mut Game, id: UnitId) -> Fate {
        let at = game.units[id].at;
        let victim = game.units[id].owner;
        let ship = Some(units::label(game, id));
        let fate = self.fly(game, Target::Ship(id), Bombing::Pinpoint);
        if let Fate::Hit(damage) = fate {
            game.tell_both(self.owner, victim, MissileEvent::Hit { by: self.sender, at, ship, damage });
            fire::strike(game, self.owner, id, damage);
        }
        fate
    }

    /// Reports the missile's hit. The news knows nothing of submarines, and makes the victim of one its subject.
    fn make_news(self, game: &mut Game, target: Target, victim: CountryId) {
        let (openly, from_submarine) = match target {
            Target::Sector { .. } => (Action::MissileAtSector, Action::SubmarineMissileHitSector),
            Target::Ship(_) => (Action::MissileAtShip, Action::SubmarineMissileHitShip),
            Target::LandUnits { .. } => (Action::MissileAtUnit, Action::SubmarineMissileHitUnit),
        };
        match self.sender {
            Some(attacker) => news::report(game, attacker, openly, victim, 1),
            None if victim == CountryId::NOBODY => {}
            None => news::report(game, victim, from_submarine, CountryId::NOBODY, 1),
        }
    }
}
