//! `info Tutorial`, played as it is written.

use regex::Regex;

use crate::support::{Game, PROMPT, Person, assert_hides, assert_shows};

const PAGE: &str = include_str!("../../info/concepts/Tutorial.md");
/// The world that the page's map is from, and where the adviser puts the harbor in it.
const PAGES_SEED: u32 = 1;
const PAGES_HARBOR: &str = "-2,0";
const SECONDS_A_TURN: f64 = 300.0;

#[track_caller]
fn obey(person: &mut Person, command: &str) -> String {
    let text = person.run(command).replace('\r', "");
    assert_hides(&format!("{command}\n{text}"), "Usage:|command failed|not a legal|not enough");
    text
}

fn follow_advice(person: &mut Person) {
    for _ in 0..20 {
        let advice = obey(person, "advise");
        let commands = advice.lines().filter_map(|line| line.strip_prefix("        "));
        let orders: Vec<&str> = commands.filter(|line| *line != "update" && !line.starts_with("info ")).collect();
        if orders.is_empty() {
            return;
        }
        orders.iter().for_each(|order| drop(obey(person, order)));
    }
    panic!("the adviser never says to wait");
}

fn play(seed: u32) {
    let mut game = Game::generated(&format!("world.seed = {seed}\nworld.bots = 3\noptions.BLITZ = true"));
    let (mut deity, mut person) = (game.deity(), Person::telnet(&game));
    person.enter("new").enter("Aria").enter("sesame").run("sesame");
    let (prompted, mut shown) = (Regex::new(r"^\[\d+:\d+\] Command: (.*)").unwrap(), None);
    let place = Regex::new(r"-?\d+,-?\d+").unwrap();
    for line in PAGE.lines() {
        if line.starts_with("## After update") {
            game.advance(SECONDS_A_TURN);
            deity.script("force");
            assert_shows(&person.until(PROMPT), "The update has run");
        }
        let Some(example) = line.strip_prefix("    ") else {
            shown = None;
            continue;
        };
        match (prompted.captures(example).map(|found| found[1].to_owned()), &shown) {
            (Some(command), _) if command == "advise" => follow_advice(&mut person),
            (Some(command), _) if command.ends_with(PAGES_HARBOR) => {
                let census = person.run("census * ?newdes=h") + &person.run("census * ?newdes=w");
                let harbor = place.find(&census).expect("no harbor").as_str();
                obey(&mut person, &command.replace(PAGES_HARBOR, harbor));
            }
            (Some(command), _) => shown = Some(obey(&mut person, &command)),
            (None, Some(text)) if seed == PAGES_SEED => assert!(text.contains(example), "{example}\n{text}"),
            (None, _) => {}
        }
    }
    assert_shows(&person.run("census *"), "^30 sectors");
    deity.script("force");
    let nation = &deity.xdump("nat", "* ?cname=\"Aria\"")[0];
    assert!(nation["education"].number() > 5.0 && nation["tech"].number() > 0.0, "{nation:?}");
    assert!(nation["money"].number() > 20_000.0, "{nation:?}");
}

#[test]
fn its_commands_give_the_output_that_it_shows_and_a_working_economy() {
    play(PAGES_SEED);
}

#[test]
fn they_work_in_other_worlds_too() {
    (2..6).for_each(play);
}
