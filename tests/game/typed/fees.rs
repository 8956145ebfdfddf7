//! A change that stays is paid for, however its command ends.

use crate::support::{Client, Game, assert_shows};

const SETUP: &str = "edit u 0/1 O 1 L 2,0 T eng t 200 e 100 M 127 m 10 s 3
    edit p 0/1 O 1 l 2,0 T f1 t 100 e 100 r 9
    give l 2:4,0 500
    give h 2:4,0 500";

/// Commands that ask about two things in turn, each with an answer and its fee.
const ASK_TWICE: [(&str, &str, i32); 8] = [
    ("threshold i 2:4,0", "100", 1),
    ("improve road 2:4,0", "1", 1),
    ("lmine 0/1", "1", 2),
    ("morale 0/1", "90", 1),
    ("range 0/1", "3", 1),
    ("distribute 2:4,0", "0,0", 1),
    ("deliver i 2:4,0", "j", 1),
    ("set plane 0/1", "100", 1),
];

fn opened() -> (Game, Client, Client) {
    Game::opened("options.MARKET = true", SETUP)
}

#[test]
fn a_change_is_paid_for_though_a_later_answer_is_aborted_or_bad() {
    for ending in ["aborted", "zzz", "\u{2212}1"] {
        let (_game, _deity, mut player) = opened();
        for (command, answer, fee) in ASK_TWICE {
            let before = player.btus;
            player.until_question(command);
            player.until_question(answer);
            assert!(player.run(ending).ends_with("command failed"), "{command}, {ending}");
            assert_eq!(before - player.btus, fee, "{command}, {ending}");
        }
    }
}

#[test]
fn a_change_is_paid_for_though_the_player_hangs_up() {
    let (game, mut deity, player) = opened();
    player.hang_up();
    for (command, answer, fee) in ASK_TWICE {
        let mut player = game.login("1");
        let before = player.btus;
        player.until_question(command);
        player.until_question(answer);
        player.hang_up();
        assert_eq!(deity.total("nat", "1", "btu"), i64::from(before - fee), "{command}");
    }
}

#[test]
fn a_command_that_has_changed_nothing_is_free() {
    let (_game, _deity, mut player) = opened();
    for ending in ["aborted", "zzz"] {
        for (command, ..) in ASK_TWICE {
            player.until_question(command);
            assert_shows(&player.run(ending), "^Usage: ");
        }
        player.until_question("threshold i 2:4,0");
        player.until_question("");
        assert_shows(&player.run(ending), "^Usage: ");
    }
    assert_eq!(player.btus, 500);
}
