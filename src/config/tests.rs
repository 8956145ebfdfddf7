use std::fmt::Write;
use std::fs;

use super::*;

fn complaint(text: &str) -> String {
    Config::parse(Path::new("my.toml"), text).unwrap_err().to_string()
}

fn example() -> String {
    let mut text = "\
# Settings for empired, each with its default. The server needs none of them: copy those that you
# want to change into config.toml, under their [section], and type `reload` as the deity or restart.
# Those that say so need the restart. Keys take any letter case.
# A length of time is a number in the unit shown, or text such as \"90s\", \"15 minutes\" or \"1h30m\".

# A preset's settings lie beneath those of this file: solo, blitz, daily, wolfpack or none. A game remembers its own.
# `empired example solo` prints one. This line must stand above every [section], and needs a restart.
# preset = \"solo\"\n"
        .to_owned();
    let comment = |lines: &[&str]| lines.iter().map(|line| format!("#{line}\n")).collect::<String>();
    for section in keys::all_sections() {
        let restart = |when, note| if when == keys::When::Restart { note } else { "" };
        let note = restart(section.when, "# A change in this section needs a restart.\n");
        writeln!(text, "\n\n{}{note}[{}]", comment(section.about), section.name).unwrap();
        for key in section.keys {
            let unit = key.unit.map(|unit| format!(" {}s", unit.name)).unwrap_or_default();
            let range = key.range.map(|(low, high)| format!("  # {low} to {high}{unit}")).unwrap_or_default();
            let line = match (key.get)(&Settings::default()) {
                Shown::Unset => format!("# {} = 15", section.spell(key)),
                value => format!("{} = {}", section.spell(key), value.toml()),
            };
            let note = restart(key.when, "# A change needs a restart.\n");
            writeln!(text, "\n{}{note}{line}{range}", comment(key.about)).unwrap();
        }
    }
    text
}

#[test]
fn the_example_file_explains_every_key_and_equals_the_defaults() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("config.example.toml");
    if std::env::var_os("UPDATE_EXAMPLE").is_some() {
        fs::write(&path, example()).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap() == example(), "out of date: run UPDATE_EXAMPLE=1 cargo test example");
    assert_eq!(Config::load(&path).unwrap().settings, Settings::default());
}

#[test]
fn a_bad_setting_is_named_with_its_file_line_and_fix() {
    for (text, expected) in [
        (
            "[time]\n\ntick_secnds = 1",
            "my.toml:3: time.tick_secnds: no such key. Did you mean tick_seconds under [time]?",
        ),
        ("[time]\nobrate = 1", "my.toml:2: time.obrate: no such key. Did you mean obrate under [people]?"),
        ("blitz = true", "my.toml:1: blitz: a key must stand under a [section]. Did you mean BLITZ under [options]?"),
        ("[optoins]", "my.toml:1: [optoins]: no such section. Did you mean [options]?"),
        ("[people]\nobrate = \"abc\"", "my.toml:2: people.obrate: expected a number, not text in quotes"),
        ("[people]\nobrate = nan", "my.toml:2: people.obrate: NaN is out of range"),
        (
            "[time]\netus_per_update = -5",
            "my.toml:2: time.etus_per_update: -5 is out of range: it must be from 1 to 1000",
        ),
        ("[btu]\nmax = 99999999999", "my.toml:2: btu.max: 99999999999 is far too large"),
        ("[time]\nupdates = \"daily\"", "my.toml:2: time.updates: \"daily\" is none of \"interval\", \"manual\""),
        ("[world]\nwidth = 63", "my.toml:2: world.width: must be even"),
        ("[world]\ncountries = 98", "my.toml:2: world.countries: can be at most 97"),
        ("[world]\nstarting_units = [\"cavalyr\"]", "my.toml:2: world.starting_units: There is no land unit type"),
        ("[world]\nstarting_facilities = [\"hydro\"]", "my.toml:2: world.starting_facilities: hydro needs a river"),
        ("[power]\nfacilities_per_sector = 1", "world.starting_facilities: a capital holds at most 1"),
        ("[options]\nBLITZ = true\nblitz = false", "options.BLITZ: it is also set on line"),
        ("[players]\ngame_hours = \"22:00-02:00\"", "my.toml:2: players.game_hours: \"22:00-02:00\" must end after"),
        ("[server]\nlisten = 127.0.0.1:80", "my.toml:2: `listen = 127.0.0.1:80`"),
        ("[time]\nupdates = \"schedule\"", "my.toml:2: time.updates: there is no file schedule"),
        ("[players]\nmax_idle = 15m", "my.toml:2: `max_idle = 15m`: this is neither a plain number"),
        ("[players]\nmax_idle = \"90s\"", "\"90s\" is no whole number of minutes"),
        ("[players]\nmax_idle = \"1:30\"", "could be hours and minutes, or minutes and seconds"),
        ("[players]\nmax_idle = \"1h30\"", "ends without a unit"),
        ("[players]\nmax_idle = \"1,5h\"", "thousands or a fraction"),
        ("[players]\nmax_idle = \"5m 1h\"", "out of order"),
        ("[players]\nmax_idle = \"\"", "is no length of time"),
        ("[players]\nnews_keep_days = \"1 month\"", "has the unit \"month\""),
        ("[time]\ntick_seconds = \"2h\"", "7200 is out of range: it must be from 0.01 to 3600 seconds"),
        ("[time]\ntick_seconds = 0,5", "thousands or a fraction"),
        ("[deity]\nname = \u{201c}Zeus\u{201d}", "curly"),
        ("[deity]\nname =\u{a0}'Zeus'", "no-break space"),
        ("[options]\n[time]\n[options]", "my.toml:3: `[options]`: this section is also on line 1: move these keys"),
        ("[btu]\nmax = 1\nmax = 2", "my.toml:3: `max = 2`: it is also set on line 2: keep one"),
        ("[server]\ndata_dir = \"C:\\Users\\me\"", "Windows path in single quotes"),
        ("[server]\ndata_dir = \"C:\\temp\"", "Windows path in single quotes"),
        ("[server]\ndata_dir = '$HOME/game'", "my.toml:2: server.data_dir: no variable"),
        ("[server]\ndata_dir = '~nobody/game'", "write the path out"),
        ("[server]\ndata_dir = \"game", "closing quote"),
        ("[server]\ndata_dir =", "it has no value"),
        ("[server\nbackups = 1", "a heading is a name in brackets"),
        ("[[server]]", "single brackets"),
        ("[btu]\nmax: 640", "key = value"),
        ("WORLD_X 64", "key = value"),
        ("```toml", "marks code in Markdown"),
        ("[btu]\nmax = '640'", "not text in quotes: leave them out"),
        ("; old", "a comment starts with #"),
        ("[btu]\nmax = 640;", "remove the last character"),
        ("[time]\ntick seconds = 1", "join its words"),
        ("[time]\ntick_seconds = .5", "a digit on each side"),
        ("[deity]\nprivip = [127.0.0.1]", "write a list as"),
        ("[deity]\nprivip = '127.0.0.1'", "as in [\"a\", \"b\"]"),
        ("[time]\nzone = 'Europe/Berln'", "Did you mean \"Europe/Berlin\"?"),
    ] {
        let complaint = complaint(text);
        assert!(complaint.contains(expected), "{text:?} gave {complaint:?}");
    }
}

