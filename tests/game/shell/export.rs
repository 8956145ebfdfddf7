//! `empired export`, and importing what it wrote.
//!
//! An export compares its game with what its text reads back as, table by table, and fails if they differ.

use std::fs;
use std::path::Path;

use regex::Regex;

use super::{empired, refused, run};
use crate::support::{Client, Game, Process, assert_hides, assert_shows};

const SETTINGS: &str =
    "options.MARKET = true\noptions.LOANS = true\ntime.updates = 'interval'\nworld.max_countries = 120";
const WORLD: &str = "designate 2,0 w
    designate 4,0 *
    designate 14,4 c
    give i 2,0 900
    edit l 12:14,4 o 2 O 2
    edit l 6,2 o 110 O 2 x 5 X 1 p 3 t 40 M 7 F 12
    designate 12,4 w
    edit l 2:4,0 e 100
    edit l 12,4 e 100
    edit c 2 c 14,4 o 14,4 s 4 M 9000 b 100 T 123.456789012
    add 7 Gone x p
    edit s 3 O 1 t cs L -2,0 E 80 c 50 R jj W 2
    edit u 5 O 1 T cav S 3 a b m 9
    edit u 9 O 1 T inf L 0,0 e 100 m 50 M 100
    edit p 2 O 1 T hb l 4,0 e 100 r 9 f 4
    edit p 4 O 2 T f1 l 14,4
    edit n 1 O 1 p 2
    edit p 6 O 1 T lst l 6,2 e 100 f 1
    edit p 7 O 1 T icbm l 4,0 e 100 r 99 F 50
    edit p 8 O 1 T sam l 4,0 e 100 r 99
    edit n 3 O 1 p 7
    edit u 6 O 2
    edit u 6 O 0
    build f 0,0 solar 3
    build f 2,0 battery 1
    edit l 0:2,4 s h S h
    give l 0,4 500
    edit s 5 O 1 t cs L 0,4 E 100 m 5 M 127
    edit s 7 O 2 t dd L 1,5 E 100 m 5
    declare war 2 1";
const TABLES: [&str; 16] = [
    "sect",
    "ship",
    "plane",
    "land",
    "nuke",
    "news",
    "trade",
    "relat",
    "reject",
    "loan",
    "commodity",
    "lost",
    "realm",
    "facility",
    "weather",
    "game",
];

fn write(client: &mut Client, command: &str, text: &str) {
    client.until_question(command);
    client.until_question(text);
    client.run(".");
}

