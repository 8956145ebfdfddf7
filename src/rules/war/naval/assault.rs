//! Landing on a coast from a ship: to take it, to reinforce it, or to put spies ashore.

use super::raid::{self, Base, CannotRaid, Raid, RaidEvent, Troops};
use crate::config::{Ability, Designation, Item, UnitType};
use crate::rules::Game;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::news::Action;
use crate::rules::core::storms::{self, Effect};
use crate::rules::core::{math, sectors, units};
use crate::rules::movement::land_mines;
use crate::rules::movement::party::TravelEvent;
use crate::rules::war::ground::attack::{self, BattleNews, Estimate, Unfit};
use crate::rules::war::ground::occupation::OccupationEvent;
use crate::rules::war::ground::side::{Role, Side};
use crate::rules::war::ground::support::Arm;
use crate::rules::war::ground::{conquest, strength};
use crate::world::{CountryId, Place, Relation, UnitId, World};

/// Against defenders, one man in this many gets ashore from a ship with the semi-land ability.
const SEMI_LANDING_SHARE: i32 = 4;
/// Against defenders, one man in this many gets ashore from a ship that is not built for landings.
const UNFIT_SHARE: i32 = 10;
/// The share of an update's mobility that going ashore costs marines. Others pay all of it.
const MARINE_EFFORT: f64 = 0.5;
/// A spy's chance in percent of being seen on the beach is this, less half its efficiency.
const BEACH_EXPOSURE: i32 = 110;
/// What is added to the mouths among which food is shared, so that the ship always keeps some.
const SPARE_MOUTH: f64 = 0.5;

const NEWS: BattleNews =
    BattleNews { won: Action::WonAssault, unopposed: Action::AssaultedEmptySector, lost: Action::LostAssault };

/// An assault on one country's sector. It outlasts a question.
#[derive(Clone, Copy, Debug)]
pub struct Assault {
    base: Base,
    ship: UnitId,
    defender: CountryId,
    target: Place,
}

impl Raid for Assault {
    fn base(self) -> Base {
        self.base
    }

    fn check(self, world: &World) -> Result<(), CannotRaid> {
        self.check_reach(world)?;
        Err(match &world.sectors[self.target] {
            sector if sector.owner != self.defender => CannotRaid::ChangedHands,
            sector if sector.designation == Designation::MOUNTAIN => CannotRaid::Mountain,
            sector if sectors::goods_cost(world.config, sector).is_none() => CannotRaid::Impassable,
            _ => return Ok(()),
        })
    }

    fn military_limit(self, world: &World) -> i32 {
        let (spare, garrison) = (self.base.spare_military(world), world.sectors[self.target].stock[Item::Military]);
        match self.is_at_home() {
            true => spare.min(garrison.room()),
            false => soldiers_landed(world.unit_type(self.ship), spare, garrison > 0),
        }
    }

    fn unit_limit(self, _: &World) -> usize {
        usize::MAX
    }

    fn value(self, world: &World, id: UnitId) -> Result<f64, Unfit> {
        let value = strength::landing_value(world, id);
        if value >= 1.0 || world.can(id, Ability::Spy) { Ok(value) } else { Err(Unfit::TooWeak) }
    }
}

/// How many of the military that a ship can spare get onto a foreign beach.
pub fn soldiers_landed(ship_type: &UnitType, spare: i32, is_defended: bool) -> i32 {
    if !is_defended || ship_type.can(Ability::Landing) {
        return spare;
    }
    if ship_type.can(Ability::SemiLanding) {
        return spare / SEMI_LANDING_SHARE;
    }
    spare / UNFIT_SHARE
}

impl Assault {
    /// Looks the target over, and maps it. Whether anybody can land there is left to [`Raid::check`].
    pub fn size_up(
        game: &mut Game,
        attacker: CountryId,
        ship: UnitId,
        target: Place,
    ) -> Result<(Assault, Estimate), CannotRaid> {
        let base = Base::on_ship(game, attacker, ship)?;
        let assault = Assault { base, ship, defender: game.sectors[target].owner, target };
        assault.check_reach(game)?;
        if assault.check(game).is_ok() && !assault.is_at_home() {
            attack::threaten(game, attacker, assault.defender, target);
            contact::make_mutual(game, attacker, assault.defender, Meeting::Close);
        }
        Ok((assault, attack::survey(game, attacker, target)))
    }

    fn check_reach(self, world: &World) -> Result<(), CannotRaid> {
        self.base.check(world)?;
        let distance = world.grid.distance(self.base.at, self.target);
        if distance > i32::from(units::is_at_sea(world, self.ship)) {
            return Err(CannotRaid::NotOffshore);
        }
        storms::check(world, Effect::NoAssault, self.target).map_err(CannotRaid::Weather)
    }

    fn is_at_home(self) -> bool {
        self.defender == self.base.country
    }

