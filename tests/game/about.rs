//! `version`, `show`, `nation` and `update`. Clients parse the lines that are compared whole here.

use chrono::{DateTime, Local};

use crate::support::{Game, START, assert_hides, assert_shows};

/// A moment after the start of the test, in the server's time zone.
fn date(seconds: u64, format: &str) -> String {
    DateTime::<Local>::from(DateTime::from_timestamp((START + seconds) as i64, 0).unwrap()).format(format).to_string()
}

fn clock(seconds: u64) -> String {
    date(seconds, "%a %b %e %H:%M:%S")
}

#[track_caller]
fn assert_has_lines(text: &str, lines: &str) {
    for wanted in lines.lines().filter(|line| !line.is_empty()) {
        assert!(text.lines().any(|line| line == wanted), "no line {wanted:?} in:\n{text}");
    }
}

#[test]
fn version_has_every_line_that_clients_read() {
    let game = Game::blank("world = { width = 64, height = 32 }");
    let text = game.deity().run("version");
    assert_eq!(text.lines().next().unwrap(), format!("Empire 4.4.1 (empired {})", env!("CARGO_PKG_VERSION")));
    assert_hides(&text, r"\nEmpire|^.{80}");
    assert_has_lines(&text, &format!("The current time is {}.", clock(0)));
    assert_has_lines(
        &text,
        "
World size is 64 by 32.
There can be up to 99 countries.
An Empire time unit is 1440 seconds long.
An update consists of 60 empire time units.
Each country is allowed to be logged in 1440 minutes a day.
It takes 25.00 civilians to produce a BTU in one time unit.
A non-aggi, 100 fertility sector can grow 0.12 food per etu.
1000 civilians will harvest 1.3 food per etu.
1000 civilians will give birth to 5.0 babies per etu.
1000 uncompensated workers will give birth to 2.5 babies.
In one time unit, 1000 people eat 0.5 units of food.
1000 babies eat 6.0 units of food becoming adults.
Banks pay $250.00 in interest per 1000 gold bars per etu.
1000 civilians generate $8.33, uncompensated workers $1.78 each time unit.
1000 active military cost $83.33, reserves cost $8.33.
Happiness p.e. requires 1 happy stroller per 10000 civ.
Education p.e. requires 1 class of graduates per 10000 civ.
Happiness is averaged over 48 time units.
Education is averaged over 192 time units.
The technology/research boost you get from the world is 50.00%.
Nation levels (tech etc.) decline 1% every 96 time units.
Tech buildup is limited to logarithmic growth (base 2.00) after 1.00.
Maximum mobility                127     127     127     127
Max mob gain per update         60      90      60      60
Max eff gain per update         --      100     100     100
Fire ranges are scaled by 1.00",
    );
    for state in ["enabled", "disabled"] {
        assert_shows(&text, &format!(r"^Options {state} in this game:\n( +(\w+, )*\w+,\n)* +(\w+, )*\w+\n\n"));
    }
    assert_shows(&text, r"(?s)Options enabled.*\bNOFOOD\b.*Options disabled.*\bBLITZ\b");
}

#[test]
fn version_quotes_this_games_settings() {
    let game = Game::blank(
        "time = { tick_seconds = 0.1, etus_per_update = 8, updates = 'interval' }
        deity = { privname = 'Empire Joe', privlog = 'joe@example.org' }
        options.ALL_BLEED = false
        levels.ally_factor = 0
        money.money_res = 0",
    );
    let text = game.deity().run("version");
    assert_hides(&text, r"\nEmpire");
    assert_shows(&text, r"Empire Joe\n.*joe@example.org");
    assert_has_lines(
        &text,
        "
An Empire time unit is 4.8 seconds long.
In the game it is May 1, year 1, 09:00, in turn 1.
Updates come every 1 day 1 hour (38 s).
1000 active military cost $83.33, reserves cost $0.00.
Happiness p.e. requires 1 happy stroller per 75000 civ.
The technology/research boost you get from your allies is 0.00%.
Max mob gain per update         8       12      8       8
Max eff gain per update         --      24      16      16",
    );
}

