//! One description of a table's columns, which both writes and reads it.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;

use super::cells::{self, Cell, Out, absolute_viewer};
use super::import::Import;
use super::syntax::{Field, Refusal, Table};
use super::{FIRST_FORMAT, Format};
use crate::config::names;
use crate::world::columns::{Column, ColumnFlag, TableId, Value, ValueType};
use crate::world::{CountryId, Place, World};

pub type Problem = Result<(), String>;

type Writer<R> = Box<dyn Fn(&mut R, &mut Out)>;
type Reader<R> = Box<dyn Fn(&mut R, Field, &Import) -> Problem>;
type FieldTest = fn(Field, &Import) -> bool;
type Rows<R> = Box<dyn for<'a> Fn(&'a World, &Out) -> Box<dyn Iterator<Item = R> + 'a>>;

struct Entry<R> {
    name: Cow<'static, str>,
    /// How the column is written, unless it is one of Wolfpack's that means nothing here.
    write: Option<Writer<R>>,
    read: Reader<R>,
    /// The first format that has the column.
    since: Format,
}

/// The columns of a table whose records are put together in an `R`.
pub struct Layout<R> {
    name: &'static str,
    /// What a record is before any column has been read.
    blank: R,
    entries: Vec<Entry<R>>,
    /// How many of the last entries belong to the field that was described last. A place has two.
    latest_entries: usize,
    /// The first format that has the table.
    since: Format,
    /// The columns that Wolfpack's file has, in order. `None` for a table of our own.
    wolfpacks: Option<Vec<String>>,
    /// A column, and what in it marks a record as unused.
    unused: Option<(&'static str, FieldTest)>,
}

impl<R: Clone + 'static> Layout<R> {
    pub fn new(name: &'static str, blank: R) -> Self {
        Layout {
            name,
            blank,
            entries: Vec::new(),
            latest_entries: 0,
            since: FIRST_FORMAT,
            wolfpacks: None,
            unused: None,
        }
    }

    /// Says which format added the column that was described last, or the whole table if no column has been yet.
    ///
    /// A file of an earlier format may lack it, and its records then keep what the blank one has. Give the first
    /// format that has not been released: an export has the highest format that any column or table names.
    pub fn since(mut self, format: Format) -> Self {
        if self.entries.is_empty() {
            self.since = format;
        }
        for entry in self.entries.iter_mut().rev().take(self.latest_entries) {
            entry.since = format;
        }
        self
    }

    fn with_entry(mut self, name: Cow<'static, str>, write: Option<Writer<R>>, read: Reader<R>) -> Self {
        self.entries.push(Entry { name, write, read, since: self.since });
        Layout { latest_entries: 1, ..self }
    }

    /// A column with its own ways to be written and read.
    pub fn custom(
        self,
        name: impl Into<Cow<'static, str>>,
        write: impl Fn(&mut R, &mut Out) + 'static,
        read: impl Fn(&mut R, Field, &Import) -> Problem + 'static,
    ) -> Self {
        self.with_entry(name.into(), Some(Box::new(write)), Box::new(read))
    }

    /// A column that is one field of the record.
    pub fn cell<T: Cell>(self, name: &'static str, of: impl Fn(&mut R) -> &mut T + Copy + 'static) -> Self {
        self.checked(name, of, |_| Ok(()))
    }

    /// A column that is one field, whose value `check` may refuse.
    pub fn checked<T: Cell>(
        self,
        name: &'static str,
        of: impl Fn(&mut R) -> &mut T + Copy + 'static,
        check: impl Fn(&T) -> Problem + 'static,
    ) -> Self {
        let read = move |row: &mut R, field: Field, import: &Import| {
            *of(row) = T::read(field, import)?;
            check(of(row))
        };
        self.custom(name, move |row, out| of(row).write(out), read)
    }

    /// A column that is one field, whose value must be in `range`.
    pub fn within<T: Cell + PartialOrd + Display>(
        self,
        name: &'static str,
        range: RangeInclusive<T>,
        of: impl Fn(&mut R) -> &mut T + Copy + 'static,
    ) -> Self {
        self.checked(name, of, move |value| match range.contains(value) {
            true => Ok(()),
            false => Err(format!("{value} is out of range: it must be from {} to {}", range.start(), range.end())),
        })
    }

    /// A string of one line.
    pub fn line(self, name: &'static str, of: impl Fn(&mut R) -> &mut String + Copy + 'static) -> Self {
        self.checked(name, of, |text| require(!text.contains('\n'), "it cannot hold a line break"))
    }

