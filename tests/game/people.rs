//! The friendly session that a person gets, on telnet or `nc`.

use crate::support::{Client, Game, PROMPT, Person, assert_hides, assert_shows};

#[test]
fn a_newcomer_signs_up_breaks_sanctuary_explores_and_marches() {
    let mut game = Game::generated("");
    let mut person = Person::telnet(&game);
    game.advance(2.0);
    assert_shows(&person.until("\n"), r"\Ad .*Type your country's name, or new");
    person.enter("new").until("Name your country: ");
    assert!(person.enter("Arden").until("Choose a password: ").contains("\u{ff}\u{fb}\u{1}"), "typing is not hidden");
    assert!(person.enter("sesame").until("again: ").starts_with("\u{ff}\u{fc}\u{1}\r\n"));
    let welcome = person.run("sesame");
    assert_shows(&welcome, r"What to type next:\r\n(.*\n)*  break ");
    assert!(welcome.ends_with("\r\n[0:512] Command: "));

    assert_shows(&person.run("march 0"), "type `break`");
    person.run("break");
    let taken = "ujnbgy".chars().find(|direction| {
        person.enter(&format!("explore c 0,0 20 {direction}")).enter("h").until(PROMPT).contains("is now yours")
    });
    assert_shows(&person.run(&format!("march 0 {}h", taken.unwrap())), r"\Awar band #0 stopped at -?\d,-?\d\r$");
    person.enter("quit").until("Goodbye.\r\n");
    assert_eq!(Client::login(game.address(), "Arden", "sesame").xdump("sect", "*").len(), 3);
}

#[test]
fn signing_up_explains_each_mistake_and_hands_out_each_start_once() {
    let game = Game::generated("world.countries = 2");
    game.login("1").hang_up();
    let (mut person, mut rival) = (Person::new(&game, "\n"), Person::new(&game, "\n"));
    rival.enter("new").enter("Borea").enter("pw").until("again: ");
    person.enter("new").until("country: ");
    for (name, complaint) in [
        ("", "blank"),
        ("7up", "begins with a letter"),
        ("pogo", "already"),
        ("user", "means something else"),
        (&"x".repeat(20), "at most 19"),
    ] {
        assert_shows(&person.enter(name).until("Name your country: "), complaint);
    }
    assert_shows(&person.enter("Arden").enter("one").enter("two").until("Once more:"), "differ");
    assert_shows(&person.enter("one").run("one"), "You rule Arden, country #2");
    assert_shows(&rival.enter("pw").until("(or new): "), "Every sanctuary is taken");
}

#[test]
fn signing_up_can_be_turned_off() {
    let game = Game::generated("players.open_signup = false");
    assert_shows(&Person::telnet(&game).enter("new").until("Country: "), "Ask the deity");
}

#[test]
fn a_wrong_name_or_password_leads_back_to_the_first_question() {
    let game = Game::blank("");
    let mut person = Person::new(&game, "\n");
    assert_shows(&person.enter("").until("new): "), r"\AWelcome");
    assert_shows(&person.enter("POGGO").until("new): "), "Did you mean \"POGO\"");
    assert_shows(&person.enter("pogo").enter("wrong").until("new): "), "not the password");
    let welcome = person.log_in("pogo", "peter");
    assert_hides(&welcome, "[\u{ff}\r]");
}

#[test]
fn a_person_can_take_over_a_country_that_is_playing() {
    let (game, _deity, mut first) = Game::opened("", "");
    let mut person = Person::telnet(&game);
    assert_shows(&person.enter("1").enter("1").until("[yn] "), "being played by tester@127.0.0.1. Take over");
    person.enter("n").until("new): ");
    assert_eq!(first.run("echo here"), "here");
    person.enter("1").enter("1").run("y");
    assert_shows(&first.rest(), r"\Ad This session was ended by");
}

#[test]
fn ctrl_c_answers_the_timing_mark_first_and_ctrl_d_leaves() {
    let game = Game::blank("");
    let mut person = Person::telnet(&game);
    person.log_in("POGO", "peter");
    person.enter("origin").until("? ");
    let text = person.press(b"\xff\xf4\xff\xfd\x06").until(PROMPT);
    assert!(text.starts_with("\u{ff}\u{fb}\u{6}\r\nUsage: origin"), "{text:?}");
    assert_shows(&person.run("ec\x1b[Aho hi"), r"\Ahi\r$");
    person.press(b"\x04").until("Goodbye.\r\n");
}

