//! Bringing goods and people to where they are wanted, with `move`.

use super::{Order, Planner};
use crate::config::Item;
use crate::rules::core::{math, sectors};
use crate::world::{Place, Sector};

/// What a sector keeps for distribution, which comes before the update's new mobility.
const MOBILITY_KEPT: i32 = 15;
/// A smaller part of a load is not worth a BTU.
const LEAST_LOAD: i32 = 5;
/// Births soon make up for fewer civilians than this.
const LEAST_CIVILIANS: i32 = 15;
/// A search visits one in this many of the country's sectors before it checks that any has something to offer.
const SEARCHED_FIRST: usize = 32;

/// One load, and the mobility that its sector pays.
struct Move {
    from: Place,
    amount: i32,
    mobility: i32,
}

impl Planner {
    /// Brings as much as it can of `wanted`, from the nearest sectors that can `spare` any.
    pub fn fetch(
        &mut self,
        item: Item,
        to: Place,
        wanted: i32,
        spare: impl Fn(&Planner, &Sector) -> i32,
    ) -> Vec<Order> {
        let moves = self.moves(item, to, wanted, spare);
        let carry_out = |Move { from, amount, mobility }| {
            self.edit(from, |sector| {
                sector.stock[item] -= amount;
                sector.mobility -= mobility;
            });
            self.edit(to, |sector| sector.stock[item] += amount);
            Order::Move { item, from, amount, to }
        };
        moves.into_iter().map(carry_out).collect()
    }

    /// Brings an item from the nearest sectors that can `spare` any, until the sector has `level`.
    pub fn top_up(
        &mut self,
        item: Item,
        at: Place,
        level: i32,
        spare: impl Fn(&Planner, &Sector) -> i32,
    ) -> Vec<Order> {
        self.fetch(item, at, level - self.stock(at, item), spare)
    }

    fn moves(&self, item: Item, to: Place, wanted: i32, spare: impl Fn(&Planner, &Sector) -> i32) -> Vec<Move> {
        let (mut moves, mut wanted) = (Vec::new(), wanted.min(self[to].stock[item].room()));
        let is_barred = !self.has_capital || self.is_aside(to) || (item == Item::Civilians && self[to].is_occupied());
        let Some(last_step) = self.entry_cost(to).filter(|_| wanted > 0 && !is_barred) else { return moves };
        let least = if item == Item::Civilians { LEAST_CIVILIANS } else { LEAST_LOAD };
        let offer =
            |sector: &Sector| if self.is_aside(sector.at) { 0 } else { spare(self, sector).min(movable(sector, item)) };
        for (visited, (from, outward_cost)) in self.around(to).enumerate().skip(1) {
            // Asking every sector is quicker than a long search that finds nothing, but slower than a short one.
            if visited == self.sectors.len() / SEARCHED_FIRST + 1
                && self.sectors.values().all(|sector| offer(sector) < wanted.min(least))
            {
                break;
            }
            let sector = &self[from];
            // The way back enters the same sectors, but for the one at each end.
            let path_cost = outward_cost - self.entry_cost(from).unwrap_or_default() + last_step;
            let weight = self.config.tables.item(item).weight.real() / sectors::packing(self.config, sector, item);
            let affordable = math::floor(f64::from(sector.mobility.get() - MOBILITY_KEPT) / (path_cost * weight));
            let amount = offer(sector).min(wanted).min(affordable);
            if amount >= wanted.min(least) {
                moves.push(Move { from, amount, mobility: math::ceil(f64::from(amount) * path_cost * weight) });
                wanted -= amount;
            }
            if wanted == 0 {
                break;
            }
        }
        moves
    }
}

/// How much of an item can leave a sector. Somebody stays to hold it, and only soldiers surely leave conquered land.
pub(super) fn movable(sector: &Sector, item: Item) -> i32 {
    let stock = sector.stock[item].get();
    match item {
        Item::Military => stock - i32::from(sector.stock[Item::Civilians] == 0),
        _ if sector.is_occupied() => 0,
        Item::Civilians => stock - 1,
        _ => stock,
    }
}
