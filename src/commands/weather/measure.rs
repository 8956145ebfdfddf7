//! The four things that can be measured, and how each is shown.

use crate::commands::framework::Style;
use crate::config::Plant;
use crate::rules::core::storms::{Hazard, Outlook};
use crate::rules::economy::electricity::Site;
use crate::view::WeatherSurvey;
use crate::weather::Sky;
use crate::world::Place;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Cloud,
    Sun,
    Wind,
    River,
}

/// A range of readings on a map: where it begins, its letter, and its ink and background among the 256 colours.
#[derive(Clone, Copy)]
pub struct Shade {
    pub from: f64,
    pub letter: char,
    pub style: Style,
    /// The style of a sector's letter on this shade's background.
    pub mark: Style,
}

macro_rules! shades {
    ($($from:literal $letter:literal $ink:literal on $background:literal marked $mark:literal,)*) => {
        &[$(Shade {
            from: $from,
            letter: $letter,
            style: Style::indexed($ink, $background),
            mark: Style::indexed($mark, $background).bold(),
        }),*]
    };
}

const CLOUD_SHADES: &[Shade] = shades![
    0.0 '.' 32 on 26 marked 231,
    20.0 ':' 74 on 68 marked 231,
    40.0 '+' 152 on 110 marked 16,
    60.0 '#' 253 on 251 marked 16,
    80.0 '@' 253 on 255 marked 16,
];
const SUN_SHADES: &[Shade] = shades![
    0.0 '.' 238 on 234 marked 231,
    50.0 ':' 97 on 60 marked 231,
    200.0 '=' 173 on 131 marked 231,
    400.0 '+' 214 on 208 marked 16,
    600.0 '#' 221 on 214 marked 16,
    800.0 '@' 229 on 227 marked 16,
];
const WIND_SHADES: &[Shade] = shades![
    0.0 '.' 239 on 235 marked 231,
    11.0 ':' 30 on 23 marked 231,
    20.0 '+' 37 on 30 marked 231,
    30.0 '#' 79 on 36 marked 16,
    45.0 '@' 157 on 121 marked 16,
    90.0 '!' 231 on 160 marked 231,
];
const RIVER_SHADES: &[Shade] = shades![
    0.0 '.' 100 on 58 marked 231,
    0.001 ':' 195 on 153 marked 16,
    50.0 '+' 117 on 75 marked 16,
    100.0 '#' 39 on 33 marked 231,
    200.0 '@' 27 on 20 marked 231,
];

/// A word for each shade of cloud.
const SKIES: [&str; CLOUD_SHADES.len()] = ["clear", "fair", "partly cloudy", "cloudy", "overcast"];
/// A word for each shade of wind.
const WINDS: [&str; WIND_SHADES.len()] = ["calm", "light wind", "moderate wind", "fresh wind", "strong wind", "storm"];

impl Measure {
    pub const CHOICES: [(&str, Measure); 4] =
        [("cloud", Measure::Cloud), ("sun", Measure::Sun), ("wind", Measure::Wind), ("river", Measure::River)];

    /// The measure that a plant runs on, or `None` for a battery.
    pub fn driving(plant: Plant) -> Option<Measure> {
        match plant {
            Plant::Solar { .. } => Some(Measure::Sun),
            Plant::Wind { .. } => Some(Measure::Wind),
            Plant::Hydro { .. } => Some(Measure::River),
            Plant::Battery { .. } => None,
        }
    }

    pub fn title(self) -> &'static str {
        ["Cloud cover", "Irradiance", "Wind speed", "River discharge"][self as usize]
    }

    pub fn unit(self) -> &'static str {
        ["%", "W/m2", "km/h", "m3/s"][self as usize]
    }

    pub fn style(self) -> Style {
        [Style::WHITE, Style::YELLOW, Style::CYAN, Style::BRIGHT_BLUE][self as usize]
    }

    /// The reading that fills a gauge.
    pub fn full_scale(self) -> f64 {
        [100.0, 1000.0, 60.0, 200.0][self as usize]
    }

    pub fn read(self, sky: &Sky, site: &Site) -> f64 {
        match self {
            Measure::Cloud => 100.0 * sky.cloud(site.point),
            Measure::Sun => sky.irradiance(site.point),
            Measure::Wind => sky.wind(site.point),
            Measure::River => site.discharge(sky),
        }
    }

    /// The reading in the middle of a surveyed sector. `None` for a river that the viewer cannot see.
    pub fn read_in(self, survey: &WeatherSurvey, at: Place) -> Option<f64> {
        if self == Measure::River { survey.discharge(at) } else { Some(self.read(&survey.sky, &Site::unseen(at))) }
    }

    pub fn shades(self) -> &'static [Shade] {
        [CLOUD_SHADES, SUN_SHADES, WIND_SHADES, RIVER_SHADES][self as usize]
    }

    pub fn shade(self, reading: f64) -> Shade {
        self.shades()[self.rank(reading)]
    }

    fn rank(self, reading: f64) -> usize {
        self.shades().iter().rposition(|shade| reading >= shade.from).unwrap_or(0)
    }
}

/// The weather in words, such as `overcast, light wind`. The words go by the figures as they are printed.
pub fn conditions(cloud: f64, wind: f64) -> String {
    format!("{}, {}", SKIES[Measure::Cloud.rank(cloud.round())], WINDS[Measure::Wind.rank(wind.round())])
}

/// The [`conditions`] in a sector. With option STORMS, a word that names a hazard goes by that hazard's rule.
pub fn conditions_at(outlook: &Outlook, at: Place, cloud: f64, wind: f64) -> String {
    if outlook.sky().is_none() {
        return conditions(cloud, wind);
    }
    let harmless = |words: &[&'static str], measure: Measure, reading: f64| {
        words[measure.rank(reading.round()).min(words.len() - 2)]
    };
    let sky = if outlook.has(Hazard::Overcast, at) { "overcast" } else { harmless(&SKIES, Measure::Cloud, cloud) };
    let hazard =
        [(Hazard::Storm, "storm"), (Hazard::Gale, "gale")].into_iter().find(|&(kind, _)| outlook.has(kind, at));
    format!("{sky}, {}", hazard.map_or(harmless(&WINDS, Measure::Wind, wind), |(_, name)| name))
}
