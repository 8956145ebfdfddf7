//! The guns of forts, land units and ships: which can fire, how far, and how hard.

use std::ops::RangeInclusive;

use crate::config::{Ability, Config, Designation, Item, Percent, UnitKind};
use crate::rules::core::{levels, math, supply};
use crate::rules::{Event, Game};
use crate::world::{CountryId, Dice, GunRef, Place, Relation, Sector, Stock, Unit, UnitId, World, effort};

/// Guns farther off than this neither answer a shot nor, artillery apart, support a battle.
const EARSHOT: i32 = 8;

/// The least efficiency and military with which a fort fires.
const FORT_NEEDS: (i32, i32) = (5, 5);
/// The least efficiency and military with which a land unit fires.
const ARTILLERY_NEEDS: (i32, i32) = (40, 1);
/// The least efficiency and military with which a ship fires.
const SHIP_NEEDS: (i32, i32) = (60, 1);

/// A fort's range, before the tech factor. One that is [`TALL_FORT`] percent built reaches one sector farther.
const FORT_RANGE: f64 = 7.0;
const TALL_FORT: i32 = 60;
/// A fort with this many guns does its full hit.
const FORT_BATTERY: i32 = 7;
const FORT_HIT: RangeInclusive<i32> = 20..=49;
/// The hit of each gun that a land unit fires.
const ARTILLERY_HIT: RangeInclusive<i32> = 5..=10;
/// The hit of each gun that a ship fires.
const SHIP_HIT: RangeInclusive<i32> = 10..=15;
const CREW_PER_SHIP_GUN: i32 = 2;
const SHIP_GUNS_PER_SHELL: i32 = 2;
/// A pattern of depth charges takes this many shells.
const PATTERN_SHELLS: i32 = 2;
/// A pattern of depth charges counts as this many guns. A last shell counts as one.
const PATTERN_GUNS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gun {
    Fort(Place),
    /// A land unit or a ship.
    Unit(UnitId),
}

impl From<Place> for Gun {
    fn from(at: Place) -> Gun {
        Gun::Fort(at)
    }
}

impl From<UnitId> for Gun {
    fn from(id: UnitId) -> Gun {
        Gun::Unit(id)
    }
}

/// Why a gun cannot fire. A number is the least that it needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unready {
    /// The sector is no fortress, or the unit's type has no such weapon.
    Unarmed,
    FortsAreSilent,
    Loaded,
    Efficiency(i32),
    Military(i32),
    NoGuns,
    NoShells,
    Shells(i32),
    NoMobility,
}

impl Gun {
    pub fn place(self, world: &World) -> Place {
        match self {
            Gun::Fort(at) => at,
            Gun::Unit(id) => world.units[id].at,
        }
    }

    pub(super) fn owner(self, world: &World) -> CountryId {
        match self {
            Gun::Fort(at) => world.sectors[at].owner,
            Gun::Unit(id) => world.units[id].owner,
        }
    }

    pub(super) fn ship(self) -> Option<UnitId> {
        match self {
            Gun::Unit(id) if id.kind == UnitKind::Ship => Some(id),
            _ => None,
        }
    }

    pub(super) fn reference(self, world: &World) -> GunRef {
        match self {
            Gun::Fort(at) => GunRef::Fort(at),
            Gun::Unit(id) => GunRef::Unit(world.units[id].reference()),
        }
    }

    fn condition(self, world: &World) -> (Percent, Stock) {
        match self {
            Gun::Fort(at) => (world.sectors[at].efficiency, world.sectors[at].stock),
            Gun::Unit(id) => (world.units[id].efficiency, world.units[id].cargo),
        }
    }

