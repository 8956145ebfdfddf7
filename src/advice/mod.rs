//! Judgement: what is about to go wrong in a country, what it should do next, and the orders that would see to it.
//!
//! `advise` shows this to a player, and the bots act on it. It works on a [`Snapshot`] and a [`Forecast`], so it
//! knows only what the country may, and runs off the actor.

pub mod bulk;
mod concern;
pub mod deposits;
pub mod electricity;
pub mod exploring;
mod grid;
mod learning;
mod limits;
pub mod migration;
mod moving;
mod next_step;
mod order;
mod planner;
pub mod sea;
mod search;
mod superseded;
pub mod supply;
mod treasury;
pub mod units;
pub mod urgent;
pub mod war;
mod waste;
mod weather;
pub mod zoning;

pub use crate::world::Duty;
pub use concern::{Aim, Books, Concern, Danger, Force, Measure, Menace, Role, Shortage, Stall, Step};
pub use limits::Limits;
pub use order::Order;
pub use planner::{Planner, Province};
pub use search::Search;

use crate::config::Item;
use crate::view::{Forecast, Snapshot};
use crate::world::{Phase, Status};

/// For this many updates, a country that has nothing to do is told to wait.
const YOUTH: i32 = 40;
/// How many cases of one kind are spelt out. The rest are only counted.
const CASES_SHOWN: usize = 3;
const FAMINES_SHOWN: usize = 8;
/// Each plan searches the country, so only this many cases of a kind are tried for a remedy.
const CASES_TRIED: usize = 30;

/// A concern, and the orders that see to it.
#[derive(Clone, Debug)]
pub struct Advice {
    pub concern: Concern,
    /// Each order can be carried out once those before it have been, in this advice and in earlier advice.
    /// It is empty if later advice sees to this concern too.
    pub remedy: Vec<Order>,
    /// How many more cases of this kind there are, which are not spelt out.
    pub others: usize,
}

impl Advice {
    /// Advice on a concern. If the remedy has no orders, the player is sent to `page` instead.
    fn new(concern: Concern, mut remedy: Vec<Order>, page: &'static str) -> Advice {
        if remedy.is_empty() {
            remedy.push(Order::Consult(page));
        }
        Advice { concern, remedy, others: 0 }
    }

    /// Whose job this is. `None` for what only a ruler may decide.
    pub fn duty(&self) -> Option<Duty> {
        self.concern.duty()
    }

    /// The orders that change something.
    pub fn actions(&self) -> impl Iterator<Item = &Order> {
        self.remedy.iter().filter(|order| !matches!(order, Order::Consult(_)))
    }

    pub fn can_be_acted_on(&self) -> bool {
        self.actions().next().is_some()
    }
}

/// All the advice for a country, the most urgent first.
pub fn advise(snapshot: Snapshot, forecast: &Forecast, limits: &Limits) -> Vec<Advice> {
    let notice = |concern, page| Advice::new(concern, Vec::new(), page);
    let mut all = match snapshot.phase {
        Phase::Running => Vec::new(),
        Phase::Paused => vec![notice(Concern::Halted(Phase::Paused), "update")],
        Phase::Waiting => return vec![notice(Concern::Halted(Phase::Waiting), "info Tutorial")],
        Phase::Ended => return vec![notice(Concern::Halted(Phase::Ended), "standings")],
    };
    if snapshot.country.status == Status::Sanctuary {
        all.push(Advice::new(Concern::Next(Step::Break), vec![Order::Break], "info break"));
    } else if snapshot.sectors.is_empty() {
        all.push(notice(Concern::Landless, "info resettle"));
    } else {
        all.extend(advise_active(&mut Planner::within(snapshot, limits), forecast));
    }
    all
}

