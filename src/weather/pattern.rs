//! Noise at several scales, which drifts across the map and changes as it goes.

use super::calendar::{TICKS_PER_DAY, TICKS_PER_HOUR};
use super::{Noise, Point};
use crate::config::WeatherSettings;
use crate::world::{Dice, Grid, Tick};

/// How many scales a pattern has, from broad to fine.
const OCTAVES: usize = 3;

/// One scale of a pattern.
#[derive(Clone, Copy)]
pub struct Octave {
    /// The width of the octave's highs and lows, as a share of `weather.cloud_size`.
    pub size: f64,
    /// How long a high or low lasts, for someone who drifts with it.
    pub hours: f64,
    /// The octave's weight against the others.
    pub strength: f64,
}

#[derive(Clone, Debug)]
pub struct Pattern([Layer; OCTAVES]);

#[derive(Clone, Copy, Debug)]
struct Layer {
    noise: Noise,
    weight: f64,
    /// How far the noise moves in a tick, in its cells: east, south, and in age.
    speed: [f64; 3],
}

impl Pattern {
    pub fn new(octaves: [Octave; OCTAVES], settings: &WeatherSettings, grid: Grid, dice: &mut Dice) -> Pattern {
        let spread = Noise::SPREAD * octaves.iter().map(|octave| octave.strength * octave.strength).sum::<f64>().sqrt();
        Pattern(octaves.map(|octave| {
            let size = octave.size * settings.cloud_size;
            // A tiny world squeezes the cells. Drift shrinks with them, so its weather changes no faster.
            let drift = |sectors_a_day: f64| sectors_a_day / size / TICKS_PER_DAY as f64;
            let ageing = 1.0 / (octave.hours * TICKS_PER_HOUR as f64);
            Layer {
                noise: Noise::random(grid, size, dice),
                weight: octave.strength / spread,
                speed: [drift(settings.drift_east), drift(settings.drift_south), ageing],
            }
        }))
    }

    pub fn at(&self, tick: Tick) -> Snapshot {
        Snapshot(self.0.map(|layer| {
            let [east, south, age] = layer.speed.map(|speed| speed * tick as f64);
            (layer.noise.moved(east, south, age), layer.weight)
        }))
    }
}

/// A pattern at one tick.
#[derive(Clone, Debug)]
pub struct Snapshot([(Noise, f64); OCTAVES]);

impl Snapshot {
    /// The pattern's value at a point. Over time the values have a mean of 0 and a standard deviation of 1.
    pub fn at(&self, point: Point) -> f64 {
        self.0.iter().map(|(noise, weight)| noise.at(point) * weight).sum()
    }
}
