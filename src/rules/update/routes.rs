//! What distribution's routes cost, found with a bounded amount of searching.
//!
//! There is one search for each centre, and it stops at the last member, so a small network in a large country is
//! cheap. But each of thousands of sectors can have a far centre of its own. So a country's searches have an
//! allowance, and the networks that are left when it is spent share one search: their goods go by way of one centre.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::Trouble;
use super::lands::Estate;
use super::shipment::Directory;
use crate::rules::core::paths::Searcher;
use crate::rules::core::sectors;
use crate::world::Place;

/// The sectors that any country's searches may visit. With 200 sectors, every one can be a far centre.
const LEAST_VISITS: usize = 40_000;
/// What each of a country's sectors adds to that: this many networks can each span the whole country.
const VISITS_PER_SECTOR: usize = 20;

/// The way to a sector from its distribution centre.
#[derive(Clone, Copy)]
pub(super) struct Route {
    /// The centre's index in the land.
    pub centre: usize,
    pub cost: f64,
}

/// The search for one country's routes.
struct Survey<'a> {
    estate: &'a Estate<'a>,
    directory: &'a Directory,
    searcher: &'a mut Searcher,
    /// For each sector of the land, the index of its centre, if that is another sector of the land.
    centres: Vec<Option<usize>>,
    routes: Vec<Option<Route>>,
    /// The land that networks without a search of their own lie in. Each stretch of it has one centre as its junction:
    /// this has each sector's junction, and the cost of the way from there.
    by_junction: BTreeMap<usize, Route>,
}

/// The route to each sector of an estate's land. `None` where there is no way, or no other sector is the centre.
pub(super) fn find(estate: &mut Estate, directory: &Directory, searcher: &mut Searcher) -> Vec<Option<Route>> {
    let size = estate.land.len();
    let centre_of = |member| directory.find(estate, estate.land[member].distribution_centre).filter(|&it| it != member);
    let centres: Vec<Option<usize>> = (0..size).map(centre_of).collect();
    let networks = networks(&centres);
    let mut survey =
        Survey { estate, directory, searcher, centres, routes: vec![None; size], by_junction: BTreeMap::new() };
    let mut visits = 0;
    for (centre, members) in networks {
        if survey.entry_cost(centre).is_none() {
            continue;
        }
        if visits < LEAST_VISITS + VISITS_PER_SECTOR * size {
            visits += survey.search(centre, members);
        } else {
            survey.make_junction(centre);
        }
    }
    let detours = survey.take_detours();
    let routes = survey.routes;
    for at in detours {
        estate.account.troubles.note(Trouble::Detour, at);
    }
    routes
}

/// Each centre, and how many members it has. The largest come first, to be sure of their searches.
fn networks(centres: &[Option<usize>]) -> Vec<(usize, usize)> {
    let mut sizes: BTreeMap<usize, usize> = BTreeMap::new();
    for neighbours in centres.chunk_by(|one, next| one == next) {
        if let Some(centre) = neighbours[0] {
            *sizes.entry(centre).or_default() += neighbours.len();
        }
    }
    let mut networks: Vec<(usize, usize)> = sizes.into_iter().collect();
    networks.sort_unstable_by_key(|&(centre, size)| (Reverse(size), centre));
    networks
}

impl Survey<'_> {
    fn entry_cost(&self, index: usize) -> Option<f64> {
        sectors::goods_cost(self.estate.config, &self.estate.land[index])
    }

    /// Finds the cheapest way to each member of a network, and returns how many sectors that visited.
    fn search(&mut self, centre: usize, mut unfound: usize) -> usize {
        let mut visits = 0;
        spread(self.estate, self.directory, self.searcher, centre, |index, cost| {
            visits += 1;
            if self.centres[index] == Some(centre) {
                self.routes[index] = Some(Route { centre, cost });
                unfound -= 1;
            }
            if unfound == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        visits
    }

    /// Makes a centre the junction of its stretch of land, unless that has one.
    fn make_junction(&mut self, centre: usize) {
        if !self.by_junction.contains_key(&centre) {
            spread(self.estate, self.directory, self.searcher, centre, |index, cost| {
                self.by_junction.insert(index, Route { centre, cost });
                ControlFlow::Continue(())
            });
        }
    }

    /// Sends the goods of members that have no route yet by way of a junction, and returns where they are.
    fn take_detours(&mut self) -> Vec<Place> {
        let mut places = Vec::new();
        for (&member, &onward) in &self.by_junction {
            if let (None, Some(route)) = (self.routes[member], self.detour(member, onward)) {
                self.routes[member] = Some(route);
                places.push(self.estate.land[member].at);
            }
        }
        places
    }

    /// The way from a member's centre to their junction, and `onward` from there to the member.
    fn detour(&self, member: usize, onward: Route) -> Option<Route> {
        let (centre, junction) = (self.centres[member]?, onward.centre);
        let back = self.by_junction.get(&centre).filter(|back| back.centre == junction)?;
        // The way back enters the same sectors, but for the one at each end.
        Some(Route { centre, cost: back.cost - self.entry_cost(centre)? + self.entry_cost(junction)? + onward.cost })
    }
}

/// Visits the sectors of an estate's land, by the rising cost of getting there from the one at `from`.
fn spread(
    estate: &Estate,
    directory: &Directory,
    searcher: &mut Searcher,
    from: usize,
    mut visit: impl FnMut(usize, f64) -> ControlFlow<()>,
) {
    let entry_cost = |at| sectors::cost_at_home(estate.config, estate.ground_at(at), estate.land.owner);
    searcher.spread(estate.grid, estate.land[from].at, entry_cost, |at, cost| {
        directory.find(estate, at).map_or(ControlFlow::Continue(()), |index| visit(index, cost))
    });
}
