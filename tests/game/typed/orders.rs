//! Commands, answers and batches.

use super::{Writer, state};
use crate::support::awkward::{self, FALSE_NUMBERS, HUGE_NUMBERS, code_point};
use crate::support::{Client, Game, Person, assert_hides, assert_shows};

const UNITS: &str = "edit u 0 O 1 L 0,0 T cav e 100 M 127 m 10
    edit u 1 O 1 L 0,0 T cav e 100 M 127 m 10 a a
    edit s 0 O 1 L -2,0 t cs E 100 M 127 c 10";

fn opened() -> (Game, Client, Writer) {
    let (game, deity, player) = Game::opened("options = { MARKET = true, LOANS = true }", UNITS);
    player.hang_up();
    let writer = Writer::log_in(&game, "1");
    (game, deity, writer)
}

#[test]
fn a_command_with_an_awkward_character_anywhere_is_refused_by_that_name() {
    let (_game, mut deity, mut player) = opened();
    let before = state(&mut deity);
    for letter in awkward::characters() {
        for line in [
            "¤move c 0,0 20 2,0",
            "mo¤ve c 0,0 20 2,0",
            "move c 0,0 20 ¤2,0",
            "move c 0,0 2¤0 2,0",
            "move c 0,0 20 2,0 ¤",
            "move c \"0,0¤\" 20 2,0",
            "designate * ?xloc=¤2 m",
            "flash PO¤GO hello",
            "name ¤0 Swift",
            "change country ¤sterreich",
            "¤",
        ] {
            let said = player.type_in(&[&line.replace('¤', &letter.to_string())]);
            assert!(said.starts_with("Nothing is done") && said.contains(&code_point(letter)), "{line}: {said}");
        }
    }
    assert_eq!(state(&mut deity), before);
}

