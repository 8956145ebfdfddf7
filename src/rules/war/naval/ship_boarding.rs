//! Boarding a ship, from another or from the sector that it lies in.

use super::raid::{self, Base, CannotRaid, Raid, RaidEvent, Troops};
use crate::config::{Ability, Item};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::{damage, levels, sectors, units};
use crate::rules::economy::logistics::passengers;
use crate::rules::movement::retreat;
use crate::rules::war::fire::FireEvent;
use crate::rules::war::ground::attack::{Estimate, Unfit};
use crate::rules::war::ground::boarding::{self, MOBILITY_PER_BOARDER};
use crate::rules::war::ground::side::{Role, Side};
use crate::rules::war::ground::support::SupportCall;
use crate::rules::war::ground::{conquest, strength};
use crate::rules::war::gunnery::Coalition;
use crate::world::{CountryId, RetreatFlag, Unit, UnitId, UnitRef, World};

/// The mobility that a land unit pays to move aboard the prize.
const MARINE_CLIMB: i32 = 10;
const CLIMB: i32 = 40;

/// The boarding of one country's ship. It outlasts a question.
#[derive(Clone, Copy, Debug)]
pub struct ShipBoarding {
    base: Base,
    defender: CountryId,
    victim: UnitRef,
}

/// Whether a base has all that it takes to board a ship but speed. What a player may know is checked first.
fn check_alongside(world: &World, base: Base, victim: Option<&Unit>) -> Result<UnitId, CannotRaid> {
    base.check(world)?;
    let can_climb = |unit: &UnitRef| world.can(unit.id(), Ability::Assault) && world.units[unit.id()].mobility > 0;
    let has_mobility = match base.ship() {
        Some(id) => world.units[id].mobility > 0,
        None => world.sectors[base.at].mobility > 0 || base.candidates(world).iter().any(can_climb),
    };
    let is_submerged = |id: UnitId| world.can(id, Ability::Submarine) && units::is_at_sea(world, id);
    Err(match victim.filter(|ship| ship.is_alive()) {
        _ if !has_mobility => CannotRaid::NoMobility,
        Some(ship) if ship.owner == base.country => CannotRaid::OwnShip,
        Some(ship) if ship.at == base.at && !is_submerged(ship.id) => return Ok(ship.id),
        _ => CannotRaid::NotThere,
    })
}

fn pace(world: &World, id: UnitId) -> f64 {
    let ship = &world.units[id];
    f64::from(i32::from(world.stats(id).speed) * ship.efficiency.get()) * levels::tech_factor(ship.tech.real())
}

impl Raid for ShipBoarding {
    fn base(self) -> Base {
        self.base
    }

    fn check(self, world: &World) -> Result<(), CannotRaid> {
        let id = check_alongside(world, self.base, world.units.find(self.victim))?;
        if world.units[id].owner != self.defender {
            return Err(CannotRaid::ChangedHands);
        }
        if self.base.ship().is_some_and(|ship| pace(world, ship) <= pace(world, id)) {
            return Err(CannotRaid::TooSlow);
        }
        Ok(())
    }

    fn military_limit(self, world: &World) -> i32 {
        let can_go = self.base.ship().is_some() || world.sectors[self.base.at].mobility > 0;
        let room = world.unit_type(self.victim.id()).capacity[Item::Military];
        if can_go { self.base.spare_military(world).min(room) } else { 0 }
    }

    fn unit_limit(self, world: &World) -> usize {
        world.stats(self.victim.id()).land_units.into()
    }

    fn value(self, world: &World, id: UnitId) -> Result<f64, Unfit> {
        if !passengers::is_light_enough(world, self.victim.id(), id) {
            return Err(Unfit::TooHeavy);
        }
        Some(strength::boarding_value(world, id)).filter(|&value| value >= 1.0).ok_or(Unfit::TooWeak)
    }
}

