//! A sector's military storming a foreign land unit that stands among them.

use super::attack::{self, Estimate};
use super::battle::Battle;
use super::side::{Company, Role, Side};
use super::{conquest, defense, strength};
use crate::config::{Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units;
use crate::world::{CountryId, Place, Unit, UnitId, UnitRef, World};

pub const MOBILITY_PER_BOARDER: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotBoard {
    ForeignSector,
    NoMobility,
    OwnUnit,
    /// The unit is elsewhere, loaded or does not exist: which of these is a secret.
    NotThere,
    NoForces,
}

/// The boarding of one country's land unit. It outlasts a question.
#[derive(Clone, Copy, Debug)]
pub struct Boarding {
    attacker: CountryId,
    defender: CountryId,
    from: Place,
    target: UnitRef,
}

fn check(world: &World, attacker: CountryId, from: Place, target: Option<&Unit>) -> Result<UnitId, CannotBoard> {
    Err(match target.filter(|unit| unit.is_alive()) {
        _ if world.sectors[from].owner != attacker => CannotBoard::ForeignSector,
        _ if world.sectors[from].mobility <= 0 => CannotBoard::NoMobility,
        Some(unit) if unit.owner == attacker => CannotBoard::OwnUnit,
        Some(unit) if unit.at == from && unit.carrier.is_none() => return Ok(unit.id),
        _ => CannotBoard::NotThere,
    })
}

impl Boarding {
    pub fn size_up(
        game: &mut Game,
        attacker: CountryId,
        from: Place,
        target: UnitId,
    ) -> Result<(Boarding, Estimate), CannotBoard> {
        let unit = game.units[check(game, attacker, from, game.units.get(target))?].clone();
        attack::threaten(game, attacker, unit.owner, from);
        let boarding = Boarding { attacker, defender: unit.owner, from, target: unit.reference() };
        let estimate = Estimate::of(unit.efficiency.get(), unit.cargo[Item::Military].get());
        estimate.note(game, attacker, target);
        Ok((boarding, estimate))
    }

    /// The most military that can board. One man stays behind, and no more go than the target holds. It takes one to
    /// seize a spy, which holds none.
    pub fn military_limit(self, world: &World) -> i32 {
        let room = world.unit_type(self.target.id()).capacity[Item::Military].max(1);
        room.min(world.sectors[self.from].stock[Item::Military].get() - 1)
    }

    pub fn launch(self, game: &mut Game, wanted: i32) -> Result<(), CannotBoard> {
        let target = game.units.find(self.target).filter(|unit| unit.owner == self.defender);
        let id = check(game, self.attacker, self.from, target)?;
        let mut attackers = Side::new(self.attacker);
        let men = wanted.min(self.military_limit(game));
        attackers.companies.push(Company::new(
            self.from,
            men,
            strength::attack_bonus(game.config, &game.sectors[self.from]),
        ));
        if attackers.strength() <= 0 {
            return Err(CannotBoard::NoForces);
        }
        let (battle, is_won) = storm(game, id, attackers, [Action::BoardedUnit, Action::FailedToBoardUnit]);
        battle.charge_origins(game, MOBILITY_PER_BOARDER);
        if is_won && game.units[id].is_alive() {
            self.man_prize(game, id, men - battle.attackers.casualties);
        }
        Ok(())
    }

    fn man_prize(self, game: &mut Game, id: UnitId, survivors: i32) {
        conquest::capture(game, id, self.attacker);
        let aboard = survivors.min(game.unit_type(id).capacity[Item::Military]);
        game.units.edit(id, |unit| unit.cargo[Item::Military].set(aboard));
        game.sectors.edit(self.from, |sector| sector.stock[Item::Military] -= aboard);
    }
}

/// Fights for a land unit or a ship, and returns the battle and whether it is won. The target may not survive it.
/// The caller charges the attackers' sector or ship, and after a win mans the prize.
pub fn storm(game: &mut Game, id: UnitId, attackers: Side, [won, lost]: [Action; 2]) -> (Battle, bool) {
    let (at, defenders) = (game.units[id].at, crew(game, id));
    let mut battle = Battle::begin(game, at, Some(id), attackers, defenders);
    let is_won = battle.fight(game).is_won;
    let origin = battle.attackers.ship.is_none().then_some(at);
    battle.spread_plague(game, origin.as_slice());
    let mut efficiency = game.units[id].efficiency;
    battle.wear(&mut game.dice, &mut efficiency);
    units::change(game, id, |unit| {
        unit.efficiency = efficiency;
        unit.cargo[Item::Military].set(battle.garrison());
    });
    news::report(game, battle.attackers.country, if is_won { won } else { lost }, battle.defenders.country, 1);
    (battle, is_won)
}

/// The side that defends a boarded unit: its own military and the units that it carries, behind whatever armor it has.
fn crew(game: &mut Game, id: UnitId) -> Side {
    let unit = &game.units[id];
    let mut side = Side::new(unit.owner);
    let weight = 1.0 + f64::from(game.stats(id).armor) / 100.0;
    side.companies.push(Company::new(unit.at, unit.cargo[Item::Military].get(), weight));
    let carried = game.units.aboard(id).filter(|other| other.id.kind == UnitKind::Land && other.owner == unit.owner);
    let carried = carried.map(|unit| unit.id).collect();
    defense::enlist(game, &mut side, carried, Role::Aboard, weight);
    side
}
