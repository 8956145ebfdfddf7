//! The working copy on which plans are made.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Deref, DerefMut, Index};
use std::sync::{Arc, OnceLock};

use super::{Limits, Search, deposits, supply};
use crate::config::{Designation, Item, Product, UnitType};
use crate::rules::core::{levels, sectors};
use crate::view::Snapshot;
use crate::world::{Place, Sector, Unit};

/// A country's [`Snapshot`], changed by each planned order as that order will change the game. A later order thus
/// never counts on goods, mobility or money that an earlier one has used.
#[derive(Clone)]
pub struct Planner {
    snapshot: Snapshot,
    pub limits: Arc<Limits>,
    sums: Sums,
    oil_ration: OnceLock<Option<i32>>,
    /// How often a sector has been looked up.
    #[cfg(test)]
    pub look_ups: crate::world::effort::Effort,
}

/// What plans ask about the whole country for sector after sector. It is kept up to date, and never added up again.
#[derive(Clone, Default)]
struct Sums {
    civilians: i64,
    /// How many sectors have each designation, or are being rebuilt for it.
    industries: BTreeMap<Designation, i32>,
    /// For each distribution centre, how many other sectors have it.
    members: BTreeMap<Place, i32>,
    /// For each distribution centre, how many of its technical centers are short of dust.
    short_of_dust: BTreeMap<Place, i32>,
}

impl Sums {
    /// Counts a sector in, or with `times` -1 out.
    fn count(&mut self, sector: &Sector, times: i32) {
        let centre = sector.distribution_centre;
        self.civilians += i64::from(times * sector.stock[Item::Civilians].get());
        *self.industries.entry(sector.new_designation).or_default() += times;
        if centre != sector.at {
            *self.members.entry(centre).or_default() += times;
        }
        if supply::is_short_of_dust(sector) {
            *self.short_of_dust.entry(centre).or_default() += times;
        }
    }
}

/// The sectors that the fruitless searches of one plan may visit.
const FRUITLESS_VISITS: usize = 200_000;
/// A plan may have this many fruitless searches, however large the country.
const LEAST_PATIENCE: usize = 10;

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
        Planner::within(snapshot, &Limits::default())
    }

    pub fn within(snapshot: Snapshot, limits: &Limits) -> Planner {
        let mut sums = Sums::default();
        for sector in snapshot.sectors.values() {
            sums.count(sector, 1);
        }
        Planner {
            snapshot,
            limits: Arc::new(limits.clone()),
            sums,
            oil_ration: OnceLock::new(),
            #[cfg(test)]
            look_ups: Default::default(),
        }
    }

    /// How many updates the country has been out of sanctuary.
    pub fn age(&self) -> i32 {
        self.turn - self.country.first_turn
    }

    pub fn owns(&self, at: Place) -> bool {
        self.sectors.contains_key(&at)
    }

    /// Whether the ruler has asked for a sector to be left alone.
    pub fn is_aside(&self, at: Place) -> bool {
        self.limits.sectors.contains(&at)
    }

    /// Whether a unit may be given orders. It may not while it is for sale, or in a sector that is to be left alone.
    pub fn commands(&self, unit: &Unit) -> bool {
        !self.limits.units.contains(&unit.id) && !self.for_sale.contains(&unit.id) && !self.is_aside(unit.at)
    }

    /// The money that may be spent.
    pub fn funds(&self) -> i64 {
        self.country.money.saturating_sub(self.limits.reserve)
    }

    pub fn edit(&mut self, at: Place, change: impl FnOnce(&mut Sector)) {
        if let Some(sector) = self.snapshot.sectors.get_mut(&at) {
            self.sums.count(sector, -1);
            change(sector);
            self.sums.count(sector, 1);
        }
    }

    /// How many sectors have a designation, or are being rebuilt for it.
    pub fn sectors_of(&self, designation: Designation) -> i32 {
        self.sums.industries.get(&designation).copied().unwrap_or(0)
    }

    /// Whether any other sector has this one for its distribution centre.
    pub fn is_centre(&self, at: Place) -> bool {
        self.sums.members.get(&at).is_some_and(|&members| members > 0)
    }

    /// Whether a technical center that has this distribution centre is short of dust.
    pub fn is_dust_wanted_at(&self, centre: Place) -> bool {
        self.sums.short_of_dust.get(&centre).is_some_and(|&sectors| sectors > 0)
    }

    /// The [`deposits::oil_ration`], which is worked out once for a plan.
    pub(super) fn oil_ration(&self) -> Option<i32> {
        *self.oil_ration.get_or_init(|| deposits::oil_ration(self))
    }

    /// How many searches of the country may come to nothing before a plan stops trying further places.
    pub fn patience(&self) -> usize {
        (FRUITLESS_VISITS / self.sectors.len().max(1)).max(LEAST_PATIENCE)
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
        #[cfg(test)]
        self.look_ups.spend(1);
        sectors::goods_cost(self.config, self.sectors.get(&at)?)
    }

    /// The country's sectors that goods can reach from `from`, nearest first.
    pub fn around(&self, from: Place) -> Search<impl Fn(Place) -> Option<f64>> {
        Search::new(self.grid, from, |at| self.entry_cost(at))
    }

    /// All the country's provinces. The one with the capital comes first.
    pub fn provinces(&self) -> Vec<Province> {
        let mut provinces: Vec<Province> = Vec::new();
        let mut placed: BTreeSet<Place> = BTreeSet::new();
        let capital = Some(self.country.capital).filter(|_| self.has_capital);
        for at in capital.into_iter().chain(self.sectors.keys().copied()) {
            if self.entry_cost(at).is_some() && !placed.contains(&at) {
                let province = self.province_of(at);
                placed.extend(&province.places);
                provinces.push(province);
            }
        }
        provinces
    }

    pub fn province_of(&self, at: Place) -> Province {
        let places: BTreeSet<Place> = self.around(at).map(|(at, _)| at).collect();
        let is_depot = |at: &Place| {
            matches!(self[*at].new_designation, Designation::HARBOR | Designation::WAREHOUSE) && !self.is_aside(*at)
        };
        let mut members: BTreeMap<Place, usize> = BTreeMap::new();
        for &at in &places {
            *members.entry(self[at].distribution_centre).or_default() += 1;
        }
        let hub = places.iter().copied().filter(is_depot).max_by_key(|hub| members.get(hub));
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
        self.sums.civilians.try_into().unwrap_or(i32::MAX)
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
        #[cfg(test)]
        self.look_ups.spend(1);
        &self.sectors[&at]
    }
}

impl Deref for Planner {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.snapshot
    }
}

/// Sectors must be changed through [`Planner::edit`].
impl DerefMut for Planner {
    fn deref_mut(&mut self) -> &mut Snapshot {
        &mut self.snapshot
    }
}
