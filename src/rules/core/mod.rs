//! What every rule stands on: sectors, units, damage, paths, supply, the bill, BTUs, mail and news.

pub mod bill;
pub mod bridges;
pub mod briefing;
pub mod btu;
pub mod construction;
pub mod contact;
pub mod damage;
pub mod levels;
pub mod lost;
pub mod mail;
pub mod math;
pub mod mobility;
pub mod news;
pub mod paths;
pub mod sectors;
pub mod sightings;
pub mod storms;
pub mod supply;
pub mod units;
