//! What the fuzz targets in `fuzz/` run. Each takes any bytes, and must return without a panic.

use std::path::Path;
use std::sync::LazyLock;

use bytes::BytesMut;
use tokio_util::codec::Decoder;

use crate::accounts::{bans, ssh_keys};
use crate::commands::{self, Input, Page, Prompt, Source, Window};
use crate::config::{Config, ConfigError, Draft, Econfig, Item, Schedule, Tables, UnitKind, characters, decode_text};
use crate::export::installation::{self, DataFolder, RuleFiles, RuleTables};
use crate::history::History;
use crate::net::{
    Codec, EmpireCodec, Id, Incoming, LineReader, Listing, Mode, Outgoing, Telnet, TelnetCodec, Tty, WebRequest,
    client_line,
};
use crate::rules::Game;
use crate::rules::nation::countries;
use crate::syntax::{Aliases, Area, CommandLine, Condition, Parse, SectorSelection, Selection, UnitSelection, Which};
use crate::world::columns::{NAT, SECT, unit_columns};
use crate::world::{Coord, CountryId, Dice, Status, Time, World};
use crate::worldgen::start::{self, Seeds};
use crate::{export, journal};

const SETTINGS: &str = "world = { countries = 2, max_countries = 5 }\noptions = { MARKET = true, LOANS = true }";
const SEEDS: Seeds = Seeds { world: 1, dice: 1 };
const MAX_LINE_BYTES: usize = 64;
const PROMPTS: [Prompt; 5] = [
    Prompt::Command { minutes: 0, btus: 640 },
    Prompt::Command { minutes: 0, btus: 639 },
    Prompt::Question("Which? "),
    Prompt::Secret("Password: "),
    Prompt::More("More? "),
];
/// All that a terminal says on its way to the line editor.
const XTERM: &[u8] = b"\xff\xfb\x18\xff\xfa\x18\0xterm\xff\xf0\xff\xfa\x18\0xterm\xff\xf0\
                       \xff\xfb\x1f\xff\xfa\x1f\0\x28\0\x0a\xff\xf0\xff\xfd\x03\xff\xfd\x01";

static CONFIG: LazyLock<&Config> =
    LazyLock::new(|| Config::parse(Path::new("config.toml"), SETTINGS).expect("the settings are sound").leak());
static TINY: LazyLock<&Config> = LazyLock::new(|| {
    let settings = "world = { generator = 'blank', width = 4, height = 4, max_countries = 3 }";
    Config::parse(Path::new("config.toml"), settings).expect("the settings are sound").leak()
});

/// The first byte picks the protocol and the size of each read.
pub fn telnet(bytes: &[u8]) {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let reads = bytes.chunks(1 + usize::from(choice >> 4));
    let mut telnet = Telnet::default();
    telnet.is_expected = choice & 8 != 0;
    if choice & 2 == 0 {
        let mut codec = EmpireCodec::new(MAX_LINE_BYTES);
        (codec.telnet, codec.lines.is_client, codec.is_utf8) = (telnet, choice & 1 != 0, choice & 4 != 0);
        let replies = converse(codec, reads);
        assert!(replies <= 3 * bytes.len(), "negotiation must not amplify");
    } else {
        let mut codec = TelnetCodec::new(telnet, LineReader::new(MAX_LINE_BYTES), Listing::default());
        if choice & 4 != 0 {
            assert_eq!(codec.decode(&mut BytesMut::from(XTERM)).ok(), Some(None));
        }
        let replies = converse(codec, reads);
        assert!(replies <= 1000 + 8 * MAX_LINE_BYTES * bytes.len(), "no key may cost more than drawing its line");
    }
}

/// Has a codec take input, with a prompt after each line, and returns how much it had to say by itself.
/// Whatever comes in can be sent back to a client as one line.
fn converse<'a>(mut codec: impl Codec, reads: impl Iterator<Item = &'a [u8]>) -> usize {
    let (mut prompts, mut replies) = (PROMPTS.into_iter().cycle(), BytesMut::new());
    for mut read in reads.map(BytesMut::from) {
        while let Some(decoded) = codec.decode(&mut read).ok().expect("any bytes decode") {
            codec.take_replies(&mut replies);
            let prompt = prompts.next().unwrap_or(Prompt::Silent);
            assert!(codec.encode(Outgoing::Prompt(prompt), &mut BytesMut::new()).is_ok());
            let Incoming::Input(Input::Line(line)) = decoded else { continue };
            assert!(line.chars().count() <= MAX_LINE_BYTES && !line.contains(['\r', '\n', '\0']));
            let mut sent = BytesMut::new();
            client_line(&mut sent, Id::Data, &line, true);
            assert_eq!(sent.iter().position(|&byte| byte == b'\n'), Some(sent.len() - 1));
        }
        assert!(read.is_empty());
        codec.take_replies(&mut replies);
    }
    replies.len()
}

