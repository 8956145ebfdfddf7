//! The game's history, as four tables whose records name the entry that they belong to.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::cells::whole_within;
use super::syntax::{Field, Refusal, Table, quote, unescape};
use crate::config::Symbol;
use crate::history::{Cell, Entry, Event, Figure, Frame, History, Identity, Moment, Roster, Run, Totals};
use crate::world::{CountryId, Grid, Stamp};

/// Each table's name and columns. Those of [`COUNTRIES`] go on with the figures.
type Heading = (&'static str, &'static str);
const FRAMES: Heading = ("past_update", "entry update date mid_turn");
const COUNTRIES: Heading = ("past_country", "entry cnum status first_turn cname");
const SECTORS: Heading = ("past_sector", "entry xloc yloc count owner des");
const EVENTS: Heading = ("past_event", "entry turn date kind actor victim text");
const HEADINGS: [Heading; 4] = [FRAMES, COUNTRIES, SECTORS, EVENTS];

pub fn is_table(name: &str) -> bool {
    HEADINGS.iter().any(|heading| heading.0 == name)
}

fn columns(heading: Heading) -> Vec<&'static str> {
    let figures = Figure::ALL.iter().filter(|_| heading == COUNTRIES).map(|figure| figure.name());
    heading.1.split(' ').chain(figures).collect()
}

fn quoted(text: &str) -> String {
    let mut field = String::new();
    quote(&mut field, text);
    field
}

/// The tables, or nothing for a game without a history.
pub fn write(history: &History, grid: Grid) -> String {
    if history.stored().is_empty() {
        return String::new();
    }
    let mut tables = HEADINGS.map(|heading| format!("\nconfig {}\n{}\n", heading.0, columns(heading).join(" ")));
    let [frames, countries, sectors, events] = &mut tables;
    let mut roster = Roster::default();
    for (entry, contents) in history.entries().enumerate() {
        let frame = match contents {
            Entry::Frame(frame) => frame,
            Entry::Event(Event { kind, turn, date, country, other, text }) => {
                let _ =
                    writeln!(events, "{entry} {turn} {} {} {country} {other} {}", date.0, kind.name(), quoted(&text));
                continue;
            }
        };
        let Moment { update, date, is_mid_turn } = frame.moment;
        let _ = writeln!(frames, "{entry} {update} {} {}", date.0, u8::from(is_mid_turn));
        roster.apply(&frame.countries);
        for country in frame.countries.iter().map(|change| change.country) {
            let Totals { identity, figures } = roster.0.get(&country).cloned().unwrap_or_default();
            let (status, name) = (identity.status.name(), quoted(&identity.name));
            let figures = figures.map(|figure| figure.to_string()).join(" ");
            let _ = writeln!(countries, "{entry} {country} {status} {} {name} {figures}", identity.first_turn);
        }
        let mut index = 0;
        for Run { gap, length, cell } in frame.runs {
            let (at, letter) = (grid.place_at(index + gap as usize), quoted(&char::from(cell.letter).to_string()));
            let _ = writeln!(sectors, "{entry} {} {} {length} {} {letter}", at.x(), at.y(), cell.owner);
            index += gap as usize + length as usize;
        }
    }
    tables.map(|table| table + "/config\n").concat()
}

/// A record's fields, in the order of its table's [`columns`].
struct Fields<'a>(std::vec::IntoIter<(&'static str, Field<'a>)>);

impl Fields<'_> {
    fn next<T>(&mut self, read: impl FnOnce(Field) -> Result<T, String>) -> Result<T, String> {
        let (column, field) = self.0.next().ok_or("a field is missing")?;
        read(field).map_err(|why| format!("{column}: {why}"))
    }

    fn count(&mut self, most: i32) -> Result<i32, String> {
        self.next(|field| whole_within(field, 0..=most))
    }

    fn date(&mut self) -> Result<Stamp, String> {
        self.next(|field| whole_within(field, 0..=u32::MAX)).map(Stamp)
    }

    fn country(&mut self) -> Result<CountryId, String> {
        self.next(|field| whole_within(field, 0..=u16::MAX)).map(CountryId)
    }

    fn text(&mut self) -> Result<String, String> {
        self.next(text)
    }

    fn symbol<S: Symbol>(&mut self) -> Result<S, String> {
        self.next(|field| {
            let word = text(field)?;
            word.parse().ok().and_then(S::from_number).map_or_else(|| S::from_name(&word), Ok)
        })
    }
}

fn text(field: Field) -> Result<String, String> {
    let (Field::Text(text) | Field::Word(text) | Field::Set(text)) = field;
    unescape(text)
}