/// A game with something in every table, and gaps in the numbers of units and lots.
fn busy_game() -> Game {
    let (mut game, mut deity, mut one) = Game::opened(SETTINGS, WORLD);
    let mut two = game.login("2");
    one.script(
        r#"sell i 2,0 100 2.5
        sell i 2,0 200 3.25
        reset 0 0
        set plane 2 700
        offer loan 2 1000 7 10
        name 3 "Red # Dragon"
        mission l 9 r .
        mission p 8 a 6,0 2
        reject reject mail 0
        realm 4 0:5,0:3
        deliver f 0,0 64 j
        threshold i 4,0 50
        distribute 4,0 2,0
        map *
        bdes 2,0 X
        coastwatch *
        ferry 5 lcm 0,4 50 2,4
        steward on food
        steward aside sector 2,0
        toggle colour
        power new"#,
    );
    two.script("buy i 1 4 -2,0");
    two.script("declare war 1");
    write(&mut one, "telegram 2", r#"A "quote", a \ and a # (or so)"#);
    write(&mut two, "announce", "Hear ye");
    write(&mut deity, "turn motd", "Welcome");
    deity.script("invite\nban 192.0.2.1\nforce");
    game.advance(1234.5);
    one.script("steward off");
    drop([deity, one, two].map(Client::hang_up));
    game.stop();
    game
}

fn rows(text: &str, table: &str) -> usize {
    let found = Regex::new(&format!(r"(?s)\nconfig {table}\n(.*?)/config")).unwrap().captures(text).unwrap();
    found[1].lines().count() - 1
}

fn import(folder: &Path, text: &str) {
    fs::write(folder.join("dump"), text).unwrap();
    empired(folder, "import --force dump");
}

#[test]
fn export_import_and_export_give_the_same_text_and_the_same_game() {
    let mut game = busy_game();
    let text = empired(game.folder(), "export");
    for table in Regex::new(r"(?m)^config (\w+)$").unwrap().captures_iter(&text) {
        assert!(rows(&text, &table[1]) > 0, "the game has nothing in {}", &table[1]);
    }
    assert_shows(&text, r#"^3 1 -2 0 "cs" .* "Red # Dragon" .* \(injured\) "jj"$"#);
    assert_shows(&text, r#"^6 1 .* "lst" .* \(launched\) 0\.05\d*$"#);
    assert_shows(&text, r#"^8 1 4 0 "sam" .* 6 0 air\\040defense 2 "#);

    // A fresh folder, with no settings at all.
    let elsewhere = tempfile::tempdir().unwrap();
    import(elsewhere.path(), &text);
    empired(elsewhere.path(), "export again.txt");
    assert!(fs::read_to_string(elsewhere.path().join("again.txt")).unwrap() == text);
    Client::login(Process::start(elsewhere.path(), &[]).address(), "POGO", "peter");

    // The original and the copy, each looked at and then played on. The import is stamped by the real clock.
    game.advance(20.0 * 365.0 * 86_400.0);
    let play = |game: &mut Game| {
        game.start().unwrap();
        let (mut deity, mut one) = (game.deity(), game.login("1"));
        let mut seen = vec![one.run("bmap *"), one.run("wire n"), one.run("power"), one.run("motd")];
        seen.push(game.login("2").run("read n"));
        for _ in 0..2 {
            seen.extend(TABLES.map(|table| format!("{:?}", deity.xdump(table, "*"))));
            deity.script("force");
        }
        drop((deity, one));
        game.stop();
        seen
    };
    let original = play(&mut game);
    import(game.folder(), &text);
    original.iter().zip(play(&mut game)).for_each(|(original, copy)| assert_eq!(*original, copy));
}

#[test]
fn an_export_beside_a_server_settles_what_is_under_way_in_its_copy_only() {
    let (game, mut deity, mut player) = Game::opened("", "give i 0,0 100");
    player.until_question("move i 0,0 60 j");
    let elsewhere = tempfile::tempdir().unwrap();
    import(elsewhere.path(), &empired(game.folder(), "export"));
    let copy = Process::start(elsewhere.path(), &[]);
    assert_eq!(Client::login(copy.address(), "POGO", "peter").total("sect", "*", "iron"), 100);
    player.run("jh");
    assert_eq!(deity.total("sect", "4,0", "iron"), 60);
}

#[test]
fn an_export_reads_back_after_the_oldest_rows_of_a_list_have_gone() {
    let game = Game::generated("steward.log_kb = 1");
    let mut deity = game.deity();
    game.login("1").script("break\nsteward on");
    let first = Regex::new(r"(\w{4})-\w{4}-").unwrap().captures(&deity.run("invite")).unwrap()[1].to_owned();
    deity.script(&format!("invite\ninvite withdraw {first}"));
    deity.script("ban 192.0.2.7\nban 192.0.2.8\nunban 192.0.2.7\nforce\nforce\nforce");

    let exported = empired(game.folder(), "export");
    assert_eq!(["ban", "invitation"].map(|table| rows(&exported, table)), [1; 2]);
    assert!((1..3).contains(&rows(&exported, "steward-log")), "the first of three rounds has made way");
}

#[test]
fn no_edit_leaves_a_satellite_both_in_orbit_and_aboard() {
    let world = "edit s 0 O 1 t cs L 20,2 E 100 m 5
        edit p 0 O 1 T lst e 100 f 1 s 0
        edit p 1 O 1 T f1 e 100 f 1 s 0 T lst
        edit p 2 O 1 T lst e 100 s 0 f 1";
    let (game, mut deity, _player) = Game::opened("", world);
    deity.script("force");
    let states = ["0", "1", "2"].map(|plane| ["flags", "ship"].map(|column| deity.total("plane", plane, column)));
    assert_eq!(states, [[0, 0], [1, -1], [1, -1]]);
    assert_eq!(rows(&empired(game.folder(), "export"), "plane"), 3);
}

#[test]
fn a_generated_world_keeps_its_open_starts_and_its_rivers() {
    let folder = tempfile::tempdir().unwrap();
    empired(folder.path(), "new --width 40 --height 20 --countries 2");
    let text = empired(folder.path(), "export");
    assert_hides(&text, "peter");
    fs::write(folder.path().join("config.toml"), "weather.river_per_sector = 999").unwrap();
    import(folder.path(), &text);
    assert!(empired(folder.path(), "export") == text);
    assert_shows(&Process::start(folder.path(), &[]).banner, r"\(2 free\)");
}

#[test]
fn a_deity_can_edit_an_export_and_pipe_it_back() {
    let (mut game, ..) = Game::opened("", "");
    game.stop();
    let text = empired(game.folder(), "export").replace(r#" "1" "" "#, r#" "Arden" "sesame" "#);
    assert!(run(game.folder(), "import --force -", &text).status.success());
    game.start().unwrap();
    Client::login(game.address(), "Arden", "sesame");
    assert_hides(&empired(game.folder(), "export"), "sesame");
}

#[test]
fn an_export_of_another_size_or_a_later_format_is_refused() {
    let mut game = Game::blank("");
    game.stop();
    let text = empired(game.folder(), "export");
    let heading = Regex::new(r"\n\d+ 32 16 ").unwrap().find(&text).unwrap().as_str();
    for (from, to, complaint) in [
        (heading, "\n1 64 16 ", "dump:5: this world is 64 by 16, but the settings say 32 by 16"),
        (heading, "\n9 32 16 ", r"dump:5: a newer empired wrote this \(format 9"),
        (" weather_seed ", " ", r"dump:\d+: game lacks the column weather_seed"),
    ] {
        fs::write(game.folder().join("dump"), text.replace(from, to)).unwrap();
        assert_shows(&refused(game.folder(), "import --force dump"), complaint);
    }
    assert_shows(&refused(game.folder(), "import --force game/game.db"), "it is a backup: use `empired restore`");
    assert_shows(&refused(game.folder(), "export dump"), "exists: .*--force");
}
