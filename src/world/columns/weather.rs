//! The columns of `weather` and `facility`. Their records are readings, taken when they are asked for.

use std::sync::LazyLock;

use super::{Column, Columns, TableId, Value, ValueType};
use crate::world::{Facility, Place};

/// The weather in the middle of a sector.
#[derive(Debug)]
pub struct WeatherReading {
    pub at: Place,
    /// The cloud cover, from 0 to 1.
    pub cloud: f64,
    pub irradiance: f64,
    pub wind: f64,
    /// The river's discharge. `None` in another's sector.
    pub discharge: Option<f64>,
}

pub static WEATHER: Columns<WeatherReading> = LazyLock::new(|| {
    type Row = WeatherReading;
    let mut columns = Vec::from(Column::<Row>::place(["xloc", "yloc"], |w| w.at));
    columns.extend([
        Column::<Row>::real("cloud", |w, _| w.cloud),
        Column::<Row>::real("irradiance", |w, _| w.irradiance),
        Column::<Row>::real("wind", |w, _| w.wind),
        Column::<Row>::real("discharge", |w, _| w.discharge.unwrap_or(-1.0)),
    ]);
    columns
});

/// A facility as it runs now.
#[derive(Clone, Copy, Debug)]
pub struct FacilityReading {
    pub facility: Facility,
    /// The irradiance, wind speed or discharge at its own spot, or a battery's charge.
    pub reading: f64,
    /// The facility's output in MW. Negative while a battery charges.
    pub output: f64,
}

pub static FACILITY: Columns<FacilityReading> = LazyLock::new(|| {
    type Row = FacilityReading;
    let mut columns = vec![
        Column::<Row>::whole("uid", |f, _| f.facility.number).of(TableId::Facility),
        Column::<Row>::whole("owner", |f, _| f.facility.owner.0).of(TableId::Nat),
    ];
    columns.extend(Column::<Row>::place(["xloc", "yloc"], |f| f.facility.at));
    columns.extend([
        Column::<Row>::new("type", ValueType::Text, |f, viewer| {
            Value::Text(viewer.config.tables.facility_type(f.facility.type_id).name.as_str().into())
        }),
        Column::<Row>::real("xpos", |f, _| f.facility.position()[0]),
        Column::<Row>::real("ypos", |f, _| f.facility.position()[1]),
        Column::<Row>::real("output", |f, _| f.output),
        Column::<Row>::real("reading", |f, _| f.reading),
        Column::<Row>::real("energy", |f, _| f.facility.energy),
    ]);
    columns
});