    /// Whether the gun has all that it needs but shells, which it may yet draw from supply.
    fn check_manned(self, world: &World) -> Result<(), Unready> {
        Err(match self {
            Gun::Fort(at) if world.sectors[at].designation != Designation::FORTRESS => Unready::Unarmed,
            Gun::Fort(_) if world.config.options.no_fort_fire => Unready::FortsAreSilent,
            Gun::Unit(id) if world.unit_type(id).stats.guns == 0 => Unready::Unarmed,
            Gun::Unit(id) if world.units[id].carrier.is_some() => Unready::Loaded,
            _ => return self.check_crew(world),
        })
    }

    /// Whether the fort or unit has the efficiency, military and gun that any of its weapons needs.
    pub(super) fn check_crew(self, world: &World) -> Result<(), Unready> {
        let (least_efficiency, least_military) = match self {
            Gun::Fort(_) => FORT_NEEDS,
            Gun::Unit(id) if id.kind == UnitKind::Ship => SHIP_NEEDS,
            Gun::Unit(_) => ARTILLERY_NEEDS,
        };
        let (efficiency, stock) = self.condition(world);
        if efficiency < least_efficiency {
            return Err(Unready::Efficiency(least_efficiency));
        }
        if stock[Item::Military] < least_military {
            return Err(Unready::Military(least_military));
        }
        if stock[Item::Guns] == 0 {
            return Err(Unready::NoGuns);
        }
        Ok(())
    }

    /// Whether the gun can fire on its owner's order, which takes a shell at hand.
    pub fn check_ready(self, world: &World) -> Result<(), Unready> {
        self.check_manned(world)?;
        if self.condition(world).1[Item::Shells] > 0 { Ok(()) } else { Err(Unready::NoShells) }
    }

    /// The gun's range in sectors. Each shot rounds it at random.
    pub fn range(self, world: &World) -> f64 {
        match self {
            Gun::Fort(at) => {
                fort_range(world.config, world.countries[self.owner(world)].tech(), world.sectors[at].efficiency)
            }
            Gun::Unit(id) => unit_range(world.config, &world.units[id]),
        }
    }

    /// Rolls whether one shot has the range for a target.
    pub(super) fn reaches(self, game: &mut Game, target: Place) -> bool {
        let range = self.range(game);
        let distance = game.grid.distance(self.place(game), target);
        distance <= game.dice.round(range)
    }

    /// Pays for one shot, drawing shells if it must, and rolls its hit. `None` if it cannot fire.
    pub(super) fn shoot(self, game: &mut Game) -> Option<i32> {
        self.check_manned(game).ok()?;
        let (efficiency, stock) = self.condition(game);
        let guns = stock[Item::Guns].get();
        let force = match self {
            Gun::Fort(at) => fire_fort(game, at, guns)?,
            Gun::Unit(id) if id.kind == UnitKind::Ship => fire_ship(game, id, guns)?,
            Gun::Unit(id) => fire_artillery(game, id, guns)?,
        };
        Some(math::floor(force * efficiency.fraction()))
    }

    /// Rolls a shot's range, and [shoots](Gun::shoot) if that reaches the target.
    pub fn shoot_at(self, game: &mut Game, target: Place) -> Option<i32> {
        self.reaches(game, target).then(|| self.shoot(game)).flatten()
    }

    /// Rolls what is left of the gun's hit when the target is a ship.
    pub(super) fn against_ship(self, game: &mut Game, hit: i32) -> i32 {
        let inaccuracy = self.inaccuracy(game);
        if game.dice.chance(f64::from(inaccuracy) / 100.0) { math::nearest(f64::from(hit) / 2.0) } else { hit }
    }

    /// For a land unit, the chance in percent that a shot at a small target does only half its damage.
    pub(super) fn inaccuracy(self, world: &World) -> i32 {
        match self {
            Gun::Unit(id) if id.kind == UnitKind::Land => world.stats(id).accuracy.into(),
            _ => 0,
        }
    }
}

pub fn fort_range(config: &Config, tech: f64, efficiency: Percent) -> f64 {
    FORT_RANGE * levels::tech_factor(tech) * config.combat.fire_range_factor + f64::from(efficiency >= TALL_FORT)
}

