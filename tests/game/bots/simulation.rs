//! `empired simulate`, and how well the bots play in it.

use std::collections::BTreeMap;
use std::process::Command;

use crate::support::assert_shows;

/// Fewer ticks leave the economy as it is, and only shorten the weather, which is slow in a debug build.
const SHORT_WEATHER: &str = "time.ticks_per_etu = 1";

/// Its output, or its complaint. It must leave no file behind.
fn simulate(settings: &str, arguments: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("config.toml"), format!("{SHORT_WEATHER}\n{settings}")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_empired"));
    let output = command.current_dir(folder.path()).arg("simulate").args(arguments.split(' ')).output().unwrap();
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// Each bot's figures in the first game, by heading.
fn standings(text: &str) -> Vec<BTreeMap<&str, i64>> {
    let mut lines =
        text.lines().skip(1).take_while(|line| !line.is_empty()).map(|line| line.split_whitespace().skip(1));
    let headings = lines.next().unwrap();
    lines.map(|figures| headings.clone().zip(figures.map(|figure| figure.parse().unwrap())).collect()).collect()
}

#[test]
fn six_easy_bots_thrive_for_sixty_updates_settle_overseas_and_go_to_war() {
    let text = simulate("", "--blitz --bots 6 --bot-level easy --updates 60 --seed 23").unwrap();
    let bots = standings(&text);
    let count = |test: fn(&BTreeMap<&str, i64>) -> bool| bots.iter().filter(|bot| test(bot)).count();
    assert_eq!(bots.len(), 6);
    let thriving = count(|bot| {
        bot["sects"] >= 25 && bot["money"] > 0 && bot["tech"] >= 20 && bot["units"] > 4 && bot["ships"] > 0
    });
    assert!(thriving >= 5, "{text}");
    assert!(count(|bot| bot["sects"] - bot["won"] + bot["lost"] > 30) >= 4, "a continent has 30 sectors:\n{text}");
    assert!(count(|bot| bot["edu"] >= 10 && bot["grid$"] > 5000) >= 5, "{text}");
    assert!(count(|bot| bot["won"] > 0) > 0, "{text}");
}

#[test]
fn hard_bots_open_as_well_as_a_veteran() {
    let text = simulate("", "--preset solo --bots 4 --bot-level hard --updates 16").unwrap();
    let bots = standings(&text);
    let mean = |heading| bots.iter().map(|bot| bot[heading]).sum::<i64>() / 4;
    assert!(mean("tech") >= 55 && mean("edu") >= 35 && mean("power") >= 650, "{text}");
}

#[test]
fn a_hard_bot_arms_itself_spends_its_money_and_conquers_an_easy_one_from_either_seat() {
    let small = "world = { width = 36, height = 20, countries = 2, bots = 2 }";
    let text = simulate(small, "--preset solo --bot-level hard --against easy --games 2").unwrap();
    assert_shows(&text, r"(?s)Seed 1, .*, won by a share.*Seed 1, .*, won by a share.*Games won: hard 2, easy\S* 0");
    let winner = &standings(&text)[0];
    assert!(["forts", "navy", "planes", "won"].iter().all(|heading| winner[heading] > 0), "{text}");
    assert!(winner["money"] < 5 * winner["income"], "{text}");
}

#[test]
fn bots_feed_their_people_and_manage_on_the_btus_that_they_earn() {
    let text = simulate("options.NOFOOD = false", "--bots 2 --updates 25").unwrap();
    assert!(standings(&text).iter().all(|bot| bot["civ"] > 25_000 && bot["tech"] >= 20 && bot["money"] > 0), "{text}");
}

#[test]
fn the_same_seed_gives_the_same_game() {
    let [first, again, other] =
        [7, 7, 8].map(|seed| simulate("", &format!("--bots 2 --updates 12 --seed {seed}")).unwrap());
    assert_eq!(first, again);
    assert_ne!(standings(&first), standings(&other));
}

#[test]
fn several_games_are_summed_up_and_the_halves_change_places() {
    let text = simulate("", "--bots 2 --updates 1 --seed -1 --games 2 --half-unpowered").unwrap();
    assert_shows(
        &text,
        r"(?s)Seed -1, after 1 update\n.*Brumland\*.*Seed 0, .*Arkadia\*.*\npowered .*\nunpowered\* .*Games won",
    );
}

#[test]
fn it_says_what_it_cannot_play() {
    assert_shows(&simulate("", "--bots 9").unwrap_err(), "--bots can be at most 8");
    assert_shows(&simulate("", "--bots 0").unwrap_err(), "--bots");
    assert_shows(
        &simulate("world.generator = 'blank'", "--updates 1").unwrap_err(),
        "world.generator: bots need a map",
    );
}