    pub fn launch(self, game: &mut Game, troops: &Troops, support: &[Arm]) -> Result<(), CannotRaid> {
        let mut raiders = raid::muster(self, game, troops, Role::Landing)?;
        if self.is_at_home() {
            self.move_in(game, &raiders, raiders.survivors());
            return Ok(());
        }
        let spies = raiders.fighters.extract_if(.., |fighter| game.can(fighter.id, Ability::Spy));
        let spies: Vec<UnitId> = spies.map(|spy| spy.id).collect();
        if raiders.companies.is_empty() && raiders.fighters.is_empty() {
            self.infiltrate(game, &spies);
            return Ok(());
        }
        let (battle, is_won) = attack::storm(game, self.target, raiders, support, &[], NEWS);
        self.base.charge_ship(game, &battle.attackers, is_won);
        if is_won {
            self.take_beach(game, battle.attackers);
        }
        Ok(())
    }

    /// Takes a sector after a won assault. One man, or failing that the last unit to have joined, takes possession, and
    /// the rest follow.
    fn take_beach(self, game: &mut Game, mut winners: Side) {
        let winner = self.base.country;
        let at = self.target;
        let first_man = winners.survivors().min(1);
        if first_man > 0 {
            self.base.remove_military(game, first_man);
            game.tell(winner, RaidEvent::ManTookPossession { ship: units::label(game, self.ship), at });
        } else if let Some(first) = winners.fighters.pop() {
            self.disembark(game, first.id);
            game.tell(winner, OccupationEvent::UnitTookPossession { unit: units::label(game, first.id), at });
        }
        conquest::take_over(game, at, winner, first_man);
        // The battle may have brought down the bridge that it was fought for.
        if game.sectors[at].owner == winner {
            self.move_in(game, &winners, winners.survivors() - first_man);
        }
    }

    /// Puts so many men, and a side's units, ashore in their country's sector.
    fn move_in(self, game: &mut Game, side: &Side, men: i32) {
        let (country, at) = (self.base.country, self.target);
        if men > 0 {
            self.base.commit(game);
            self.base.remove_military(game, men);
            let food = self.rations(game, men);
            game.units.edit(self.ship, |ship| ship.cargo[Item::Food] -= food);
            let garrison = sectors::change(game, at, |sector| {
                sector.stock[Item::Food] += food;
                sector.stock[Item::Military] += men;
                sector.stock[Item::Military].get()
            });
            game.tell(country, OccupationEvent::MilitaryMovedIn { at, garrison });
        }
        let landed: Vec<UnitId> = side.fighters.iter().map(|fighter| fighter.id).collect();
        for &id in &landed {
            self.disembark(game, id);
            game.tell(country, OccupationEvent::UnitMovedIn { unit: units::label(game, id), at });
        }
        if game.config.options.interdict_att && land_mines::cross(game, &landed) {
            sectors::review(game, at);
        }
    }

    /// The share of the ship's food that goes with `men` who have just left it.
    fn rations(self, world: &World, men: i32) -> i32 {
        let cargo = &world.units[self.ship].cargo;
        let mouths = f64::from(men) + cargo[Item::Military].real() + cargo[Item::Civilians].real() + SPARE_MOUTH;
        let share = math::floor(f64::from(men + 1) * cargo[Item::Food].real() / mouths);
        share.min(world.sectors[self.target].stock[Item::Food].room())
    }

    fn disembark(self, game: &mut Game, id: UnitId) {
        let update = game.config.time.etus() * game.config.mobility.land_mob_scale;
        let (cost, after_wading) =
            if game.can(id, Ability::Marine) { (update * MARINE_EFFORT, 0.0) } else { (update, -update) };
        let left = game.units[id].mobility.real() - cost;
        let left = if game.can(self.ship, Ability::Landing) { left } else { left.min(after_wading) };
        units::change(game, id, |unit| {
            unit.carrier = None;
            unit.at = self.target;
            unit.mobility.set(math::truncate(left));
        });
    }

    fn infiltrate(self, game: &mut Game, spies: &[UnitId]) {
        let of = self.base.country;
        let host = self.defender;
        let at = self.target;
        // A bulletin that an attack was considered would give them away.
        game.underway.edit(of, |underway| underway.threat = None);
        let relation = game.relation(host, of);
        for &id in spies {
            self.disembark(game, id);
            game.tell(of, RaidEvent::SpyLanded { spy: units::label(game, id), at });
            let chance = f64::from(BEACH_EXPOSURE - game.units[id].efficiency.get() / 2) / 100.0;
            if host != CountryId::NOBODY && relation != Relation::Allied && game.dice.chance(chance) {
                let shot = game.is_hostile(host, of);
                game.tell(host, TravelEvent::SpyCaught { of, at, shot });
                if shot {
                    units::destroy(game, id);
                }
            }
        }
    }
}
