//! The figures of option STORMS.

use super::keys::sections;

sections! {
    /// How the weather bears on war. These count only with the option STORMS.
    storms: StormSettings {
        /// The share of their range that lookouts and coast watchers have at night.
        night_sight: f64 = 0.5, from 0 to 1;
        /// The share of its accuracy that pinpoint bombing has at night.
        night_accuracy: f64 = 0.5, from 0 to 1;
        /// Above this cloud cover the sky is overcast.
        overcast_cloud: f64 = 0.8, from 0 to 1;
        /// The share of their damage that bombs do under an overcast sky.
        overcast_damage: f64 = 0.75, from 0 to 1;
        /// From this wind speed in km/h up there is a gale.
        gale_wind: f64 = 45.0, from 0 to 10_000;
        /// What a gale multiplies the cost of a ship's step by.
        gale_step_cost: f64 = 2.0, from 1 to 100;
        /// From this wind speed in km/h up there is a storm, which is a gale too.
        storm_wind: f64 = 60.0, from 0 to 10_000;
        /// A river is in flood for this share of the year, when it is highest.
        flood_share: f64 = 0.25, from 0 to 1;
        /// What a flood multiplies the strength of its sector's defenders by.
        flood_defense: f64 = 1.25, from 1 to 100;
        /// What a radar station's range is multiplied by while none of its country's demand for electricity is met.
        radar_unpowered: f64 = 0.75, from 0 to 2;
        /// The same while all of it is met.
        radar_powered: f64 = 1.25, from 0 to 2;
        /// The percent chance that a facility is destroyed, for each percent of damage to its sector.
        facility_damage: f64 = 1.0, from 0 to 100;
        /// What a pinpoint raid's hit is multiplied by when it is aimed at facilities.
        facility_pinpoint: f64 = 3.0, from 0 to 100;
    }
}
