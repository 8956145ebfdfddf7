//! The questions before take-off.

use super::{BOMBERS, figures, theatre};
use crate::support::{assert_hides, assert_shows};

#[test]
fn a_path_goes_on_at_the_prompt_and_a_bad_letter_drops_the_rest_of_its_line() {
    let (_game, _deity, mut player) = theatre(&[BOMBERS]);
    assert_eq!(player.until_question("recon 0 . 2,0"), "<0: 2,0> ");
    assert_eq!(player.until_question("jjxjj"), "<2: 6,0> ");
    assert_eq!(player.until_question("99999999999,1"), "<2: 6,0> ");
    assert_eq!(player.until_question(" g "), "<3: 4,0> ");
    assert_shows(&player.run(""), "#0 lands in 4,0");
}

#[test]
fn a_sortie_that_is_given_up_before_take_off_is_free() {
    let (_game, mut deity, mut player) = theatre(&[BOMBERS]);
    let btus = player.btus;
    player.until_question("bomb b . strategic 2,0");
    assert_shows(&player.run(""), "Usage: bomb");
    for line in ["bomb b . carpet 2,0 jh", "bomb b . s 8,0 jh", "fly b . 2,0 jh xylophones", "drop b . 1,0 jh s"] {
        assert_shows(&player.run(line), "Usage:");
    }
    assert_eq!((player.btus, deity.total("sect", "2,0", "petrol")), (btus, 500));
}

#[test]
fn a_path_cannot_grow_for_ever() {
    let (_game, _deity, mut player) = theatre(&[BOMBERS]);
    let laps = "jg".repeat(2000);
    for line in ["recon 0 . 2,0", &laps, &laps] {
        player.until_question(line);
    }
    assert_shows(&player.run(&laps), "No plane can fly that far");
}

#[test]
fn everything_is_looked_at_again_after_the_last_answer() {
    for (change, refusal) in [
        ("give p 2,0 -500", "needs 3 petrol"),
        ("edit p 0 O 2", "no such plane"),
        ("edit p 0 m 0", "no mobility"),
        ("edit l 2,0 o 2", "cannot assemble"),
        ("edit l 4,0 o 2", "nowhere to land"),
        ("edit l 4,0 e 59", "no airfield of at least 60%"),
    ] {
        let (_game, mut deity, mut player) = theatre(&[BOMBERS]);
        player.until_question("fly 0 . 2,0 jh");
        deity.script(change);
        assert_shows(&player.run(""), refusal);
        assert_eq!(figures(&mut deity, "plane", "0", "xloc"), [2], "{change}");
    }
}

#[test]
fn a_refusal_does_not_tell_what_is_in_a_foreign_sector() {
    let secrets =
        ["", "designate 8,0 *", "designate 8,0 s", "edit s 0 O 2 L 8,0 t cal T 100 E 100", "edit p 9 O 2 l 8,0"];
    let transcripts = secrets.map(|secret| {
        let (_game, _deity, mut player) = theatre(&[BOMBERS, secret]);
        player.run("read y");
        let lines = ["fly b . 2,0 8,0 .", "drop b . 2,0 8,0 food", "bomb b . s 8,0 h", "recon 9 9 2,0 jh"];
        (lines.map(|line| player.run(line)), player.btus)
    });
    assert!(transcripts.iter().all(|transcript| *transcript == transcripts[0]), "{transcripts:#?}");
    assert_hides(&transcripts[0].0.join("\n"), "Taking off");
}
