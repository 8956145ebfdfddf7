//! What a plant makes of the weather where it stands.

use crate::config::Plant;
use crate::weather::{Point, Sky};
use crate::world::{Facility, Place, World};

/// A spot where a plant stands, or might.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub point: Point,
    /// The sector's mean discharge.
    pub river: f64,
    /// The sector's efficiency, from 0 to 1.
    pub efficiency: f64,
}

impl Site {
    pub fn centre_of(world: &World, at: Place) -> Site {
        let sector = &world.sectors[at];
        Site { point: Point::centre_of(at), river: sector.river.real(), efficiency: sector.efficiency.fraction() }
    }

    /// The centre of a sector of which only the sky is known. It is taken to be finished, and dry.
    pub fn unseen(at: Place) -> Site {
        Site { point: Point::centre_of(at), river: 0.0, efficiency: 1.0 }
    }

    pub(super) fn of(world: &World, facility: &Facility) -> Site {
        let centre = Site::centre_of(world, facility.at);
        let [east, south] = facility.position();
        Site { point: centre.point.shifted(east, south), ..centre }
    }

    /// The discharge of the sector's river under this sky, in m³/s.
    pub fn discharge(&self, sky: &Sky) -> f64 {
        self.river * sky.river_factor()
    }

    /// The irradiance, wind speed or discharge that drives a plant here. Nothing drives a battery.
    pub fn reading(&self, plant: Plant, sky: &Sky) -> f64 {
        match plant {
            Plant::Solar { .. } => sky.irradiance(self.point),
            Plant::Wind { .. } => sky.wind(self.point),
            Plant::Hydro { .. } => self.discharge(sky),
            Plant::Battery { .. } => 0.0,
        }
    }

    /// The MW that a plant here generates from such a reading.
    pub fn output(&self, plant: Plant, reading: f64) -> f64 {
        full_output(plant, reading) * self.efficiency
    }
}

fn full_output(plant: Plant, reading: f64) -> f64 {
    match plant {
        Plant::Solar { power, irradiance } => power * reading / irradiance,
        Plant::Wind { power, cut_in, rated, cut_out } if (cut_in..=cut_out).contains(&reading) => {
            let share = (reading / rated).min(1.0);
            power * share * share * share
        }
        Plant::Hydro { power, per_discharge } => power.min(per_discharge * reading),
        Plant::Wind { .. } | Plant::Battery { .. } => 0.0,
    }
}