pub fn unit_range(config: &Config, unit: &Unit) -> f64 {
    let stats = config.tables.unit_type(unit.id.kind, unit.type_id).stats_at(unit.tech.get());
    f64::from(stats.firing_range) / 2.0 * levels::tech_factor(unit.tech.real()) * config.combat.fire_range_factor
}

/// What a shot from a fort does on average. `None` if it cannot fire on its owner's order.
pub fn usual_fort_hit(config: &Config, fort: &Sector) -> Option<f64> {
    let share = f64::from(fort.stock[Item::Guns].get().min(FORT_BATTERY)) / f64::from(FORT_BATTERY);
    let can_fire = fort.designation == Designation::FORTRESS && !config.options.no_fort_fire;
    usual_hit(FORT_HIT, share, FORT_NEEDS, fort.efficiency, &fort.stock).filter(|_| can_fire)
}

/// The same for a ship or a land unit.
pub fn usual_unit_hit(config: &Config, unit: &Unit) -> Option<f64> {
    let stats = config.tables.unit_type(unit.id.kind, unit.type_id).stats_at(unit.tech.get());
    let guns = unit.cargo[Item::Guns].get().min(stats.guns.into());
    let (each, needs) =
        if unit.id.kind == UnitKind::Ship { (SHIP_HIT, SHIP_NEEDS) } else { (ARTILLERY_HIT, ARTILLERY_NEEDS) };
    usual_hit(each, guns.into(), needs, unit.efficiency, &unit.cargo).filter(|_| unit.carrier.is_none())
}

fn usual_hit(each: RangeInclusive<i32>, guns: f64, needs: (i32, i32), built: Percent, stock: &Stock) -> Option<f64> {
    let is_ready = guns > 0.0 && built >= needs.0 && stock[Item::Military] >= needs.1 && stock[Item::Shells] > 0;
    is_ready.then(|| f64::from(each.start() + each.end()) / 2.0 * guns * built.fraction())
}

fn fire_fort(game: &mut Game, at: Place, guns: i32) -> Option<f64> {
    supply::draw_for_sector(game, at, Item::Shells, 1);
    (game.sectors[at].stock[Item::Shells] > 0).then(|| {
        game.sectors.edit(at, |fort| fort.stock[Item::Shells] -= 1);
        f64::from(volley(&mut game.dice, 1, FORT_HIT) * guns.min(FORT_BATTERY)) / f64::from(FORT_BATTERY)
    })
}

fn fire_artillery(game: &mut Game, id: UnitId, guns: i32) -> Option<f64> {
    let stats = game.stats(id);
    let wanted = i32::from(stats.ammunition).max(1);
    let shells = spend_shells(game, id, wanted)?;
    Some(
        f64::from(volley(&mut game.dice, guns.min(stats.guns.into()), ARTILLERY_HIT)) * f64::from(shells)
            / f64::from(wanted),
    )
}

fn fire_ship(game: &mut Game, id: UnitId, guns: i32) -> Option<f64> {
    let crews = math::ceil(game.units[id].cargo[Item::Military].real() / f64::from(CREW_PER_SHIP_GUN));
    let manned = guns.min(game.stats(id).guns.into()).min(crews);
    let shells = spend_shells(game, id, math::ceil(f64::from(manned) / f64::from(SHIP_GUNS_PER_SHELL)))?;
    Some(volley(&mut game.dice, manned.min(shells * SHIP_GUNS_PER_SHELL), SHIP_HIT).into())
}

/// Pays for a pattern of depth charges, which have the range of the ship's guns, and rolls its hit.
/// `None` if the ship cannot drop any.
pub(super) fn drop_depth_charges(game: &mut Game, id: UnitId) -> Option<i32> {
    Gun::Unit(id).check_crew(game).ok().filter(|()| game.can(id, Ability::DepthCharge))?;
    let guns = if spend_shells(game, id, PATTERN_SHELLS)? == PATTERN_SHELLS { PATTERN_GUNS } else { 1 };
    let force = volley(&mut game.dice, guns, SHIP_HIT);
    Some(math::floor(f64::from(force) * game.units[id].efficiency.fraction()))
}

