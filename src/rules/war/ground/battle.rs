//! The fight between two sides, and what it costs everybody in it.

use super::side::{Ranks, Role, Side};
use super::support::Arm;
use crate::config::Config;
use crate::config::{Item, Mobility, Percent};
use crate::rules::Game;
use crate::rules::core::sightings;
use crate::rules::core::units::{self, Label};
use crate::rules::core::{bill, damage, math};
use crate::rules::sensing::scouting::{self, ScoutReport};
use crate::world::{CountryId, Dice, MissionKind, Place, PlagueStage, Source, UnitId};

/// The odds hold for this many rounds at least and at most, and then luck turns.
const SPELL: (i32, i32) = (9, 51);
/// Luck moves the odds by up to this many percent either way.
const LUCK: i32 = 5;
/// The odds of an attack whose luck has taken it below nothing.
const FORLORN_HOPE: f64 = 0.1;
/// The most mobility that a sector loses for its dead.
const MOST_MOBILITY_FOR_DEAD: i32 = 20;
/// The target takes a hit of 1 for this many casualties.
const CASUALTIES_PER_HIT: i32 = 10;
const BTUS_PER_CASUALTY: f64 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Attack,
    Assault,
    Boarding,
}

/// What happens in a battle. Unless it says otherwise, an event is for both sides.
#[derive(Clone, Debug, PartialEq)]
pub enum BattleEvent {
    /// A country sized the sector up, and no battle followed. For the defender.
    Threatened {
        by: CountryId,
        at: Place,
    },
    /// The battle has begun. `unit` is the target, unless that is the sector. For the defender.
    Begun {
        by: CountryId,
        at: Place,
        unit: Option<Label>,
    },
    /// The attack's strength before any support. For the attacker.
    InitialStrength(i32),
    /// A reserve has come to the defense. For its owner.
    Reacted {
        unit: Label,
        from: Place,
    },
    /// Scouts have made out an enemy unit. For the side whose scouts they are.
    Scouted(ScoutReport),
    /// What each arm added to the attack and to the defense.
    Supported {
        attack: Vec<(Arm, f64)>,
        defense: Vec<(Arm, f64)>,
    },
    /// A third country's gun has fired in support. For that country.
    HelpedAlly {
        ally: CountryId,
        from: Place,
        at: Place,
    },
    MinesHelped(f64),
    /// The strengths with which the fight begins. For the attacker.
    FinalStrengths {
        attack: i32,
        defense: i32,
        operation: Operation,
    },
    /// For each round, whether the defender took the casualty. For the attacker.
    Rounds(Vec<bool>),
    /// A unit's morale has broken. Without a place to go, it stays and suffers. For its owner.
    Broke {
        unit: Label,
        to: Option<Place>,
    },
    Ended(Verdict),
}

/// How a battle has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub operation: Operation,
    pub attacker: CountryId,
    pub at: Place,
    /// The target, unless that is the sector.
    pub unit: Option<Label>,
    pub is_won: bool,
    pub attackers_lost: i32,
    pub defenders_lost: i32,
    /// The BTUs that the casualties cost the attacker, on top of the command's own.
    pub btus: i32,
}

pub struct Battle {
    pub operation: Operation,
    pub at: Place,
    /// The target, unless that is the sector.
    pub unit: Option<UnitId>,
    pub attackers: Side,
    pub defenders: Side,
}

impl Battle {
    /// Turns the attacker's threat into a battle.
    pub fn begin(game: &mut Game, at: Place, unit: Option<UnitId>, attackers: Side, defenders: Side) -> Battle {
        let by = attackers.country;
        let label = unit.map(|id| units::label(game, id));
        game.underway.edit(by, |underway| underway.threat = None);
        game.tell(defenders.country, BattleEvent::Begun { by, at, unit: label });
        game.tell(by, BattleEvent::InitialStrength(attackers.strength()));
        let operation = match (unit, attackers.ship) {
            (Some(_), _) => Operation::Boarding,
            (None, Some(_)) => Operation::Assault,
            (None, None) => Operation::Attack,
        };
        Battle { operation, at, unit, attackers, defenders }
    }

    pub fn tell_both(&self, game: &mut Game, event: BattleEvent) {
        game.tell(self.attackers.country, event.clone());
        game.tell(self.defenders.country, event);
    }

    /// Fights to the end, and takes from each side's units, and from the attacker's BTUs, what that costs.
    pub fn fight(&mut self, game: &mut Game) -> Verdict {
        scout(game, self.at, &self.attackers, &self.defenders);
        scout(game, self.at, &self.defenders, &self.attackers);
        let attacker = self.attackers.country;
        let men = [self.attackers.men(game), self.defenders.men(game)];
        let (attack, defense) = (self.attackers.strength(), self.defenders.strength());
        game.tell(attacker, BattleEvent::FinalStrengths { attack, defense, operation: self.operation });
        let rounds = self.fight_rounds(game);
        game.tell(attacker, BattleEvent::Rounds(rounds));
        tire_units(game, &self.attackers, men[0]);
        tire_units(game, &self.defenders, men[1]);
        let verdict = Verdict {
            operation: self.operation,
            attacker,
            at: self.at,
            unit: self.unit.map(|id| units::label(game, id)),
            is_won: self.defenders.strength() == 0,
            attackers_lost: self.attackers.casualties,
            defenders_lost: self.defenders.casualties,
            btus: math::nearest(BTUS_PER_CASUALTY * f64::from(self.casualties())),
        };
        bill::spend_btus(game, attacker, verdict.btus);
        self.tell_both(game, BattleEvent::Ended(verdict));
        verdict
    }

