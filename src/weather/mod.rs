//! Sun, cloud, wind and rivers, and the calendar.
//!
//! The weather is a pure function of a seed, a point and a tick. Nothing is stored, so a restart changes nothing and a
//! forecast is never wrong.

pub mod calendar;
mod noise;
mod pattern;
mod point;
mod rivers;
mod sun;

use std::f64::consts::TAU;

pub use noise::Noise;
pub use point::Point;
pub use rivers::{derive_rivers, ensure_river};

use crate::config::{Config, WeatherSettings};
use crate::world::{Dice, Grid, Tick, World};
use calendar::{fraction_of_day, fraction_of_year};
use pattern::{Octave, Pattern, Snapshot};
use sun::Sun;

/// The scales of cloud: fronts, banks and single clouds. Fronts outlast their passing, so that they are seen to move.
const CLOUD_OCTAVES: [Octave; 3] = [
    Octave { size: 1.0, hours: 96.0, strength: 1.0 },
    Octave { size: 0.4, hours: 36.0, strength: 0.35 },
    Octave { size: 0.15, hours: 8.0, strength: 0.15 },
];

/// The scales of wind: weather systems, squalls and gusts.
const WIND_OCTAVES: [Octave; 3] = [
    Octave { size: 1.0, hours: 48.0, strength: 1.0 },
    Octave { size: 0.35, hours: 8.0, strength: 0.5 },
    Octave { size: 0.1, hours: 1.0, strength: 0.2 },
];

/// How sharply clear sky gives way to overcast. At this figure each covers about a quarter of the world.
const CLOUD_CONTRAST: f64 = 2.2;
/// How cloud cover turns into shade, from Kasten and Czeplak: scattered cloud takes away little light, and the last
/// gaps closing a great deal.
const SHADE_EXPONENT: f64 = 3.4;

/// One game's weather, for all time.
#[derive(Clone, Debug)]
pub struct Weather {
    settings: &'static WeatherSettings,
    grid: Grid,
    clouds: Pattern,
    winds: Pattern,
}

impl Weather {
    pub fn new(config: &'static Config, seed: u64) -> Weather {
        let (settings, grid) = (&config.weather, Grid::new(config.world.width, config.world.height));
        let dice = &mut Dice::new(seed);
        let clouds = Pattern::new(CLOUD_OCTAVES, settings, grid, dice);
        let winds = Pattern::new(WIND_OCTAVES, settings, grid, dice);
        Weather { settings, grid, clouds, winds }
    }

    pub fn of(world: &World) -> Weather {
        Weather::new(world.config, world.state.weather_seed)
    }

    /// The sky at one tick. This does the work that all points share: ask once, and take every reading for that tick
    /// from the result.
    pub fn at(&self, tick: Tick) -> Sky {
        let settings = self.settings;
        let windy_season = 1.0 + settings.wind_yearly_swing * yearly_wave(tick, settings.wind_peak_month);
        let windy_hour = 1.0 + settings.wind_daily_swing * daily_wave(tick, settings.wind_peak_hour);
        let river_wave = yearly_wave(tick, settings.river_peak_month);
        let river_swing = (settings.river_flood_ratio - 1.0) / (settings.river_flood_ratio + 1.0);
        Sky {
            settings,
            sun: Sun::at(tick, settings, self.grid),
            clouds: self.clouds.at(tick),
            winds: self.winds.at(tick),
            usual_wind: settings.wind_mean * windy_season * windy_hour,
            river_factor: 1.0 + river_swing * river_wave,
            river_wave,
        }
    }
}

/// The weather everywhere, at one tick.
#[derive(Clone, Debug)]
pub struct Sky {
    settings: &'static WeatherSettings,
    sun: Sun,
    clouds: Snapshot,
    winds: Snapshot,
    /// The mean wind speed for this season and hour.
    usual_wind: f64,
    river_factor: f64,
    /// The rivers' season: 1 at their highest, and -1 at their lowest.
    river_wave: f64,
}

impl Sky {
    /// The cloud cover at a point: from 0, clear, to 1, overcast.
    pub fn cloud(&self, point: Point) -> f64 {
        1.0 / (1.0 + libm::exp(-CLOUD_CONTRAST * self.clouds.at(point)))
    }

    /// The sunlight that would fall on level ground without cloud, in W/m².
    pub fn clear_sky(&self, point: Point) -> f64 {
        self.sun.clear_sky(point)
    }

    /// The sunlight that falls on level ground through the cloud, in W/m².
    pub fn irradiance(&self, point: Point) -> f64 {
        let clear_sky = self.clear_sky(point);
        if clear_sky == 0.0 {
            return 0.0;
        }
        clear_sky * (1.0 - self.settings.cloud_shade * libm::pow(self.cloud(point), SHADE_EXPONENT))
    }

    /// The wind speed at a point, in km/h. Like real wind it is lopsided: often a little below its mean, and now and
    /// then a storm.
    pub fn wind(&self, point: Point) -> f64 {
        let spread = self.settings.wind_spread;
        // The second term takes back what the storms would add to the mean.
        self.usual_wind * libm::exp(spread * self.winds.at(point) - spread * spread / 2.0)
    }

    /// Every river's discharge now, over its mean.
    pub fn river_factor(&self) -> f64 {
        self.river_factor
    }

    /// Whether this is within the share of the year in which rivers are highest. Rivers that never rise have none.
    pub fn has_rivers_in_highest(&self, share: f64) -> bool {
        self.settings.river_flood_ratio > 1.0 && share > 0.0 && self.river_wave >= libm::cos(TAU * share / 2.0)
    }
}

/// A cosine that is 1 at `peak_month`, where January begins at 1, and -1 half a year later.
fn yearly_wave(tick: Tick, peak_month: f64) -> f64 {
    libm::cos(TAU * (fraction_of_year(tick) - (peak_month - 1.0) / 12.0))
}

/// A cosine that is 1 at `peak_hour`, and -1 twelve hours later.
fn daily_wave(tick: Tick, peak_hour: f64) -> f64 {
    libm::cos(TAU * (fraction_of_day(tick) - peak_hour / 24.0))
}

#[cfg(test)]
mod tests;
