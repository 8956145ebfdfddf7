//! How each type of value is written, and read again.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

use super::import::Import;
use super::syntax::{Field, quote, unescape};
use crate::config::{Bounded, Config, Designation, Flags, Symbol, Width};
use crate::world::{CountryId, Dice, Frame, Group, Place, Stamp, Time, Viewer, World};

/// The latest time that a file may hold, in milliseconds: some thirty thousand years from now.
const LATEST_TIME: i64 = 1_000_000_000_000_000;

/// An export in the making.
pub struct Out {
    pub text: String,
    pub deity: Viewer,
    /// Which country numbers have been written. `nat` must list them all, even those that are not in use.
    pub mentioned: Vec<bool>,
}

impl Out {
    pub fn new(world: &World) -> Out {
        Out { text: String::new(), deity: absolute_viewer(world), mentioned: vec![false; world.countries.len()] }
    }

    pub fn config(&self) -> &'static Config {
        self.deity.config
    }

    pub fn word(&mut self, word: impl Display) {
        let _ = write!(self.text, "{word}");
    }

    pub fn whole(&mut self, number: impl itoa::Integer) {
        self.text.push_str(itoa::Buffer::new().format(number));
    }

    pub fn quoted(&mut self, text: &str) {
        quote(&mut self.text, text);
    }

    pub fn symbol(&mut self, value: i64, symbols: &Symbols) {
        match symbols.iter().find(|&&(number, _)| i64::from(number) == value) {
            Some((_, name)) => self.text.push_str(&name.replace(' ', "\\040")),
            None => self.whole(value),
        }
    }

    pub fn set(&mut self, bits: i64, symbols: &Symbols) {
        let members = symbols.iter().filter(|&&(bit, _)| bits & i64::from(bit) != 0);
        self.word(format_args!("({})", members.map(|&(_, name)| name).collect::<Vec<_>>().join(" ")));
    }
}

/// A viewer that sees everything, in absolute coordinates.
pub fn absolute_viewer(world: &World) -> Viewer {
    let frame = Frame { grid: world.grid, origin: Place::default() };
    Viewer { config: world.config, country: CountryId::DEITY, frame, is_deity: true, clock_offset: 0 }
}

