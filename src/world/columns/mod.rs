//! One description of each record type's columns. Conditions, `xdump` and `edit` all read it.

mod catalogue;
mod country;
mod fields;
mod market;
mod records;
mod rule_tables;
mod sector;
mod sightings;
mod table_id;
mod unit;
mod unit_types;
mod version;
mod weather;

use std::borrow::Cow;
use std::sync::LazyLock;

pub use catalogue::{META, Meta, SYMBOL, TABLE};
pub use country::{CONTACT, COUNTRY, NAT, REJECT, RELAT, Stances};
pub use fields::Field;
pub use market::{COMMODITY, LOAN, TRADE};
pub use records::{CountryRealm, GAME, LOST, NEWS, REALM, UPDATES};
pub use rule_tables::{INFRASTRUCTURE, ITEM, NEWS_CHR, PRODUCT, SECT_CHR};
pub use sector::SECT;
pub use sightings::{SEEN_SECT, seen_unit_columns};
pub use table_id::TableId;
pub use unit::unit_columns;
pub use unit_types::unit_type_columns;
pub use version::{DIALECT, SERVER, VERSION};
pub use weather::{FACILITY, FacilityReading, WEATHER, WeatherReading};

use super::{Place, Stamp, Viewer, World};
use crate::config::{Config, Flags, SyntaxError, names, symbols};

/// One record's entry in one column.
#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    Whole(i64),
    Real(f64),
    Text(Cow<'a, str>),
    /// An array column's entries.
    List(Vec<Value<'a>>),
}

impl Value<'_> {
    pub fn number(&self) -> Option<f64> {
        match *self {
            Value::Whole(value) => Some(value as f64),
            Value::Real(value) => Some(value),
            Value::Text(_) | Value::List(_) => None,
        }
    }
}

symbols! {
    pub enum ValueType {
        Whole = 1 "d",
        Real = 2 "g",
        Text = 3 "s",
    }
}

symbols! {
    pub enum ColumnFlag {
        /// Only a deity may see the column or select by it.
        Deity = 1 "deity",
        /// The column's value is a set of symbols.
        Bits = 8 "bits",
        /// A flag without effect, which clients expect on one column.
        Hidden = 16 "hidden",
    }
}

/// A table's columns, in the order of its dump.
type Columns<R> = LazyLock<Vec<Column<R>>>;

type OwnGetter<R> = Box<dyn for<'a> Fn(&'a R, &Viewer) -> Value<'a> + Send + Sync>;
type Setter<R> = Box<dyn Fn(&mut R, f64) + Send + Sync>;

enum Getter<R> {
    /// The value needs only the record, so a session can word a dump from copies.
    Own(OwnGetter<R>),
    /// The value looks at the rest of the world. Such a column is a selector only.
    Derived(fn(&R, &World) -> i64),
}

/// One column of the table whose records are `R`.
pub struct Column<R> {
    pub name: Cow<'static, str>,
    pub value_type: ValueType,
    pub flags: Flags<ColumnFlag>,
    /// The table that the column's values are keys of.
    pub refers_to: Option<TableId>,
    /// False for a column that conditions know and dumps leave out.
    pub is_dumped: bool,
    length: fn(&Config) -> usize,
    getter: Getter<R>,
    setter: Option<Setter<R>>,
}

