//! `empired import` of a Wolfpack game. `tests/data/midgame.xdump` is what Wolfpack Empire 4.4.1 exported of one.

use std::fs;
use std::path::Path;

use regex::Regex;

use super::{contents, empired, refused};
use crate::support::{Client, Game, Process, assert_hides, assert_shows};

const SAMPLE: &str = include_str!("../../data/midgame.xdump");
const SETTINGS: &str = "options = { MARKET = true, LOANS = true }\nworld = { seed = 1, dice_seed = 1 }";

fn folder_with(dump: impl AsRef<[u8]>) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.toml"), SETTINGS).unwrap();
    fs::write(folder.path().join("dump"), dump).unwrap();
    folder
}

fn import(folder: &Path) -> String {
    empired(folder, "import --config game.toml dump")
}

/// The game that a dump makes, but for the moment of the import and the salt of the hashes.
fn outcome(dump: impl AsRef<[u8]>) -> String {
    let folder = folder_with(dump);
    import(folder.path());
    let text = empired(folder.path(), "export --config game.toml");
    Regex::new(r"\$argon2id\S+| \d{13} ").unwrap().replace_all(&text, " ").into_owned()
}

/// The sample with one line changed, and that line's number.
#[track_caller]
fn edited(from: &str, to: &str) -> (String, usize) {
    let at = SAMPLE.find(from).unwrap_or_else(|| panic!("no {from:?}"));
    (SAMPLE.replacen(from, to, 1), SAMPLE[..=at].matches('\n').count() + 1)
}

#[test]
fn the_sample_imports_with_its_figures_and_plays_on() {
    let folder = folder_with(SAMPLE);
    assert_shows(&import(folder.path()), "Imported turn 4, 64 by 32, 5 countries, 59 owned sectors, 18 units");
    let stored = String::from_utf8_lossy(&contents(&folder.path().join("game"))["game.db"]).into_owned();
    assert!(!stored.contains("peter") && stored.matches("$argon2id$").count() == 4);

    let server = Process::start(folder.path(), &["--config", "game.toml"]);
    let mut deity = Client::login(server.address(), "POGO", "peter");
    for (country, figures, units) in [
        (1, [0, 0, 20, 14082, 17106], [&[0, 1, 6][..], &[0, 1, 2], &[0, 1], &[0, 1]]),
        (2, [20, 6, 20, 15949, 32355], [&[2, 3], &[3, 4], &[2, 3], &[]]),
        (3, [-26, -14, 19, 16940, 31796], [&[4], &[], &[4], &[]]),
    ] {
        let owned = format!("* ?owner={country}");
        let [x, y, money] = ["xorg", "yorg", "money"].map(|column| deity.total("nat", &country.to_string(), column));
        let sectors = deity.xdump("sect", &owned).len() as i64;
        assert_eq!([x, y, sectors, deity.total("sect", &owned, "civil"), money], figures);
        for (table, numbers) in ["ship", "plane", "land", "nuke"].into_iter().zip(units) {
            assert_eq!(
                deity.xdump(table, &owned).iter().map(|row| row["uid"].number() as i32).collect::<Vec<_>>(),
                numbers
            );
        }
    }
    for (table, which, column, value) in [
        ("plane", "1/2", "ship", 2),
        ("plane", "1", "mission", 6),
        ("land", "1", "ship", 6),
        ("nuke", "0", "plane", 0),
        ("ship", "1", "rflags", 18),
        ("relat", "1", "relations(2)", 4),
        ("relat", "1", "relations(3)", 0),
        ("reject", "3", "rejects(1)", 1),
        ("loan", "*", "amtdue", 5000),
        ("commodity", "*", "amount", 50),
        ("trade", "*", "xloc", 1),
        ("trade", "*", "price", 900),
        ("sect", "0,0", "loyal", 4),
        ("nat", "*", "tgms", 0),
    ] {
        assert_eq!(deity.total(table, which, column), value, "{table} {which} {column}");
    }
    assert_eq!((deity.xdump("news", "*").len(), deity.xdump("lost", "*").len()), (12, 3));
    assert!(!deity.xdump("sect", "* ?river>0").is_empty());

    let mut avalon = Client::login(server.address(), "Avalon", "Avalon");
    assert_shows(&avalon.run("realm 1"), "-2:6,-1:1");
    assert_shows(&avalon.run("ship 1"), "Red Dragon");
    avalon.script("census *\nledger *\nmarket\nnewspaper\nmove c 0,0 10 jh\nmarch 0 jh");
    Client::login(server.address(), "Cathay", "Cathay").script("map *\nnation");
    Client::login(server.address(), "visitor", "anything");
    deity.script("force\nforce");
    assert_eq!(deity.total("game", "*", "turn"), 6);
    assert_ne!(deity.total("nat", "2", "money"), 32355);

    let text = empired(folder.path(), "export --config game.toml");
    let copy = folder_with(&text);
    import(copy.path());
    assert!(empired(copy.path(), "export --config game.toml") == text);
}

