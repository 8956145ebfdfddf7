//! `empired import --econfig`, on small installations around `tests/data/midgame.xdump`.

use std::fs;
use std::path::Path;

use super::{empired, refused, run};
use crate::support::{Client, Game, Process, assert_hides, assert_shows};

const DUMP: &str = include_str!("../../data/midgame.xdump");
const IMPORT: &str = "import --econfig old/econfig old/dump";
const ECONFIG: &str = "# Ours\ndata var\nlisten_addr localhost\nBLITZ 0\nMARKET 1\nLOANS 1\n\
                       \tetu_per_update\t30\nmax_btus 600\nmax_btus 800\nprivname \"Old Nick\"\n";
const NUKES: &str = r#"
config nuke-chr  # in two parts
type name         tech  cost ...
   0 "2kt\040tiny" 100 0x100
   1 "3kt small"   100   300
   2 ""              0     0
   9 "9mt huge"    4e2  9000
/config

config nuke-ch
l_b h_b o_b r_b bw bla dam wei fla
  1   2   3   4  5   1  50   1 ()
  1   2   3   4  5   1  60   1 ()
  0   0   0   0  0   0   0   0 0
  5   6   7   8  9   4 200   6 (neu)
/config
"#;
const SECTORS_PER_MAP: usize = 64 * 32 / 2;

struct Installation(tempfile::TempDir);

fn mail(sender: u8, kind: u8, continues: u8, time: i64, text: &str) -> Vec<u8> {
    [&[sender, kind, continues, 0], &(text.len() as u32).to_le_bytes()[..], &time.to_le_bytes(), text.as_bytes()]
        .concat()
}

impl Installation {
    fn new(more_settings: &str) -> Installation {
        let old = Installation(tempfile::tempdir().unwrap());
        fs::create_dir_all(old.path().join("old/var/tel")).unwrap();
        old.put("econfig", format!("{ECONFIG}{more_settings}"));
        old.put("schedule", "next Mon 20:00\nevery 6 hours\nskip next Tue 08:00\n");
        old.put("dump", DUMP);
        old
    }