#[test]
fn a_complaint_never_repeats_a_password() {
    for line in ["password = hunter2", "password: hunter2", "Password hunter2", "password = \"hunter2"] {
        assert!(!complaint(&format!("[deity]\n{line}")).contains("hunter2"), "{line}");
    }
}

#[test]
fn a_complaint_about_a_huge_line_is_short() {
    for filler in ["x".repeat(1 << 20), "x ".repeat(1 << 19)] {
        for text in ["FILLER", "a.b = FILLER", "time.updates = 'FILLER'", "time.'FILLER' = 1", "['FILLER']"] {
            assert!(complaint(&text.replace("FILLER", &filler)).len() < 600, "{text}");
        }
    }
}

#[test]
fn letter_case_line_ends_and_a_byte_order_mark_do_not_matter() {
    let config = Config::for_test("\u{feff}[Options]\r\nblitz = true\r\n[time]\r\nupdates = \"Manual\"\r\n");
    assert!(config.options.blitz);
    assert_eq!(config.time.updates, UpdateMode::Manual);
}

#[test]
fn switches_and_names_take_any_letter_case() {
    let config = Config::for_test(
        "[options]\nLoans = TRUE # too\nmarket = 'On'\n[world]\nstarting_units = ['CAV', 'War Band']\n\
         starting_facilities = ['Wind']\n[deity]\ndisabled_commands = ['Wall']",
    );
    assert!(config.options.loans && config.options.market);
    assert_eq!(config.world.starting_units, ["cav", "war band"]);
    assert_eq!([&config.world.starting_facilities[0], &config.deity.disabled_commands[0]], ["wind", "wall"]);
}

#[test]
fn utf_16_with_a_byte_order_mark_is_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{feff}[deity]\r\nprivname = 'Zoë'".encode_utf16().flat_map(to_bytes).collect();
        fs::write(&file, bytes).unwrap();
        assert_eq!(Config::load(file.path()).unwrap().deity.privname, "Zoë");
    }
}

