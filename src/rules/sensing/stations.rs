//! With option STORMS, a radar station's range goes by the electricity that its country has.

use std::collections::BTreeMap;

use crate::rules::core::math;
use crate::rules::economy::electricity;
use crate::world::{CountryId, World};

/// What the stations of each country run on. Keep one for a loop over stations, since it looks at each grid once.
#[derive(Default)]
pub struct Mains(BTreeMap<CountryId, f64>);

impl Mains {
    /// The share of its demand that a country is meeting, and what that multiplies its stations' range by. `None`
    /// without the option.
    pub fn supply(&mut self, world: &World, country: CountryId) -> Option<(f64, f64)> {
        let figures = world.config.options.storms.then_some(&world.config.storms)?;
        let share = *self.0.entry(country).or_insert_with(|| electricity::share_met_now(world, country));
        Some((share, figures.radar_unpowered + share * (figures.radar_powered - figures.radar_unpowered)))
    }

    /// The range of a country's station, given the `usual` one.
    pub fn range(&mut self, world: &World, country: CountryId, usual: i32) -> i32 {
        self.supply(world, country).map_or(usual, |(_, factor)| math::nearest(f64::from(usual) * factor).max(1))
    }
}