#[test]
fn maps_have_colour_where_the_terminal_does_until_it_is_toggled_off() {
    for (terminal, has_colour) in [("XTERM-256COLOR", true), ("DUMB", false)] {
        let game = Game::blank("");
        let mut person = Person::telnet(&game);
        person.press(b"\xff\xfb\x18").until("\u{ff}\u{fa}\u{18}\u{1}\u{ff}\u{f0}");
        person.press(b"\xff\xfa\x18\0").press(terminal.as_bytes()).press(b"\xff\xf0").log_in("POGO", "peter");
        assert_eq!(person.run("map 0:2,0").contains("\x1b[34m.\x1b[0m"), has_colour);
        assert_shows(&person.run("toggle colour"), if has_colour { "colour flag off" } else { "colour flag on" });
        let map = person.run("map 0:2,0 h");
        assert_eq!(map.contains('\x1b'), !has_colour);
        assert_hides(&map.replace("\u{ff}\u{f9}", ""), "[\x0e\x0f\u{80}-\u{ff}]");
    }
}

#[test]
fn a_new_password_is_typed_twice_and_long_sentences_wrap() {
    let game = Game::blank("");
    let mut person = Person::telnet(&game);
    person.log_in("POGO", "peter");
    assert_shows(&person.enter("change password").enter("a").run("b"), "differ");
    assert_shows(&person.enter("change password").enter("paul").run("paul"), "is changed");
    assert!(person.run("map 0,0 >file").lines().all(|line| line.len() < 80));
    person.enter("quit").until("Goodbye.\r\n");
    Client::login(game.address(), "POGO", "paul");
}

#[test]
fn a_command_typed_at_a_routes_prompt_moves_nothing() {
    let (game, mut deity, player) = Game::opened("", "edit u 0 O 1 L 4,2 T cav e 100 M 127 m 20\ngive i 4,2 5");
    player.hang_up();
    let mut person = Person::telnet(&game);
    person.log_in("1", "1");
    for command in ["march 0", "move i 4,2 5"] {
        person.enter(command).until("4,2> ");
        // Every letter of `build` means something in a route.
        for stray in ["budget", "build land 0,0 wb"] {
            assert_shows(&person.enter(stray).until("4,2> "), "is still waiting for directions. Type h");
        }
        person.run("jh");
    }
    assert_eq!([deity.total("land", "0", "xloc"), deity.total("sect", "6,2", "iron")], [6, 5]);
}

#[test]
fn a_long_page_comes_a_screen_at_a_time() {
    const MORE: &str = "q to stop: ";
    let game = Game::generated("");
    let whole = game.deity().run("info Syntax");
    let mut person = Person::new(&game, "\n");
    person.log_in("1", "1");

    let mut screens = vec![person.enter("info Syntax").until(MORE), person.enter("").until(MORE)];
    assert!(screens.iter().all(|screen| (14..=23).contains(&screen.lines().count())), "{screens:?}");
    screens.push(person.enter("a").until("See also") + &person.until(PROMPT));
    let without_prompts: String = screens.iter().map(|screen| &screen[..=screen.rfind('\n').unwrap()]).collect();
    assert_eq!(without_prompts, whole + "\n");

    person.enter("info").until(MORE);
    assert_eq!(person.run("q"), "[0:512] Command: ");
    person.enter("info Syntax").until(MORE);
    assert_shows(&person.run("census *"), r"\A.*\nCENSUS(.*\n)+2 sectors");
}

#[test]
fn only_a_persons_map_has_a_legend() {
    let (game, _deity, mut client) = Game::opened("", "");
    assert_hides(&client.run("map -2:2,0"), "sea");
    client.hang_up();
    let mut person = Person::new(&game, "\n");
    person.log_in("1", "1");
    assert_shows(&person.run("map -2:2,0"), r"^\. sea   c capital   p park$");
}
