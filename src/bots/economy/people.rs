//! Sharing a province's civilians out among its industries.

use std::collections::BTreeMap;

use super::Estate;
use crate::advice::{Order, Planner, migration};
use crate::config::{Designation, Item};
use crate::rules::core::math;
use crate::world::{Place, Sector};

/// Industries are opened as long as those before them would have this share of their crews.
const THINNEST: f64 = 0.75;
/// A sector that is short of less than one part in this many of its share can wait for its own births.
const TOLERANCE: i32 = 4;

/// The civilians that an industry needs, in a country that has too few for all.
fn crew(role: Designation) -> i32 {
    match role {
        Designation::MINE | Designation::LIGHT_MANUFACTURING => 450,
        Designation::GOLD_MINE | Designation::BANK | Designation::CAPITAL | Designation::HEAVY_MANUFACTURING => 320,
        _ => 240,
    }
}

/// Staffs as many of the first industries as there are people for, and then moves on those who have no room to breed.
pub fn settle(planner: &mut Planner, estate: &Estate) -> Vec<Order> {
    let roles: Vec<_> = estate.roles.iter().filter(|&&(at, _)| !planner[at].is_occupied()).collect();
    let people = f64::from(planner.total(roles.iter().map(|&&(at, _)| at), Item::Civilians));
    let (mut open, mut crews) = (Vec::new(), 0.0);
    for &(at, role) in roles {
        if !open.is_empty() && (crews + f64::from(crew(role))) * THINNEST > people {
            break;
        }
        crews += f64::from(crew(role));
        open.push((at, f64::from(crew(role))));
    }
    let share = |&(at, crew): &(Place, f64)| {
        (at, math::floor(crew * people / crews).min(planner.safe_population(&planner[at])))
    };
    let shares: BTreeMap<Place, i32> = open.iter().map(share).collect();
    let spare =
        |_: &Planner, sector: &Sector| sector.stock[Item::Civilians].get() - shares.get(&sector.at).unwrap_or(&0);

    let (mut orders, mut patience) = (Vec::new(), planner.patience());
    for (at, _) in open {
        let lack = shares[&at] - planner.stock(at, Item::Civilians);
        if lack > shares[&at] / TOLERANCE && patience > 0 {
            let moves = planner.fetch(Item::Civilians, at, lack, spare);
            patience -= usize::from(moves.is_empty());
            orders.extend(moves);
        }
    }
    orders.extend(migration::spread(planner, &estate.province, usize::MAX));
    orders
}