    /// Two columns for a place that need not be a sector's.
    pub fn corner(self, [x, y]: [&'static str; 2], of: impl Fn(&mut R) -> &mut Place + Copy + 'static) -> Self {
        self.coordinates([x, y], of, false)
    }

    /// Two columns for a sector.
    pub fn place(self, [x, y]: [&'static str; 2], of: impl Fn(&mut R) -> &mut Place + Copy + 'static) -> Self {
        self.coordinates([x, y], of, true)
    }

    fn coordinates(
        self,
        [x, y]: [&'static str; 2],
        of: impl Fn(&mut R) -> &mut Place + Copy + 'static,
        must_be_sector: bool,
    ) -> Self {
        let read_x = move |row: &mut R, field: Field, import: &Import| {
            *of(row) = import.game.grid.place(i32::read(field, import)?, of(row).y());
            Ok(())
        };
        let read_y = move |row: &mut R, field: Field, import: &Import| {
            *of(row) = import.game.grid.place(of(row).x(), i32::read(field, import)?);
            let is_fit = !must_be_sector || is_sector(*of(row));
            if is_fit { Ok(()) } else { Err(format!("{x} + {y} is odd, and no sector is there")) }
        };
        let both = self.custom(x, move |row, out| out.whole(out.deity.coord(*of(row)).x), read_x).custom(
            y,
            move |row, out| out.whole(out.deity.coord(*of(row)).y),
            read_y,
        );
        Layout { latest_entries: 2, ..both }
    }

    /// A column of Wolfpack's that means nothing here. It is accepted, and never written.
    pub fn ignoring(self, name: &'static str) -> Self {
        self.with_entry(name.into(), None, Box::new(|_, _, _| Ok(())))
    }

    /// A count of ETUs that Wolfpack's files have. It is never written.
    pub fn reading(self, name: &'static str, of: impl Fn(&mut R) -> &mut u16 + 'static) -> Self {
        let read = move |row: &mut R, field: Field, _: &Import| {
            *of(row) = cells::whole(field)?.clamp(0, u16::MAX.into()) as u16;
            Ok(())
        };
        self.with_entry(name.into(), None, Box::new(read))
    }

    /// Passes over each record whose field in `column` marks it as unused.
    pub fn skipping(self, column: &'static str, is_unused: FieldTest) -> Self {
        Layout { unused: Some((column, is_unused)), ..self }
    }

    /// Takes every dumped column that has not been described yet from the record's column table.
    pub fn rest_from<T>(mut self, columns: &'static [Column<T>], of: fn(&mut R) -> &mut T) -> Self {
        for column in columns.iter().filter(|column| column.is_dumped) {
            if self.entries.iter().all(|entry| entry.name != column.name) {
                let symbols = column.refers_to.and_then(TableId::symbols);
                let (for_writing, for_reading) = (symbols.clone(), symbols);
                self = self.custom(
                    &*column.name,
                    move |row, out| write_column(column, for_writing.as_deref(), of(row), out),
                    move |row, field, import| read_column(column, for_reading.as_deref(), of(row), field, import),
                );
            }
        }
        self.dumped_as(columns)
    }

    /// Marks a table that Wolfpack has too. Its columns come first, in their order.
    pub fn dumped_as<T>(mut self, columns: &[Column<T>]) -> Self {
        let is_later = |name: &str| self.entries.iter().any(|entry| entry.name == name && entry.since > FIRST_FORMAT);
        let dumped = columns.iter().filter(|column| column.is_dumped && !is_later(&column.name));
        let names: Vec<String> = dumped.map(|column| column.name.to_string()).collect();
        self.entries.sort_by_key(|entry| names.iter().position(|name| *name == entry.name).unwrap_or(names.len()));
        Layout { wolfpacks: Some(names), ..self }
    }

    /// Completes the table: `rows` lists a world's records, and `file` puts one that has been read into the world.
    pub fn sheet(
        self,
        rows: impl for<'a> Fn(&'a World, &Out) -> Box<dyn Iterator<Item = R> + 'a> + 'static,
        file: fn(&mut Import, R) -> Problem,
    ) -> Box<dyn Sheet> {
        Box::new(Bound { layout: self, rows: Box::new(rows), file })
    }

    /// For each of the table's columns its entry, in the order in which they must be read.
    fn match_columns(&self, table: &Table, import: &Import) -> Result<Vec<(usize, &Entry<R>)>, Refusal> {
        for (position, name) in table.columns.iter().flatten().enumerate() {
            let shown = Field::Word(name);
            let problem = if self.entries.iter().all(|entry| entry.name != *name) {
                let near = names::nearest(name, self.entries.iter().map(|entry| &*entry.name));
                let hint = near.map(|near| format!(". Did you mean {near}?")).unwrap_or_default();
                format!("{} has no column {shown}{hint}", self.name)
            } else if table.position(name) != Some(position) {
                format!("the column {shown} is there twice")
            } else {
                continue;
            };
            return Err(Refusal::at(table.columns_line, problem));
        }
        let is_needed = |entry: &Entry<R>| match &self.wolfpacks {
            Some(theirs) if !import.is_ours => theirs.iter().any(|name| *name == entry.name),
            _ => entry.write.is_some() && entry.since <= import.format.max(self.since),
        };
        let found = self.entries.iter().filter_map(|entry| match table.position(&entry.name) {
            Some(position) => Some(Ok((position, entry))),
            None => is_needed(entry).then(|| Err(table.missing(&entry.name))),
        });
        found.collect()
    }
}

pub fn require(holds: bool, otherwise: &str) -> Problem {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

pub fn is_sector(at: Place) -> bool {
    (at.x() + at.y()) % 2 == 0
}

fn write_column<T: 'static>(column: &Column<T>, symbols: Option<&cells::Symbols>, row: &T, out: &mut Out) {
    match (column.get_own(row, &out.deity), symbols) {
        (Some(Value::Whole(bits)), Some(symbols)) if column.flags.has(ColumnFlag::Bits) => out.set(bits, symbols),
        (Some(Value::Whole(value)), Some(symbols)) => out.symbol(value, symbols),
        (Some(Value::Whole(id)), None) if column.refers_to == Some(TableId::Nat) => CountryId(id as u16).write(out),
        (Some(Value::Whole(value)), None) => out.whole(value),
        (Some(Value::Real(value)), _) => value.write(out),
        // The check that follows an export then names the column.
        _ => out.word("nil"),
    }
}

fn read_column<T: 'static>(
    column: &Column<T>,
    symbols: Option<&cells::Symbols>,
    row: &mut T,
    field: Field,
    import: &Import,
) -> Problem {
    let number = match symbols {
        Some(symbols) if column.flags.has(ColumnFlag::Bits) => cells::set(field, symbols)?.into(),
        Some(symbols) => cells::symbol(field, symbols)?.into(),
        None if column.refers_to == Some(TableId::Nat) => CountryId::read(field, import)?.0.into(),
        None if column.value_type == ValueType::Real => f64::read(field, import)?,
        None => cells::whole(field)? as f64,
    };
    // A setter stores the nearest value that fits.
    column.set(row, number);
    match column.get_own(row, &absolute_viewer(&import.game)).and_then(|stored| stored.number()) {
        Some(stored) if stored == number => Ok(()),
        stored => Err(format!("{field} is out of range: the nearest that fits is {}", stored.unwrap_or_default())),
    }
}

/// A table of the file, whatever its records.
pub trait Sheet {
    fn name(&self) -> &'static str;
    /// The first format that has the table.
    fn since(&self) -> Format;
    /// The first format that has all of the table's columns.
    fn format(&self) -> Format;
    /// The columns of a file that does not name them.
    fn dumped_columns(&self) -> Option<Vec<String>>;
    fn write(&self, world: &World, out: &mut Out);
    fn read(&self, table: &Table, import: &mut Import) -> Result<(), Refusal>;
}

struct Bound<R> {
    layout: Layout<R>,
    rows: Rows<R>,
    file: fn(&mut Import, R) -> Problem,
}

impl<R: Clone + 'static> Sheet for Bound<R> {
    fn name(&self) -> &'static str {
        self.layout.name
    }

    fn since(&self) -> Format {
        self.layout.since
    }

    fn format(&self) -> Format {
        self.layout.entries.iter().map(|entry| entry.since).fold(self.layout.since, Format::max)
    }

    fn dumped_columns(&self) -> Option<Vec<String>> {
        self.layout.wolfpacks.clone()
    }

    fn write(&self, world: &World, out: &mut Out) {
        let written = self.layout.entries.iter().filter_map(|entry| Some((&*entry.name, entry.write.as_ref()?)));
        let (names, writers): (Vec<&str>, Vec<&Writer<R>>) = written.unzip();
        out.word(format_args!("\nconfig {}\n{}\n", self.layout.name, names.join(" ")));
        for mut row in (self.rows)(world, out) {
            for write in &writers {
                write(&mut row, out);
                out.text.push(' ');
            }
            out.text.pop();
            out.text.push('\n');
        }
        out.word("/config\n");
    }

    fn read(&self, table: &Table, import: &mut Import) -> Result<(), Refusal> {
        let (name, entries) = (self.layout.name, self.layout.match_columns(table, import)?);
        let unused = self.layout.unused.and_then(|(column, is_unused)| Some((table.position(column)?, is_unused)));
        for record in table.rows() {
            let (line, fields) = record?;
            if unused.is_some_and(|(position, is_unused)| is_unused(fields[position], import)) {
                continue;
            }
            let mut row = self.layout.blank.clone();
            for &(position, entry) in &entries {
                let read = (entry.read)(&mut row, fields[position], import);
                read.map_err(|problem| Refusal::at(line, format!("{name} {}: {problem}", entry.name)))?;
            }
            import.begin_record(name, line);
            (self.file)(import, row).map_err(|problem| Refusal::at(line, format!("{name}: {problem}")))?;
        }
        Ok(())
    }
}
