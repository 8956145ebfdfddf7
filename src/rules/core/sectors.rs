//! What holds for every sector after every change, and what a sector is like to enter and live in.

use super::{bridges, briefing, lost, math, sightings};
use crate::config::{
    Ability, Amount, Config, Designation, Infrastructure, Item, Packing, Percent, SectorType, UnitKind,
};
use crate::rules::Game;
use crate::rules::economy::electricity;
use crate::rules::nation::countries;
use crate::world::{CountryFlag, CountryId, Ground, Loss, Place, Sector, Units, World};

/// From this efficiency up a sector does its job: it produces, packs and builds.
pub const WORKING_EFFICIENCY: i32 = 60;
/// From this efficiency up a harbor or canal takes ships.
const OPEN_HARBOR_EFFICIENCY: i32 = 2;
/// Below this efficiency a new designation takes effect at once.
pub const INSTANT_DESIGNATION: i32 = 5;
/// The share that each point of road takes off the cost of entering a sector.
const ROAD_SAVING: f64 = 0.009;
/// The share that each point of rail takes off a train's cost of entering a sector.
const RAIL_SAVING: f64 = 0.0099;
const LEAST_COST_FOR_GOODS: f64 = 0.001;
/// What a land unit pays on top to enter a conquered sector that has no mobility yet.
const NEWLY_TAKEN_SURCHARGE: f64 = 0.2;
/// One soldier keeps this many conquered civilians in order.
const CIVILIANS_PER_GUARD: f64 = 10.0;
/// A mountain is this strong before anything is built on it.
const BARE_MOUNTAIN_STRENGTH: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub enum SectorEvent {
    BridgeFell(Place),
    /// Nobody is left to hold the sector. For its former owner.
    Deserted(Place),
    /// A country has lost its capital other than by a sacking. For it, and for whoever's order did that.
    CapitalLost {
        of: CountryId,
        at: Place,
    },
    /// Guerrillas have handed an occupied sector back to its old owner.
    Liberated {
        at: Place,
        from: CountryId,
    },
}

/// Changes a sector, and then applies what follows: bridges fall, coasts move, an empty sector reverts,
/// and facilities share its fate.
pub fn change<T>(game: &mut Game, at: Place, edit: impl FnOnce(&mut Sector) -> T) -> T {
    let Sector { owner, designation, .. } = game.sectors[at];
    let was_capital = countries::is_sackable(game, owner, at);
    let result = game.sectors.edit(at, edit);
    if designation.is_water() != game.sectors[at].designation.is_water() {
        redraw_coast(game, at);
    }
    bridges::check(game, at, designation);
    apply_desertion(game, at, owner);
    let new_owner = game.sectors[at].owner;
    if new_owner != owner {
        lost::record_transfer(game, Loss::Sector, at, owner, new_owner);
        briefing::note_sector_transfer(game, at, owner, new_owner);
        sightings::forget_gained(game, new_owner, at);
    }
    if new_owner != owner || game.sectors[at].designation != designation {
        electricity::follow_sector(game, at);
    }
    if was_capital {
        report_lost_capital(game, owner, at);
    }
    result
}

/// Tells of a change that has cost a country its capital. The victim of a sacking has been told already.
fn report_lost_capital(game: &mut Game, of: CountryId, at: Place) {
    if countries::has_capital(game, of) {
        return;
    }
    let event = SectorEvent::CapitalLost { of, at };
    if !game.countries[of].flags.has(CountryFlag::Sacked) {
        game.tell(of, event.clone());
    }
    if game.actor() != Some(of) {
        game.tell_actor(event);
    }
}

/// Applies the rules of [`change`] to a sector that has not itself changed, such as one that an army has left.
pub fn review(game: &mut Game, at: Place) {
    if game.sectors[at].stock[Item::Civilians] == 0 {
        change(game, at, |_| ());
    }
}

fn apply_desertion(game: &mut Game, at: Place, former_owner: CountryId) {
    if game.sectors[at].stock[Item::Civilians] > 0 {
        return;
    }
    let owner = game.sectors[at].owner;
    let is_kept = is_held(game, at) || game.actor().is_some_and(|actor| has_left(game, actor, at));
    let reverts = owner != CountryId::NOBODY && !is_kept;
    game.sectors.edit(at, |sector| {
        if reverts {
            sector.owner = CountryId::NOBODY;
            sector.mobility.set(0);
        }
        sector.work = Percent::FULL;
        sector.old_owner = sector.owner;
        sector.disloyalty.set(0);
    });
    if reverts && owner == former_owner {
        game.tell(owner, SectorEvent::Deserted(at));
    }
    if let Some(culprit) = game.actor().filter(|&actor| actor != owner)
        && reverts
        && owner == former_owner
        && countries::is_sackable(game, owner, at)
    {
        countries::sack(game, owner, culprit, 0.0);
    }
}

