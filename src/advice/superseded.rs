//! Keeping one piece of advice from undoing another.

use std::collections::BTreeSet;

use super::{Advice, Order};
use crate::world::Place;

/// Something in a sector that each order for it replaces.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Setting {
    Designation,
    Centre,
    /// The threshold of the item with this letter.
    Threshold(char),
}

fn setting(order: &Order) -> Option<(Place, Setting)> {
    match *order {
        Order::Designate(at, _) => Some((at, Setting::Designation)),
        Order::Distribute { at, .. } => Some((at, Setting::Centre)),
        Order::Threshold { item, at, .. } => Some((at, Setting::Threshold(item.letter()))),
        _ => None,
    }
}

/// Drops each order that a later one would replace. That may leave some advice with an empty remedy.
pub(super) fn drop_from(all: &mut [Advice]) {
    let mut settled = BTreeSet::new();
    for advice in all.iter_mut().rev() {
        advice.remedy.reverse();
        advice.remedy.retain(|order| setting(order).is_none_or(|setting| settled.insert(setting)));
        advice.remedy.reverse();
    }
}