/// Hands each record of a table to `take`, with its entry's number. A table that the file lacks has none.
fn each_record(
    tables: &[Table],
    heading: Heading,
    mut take: impl FnMut(i32, &mut Fields) -> Result<(), String>,
) -> Result<(), Refusal> {
    let Some(table) = tables.iter().find(|table| table.name == heading.0) else { return Ok(()) };
    let known = columns(heading);
    if let Some(unknown) = table.columns.iter().flatten().find(|name| !known.contains(&name.as_str())) {
        return Err(Refusal::at(table.columns_line, format!("{} has no column {}", table.name, Field::Word(unknown))));
    }
    let place = |&column: &&'static str| Ok((column, table.position(column).ok_or_else(|| table.missing(column))?));
    let places = known.iter().map(place).collect::<Result<Vec<_>, Refusal>>()?;
    for row in table.rows() {
        let (line, fields) = row?;
        let ordered: Vec<_> = places.iter().map(|&(column, place)| (column, fields[place])).collect();
        let mut fields = Fields(ordered.into_iter());
        let taken = fields.count(i32::MAX).and_then(|entry| take(entry, &mut fields));
        taken.map_err(|why| Refusal::at(line, format!("{} {why}", table.name)))?;
    }
    Ok(())
}

/// A frame as the file has it.
#[derive(Default)]
struct Draft {
    moment: Moment,
    countries: BTreeMap<CountryId, Totals>,
    /// Each run's length and contents, by its first sector.
    runs: BTreeMap<u32, (u32, Cell)>,
}

impl Draft {
    fn read_country(&mut self, fields: &mut Fields) -> Result<(), String> {
        let (country, status, first_turn) = (fields.country()?, fields.symbol()?, fields.count(i32::MAX)?);
        let mut totals =
            Totals { identity: Identity { name: fields.text()?, status, first_turn }, ..Totals::default() };
        for figure in &mut totals.figures {
            *figure = fields.next(|field| whole_within(field, i64::MIN..=i64::MAX))?;
        }
        self.countries.insert(country, totals).map_or(Ok(()), |_| Err("has this country twice in one entry".to_owned()))
    }

    fn read_run(&mut self, fields: &mut Fields, grid: Grid) -> Result<(), String> {
        let (x, y) = (fields.count(grid.width - 1)?, fields.count(grid.height - 1)?);
        if (x + y) % 2 != 0 {
            return Err(format!("has no sector {x},{y}: x and y are both even or both odd"));
        }
        let first = grid.index(grid.place(x, y)) as u32;
        let length = fields.next(|field| whole_within(field, 1..=grid.sector_count() as u32 - first))?;
        let owner = fields.country()?;
        let &[letter @ b'!'..=b'~'] = fields.text()?.as_bytes() else {
            return Err("des: it must be one letter".to_owned());
        };
        if self.runs.range(..first + length).next_back().is_some_and(|(start, (count, _))| start + count > first) {
            return Err("has some of these sectors twice in one entry".to_owned());
        }
        self.runs.insert(first, (length, Cell { owner, letter }));
        Ok(())
    }

    /// Makes the frame that follows `roster`, and moves that on.
    fn into_frame(self, roster: &mut Roster) -> Frame {
        let before = roster.clone();
        for (country, totals) in self.countries {
            roster.put(country, totals);
        }
        let mut end = 0;
        let runs = self.runs.into_iter().map(|(first, (length, cell))| {
            let gap = first - std::mem::replace(&mut end, first + length);
            Run { gap, length, cell }
        });
        Frame { moment: self.moment, runs: runs.collect(), countries: before.changes_to(roster) }
    }
}

pub fn read(tables: &[Table], grid: Grid) -> Result<History, Refusal> {
    let twice = || Err("entry: another record has this number".to_owned());
    let unknown = || format!("entry: {} has no record with this number", FRAMES.0);
    let (mut drafts, mut entries) = (BTreeMap::<i32, Draft>::new(), BTreeMap::new());
    each_record(tables, FRAMES, |entry, fields| {
        let update = fields.next(|field| whole_within(field, -1..=i32::MAX))?;
        let moment = Moment { update, date: fields.date()?, is_mid_turn: fields.count(1)? == 1 };
        drafts.insert(entry, Draft { moment, ..Draft::default() }).map_or(Ok(()), |_| twice())
    })?;
    each_record(tables, COUNTRIES, |entry, fields| drafts.get_mut(&entry).ok_or_else(unknown)?.read_country(fields))?;
    each_record(tables, SECTORS, |entry, fields| drafts.get_mut(&entry).ok_or_else(unknown)?.read_run(fields, grid))?;
    each_record(tables, EVENTS, |entry, fields| {
        let (turn, date, kind) = (fields.count(i32::MAX)?, fields.date()?, fields.symbol()?);
        let event =
            Event { kind, turn, date, country: fields.country()?, other: fields.country()?, text: fields.text()? };
        let is_new = entries.insert(entry, Entry::Event(event)).is_none() && !drafts.contains_key(&entry);
        if is_new { Ok(()) } else { twice() }
    })?;
    let (mut history, mut roster) = (History::default(), Roster::default());
    entries.extend(drafts.into_iter().map(|(entry, draft)| (entry, Entry::Frame(draft.into_frame(&mut roster)))));
    for entry in entries.values() {
        history.push(entry);
    }
    Ok(history)
}
