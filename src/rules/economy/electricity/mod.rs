//! Electricity: facilities turn the weather into power, and power makes industry work harder.

mod facilities;
mod metering;
mod network;
mod site;

pub use facilities::{
    CannotBuild, FacilityEvent, build, check, endanger, follow_sector, give_starting_facilities, room_for, scrap, wreck,
};
pub use metering::{
    close_accounts, consumers, demand, electrification, gain_from_full_power, upkeep, upkeep_of, work_factor,
    work_per_megawatt,
};
pub use network::{Network, readings, run_ticks, share_met_now};
pub use site::Site;

use crate::weather::calendar::TICKS_PER_HOUR;

/// Turns MW into the MWh of one tick.
const HOURS_PER_TICK: f64 = 1.0 / TICKS_PER_HOUR as f64;

#[cfg(test)]
mod tests;
