//! One description of each record type's columns. Conditions, `xdump` and `edit` all read it.

mod country;
mod sector;
mod table_id;
mod unit;

use std::borrow::Cow;

pub use country::{COUNTRY, NAT};
pub use sector::SECT;
pub use table_id::TableId;
pub use unit::unit_columns;

use super::{CountryId, Place, PlagueStage, Stamp, Status, Viewer, World};
use crate::config::{Bounded, Config, Flags, Symbol, names, symbols};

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
        /// Nobody else may see it or select by it.
        Deity = 1 "deity",
        /// A set of symbols.
        Bits = 8 "bits",
        /// Clients expect it on one column. It has no effect.
        Hidden = 16 "hidden",
    }
}

type OwnGetter<R> = Box<dyn for<'a> Fn(&'a R, &Viewer) -> Value<'a> + Send + Sync>;
type Setter<R> = Box<dyn Fn(&mut R, f64) + Send + Sync>;

enum Getter<R> {
    /// Needs only the record, so a session can word a dump from copies.
    Own(OwnGetter<R>),
    /// Looks at the rest of the world. Such a column is a selector only.
    Derived(fn(&R, &World) -> i64),
}

pub struct Column<R> {
    pub name: Cow<'static, str>,
    pub value_type: ValueType,
    pub flags: Flags<ColumnFlag>,
    /// The table that its values are keys of.
    pub refers_to: Option<TableId>,
    /// False for one that conditions know and dumps leave out.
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

    /// Clients expect `access`, which serves a feature that this server lacks.
    pub fn access() -> Self {
        Column::whole("access", |_, _| 0)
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
    pub fn array(self, length: fn(&Config) -> usize) -> Self {
        Column { length, ..self }
    }

    /// 0 unless it is an array.
    pub fn length(&self, config: &Config) -> usize {
        (self.length)(config)
    }

    pub fn is_visible_to(&self, viewer: &Viewer) -> bool {
        viewer.is_deity || !self.flags.has(ColumnFlag::Deity)
    }

    /// The selector that a word names or begins.
    pub fn find<'c>(columns: &'c [Self], word: &str) -> Result<&'c Self, String> {
        let found = names::find(word, columns.iter().map(|column| (&*column.name, column)));
        found.map_err(|miss| miss.explain(word, "selector"))
    }

    /// A player may select only by what it could print.
    pub fn check_selectable(&self, viewer: &Viewer) -> Result<(), String> {
        if !self.is_visible_to(viewer) {
            Err(format!("Only a deity may use the selector {}.", self.name))
        } else if self.length(viewer.config) > 0 {
            Err(format!("The selector {} is a list of values, and cannot be compared.", self.name))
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

    /// Every dumped column has a value that needs no world.
    pub fn get_own<'a>(&self, row: &'a R, viewer: &Viewer) -> Option<Value<'a>> {
        match &self.getter {
            Getter::Own(get) => Some(get(row, viewer)),
            Getter::Derived(_) => None,
        }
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

/// A numeric field's type.
pub trait Field: 'static {
    const TYPE: ValueType = ValueType::Whole;
    const REFERS_TO: Option<TableId> = None;

    fn value(self) -> Value<'static>;
    fn nearest(number: f64) -> Self;
}

/// Float-to-integer casts saturate, which is the clamping that setters promise.
macro_rules! whole_fields {
    ($($type:ty, $refers_to:expr, $value:expr, $nearest:expr;)*) => {$(
        impl Field for $type {
            const REFERS_TO: Option<TableId> = $refers_to;

            fn value(self) -> Value<'static> {
                Value::Whole($value(self).into())
            }

            fn nearest(number: f64) -> Self {
                $nearest(number)
            }
        }
    )*};
}

whole_fields! {
    bool, None, i64::from, |number| number != 0.0;
    u16, None, i64::from, |number| number as u16;
    i32, None, i64::from, |number| number as i32;
    i64, None, i64::from, |number| number as i64;
    Stamp, None, |stamp: Stamp| stamp.0, |number| Stamp(number as u32);
    CountryId, Some(TableId::Nat), |id: CountryId| id.0, |number| CountryId(number as u16);
    Status, Some(TableId::NationStatus), Status::number, nearest_symbol;
    PlagueStage, Some(TableId::PlagueStages), PlagueStage::number, nearest_symbol;
}

fn nearest_symbol<S: Symbol + Default>(number: f64) -> S {
    let gap = |symbol: &S| i64::from(symbol.number()).abs_diff(number as i64);
    S::ALL.iter().copied().min_by_key(gap).unwrap_or_default()
}

impl Field for f64 {
    const TYPE: ValueType = ValueType::Real;

    fn value(self) -> Value<'static> {
        Value::Real(self)
    }

    fn nearest(number: f64) -> f64 {
        number
    }
}

impl<const MIN: i16, const MAX: i16> Field for Bounded<MIN, MAX> {
    fn value(self) -> Value<'static> {
        Value::Whole(self.into())
    }

    fn nearest(number: f64) -> Self {
        Bounded::new(number as i32)
    }
}

impl<S: Symbol> Field for Flags<S> {
    fn value(self) -> Value<'static> {
        Value::Whole(self.bits().into())
    }

    fn nearest(number: f64) -> Self {
        Flags::from_bits(number.max(0.0) as i32)
    }
}
