//! What must hold in a world between any two steps, whatever its players do. Simulations check it as they go.
//!
//! A deity can break some of it on purpose, as by giving a country a sector with nobody in it.

use super::core::sectors;
use super::economy::logistics::passengers;
use crate::config::{Designation, Item, Symbol, UnitKind};
use crate::world::{Country, CountryId, Facility, Sector, Unit, World};

/// Sums of energy may differ by this share, from rounding.
const ENERGY_TOLERANCE: f64 = 1e-6;

type Finding = Result<(), &'static str>;

fn require(holds: bool, otherwise: &'static str) -> Finding {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Reads the whole world, and names the first broken invariant and the record that breaks it.
pub fn check(world: &World) -> Result<(), String> {
    fn each<R: std::fmt::Debug>(
        mut rows: impl Iterator<Item = R>,
        check: impl Fn(&R) -> Finding,
    ) -> Result<(), String> {
        rows.try_for_each(|row| check(&row).map_err(|fault| format!("{fault}: {row:?}")))
    }
    each(world.sectors.iter(), |sector| check_sector(world, sector))?;
    each(UnitKind::ALL.iter().flat_map(|&kind| world.units.living(kind)), |unit| check_unit(world, unit))?;
    each(world.facilities.iter(), |facility| check_facility(world, facility))?;
    each(world.countries.iter(), |country| check_country(world, country))?;
    each(world.market.goods.iter(), |lot| require(lot.amount > 0 && lot.auction.price >= 0.0, "a lot is empty"))?;
    each(world.market.loans.iter(), |loan| require(loan.balance > 0, "a loan is paid off"))?;
    each(world.market.units.iter(), |lot| {
        require(world.units[lot.unit].owner == lot.auction.owner, "a lot's unit is not the seller's")
    })?;
    each(world.ferries.by_country(), |(country, _, ferry)| {
        require(world.units[ferry.ship_id()].owner == *country, "a ferry is not its country's ship")
    })?;
    check_owner_index(world).map_err(str::to_owned)
}

fn check_sector(world: &World, sector: &Sector) -> Finding {
    let is_owned = sector.owner != CountryId::NOBODY;
    require(world.sectors.ground(sector.at) == sector.ground(), "the index of ground is stale")?;
    require(!is_owned || sector.designation != Designation::SEA, "sea has an owner")?;
    require(!is_owned || sectors::is_held(world, sector.at), "nobody holds an owned sector")
}

fn check_unit(world: &World, unit: &Unit) -> Finding {
    let id = unit.id;
    let capacity = &world.unit_type(unit.id).capacity;
    require(unit.efficiency >= id.kind.minimum_efficiency(), "a unit has outlived its efficiency")?;
    require(Item::all().all(|item| unit.cargo[item] <= capacity[item]), "a unit holds more than fits")?;
    require(world.units.at(id.kind, unit.at).any(|other| other.id == id), "the index of places misses a unit")?;
    let Some(carrier) = unit.carrier.map(|carrier| &world.units[carrier]) else {
        let floats = id.kind == UnitKind::Ship || unit.is_in_orbit(world.config);
        return require(floats || world.sectors[unit.at].designation != Designation::SEA, "a unit stands in the sea");
    };
    require(carrier.is_alive(), "cargo has outlived its carrier")?;
    require(carrier.at == unit.at, "cargo is not where its carrier is")?;
    require(world.units.aboard(carrier.id).any(|other| other.id == id), "the index of cargo misses a unit")?;
    let places = if id.kind == UnitKind::Nuke { 1 } else { passengers::places(world, carrier.id, id.kind) };
    require(passengers::carried(world, carrier.id, id.kind) <= places, "a carrier is overloaded")
}

fn check_facility(world: &World, facility: &Facility) -> Finding {
    let capacity = world.config.tables.facility_type(facility.type_id).plant.capacity();
    require(facility.owner == world.sectors[facility.at].owner, "a facility is not its sector's owner's")?;
    require((0.0..=capacity * (1.0 + ENERGY_TOLERANCE)).contains(&facility.charge), "a charge is out of range")
}

fn check_country(world: &World, country: &Country) -> Finding {
    let energy = world.power_grids[country.id].since_update;
    let unaccounted = energy.generated - energy.served - energy.stored - energy.spilled;
    require(country.levels.0.iter().all(|level| level.is_finite() && *level >= 0.0), "a level is out of range")?;
    require(country.reserves >= 0, "reserves are negative")?;
    require(world.underway.of(country.id).all(|underway| underway.bill.dollars.is_finite()), "a bill is no number")?;
    require(unaccounted.abs() <= ENERGY_TOLERANCE * (1.0 + energy.generated + energy.served), "energy is not conserved")
}

fn check_owner_index(world: &World) -> Finding {
    let mut indexed = 0;
    for country in world.countries.iter() {
        let mut places = world.sectors.owned_by(country.id);
        indexed += places.len();
        require(places.all(|at| world.sectors[at].owner == country.id), "the index of owners lists a lost sector")?;
    }
    let owned = world.sectors.iter().filter(|sector| sector.owner != CountryId::NOBODY).count();
    require(owned == indexed, "the index of owners misses a sector")
}
