//! The working copy on which plans are made.

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut, Index};

use super::Search;
use crate::config::{Designation, Item, Product, UnitType};
use crate::rules::core::{levels, sectors};
use crate::view::Snapshot;
use crate::world::{Place, Sector, Unit};

/// A country's [`Snapshot`], changed by each planned order as that order will change the game. A later order thus
/// never counts on goods, mobility or money that an earlier one has used.
#[derive(Clone)]
pub struct Planner(Snapshot);

/// Sectors between which goods can travel.
pub struct Province {
    pub places: BTreeSet<Place>,
    /// The province has the capital.
    pub is_home: bool,
    /// The harbor or warehouse, built or planned, that its goods go through.
    pub hub: Option<Place>,
}

impl Planner {
    pub fn new(snapshot: Snapshot) -> Planner {
        Planner(snapshot)
    }

    /// How many updates the country has been out of sanctuary.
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

    /// The mobility that goods pay to enter a sector. `None` unless it is the country's own and can be entered.
    pub fn entry_cost(&self, at: Place) -> Option<f64> {
        sectors::goods_cost(self.config, self.sectors.get(&at)?)
    }

    /// The country's sectors that goods can reach from `from`, nearest first.
    pub fn around(&self, from: Place) -> Search<impl Fn(Place) -> Option<f64>> {
        Search::new(self.grid, from, |at| self.entry_cost(at))
    }

    /// All the country's provinces. The one with the capital comes first.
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

/// Looks up one of the country's own sectors, and panics for any other place.
impl Index<Place> for Planner {
    type Output = Sector;

    fn index(&self, at: Place) -> &Sector {
        &self.sectors[&at]
    }
}

impl Deref for Planner {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.0
    }
}

impl DerefMut for Planner {
    fn deref_mut(&mut self) -> &mut Snapshot {
        &mut self.0
    }
}
