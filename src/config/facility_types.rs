//! Types of power facility.

use serde::Deserialize;

use super::{Amount, ItemCounts, TypeId};

/// A row of `facilities.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FacilityType {
    /// The type's position in the table.
    #[serde(skip)]
    pub number: TypeId,
    pub name: String,
    #[serde(default)]
    pub materials: ItemCounts,
    pub work: Amount,
    pub cost: u32,
    pub per_sector: Option<u16>,
    pub plant: Plant,
}

/// What a facility does in a 100% sector. `power` is in MW.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Plant {
    Solar { power: f64, irradiance: f64 },
    Wind { power: f64, cut_in: f64, rated: f64, cut_out: f64 },
    Hydro { power: f64, per_discharge: f64 },
    Battery { power: f64, capacity: f64 },
}

impl Plant {
    /// The plant's rated power, in MW.
    pub fn power(self) -> f64 {
        let (Plant::Solar { power, .. }
        | Plant::Wind { power, .. }
        | Plant::Hydro { power, .. }
        | Plant::Battery { power, .. }) = self;
        power
    }

    /// How many MWh the plant stores. Only a battery stores any.
    pub fn capacity(self) -> f64 {
        if let Plant::Battery { capacity, .. } = self { capacity } else { 0.0 }
    }

    pub fn is_battery(self) -> bool {
        matches!(self, Plant::Battery { .. })
    }

    pub fn needs_river(self) -> bool {
        matches!(self, Plant::Hydro { .. })
    }

    pub(super) fn check(self) -> Result<(), String> {
        let (key, figure) = match self {
            Plant::Solar { irradiance, .. } => ("irradiance", irradiance),
            Plant::Wind { cut_in, rated, cut_out, .. } if 0.0 <= cut_in && cut_in <= rated && rated <= cut_out => {
                ("rated", rated)
            }
            Plant::Wind { .. } => return Err("plant: cut_in, rated and cut_out must rise in that order".to_owned()),
            Plant::Hydro { per_discharge, .. } => ("per_discharge", per_discharge),
            Plant::Battery { capacity, .. } => ("capacity", capacity),
        };
        match [("power", self.power()), (key, figure)].iter().find(|(_, figure)| !(0.001..=1e6).contains(figure)) {
            Some((key, _)) => Err(format!("plant: {key} must be from 0.001 to 1000000")),
            None => Ok(()),
        }
    }
}