/// Keys for the line editor, in a window whose size the first byte picks. Nothing typed can command the terminal, and
/// whatever came before, Ctrl-C leaves the editor ready for a line.
pub fn editor(bytes: &[u8]) {
    let Some((&size, bytes)) = bytes.split_first() else { return };
    let (mut tty, mut shown) = (Tty::new(LineReader::new(4 * MAX_LINE_BYTES)), BytesMut::new());
    tty.window = Window::new(20 + u32::from(size & 15), u32::from(size >> 4));
    tty.set_mode(Mode::Editor);
    let mut press = |bytes: &[u8], prompts: &[Prompt]| {
        let (mut prompts, mut last) = (prompts.iter().cycle(), None);
        for mut read in bytes.chunks(3).map(BytesMut::from) {
            while !read.is_empty() {
                let Some(incoming) = tty.take(&mut read, &mut shown) else { continue };
                tty.show(Outgoing::Prompt(*prompts.next().unwrap_or(&Prompt::Silent)), &mut shown);
                last = Some(incoming);
            }
            tty.refresh(&mut shown);
        }
        last
    };
    press(bytes, &PROMPTS);
    assert_eq!(press(b"\x03\x03map #\n", &PROMPTS[..1]), Some(Incoming::Input(Input::Line("map #".to_owned()))));
    let shown = std::str::from_utf8(&shown).expect("the screen gets UTF-8");
    for sequence in shown.split('\x1b').skip(1) {
        let action =
            sequence.strip_prefix('[').map(|rest| rest.trim_start_matches(|digit: char| digit.is_ascii_digit()));
        assert!(action.is_some_and(|action| action.starts_with(['A', 'B', 'C', 'D', 'H', 'J'])), "{sequence:?}");
    }
    assert!(shown.chars().all(|letter| !letter.is_control() || "\x1b\r\n".contains(letter)));
}

