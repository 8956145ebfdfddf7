//! What distribution's routes cost, found with a bounded amount of searching.
//!
//! There is one search for each centre, and it stops at the last member, so a small network in a large country is
//! cheap. But each of thousands of sectors can have a far centre of its own. So a country's searches have an
//! allowance, and the networks that are left when it is spent share one search: their goods go by way of one centre.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::Trouble;
use super::accounts::Accounts;
use super::distribution::Member;
use crate::rules::Game;
use crate::rules::core::{paths, sectors};
use crate::world::{CountryId, Place};

/// The sectors that any country's searches may visit. With 200 sectors, every one can be a far centre.
const LEAST_VISITS: usize = 40_000;
/// What each of a country's sectors adds to that: this many networks can each span the whole country.
const VISITS_PER_SECTOR: usize = 20;

/// The routes of one update.
struct Routes<'a> {
    game: &'a Game,
    members: &'a [Member],
    /// For each sector its place among the members, from 1. Zeroed memory costs nothing until it is used.
    numbers: Vec<u32>,
    costs: Vec<Option<f64>>,
}

/// What it costs to get to each member from its centre. `None` where there is no way.
pub(super) fn costs(game: &Game, accounts: &mut Accounts, members: &[Member]) -> Vec<Option<f64>> {
    let mut numbers = vec![0; game.grid.sector_count()];
    for (member, number) in members.iter().zip(1..) {
        numbers[game.grid.index(member.at)] = number;
    }
    let mut routes = Routes { game, members, numbers, costs: vec![None; members.len()] };
    let mut visits: BTreeMap<CountryId, usize> = BTreeMap::new();
    let mut junctions = Junctions::default();
    for (centre, size) in networks(game, members) {
        let owner = game.sectors[centre].owner;
        if owner == CountryId::NOBODY || accounts[owner].is_broke() || entry_cost(game, owner, centre).is_none() {
            continue;
        }
        let spent = visits.entry(owner).or_default();
        if *spent < LEAST_VISITS + VISITS_PER_SECTOR * game.sectors.owned_by(owner).len() {
            *spent += routes.search(centre, size);
        } else {
            junctions.connect(game, centre);
        }
    }
    if !junctions.ways.is_empty() {
        for (member, cost) in members.iter().zip(&mut routes.costs).filter(|(_, cost)| cost.is_none()) {
            *cost = junctions.cost(game, member);
            if cost.is_some() {
                accounts[game.sectors[member.at].owner].troubles.note(Trouble::Detour, member.at);
            }
        }
    }
    routes.costs
}

fn entry_cost(game: &Game, owner: CountryId, at: Place) -> Option<f64> {
    sectors::domestic_cost(game, owner, at)
}

/// Each centre, and how many members of its own country it has. The largest come first, to be sure of their searches.
fn networks(game: &Game, members: &[Member]) -> Vec<(Place, usize)> {
    let owner = |at: Place| game.sectors.ground(at).owner;
    let mut sizes: BTreeMap<Place, usize> = BTreeMap::new();
    for neighbours in members.chunk_by(|one, next| one.centre == next.centre) {
        let centre = neighbours[0].centre;
        *sizes.entry(centre).or_default() +=
            neighbours.iter().filter(|member| owner(member.at) == owner(centre)).count();
    }
    let mut networks: Vec<(Place, usize)> = sizes.into_iter().filter(|&(_, size)| size > 0).collect();
    networks.sort_by_key(|&(_, size)| Reverse(size));
    networks
}

impl Routes<'_> {
    /// Finds the cheapest way to each member of a network, and returns how many sectors that visited.
    fn search(&mut self, centre: Place, mut unfound: usize) -> usize {
        let (game, owner) = (self.game, self.game.sectors[centre].owner);
        let mut visits = 0;
        let visit = |at: Place, cost: f64| {
            visits += 1;
            let member = (self.numbers[game.grid.index(at)] as usize).checked_sub(1);
            if let Some(member) = member.filter(|&member| self.members[member].centre == centre) {
                self.costs[member] = Some(cost);
                unfound -= 1;
            }
            if unfound == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        paths::spread(game, centre, |at| entry_cost(game, owner, at), visit);
        visits
    }
}

/// One centre in each stretch of connected land, by way of which go the goods that had no search of their own.
#[derive(Default)]
struct Junctions {
    /// For each sector of such land, its junction and the cost of the way from there.
    ways: BTreeMap<Place, (Place, f64)>,
}

impl Junctions {
    /// Makes a centre the junction of its land, unless that has one.
    fn connect(&mut self, game: &Game, centre: Place) {
        if !self.ways.contains_key(&centre) {
            let owner = game.sectors[centre].owner;
            let visit = |at: Place, cost: f64| {
                self.ways.insert(at, (centre, cost));
                ControlFlow::<()>::Continue(())
            };
            paths::spread(game, centre, |at| entry_cost(game, owner, at), visit);
        }
    }

    /// The cost of the way from a member's centre to their junction, and on to the member.
    fn cost(&self, game: &Game, member: &Member) -> Option<f64> {
        let &(junction, to_centre) = self.ways.get(&member.centre)?;
        let &(_, to_member) = self.ways.get(&member.at).filter(|way| way.0 == junction)?;
        let entering = |at: Place| entry_cost(game, game.sectors[at].owner, at);
        // The way back enters the same sectors, but for the one at each end.
        Some(to_centre - entering(member.centre)? + entering(junction)? + to_member)
    }
}