#[test]
fn nation_is_the_report_that_clients_parse() {
    let (_game, _deity, mut player) = Game::opened(
        "options = { RES_POP = true, NO_PLAGUE = false }",
        "give c 0,0 540\ngive m 0,0 35\nedit l 0,0 e 85\nedit c 1 b 512 M 12345 m 678 E 27 H 9.5 T 160 R 30",
    );
    let expected = format!(
        "
(#1) 1 Nation Report\t{}
Nation status is ACTIVE     Bureaucratic Time Units: 512
85% eff capital at 0,0 has 640 civilians & 35 military
 The treasury has $12345.00     Military reserves: 678
Education.......... 27.00       Happiness.......  9.50
Technology.........160.00       Research........ 30.00
Technology factor : 58.33%     Plague factor :   2.00%

Max population : 751
Max safe population for civs/uws: 577/653
Happiness needed is 12.00",
        date(0, "%a %b %e %H:%M:%S %Y")
    );
    assert_eq!(player.run("nation"), expected);
}

#[test]
fn nation_tells_of_a_poor_or_lost_capital_in_the_viewers_coordinates() {
    let (_game, mut deity, mut player) =
        Game::opened("", "designate 2,0 ^\ngive c 2,0 -99\nedit l 2,0 e 40\nedit c 1 c 2,0 o 2,0 M -20");
    assert_has_lines(
        &player.run("nation"),
        "
40% eff mountain capital at 0,0 has 1 civilian & 0 military
 The treasury has $-20.00     Military reserves: 0
Technology factor : 25.00%     Plague factor :   0.00%
Max safe population for civs/uws: 769/869
No happiness needed",
    );
    deity.script("edit c 1 c 6,0");
    assert_has_lines(&player.run("nation"), "No capital. (was at 4,0)");
    assert_has_lines(&deity.run("nation 1"), "No capital. (was at 6,0)");
}

#[test]
fn only_the_deity_sees_another_nation() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    assert_shows(&player.run("nation 2"), r"\AOnly the deity.*\ncommand failed");
    assert_shows(&player.run("nation 1"), "^Nation status is ACTIVE ");
    assert_shows(&deity.run("nation 2"), "^Nation status is VISITOR ");
    assert_shows(&deity.run("nation 50"), "^Usage: nation");
}

#[test]
fn update_gives_the_next_time_and_the_wait() {
    let mut game =
        Game::blank("time.updates = 'interval'\nplayers = { game_days = 'Sa Su', game_hours = '08:00-12:00' }");
    let mut deity = game.deity();
    game.advance(63_000.0);
    let text = deity.run("update");
    let times = format!("The next update is at {}.\nThe current time is   {}.\n", clock(86_400), clock(63_000));
    assert!(text.starts_with(&times), "{text}");
    assert_shows(&text, r"ends in 2 days 4 hours \(6 h 30 min\)");
    assert_shows(&text, r"Sa Su\n.*08:00-12:00");
    deity.script("disable");
    let text = deity.run("update");
    assert_shows(&text, "^Updates are disabled");
    assert_hides(&text, "ends in");
}

#[test]
fn update_names_no_time_when_updates_are_manual() {
    let game = Game::blank("");
    let text = game.deity().run("update");
    assert_hides(&text, "next update is at");
    assert_shows(&text, "the deity starts each one");
}

/// A command, and lines that follow each other in its output.
const LAYOUTS: [(&str, &str); 16] = [
    (
        "sector stat",
        "
                        mob cost   max   max   naviga    packing   max
  sector type            0% 100%   off   def   bility      bonus   pop
. sea                    no way    0.00  0.00     sea     normal     0
^ mountain              5.0  4.8   1.00  4.00    land     normal   100",
    ),
    (
        "sector build",
        "
                         build 100% efficiency  maint
sector type               lcm  hcm avail     $      $
- wilderness                0    0   100     0      0
c capital                   0    0   100   100     60
f fortress                  0  100   100   500      0
~ plains                    0    0   100     0      0
any other                   0    0   100   100      0

                         build 100% efficiency
infrastructure type       lcm  hcm mobil     $
road network              200  200   100   200",
    ),
    (
        "se C",
        "
  sector type             product  p.e.  capabilities
. sea                                    deity
^ mountain                dust     100%  deity",
    ),
    (
        "ship build",
        "
                          lcm hcm avail tech $
fb   fishing boat          25  15    75    0 $180",
    ),
    (
        "s s 400",
        "
                               s  v  s  r  f  l  p  h  x
                               p  i  p  n  i  n  l  e  p
                          def  d  s  y  g  r  d  n  l  l
fb   fishing boat          16 16  9  2  0  0  0  0  0  0",
    ),
    (
        "ship cap",
        "
                          cargoes & capabilities
fb   fishing boat          300c 10m 900f 15u fish canal",
    ),
    (
        "plane build",
        "
                          lcm hcm crew avail tech $
f1   Sopwith Camel          8   2    1    32   50 $400",
    ),
    (
        "p stats 375",
        "
                          acc load att def ran fuel stlth
f1   Sopwith Camel         57    1  11  11  12    1    0%",
    ),
    (
        "land build",
        "
                          lcm hcm guns avail tech $
wb   war band               5   0    0    25    0 $400
cav  cavalry               10   5    0    40   30 $500",
    ),
    (
        "l stats 0",
        "
                                       s  v  s  r  r  a  f  a  a  x  l
                                       p  i  p  a  n  c  i  m  a  p  n
                          att def vul  d  s  y  d  g  c  r  m  f  l  d
wb   war band             1.0 0.8  90 32 15  2  1  0  0  0  0  0  0  0",
    ),
    ("land cap", "\n                          capabilities\nwb   war band              20m 12f light recon"),
    (
        "nuke build",
        "
              lcm hcm  oil  rad avail tech res $
10kt  fission  50  50   25   70    49  280   0 $ 10000",
    ),
    (
        "n s",
        "
              blst dam lbs tech res $        abilities
10kt  fission    3  70   4  280   0 $  10000",
    ),
    (
        "item",
        "
item power sell lbs    packing     melt  item
mnem                in no wh ur bk deno  name
  c     50   no   1  1 10 10 10 10    4  civilians",
    ),
    (
        "pr",
        "
product    cost  raw materials  avail   reso dep  level p.e.
   iron i  $0                       1    min   0  1.0
   dust d  $0                       1   gold  20  1.0",
    ),
    ("product", "\n   guns g  $30    1o  5l 10h       16             (tech-20)/(tech-10)"),
];

