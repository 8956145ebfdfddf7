//! A continent around each capital.

use super::LandMass;
use super::growth::Sketch;
use super::overlay::{Claim, DistanceMap};
use super::plan::Plan;
use crate::world::{Dice, Direction, Place};

/// Where a continent may grow.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Anywhere,
    /// A continent does not grow into sectors that are nearer to another capital.
    NearCapital,
}

/// Grows a continent around each capital. `None` unless every one reaches its full size.
pub fn grow(plan: &Plan, capitals: &[Place], reach: Reach, dice: &mut Dice) -> Option<Vec<LandMass>> {
    let starts: Vec<[Place; 2]> = capitals.iter().map(|&at| [at, plan.grid.step(at, Direction::Right)]).collect();
    let mut sketch = Sketch::new(plan.grid, plan.continent_gap, plan.spike);
    for start in &starts {
        sketch.found(start)?;
    }
    let borders = (reach == Reach::NearCapital).then(|| DistanceMap::around(plan.grid, &starts).nearest);
    let allows = |continent: usize, at: Place| {
        borders.as_ref().is_none_or(|nearest| [Claim::by(continent), Claim::Disputed].contains(&nearest[at]))
    };
    (sketch.grow(plan.continent_size, allows, dice) == plan.continent_size).then(|| sketch.into_masses())
}