/// Uses up to `wanted` of a unit's shells, drawing them if it must, and returns how many. `None` if there are none to
/// be had.
fn spend_shells(game: &mut Game, id: UnitId, wanted: i32) -> Option<i32> {
    supply::draw(game, id, Item::Shells, wanted);
    let shells = game.units[id].cargo[Item::Shells].get().min(wanted);
    (shells > 0).then(|| {
        game.units.edit(id, |unit| unit.cargo[Item::Shells] -= shells);
        shells
    })
}

/// The sum of so many rolls.
pub fn volley(dice: &mut Dice, rolls: i32, each: RangeInclusive<i32>) -> i32 {
    (0..rolls).map(|_| dice.between(*each.start(), *each.end())).sum()
}

/// One country's side against another. It has the help of its allies that are at war with that other.
#[derive(Clone, Copy, Debug)]
pub struct Coalition {
    pub of: CountryId,
    pub against: CountryId,
}

impl Coalition {
    pub fn includes(self, world: &World, country: CountryId) -> bool {
        let is_ally = || {
            world.relation(country, self.of) == Relation::Allied
                && world.relation(country, self.against) == Relation::AtWar
        };
        ![self.of, country].contains(&CountryId::NOBODY) && country != self.against && (country == self.of || is_ally())
    }

    /// Tells the two countries, who may be one and the same.
    pub fn tell_both(self, game: &mut Game, event: impl Into<Event>) {
        game.tell_both(self.against, self.of, event);
    }

    /// The coalition's forts within earshot, in map order.
    pub fn forts_near(self, world: &World, centre: Place) -> Vec<Gun> {
        let is_ours = |&at: &Place| {
            world.sectors[at].designation == Designation::FORTRESS && self.includes(world, world.sectors[at].owner)
        };
        world.spend_effort(effort::GLANCE * world.grid.rectangle_around(centre, EARSHOT).size());
        world.grid.within(centre, EARSHOT).filter(is_ours).map(Gun::Fort).collect()
    }

    fn near(self, world: &World, kind: UnitKind, centre: Place) -> Vec<&Unit> {
        let mut near = world.units.inside(kind, world.grid.rectangle_around(centre, EARSHOT));
        near.retain(|unit| world.grid.distance(unit.at, centre) <= EARSHOT && self.includes(world, unit.owner));
        near
    }

    /// The coalition's surface ships, or its artillery, within earshot, by number.
    pub fn units_near(self, world: &World, kind: UnitKind, centre: Place) -> Vec<Gun> {
        armed(world, self.near(world, kind, centre))
    }

    /// All the coalition's ships within earshot, submarines too, by number.
    pub fn ships_near(self, world: &World, centre: Place) -> Vec<Gun> {
        self.near(world, UnitKind::Ship, centre).into_iter().map(|ship| Gun::Unit(ship.id)).collect()
    }

    /// The coalition's artillery at any distance, by number.
    pub fn artillery(self, world: &World) -> Vec<Gun> {
        let countries = world.countries_in_use().filter(|country| self.includes(world, country.id));
        let mut units: Vec<&Unit> =
            countries.flat_map(|country| world.units.owned_by(UnitKind::Land, country.id)).collect();
        units.sort_unstable_by_key(|unit| unit.id);
        armed(world, units)
    }
}

fn armed(world: &World, units: Vec<&Unit>) -> Vec<Gun> {
    let has_guns = |&id: &UnitId| world.unit_type(id).stats.guns > 0 && !world.can(id, Ability::Submarine);
    units.into_iter().map(|unit| unit.id).filter(has_guns).map(Gun::Unit).collect()
}