impl<R: 'static> Column<R> {
    pub fn new(
        name: impl Into<Cow<'static, str>>,
        value_type: ValueType,
        get: impl for<'a> Fn(&'a R, &Viewer) -> Value<'a> + Send + Sync + 'static,
    ) -> Self {
        Column {
            name: name.into(),
            value_type,
            flags: Flags::default(),
            refers_to: None,
            is_dumped: true,
            length: |_| 0,
            getter: Getter::Own(Box::new(get)),
            setter: None,
        }
    }

    pub fn whole<N: Into<i64>>(name: &'static str, get: impl Fn(&R, &Viewer) -> N + Send + Sync + 'static) -> Self {
        Column::new(name, ValueType::Whole, move |row, viewer| Value::Whole(get(row, viewer).into()))
    }

    pub fn real(name: &'static str, get: impl Fn(&R, &Viewer) -> f64 + Send + Sync + 'static) -> Self {
        Column::new(name, ValueType::Real, move |row, viewer| Value::Real(get(row, viewer)))
    }

    pub fn text(name: &'static str, get: impl for<'a> Fn(&'a R) -> Cow<'a, str> + Send + Sync + 'static) -> Self {
        Column::new(name, ValueType::Text, move |row, _| Value::Text(get(row)))
    }

    /// An array of `length` whole numbers. `get` gives the one at an index.
    pub fn wholes<N: Into<i64>>(
        name: &'static str,
        length: fn(&Config) -> usize,
        get: impl Fn(&R, usize) -> N + Send + Sync + 'static,
    ) -> Self {
        let all = Column::new(name, ValueType::Whole, move |row, viewer| {
            Value::List((0..length(viewer.config)).map(|index| Value::Whole(get(row, index).into())).collect())
        });
        all.array(length)
    }

    pub fn derived(name: &'static str, get: fn(&R, &World) -> i64) -> Self {
        Column { getter: Getter::Derived(get), ..Column::whole(name, |_, _| 0).selector_only() }
    }

    /// A column that is one field of the record, and can be set. See [`field!`].
    pub fn field<F: Field>(
        name: impl Into<Cow<'static, str>>,
        get: impl Fn(&R) -> F + Send + Sync + 'static,
        set: impl Fn(&mut R, F) + Send + Sync + 'static,
    ) -> Self {
        Column {
            refers_to: F::REFERS_TO,
            setter: Some(Box::new(move |row, number| set(row, F::nearest(number)))),
            ..Column::new(name, F::TYPE, move |row, _| get(row).value())
        }
    }

    /// The two columns of a place, in the viewer's coordinates.
    pub fn place([x, y]: [&'static str; 2], get: fn(&R) -> Place) -> [Self; 2] {
        [
            Column::whole(x, move |row, viewer| viewer.coord(get(row)).x),
            Column::whole(y, move |row, viewer| viewer.coord(get(row)).y),
        ]
    }

    pub fn timestamp(get: fn(&R) -> Stamp) -> Self {
        Column::whole("timestamp", move |row, _| get(row).0).selector_only()
    }

    pub fn flagged(mut self, flag: ColumnFlag) -> Self {
        self.flags.set(flag, true);
        self
    }

    pub fn deity(self) -> Self {
        self.flagged(ColumnFlag::Deity)
    }

    pub fn bits(self, symbols: TableId) -> Self {
        self.flagged(ColumnFlag::Bits).of(symbols)
    }

    pub fn of(self, table: TableId) -> Self {
        Column { refers_to: Some(table), ..self }
    }

    pub fn selector_only(self) -> Self {
        Column { is_dumped: false, ..self }
    }

    /// Marks a column whose getter gives a [`Value::List`] of this length.
    fn array(self, length: fn(&Config) -> usize) -> Self {
        Column { length, ..self }
    }

    /// How many entries an array column has, and 0 for any other.
    pub fn length(&self, config: &Config) -> usize {
        (self.length)(config)
    }

    fn is_visible_to(&self, viewer: &Viewer) -> bool {
        viewer.is_deity || !self.flags.has(ColumnFlag::Deity)
    }

    pub fn is_dumped_for(&self, viewer: &Viewer) -> bool {
        self.is_dumped && self.is_visible_to(viewer)
    }

    /// The selector that a word names or begins.
    pub fn find<'c>(columns: &'c [Self], word: &str) -> Result<&'c Self, SyntaxError> {
        let found = names::find(word, columns.iter().map(|column| (&*column.name, column)));
        found.map_err(|miss| SyntaxError(miss.explain(word, "selector")))
    }

    /// Checks that a condition may use the column. A player may select only by what it could print.
    pub fn check_selectable(&self, viewer: &Viewer) -> Result<(), SyntaxError> {
        if !self.is_visible_to(viewer) {
            Err(SyntaxError(format!("Only a deity may use the selector {}.", self.name)))
        } else if self.length(viewer.config) > 0 {
            Err(SyntaxError(format!("The selector {} is a list of values, and cannot be compared.", self.name)))
        } else {
            Ok(())
        }
    }

    pub fn get<'a>(&self, row: &'a R, viewer: &Viewer, world: &World) -> Value<'a> {
        match &self.getter {
            Getter::Own(get) => get(row, viewer),
            Getter::Derived(get) => Value::Whole(get(row, world)),
        }
    }

    /// The value of a column that needs only the record, as every dumped one does. `None` for any other.
    #[inline]
    pub fn get_own<'a>(&self, row: &'a R, viewer: &Viewer) -> Option<Value<'a>> {
        match &self.getter {
            Getter::Own(get) => Some(get(row, viewer)),
            Getter::Derived(_) => None,
        }
    }

    /// Shows `visit` what [`Column::get_own`] would give, if anything. Not moving the value saves a dump a third of its time.
    #[inline]
    pub fn visit_own(&self, row: &R, viewer: &Viewer, visit: impl FnOnce(&Value)) {
        if let Getter::Own(get) = &self.getter {
            visit(&get(row, viewer));
        }
    }

    /// Whether the value looks at the rest of the world, so that a copy of the record does not give it.
    pub fn is_derived(&self) -> bool {
        matches!(self.getter, Getter::Derived(_))
    }

    /// Stores the nearest value that the field can hold. Does nothing unless the column is a [`Column::field`].
    pub fn set(&self, row: &mut R, number: f64) {
        if let Some(set) = &self.setter {
            set(row, number);
        }
    }
}

/// `field!("effic", sector.efficiency)` is the column that gets and sets that field.
macro_rules! field {
    ($name:expr, $row:ident $($path:tt)+) => {
        Column::<Row>::field($name, move |$row| $row $($path)+, move |$row, value| $row $($path)+ = value)
    };
}
pub(crate) use field;
