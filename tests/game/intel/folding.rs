//! `read` folds what is repeated, for people.

use super::{INTRUDER, famine, person};
use crate::combat::front;
use crate::support::{Client, Game, assert_hides, assert_shows};

const LETTER: &str = "I want 2,0";

/// Country 1 has five bulletins about a ship, with the same telegram three times in the middle of them.
fn pestered() -> (Game, Client) {
    let (game, _deity, mut player) = front(INTRUDER);
    player.run("read y");
    let mut neighbour = game.login("2");
    neighbour.script("navigate 9 gh\nnavigate 9 gh\nnavigate 9 gh");
    for line in ["telegram 1", LETTER, LETTER, LETTER, "."].repeat(3) {
        neighbour.say(line);
    }
    neighbour.script("navigate 9 jh\nnavigate 9 jh");
    (game, player)
}

#[test]
fn bulletins_fold_into_their_last_and_telegrams_never() {
    let (game, client) = pestered();
    let mail = person(&game, client).run("read n");
    assert_shows(
        &mail,
        r"^> BULLETIN .*\s+2 bb .* sighted at 5,-1\s+\[The last of 5 such bulletins, at 5,-1 3,-1 1,-1\]",
    );
    assert_eq!([mail.matches("sighted").count(), mail.matches(LETTER).count()], [1, 9]);
    assert_shows(&mail, "`read all`");
}

#[test]
fn nothing_is_deleted_without_a_chance_to_see_it() {
    let (game, mut client) = pestered();
    let whole = client.run("read n");
    assert_eq!(whole.matches("sighted").count(), 5);
    assert_hides(&whole, "such|folded");
    let mut person = person(&game, client);
    for command in ["read all n", "read y"] {
        let mail = person.run(command).replace('\r', "");
        assert!(mail.contains(whole.trim()), "{command}: {mail}");
        assert_hides(&mail, "no use");
    }
}

#[test]
fn folded_attacks_are_all_counted() {
    let (game, _deity, mut player) = front("edit s 0 O 2 L 5,-1 t dd T 100 E 100 M 127 m 20 s 40 g 1");
    player.run("read y");
    game.login("2").script(&"fire ship 0 -8,0\nfire ship 0 -10,0\n".repeat(2));
    let mail = person(&game, player).run("read n");
    assert_shows(&mail, r"such bulletins, at 4,0 6,0\](?s).*tells of 4 attacks");
}

#[test]
fn the_lines_of_a_production_report_fold() {
    let (game, mut deity, player) = famine("");
    deity.script("force");
    let mail = person(&game, player).run("read n");
    assert_eq!(mail.matches("starved in").count(), 1, "{mail}");
    assert_shows(&mail, r"starved in .*\s+\[The last of 38 such lines, at 0,0 2,0 [^\]]*and\s+14\s+more\]");
}