/// Any text is a message of the WebSocket, or is refused in a few words.
pub fn message(bytes: &[u8]) {
    match WebRequest::parse(&String::from_utf8_lossy(bytes)) {
        WebRequest::Malformed(why) | WebRequest::Ask { query: Err(why), .. } => {
            assert!((1..500).contains(&why.chars().count()), "{why}");
        }
        _ => assert!(bytes.trim_ascii_start().starts_with(b"{")),
    }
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

fn assert_reads_back(export::Imported { game, history, .. }: &mut export::Imported) {
    let exported = export::export(game, history);
    assert_eq!(export::reads_back(game, history, &exported, SEEDS), Ok(()));
}

/// A text is refused at one of its lines, or gives a game whose export reads back as the same game.
pub fn import(bytes: &[u8]) {
    let Ok(source) = export::decode(bytes) else { return };
    match export::import(*CONFIG, &source, SEEDS, Time(0)) {
        Err(refusal) => {
            assert!((1..=source.split(['\n', '\r']).count()).contains(&refusal.line), "{}", refusal.problem)
        }
        Ok(mut imported) => assert_reads_back(&mut imported),
    }
}

/// An econfig is refused at one of its lines, or gives settings that load.
pub fn econfig(bytes: &[u8]) {
    let convert = |econfig: Econfig| {
        let mut draft = Draft::of(&econfig, commands::wolfpacks_command)?;
        draft.follow(None, 0);
        let text = draft.text()?;
        Ok::<_, ConfigError>(Config::parse(Path::new("config.toml"), &text).map_err(|error| format!("{error}\n{text}")))
    };
    match Econfig::parse(Path::new("econfig"), bytes).and_then(convert) {
        Ok(loaded) => drop(loaded.expect("what is written loads")),
        Err(error) => assert!(error.line.is_some(), "{error}"),
    }
}

/// A file of Wolfpack's rule tables is refused at one of its lines, or gives tables that load.
pub fn tables(bytes: &[u8]) {
    let (file, mut tables) = (Path::new("custom.config"), RuleTables::standard());
    let converted = tables.read(file, bytes).and_then(|_| tables.convert());
    let load = |files: RuleFiles| Tables::of_texts(&files.texts, &CONFIG).map_err(|error| files.blame_origin(error));
    if let Err(error) = converted.and_then(load) {
        assert!(error.file == file && error.line.is_some(), "{error}");
    }
}

/// The first byte picks a file of Wolfpack's data folder. Whatever it holds, the game's export reads back.
pub fn data(bytes: &[u8]) {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let mut game = start::new_game(*TINY, SEEDS, Time(0)).expect("it fits").game;
    countries::add(&mut game, CountryId(1), "1".to_owned(), String::new(), Status::Active);
    let map_bytes = 99 * game.grid.sector_count();
    let files = [("tel/tel1", 0), ("ann", 0), ("motd", 0), ("bmap", map_bytes), ("map", map_bytes), ("power", 99 * 72)];
    let (name, size) = files[usize::from(choice) % files.len()];
    let contents = if size == 0 { bytes.to_vec() } else { bytes.iter().copied().cycle().take(size).collect() };
    let exported = export::export(&game, &Default::default());
    let imported = export::import(*TINY, &exported, SEEDS, Time(0)).map_err(|refusal| refusal.problem);
    let mut imported = imported.expect("a new game reads back");
    let folder = DataFolder { files: [(name.to_owned(), contents)].into(), ..DataFolder::default() };
    installation::add_data(&mut imported, &folder).expect("it has the right size");
    assert_reads_back(&mut imported);
}

/// A `config.toml` is refused with a reason, or loads.
pub fn settings(bytes: &[u8]) {
    let Ok(text) = decode_text(bytes) else { return };
    if let Err(error) = Config::parse(Path::new("config.toml"), &text) {
        assert!(!error.problem.is_empty());
    }
}

/// The first byte picks one of our files of rule tables, which is refused with a reason or loads.
pub fn rules(bytes: &[u8]) {
    let Some((&choice, Ok(text))) = bytes.split_first().map(|(first, rest)| (first, decode_text(rest))) else { return };
    let names: Vec<&str> = Tables::built_in_files().map(|(name, _)| name).collect();
    let texts = [(names[usize::from(choice) % names.len()], text.into_owned())].into();
    if let Err(error) = Tables::of_texts(&texts, &CONFIG) {
        assert!(!error.problem.is_empty());
    }
}

/// A text is read as each of the small things that have a parser: a journal's line, a time, an alias, a ban, an SSH key
/// and a page of the manual.
pub fn text(bytes: &[u8]) {
    let (text, zone) = (String::from_utf8_lossy(bytes), CONFIG.time.zone);
    if let Some(entry) = journal::Entry::parse(bytes) {
        assert!(!entry.heading(zone).contains(char::is_control));
    }
    let _ = (zone.past_time(&text, 1_800_000_000), bans::parse_network(&text), ssh_keys::parse(&text));
    let (line, stored) = text.split_once('\n').unwrap_or((&text, ""));
    if let Ok(Some(commands)) = Aliases::parse(stored).expand(line, 4 * MAX_LINE_BYTES) {
        assert!(commands.len() <= 100);
    }
    if let Ok(page) = Source::new(Path::new("House.md"), bytes).and_then(|source| Page::new(&source, *CONFIG)) {
        let _ = (page.lay_out(20 + bytes.len() % 60), page.tree(), page.summary());
    }
}

/// The first byte picks a table of the saved game, and the second a chunk of it. The rest is read as an entry of the
/// history too.
pub fn chunk(bytes: &[u8]) {
    let [table, number, bytes @ ..] = bytes else { return };
    let mut world = World::blank(*TINY, Dice::new(1));
    let mut tables = world.tables();
    let (_, table) = tables.swap_remove(usize::from(*table) % tables.len());
    if table.load(u64::from(number & 3) | u64::from(number >> 7) << 32, bytes).is_ok() {
        table.contents().expect("what has loaded can be saved");
    }
    let mut history = History::default();
    if history.push_stored(bytes).is_ok() {
        let _ = history.after_update(world.grid, 0);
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
            ("editor", super::editor),
            ("message", super::message),
            ("command", super::command),
            ("schedule", super::schedule),
            ("import", super::import),
            ("econfig", super::econfig),
            ("tables", super::tables),
            ("data", super::data),
            ("settings", super::settings),
            ("rules", super::rules),
            ("text", super::text),
            ("chunk", super::chunk),
        ];
        for (name, target) in targets {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds").join(name);
            let inputs = fs::read_dir(folder).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
            assert!(inputs.inspect(|input| target(input)).count() > 0);
        }
    }
}
