//! Where in a province each industry goes.

use std::collections::BTreeSet;

use super::Estate;
use crate::advice::sea::sailing::is_on_open_sea;
use crate::advice::{Planner, Province, zoning};
use crate::config::{Designation, Item, Resource};
use crate::world::Place;

/// What the rest of a province makes, in turn: iron, and materials from that.
const FILLERS: [Designation; 4] =
    [Designation::MINE, Designation::LIGHT_MANUFACTURING, Designation::MINE, Designation::HEAVY_MANUFACTURING];
/// A sector that is digging already counts as this much richer than it is.
const INCUMBENCY: i32 = 15;
/// Forts are no better for being further apart than this.
const FORT_SPACING: i32 = 4;

/// Whether an industry stays where it is. The others make way for digging, since rebuilding a sector costs little.
pub fn is_fixed(designation: Designation) -> bool {
    [
        Designation::WAREHOUSE,
        Designation::HARBOR,
        Designation::CAPITAL,
        Designation::BANK,
        Designation::FORTRESS,
        Designation::AIRFIELD,
        Designation::HEADQUARTERS,
        Designation::RADAR,
        Designation::NUCLEAR_PLANT,
    ]
    .contains(&designation)
}

/// The sites that have been chosen so far for a list of industries.
struct Layout<'a> {
    planner: &'a Planner,
    free: BTreeSet<Place>,
    roles: Vec<(Designation, Option<Place>)>,
    /// The most populous sector, until there is a hub.
    centre: Place,
}

/// Gives every sector that can be designated a role: one of those `wanted`, as far as there is room, or a filler.
pub fn lay_out(planner: &Planner, wanted: Vec<Designation>, province: Province) -> Estate {
    let can_change = |&at: &Place| !planner.config.tables.sector(planner[at].designation).deity_only;
    let free: BTreeSet<Place> = province.places.iter().copied().filter(can_change).collect();
    let people = |&at: &Place| planner[at].stock.head_count();
    let centre = province.hub.or(province.places.iter().copied().max_by_key(people)).unwrap_or(planner.country.capital);
    let roles = wanted.into_iter().map(|designation| (designation, None)).collect();
    let mut layout = Layout { planner, free, roles, centre };

    layout.keep_capital(&province);
    layout.assign(|layout, role| is_fixed(role).then(|| layout.incumbent(role))?);
    layout.keep_what_is_precious();
    layout.fit();
    let resource = |role| planner.product_of(role).and_then(|product| product.resource);
    let runs_out = |role| resource(role).is_some_and(|resource| resource.depletion > 0);
    layout.assign(|layout, role| is_fixed(role).then(|| layout.best_site(role))?);
    layout.assign(|layout, role| runs_out(role).then(|| layout.best_site(role))?);
    layout.assign(|layout, role| resource(role).and_then(|_| layout.best_site(role)));
    layout.assign(|layout, role| resource(role).is_none().then(|| layout.incumbent(role))?);
    layout.assign(|layout, role| layout.best_site(role));

    let paved = layout.free.iter().map(|&at| (at, Designation::HIGHWAY));
    let roles: Vec<_> = layout.roles.iter().filter_map(|&(role, site)| Some((site?, role))).chain(paved).collect();
    let is_depot = |role| matches!(role, Designation::WAREHOUSE | Designation::HARBOR);
    Estate { hub: roles.iter().find(|&&(_, role)| is_depot(role)).map(|&(at, _)| at), roles, province }
}

