//! What a ruler keeps out of the adviser's hands.

use std::collections::BTreeSet;

use super::Order;
use crate::world::{Duty, Place, UnitId};

/// The bounds of a plan. The default has none.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// No order names these sectors or takes anything from them. Goods may still pass through.
    pub sectors: BTreeSet<Place>,
    /// No order names these ships and land units.
    pub units: BTreeSet<UnitId>,
    /// No ship is sent into these sectors.
    pub perils: BTreeSet<Place>,
    /// Nothing is bought with this much of the treasury.
    pub reserve: i64,
    /// The duties to advise on. `None` is all of them. What only a ruler may decide is advised on in any case.
    pub duties: Option<BTreeSet<Duty>>,
}

impl Limits {
    pub fn wants(&self, duty: Duty) -> bool {
        self.duties.as_ref().is_none_or(|duties| duties.contains(&duty))
    }

    /// Whether an order leaves alone all that has been set aside.
    pub fn allow(&self, order: &Order) -> bool {
        order.places().iter().flatten().all(|at| !self.sectors.contains(at))
            && order.unit().is_none_or(|unit| !self.units.contains(&unit))
    }
}
