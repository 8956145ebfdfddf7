//! Defence: warning of what has been seen, and placing soldiers and land units against it. No order here attacks.

pub mod army;
mod counters;
mod garrisons;
mod outlook;

pub use garrisons::{Garrisons, OCCUPATION, Posts};

use std::collections::BTreeSet;

use super::{Advice, CASES_SHOWN, CASES_TRIED, Concern, Danger, Measure, Order, Planner, migration, treasury, zoning};
use crate::config::{Designation, Item};
use crate::view::Forecast;
use crate::world::{Place, Sector, UnitId};
use army::{Muster, Posture};
use outlook::Outlook;

/// In peacetime the adviser wants one soldier for this many civilians.
const CIVILIANS_PER_SOLDIER: i32 = 40;
/// In a war, savings of this many dollars pay for one more land unit.
const SAVINGS_PER_UNIT: i64 = 25_000;
/// A ruler's army is left to grow until its pay takes this share of the income.
const BEARABLE_PAYROLL: f64 = 0.2;

/// A country's defence, as one plan goes on.
pub(super) struct Defence {
    outlook: Outlook,
    /// The units that have been sent somewhere.
    marching: BTreeSet<UnitId>,
}

impl Defence {
    pub fn of(planner: &Planner) -> Defence {
        Defence { outlook: Outlook::of(planner), marching: BTreeSet::new() }
    }

    pub fn posts(&self) -> &Posts {
        &self.outlook.posts
    }

    /// The dangers, the gravest first.
    pub fn warn(&mut self, planner: &mut Planner) -> Vec<Advice> {
        let advice = |danger, orders| Advice::new(Concern::War(danger), orders, "intel");
        let mut all = Vec::from_iter(self.guard_capital(planner).map(|(danger, orders)| advice(danger, orders)));
        let mut front = self.outlook.front.clone();
        let mut footholds: Vec<_> = std::mem::take(&mut self.outlook.footholds).into_iter().collect();
        footholds.sort_by_key(|&(owner, _)| !planner.abroad.is_enemy(owner));
        for (owner, places) in footholds.into_iter().take(CASES_SHOWN) {
            let facing =
                places.iter().flat_map(|&at| planner.grid.neighbours(at)).filter(|at| front.remove(at)).collect();
            all.push(advice(Danger::Foothold(owner, places), self.reinforce(planner, &facing)));
        }
        for (force, threatened) in std::mem::take(&mut self.outlook.forces).into_iter().take(CASES_SHOWN) {
            all.push(advice(Danger::Near(force), self.reinforce(planner, &threatened)));
        }
        front.retain(|&at| self.lack(planner, at) > 0);
        if !front.is_empty() {
            all.push(advice(Danger::WeakFront(front.iter().copied().collect()), self.reinforce(planner, &front)));
        }
        let enemies: Vec<_> = planner.abroad.enemies().collect();
        if !enemies.is_empty() {
            all.push(advice(Danger::Enemies(enemies), found_enlistment_center(planner)));
        }
        all
    }

    fn lack(&self, planner: &Planner, at: Place) -> i32 {
        self.posts().essential(planner, &planner[at]) - planner.stock(at, Item::Military)
    }

    /// The capital may take the soldiers of any sector that does not face an enemy itself.
    fn guard_capital(&mut self, planner: &mut Planner) -> Option<(Danger, Vec<Order>)> {
        let (capital, is_at_war) = (planner.country.capital, planner.abroad.is_at_war());
        let lack = (planner.has_capital && is_at_war).then(|| self.lack(planner, capital)).filter(|&lack| lack > 0)?;
        let soldiers = planner.stock(capital, Item::Military);
        let mut orders = self.reinforce(planner, &BTreeSet::from([capital]));
        let behind_the_front =
            |_: &Planner, sector: &Sector| match self.outlook.front.contains(&sector.at) || sector.is_occupied() {
                true => 0,
                false => sector.stock[Item::Military].get(),
            };
        orders.extend(planner.top_up(Item::Military, capital, soldiers + lack, behind_the_front));
        Some((Danger::Capital { soldiers, wanted: soldiers + lack }, orders))
    }