impl Layout<'_> {
    /// Finds sites for those of the roles that have none, in their order.
    fn assign(&mut self, choose: impl Fn(&Layout, Designation) -> Option<Place>) {
        for index in 0..self.roles.len() {
            if let (role, None) = self.roles[index]
                && let Some(site) = choose(self, role)
            {
                self.free.remove(&site);
                self.roles[index].1 = Some(site);
            }
        }
    }

    /// The capital comes first. Unless it lies inland, it fills none of the places that are wanted for capitals.
    fn keep_capital(&mut self, province: &Province) {
        let (planner, capital) = (self.planner, self.planner.country.capital);
        if province.is_home && self.free.remove(&capital) {
            let is_safest = !planner[capital].coastal || self.free.iter().all(|&at| planner[at].coastal);
            if let Some(index) = self.roles.iter().position(|&(role, _)| is_safest && role == Designation::CAPITAL) {
                self.roles.remove(index);
            }
            self.roles.insert(0, (Designation::CAPITAL, Some(capital)));
        }
    }

    /// Keeps what would be lost by rebuilding a sector that was conquered or inherited.
    fn keep_what_is_precious(&mut self) {
        let planner = self.planner;
        let is_precious = |&at: &Place| match planner[at].new_designation {
            Designation::BANK => planner.stock(at, Item::Bars) > 0,
            Designation::AIRFIELD => planner.planes.iter().any(|plane| plane.at == at),
            role => [Designation::HARBOR, Designation::FORTRESS, Designation::BRIDGE_HEAD].contains(&role),
        };
        let (precious, free): (BTreeSet<Place>, _) = self.free.iter().copied().partition(is_precious);
        self.free = free;
        self.roles.extend(precious.into_iter().map(|at| (planner[at].new_designation, Some(at))));
    }

    /// Leaves as many roles without a site as there are free sectors.
    fn fit(&mut self) {
        let (mut room, mut dug) = (self.free.len(), Vec::new());
        let (planner, free) = (self.planner, &self.free);
        let mut has_room = |role: Designation| {
            let deposits = free.iter().filter(|&&at| is_worth_digging(planner, at, role) != Some(false)).count();
            let fits = room > 0 && dug.iter().filter(|&&other| other == role).count() < deposits;
            room -= usize::from(fits);
            dug.extend(fits.then_some(role));
            fits
        };
        self.roles.retain(|&(role, site)| site.is_some() || has_room(role));
        let fillers = FILLERS.into_iter().cycle().take(free.len());
        self.roles.extend(fillers.filter(|&role| has_room(role)).map(|role| (role, None)));
    }

    fn incumbent(&self, role: Designation) -> Option<Place> {
        let planner = self.planner;
        let is_fit = |&at: &Place| match role {
            Designation::CAPITAL => !planner[at].coastal || self.free.iter().all(|&at| planner[at].coastal),
            _ => true,
        };
        let holders = self.free.iter().copied().filter(|&at| planner[at].new_designation == role).filter(is_fit);
        holders.max_by_key(|&at| (planner.is_centre(at), planner.stock(at, Item::Bars), planner[at].efficiency.get()))
    }

    fn best_site(&self, role: Designation) -> Option<Place> {
        self.free.iter().filter_map(|&at| Some((self.merit(at, role)?, at))).max().map(|(_, at)| at)
    }

    /// `None` where the industry cannot be.
    fn merit(&self, at: Place, role: Designation) -> Option<i32> {
        let (planner, sector) = (self.planner, &self.planner[at]);
        let terrain = |designation| planner.config.tables.sector(designation).terrain;
        (terrain(role) == terrain(sector.designation) && is_worth_digging(planner, at, role) != Some(false))
            .then_some(())?;
        let nearness = -planner.grid.distance(at, self.centre);
        if let Some(richness) = zoning::richness(planner, sector, role) {
            return Some(richness + INCUMBENCY * i32::from(sector.new_designation == role) + 2 * nearness);
        }
        let buried = |resource| sector.resources[resource].get();
        let covered = if is_fixed(role) { buried(Resource::Gold) + buried(Resource::Oil) / 2 } else { 0 };
        let depth =
            || planner.grid.surroundings(at).filter(|&near| planner.sectors.get(&near).is_some_and(|it| !it.coastal));
        let safety = 200 * i32::from(!sector.coastal) + 10 * depth().count() as i32;
        let fitness = match role {
            Designation::HARBOR => {
                is_on_open_sea(planner, at).then_some(20 * nearness + sector.stock.head_count().min(40) * 5)?
            }
            Designation::FORTRESS => 60 * i32::from(sector.coastal) + 50 * self.distance_from(role, at),
            Designation::CAPITAL => safety + 20 * self.distance_from(role, at).min(2),
            Designation::AIRFIELD | Designation::BANK | Designation::NUCLEAR_PLANT => safety,
            Designation::WAREHOUSE | Designation::RADAR => safety / 2 + 20 * nearness,
            _ => 15 * nearness,
        };
        // What stands there already would have to be built again elsewhere.
        Some(fitness - covered - 20 * i32::from(sector.efficiency > 0))
    }

    /// How far a place is from the nearest that has been given a role.
    fn distance_from(&self, role: Designation, at: Place) -> i32 {
        let sites = self.roles.iter().filter(|row| row.0 == role).filter_map(|row| row.1);
        sites.map(|site| self.planner.grid.distance(site, at)).fold(FORT_SPACING, i32::min)
    }
}

/// `None` for an industry that digs for nothing.
fn is_worth_digging(planner: &Planner, at: Place, role: Designation) -> Option<bool> {
    zoning::richness(planner, &planner[at], role).map(|richness| richness >= zoning::EXHAUSTED)
}
