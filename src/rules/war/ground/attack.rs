//! Attacking a sector from its neighbours.
//!
//! The forces that a player picks are only a [`Plan`]. Nothing leaves its sector or is paid for until one step
//! checks the plan again, fights, charges and takes the sector.

use super::battle::{self, Battle, BattleEvent};
use super::occupation::{self, Survivors};
use super::side::{Company, Fighter, Role, Side};
use super::support::Arm;
use super::{defense, strength};
use crate::config::{Ability, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::news::{self, Action};
use crate::rules::core::{math, sectors, sightings, supply, units};
use crate::rules::movement::march;
use crate::rules::sensing::sight;
use crate::world::{CountryId, Figure, Place, Relation, SeenUnit, Source, Unit, UnitId, UnitRef, World};

/// An attacker sees its target's efficiency and military to the nearest multiple of this.
const BLUR: i32 = 10;
/// From this sector cost up, as in mountains, a unit must have the mobility for the step before it attacks.
const STEEP_GROUND: f64 = 1.0;

const NEWS: BattleNews =
    BattleNews { won: Action::WonSector, unopposed: Action::TookEmptySector, lost: Action::LostAttack };

/// The news that a battle for a sector makes.
pub struct BattleNews {
    pub won: Action,
    /// The news for taking a sector that was nobody's.
    pub unopposed: Action,
    pub lost: Action,
}

/// Why an attack cannot be made, or cannot go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotAttack {
    OwnSector,
    NotAdjacent,
    Impassable,
    ChangedHands,
    NoForces,
}

/// Why a land unit cannot join an attack, assault or boarding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unfit {
    NoMobility,
    ForSale,
    Loaded,
    /// The unit needs this much mobility for the step.
    TooSteep(i32),
    TooWeak,
    /// The unit lacks the assault ability.
    Untrained,
    /// The unit is too heavy for the ship that is to be boarded.
    TooHeavy,
    OutOfSupply,
}

/// What an attacker makes of its target.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub efficiency: i32,
    pub military: i32,
}

impl Estimate {
    /// Has a country remember this estimate of the unit that it is about to board.
    pub fn note(self, world: &mut World, country: CountryId, id: UnitId) {
        let Unit { at, owner, .. } = world.units[id];
        let seen = sightings::foe(world, units::label(world, id), at).owned_by(owner);
        sightings::note_unit(
            world,
            country,
            SeenUnit { efficiency: Some(self.efficiency), military: Some(self.military), ..seen },
        );
    }

    pub fn of(efficiency: i32, military: i32) -> Estimate {
        Estimate { efficiency: math::approximate(efficiency, BLUR), military: math::approximate(military, BLUR) }
    }
}

/// An attack on one country's sector. It outlasts a question.
#[derive(Clone, Copy, Debug)]
pub struct Attack {
    attacker: CountryId,
    defender: CountryId,
    pub target: Place,
}

/// The forces picked for an attack, each with the sector that it was in.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub military: Vec<(Place, i32)>,
    pub units: Vec<(Place, UnitRef)>,
    pub support: Vec<Arm>,
}

/// Whether a country stands next to a sector that is not its own. This takes nothing that is hidden from it.
pub fn check_reach(world: &World, attacker: CountryId, target: Place) -> Result<(), CannotAttack> {
    let is_foothold = |at: Place| {
        world.sectors[at].owner == attacker || world.units.at(UnitKind::Land, at).any(|unit| unit.owner == attacker)
    };
    if world.sectors[target].owner == attacker {
        return Err(CannotAttack::OwnSector);
    }
    if !world.grid.neighbours(target).into_iter().any(is_foothold) {
        return Err(CannotAttack::NotAdjacent);
    }
    Ok(())
}

impl Attack {
    /// Looks the target over, and maps it. Whether it can be entered is left to [`Attack::check`].
    pub fn size_up(game: &mut Game, attacker: CountryId, target: Place) -> Result<(Attack, Estimate), CannotAttack> {
        let sector = game.sectors[target];
        let attack = Attack { attacker, defender: sector.owner, target };
        check_reach(game, attacker, target)?;
        if attack.check(game).is_ok() {
            threaten(game, attacker, sector.owner, target);
        }
        Ok((attack, survey(game, attacker, target)))
    }