/// Whether there is anybody to keep a sector for its owner.
pub fn is_held(world: &World, at: Place) -> bool {
    let sector = &world.sectors[at];
    sector.is_peopled() || is_garrisoned(world, at) || has_left(world, sector.owner, at)
}

/// Whether a load of the country's has set out from here, and so may yet come back.
fn has_left(world: &World, country: CountryId, at: Place) -> bool {
    world
        .underway
        .of(country)
        .filter_map(|underway| underway.load)
        .any(|load| load.from == at && load.purpose.takes_goods())
}

fn is_garrisoned(world: &World, at: Place) -> bool {
    world.units.at(UnitKind::Land, at).any(|unit| unit.owner == world.sectors[at].owner)
}

/// Whether taking this much of an item away would leave an owned sector with nobody to hold it.
pub fn would_be_abandoned(world: &World, at: Place, item: Item, amount: i32) -> bool {
    let mut after = world.sectors[at];
    after.stock[item] -= amount;
    matches!(item, Item::Civilians | Item::Military)
        && after.owner != CountryId::NOBODY
        && !after.is_peopled()
        && !is_garrisoned(world, at)
}

fn redraw_coast(game: &mut Game, centre: Place) {
    let grid = game.grid;
    for at in grid.surroundings(centre) {
        let is_water = |at: Place| game.sectors[at].designation.is_water();
        let coastal = grid.neighbours(at).into_iter().any(is_water) || (at == centre && is_water(at));
        if game.sectors[at].coastal != coastal {
            game.sectors.edit(at, |sector| sector.coastal = coastal);
        }
    }
}

/// Whether a harbor or canal is built far enough to take ships. The caller checks the sector's type.
pub fn is_open_to_ships(sector: &Sector) -> bool {
    sector.efficiency >= OPEN_HARBOR_EFFICIENCY
}

/// Whether a sector is a harbor that takes ships.
pub fn is_open_harbor(sector: &Sector) -> bool {
    sector.designation == Designation::HARBOR && is_open_to_ships(sector)
}

/// Why a sector cannot take a designation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotDesignate {
    Terrain,
    Inland,
}

pub fn designation_problem(world: &World, at: Place, designation: Designation) -> Option<CannotDesignate> {
    let needs_coast = designation == Designation::HARBOR || designation == Designation::BRIDGE_HEAD;
    if needs_coast && !world.sectors[at].coastal {
        Some(CannotDesignate::Inland)
    } else {
        (world.config.tables.sector(designation).terrain != world.sector_type(at).terrain)
            .then_some(CannotDesignate::Terrain)
    }
}

/// Plans a new type for a sector. A deity's order, or one for a sector with next to nothing built, takes effect at
/// once.
pub fn designate(game: &mut Game, by: CountryId, at: Place, designation: Designation) {
    let sector = &game.sectors[at];
    let at_once =
        sector.designation != designation && (sector.efficiency < INSTANT_DESIGNATION || game.viewer(by).is_deity);
    change(game, at, |sector| {
        sector.new_designation = designation;
        if at_once {
            sector.designation = designation;
            sector.efficiency.set(0);
        }
    });
    if at_once {
        let letter = game.sector_type(at).letter as u8;
        game.bmaps.observe(by, [(at, letter)]);
    }
}

/// The cost of entering a sector by road, before any floor. `None` where nothing can enter.
#[inline]
pub fn road_cost(config: &Config, sector: &Sector) -> Option<f64> {
    cost_of_ground(config, sector.ground())
}

#[inline]
fn cost_of_ground(config: &Config, ground: Ground) -> Option<f64> {
    let road = if config.tables.infrastructure(Infrastructure::Road).enabled { ground.road.real() } else { 0.0 };
    Some(config.tables.sector(ground.designation).base_cost(ground.efficiency.get())? * (1.0 - ROAD_SAVING * road))
}

/// The cost of entering a sector by rail, before any floor. `None` where there is no track.
pub fn rail_cost(world: &World, at: Place) -> Option<f64> {
    let sector = &world.sectors[at];
    if world.config.options.railways {
        return road_cost(world.config, sector).filter(|_| world.track(at) > 0);
    }
    let base = world.sector_type(at).base_cost(sector.efficiency.get()).filter(|_| sector.rail > 0)?;
    Some(base * (1.0 - RAIL_SAVING * sector.rail.real()))
}

/// What a sector's `cost` by road or by rail comes to for a land unit, as the sector now is.
pub fn marching_cost(config: &Config, sector: &Sector, cost: f64) -> f64 {
    land_unit_cost(config, cost, sector.is_occupied() && sector.mobility <= 0)
}

