//! Claiming free land.

use super::moving::movable;
use super::{Order, Planner};
use crate::config::{Designation, Item};
use crate::rules::core::{math, sectors};
use crate::world::{Direction, Place};

/// Sends one person to each vacant sector in reach, until there are `most` orders. Nobody is taken from an
/// industry that has no more than `crew` of their kind.
pub fn claim(planner: &mut Planner, most: usize, crew: i32) -> Vec<Order> {
    if !planner.has_capital || planner.country.money < 0 {
        return Vec::new();
    }
    let sites: Vec<Place> = planner.vacant.keys().copied().filter(|&at| !planner.is_aside(at)).collect();
    let (mut orders, mut patience) = (Vec::new(), planner.patience());
    for site in sites {
        if orders.len() == most || patience == 0 {
            break;
        }
        match explore(planner, site, crew) {
            Some(order) => orders.push(order),
            None => patience -= 1,
        }
    }
    orders
}

fn explore(planner: &mut Planner, site: Place, crew: i32) -> Option<Order> {
    let last_step = planner.config.tables.sector(planner.vacant[&site]).base_cost(0)?;
    let mut search = planner.around(site);
    let (item, from, mobility) =
        search.by_ref().skip(1).filter(|&(from, _)| !planner.is_aside(from)).find_map(|(from, outward_cost)| {
            // Soldiers who have opened a colony's harbor have done their work.
            let is_done = sectors::is_open_harbor(&planner[from]) && planner.stock(from, Item::Civilians) == 0;
            let kept = if is_done || planner[from].new_designation == Designation::WILDERNESS { 0 } else { crew };
            let item =
                [Item::Civilians, Item::Military].into_iter().find(|&item| movable(&planner[from], item) > kept)?;
            let path_cost = outward_cost - planner.entry_cost(from)? + last_step;
            let mobility = math::ceil(path_cost * planner.config.tables.item(item).weight.real());
            (planner[from].mobility > mobility).then_some((item, from, mobility))
        })?;
    let path = search.path_to(from).into_iter().rev().map(opposite).collect();
    drop(search);
    planner.vacant.remove(&site);
    planner.edit(from, |sector| {
        sector.stock[item] -= 1;
        sector.mobility -= mobility;
    });
    Some(Order::Explore { item, from, path })
}

fn opposite(direction: Direction) -> Direction {
    let count = Direction::ALL.len();
    Direction::ALL[(direction as usize + count / 2) % count]
}
