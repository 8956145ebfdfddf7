//! The newspaper and its headlines.

use super::{DAY, HOUR, join, nations, write};
use crate::support::{assert_hides, assert_shows};

#[test]
fn the_newspaper_has_sections_counts_and_only_what_is_new_to_its_reader() {
    let (mut game, _deity) = nations("");
    let (mut aria, mut borea) = (join(&game, "Aria"), join(&game, "Borea"));
    write(&mut aria, "telegram Borea", "secret");
    write(&mut aria, "telegram Borea", "secret");
    aria.script("declare alliance Cyme");
    game.advance(1.0);
    let paper = borea.run("newspaper");
    let story = r"\w{3} \w{3} [ \d]\d \d\d:\d\d  Aria";
    assert_shows(
        &paper,
        &format!(r"^\t ===  Foreign Affairs  ===\n{story} .* Cyme\n\n\t ===  Telec.*\n{story} .* Borea \(2 times\)$"),
    );
    assert_hides(&paper, "secret");
    assert_shows(&borea.run("newspaper"), "All is quiet");
    assert_shows(&aria.run("newspaper"), "Cyme");
    game.advance(60.0);
    write(&mut aria, "telegram Borea", "more");
    let paper = borea.run("newspaper");
    assert_shows(&paper, r"\(3 times\)");
    assert_hides(&paper, "Cyme");
    game.advance(2.0 * DAY);
    assert_hides(&borea.run("newspaper 1"), "Aria");
    assert_shows(&borea.run("newspaper 3"), "Cyme");
}

#[test]
fn a_name_is_never_taken_for_a_storys_placeholder() {
    let (game, _deity) = nations("options.BLITZ = true");
    let mut aria = join(&game, "Aria");
    aria.script("change country A%s\ndeclare friendly Borea");
    assert_shows(&aria.run("newspaper"), "  A%s [a-z ]+ Borea$");
}

#[test]
fn headlines_follow_the_change_between_the_halves_of_the_period() {
    let (mut game, _deity) = nations("");
    let (mut aria, mut cyme) = (join(&game, "Aria"), join(&game, "Cyme"));
    // An alliance is worth 5 and its end nothing, so two are just enough.
    for expected in ["Nothing has made the headlines", r"\* Cyme DRAWS CLOSER TO Aria$"] {
        game.advance(HOUR);
        cyme.script("declare alliance Aria\ndeclare neutral Aria");
        assert_shows(&aria.run("headlines 1"), expected);
    }
    game.advance(13.0 * HOUR);
    assert_shows(&aria.run("headlines 1"), "COURTSHIP OF Aria BY Cyme SETTLES DOWN");
    assert_shows(&aria.run("newspaper"), "Cyme DRAWS CLOSER");
    assert_shows(&aria.run("headlines"), "Nothing");
    game.advance(3.0 * DAY);
    assert_shows(&aria.run("headlines 9"), "Nothing");
}