    /// Has the two sides know each other, once the attacker has begun to pick its troops.
    pub fn make_contact(self, world: &mut World) {
        if world.config.options.hidden && self.check(world).is_ok() {
            contact::make_mutual(world, self.attacker, self.defender, Meeting::Close);
        }
    }

    /// Whether the attack can still be made. Returns the mobility that each man costs the sector that sends him.
    pub fn check(self, world: &World) -> Result<f64, CannotAttack> {
        check_reach(world, self.attacker, self.target)?;
        let sector = &world.sectors[self.target];
        if sector.owner != self.defender {
            return Err(CannotAttack::ChangedHands);
        }
        sectors::goods_cost(world.config, sector).ok_or(CannotAttack::Impassable)
    }

    /// The neighbours that forces may come from, in compass order.
    pub fn origins(self, world: &World) -> Vec<Place> {
        let is_allied = |&at: &Place| world.relation(world.sectors[at].owner, self.attacker) == Relation::Allied;
        world.grid.neighbours(self.target).into_iter().filter(is_allied).collect()
    }

    pub fn military_limit(self, world: &World, origin: Place) -> i32 {
        occupation::military_limit(world, self.attacker, origin, self.target)
    }

    /// The attacker's units in an origin, by number. Supply units never attack.
    pub fn candidates(self, world: &World, origin: Place) -> Vec<UnitRef> {
        let present = world.units.at(UnitKind::Land, origin).map(|unit| unit.reference());
        present.filter(|&unit| self.find(world, origin, unit).is_some()).collect()
    }

    /// One of the [candidates](Attack::candidates), if it is still there to be had.
    pub fn find(self, world: &World, origin: Place, unit: UnitRef) -> Option<UnitId> {
        let unit = world.units.find(unit).filter(|unit| unit.owner == self.attacker && unit.at == origin)?;
        (!world.can(unit.id, Ability::Supply) && self.origins(world).contains(&origin)).then_some(unit.id)
    }

    /// Whether a unit can join. It draws its supplies if nothing else is in the way.
    pub fn ready(self, game: &mut Game, id: UnitId) -> Result<(), Unfit> {
        let needed = math::ceil(self.entry_price(game, id)).min(game.config.mobility.land_mob_max);
        let is_steep = march::storming_cost(game, id, self.target).is_ok_and(|cost| cost >= STEEP_GROUND);
        let unit = &game.units[id];
        if unit.mobility <= 0 {
            return Err(Unfit::NoMobility);
        }
        if game.is_for_sale(id) {
            return Err(Unfit::ForSale);
        }
        if unit.carrier.is_some() {
            return Err(Unfit::Loaded);
        }
        if is_steep && unit.mobility < needed {
            return Err(Unfit::TooSteep(needed));
        }
        if strength::attack_value(game, id) < 1.0 {
            return Err(Unfit::TooWeak);
        }
        if supply::resupply(game, id) { Ok(()) } else { Err(Unfit::OutOfSupply) }
    }

    /// The mobility that a step into the target costs a unit. A train with no track there pays all that it can have.
    fn entry_price(self, world: &World, id: UnitId) -> f64 {
        let cost = march::storming_cost(world, id, self.target);
        cost.map_or(world.config.mobility.land_mob_max.into(), |cost| cost * march::pace(world, id))
    }

    /// Forms a side from as much of a plan as can still be carried out.
    fn muster(self, game: &mut Game, plan: &Plan) -> Side {
        let mut side = Side::new(self.attacker);
        let bonus = |world: &World, origin: Place| strength::attack_bonus(world.config, &world.sectors[origin]);
        // Units go first, since their supplies may use up mobility that the military were counting on.
        for &(origin, unit) in &plan.units {
            if let Some(id) = self.find(game, origin, unit).filter(|&id| self.ready(game, id).is_ok()) {
                let role = Role::Attacking { entry_price: self.entry_price(game, id) };
                side.fighters.push(Fighter::new(game, id, role, bonus(game, origin)));
            }
        }
        for &(origin, wanted) in &plan.military {
            let men = wanted.min(self.military_limit(game, origin));
            side.companies.extend((men > 0).then(|| Company::new(origin, men, bonus(game, origin))));
        }
        side
    }