#[test]
fn every_command_refuses_a_minus_sign_that_is_not_ascii() {
    let (game, deity, _player) = opened();
    deity.hang_up();
    let mut deity = Writer::log_in_as(&game, "tester", "POGO", "peter");
    let list = deity.0.run("list");
    let names = regex::Regex::new(r"(?m)^ ?\d+ [$ ][c ] ([a-z]+)").unwrap();
    let names: Vec<&str> = names.captures_iter(&list).map(|found| found.get(1).unwrap().as_str()).collect();
    assert!(names.len() > 170, "{list}");
    for name in names.into_iter().filter(|name| !["echo", "execute", "say", "wall"].contains(name)) {
        assert_shows(&deity.type_in(&[&format!("{name} \u{2212}2,0")]), r#""−" \(U\+2212\)\. Type a plain - in"#);
    }
}

#[test]
fn a_person_and_a_client_without_utf8_are_refused_too() {
    let (game, mut deity, mut player) = Game::opened("", "");
    let before = state(&mut deity);
    assert_shows(&player.run("move c 0,0 20 \u{2212}2,0"), r"U\+2212");
    player.hang_up();
    let mut person = Person::telnet(&game);
    person.log_in("1", "1");
    assert_shows(&person.run("move c 0,0 20 \u{2212}2,0"), r"U\+2212");
    assert_eq!(state(&mut deity), before);
}

#[test]
fn an_awkward_answer_ends_the_command_for_free() {
    let (_game, mut deity, mut player) = opened();
    let before = state(&mut deity);
    for letter in awkward::characters() {
        for (command, answer) in [
            ("origin", "¤2,0"),
            ("move c 0,0", "2¤0"),
            ("designate 2,0", "m¤"),
            ("threshold i 2,0", "1¤00"),
            ("deliver i 2,0", "¤j"),
            ("scuttle land 0", "y¤"),
            ("change country Arden", "y¤"),
            ("set land 0", "1¤00"),
        ] {
            let said = player.type_in(&[command, &answer.replace('¤', &letter.to_string())]);
            assert!(said.contains(&code_point(letter)) && said.contains("Usage: "), "{command}: {said}");
        }
    }
    assert_eq!(state(&mut deity), before);
}

#[test]
fn a_journey_waits_where_it_is_after_an_awkward_answer() {
    let (_game, mut deity, mut player) = opened();
    for (command, table, column, arrived) in
        [("move c 0,0 20 j", "sect", "civil", 120), ("march 0 j", "land", "uid", 0)]
    {
        player.type_in(&[command]);
        for letter in awkward::characters() {
            assert_shows(
                &player.type_in(&[&format!("{letter}6,0")]),
                &format!(r"{:X}\)\..*\n<.* 2,0> $", u32::from(letter)),
            );
        }
        player.type_in(&["jh"]);
        assert_eq!(deity.xdump(table, "4,0")[0][column].number(), f64::from(arrived));
    }
}

#[test]
fn a_batch_stops_at_an_awkward_command_or_answer_but_not_at_its_byte_order_mark() {
    let (_game, mut deity, mut player) = opened();
    let before = state(&mut deity);
    for letter in awkward::characters() {
        for lines in ["echo\norigin ¤2,0", "threshold i 2:4,0\n¤100\n200", "territory 2,0\n1¤"] {
            let batch = format!("{}\ndesignate 2,0 m", lines.replace('¤', &letter.to_string()));
            let said = player.execute(&batch);
            assert!(said.contains(&code_point(letter)) && said.contains("Execute : aborted"), "{said}");
        }
    }
    assert_eq!(state(&mut deity), before);
    assert_shows(&player.execute("\u{feff}echo one"), "^one\nExecute : terminated");
}

/// Commands with `#` where they take a number.
const TAKE_NUMBERS: [&str; 9] = [
    "move c 0,0 # 2,0",
    "threshold i 2,0 #",
    "deliver i 2,0 # j",
    "enlist 2,0 #",
    "morale 0 #",
    "set land 0 #",
    "offer loan 2 # 5 10",
    "realm # 0,0",
    "declare war #",
];

#[test]
fn a_word_that_only_begins_as_a_number_is_never_taken_for_it() {
    let (_game, mut deity, mut player) = opened();
    let before = state(&mut deity);
    for number in FALSE_NUMBERS {
        for command in TAKE_NUMBERS {
            assert_shows(&player.0.run(&command.replace('#', number)), "^Usage: ");
        }
        for command in ["edit l 0,0 e #", "edit l 0,0 o #", "edit u 0 m #", "edit c 1 M #", "give c 0,0 #"] {
            assert_shows(&deity.run(&command.replace('#', number)), "^Usage: ");
        }
    }
    assert_shows(&deity.run("edit c 1 M $500"), "is not a number");
    assert_eq!(state(&mut deity), before);
    for (typed, meant) in [("50%", 50), ("12.7", 12), ("+30", 30), ("010", 10), ("40x", 40)] {
        player.0.script(&format!("threshold i 2,0 {typed}"));
        assert_eq!(deity.total("sect", "2,0", "i_dist"), meant);
    }
}

#[test]
fn a_huge_number_never_wraps_round_to_a_small_one() {
    let (_game, mut deity, mut player) = opened();
    for number in HUGE_NUMBERS {
        player.0.script(&format!("threshold i 2,0 0\nthreshold i 2,0 {number}"));
        assert_eq!(deity.total("sect", "2,0", "i_dist"), 9999);
        for command in ["declare war #", "morale # 90", "realm # 0,0", "offer loan 2 # 5 10"] {
            assert_shows(&player.0.run(&command.replace('#', number)), "^Usage: |^command failed");
        }
    }
}

#[test]
fn a_word_is_not_taken_by_its_first_letter_for_what_it_cannot_mean() {
    let (_game, mut deity, mut player) = opened();
    let before = state(&mut deity);
    for (line, why) in [
        ("threshold gold 2,0 50", "Did you mean dust or bars"),
        ("morale all 90", "picks nothing"),
        ("threshold i * \"50 ?des=c", "quote is left open"),
        ("morale a/b 90", "picks nothing"),
        ("declare war 2,3", "no country"),
        ("territory 2,0 5 4", "no field 4"),
        ("name 0 Sea Wolf", "in double quotes"),
        ("telegram * ?cnum>50", "picks no country"),
        (&format!("threshold i 2,0 50{}", " x".repeat(124)), "over 127 words"),
    ] {
        assert_shows(&player.0.run(line), why);
    }
    assert_eq!(state(&mut deity), before);
}

#[test]
fn what_an_order_has_no_use_for_is_ignored_but_not_in_silence() {
    let (_game, mut deity, mut player) = opened();
    assert_shows(&player.0.run("threshold i 2,0 1 000"), "`threshold` had no use for this, and ignored it: 000$");
    assert_shows(&player.0.run("move c 0,0 20 2,0 ?civ>500"), r"ignored it: \?civ>500$");
    assert_shows(&player.0.run("threshold f * ?xloc=0 7 ?yloc=0"), r"ignored it: \?xloc=0$");
    assert_eq!(deity.total("sect", "*", "f_dist"), 7 * 8);
    for line in
        ["read yes", "read yes", "wire yes", "xdump sect 0,0 more", "flash POGO ?what, me ?", "territory 2,0 5 1"]
    {
        assert_hides(&player.0.run(line), "ignored|Usage");
    }
}

#[test]
fn a_record_of_any_length_is_one_line() {
    let game = Game::blank("world.max_countries = 999");
    let dump = game.deity().run("xdump relat *");
    assert_eq!(dump.lines().map(|line| line.split(' ').count()).collect::<Vec<_>>(), [3, 1000, 1]);
}
