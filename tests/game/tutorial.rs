//! `info Tutorial`, played as it is written.

use regex::Regex;

use crate::support::{Game, PROMPT, Person, assert_hides, assert_shows};

const PAGE: &str = include_str!("../../info/concepts/Tutorial.md");
/// The world that the page's map is from.
const PAGES_SEED: u32 = 1;
const SECONDS_A_TURN: f64 = 300.0;

#[track_caller]
fn obey(person: &mut Person, command: &str) -> String {
    let text = person.run(command).replace('\r', "");
    assert_hides(&format!("{command}\n{text}"), "Usage:|command failed|not a legal|not enough|failed\\)");
    text
}

/// Returns the commands that were typed before each update, and after the last.
fn play(seed: u32) -> Vec<Vec<String>> {
    let mut game = Game::generated(&format!("world.seed = {seed}\nworld.bots = 3\noptions.BLITZ = true"));
    let (mut deity, mut person) = (game.deity(), Person::telnet(&game));
    person.enter("new").enter("Aria").enter("sesame").run("sesame");
    let (prompted, mut shown) = (Regex::new(r"^\[\d+:\d+\] Command: (.*)").unwrap(), None);
    let mut typed = vec![Vec::new()];
    for line in PAGE.lines() {
        if line.starts_with("## After update") {
            game.advance(SECONDS_A_TURN);
            deity.script("force");
            // A steward's bulletin brings one more prompt.
            assert_shows(&person.enter("echo there").until("there\r\n"), "The update has run");
            person.until(PROMPT);
            typed.push(Vec::new());
        }
        let Some(example) = line.strip_prefix("    ") else {
            shown = None;
            continue;
        };
        match (prompted.captures(example).map(|found| found[1].to_owned()), &shown) {
            (Some(command), _) => {
                shown = Some(obey(&mut person, &command));
                typed.last_mut().unwrap().push(command);
            }
            (None, Some(text)) if seed == PAGES_SEED => assert!(text.contains(example), "{example}\n{text}"),
            (None, _) => {}
        }
    }
    assert_shows(&person.run("census *"), r"^3\d sectors");
    deity.script("force");
    let nation = &deity.xdump("nat", "* ?cname=\"Aria\"")[0];
    assert!(nation["education"].number() > 5.0 && nation["tech"].number() > 0.0, "{nation:?}");
    assert!(nation["money"].number() > 20_000.0, "{nation:?}");
    typed
}

#[test]
fn its_commands_give_the_output_that_it_shows_and_a_working_economy() {
    let typed = play(PAGES_SEED);
    let before_the_fifth = typed[..5].concat();
    // In a solo game each update takes a `done` too.
    assert!(before_the_fifth.len() + 5 < 30, "{before_the_fifth:?}");
    for name in "break map explore designate move distribute threshold read census production budget".split(' ') {
        assert!(before_the_fifth.iter().any(|command| command.split(' ').next() == Some(name)), "{name}");
    }
}

#[test]
fn they_work_in_other_worlds_too() {
    for seed in 2..6 {
        play(seed);
    }
}
