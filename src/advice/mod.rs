//! Judgement: what is about to go wrong in a country, what it should do next, and the orders that would see to it.
//!
//! `advise` shows this to a player, and the bots act on it. It works on a [`Snapshot`] and a [`Forecast`], so it
//! knows only what the country may, and runs off the actor.

pub mod electricity;
pub mod exploring;
mod limits;
pub mod migration;
mod moving;
mod next_step;
mod order;
mod planner;
mod search;
mod superseded;
pub mod supply;
pub mod urgent;
mod waste;
pub mod zoning;

pub use crate::world::Duty;
pub use limits::Limits;
pub use order::Order;
pub use planner::{Planner, Province};
pub use search::Search;

use crate::config::{Designation, Item, Level, Resource};
use crate::rules::update::forecast::Famine;
use crate::view::{Forecast, Snapshot};
use crate::world::{Place, Status, Unit};

/// How many cases of one kind are spelt out. The rest are only counted.
const CASES_SHOWN: usize = 3;
const FAMINES_SHOWN: usize = 8;
/// Each plan searches the country, so only this many cases of a kind are tried for a remedy.
const CASES_TRIED: usize = 30;

/// What an industry would have to have to make anything.
#[derive(Clone, Debug)]
pub enum Shortage {
    Materials(Vec<Item>),
    Resource(Resource),
    /// The country needs more than this much of a level.
    Level(Level, i16),
    Workers,
}

/// Something that is wrong, or about to be, or the next thing to do.
#[derive(Clone, Debug)]
pub enum Concern {
    NoCapital,
    Famine(Place, Famine),
    FamineAboard(Unit, Famine),
    /// The treasury would be this far below zero, if all work went ahead.
    Insolvency(i64),
    Idle {
        at: Place,
        designation: Designation,
        shortage: Shortage,
    },
    /// These sectors have no room for their babies.
    Crowded(Vec<Place>),
    Backlog(Place, Item),
    CutOff {
        at: Place,
        centre: Place,
    },
    DeadEnd(Place, Item),
    /// What the sector makes has no way out.
    Stranded(Place, Item),
    Unpowered {
        electrification: f64,
        demand: f64,
    },
    Next(Step),
}

/// What a young country should do next.
#[derive(Clone, Debug)]
pub enum Step {
    Break,
    Explore,
    Develop(Designation),
    Supply(Vec<Place>),
    BuildShip,
    Settle,
    Wait,
}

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
        Some(match &self.concern {
            Concern::NoCapital => Duty::Defence,
            Concern::Famine(..) | Concern::FamineAboard(..) => Duty::Food,
            Concern::Crowded(_) => Duty::People,
            Concern::Unpowered { .. } => Duty::Electricity,
            Concern::Next(Step::Break | Step::Wait) => return None,
            Concern::Next(Step::Explore | Step::BuildShip | Step::Settle) => Duty::Settling,
            _ => Duty::Industry,
        })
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
    if snapshot.country.status == Status::Sanctuary {
        return vec![Advice::new(Concern::Next(Step::Break), vec![Order::Break], "info break")];
    }
    advise_active(&mut Planner::within(snapshot, limits), forecast)
}

/// The advice for a country that has left sanctuary.
pub fn advise_active(planner: &mut Planner, forecast: &Forecast) -> Vec<Advice> {
    let limits = planner.limits.clone();
    let insolvency = urgent::insolvency(planner, forecast);
    let is_solvent = insolvency.is_none();
    let insolvency = insolvency.filter(|_| limits.wants(Duty::Industry));
    let mut all = Vec::new();
    if limits.wants(Duty::Defence) {
        all.extend(urgent::no_capital(planner));
    }
    if limits.wants(Duty::Food) {
        let (sectors, units) = (urgent::hungry_sectors(planner), urgent::hungry_units(planner));
        all.extend(first_few(FAMINES_SHOWN, sectors, |case| urgent::feed_sector(planner, case)));
        all.extend(first_few(CASES_SHOWN, units, |case| urgent::feed_unit(planner, case)));
    }
    for order in insolvency.iter().flat_map(Advice::actions) {
        match *order {
            Order::Stop(at) => planner.edit(at, |sector| sector.stopped = true),
            Order::Demobilize { at, number } => planner.edit(at, |sector| sector.stock[Item::Military] -= number),
            _ => {}
        }
    }
    all.extend(insolvency);
    // Nothing is to be bought with what the update will need.
    planner.country.money = planner.country.money.min(forecast.balance.floor() as i64);
    all.extend(waste::survey(planner, forecast));
    if limits.wants(Duty::Electricity) {
        all.extend(electricity::advise(planner));
    }
    if is_solvent {
        let is_done = !all.iter().any(Advice::can_be_acted_on);
        all.extend(next_step::advise(planner).filter(|step| is_done || step.can_be_acted_on()));
    }
    debug_assert!(all.iter().flat_map(Advice::actions).all(|order| limits.allow(order)), "{all:?}");
    debug_assert!(all.iter().filter_map(Advice::duty).all(|duty| limits.wants(duty)), "{all:?}");
    superseded::drop_from(&mut all);
    all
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
