//! Keys that set one column to a number, and the values that several kinds of key take.

use super::Entry;
use super::key::Label;
use crate::commands::prelude::*;
use crate::rules::nation::deity::Change;
use crate::syntax::whole_number;
use crate::world::columns::Column;

/// Who hears of a change.
#[derive(Clone, Copy, PartialEq)]
pub enum Told {
    /// The owner hears, and under GODNEWS so does the newspaper, for better or worse.
    News,
    Owner,
    Nobody,
}

/// A key that sets one column to a number.
#[derive(Clone, Copy)]
pub struct Figure {
    pub key: char,
    pub column: &'static str,
    /// What `edit` and its bulletins call the number.
    pub what: &'static str,
    pub told: Told,
}

pub const fn figure(key: char, column: &'static str, what: &'static str, told: Told) -> Figure {
    Figure { key, column, what, told }
}

impl Figure {
    pub fn get<R: 'static>(&self, columns: &[Column<R>], row: &R, viewer: &Viewer) -> f64 {
        Column::find(columns, self.column)
            .ok()
            .and_then(|column| column.get_own(row, viewer)?.number())
            .unwrap_or_default()
    }

    /// Sets the number in a row. The column keeps the value within its own range.
    pub fn set<R: 'static>(&self, columns: &[Column<R>], row: &mut R, value: f64) {
        if let Ok(column) = Column::find(columns, self.column) {
            column.set(row, value);
        }
    }

    pub fn label(self) -> Label {
        (self.key, self.what)
    }

    pub fn entry<R: 'static>(&self, columns: &[Column<R>], row: &R, viewer: &Viewer) -> Entry {
        (self.key, self.what, round_for_display(self.get(columns, row, viewer)).to_string())
    }

    pub fn change(&self, from: f64, to: f64) -> Change {
        let what = self.what;
        let from = round_for_display(from);
        let to = round_for_display(to);
        match self.told {
            Told::News => Change::Amount { what, from, to },
            Told::Owner => Change::other(what, from, to),
            Told::Nobody => Change::Secret { what, from, to },
        }
    }
}

/// Rounds to four places, since a level has many more digits than anybody wants to read.
fn round_for_display(figure: f64) -> f64 {
    (figure * 1e4).round() / 1e4
}

/// Reads a whole number, and cuts one that is too large to fit.
pub fn whole(value: &str) -> Outcome<i32> {
    Ok(whole_number(value)?.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

/// Reads a country's name, or its number whether or not that is in use.
pub fn country_number(world: &World, value: &str) -> Outcome<CountryId> {
    let Ok(number) = value.parse::<i64>() else { return Ok(world.find_country(value)?) };
    match usize::try_from(number).ok().and_then(|number| world.countries.get(number)) {
        Some(country) => Ok(country.id),
        None => usage!("A country's number is from 0 to {}.", world.countries.len() - 1),
    }
}

pub fn place(viewer: &Viewer, value: &str) -> Outcome<Place> {
    Ok(viewer.place(Coord::parse(value, viewer.config)?))
}