#[test]
fn a_file_that_a_deity_has_edited_reads_the_same() {
    let expected = outcome(SAMPLE);
    let spaced = SAMPLE.replace(' ', " \t ").replace('\n', "  # a comment\r\n\r\n").replace(r"Red\040", "Red ");
    let numbered = SAMPLE.replace("healthy", "0").replace("(injured helpless)", "18").replace(r"air\040defense", "6");
    let wide: Vec<u8> = [0xfeff].into_iter().chain(SAMPLE.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let mut tables: Vec<&str> = SAMPLE.split_inclusive("/config\n").collect();
    tables.reverse();
    assert!(outcome(format!("\u{feff}# saved in Notepad\r\n{spaced}")) == expected);
    assert!(outcome(numbered.replace("2.50000", "25e-1").replace("\n1 0 0 5 ", "\n1 64 -32 5 ")) == expected);
    assert!(outcome(wide) == expected);
    assert!(outcome(tables.concat()) == expected);
}

#[test]
fn the_form_that_xdump_writes_reads_too() {
    let (game, mut deity, _player) = Game::opened("", "edit s 2 O 1 t cs W 18\nedit u 0 O 1 S 2\ndeclare war 2 1");
    let tables = "sect ship plane land nuke news trade nat relat contact reject loan commodity lost realm game";
    let dump: String = tables.split(' ').map(|table| deity.run(&format!("xdump {table} *")) + "\n").collect();
    let mut copy = Game::blank("");
    copy.stop();
    fs::write(copy.folder().join("dump"), &dump).unwrap();
    let said = empired(copy.folder(), "import --force dump");
    assert_shows(&said, "deity's password will be the one in deity.password");
    copy.start().unwrap();
    for table in ["sect", "ship", "land", "relat", "realm"] {
        assert!(copy.deity().xdump(table, "*") == deity.xdump(table, "*"), "{table}");
        copy.restart();
    }
    // `xdump` shows no passwords.
    let made_up = Regex::new(r"(?m)^1 had no password, and now has (\S+)").unwrap().captures(&said).unwrap();
    Client::login(copy.address(), "1", &made_up[1]);

    fs::write(game.folder().join("dump"), dump.replacen("\n/256\n", "\n/257\n", 1)).unwrap();
    assert_shows(&refused(game.folder(), "import dump"), "dump:258: the table sect must end with /256");
    let folder = folder_with(&dump);
    let complaint = refused(folder.path(), "import --config game.toml dump");
    assert_shows(&complaint, "fill a world of 32 by 16, but world.width and world.height say 64 by 32");
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_changes_nothing() {
    let folder = folder_with(SAMPLE);
    import(folder.path());
    let before = contents(&folder.path().join("game"));
    assert_shows(&refused(folder.path(), "import --config game.toml dump"), "has a game already: --force");
    for (from, to, complaint) in [
        ("config plane", "config plan", "no table plan. Did you mean plane"),
        ("config nuke", "nuke", "a table must begin here"),
        ("config nuke", "config ship", "ship is also on line 116"),
        (" xdist ydist ", " xdist ydsit ", "sect has no column ydsit. Did you mean ydist"),
        (" loaner loanee ", " loaner ", "loan lacks the column loanee"),
        (" loaner loanee ", " loaner loaner ", "loaner is there twice"),
        ("uid relations(0) relations(1) ", "uid relations(0) ", r"relat lacks the column relations\(1\)"),
        ("\n1 2 0 17 100 ", "\n1 2 0 17 ", "sect has 78 columns, but this line has 77"),
        ("\n1 2 0 17 100 ", "\n1 3 0 17 100 ", r"xloc \+ yloc is odd"),
        ("\n1 2 0 17 100 ", "\n1 0 0 17 100 ", "the same record is on line 3"),
        ("\n1 2 0 17 100 ", "\n7 2 0 17 100 ", "sect owner: country 7 is not in use"),
        ("\n1 2 0 17 100 ", "\n-1 2 0 17 100 ", "country -1 is not in use"),
        ("\n1 2 0 17 100 ", "\n1 2 0 99 100 ", "no sector type 99"),
        ("\n1 2 0 17 100 ", "\n1 2 0 17 101 ", "effic: 101 is out of range"),
        ("\n1 2 0 17 100 ", "\n1 2 0 17 9,5 ", "effic: 9,5 is not a whole number"),
        ("healthy", "poorly", "poorly is not one of healthy, dying"),
        ("(injured helpless)", "(injured hopeless)", "hopeless is not one of"),
        (r#"\040Dragon""#, r"\040Dragon", "not followed by a space"),
        (r"\040Dragon", r"\9Dragon", "three octal digits"),
        (r"\040Dragon", r"\033[2J", r"control character \\033"),
        (r"\040Dragon", r"\0126 0 512", "line break"),
        ("\n2 2 26 6 6 ", "\n2 2 26 6 200 ", "no ship type 200"),
        ("\n2 2 26 6 6 ", "\n1 2 26 6 6 ", "the same record is on line 119"),
        ("\n2 2 26 6 6 ", "\n4000000000 2 26 6 6 ", "uid: 4000000000 is out of range"),
        (r#""" 14 0 1 -1 "#, r#""" 14 0 1 0 "#, "both a ship and a land unit"),
        (r#""" 14 0 1 -1 "#, r#""" 14 0 5 -1 "#, "aboard ship 5, which is not in use"),
        ("healthy 0 -1 0\n", "healthy 0 0 0\n", "in a loop"),
        (r#""Cathay" "Cathay""#, r#""Avalon" "Cathay""#, "already called Avalon"),
        ("\n4 visitor", "\n99 visitor", "world.max_countries"),
        ("294.410", "NaN", "tech: NaN is not a number"),
        ("\n1 26 2 ", "\n1 250 2 ", "no kind of news 250"),
        ("allied at-war", "allied cross", "cross is not one of"),
    ] {
        let (text, line) = edited(from, to);
        fs::write(folder.path().join("dump"), text).unwrap();
        let said = refused(folder.path(), "import --force --config game.toml dump");
        assert_shows(&said, &format!("^empired: dump:{line}: .*{complaint}"));
    }
    for end in [100, 5000, SAMPLE.find("config game").unwrap()] {
        fs::write(folder.path().join("dump"), &SAMPLE[..end]).unwrap();
        assert_shows(&refused(folder.path(), "import --force --config game.toml dump"), r"dump:\d+: .*cut short");
    }
    assert!(contents(&folder.path().join("game")) == before && !folder.path().join("game/backups").exists());
}

#[test]
fn what_this_server_does_otherwise_is_adapted_and_mentioned() {
    let text = SAMPLE.replace("(airburst)", "(launched airburst)").replace("\n0 2 2 4 900 ", "\n0 2 1 5 900 ");
    let folder = folder_with(text.replace(r"Red\040Dragon", r"Sj\366orm"));
    let said = empired(folder.path(), "import dump");
    for note in ["Lot 0 is left out: ship 5", "options.MARKET is off", "options.LOANS is off", "say 64 by 32"] {
        assert_shows(&said, note);
    }
    let text = empired(folder.path(), "export");
    assert_shows(&text, r#"(?s)"Sjöorm".*\(airburst\)"#);
    assert_hides(&text, "launched");
}

#[test]
fn a_satellite_stays_in_orbit_but_an_anti_sat_does_not() {
    let fighter = r#"3 2 21 7 0 100 127 0 120 21 7 none 0 "f" 10 0 -1 -1 ()"#;
    for (type_number, flags) in [(24, "launched"), (33, "")] {
        let launched = fighter.replace("3 2 21 7 0", &format!("3 2 21 7 {type_number}")).replace("()", "(launched)");
        assert_shows(&outcome(edited(fighter, &launched).0), &format!(r#"^3 2 21 7 .* "f" 10 0 -1 -1 \({flags}\)"#));
    }
}

#[test]
fn a_table_that_is_missing_is_mentioned() {
    assert_hides(&import(folder_with(SAMPLE).path()), "lacks");
    let without = Regex::new(r"(?s)config (land|relat)\n.*?/config\n").unwrap().replace_all(SAMPLE, "");
    assert_shows(&import(folder_with(&*without).path()), "lacks these tables, which start empty: land, relat\\.");
}

#[test]
fn a_level_that_no_game_reaches_is_refused() {
    for level in ["1e300", "-1"] {
        let (dump, line) = edited("294.410", level);
        let complaint = refused(folder_with(dump).path(), "import --config game.toml dump");
        assert_shows(&complaint, &format!("dump:{line}: nat: the level {level}.* is out of range"));
    }
}
