//! The query `distribution`: each sector's centre, and the sectors that no path leads from to theirs.

use std::collections::BTreeMap;

use serde::Serialize;

use super::own_sectors;
use crate::commands::prelude::*;
use crate::commands::queries::{Answer, Asker, check_open};
use crate::rules::core::sectors;
use crate::world::Grid;

#[derive(Default, Serialize)]
pub struct Distribution {
    links: Vec<[i32; 4]>,
    cut_off: Vec<[i32; 2]>,
}

/// What distribution needs to know of a sector.
struct Stop {
    at: Place,
    owner: CountryId,
    centre: Place,
    /// Whether its owner's goods may enter it.
    is_passable: bool,
}

pub async fn distribution(asker: &Asker) -> Answer<Distribution> {
    let copy = |game: &mut Game, viewer: Viewer| {
        check_open(game, viewer.country, "level")?;
        let stop = |at: Place| {
            let (owner, centre) = (game.sectors[at].owner, game.sectors[at].distribution_centre);
            Stop { at, owner, centre, is_passable: sectors::domestic_cost(game, owner, at).is_some() }
        };
        let settled = own_sectors(game, &viewer).into_iter().filter(|&at| game.sectors[at].owner != CountryId::NOBODY);
        Ok((viewer, settled.map(stop).collect::<Vec<Stop>>()))
    };
    let (viewer, stops) = asker.read(copy).await?;
    asker.compute(move || sort_out(viewer, &stops)).await
}

fn sort_out(viewer: Viewer, stops: &[Stop]) -> Distribution {
    let grid = viewer.frame.grid;
    let networks = networks(grid, stops);
    let mut distribution = Distribution::default();
    for stop in stops.iter().filter(|stop| stop.centre != stop.at) {
        let network_of = |at: Place| networks.get(&(stop.owner, at));
        let leads_there = |first_step: Place| network_of(first_step) == network_of(stop.centre);
        let (from, to) = (viewer.coord(stop.at), viewer.coord(stop.centre));
        if network_of(stop.centre).is_some() && grid.neighbours(stop.at).into_iter().any(leads_there) {
            distribution.links.push([from.x, from.y, to.x, to.y]);
        } else {
            distribution.cut_off.push([from.x, from.y]);
        }
    }
    distribution
}

/// A number for each passable sector of each owner, which is the same wherever goods can get from one to the other.
fn networks(grid: Grid, stops: &[Stop]) -> BTreeMap<(CountryId, Place), Option<usize>> {
    let passable = || stops.iter().filter(|stop| stop.is_passable);
    let mut networks: BTreeMap<_, _> = passable().map(|stop| ((stop.owner, stop.at), None)).collect();
    for (number, start) in passable().enumerate() {
        let mut pending = vec![start.at];
        while let Some(at) = pending.pop() {
            if let Some(network @ None) = networks.get_mut(&(start.owner, at)) {
                *network = Some(number);
                pending.extend(grid.neighbours(at));
            }
        }
    }
    networks
}