/// A cost by road or by rail, with the surcharge for a newly taken sector and the floor that land units pay.
pub fn land_unit_cost(config: &Config, cost: f64, is_newly_taken: bool) -> f64 {
    let surcharge = if is_newly_taken { NEWLY_TAKEN_SURCHARGE } else { 0.0 };
    (cost + surcharge).max(config.march.min_sector_cost)
}

/// The mobility that one unit of weight pays to enter a sector. `None` where nothing can enter.
#[inline]
pub fn goods_cost(config: &Config, sector: &Sector) -> Option<f64> {
    road_cost(config, sector).map(|cost| cost.max(LEAST_COST_FOR_GOODS))
}

/// The [`goods_cost`] of a sector for a path search, which may enter only the country's own sectors.
#[inline]
pub fn domestic_cost(world: &World, country: CountryId, at: Place) -> Option<f64> {
    cost_at_home(world.config, world.sectors.ground(at), country)
}

/// The [`domestic_cost`] of a sector with this ground.
#[inline]
pub fn cost_at_home(config: &Config, ground: Ground, country: CountryId) -> Option<f64> {
    let cost = if ground.owner == country { cost_of_ground(config, ground) } else { None };
    cost.map(|cost| cost.max(LEAST_COST_FOR_GOODS))
}

/// How many of an item travel from this sector for the weight of one.
#[inline]
pub fn packing(config: &Config, sector: &Sector, item: Item) -> f64 {
    let works = sector.efficiency >= WORKING_EFFICIENCY;
    let class = if works { config.tables.sector(sector.designation).packing } else { Packing::Inefficient };
    config.tables.item(item).packing[class as usize].real()
}

/// The most civilians that a type of sector holds. Uncompensated workers have the same limit, counted apart.
#[inline]
pub fn population_limit(config: &Config, sector_type: &SectorType, efficiency: i32, research: f64) -> i32 {
    /// A finished city holds this many times what an unbuilt one does.
    const CITY_FACTOR: i32 = 10;
    let mut limit = sector_type.max_population.get();
    if sector_type.packing == Packing::Urban {
        limit += ((CITY_FACTOR * limit).min(Amount::MAX) - limit) * efficiency / 100;
    }
    if config.options.res_pop {
        let share = 0.4 + 0.6 * (50.0 + 4.0 * research) / (200.0 + 3.0 * research);
        limit = limit.min(math::floor(f64::from(limit) * share));
    }
    limit
}

/// The force that keeps order in a sector.
#[derive(Clone, Copy, Debug)]
pub struct Security {
    /// The sum of the security units' efficiencies.
    pub efficiency: i32,
    /// Whether there are soldiers enough for the civilians. Those of security units count again, by efficiency.
    pub is_enough: bool,
}

pub fn security(world: &World, at: Place) -> Security {
    security_of(world.config, &world.units, &world.sectors[at])
}

fn security_of(config: &'static Config, units: &Units, sector: &Sector) -> Security {
    let mut strength = sector.stock[Item::Military].real();
    let mut efficiency = 0;
    for unit in units.at(UnitKind::Land, sector.at).filter(|unit| unit.owner == sector.owner && unit.carrier.is_none())
    {
        strength += unit.cargo[Item::Military].real();
        if config.tables.unit_type(UnitKind::Land, unit.type_id).can(Ability::Security) {
            strength += unit.cargo[Item::Military].real() * unit.efficiency.fraction();
            efficiency += unit.efficiency.get();
        }
    }
    Security { efficiency, is_enough: CIVILIANS_PER_GUARD * strength >= sector.stock[Item::Civilians].real() }
}

/// Whether a sector is under control by its own military, whatever land units add.
pub fn is_policed(sector: &Sector) -> bool {
    !sector.is_occupied()
        || CIVILIANS_PER_GUARD * sector.stock[Item::Military].real() >= sector.stock[Item::Civilians].real()
}

pub fn has_military_control(world: &World, at: Place) -> bool {
    is_under_control(world.config, &world.units, &world.sectors[at])
}

/// Whether a sector is its owner's by birth, or has enough military and land units to keep order.
#[inline]
pub fn is_under_control(config: &'static Config, units: &Units, sector: &Sector) -> bool {
    !sector.is_occupied() || security_of(config, units, sector).is_enough
}

/// How far a sector's defenses are built: its efficiency, unless the game has defense infrastructure.
pub fn defense_level(config: &Config, sector: &Sector) -> Percent {
    if config.tables.infrastructure(Infrastructure::Defense).enabled { sector.defense } else { sector.efficiency }
}

/// What a sector multiplies its defenders by, and divides a hit by.
pub fn sector_strength(config: &Config, sector: &Sector) -> f64 {
    let bare = if sector.designation == Designation::MOUNTAIN { BARE_MOUNTAIN_STRENGTH } else { 1.0 };
    bare + (config.tables.sector(sector.designation).defense - bare) * defense_level(config, sector).fraction()
}