    /// Fights the battle. After a win, returns those who may still move in.
    pub fn launch(self, game: &mut Game, plan: &Plan) -> Result<Option<Survivors>, CannotAttack> {
        let price = self.check(game)?;
        let attackers = self.muster(game, plan);
        if attackers.strength() <= 0 {
            return Err(CannotAttack::NoForces);
        }
        let origins = self.origins(game);
        let (battle, is_won) = storm(game, self.target, attackers, &plan.support, &origins, NEWS);
        battle.charge_origins(game, price);
        Ok(is_won.then(|| occupation::take_possession(game, self.target, battle.attackers)))
    }
}

/// What a country makes of a sector that it is about to attack, which goes onto its map.
pub fn survey(game: &mut Game, country: CountryId, at: Place) -> Estimate {
    let sector = game.sectors[at];
    let letter = sight::letter(game, sector.designation);
    game.bmaps.observe(country, [(at, letter)]);
    let estimate = Estimate::of(sector.efficiency.get(), sector.stock[Item::Military].get());
    let figures = [(Figure::Efficiency, estimate.efficiency), (Figure::MILITARY, estimate.military)];
    let seen = sightings::sector(game, at, Source::Combat).with_figures(figures);
    sightings::note_sector(game, country, seen);
    estimate
}

/// Fights for a sector, and returns the battle and whether it is won. The caller charges the attackers' `origins`
/// or ship, and after a win takes possession.
pub fn storm(
    game: &mut Game,
    at: Place,
    attackers: Side,
    support: &[Arm],
    origins: &[Place],
    battle_news: BattleNews,
) -> (Battle, bool) {
    let defenders = defense::garrison(game, at);
    let mut battle = Battle::begin(game, at, None, attackers, defenders);
    defense::reinforce(game, &mut battle, support);
    let is_won = battle.fight(game).is_won;
    damage_sector(game, &battle);
    // Paratroops come from neither a sector nor a ship, and spread no plague.
    if !origins.is_empty() || battle.attackers.ship.is_some() {
        battle.spread_plague(game, &[origins, &[at]].concat());
    }
    let action = match (is_won, battle.defenders.country) {
        (false, _) => battle_news.lost,
        (true, CountryId::NOBODY) => battle_news.unopposed,
        (true, _) => battle_news.won,
    };
    news::report(game, battle.attackers.country, action, battle.defenders.country, 1);
    if !is_won {
        sectors::change(game, at, |_| ());
    }
    (battle, is_won)
}

/// Deals a battle's losses and damage to the sector itself. What follows from that waits until its owner is decided.
fn damage_sector(game: &mut Game, battle: &Battle) {
    let mut sector = game.sectors[battle.at];
    let (efficiency, military) = (sector.efficiency.get(), sector.stock[Item::Military].get());
    let for_dead = battle::mobility_for_dead(&mut game.dice, sector.mobility, battle.defenders.casualties, military);
    battle::drain(game.config, &mut sector.mobility, for_dead);
    sector.stock[Item::Military].set(battle.garrison());
    battle.wear(&mut game.dice, &mut sector.efficiency);
    let percent_left = 100 - (efficiency - sector.efficiency.get());
    for works in [&mut sector.road, &mut sector.rail, &mut sector.defense] {
        works.set(works.get() * percent_left / 100);
    }
    game.sectors.edit(battle.at, |stored| *stored = sector);
}

/// Notes that an attacker has sized a country up, which is reported however the command ends, unless a battle follows.
pub fn threaten(game: &mut Game, attacker: CountryId, defender: CountryId, at: Place) {
    game.underway.edit(attacker, |underway| underway.threat = Some((defender, at)));
}

/// Tells the country that `by` has sized up, and has not fought.
pub fn report_threat(game: &mut Game, by: CountryId) {
    if let Some((defender, at)) = game.underway[by].threat {
        game.tell(defender, BattleEvent::Threatened { by, at });
    }
}
