//! From a text to a game.

use std::collections::BTreeMap;

use super::cells::whole_within;
use super::layout::{Problem, Sheet};
use super::syntax::{self, Field, Refusal, Table};
use super::{FIRST_FORMAT, Format, WORLD_TABLE, format_of, past, sheets, wolfpack};
use crate::config::{Config, names};
use crate::history::History;
use crate::rules::Game;
use crate::rules::core::units;
use crate::world::{CountryId, Time, UnitId};
use crate::worldgen::start::{self, Seeds};

/// No game stacks carriers this high, so a longer chain is taken for a loop.
const MOST_CARRIERS: usize = 100;
/// A file without these has been cut short, or is something else. `game` comes last.
const NEEDED_TABLES: [&str; 3] = ["sect", "nat", "game"];

pub struct Imported {
    pub game: Game,
    pub history: History,
    /// Passwords in clear, for the caller to hash. An empty one is that of a country that needs one made up.
    pub passwords: Vec<(CountryId, String)>,
    /// What the deity should know.
    pub notes: Vec<String>,
    /// What a Wolfpack installation had, and the game has not.
    pub losses: Vec<String>,
    /// Whether `empired export` wrote the file.
    pub is_ours: bool,
}

impl Imported {
    /// Clears each count of new mail that has no mail behind it, as after an export of Wolfpack's alone.
    pub fn forget_missing_mail(&mut self) {
        let game = &mut self.game;
        for id in game.countries_in_use().map(|country| country.id).filter(|_| !self.is_ours).collect::<Vec<_>>() {
            let (has_mail, has_announcements) = (game.mail.count_of(id) > 0, game.state.announcements_posted > 0);
            game.countries.edit(id, |country| {
                country.unread_telegrams = if has_mail { country.unread_telegrams } else { 0 };
                country.unread_announcements = if has_announcements { country.unread_announcements } else { 0 };
            });
        }
        game.keep_changes();
    }
}

/// An import in the making.
pub struct Import {
    pub game: Game,
    /// Whether `empired export` wrote the file.
    pub is_ours: bool,
    /// The format that the file states. One of Wolfpack's counts as the first.
    pub format: Format,
    pub passwords: Vec<(CountryId, String)>,
    pub notes: Vec<String>,
    /// The ETU of the turn up to which each of Wolfpack's countries has had its BTUs.
    pub btus_credited: Vec<(CountryId, u16)>,
    /// Which country numbers records may refer to.
    pub listed: Vec<bool>,
    /// The units that name a carrier, which may come later in the file, each with its line.
    pub carried: Vec<(usize, UnitId)>,
    /// The table and the line of the record that is being filed.
    table: &'static str,
    pub line: usize,
    /// The line of each record of that table so far, by its key.
    keys: BTreeMap<[u64; 2], usize>,
}

impl Import {
    pub fn country(&self, number: i128) -> Option<CountryId> {
        let id = CountryId(number.try_into().ok()?);
        self.listed.get(usize::from(id))?.then_some(id)
    }

    pub fn begin_record(&mut self, table: &'static str, line: usize) {
        if std::mem::replace(&mut self.table, table) != table {
            self.keys.clear();
        }
        self.line = line;
    }

    /// Refuses a record whose key another of its table has had.
    pub fn once(&mut self, major: impl Into<u64>, minor: impl Into<u64>) -> Problem {
        match self.keys.insert([major.into(), minor.into()], self.line) {
            Some(first) => Err(format!("the same record is on line {first}")),
            None => Ok(()),
        }
    }
}

/// The game in a text of ours or of Wolfpack's. `seeds` serve for what Wolfpack's lacks: the weather and the dice.
pub fn import(config: &'static Config, text: &str, seeds: Seeds, now: Time) -> Result<Imported, Refusal> {
    read_sheets(&sheets::all(), config, text, seeds, now)
}

