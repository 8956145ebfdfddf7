//! What one country can tell of another's levels. A country judges best what is near its own.

use crate::config::Level;
use crate::rules::core::math::truncate;
use crate::world::{CountryId, Status, Viewer, World};

/// Brackets are as wide at any higher level as they are here.
const WIDEST_AT: i32 = 100;
/// The edges of the brackets are one's own level times these, and divided by them.
const RATIOS: [f64; 4] = [2.0, 1.5, 1.2, 1.1];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Estimate {
    Exactly(f64),
    Between(i32, i32),
    AtLeast(i32),
    Unknown,
}

pub fn level(world: &World, viewer: &Viewer, of: CountryId, level: Level) -> Estimate {
    let (judge, theirs) = (&world.countries[viewer.country], world.countries[of].levels[level]);
    if viewer.controls(of) {
        Estimate::Exactly(theirs)
    } else if judge.status == Status::Active && judge.levels[level] > 0.0 {
        bracket(judge.levels[level], theirs, least_width(level))
    } else {
        Estimate::Unknown
    }
}

fn least_width(level: Level) -> i32 {
    match level {
        Level::Technology => 20,
        Level::Research => 10,
        Level::Education | Level::Happiness => 5,
    }
}

fn bracket(ours: f64, theirs: f64, least_width: i32) -> Estimate {
    let shift = truncate(ours.min(theirs)).saturating_sub(WIDEST_AT).max(0);
    let ours = ours - f64::from(shift);
    let theirs = theirs - f64::from(shift);
    let unshifted = |edge: f64| truncate(edge).saturating_add(shift);
    let top = ours * RATIOS[0];
    let bottom = ours / RATIOS[0];
    if theirs >= top {
        return Estimate::AtLeast(unshifted(top));
    }
    let width = f64::from(least_width.min(truncate(top)));
    let edges: Vec<f64> =
        RATIOS.iter().map(|ratio| ours * ratio).chain(RATIOS.iter().rev().map(|ratio| ours / ratio)).collect();
    let Some(&[high, low]) = edges.windows(2).find(|pair| theirs >= pair[1]) else {
        return Estimate::Between(0, unshifted(bottom.max(width)));
    };
    let margin = (width - (high - low)).max(0.0) / 2.0;
    let (low, high) = if low - margin + f64::from(shift) < 0.0 { (0.0, width) } else { (low - margin, high + margin) };
    Estimate::Between(unshifted(low), unshifted(high))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_holds_the_true_level() {
        let levels = || (1..900).map(|step| f64::from(step) * 0.37);
        for (ours, theirs) in levels().step_by(7).flat_map(|ours| levels().map(move |theirs| (ours, theirs))) {
            let holds = match bracket(ours, theirs, 20) {
                Estimate::Between(low, high) => (low..=high).contains(&truncate(theirs)),
                Estimate::AtLeast(low) => low <= truncate(theirs),
                Estimate::Exactly(_) | Estimate::Unknown => false,
            };
            assert!(holds, "{ours} takes {theirs} for {:?}", bracket(ours, theirs, 20));
        }
    }
}
