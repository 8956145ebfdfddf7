//! The game's one source of chance.

use blake2::{Blake2s256, Digest};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};

use super::Place;

/// The random generator. Every roll is made from its raw output, so a seed gives the same rolls in every release.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice(Pcg64);

/// The dice of one step of an update. Each sector has its own, so its rolls do not depend on the order of the sectors.
#[derive(Clone, Copy)]
pub struct SectorDice(u64);

impl SectorDice {
    #[inline]
    pub fn at(self, at: Place) -> Dice {
        // SplitMix64, whose outputs for neighbouring counters are unrelated.
        let counter = (at.y() as u64) << 16 | at.x() as u64;
        let mut seed = self.0.wrapping_add(counter.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        seed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        seed = (seed ^ seed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Dice(Pcg64::new(u128::from(seed ^ seed >> 31) << 64 | u128::from(self.0), 0))
    }
}

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Pcg64::seed_from_u64(seed))
    }

    /// Rolls the dice of a whole step of an update.
    pub fn for_each_sector(&mut self) -> SectorDice {
        SectorDice(self.0.next_u64())
    }

    /// A random number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        probability > 0.0 && self.fraction() < probability
    }

    /// A whole number from `low` to `high`, both included. An empty range gives `low`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + (self.fraction() * (f64::from(high) - f64::from(low) + 1.0).max(0.0)) as i32
    }

    /// Rolls one die, for a number from 1 to `sides`.
    pub fn roll(&mut self, sides: i32) -> i32 {
        self.between(1, sides)
    }

    /// Rounds at random: 3.25 becomes 4 one time in four, and otherwise 3.
    #[inline]
    pub fn round(&mut self, value: f64) -> i32 {
        let truncated = value as i32;
        if f64::from(truncated) == value {
            return truncated;
        }
        self.round_wide(value).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    /// Rounds a sum of money at random: 3.25 becomes 4 one time in four, and otherwise 3.
    #[inline]
    pub fn round_wide(&mut self, value: f64) -> i64 {
        let truncated = value as i64;
        let below = truncated.saturating_sub((truncated as f64 > value).into());
        below.saturating_add(self.chance(value - below as f64).into())
    }
}

/// A seed for one purpose, from which neither `seed` nor another purpose's can be worked out.
pub fn derive_seed(seed: i64, purpose: &str) -> u64 {
    let hash = Blake2s256::new().chain_update(seed.to_le_bytes()).chain_update(purpose).finalize();
    hash.iter().take(8).fold(0, |derived, &byte| derived << 8 | u64::from(byte))
}