/// Numbers and their names.
pub type Symbols = [(i32, &'static str)];

fn symbols_of<S: Symbol>() -> Vec<(i32, &'static str)> {
    S::ALL.iter().map(|symbol| (symbol.number(), symbol.name())).collect()
}

pub fn whole(field: Field) -> Result<i128, String> {
    let number = if let Field::Word(word) = field { word.parse().ok() } else { None };
    number.ok_or_else(|| format!("{field} is not a whole number"))
}

pub fn whole_within<N>(field: Field, range: RangeInclusive<N>) -> Result<N, String>
where
    N: TryFrom<i128> + PartialOrd + Display,
{
    let number = N::try_from(whole(field)?).ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{field} is out of range: it must be from {} to {}", range.start(), range.end()))
}

/// Reads a symbol, given by name or by number.
pub fn symbol(field: Field, symbols: &Symbols) -> Result<i32, String> {
    let word = if let Field::Word(word) | Field::Text(word) = field { unescape(word)? } else { String::new() };
    let found = symbols.iter().find(|&&(number, name)| name.eq_ignore_ascii_case(&word) || word.parse() == Ok(number));
    let names = || symbols.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(", ");
    found.map(|&(number, _)| number).ok_or_else(|| format!("{field} is not one of {}", names()))
}

/// Reads a set of flags, given as symbols in parentheses or as their sum.
pub fn set(field: Field, symbols: &Symbols) -> Result<i32, String> {
    if let Field::Set(members) = field {
        return members.split_whitespace().try_fold(0, |bits, member| Ok(bits | symbol(Field::Word(member), symbols)?));
    }
    let known = symbols.iter().fold(0, |bits, (bit, _)| bits | bit);
    let bits = whole_within(field, 0..=known).ok().filter(|bits| bits & !known == 0);
    bits.ok_or_else(|| {
        format!("{field} is not a set of flags, such as () or ({})", symbols.first().map_or("", |first| first.1))
    })
}

/// What can stand in one column.
pub trait Cell: Sized + 'static {
    fn write(&self, out: &mut Out);
    fn read(field: Field, import: &Import) -> Result<Self, String>;
}

macro_rules! whole_cells {
    ($($type:ty),*) => {$(
        impl Cell for $type {
            fn write(&self, out: &mut Out) {
                out.whole(*self);
            }

            fn read(field: Field, _: &Import) -> Result<Self, String> {
                whole_within(field, <$type>::MIN..=<$type>::MAX)
            }
        }
    )*};
}
whole_cells!(u8, u16, u32, u64, i16, i32, i64);

impl Cell for bool {
    fn write(&self, out: &mut Out) {
        out.whole(u8::from(*self));
    }

    fn read(field: Field, _: &Import) -> Result<bool, String> {
        Ok(whole_within(field, 0..=1)? == 1)
    }
}

/// A number is written with every digit that it takes to read it back exactly.
impl Cell for f64 {
    fn write(&self, out: &mut Out) {
        out.word(format_args!("{self:?}"));
    }

    fn read(field: Field, _: &Import) -> Result<f64, String> {
        let number = if let Field::Word(word) = field { word.parse::<f64>().ok() } else { None };
        number.filter(|number| number.is_finite()).ok_or_else(|| format!("{field} is not a number such as 1234.5"))
    }
}

impl<const MIN: i16, const MAX: i16, W: Width> Cell for Bounded<MIN, MAX, W> {
    fn write(&self, out: &mut Out) {
        out.whole(self.get());
    }

    fn read(field: Field, _: &Import) -> Result<Self, String> {
        Ok(Bounded::new(whole_within(field, MIN..=MAX)?.into()))
    }
}

impl Cell for Stamp {
    fn write(&self, out: &mut Out) {
        out.whole(self.0);
    }

    fn read(field: Field, import: &Import) -> Result<Stamp, String> {
        u32::read(field, import).map(Stamp)
    }
}

impl Cell for Time {
    fn write(&self, out: &mut Out) {
        out.whole(self.0);
    }

    fn read(field: Field, _: &Import) -> Result<Time, String> {
        whole_within(field, 0..=LATEST_TIME).map(Time)
    }
}

/// A list, of values that are each one word.
impl<T: Cell> Cell for Vec<T> {
    fn write(&self, out: &mut Out) {
        out.word('(');
        for (index, value) in self.iter().enumerate() {
            out.word(if index == 0 { "" } else { " " });
            value.write(out);
        }
        out.word(')');
    }

    fn read(field: Field, import: &Import) -> Result<Self, String> {
        let Field::Set(words) = field else { return Err(format!("{field} is not a list in parentheses")) };
        words.split_whitespace().map(|word| T::read(Field::Word(word), import)).collect()
    }
}

/// Players will be shown a string, so it may hold nothing that a terminal would obey.
impl Cell for String {
    fn write(&self, out: &mut Out) {
        out.quoted(self);
    }

    fn read(field: Field, _: &Import) -> Result<String, String> {
        let text = match field {
            Field::Text(text) => unescape(text)?,
            Field::Word("nil") => String::new(),
            _ => return Err("a string must be in double quotes".to_owned()),
        };
        match text.chars().find(|&letter| letter.is_control() && letter != '\n' && letter != '\t') {
            Some(control) => Err(format!("it holds the control character \\{:03o}: remove that", u32::from(control))),
            None => Ok(text),
        }
    }
}

impl<T: Cell> Cell for Option<T> {
    fn write(&self, out: &mut Out) {
        match self {
            Some(value) => value.write(out),
            None => out.word("nil"),
        }
    }

    fn read(field: Field, import: &Import) -> Result<Self, String> {
        (field != Field::Word("nil")).then(|| T::read(field, import)).transpose()
    }
}

impl<S: Symbol> Cell for S {
    fn write(&self, out: &mut Out) {
        out.symbol(self.number().into(), &symbols_of::<S>());
    }

    fn read(field: Field, _: &Import) -> Result<S, String> {
        S::from_number(symbol(field, &symbols_of::<S>())?).ok_or_else(|| format!("{field} is unknown"))
    }
}

impl<S: Symbol> Cell for Flags<S> {
    fn write(&self, out: &mut Out) {
        out.set(self.bits().into(), &symbols_of::<S>());
    }

    fn read(field: Field, _: &Import) -> Result<Self, String> {
        set(field, &symbols_of::<S>()).map(Flags::from_bits)
    }
}

impl Cell for CountryId {
    fn write(&self, out: &mut Out) {
        if let Some(mentioned) = out.mentioned.get_mut(usize::from(*self)) {
            *mentioned = true;
        }
        out.whole(self.0);
    }

    fn read(field: Field, import: &Import) -> Result<CountryId, String> {
        import.country(whole(field)?).ok_or_else(|| format!("country {field} is not in use in the table nat"))
    }
}

/// Our files give a sector type's letter, which a change to the rule tables leaves alone. Wolfpack's give its number.
impl Cell for Designation {
    fn write(&self, out: &mut Out) {
        out.quoted(out.config().tables.sector(*self).letter.encode_utf8(&mut [0; 4]));
    }

    fn read(field: Field, import: &Import) -> Result<Designation, String> {
        let tables = &import.game.config.tables;
        let found = match field {
            Field::Text(text) => unescape(text)?.parse().ok().and_then(|letter| tables.sector_by_letter(letter)),
            _ => usize::try_from(whole(field)?).ok().and_then(|number| tables.sectors.get(number)),
        };
        found.map(|row| row.designation).ok_or_else(|| unknown_type("sector", field))
    }
}

pub fn unknown_type(noun: &str, field: Field) -> String {
    format!("the rule tables have no {noun} type {field}: if that game had its own, set server.rules_dir")
}

impl Cell for Group {
    fn write(&self, out: &mut Out) {
        out.quoted(&self.letter().map(String::from).unwrap_or_default());
    }

    fn read(field: Field, import: &Import) -> Result<Group, String> {
        let text = String::read(field, import)?;
        let group =
            if text.is_empty() { Some(Group::default()) } else { text.parse().ok().and_then(Group::from_letter) };
        group.ok_or_else(|| format!("{field} is not a group's letter"))
    }
}

/// The generator's state, in hexadecimal.
impl Cell for Dice {
    fn write(&self, out: &mut Out) {
        let bytes = postcard::to_stdvec(self).unwrap_or_default();
        out.quoted(&bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>());
    }

    fn read(field: Field, import: &Import) -> Result<Dice, String> {
        let text = String::read(field, import)?;
        let byte_at = |at: usize| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
        let bytes: Option<Vec<u8>> = (0..text.len()).step_by(2).map(byte_at).collect();
        bytes
            .and_then(|bytes| postcard::from_bytes(&bytes).ok())
            .ok_or_else(|| "this is no state of the dice".to_owned())
    }
}
