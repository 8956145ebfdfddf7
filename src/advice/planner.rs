//! What a country may know of its own land. Plans are made on this copy, and change it as their orders will the game.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;

use super::Search;
use crate::config::{Config, Designation, Item, Product, UnitKind, UnitType};
use crate::rules::core::{levels, sectors};
use crate::rules::economy::electricity;
use crate::rules::nation::countries;
use crate::rules::sensing::sight;
use crate::world::{Country, CountryId, Facility, Grid, Place, Plague, Sector, Unit, World};

#[derive(Clone)]
pub struct Planner {
    pub config: &'static Config,
    pub grid: Grid,
    pub turn: i32,
    pub country: Country,
    pub has_capital: bool,
    pub sectors: BTreeMap<Place, Sector>,
    /// The land next to its own that `map` shows to be free.
    pub vacant: BTreeMap<Place, Designation>,
    /// The rest of that land, which may be somebody's.
    pub border: BTreeSet<Place>,
    pub ships: Vec<Unit>,
    pub land_units: Vec<Unit>,
    pub facilities: Vec<Facility>,
    /// In MW.
    pub demand: f64,
    pub electrification: f64,
}

/// Sectors between which goods can travel.
pub struct Province {
    pub places: BTreeSet<Place>,
    /// It has the capital.
    pub is_home: bool,
    /// The harbor or warehouse, built or planned, that its goods go through.
    pub hub: Option<Place>,
}

impl Planner {
    pub fn of(world: &World, id: CountryId) -> Planner {
        let sectors: BTreeMap<Place, Sector> =
            world.sectors.owned_by(id).map(|at| (at, without_secrets(world.sectors[at]))).collect();
        let (mut vacant, mut border) = (BTreeMap::new(), BTreeSet::new());
        for at in sectors.keys().flat_map(|&at| world.grid.neighbours(at)) {
            let Sector { owner, designation, .. } = world.sectors[at];
            if owner == CountryId::NOBODY && sight::is_bare(designation) {
                vacant.insert(at, designation);
            } else if owner != id && !matches!(designation, Designation::SEA | Designation::WASTELAND) {
                border.insert(at);
            }
        }
        let units = |kind| {
            let living = world.units.owned_by(kind, id).filter(|unit| unit.is_alive());
            living.map(|unit| Unit { plague: Plague::default(), ..unit.clone() }).collect()
        };
        Planner {
            config: world.config,
            grid: world.grid,
            turn: world.state.turn,
            country: world.countries[id].clone(),
            has_capital: countries::has_capital(world, id),
            sectors,
            vacant,
            border,
            ships: units(UnitKind::Ship),
            land_units: units(UnitKind::Land),
            facilities: world.facilities.owned_by(id).copied().collect(),
            demand: world.power_grids[id].demand,
            electrification: electricity::electrification(world, id),
        }
    }

    /// How many updates it has been out of sanctuary.
    pub fn age(&self) -> i32 {
        self.turn - self.country.first_turn
    }

    pub fn owns(&self, at: Place) -> bool {
        self.sectors.contains_key(&at)
    }

    pub fn edit(&mut self, at: Place, change: impl FnOnce(&mut Sector)) {
        self.sectors.entry(at).and_modify(change);
    }

    /// Makes a plan, and forgets all of it if it comes to nothing.
    pub fn attempt<T>(&mut self, plan: impl FnOnce(&mut Planner) -> Option<T>) -> Option<T> {
        let before = self.clone();
        plan(self).or_else(|| {
            *self = before;
            None
        })
    }

    /// What goods pay to enter one of its sectors.
    pub fn entry_cost(&self, at: Place) -> Option<f64> {
        sectors::goods_cost(self.config, self.sectors.get(&at)?)
    }

    /// Its sectors, nearest first.
    pub fn around(&self, from: Place) -> Search<impl Fn(Place) -> Option<f64>> {
        Search::new(self.grid, from, |at| self.entry_cost(at))
    }

    /// The one with the capital comes first.
    pub fn provinces(&self) -> Vec<Province> {
        let mut provinces: Vec<Province> = Vec::new();
        let capital = Some(self.country.capital).filter(|_| self.has_capital);
        for at in capital.into_iter().chain(self.sectors.keys().copied()) {
            if self.entry_cost(at).is_some() && provinces.iter().all(|province| !province.places.contains(&at)) {
                provinces.push(self.province_of(at));
            }
        }
        provinces
    }

    pub fn province_of(&self, at: Place) -> Province {
        let places: BTreeSet<Place> = self.around(at).map(|(at, _)| at).collect();
        let is_depot = |at: &Place| matches!(self[*at].new_designation, Designation::HARBOR | Designation::WAREHOUSE);
        let members = |hub: &Place| places.iter().filter(|&&at| self[at].distribution_centre == *hub).count();
        let hub = places.iter().copied().filter(is_depot).max_by_key(members);
        Province { is_home: self.has_capital && places.contains(&self.country.capital), hub, places }
    }

    pub fn home(&self) -> Option<Province> {
        self.has_capital.then(|| self.province_of(self.country.capital))
    }

    pub fn stock(&self, at: Place, item: Item) -> i32 {
        self[at].stock[item].get()
    }

    pub fn total(&self, places: impl IntoIterator<Item = Place>, item: Item) -> i32 {
        places.into_iter().fold(0, |sum, at| sum.saturating_add(self.stock(at, item)))
    }

    pub fn population(&self) -> i32 {
        self.total(self.sectors.keys().copied(), Item::Civilians)
    }

    /// The most civilians that a sector can have and lose no births.
    pub fn safe_population(&self, sector: &Sector) -> i32 {
        let limit = levels::max_population(self.config, &self.country, sector.designation);
        levels::safe_population(self.config, limit, self.config.people.obrate)
    }

    pub fn type_of(&self, unit: &Unit) -> &'static UnitType {
        self.config.tables.unit_type(unit.id.kind, unit.type_id)
    }

    pub fn product_of(&self, designation: Designation) -> Option<&'static Product> {
        self.config.tables.products.get(self.config.tables.sector(designation).product?)
    }
}

/// For one of the country's own sectors.
impl Index<Place> for Planner {
    type Output = Sector;

    fn index(&self, at: Place) -> &Sector {
        &self.sectors[&at]
    }
}

/// Only a deity may see these.
fn without_secrets(sector: Sector) -> Sector {
    let Sector { disloyalty, deity_territory, elevation, mines, guerrillas, guerrilla_target, plague, .. } =
        Sector::default();
    Sector { disloyalty, deity_territory, elevation, mines, guerrillas, guerrilla_target, plague, ..sector }
}