pub(super) fn read_sheets(
    sheets: &[Box<dyn Sheet>],
    config: &'static Config,
    text: &str,
    seeds: Seeds,
    now: Time,
) -> Result<Imported, Refusal> {
    let mut tables = syntax::tables(text)?;
    // This comes first, since a newer export is better explained by its format than by its tables.
    let heading = Heading::find(&tables, sheets)?;
    name_columns(&mut tables, sheets)?;
    let find = |name: &str| tables.iter().find(|table| table.name == name);
    if let Some(name) = NEEDED_TABLES.into_iter().find(|name| find(name).is_none()) {
        let problem = format!("the file ends without a table {name}: it has been cut short, or is no export");
        return Err(Refusal::at(text.lines().count().max(1), problem));
    }
    let mut import = Import {
        game: start::empty_game(config, seeds, now),
        is_ours: heading.is_some(),
        format: heading.as_ref().map_or(FIRST_FORMAT, |heading| heading.format),
        passwords: Vec::new(),
        notes: Vec::new(),
        btus_credited: Vec::new(),
        listed: vec![false; config.world.max_countries as usize],
        carried: Vec::new(),
        table: "",
        line: 0,
        keys: BTreeMap::new(),
    };
    match heading {
        Some(heading) => check_size(&heading, config)?,
        None => find("sect").map_or(Ok(()), |sect| wolfpack::check_size(sect, &mut import))?,
    }
    for (sheet, table) in sheets.iter().filter_map(|sheet| Some((sheet, find(sheet.name())?))) {
        sheet.read(table, &mut import)?;
        match sheet.name() {
            "nat" if !import.listed[0] => return Err(Refusal::at(table.line, "nat lacks country 0, the deity")),
            "game" if table.records.is_empty() => return Err(Refusal::at(table.line, "game lacks its one record")),
            _ => {}
        }
    }
    if import.is_ours {
        // An export has all mobility as of the turn's clock.
        import.game.accrue(|_| (), |_| ());
    } else {
        wolfpack::settle_turn(&mut import);
    }
    tables.iter().try_for_each(|table| wolfpack::read_stances(table, &mut import))?;
    check_carriers(&mut import)?;
    note_missing_tables(&tables, sheets, &mut import);
    if !import.is_ours {
        wolfpack::adapt(&mut import);
    }
    let Import { mut game, passwords, notes, is_ours, .. } = import;
    game.keep_changes();
    let history = past::read(&tables, game.grid)?;
    Ok(Imported { game, history, passwords, notes, losses: Vec::new(), is_ours })
}

/// An export has every table of its format, so one that is missing may have been lost in editing.
fn note_missing_tables(tables: &[Table], sheets: &[Box<dyn Sheet>], import: &mut Import) {
    let expected = sheets.iter().filter(|sheet| sheet.since() <= import.format);
    let expected = expected.filter(|sheet| import.is_ours || sheet.dumped_columns().is_some());
    let stances = ["relat", "reject"].into_iter().filter(|_| !import.is_ours);
    let expected = expected.map(|sheet| sheet.name()).chain(stances);
    let missing: Vec<&str> = expected.filter(|name| tables.iter().all(|table| table.name != *name)).collect();
    if !missing.is_empty() {
        import.notes.push(format!("The file lacks these tables, which start empty: {}.", missing.join(", ")));
    }
}

/// Refuses unknown tables, and gives those in `xdump`'s form their column names.
fn name_columns(tables: &mut [Table], sheets: &[Box<dyn Sheet>]) -> Result<(), Refusal> {
    let known = || sheets.iter().map(|sheet| sheet.name()).chain(wolfpack::STANCE_TABLES.map(|(name, _)| name));
    for table in tables.iter_mut().filter(|table| table.name != WORLD_TABLE && !past::is_table(&table.name)) {
        let name = Field::Word(&table.name).to_string();
        if known().all(|known| known != table.name) {
            let hint = names::nearest(&name, known()).map(|near| format!(". Did you mean {near}?"));
            return Err(Refusal::at(table.line, format!("there is no table {name}{}", hint.unwrap_or_default())));
        }
        if table.columns.is_none() {
            let columns = match sheets.iter().find(|sheet| sheet.name() == name) {
                Some(sheet) => sheet.dumped_columns(),
                None => wolfpack::stance_columns(table),
            };
            let refusal = || Refusal::at(table.line, format!("the table {name} must begin with `config {name}`"));
            table.columns = Some(columns.ok_or_else(refusal)?);
        }
    }
    Ok(())
}

