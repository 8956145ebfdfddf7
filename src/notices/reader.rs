//! How places, units, countries, goods and dates are written, wherever they appear.

use std::fmt::Display;

use chrono::{DateTime, FixedOffset};

use crate::config::{Config, Item, UnitKind};
use crate::english::{self, Audience};
use crate::rules::core::units::{self, Label};
use crate::world::{Coord, CountryId, Place, Stamp, Unit, UnitId, Viewer, World};

/// The country that a text is written for, and the world that it is about.
pub struct Reader<'a> {
    pub world: &'a World,
    pub viewer: Viewer,
    pub audience: Audience,
}

impl<'a> Reader<'a> {
    /// A reader whose text a client may parse, as it may any mail.
    pub fn new(world: &'a World, viewer: Viewer) -> Reader<'a> {
        Reader { world, viewer, audience: Audience::Client }
    }

    pub fn place(&self, at: Place) -> Coord {
        self.viewer.coord(at)
    }

    /// Names a unit as clients expect: `dd   destroyer Sea Wolf(#0)` or `inf  infantry #1`.
    pub fn label(&self, unit: Label) -> String {
        word_label(self.world.config, unit, &self.world.units[unit.id].name)
    }

    pub fn unit(&self, id: UnitId) -> String {
        self.label(units::label(self.world, id))
    }

    /// Names a country with its number: `Borea (#2)`.
    pub fn country(&self, id: CountryId) -> String {
        format!("{} (#{id})", self.world.countries[id].name)
    }

    pub fn item(&self, item: Item) -> &'static str {
        &self.world.config.tables.item(item).name
    }

    /// Names an amount of a commodity: `1 shell`, `20 food`.
    pub fn goods(&self, amount: impl Display, item: Item) -> String {
        english::amount(amount, self.item(item))
    }
}

/// What [`Reader::unit`] gives, for a copy of a unit.
pub fn unit_name(config: &Config, unit: &Unit) -> String {
    word_label(config, Label { id: unit.id, type_id: unit.type_id }, &unit.name)
}

fn word_label(config: &Config, unit: Label, ship_name: &str) -> String {
    let type_name = &config.tables.unit_type(unit.id.kind, unit.type_id).name;
    match unit.id.kind {
        UnitKind::Ship => format!("{type_name} {ship_name}(#{})", unit.id.number),
        _ => format!("{type_name} #{}", unit.id.number),
    }
}

/// A date in the game's time zone.
pub fn local(config: &Config, stamp: Stamp) -> DateTime<FixedOffset> {
    config.time.zone.local(stamp.0.into()).unwrap_or_default()
}

/// A date in the game's time zone: `Fri Dec  4 08:21:04 2026`.
pub fn date(config: &Config, stamp: Stamp) -> String {
    local(config, stamp).format("%a %b %e %H:%M:%S %Y").to_string()
}

pub fn date_without_year(config: &Config, stamp: Stamp) -> String {
    local(config, stamp).format("%a %b %e %H:%M:%S").to_string()
}

/// A date in the game's time zone, without seconds or year: `Fri Dec  4 08:21`.
pub fn date_to_the_minute(config: &Config, stamp: Stamp) -> String {
    local(config, stamp).format("%a %b %e %H:%M").to_string()
}
