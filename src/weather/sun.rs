//! Where the sun stands, and how much of its light a clear sky lets through.

use std::f64::consts::TAU;

use super::calendar::fraction_of_year;
use super::{Point, daily_wave};
use crate::config::WeatherSettings;
use crate::world::{Grid, Tick};

/// The scale of Haurwitz's model of a clear sky, in W/m².
const FULL_SUN: f64 = 1098.0;
/// How much the air dims a low sun, in Haurwitz's model.
const EXTINCTION: f64 = 0.059;

/// The winter solstice comes this share of a year before New Year.
const SOLSTICE_LEAD: f64 = 10.0 / 365.0;
const NOON: f64 = 12.0;
const POLE: f64 = 90.0;

/// The sun at one tick. The whole world has the same hour and season, so only latitude tells places apart.
#[derive(Clone, Debug)]
pub struct Sun {
    settings: &'static WeatherSettings,
    world_height: f64,
    /// The sine of the sun's height as seen from the north pole. Other latitudes mix this with `at_equator`.
    at_pole: f64,
    /// The sine of the sun's height as seen from the equator.
    at_equator: f64,
}

impl Sun {
    pub fn at(tick: Tick, settings: &'static WeatherSettings, grid: Grid) -> Sun {
        let declination = -settings.axial_tilt * libm::cos(TAU * (fraction_of_year(tick) + SOLSTICE_LEAD));
        let (sine, cosine) = libm::sincos(declination.to_radians());
        Sun {
            settings,
            world_height: Point::far_corner(grid).y,
            at_pole: sine,
            at_equator: cosine * daily_wave(tick, NOON),
        }
    }

    /// The sunlight that would fall on level ground at a point without cloud, in W/m².
    pub fn clear_sky(&self, point: Point) -> f64 {
        let (sine, cosine) = libm::sincos(self.latitude(point).to_radians());
        let cos_zenith = sine * self.at_pole + cosine * self.at_equator;
        if cos_zenith > 0.0 { FULL_SUN * cos_zenith * libm::exp(-EXTINCTION / cos_zenith) } else { 0.0 }
    }

    /// A point's latitude, in degrees north. It falls and rises again down the map, which therefore wraps without a
    /// seam.
    fn latitude(&self, point: Point) -> f64 {
        let swing = self.settings.latitude_swing * libm::cos(TAU * point.y / self.world_height);
        (self.settings.latitude + swing).clamp(-POLE, POLE)
    }
}
