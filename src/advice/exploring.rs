//! Claiming free land.

use super::haulage::movable;
use super::{Domain, Order};
use crate::config::{Designation, Item};
use crate::rules::core::math;
use crate::world::{Direction, Place};

/// Sends one person to each vacant sector in reach, until there are `most` orders. Nobody is taken from an
/// industry that has no more than `crew` of their kind.
pub fn claim(domain: &mut Domain, most: usize, crew: i32) -> Vec<Order> {
    if !domain.has_capital || domain.country.money < 0 {
        return Vec::new();
    }
    let sites: Vec<Place> = domain.vacant.keys().copied().collect();
    sites.into_iter().filter_map(|site| explore(domain, site, crew)).take(most).collect()
}

fn explore(domain: &mut Domain, site: Place, crew: i32) -> Option<Order> {
    let last_step = domain.config.tables.sector(domain.vacant[&site]).base_cost(0)?;
    let mut search = domain.around(site);
    let (item, from, mobility) = search.by_ref().skip(1).find_map(|(from, outward_cost)| {
        let kept = if domain[from].new_designation == Designation::WILDERNESS { 0 } else { crew };
        let item = [Item::Civilians, Item::Military].into_iter().find(|&item| movable(&domain[from], item) > kept)?;
        let path_cost = outward_cost - domain.entry_cost(from)? + last_step;
        let mobility = math::ceil(path_cost * domain.config.tables.item(item).weight.real());
        (domain[from].mobility > mobility).then_some((item, from, mobility))
    })?;
    let path = search.path_to(from).into_iter().rev().map(opposite).collect();
    drop(search);
    domain.vacant.remove(&site);
    domain.edit(from, |sector| {
        sector.stock[item] -= 1;
        sector.mobility -= mobility;
    });
    Some(Order::Explore { item, from, path })
}

fn opposite(direction: Direction) -> Direction {
    let count = Direction::ALL.len();
    Direction::ALL[(direction as usize + count / 2) % count]
}