    fn with_tables(text: &str) -> Installation {
        let old = Installation::new("custom_tables my.config\n");
        old.put("my.config", text);
        old
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn put(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path().join("old").join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn import(&self) -> String {
        empired(self.path(), IMPORT)
    }

    /// The complaint, after which nothing may have been written.
    #[track_caller]
    fn refusal(&self) -> String {
        let complaint = refused(self.path(), IMPORT);
        assert_eq!(fs::read_dir(self.path()).unwrap().count(), 1, "{complaint}");
        complaint
    }

    fn serve(&self) -> (Process, Client) {
        let server = Process::start(self.path(), &[]);
        let deity = Client::login(server.address(), "POGO", "peter");
        (server, deity)
    }
}

#[test]
fn the_settings_hold_only_what_differs_and_the_etus_fit_the_schedule() {
    let old =
        Installation::new("btu_build_rate 0.002\ndisabled_commands \"shareb re\"\nobrate 0.005\nanno_keep_days -9\n");
    let said = old.import();
    let settings = old.read("config.toml");
    let lines: Vec<&str> = settings.lines().filter(|line| line.contains(" = ")).collect();
    assert_eq!(
        lines.join("; "),
        "preset = \"wolfpack\"; rules_dir = \"rules\"; privname = \"Old Nick\"; disabled_commands = [\"sharebmap\"]; \
         tick_seconds = 15.0; etus_per_update = 30; updates = \"schedule\"; anno_keep_days = -1; max = 800; \
         civilians_per_btu = 5.0; max_etus = 1000000; ALLIED_PASSAGE = true; LOANS = true; MARKET = true; min_sector_cost = 0.02"
    );
    assert_shows(
        &said,
        r#"(?s)Not carried over:.*econfig:12: disabled_commands: "re" names no.*Rules that differ.*land mine"#,
    );
    assert_hides(&old.read("rules/land-units.toml"), "war band");
    assert_eq!(String::from_utf8(run(old.path(), "check", "").stderr).unwrap(), "");

    let (_server, mut deity) = old.serve();
    let mountain = &deity.xdump("sect-chr", "1")[0];
    assert_eq!(["mob0", "mob1"].map(|column| mountain[column].number()), [2.4, 1.2]);
}

#[test]
fn an_empty_econfig_gives_wolfpacks_defaults_and_odd_values_are_listed() {
    let old = Installation::new("");
    old.put("econfig", "");
    old.import();
    assert_shows(&old.read("config.toml"), r#"(?s)listen = "0.0.0.0:6665".*BLITZ = true"#);

    let old =
        Installation::new("HIDDEN yes\nsect_mob_max 300\nstartmob 12.5\nprivip 10.0.*\npre_update_hook ./backup\n");
    let said = old.import();
    for note in [
        r#":11: HIDDEN: .*"yes" as 0"#,
        ":12: .* so it is 127",
        r#":13: .*"12.5" as 12"#,
        ":14: privip",
        ":15: pre_update_hook",
    ] {
        assert_shows(&said, note);
    }
    assert_hides(&old.read("config.toml"), "privip|hook|HIDDEN");
}

#[test]
fn files_as_an_editor_saves_them_give_the_same() {
    let result = |resave: fn(&str) -> Vec<u8>| {
        let old = Installation::with_tables(NUKES);
        for name in ["econfig", "schedule", "my.config"] {
            old.put(name, resave(&old.read(&format!("old/{name}"))));
        }
        old.import();
        ["config.toml", "rules/nukes.toml"].map(|name| old.read(name))
    };
    let plain = result(|text| text.into());
    assert_eq!(result(|text| format!("\u{feff}{}", text.trim_end().replace('\n', " \r\n")).into()), plain);
    assert_eq!(result(|text| [b"# Gr\xfc\xdfe\n", text.as_bytes()].concat()), plain);
    assert_eq!(
        result(|text| [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()),
        plain
    );
}

#[test]
fn a_custom_table_replaces_the_standard_one_whole() {
    let old = Installation::with_tables(NUKES);
    old.import();
    let (_server, mut deity) = old.serve();
    assert_shows(
        &deity.run("xdump nuke-chr *"),
        r#"\n0 "2kt\\040tiny" .* 3 1 2 0 4 1 50 5 100 256 1 0\n1 "3kt.*\n9 "9mt.* 400 9000 6 1\n/3"#,
    );
}

#[test]
fn tables_in_the_form_of_xdump_give_big_cities_and_any_pair_of_move_costs() {
    let (_game, mut deity, _player) = Game::opened("", "");
    let [sectors, products, items] =
        ["sect-chr", "product", "item"].map(|table| deity.run(&format!("xdump {table} *")));
    let city = regex::Regex::new(r#"\n5 "capital" "c" 4 -1 0 \S+ \S+ 0 1 "#).unwrap();
    let sectors = city.replace(&sectors, "\n5 \"city\" \"c\" 4 -1 0 0.7 0.1 canal urb ");
    let old = Installation::with_tables(&format!("{items}\n{}\n{sectors}\n", products.replace("\"hcm\"", "\"steel\"")));
    old.import();
    assert!(!old.path().join("rules/items.toml").exists(), "it does not differ");
    assert_shows(
        &old.read("rules/sectors.toml"),
        r#"(?s)"city".*?mob0 = 0.7\nmob1 = 0.1\n.*?"urban".*product = "steel""#,
    );
    let (_server, mut deity) = old.serve();
    assert_shows(&deity.run("show sector stats"), r"c city +0.7 +0.1 .* canal +urban +9999");
}

#[test]
fn a_game_may_have_no_nukes_at_all() {
    let old =
        Installation::with_tables("config nuke-chr\ntype name tech cost l_b h_b o_b r_b bw bla dam wei fla\n/config\n");
    assert_shows(&old.refusal(), "no nuke type");
    let start = DUMP.find("config nuke\n").unwrap();
    let (head, rest) = DUMP.split_at(start);
    let names: String = rest.split_inclusive('\n').take(2).collect();
    old.put("dump", format!("{head}{names}{}", &rest[rest.find("/config").unwrap()..]));
    old.import();
    let (_server, mut deity) = old.serve();
    deity.script("show nuke build\ninfo Nukes\nforce");
    assert_shows(&deity.run("build nuke 0,0 1"), "(?i)no nuke type");
}

#[test]
fn a_bad_file_is_refused_with_its_line() {
    for (line, complaint) in [
        ("world_x 64", "econfig:11: world_x: .* Did you mean WORLD_X"),
        ("HIDDEN 1 # on", "econfig:11: HIDDEN: .* a comment on a line of its own"),
        ("HIDDEN", "econfig:11: HIDDEN: it has no value"),
        ("WORLD_X 63", "econfig:11: WORLD_X: it must be an even number"),
        ("game_days Funday", "econfig:11: game_days: .* no weekday"),
        ("custom_tables gone.config", "econfig:11: custom_tables: there is no file .*gone.config"),
    ] {
        assert_shows(&Installation::new(line).refusal(), complaint);
    }
    for (from, to, complaint) in [
        ("nuke-chr ", "news-chr ", ":2: news-chr is not one of the rule tables"),
        (" bla ", " b ", ":11: .* more than one column"),
        (" o_b ", " s_b ", ":11: nuke-chr cannot have the column s_build"),
        ("   9 \"", "   1 \"", ":7: row 1 is out of place"),
        ("4e2", "1.5", ":7: nuke-chr tech: 1.5 is not a whole number"),
        ("(neu)", "(dirty)", ":15: nuke-chr flags: There is no symbol"),
        (" 200 ", " -200 ", ":15: this server cannot express that: `stats.damage = -200`"),
        ("9mt huge", "2kt huge", ":7: .* it begins as 2kt tiny does"),
        (" ...", "", ":2: nuke-chr lacks o_build"),
        ("  0   0   0   0  0   0   0   0 0\n", "", ":15: this part of nuke-chr has 3 rows, but the first has 4"),
        ("(neu)\n/config", "(neu)", ":15: the file ends inside nuke-chr"),
    ] {
        assert_shows(&Installation::with_tables(&NUKES.replace(from, to)).refusal(), &format!("my.config{complaint}"));
    }
    let old = Installation::new("");
    old.put("var/bmap", [0; 99]);
    assert_shows(&old.refusal(), "bmap: it has 99 bytes, .* check WORLD_X");
    old.put("schedule", "\nevery other day");
    assert_shows(&old.refusal(), "schedule:2: ");
}

#[test]
fn nothing_is_overwritten_without_force_and_nothing_is_lost_with_it() {
    let old = Installation::new("");
    fs::create_dir(old.path().join("rules")).unwrap();
    for name in ["config.toml", "rules/ships.toml"] {
        fs::write(old.path().join(name), "# mine").unwrap();
    }
    assert_shows(&refused(old.path(), IMPORT), "would replace config.toml and rules/ships.toml: --force");
    assert!(!old.path().join("game").exists());
    empired(old.path(), &format!("{IMPORT} --force"));
    assert_eq!(["config.toml~", "rules/ships.toml~"].map(|name| old.read(name)), ["# mine"; 2]);
    assert_shows(&refused(old.path(), IMPORT), "has a game already");
    assert_shows(&refused(old.path(), &format!("{IMPORT} --force --config old/econfig")), "cannot be the econfig");
}

#[test]
fn an_econfig_in_place_of_the_settings_is_known_for_what_it_is() {
    let old = Installation::new("");
    for subcommand in ["serve", "check", "new", "import old/dump"] {
        let complaint = refused(old.path(), &format!("{subcommand} --config old/econfig"));
        assert_shows(&complaint, "`empired import --econfig old/econfig DUMP`");
    }
}

#[test]
fn mail_maps_and_the_power_report_come_along() {
    let old = Installation::new("");
    let report = [mail(0, 3, 1, 100, "First line\n"), mail(0, 3, 1, 100, "second \x1b[2Jline\n")].concat();
    old.put("var/tel/tel1", [report, mail(2, 0, 0, 200, "Gr\u{fc}\u{df}e\n"), mail(2, 9, 0, 300, "junk")].concat());
    old.put("var/ann", [mail(2, 1, 0, -5, "Old news\n"), mail(3, 1, 0, 4_000_000_000, "Fresh news\n")].concat());
    old.put("var/motd", mail(0, 0, 0, 0, "Welcome back\n"));
    let mut bmap = vec![0; 99 * SECTORS_PER_MAP];
    bmap[SECTORS_PER_MAP + (9 * 64 + 21) / 2] = b'Q';
    old.put("var/bmap", bmap);
    let figures = (1..=17).flat_map(|figure| (figure as f32).to_le_bytes());
    let rank: Vec<u8> = [2, 0, 0, 0].into_iter().chain(figures).collect();
    old.put("var/power", [vec![0; 72], rank, vec![0; 97 * 72]].concat());
    assert_shows(&old.import(), "tel/tel1 has 2 messages, and then 20 bytes that cannot be read");

    let (server, mut deity) = old.serve();
    assert_shows(&deity.run("power"), r"\S+ +1 +2% +3 +4 +5 +6 +7 +8 +9 +11 +13 +14 +15 +16 *\n +17.00");
    assert_shows(&deity.run("read 1"), "(?s)Report.*\nFirst line\nsecond .2Jline\n\n> Telegram from .*#2.*\nGr");
    let mut avalon = Client::login(server.address(), "Avalon", "Avalon");
    assert_shows(&avalon.greeting, "Welcome back");
    assert_shows(&avalon.say("wire").text, "(?s)Old news.*Fresh news");
    avalon.run("n");
    assert_shows(&avalon.run("bmap 21,9"), " Q ");
}

#[test]
fn contact_and_what_the_turn_still_owes_come_along() {
    let old = Installation::new("HIDDEN 1\nLOSE_CONTACT 1\nMOB_ACCESS 1\n");
    let names: String = (0..99).map(|number| format!(" contacts({number})")).collect();
    let contact = format!("config contact\nuid{names}\n1 0 1 5{}\n/config\n", " 0".repeat(96));
    let start = DUMP.find("config contact").unwrap();
    let end = start + DUMP[start..].find("/config\n").unwrap() + "/config\n".len();
    let dump = format!("{}{contact}{}", &DUMP[..start], &DUMP[end..]);
    let tick = regex::Regex::new(r"turn tick rt\n0 0 4 \d+").unwrap();
    old.put("dump", &*tick.replace(&dump, "turn tick rt\n0 0 4 10"));
    assert_shows(&old.import(), "each now falls by 1 at an update");
    let (_server, mut deity) = old.serve();
    assert_eq!(
        [("1", 2), ("1", 3), ("2", 1)].map(|(of, with)| deity.total("contact", of, &format!("contacts({with})"))),
        [5, 0, 0]
    );
    assert_eq!(deity.total("sect", "0,0", "access"), 10);

    let plain = Installation::new("");
    plain.import();
    let mobility = |deity: &mut Client| deity.total("plane", "0", "mobil");
    assert_eq!(mobility(&mut deity), (mobility(&mut plain.serve().1) + 10).min(127));
}

#[test]
fn any_import_warns_of_what_does_not_fit_the_rules() {
    let (mut game, mut deity, _player) = Game::opened("", "give c 0,0 3000\nedit s 0 O 1 t cs E 100 L 2,0 c 5");
    deity.script("edit c 1 b 400");
    game.stop();
    empired(game.folder(), "export copy.txt");
    game.configure("btu.max = 300");
    let warnings = String::from_utf8(run(game.folder(), "import --force copy.txt", "").stderr).unwrap();
    for warning in
        ["1 sector above the population limit, such as the capital at 0,0, with 3100", "1 ship where", "above btu.max"]
    {
        assert_shows(&warnings, warning);
    }
}

#[test]
fn the_big_city_and_the_trade_ship_of_the_examples_work() {
    let mut game = Game::blank("");
    game.stop();
    fs::create_dir(game.folder().join("rules")).unwrap();
    let [sectors, ships] =
        ["sectors.toml", "ships.toml"].map(|name| empired(game.folder(), &format!("example {name}")));
    let standard = regex::Regex::new(r#"(?s)\[\[row\]\]\nname = "capital".*?\n\n"#).unwrap();
    fs::write(game.folder().join("rules/sectors.toml"), standard.replace(&sectors, "").replace("\n#> ", "\n")).unwrap();
    fs::write(game.folder().join("rules/ships.toml"), ships.replace("\n#> ", "\n")).unwrap();
    game.configure("server.rules_dir = 'rules'");
    game.start().unwrap();
    let mut deity = game.deity();
    assert_shows(&deity.run("show sector stats"), "c city .* canal +urban +9999");
    assert_shows(&(deity.run("show ship capabilities") + &deity.run("version")), "(?s)trade ship .*a trade ship earns");
}