#[test]
fn show_keeps_its_layouts() {
    let game = Game::blank("");
    let mut deity = game.deity();
    for (arguments, lines) in LAYOUTS {
        let text = format!("\n{}\n", deity.run(&format!("show {arguments}")));
        assert!(text.contains(&format!("{lines}\n")), "show {arguments}:{text}");
    }
    assert_shows(&deity.run("show bridge"), r"tech 10, 100 hcm, 40 available work and \$1000");
    assert_shows(&deity.run("show tower"), r"tech 100, 300 hcm, 120 available work and \$3000");
    assert_shows(&deity.run("show ne"), r"^  1 The Front Line +-4\n +ACTOR .* VICTIM$");
}

#[test]
fn nothing_but_rows_follows_a_heading_that_clients_parse() {
    let game = Game::blank("");
    let mut deity = game.deity();
    let text = deity.run("show sector stats");
    assert_shows(&text, r"(?s)^Move cost 25: mountain$.*mob cost");
    assert_shows(
        &text,
        r"bonus   pop(\n\S .+ (no way|[\d.]+ +[\d.]+)( +[\d.]+){2} +\w+ +(normal|bank|warehouse|urban) +\d+){34}\z",
    );
    for (kind, figures) in [("ship", 4), ("plane", 5), ("land", 5)] {
        let text = deity.run(&format!("show {kind} build"));
        let types = deity.xdump(&format!("{kind}-chr"), "*").len();
        assert_shows(&text, &format!(r"tech \$(\n.{{25}}( +\d+){{{figures}}} \$\d+){{{types}}}\z"));
    }
}

#[test]
fn show_looks_a_little_beyond_the_countrys_tech() {
    let (_game, mut deity, mut player) = Game::opened("building.drnuke_const = 0.5", "edit c 1 T 32");
    let mut listed = |command: &str| -> Vec<String> {
        let text = player.run(command);
        let level = text.lines().next().unwrap().trim_matches(|letter: char| !letter.is_ascii_digit());
        let rows = text.lines().skip(2).map(|row| row.split(' ').next().unwrap());
        [level].into_iter().chain(rows).map(str::to_owned).collect()
    };
    assert_eq!(listed("show land build"), ["40", "wb", "cav", "art", "linf", "tra", "spy"]);
    assert_eq!(listed("show land build 999"), listed("show land build"));
    assert_eq!(listed("show land build 30"), ["30", "wb", "cav"]);
    listed("toggle techlists off");
    assert_eq!(listed("show land build 30"), ["30", "cav", "wb"]);
    deity.script("edit c 1 T 400 R 116");
    assert_shows(&player.run("show nuke build"), r"level 290:\n.*\n10kt .* 280 140 \$.*\n15kt .* 290 145 \$.*\z");
    assert_shows(&deity.run("show ship stats 99999999999"), "level 999999999:");
}

#[test]
fn show_asks_for_what_is_missing_and_explains_what_is_wrong() {
    let game = Game::blank("");
    let mut deity = game.deity();
    deity.until_question("show");
    assert_shows(&deity.say("?").text, "bridge, .*sector, ship");
    deity.until_question("ship");
    assert_shows(&deity.run("Build"), "^fb ");
    for (command, why) in [
        ("show x", "sector, ship"),
        ("show ship x", "build, stats"),
        ("show ship b x", "not a number"),
        ("show u -1", "negative"),
    ] {
        assert_shows(&deity.run(command), &format!(r"{why}.*\nUsage: show"));
    }
}

#[test]
fn show_updates_lists_the_coming_turns() {
    let game = Game::blank("time.updates = 'interval'");
    let mut deity = game.deity();
    let second = format!("{}  the update that ends turn 2", date(2 * 86_400, "%a, %d %b %Y %H:%M:%S %z"));
    assert_has_lines(&deity.run("show updates"), &second);
    for (command, listed) in [("show updates", 8), ("show u 3", 3), ("show u 99999999999", 100)] {
        assert_eq!(deity.run(command).matches("ends turn").count(), listed);
    }
}
