//! What the fuzz targets in `fuzz/` run. Each takes any bytes, and must return without a panic.

use std::path::Path;
use std::sync::LazyLock;

use bytes::BytesMut;
use tokio_util::codec::Decoder;

use crate::commands::Input;
use crate::config::{Config, Item, Schedule, UnitKind, characters};
use crate::export;
use crate::net::{Id, Incoming, LineDecoder, Protocol, client_line};
use crate::rules::Game;
use crate::rules::nation::countries;
use crate::syntax::{Area, CommandLine, Condition, Parse, SectorSelection, Selection, UnitSelection, Which};
use crate::world::columns::{NAT, SECT, unit_columns};
use crate::world::{Coord, CountryId, Time};
use crate::worldgen::start::{self, Seeds};

const SETTINGS: &str = "world = { countries = 2, max_countries = 5 }\noptions = { MARKET = true, LOANS = true }";
const SEEDS: Seeds = Seeds { world: 1, dice: 1 };
const MAX_LINE_BYTES: usize = 64;

static CONFIG: LazyLock<&Config> =
    LazyLock::new(|| Config::parse(Path::new("config.toml"), SETTINGS).expect("the settings are sound").leak());

/// The first byte picks the protocol and the size of each read. Whatever comes in can be sent back as one line.
pub fn telnet(bytes: &[u8]) {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let mut decoder = LineDecoder::new(MAX_LINE_BYTES);
    decoder.protocol =
        [Protocol::Unknown, Protocol::Client, Protocol::Person, Protocol::Person][usize::from(choice & 3)];
    decoder.is_utf8 = choice & 4 != 0;
    decoder.is_telnet = choice & 8 != 0;
    for mut read in bytes.chunks(1 + usize::from(choice >> 4)).map(BytesMut::from) {
        while let Some(decoded) = decoder.decode(&mut read).expect("any bytes decode") {
            let Incoming::Input(Input::Line(line)) = decoded else { continue };
            assert!(line.chars().count() <= MAX_LINE_BYTES);
            assert!(line.chars().all(|letter| letter == '\t' || !letter.is_control()));
            let mut sent = BytesMut::new();
            client_line(&mut sent, Id::Data, &line, decoder.is_utf8);
            assert_eq!(sent.iter().position(|&byte| byte == b'\n'), Some(sent.len() - 1));
        }
        assert!(read.is_empty());
    }
    assert!(decoder.telnet.replies.len() <= 3 * bytes.len() + 9, "negotiation must not amplify");
}

/// Every word is read as each kind of argument, and what it selects is looked up in a small world.
pub fn command(bytes: &[u8]) {
    thread_local! {
        static GAME: Game = {
            let mut game = start::new_game(*CONFIG, SEEDS, Time(0)).expect("it fits").game;
            countries::break_sanctuary(&mut game, CountryId(1));
            game
        };
    }
    let line = CommandLine::parse(String::from_utf8_lossy(bytes).into_owned());
    let _ = (
        CommandLine::parse(line.text.clone()).take_rest(1),
        line.redirection(),
        line.check(None),
        line.check(Some(2)),
        characters::visible(&line.text),
    );
    GAME.with(|game| {
        for viewer in [CountryId::DEITY, CountryId(1)].map(|id| game.viewer(id)) {
            let text = line.conditions().next_back().unwrap_or("owner>0");
            let _ = Condition::compile(text, &NAT, game, &viewer);
            let of_sectors = Condition::compile(text, &SECT, game, &viewer).unwrap_or_default().into();
            let columns = unit_columns(UnitKind::Land);
            let of_units = Condition::compile(text, columns, game, &viewer).unwrap_or_default().into();
            for word in line.words().take(4) {
                let _ = (i32::parse(word, game.config), Item::parse(word, game.config), game.find_country(word));
                let _ = Coord::parse(word, game.config).map(|coord| game.sectors[viewer.place(coord)]);
                if let Ok(area) = Area::parse(word, game.config) {
                    let (condition, typed) = (Clone::clone(&of_sectors), word.to_owned());
                    let picked = SectorSelection { area, condition, typed }.owned(game, &viewer);
                    assert!(picked.len() <= game.grid.sector_count());
                    assert!(picked.iter().all(|&at| viewer.controls(game.sectors[at].owner)));
                }
                if let Ok(which) = Which::parse(word, game.config) {
                    let (kind, condition, typed) = (UnitKind::Land, Clone::clone(&of_units), word.to_owned());
                    let picked = UnitSelection { kind, which, condition, typed }.owned(game, &viewer);
                    assert!(picked.iter().all(|&id| viewer.controls(game.units[id].owner)));
                }
            }
        }
    });
}

/// The times of a schedule that parses rise, and none is in the past.
pub fn schedule(bytes: &[u8]) {
    const NOW: i64 = 1_800_000_000;
    if let Ok(schedule) = Schedule::parse(&String::from_utf8_lossy(bytes), CONFIG.time.zone) {
        let times = schedule.times(NOW - 1000, NOW, 4, &CONFIG.players);
        assert!(times.len() <= 4 && times.is_sorted() && times.iter().all(|&time| time >= NOW));
    }
}

/// A text is refused at one of its lines, or gives a game whose export reads back as the same game.
pub fn import(bytes: &[u8]) {
    let read = |source: &str| export::import(*CONFIG, source, SEEDS, Time(0));
    let Ok(source) = export::decode(bytes) else { return };
    match read(&source) {
        Err(refusal) => {
            assert!((1..=source.split(['\n', '\r']).count()).contains(&refusal.line), "{}", refusal.problem)
        }
        Ok(mut first) => match read(&export::export(&first.game)) {
            Ok(mut second) => assert_eq!(export::difference(&mut first.game, &mut second.game), None),
            Err(refusal) => panic!("the export is refused at line {}: {}", refusal.line, refusal.problem),
        },
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    /// `fuzz/seeds` holds the inputs that fuzzing starts from, and every one that has ever found a fault.
    #[test]
    fn every_kept_input_passes() {
        // `cargo package` leaves out `fuzz/`, which is a crate of its own, and adds this file.
        if Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml.orig").exists() {
            return;
        }
        let targets = [
            ("telnet", super::telnet as fn(&[u8])),
            ("command", super::command),
            ("schedule", super::schedule),
            ("import", super::import),
        ];
        for (name, target) in targets {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds").join(name);
            let inputs = fs::read_dir(folder).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
            assert!(inputs.inspect(|input| target(input)).count() > 0);
        }
    }
}
