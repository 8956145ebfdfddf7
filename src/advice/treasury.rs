//! Where the money goes, and what money that goes nowhere could buy.

use super::{Advice, Books, Concern, Planner, units};
use crate::config::{Ability, Item, UnitKind};
use crate::view::Forecast;

/// Ships, land units and facilities wait until the treasury has this much.
const CASH_RESERVE: i64 = 5000;
/// What a young country needs to build itself up. Only money beyond it counts as saved.
const NEST_EGG: i64 = 16_000;
/// With this much saved, a country is rich.
const IDLE_MONEY: i64 = 80_000;
/// A ruler is warned of a loss that would empty the treasury within this many updates.
const UPDATES_OF_WARNING: f64 = 4.0;
const COSTS_NAMED: usize = 3;

impl Planner {
    pub fn has_spare_money(&self) -> bool {
        self.country.money >= CASH_RESERVE && self.funds() > 0
    }

    /// The money beyond both the [`NEST_EGG`] and the ruler's reserve.
    pub(super) fn savings(&self) -> i64 {
        self.country.money.saturating_sub(self.limits.reserve.max(NEST_EGG)).max(0)
    }

    pub(super) fn is_rich(&self) -> bool {
        self.savings() >= IDLE_MONEY
    }
}

pub(super) fn books(forecast: &Forecast) -> Books {
    let income = forecast.books.iter().map(|&(_, dollars)| dollars.max(0.0)).sum();
    let mut costs: Vec<_> =
        forecast.books.iter().filter(|entry| entry.1 <= -1.0).map(|entry| (entry.0, -entry.1)).collect();
    costs.sort_by(|one, other| other.1.total_cmp(&one.1));
    costs.truncate(COSTS_NAMED);
    Books { income, costs }
}

/// Warns of a loss that the treasury can bear at the next update, but not for long.
pub(super) fn deficit(planner: &Planner, forecast: &Forecast) -> Option<Advice> {
    let money = planner.country.money as f64;
    let updates = money / (money - forecast.balance);
    let is_near = (0.0..money).contains(&forecast.balance) && updates < UPDATES_OF_WARNING;
    is_near.then(|| Advice::new(Concern::Deficit(updates as i64, books(forecast)), Vec::new(), "budget"))
}

/// Names the strongest warship, land unit and bomber that a rich country has the tech for.
pub(super) fn idle_money(planner: &Planner) -> Option<Advice> {
    let strongest = |kind, worth| units::strongest(planner, kind, worth);
    let types = [
        strongest(UnitKind::Ship, |row| f64::from(row.stats.guns) * f64::from(row.stats.firing_range)),
        strongest(UnitKind::Land, |row| row.stats.attack * f64::from(row.capacity[Item::Military])),
        strongest(UnitKind::Plane, |row| if row.can(Ability::Bomber) { row.stats.load.into() } else { 0.0 }),
    ];
    let concern = Concern::IdleMoney(types.into_iter().flatten().collect());
    planner.is_rich().then(|| Advice::new(concern, Vec::new(), "info build"))
}
