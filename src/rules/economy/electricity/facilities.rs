//! A facility's life: being built, changing hands with its sector, and being scrapped or lost.

use crate::config::{Designation, FacilityType, Item};
use crate::rules::Game;
use crate::rules::core::bill;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::world::{CountryId, Dice, Facility, Place, World};

/// What becomes of a facility along with its sector. For the country that loses or gains it.
#[derive(Clone, Debug, PartialEq)]
pub enum FacilityEvent {
    Destroyed(Facility),
    Lost(Facility),
    Gained(Facility),
}

/// Why a facility cannot be built.
#[derive(Clone, Debug, PartialEq)]
pub enum CannotBuild {
    /// The sector is sea or wasteland.
    NoGround,
    NoRiver,
    /// The sector has this many facilities, and may have no more.
    SectorFull(usize),
    /// The sector has this many facilities of the type, and may have no more.
    TypeFull(usize),
    Inefficient,
    /// The sector lacks this much avail.
    Work(i32),
    /// The sector lacks this much of each material.
    Materials(Vec<(Item, i32)>),
    /// The country lacks this many dollars.
    Money(f64),
}

/// Builds a facility for the sector's owner, and returns its number. A deity needs only a place for it.
pub fn build(game: &mut Game, by: CountryId, at: Place, facility_type: &FacilityType) -> Result<u32, CannotBuild> {
    check(game, by, at, facility_type)?;
    if !game.viewer(by).is_deity {
        game.sectors.edit(at, |sector| {
            sector.avail -= facility_type.work.get();
            for (item, amount) in facility_type.materials.listed() {
                sector.stock[item] -= amount;
            }
        });
        bill::spend(game, by, facility_type.cost.into());
    }
    Ok(erect(game, at, facility_type))
}

/// Whether a sector can build a facility.
pub fn check(world: &World, by: CountryId, at: Place, facility_type: &FacilityType) -> Result<(), CannotBuild> {
    check_room(world, at, facility_type)?;
    if world.viewer(by).is_deity { Ok(()) } else { check_means(world, by, at, facility_type) }
}

/// How many more facilities of a type a sector has room for.
pub fn room_for(world: &World, at: Place, facility_type: &FacilityType) -> i32 {
    let present = world.facilities.at(at).count();
    let alike = world.facilities.at(at).filter(|other| other.type_id == facility_type.number).count();
    let of_type = facility_type.per_sector.map_or(usize::MAX, |most| usize::from(most).saturating_sub(alike));
    let room = (world.config.power.facilities_per_sector as usize).saturating_sub(present).min(of_type);
    room.try_into().unwrap_or(i32::MAX)
}

fn has_ground(world: &World, at: Place) -> bool {
    !matches!(world.sectors[at].designation, Designation::SEA | Designation::WASTELAND)
}

fn check_room(world: &World, at: Place, facility_type: &FacilityType) -> Result<(), CannotBuild> {
    let present = world.facilities.at(at).count();
    let alike = world.facilities.at(at).filter(|other| other.type_id == facility_type.number).count();
    if !has_ground(world, at) {
        Err(CannotBuild::NoGround)
    } else if facility_type.plant.needs_river() && world.sectors[at].river == 0 {
        Err(CannotBuild::NoRiver)
    } else if present >= world.config.power.facilities_per_sector as usize {
        Err(CannotBuild::SectorFull(present))
    } else if facility_type.per_sector.is_some_and(|most| alike >= most.into()) {
        Err(CannotBuild::TypeFull(alike))
    } else {
        Ok(())
    }
}

fn check_means(world: &World, by: CountryId, at: Place, facility_type: &FacilityType) -> Result<(), CannotBuild> {
    let sector = &world.sectors[at];
    let wanting = facility_type.materials.listed().map(|(item, amount)| (item, amount - sector.stock[item].get()));
    let materials: Vec<(Item, i32)> = wanting.filter(|&(_, more)| more > 0).collect();
    let dollars = f64::from(facility_type.cost) - bill::money_left(world, by);
    if sector.efficiency < WORKING_EFFICIENCY {
        Err(CannotBuild::Inefficient)
    } else if sector.avail < facility_type.work {
        Err(CannotBuild::Work(facility_type.work.get() - sector.avail.get()))
    } else if !materials.is_empty() {
        Err(CannotBuild::Materials(materials))
    } else if dollars > 0.0 {
        Err(CannotBuild::Money(dollars))
    } else {
        Ok(())
    }
}

fn erect(game: &mut Game, at: Place, facility_type: &FacilityType) -> u32 {
    let (owner, offset) = (game.sectors[at].owner, random_offset(&mut game.dice));
    game.facilities.add(Facility { owner, at, offset, type_id: facility_type.number, ..Facility::default() })
}

/// A random spot in the largest circle that fits inside a sector.
fn random_offset(dice: &mut Dice) -> [i16; 2] {
    const RADIUS: i32 = Facility::OFFSET_SCALE / 2;
    loop {
        let east = dice.between(-RADIUS, RADIUS);
        let south = dice.between(-RADIUS, RADIUS);
        if east * east + south * south < RADIUS * RADIUS {
            return [east as i16, south as i16];
        }
    }
}

/// Puts the configured starting facilities in the capital.
pub fn give_starting_facilities(game: &mut Game, country: CountryId) {
    let (config, capital) = (game.config, game.countries[country].capital);
    for facility_type in config.world.starting_facilities.iter().flat_map(|name| config.tables.find_facility_type(name))
    {
        if check_room(game, capital, facility_type).is_ok() {
            erect(game, capital, facility_type);
        }
    }
}

/// Removes a facility. It leaves nothing, and a battery's charge goes with it.
pub fn scrap(game: &mut Game, number: u32) {
    game.facilities.edit(number, |facility| facility.is_standing = false);
}

/// With option STORMS, puts a sector's facilities at risk from shells or bombs that do it `percent` damage.
pub fn endanger(game: &mut Game, at: Place, percent: i32) {
    if game.config.options.storms && percent > 0 {
        wreck(game, at, f64::from(percent) / 100.0 * game.config.storms.facility_damage);
    }
}

/// Destroys each facility in a sector with this chance, and returns how many.
pub fn wreck(game: &mut Game, at: Place, chance: f64) -> usize {
    let mut struck: Vec<Facility> = game.facilities.at(at).copied().collect();
    struck.retain(|_| game.dice.chance(chance.min(1.0)));
    for &facility in &struck {
        game.tell(facility.owner, FacilityEvent::Destroyed(facility));
        scrap(game, facility.number);
    }
    struck.len()
}

/// Passes a changed sector's facilities to its owner, or removes them if it has become sea or wasteland.
pub fn follow_sector(game: &mut Game, at: Place) {
    let owner = game.sectors[at].owner;
    let is_lost = !has_ground(game, at);
    let concerned = game.facilities.at(at).filter(|facility| is_lost || facility.owner != owner);
    for facility in concerned.copied().collect::<Vec<_>>() {
        if is_lost {
            game.tell(facility.owner, FacilityEvent::Destroyed(facility));
            scrap(game, facility.number);
        } else {
            game.tell(facility.owner, FacilityEvent::Lost(facility));
            game.tell(owner, FacilityEvent::Gained(facility));
            game.facilities.edit(facility.number, |facility| {
                facility.owner = owner;
                facility.energy = 0.0;
            });
        }
    }
}
