//! That an export keeps up with the stored records, and that older files still load when it does.

use std::collections::BTreeSet;

use super::compare::difference;
use super::import::read_sheets;
use super::layout::Layout;
use super::*;
use crate::config::Config;
use crate::rules::Game;
use crate::world::{CountryId, Dice, Place, Time};
use crate::worldgen::start::{self, Seeds};

const SEEDS: Seeds = Seeds { world: 1, dice: 1 };

/// What is under way is settled before an export.
const TABLES_LEFT_OUT: [&str; 1] = ["underway"];
const FIELDS_LEFT_OUT: [&str; 13] = [
    // An import renews the timestamps.
    "Country.stamp",
    "Realm.stamp",
    "Sector.stamp",
    "Slot.stamp",
    "Stance.stamp",
    "State.stamp",
    "Unit.stamp",
    // Generations matter only to a command that is under way.
    "Facility.generation",
    "Slot.generation",
    "Unit.generation",
    // A facility's owner is its sector's.
    "Facility.owner",
    // An export has all mobility as of the turn's clock.
    "Sector.access",
    "Unit.access",
];

fn small_config() -> &'static Config {
    Config::for_test("[world]\nwidth = 16\nheight = 8")
}

fn blank() -> World {
    World::blank(small_config(), Dice::new(1))
}

/// Puts a sample row in each table in turn, and takes away each of its fields. The export must change every time.
#[test]
fn every_stored_table_and_field_is_exported() {
    let (mut stored, mut exported) = (BTreeSet::new(), BTreeSet::new());
    let empty = export(&blank(), &History::default());
    for (index, (table, samples)) in
        blank().tables().into_iter().map(|(name, rows)| (name, rows.sample_chunks())).enumerate()
    {
        if TABLES_LEFT_OUT.contains(&table) {
            continue;
        }
        let mut world = blank();
        let mut export_with = |chunk: &[u8]| {
            world.tables()[index].1.load(samples.number, chunk).unwrap();
            export(&world, &History::default())
        };
        let whole = export_with(&samples.whole);
        assert!(whole != empty, "the table {table} needs a sheet in export/sheets");
        for (field, chunk) in &samples.without_each_field {
            stored.insert(*field);
            if export_with(chunk) != whole {
                exported.insert(*field);
            }
        }
    }
    let left_out: BTreeSet<&str> = stored.difference(&exported).copied().collect();
    assert_eq!(left_out, BTreeSet::from(FIELDS_LEFT_OUT), "a stored field needs a cell in export/sheets");
}

#[test]
fn a_difference_is_found_in_any_table() {
    assert_eq!(difference(&mut blank(), &mut blank()), None);
    for index in 0..blank().tables().len() {
        let mut world = blank();
        let (name, table) = world.tables().into_iter().nth(index).unwrap();
        let samples = table.sample_chunks();
        table.load(samples.number, &samples.whole).unwrap();
        assert_eq!(difference(&mut world, &mut blank()), Some(name));
    }
}

/// Today's sheets, and a table `extra` that came with the format after today's.
/// It sets the deity's reserves and, from the format after that, its capital.
fn later_sheets(formats_ahead: Format) -> Vec<Box<dyn Sheet>> {
    let mut sheets = sheets::all();
    let today = format_of(&sheets);
    let mut layout = Layout::new("extra", (0, Place::default())).since(today + 1).cell("reserves", |row| &mut row.0);
    if formats_ahead > 1 {
        layout = layout.place(["x", "y"], |row| &mut row.1).since(today + 2);
    }
    sheets.push(layout.sheet(
        |world, _| Box::new(std::iter::once((77, world.grid.place(3, 1)))),
        |import, (reserves, capital)| {
            import.game.countries.edit(CountryId::DEITY, |deity| {
                deity.reserves = reserves;
                deity.capital = capital;
            });
            Ok(())
        },
    ));
    sheets
}

fn new_game() -> Game {
    let mut game = start::empty_game(small_config(), SEEDS, Time(0));
    game.countries.edit(CountryId::DEITY, |deity| deity.money = 1);
    game
}

fn read(sheets: &[Box<dyn Sheet>], text: &str) -> Result<Imported, String> {
    read_sheets(sheets, small_config(), text, SEEDS, Time(0)).map_err(|refusal| refusal.problem)
}

#[test]
fn a_file_loads_without_the_columns_and_tables_of_later_formats() {
    let (game, latest) = (new_game(), later_sheets(2));
    let (nowhere, capital) = (Place::default(), game.grid.place(3, 1));
    for (sheets, expected) in
        [(sheets::all(), (0, nowhere)), (later_sheets(1), (77, nowhere)), (later_sheets(2), (77, capital))]
    {
        let imported = read(&latest, &write_sheets(&game, &History::default(), &sheets)).unwrap();
        let deity = &imported.game.countries[CountryId::DEITY];
        assert_eq!((deity.reserves, deity.capital), expected);
        assert_eq!(imported.notes, [""; 0]);
    }
}

#[test]
fn a_file_must_have_the_columns_of_its_own_format() {
    let (game, latest) = (new_game(), later_sheets(2));
    let text = write_sheets(&game, &History::default(), &latest);
    let lacking = text.replace("reserves x y\n77 3 1", "reserves y\n77 1");
    assert_eq!(read(&latest, &lacking).err().unwrap(), "extra lacks the column x");
    let without_table = &text[..text.find("config extra").unwrap()];
    assert_eq!(read(&latest, without_table).unwrap().notes, ["The file lacks these tables, which start empty: extra."]);
    assert!(read(&later_sheets(1), &text).err().unwrap().starts_with("a newer empired wrote this"));
}

#[test]
fn a_file_is_read_as_utf_8_or_as_utf_16_with_its_mark() {
    const TEXT: &str = "config\nZoë \u{fffd} \u{1f6a2}\n";
    let marked = format!("\u{feff}{TEXT}");
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|to_bytes| marked.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>());
    for bytes in [TEXT.as_bytes(), marked.as_bytes(), &little, &big] {
        assert_eq!(decode(bytes).unwrap(), TEXT);
    }
    let (without_mark, half_a_pair) = (&little[2..], &little[..little.len() - 4]);
    for (bytes, line, problem) in [
        (&b"config\nZo\xeb\n"[..], 2, "is not UTF-8"),
        (b"config\n\n\0", 3, "has a NUL byte"),
        (without_mark, 1, "has a NUL byte"),
        (half_a_pair, 2, "is not UTF-8"),
        (b"\xff\xfe\0\0c\0\0\0", 1, "has a NUL byte"),
    ] {
        let refusal = decode(bytes).unwrap_err();
        assert!(refusal.line == line && refusal.problem.contains(problem), "{bytes:?}: {refusal:?}");
    }
}
