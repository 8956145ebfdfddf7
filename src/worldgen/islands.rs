//! The same set of islands in each continent's sphere: the sea that is nearer to it than to any other.

use std::collections::BTreeSet;

use super::growth::Sketch;
use super::overlay::{Claim, DistanceMap};
use super::plan::Plan;
use super::{LandMass, pick};
use crate::world::{Dice, Grid, Place};

/// How many sites are sounded for an island before the roomiest has to do.
const SITES_TRIED: usize = 12;

/// Grows each continent's islands. `None` if some sphere has no room even to start one of them.
pub fn grow(plan: &Plan, continents: &[LandMass], dice: &mut Dice) -> Option<Vec<LandMass>> {
    let distances = DistanceMap::around(plan.grid, continents);
    let is_offshore = |at: Place| distances.distance[at] > plan.offshore_gap;
    let allows = |sphere: usize, at: Place| distances.nearest[at] == Claim::by(sphere) && is_offshore(at);
    let mut sites = vec![Vec::new(); continents.len()];
    for at in plan.grid.places().filter(|&at| is_offshore(at)) {
        if let Claim::Only(sphere) = distances.nearest[at] {
            sites[sphere as usize].push(at);
        }
    }

    let mut sketch = Sketch::new(plan.grid, plan.island_gap, plan.spike);
    // What one island lacks, the next ones try to make up.
    let mut owed = 0;
    for size in sizes(plan, dice) {
        owed += size;
        let wanted = owed.min(plan.largest_island());
        for (sphere, sites) in sites.iter_mut().enumerate() {
            let is_open = |at: Place| allows(sphere, at) && sketch.is_open(at);
            let site = choose_site(plan.grid, sites, wanted, is_open, dice)?;
            sketch.found(&[site])?;
        }
        owed -= sketch.grow(wanted, allows, dice);
    }
    Some(sketch.into_masses())
}

/// Random sizes for a country's islands, with exactly the planned average. The largest come first, while there is most
/// room.
fn sizes(plan: &Plan, dice: &mut Dice) -> Vec<usize> {
    let mut sizes = vec![plan.island_size(); plan.islands];
    for giver in 0..sizes.len() {
        let taker = pick(dice, sizes.len());
        let most = (sizes[giver] - 1).min(plan.largest_island() - sizes[taker]);
        let gift = pick(dice, most + 1);
        sizes[giver] -= gift;
        sizes[taker] += gift;
    }
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    sizes
}

/// A random open sector with room around it for `wanted` sectors, or with the most room that was found.
fn choose_site(
    grid: Grid,
    sites: &mut Vec<Place>,
    wanted: usize,
    is_open: impl Fn(Place) -> bool,
    dice: &mut Dice,
) -> Option<Place> {
    let mut best = None;
    for _ in 0..SITES_TRIED {
        let site = draw_open(sites, &is_open, dice)?;
        let room = room_around(grid, site, wanted, &is_open);
        best = best.max(Some((room, site)));
        if room == wanted {
            break;
        }
    }
    best.map(|(_, site)| site)
}

/// Draws an open site at random. Sites that turn out to be taken are struck off, so a crowded sphere is not searched
/// over and over.
fn draw_open(sites: &mut Vec<Place>, is_open: impl Fn(Place) -> bool, dice: &mut Dice) -> Option<Place> {
    loop {
        let number = pick(dice, sites.len());
        let site = *sites.get(number)?;
        if is_open(site) {
            return Some(site);
        }
        sites.swap_remove(number);
    }
}

/// How many open sectors are connected to `site`, counting no further than `enough`.
fn room_around(grid: Grid, site: Place, enough: usize, is_open: impl Fn(Place) -> bool) -> usize {
    let mut found = BTreeSet::from([site]);
    let mut unexplored = vec![site];
    while let Some(at) = unexplored.pop().filter(|_| found.len() < enough) {
        unexplored.extend(grid.neighbours(at).into_iter().filter(|&next| is_open(next) && found.insert(next)));
    }
    found.len().min(enough)
}
