use super::{Cut, converse, front, mail};
use crate::support::assert_shows;

const INTRUDER: &str = "give m 6,0 100\nedit u 0 O 2 L 6,0 T art t 100 e 100 M 50";

#[test]
fn a_unit_that_is_elsewhere_loaded_or_nowhere_gets_one_refusal() {
    let changes = ["edit u 0 L 8,0", "edit u 1 O 2 L 6,0 T tra e 100\nedit u 0 Y 1", "edit u 0 O 0"];
    let [elsewhere, loaded, dead] = changes.map(|change| {
        let (_game, _deity, mut player) = front(&format!("{INTRUDER}\n{change}"));
        (player.run("lboard 0 6,0"), player.btus)
    });
    assert_shows(&elsewhere.0, "No foreign land unit #0 stands in 6,0");
    assert_eq!([&loaded, &dead], [&elsewhere; 2]);
}

#[test]
fn odd_numbers_are_refused() {
    let (_game, _deity, mut player) = front(INTRUDER);
    assert_shows(&player.run("lboard -1 6,0"), "^Usage: lboard");
    assert_shows(&player.run("lboard 99999999999 6,0"), "^No foreign land unit");
}

#[test]
fn everything_is_checked_again_after_the_answer() {
    let reused = "edit u 0 O 0\nedit u 0 O 2 L 6,0 T art e 100";
    for change in ["edit u 0 L 8,0", reused, "edit l 6,0 o 2", "edit l 6,0 m 0", "give m 6,0 -99"] {
        let (_game, mut deity, mut player) = front(INTRUDER);
        player.until_question("lboard 0 6,0");
        deity.script(change);
        let before = (deity.xdump("sect", "6,0"), deity.xdump("land", "0"));
        assert_shows(&player.run("20"), "^command failed$");
        assert_eq!((deity.xdump("sect", "6,0"), deity.xdump("land", "0")), before, "{change}");
    }
}

#[test]
fn a_look_at_the_target_is_paid_for_however_the_command_is_cut() {
    for cut in Cut::ALL {
        let (game, deity, mut player) = front(INTRUDER);
        player.until_question("lboard 0 6,0");
        let (game, mut deity) = cut.apply((game, deity, player));
        assert_eq!((deity.total("nat", "1", "btu"), deity.total("sect", "6,0", "milit")), (497, 100), "{cut:?}");
        assert_shows(&mail(&game, "2"), "considered attacking you in -8,0");
    }
}

#[test]
fn the_man_who_seizes_a_spy_goes_back() {
    let (game, mut deity, mut player) = front(&format!("{INTRUDER}\nedit u 0 T spy"));
    assert_shows(&converse(&mut player, &["lboard 0 6,0", "50"]), r"\(max 1\)(?s).*Final board strength: +1\n");
    assert_eq!((deity.total("land", "0", "owner"), deity.total("sect", "6,0", "milit")), (1, 100));
    assert_shows(&mail(&game, "2"), "boards your spy  infiltrator #0 in -8,0");
}