/// The advice for a country that has left sanctuary.
pub fn advise_active(planner: &mut Planner, forecast: &Forecast) -> Vec<Advice> {
    let (limits, mut all) = (planner.limits.clone(), Vec::new());
    if limits.wants(Duty::Defence) {
        all.extend(urgent::no_capital(planner));
    }
    let (mut defence, is_at_war) = (war::Defence::of(planner), planner.abroad.is_at_war());
    // An enemy comes before a famine or a debt, and a stranger who may mean no harm after.
    if limits.wants(Duty::Defence) && is_at_war {
        all.extend(defence.warn(planner));
    }
    if limits.wants(Duty::Food) {
        let (sectors, units) = (urgent::hungry_sectors(planner), urgent::hungry_units(planner));
        all.extend(first_few(FAMINES_SHOWN, sectors, |case| urgent::feed_sector(planner, case)));
        all.extend(first_few(CASES_SHOWN, units, |case| urgent::feed_unit(planner, case)));
    }
    if limits.wants(Duty::Industry) {
        all.extend(economise(planner, forecast));
    }
    if limits.wants(Duty::Defence) && !is_at_war {
        all.extend(defence.warn(planner));
    }
    let deficit = treasury::deficit(planner, forecast);
    let is_solvent = deficit.is_none();
    all.extend(deficit);
    // Nothing is to be bought with what the update will need.
    planner.country.money = planner.country.money.min(forecast.balance.floor() as i64);
    let can_grow = forecast.balance >= 0.0 && planner.has_capital;
    let can_arm = can_grow && limits.wants(Duty::Defence);
    // In a war the forces have the first call on materials, and in peace the last.
    if can_arm && is_at_war {
        all.extend(defence.prepare(planner, forecast));
    }
    if limits.wants(Duty::Industry) {
        all.extend(learning::advise(planner, forecast));
    }
    all.extend(waste::survey(planner, forecast));
    if limits.wants(Duty::Electricity) {
        all.extend(electricity::advise(planner));
    }
    if can_grow {
        all.extend(sea::advise(planner, defence.posts()));
        if can_arm && !is_at_war {
            all.extend(defence.prepare(planner, forecast));
        }
        all.extend(next_step::advise(planner));
        all.extend(treasury::idle_money(planner).filter(|_| is_solvent));
        if planner.age() < YOUTH && !all.iter().any(Advice::can_be_acted_on) {
            all.push(Advice::new(Concern::Next(Step::Wait), Vec::new(), "update"));
        }
    }
    all.extend(weather::warn(planner));
    debug_assert!(all.iter().flat_map(Advice::actions).all(|order| limits.allow(order)), "{all:?}");
    debug_assert!(all.iter().filter_map(Advice::duty).all(|duty| limits.wants(duty)), "{all:?}");
    superseded::drop_from(&mut all);
    all
}

/// The advice against going broke, with the planner as its orders leave the country.
fn economise(planner: &mut Planner, forecast: &Forecast) -> Option<Advice> {
    let advice = urgent::insolvency(planner, forecast)?;
    for order in advice.actions() {
        match *order {
            Order::Stop(at) => planner.edit(at, |sector| sector.stopped = true),
            Order::Demobilize { at, number } => planner.edit(at, |sector| sector.stock[Item::Military] -= number),
            _ => {}
        }
    }
    Some(advice)
}

/// Up to `most` cases, in their order. Those that can be acted on are picked first, so that the rest hide none.
fn first_few<T>(most: usize, cases: Vec<T>, advise: impl FnMut(T) -> Advice) -> Vec<Advice> {
    let (total, mut shown, mut remedies) = (cases.len(), Vec::new(), 0);
    let mut tried = cases.into_iter().take(CASES_TRIED).map(advise);
    while remedies < most
        && let Some(advice) = tried.next()
    {
        remedies += usize::from(advice.can_be_acted_on());
        shown.push(advice);
    }
    let mut room = CASES_SHOWN.saturating_sub(remedies);
    shown.retain(|advice| {
        let takes_room = !advice.can_be_acted_on() && room > 0;
        room -= usize::from(takes_room);
        advice.can_be_acted_on() || takes_room
    });
    let others = total - shown.len();
    if let Some(last) = shown.last_mut() {
        last.others = others;
    }
    shown
}
