//! What one country may know, as typed rows.
//!
//! Everything here is copied in one step and then owned, so it can be used off the actor. The copies are
//! [redacted](Redact): a secret is not merely left unprinted, it is not there.
//!
//! - A [`Table`] says who may see its rows, which they are, and which columns they have. `xdump` prints these.
//! - A [`Snapshot`] is the country's own land and forces, and a [`Forecast`] what the next update will make of them.
//!   The adviser and the bots plan on these.
//! - [`Intel`] is what it has seen of foreign sectors and units, and a [`Digest`] how it stands.
//! - [`live`] is the map that a page follows.
//! - A [`BotView`] is all that a bot may ask of the game.
//!
//! A row reaches a player only through its table's columns, which put places into that player's coordinates.

mod abroad;
mod bot;
mod catalogue;
mod charts;
mod digest;
mod facilities;
mod forecast;
mod intel;
pub mod live;
mod query;
mod redact;
mod rivals;
mod snapshot;
mod table;
mod weather;

pub use abroad::Abroad;
pub use bot::{BotView, Restraints, Sighting};
pub use catalogue::{
    TableVisitor, lost_table, sector_table, seen_sector_table, seen_unit_table, visit_table, weather_table,
};
pub use charts::{Voyage, free_land};
pub use digest::{Border, Digest, Force};
pub use facilities::{facilities_in, pick_facilities};
pub use forecast::{Forecast, SectorForecast};
pub use intel::{Intel, seen_sector};
pub use redact::Redact;
pub use rivals::Rival;
pub use snapshot::Snapshot;
pub use table::{Refusal, Rows, Table};
pub use weather::WeatherSurvey;

#[cfg(test)]
mod tests;