impl ShipBoarding {
    /// Closes in on a ship, under the fire of its side.
    pub fn approach(game: &mut Game, base: Base, victim: UnitId) -> Result<(ShipBoarding, Estimate), CannotRaid> {
        let ship = &game.units[check_alongside(game, base, game.units.get(victim))?];
        let boarding = ShipBoarding { base, defender: ship.owner, victim: ship.reference() };
        let estimate = Estimate::of(ship.efficiency.get(), ship.cargo[Item::Military].get());
        let (chase, ship) = (boarding.check(game), units::label(game, victim));
        let warning = RaidEvent::Approached { by: base.country, ship, at: base.at, is_outrun: chase.is_err() };
        game.tell(boarding.defender, warning);
        chase?;
        boarding.draw_fire(game);
        boarding.check(game)?;
        estimate.note(game, base.country, victim);
        Ok((boarding, estimate))
    }

    fn draw_fire(self, game: &mut Game) {
        let (attacker, at) = (self.base.country, self.base.at);
        let coalition = Coalition { of: self.defender, against: attacker };
        let ships = coalition.ships_near(game, at);
        let hit = SupportCall { coalition, target: at, is_attacking: false }.broadsides(game, ships);
        if hit == 0 {
            return;
        }
        coalition.tell_both(game, RaidEvent::ApproachShelled { hit });
        let Some(id) = self.base.ship() else { return damage::hit_sector(game, at, hit) };
        damage::hit_unit(game, id, hit);
        if !game.units[id].is_alive() {
            news::report(game, attacker, Action::FailedToBoardShip, self.defender, 1);
        }
    }

    pub fn launch(self, game: &mut Game, troops: &Troops) -> Result<(), CannotRaid> {
        let (base, id) = (self.base, self.victim.id());
        let raiders = raid::muster(self, game, troops, Role::Boarding { from_ship: base.ship().is_some() })?;
        if let Some(ship) = base.ship().filter(|_| !raiders.companies.is_empty()) {
            let chase = i32::from(game.stats(id).speed) / 2 * game.units[id].efficiency.get() / 100;
            game.units.edit(ship, |ship| ship.mobility -= chase);
        }
        let (battle, is_won) = boarding::storm(game, id, raiders, [Action::BoardedShip, Action::FailedToBoardShip]);
        match base.ship() {
            Some(_) => base.charge_ship(game, &battle.attackers, is_won),
            None => battle.charge_origins(game, MOBILITY_PER_BOARDER),
        }
        if !game.units[id].is_alive() {
            game.tell(base.country, FireEvent::Sank(units::label(game, id)));
        } else if is_won {
            self.man_prize(game, &battle.attackers);
        }
        if !is_won {
            retreat::consider(game, id, self.defender, &[RetreatFlag::Boarded]);
        }
        Ok(())
    }

    fn man_prize(self, game: &mut Game, winners: &Side) {
        let captor = self.base.country;
        let id = self.victim.id();
        let men = winners.survivors();
        let prize = units::label(game, id);
        conquest::capture(game, id, captor);
        self.base.remove_military(game, men);
        game.units.edit(id, |ship| ship.cargo[Item::Military].set(men));
        if men > 0 {
            game.tell(captor, RaidEvent::MilitaryWentAboard { men, prize });
        }
        // Units that were captured with the ship keep their berths.
        let berths = self.unit_limit(game).saturating_sub(game.aboard(id).land_units as usize);
        for fighter in winners.fighters.iter().take(berths) {
            let price = if game.can(fighter.id, Ability::Marine) { MARINE_CLIMB } else { CLIMB };
            units::change(game, fighter.id, |unit| {
                unit.carrier = Some(id);
                unit.mobility -= price;
            });
            game.tell(captor, RaidEvent::UnitWentAboard { unit: units::label(game, fighter.id), prize });
        }
        if self.base.ship().is_none() {
            sectors::review(game, self.base.at);
        }
    }
}