#[test]
fn a_file_that_is_not_text_is_refused_with_its_line() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (bytes, cause) in
        [(&b"[deity]\nprivname = 'Zo\xeb'"[..], ":2: it is not UTF-8"), (b"\n\n\0", ":3: it has a NUL")]
    {
        fs::write(&file, bytes).unwrap();
        assert!(Config::load(file.path()).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn a_length_of_time_takes_units_and_a_plain_number_keeps_its_own() {
    for text in ["90", "'90'", "'90m'", "'1h30m'", "'1.5 HOURS'", "'1 hr, 30 mins'", "'1 hour and 30 min.'", "'5400s'"]
    {
        assert_eq!(Config::for_test(&format!("players.max_idle = {text}")).players.max_idle, 90, "{text}");
    }
    let config =
        Config::for_test("time.tick_seconds = '100ms'\nplayers.news_keep_days = '2 weeks'\nmail.anno_keep_days = '-1'");
    assert_eq!((config.time.tick_seconds, config.players.news_keep_days, config.mail.anno_keep_days), (0.1, 14, -1));
}

#[test]
fn paths_are_relative_to_the_file() {
    let config = Config::parse(Path::new("/srv/empire/config.toml"), "").unwrap();
    assert_eq!(config.path(&config.server.data_dir), Path::new("/srv/empire/game"));
}

/// Loads a configuration whose land units are the built-in ones with one piece of text replaced.
fn with_land_units(from: &str, to: &str) -> Result<Config, ConfigError> {
    let folder = tempfile::tempdir().unwrap();
    let table = include_str!("../../data/land-units.toml").replacen(from, to, 1);
    fs::write(folder.path().join("land-units.toml"), table).unwrap();
    Config::parse(&folder.path().join("config.toml"), "[server]\nrules_dir = \".\"")
}

#[test]
fn a_deity_can_replace_a_rule_table() {
    let config = with_land_units("stats.speed = 32", "stats.speed = 99").unwrap();
    assert_eq!(config.tables.find_unit_type(UnitKind::Land, "cavalry").unwrap().stats.speed, 99);
    assert_eq!(config.tables.customised, ["land-units.toml"]);
}

#[test]
fn a_rule_table_reads_the_same_in_any_letter_case_and_from_any_editor() {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("data"))
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_file())
    {
        // Names, letters and stories are not choices, and keep their case.
        let shout = |line: &str| match line.split_once('=') {
            Some((key, text)) if ["name", "short_name", "letter", "terrain", "stories"].contains(&key.trim()) => {
                format!("{}={text}\r\n", key.to_uppercase())
            }
            _ if line.starts_with(' ') => format!("{line}\r\n"),
            _ => format!("{}\r\n", line.to_uppercase()),
        };
        let text: String = fs::read_to_string(entry.path()).unwrap().lines().map(shout).collect();
        let text = format!("\u{feff}{}", text.replacen("\n[[ROW]]", "\n[[row]]", 2));
        fs::write(folder.path().join(entry.file_name()), text).unwrap();
    }
    let mut config = Config::parse(&folder.path().join("config.toml"), "server.rules_dir = '.'").unwrap();
    let tables = Arc::get_mut(&mut config.tables).unwrap();
    assert_eq!(std::mem::take(&mut tables.customised).len(), 10);
    tables.checksums.clone_from(&Config::for_test("").tables.checksums);
    let [shouted, plain] = [&config, Config::for_test("")].map(|config| format!("{:?}", config.tables));
    assert!(shouted.eq_ignore_ascii_case(&plain));
}

#[test]
fn a_bad_rule_table_is_named_with_its_line() {
    for (from, to, expected) in [
        ("stats.speed = 32", "stats.sped = 32", "sped: no such key. Did you mean speed?"),
        ("cost = 500", "cost = \"500\"", "write a whole number from 0 to 4294967295, without quotes"),
        ("cost = 500", "cost = 500.5", "without a fraction"),
        ("cost = 500", "cost = $500", "the number alone"),
        ("cost = 500\n", "", "it lacks cost"),
        ("\n[[row]]\nnumber = 1\n", "\nnumber = 1\n", "start a new row with [[row]]"),
        ("\n[[row]]\nnumber = 1\n", "\n[row]\nnumber = 1\n", "in double brackets"),
        ("\n[[row]]", "\n[[rows]]", "each row starts with a line [[row]]"),
        ("milit = 20", "milit: 20", "= after each key"),
        ("\"recon\"]", "\"recno\"]", "Did you mean \"recon\"?"),
        ("number = 1\n", "number = 0\n", "number: 0 is taken by cav  cavalry"),
        ("milit = 20", "milit = -20", "-20 is out of range"),
        ("number = 1\n", "number = 1\nNumber = 1\n", "in another letter case"),
    ] {
        let complaint = with_land_units(from, to).unwrap_err().to_string();
        let line = complaint.split("land-units.toml:").nth(1).and_then(|rest| rest.split(':').next());
        assert!(line.is_some_and(|line| line.parse::<u32>().is_ok()) && complaint.contains(expected), "{complaint}");
    }
}

#[test]
fn statistics_grow_with_tech() {
    let tables = &Config::for_test("").tables;
    let artillery = tables.find_unit_type(UnitKind::Land, "art").unwrap().stats_at(335);
    assert_eq!((artillery.vulnerability, artillery.speed, artillery.firing_range, artillery.guns), (56, 24, 12, 6));
    let boat = tables.find_unit_type(UnitKind::Ship, "fb").unwrap().stats_at(375);
    assert_eq!((boat.armor, boat.speed, boat.visibility), (16, 16, 9));
    let camel = tables.find_unit_type(UnitKind::Plane, "f1").unwrap().stats_at(375);
    assert_eq!((camel.accuracy, camel.attack, camel.range), (57, 11.0, 12));
}
