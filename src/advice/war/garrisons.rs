//! How many soldiers each sector should keep.

use std::collections::BTreeMap;

use super::army::LEAST_ARMY;
use crate::advice::supply::EXPORT_ALL;
use crate::advice::{Planner, Province};
use crate::config::{Designation, Item};
use crate::world::{Place, Sector};

/// Enough soldiers to keep a conquered sector's guerrillas down, and to make a sector on the front cost something.
pub const OCCUPATION: i32 = 80;
/// The capital's guard, which is also what an enlistment center never sends away.
const GUARD: i32 = 30;
/// With this many soldiers, an enlistment center raises about as many more as its births make up for.
const RECRUITERS: i32 = 90;
/// The soldiers in each coastal sector. Even a few cut a landing to a fraction of a ship's troops.
pub(super) const COAST_GUARD: i32 = 10;

/// The sectors that are threatened, and the soldiers that each should have.
#[derive(Clone, Default)]
pub struct Posts(BTreeMap<Place, i32>);

impl Posts {
    pub fn along(front: impl IntoIterator<Item = Place>) -> Posts {
        Posts(front.into_iter().map(|at| (at, OCCUPATION)).collect())
    }

    pub(super) fn raise(&mut self, at: Place, soldiers: i32) {
        let level = self.0.entry(at).or_default();
        *level = soldiers.max(*level);
    }

    /// Whether a sector is so threatened that land units belong there.
    pub(super) fn is_front(&self, at: Place) -> bool {
        self.0.get(&at).is_some_and(|&soldiers| soldiers >= OCCUPATION)
    }

    /// The soldiers that a sector must keep, whatever else needs them.
    pub(super) fn essential(&self, planner: &Planner, sector: &Sector) -> i32 {
        let is_guarded = sector.at == planner.country.capital || sector.designation == Designation::ENLISTMENT_CENTER;
        let usual = match is_guarded {
            _ if sector.is_occupied() => OCCUPATION,
            true => GUARD,
            // They are a landing party, which is building a harbor.
            false if sector.stock[Item::Civilians] == 0 && sector.designation == Designation::HARBOR => GUARD,
            false => 0,
        };
        self.0.get(&sector.at).map_or(usual, |&soldiers| soldiers.max(usual))
    }

    /// A function that gives how many soldiers a sector can send to a fight or a ship.
    pub fn spare(&self) -> impl Fn(&Planner, &Sector) -> i32 {
        move |planner, sector| sector.stock[Item::Military].get() - self.essential(planner, sector)
    }

    /// A function that gives a sector's [spare](Posts::spare) soldiers who do not guard its coast either. Guards who were
    /// taken would only be replaced, and taken again.
    pub(super) fn off_duty(&self) -> impl Fn(&Planner, &Sector) -> i32 {
        move |planner, sector| {
            let guard = if sector.coastal { COAST_GUARD } else { 0 };
            sector.stock[Item::Military].get() - self.essential(planner, sector).max(guard)
        }
    }
}

/// Where a province's soldiers stand.
pub struct Garrisons<'a> {
    posts: &'a Posts,
    guards_coast: bool,
}

impl<'a> Garrisons<'a> {
    pub fn of(planner: &Planner, province: &Province, posts: &'a Posts) -> Garrisons<'a> {
        let soldiers = planner.total(province.places.iter().copied(), Item::Military);
        Garrisons { posts, guards_coast: soldiers >= LEAST_ARMY.min(COAST_GUARD * province.places.len() as i32) }
    }

    pub(super) fn wanted(&self, planner: &Planner, sector: &Sector) -> i32 {
        let on_coast = if sector.coastal && self.guards_coast { COAST_GUARD } else { 0 };
        self.posts.essential(planner, sector).max(on_coast)
    }

    /// The threshold with which distribution keeps a sector's garrison, and the other soldiers at the hub. It drains an
    /// enlistment center, which then recruits without end unless it is stopped before every update.
    pub fn threshold(&self, planner: &Planner, at: Place) -> i32 {
        let sector = &planner[at];
        match self.wanted(planner, sector) {
            _ if sector.designation == Designation::ENLISTMENT_CENTER => RECRUITERS,
            0 if sector.stock[Item::Military] > COAST_GUARD || sector.thresholds[Item::Military] > 0 => EXPORT_ALL,
            men => men,
        }
    }
}