    fn fight_rounds(&mut self, game: &mut Game) -> Vec<bool> {
        let mut rounds = Vec::new();
        let mut odds = 0.0;
        let mut spell = 0;
        let mut attackers = Ranks::close(game, &mut self.attackers);
        let mut defenders = Ranks::close(game, &mut self.defenders);
        loop {
            let attack = f64::from(attackers.strength());
            let defense = f64::from(defenders.strength());
            if attack <= 0.0 || defense <= 0.0 {
                attackers.disperse();
                defenders.disperse();
                return rounds;
            }
            if spell == 0 {
                odds = attack / (attack + defense) + f64::from(game.dice.between(-LUCK, LUCK)) / 100.0;
                odds = if odds < 0.0 { FORLORN_HOPE } else { odds };
                spell = game.dice.between(SPELL.0, SPELL.1);
            }
            spell -= 1;
            let is_gain = game.dice.chance(odds);
            if is_gain { &mut defenders } else { &mut attackers }.take_casualty(game);
            rounds.push(is_gain);
        }
    }

    fn casualties(&self) -> i32 {
        self.attackers.casualties + self.defenders.casualties
    }

    /// The military that the target itself has left.
    pub fn garrison(&self) -> i32 {
        self.defenders.survivors()
    }

    /// Cuts the target's efficiency by the size of the battle.
    pub fn wear(&self, dice: &mut Dice, efficiency: &mut Percent) {
        damage::cut(dice, efficiency, damage::soften(self.casualties() / CASUALTIES_PER_HIT));
    }

    /// Takes their dead from the sectors that sent military, and `price` in mobility for each man sent.
    pub fn charge_origins(&self, game: &mut Game, price: f64) {
        for company in &self.attackers.companies {
            let (origin, config) = (game.sectors[company.from], game.config);
            let for_dead =
                mobility_for_dead(&mut game.dice, origin.mobility, company.dead, origin.stock[Item::Military].get());
            game.sectors.edit(company.from, |origin| {
                origin.stock[Item::Military] -= company.dead;
                drain(config, &mut origin.mobility, marching_cost(company.men, price) + for_dead);
            });
        }
    }

    /// Exposes the target, the attackers' ship, these sectors and every unit in the battle to plague, if the target,
    /// the ship or any of the sectors is infectious.
    pub fn spread_plague(&self, game: &mut Game, places: &[Place]) {
        let carriers = self.unit.into_iter().chain(self.attackers.ship);
        let stages =
            places.iter().map(|&at| game.sectors[at].plague).chain(carriers.clone().map(|id| game.units[id].plague));
        let Some(sick) = stages.map(|plague| plague.stage).find(|&stage| stage == PlagueStage::Infectious) else {
            return;
        };
        for &at in places {
            game.sectors.edit(at, |sector| sector.plague.catch_from(sick));
        }
        let fighters = self.attackers.fighters.iter().chain(&self.defenders.fighters);
        for id in fighters.map(|fighter| fighter.id).chain(carriers) {
            game.units.edit(id, |unit| unit.plague.catch_from(sick));
        }
    }
}

/// Has one side's best scout report on the other's units.
fn scout(game: &mut Game, at: Place, ours: &Side, theirs: &Side) {
    let best = ours.fighters.iter().map(|fighter| scouting::scout_value(game, fighter.id)).max().unwrap_or(0);
    for fighter in &theirs.fighters {
        if let Some(report) = scouting::observe(game, best, fighter.id) {
            game.tell(ours.country, BattleEvent::Scouted(report));
            let seen = report.sighting(game, theirs.country, at, Source::Combat);
            sightings::note_unit(game, ours.country, seen);
        }
    }
}

/// Charges the units that are still in the battle. The side had `men` at its start.
fn tire_units(game: &mut Game, side: &Side, men: i32) {
    let fatigue = math::nearest(game.config.combat.combat_mob * f64::from(side.casualties) / f64::from(men.max(1)));
    for fighter in &side.fighters {
        game.units.edit(fighter.id, |unit| {
            unit.mobility -= fatigue;
            if let Role::Attacking { entry_price } = fighter.role {
                unit.mobility -= math::floor(entry_price);
            }
            if !matches!(fighter.role, Role::Defending(_) | Role::Aboard) {
                unit.mission.kind = MissionKind::None;
                unit.fortification.set(0);
            }
        });
    }
}

/// The mobility that a sector pays to send military, at `price` a man.
pub(super) fn marching_cost(men: i32, price: f64) -> i32 {
    math::floor(f64::from(men) * price).max(1)
}

/// The mobility that a sector loses for `dead`, in proportion to their share of its `military`.
pub(super) fn mobility_for_dead(dice: &mut Dice, mobility: Mobility, dead: i32, military: i32) -> i32 {
    let percent = (100 * dead).checked_div(military).unwrap_or(0);
    dice.round(mobility.real() * f64::from(percent) / 100.0).clamp(0, MOST_MOBILITY_FOR_DEAD)
}

/// Takes `cost` from a sector's mobility, which stops at 0 without option MOB_ACCESS.
pub(super) fn drain(config: &Config, mobility: &mut Mobility, cost: i32) {
    *mobility -= if config.options.mob_access { cost } else { cost.min(mobility.get().max(0)) };
}