    /// Brings soldiers to those of the sectors that have too few, and idle land units to those at the front.
    fn reinforce(&mut self, planner: &mut Planner, places: &BTreeSet<Place>) -> Vec<Order> {
        let (posts, mut orders, mut patience) = (&self.outlook.posts, Vec::new(), planner.patience());
        for &at in places {
            if self.lack(planner, at) > 0 && patience > 0 && orders.len() < CASES_TRIED {
                let moves = planner.fetch(Item::Military, at, self.lack(planner, at), posts.off_duty());
                patience -= usize::from(moves.is_empty());
                orders.extend(moves);
            }
        }
        let is_goal = |at: Place| places.contains(&at) && self.outlook.front.contains(&at);
        let is_call = places.iter().any(|&at| is_goal(at));
        let idle = army::ready_units(planner).into_iter().filter(|unit| is_call && army::is_idle(planner, unit, posts));
        for unit in idle.take(CASES_TRIED) {
            if !self.marching.contains(&unit.id)
                && let Some(order) = army::send_to(planner, &unit, posts, is_goal)
            {
                self.marching.insert(unit.id);
                orders.push(order);
            }
        }
        orders
    }

    /// What keeps the army ready, whether or not anything threatens.
    pub fn prepare(&self, planner: &mut Planner, forecast: &Forecast) -> Vec<Advice> {
        let is_at_war = planner.abroad.is_at_war();
        let mut measures = Vec::new();
        let mut unmanned = army::ready_units(planner);
        unmanned.retain(|unit| army::is_undermanned(planner, unit) && !self.marching.contains(&unit.id));
        let loads = unmanned.iter().take(CASES_TRIED).flat_map(|unit| army::man(planner, unit, self.posts()));
        measures.push((Measure::Man, loads.collect()));
        measures.push((Measure::Guard, self.post_guards(planner)));
        if is_at_war || planner.is_rich() {
            // More units are of no use until there are soldiers for them.
            let extra = if is_at_war && unmanned.is_empty() { planner.savings() / SAVINGS_PER_UNIT } else { 0 };
            measures.extend(
                army::build(planner, extra.try_into().unwrap_or(0))
                    .map(|(kind, orders)| (Measure::Build(kind), orders)),
            );
        }
        let payroll = army::payroll(planner);
        if !is_at_war && payroll > BEARABLE_PAYROLL * treasury::books(forecast).income {
            let posture = Posture { civilians_per_soldier: CIVILIANS_PER_SOLDIER, is_at_war };
            let provinces = planner.provinces().into_iter().take(CASES_TRIED);
            let stops =
                provinces.flat_map(|land| Muster::of(planner, &land, posture, payroll).end_recruiting(planner, &land));
            measures.push((Measure::EndRecruiting, stops.collect()));
        }
        measures.retain(|(_, orders)| !orders.is_empty());
        let prepared =
            measures.into_iter().map(|(measure, orders)| Advice::new(Concern::Forces(measure), orders, "info Combat"));
        prepared.chain(counters::advise(planner)).collect()
    }

    /// Gives the capital, conquered land and, if there is anybody to fear, the coasts their usual soldiers.
    fn post_guards(&self, planner: &mut Planner) -> Vec<Order> {
        let (mut orders, mut patience) = (Vec::new(), planner.patience());
        if !planner.abroad.has_rivals() {
            return orders;
        }
        for province in planner.provinces() {
            let garrisons = Garrisons::of(planner, &province, self.posts());
            let surplus = |planner: &Planner, sector: &Sector| {
                sector.stock[Item::Military].get() - garrisons.wanted(planner, sector)
            };
            for &at in &province.places {
                let lack = -surplus(planner, &planner[at]);
                if 2 * lack > garrisons.wanted(planner, &planner[at]) && patience > 0 && orders.len() < CASES_TRIED {
                    let moves = planner.fetch(Item::Military, at, lack, surplus);
                    patience -= usize::from(moves.is_empty());
                    orders.extend(moves);
                }
            }
        }
        orders
    }
}

fn found_enlistment_center(planner: &mut Planner) -> Vec<Order> {
    let capital = Some(planner.country.capital).filter(|_| planner.has_capital);
    match capital.and_then(|capital| zoning::provide(planner, capital, Designation::ENLISTMENT_CENTER)) {
        Some(order @ Order::Designate(site, _)) => [order].into_iter().chain(migration::staff(planner, site)).collect(),
        _ => Vec::new(),
    }
}