/// What a file of ours states in its table `world`.
struct Heading {
    line: usize,
    format: Format,
    /// The world's width, height and number of countries.
    size: [i64; 3],
    preset: String,
}

impl Heading {
    /// `None` for a file of Wolfpack's. A format that is newer than that of `sheets` is refused.
    fn find(tables: &[Table], sheets: &[Box<dyn Sheet>]) -> Result<Option<Heading>, Refusal> {
        let Some(table) = tables.iter().find(|table| table.name == WORLD_TABLE) else { return Ok(None) };
        let lacking = || Refusal::at(table.line, format!("{WORLD_TABLE} must have one record"));
        let (line, fields) = table.rows().next().filter(|_| table.records.len() == 1).ok_or_else(lacking)??;
        let number = |column: &str| {
            let field = fields[table.position(column).ok_or_else(|| table.missing(column))?];
            whole_within(field, 1..=i64::MAX).map_err(|why| Refusal::at(line, format!("{WORLD_TABLE} {column}: {why}")))
        };
        let (format, newest) = (number("format")?, format_of(sheets));
        if format > newest {
            let problem = format!("a newer empired wrote this (format {format}; this one reads {newest}): upgrade");
            return Err(Refusal::at(line, problem));
        }
        let [width, height, countries] = ["width", "height", "max_countries"].map(number);
        let preset = table.position("preset").map(|column| fields[column].to_string()).unwrap_or_default();
        Ok(Some(Heading { line, format, size: [width?, height?, countries?], preset }))
    }
}

/// Gives the settings the preset and the size that a file of ours states, where the deity has set none.
pub fn lend_size(text: &str, config: &mut Config) -> Result<(), Refusal> {
    let Some(Heading { line, size, preset, .. }) = Heading::find(&syntax::tables(text)?, &sheets::all())? else {
        return Ok(());
    };
    config.inherit_preset(&preset).map_err(|error| Refusal::at(line, error.problem))?;
    for (key, value) in ["world.width", "world.height", "world.max_countries"].into_iter().zip(size) {
        if !config.is_set(key) {
            config.override_key(key, &value.to_string()).map_err(|why| Refusal::at(line, format!("{key}: {why}")))?;
        }
    }
    Ok(())
}

fn check_size(heading: &Heading, config: &Config) -> Result<(), Refusal> {
    let Heading { line, size: [width, height, _], .. } = *heading;
    let (set_width, set_height) = (config.world.width, config.world.height);
    let problem = if width % 2 != 0 || height % 2 != 0 {
        "a world's width and height must be even".to_owned()
    } else if (width, height) != (set_width.into(), set_height.into()) {
        let fix = "change or remove world.width and world.height";
        format!("this world is {width} by {height}, but the settings say {set_width} by {set_height}: {fix}")
    } else {
        return Ok(());
    };
    Err(Refusal::at(line, problem))
}

fn check_carriers(import: &mut Import) -> Result<(), Refusal> {
    let game = &mut import.game;
    for &(line, id) in &import.carried {
        if let Some(carrier) =
            game.units[id].carrier.filter(|&id| !game.units.get(id).is_some_and(|unit| unit.is_alive()))
        {
            let problem = format!("it is aboard {} {}, which is not in use", carrier.kind.noun(), carrier.number);
            return Err(Refusal::at(line, problem));
        }
    }
    for &(line, id) in &import.carried {
        let outermost = units::with_carriers(game, id).take(MOST_CARRIERS).last().map(|id| &game.units[id]);
        let at = outermost.filter(|unit| unit.carrier.is_none()).map(|unit| unit.at);
        let at = at.ok_or_else(|| Refusal::at(line, "its carriers carry each other, in a loop"))?;
        game.units.edit(id, |unit| unit.at = at);
    }
    Ok(())
}
