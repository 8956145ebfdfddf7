use super::{Cut, converse, front, mail};
use crate::support::{Client, assert_hides, assert_shows};

/// 8,0 is undefended. Its origins are 7,1, which has no military, and 6,0.
const ARMY: &str = "give m 6,0 101\nedit u 0/1 O 1 L 6,0 T inf t 50 e 100 M 100 m 100 F 30 Z 0";
/// The command, three answers that pick forces, and three that move them in.
const WHOLE_ATTACK: [&str; 7] = ["attack 8,0", "60", "y", "y", "40", "y", "y"];

fn military(deity: &mut Client) -> i64 {
    deity.total("sect", "*", "milit") + deity.total("land", "*", "milit")
}

#[test]
fn clients_find_the_lines_that_they_parse() {
    let (game, _deity, mut player) = front(&format!("{ARMY}\ngive m 8,0 12"));
    let text = converse(&mut player, &WHOLE_ATTACK);
    for line in [
        r"8,0 is a 100% 2 park with approximately 10 military\.",
        r"Number of mil from park at 6,0 \(max 100\) : ",
        r"attack with inf  infantry #0 in 6,0 \(~ 100%\) \[ynYNq\?\] ",
        "             Initial attack strength:      260",
        "               Final attack strength:      260",
        "              Final defense strength:       18",
        "                          Final odds:       93%",
        " Theirs: 12",
        "We have captured 8,0, sir!",
        "1 mil from 6,0 moves into 8,0",
        r"How many mil to move in from 6,0 \(5\d max\)\? ",
        "41 of your troops now occupy 8,0",
        r"Move in with inf  infantry #1 \(~ 100%\) \[ynYNq\?\] ",
        "inf  infantry #0 now occupies 8,0",
    ] {
        assert_shows(&text, &format!("^{line}$"));
    }
    let bulletin = mail(&game, "2");
    assert_shows(&bulletin, r"attacks you in -6,0!(?s).*^-6,0 is lost\. Your casualties were 12");
    assert_hides(&bulletin, "considered|[ (]8,0");
}

#[test]
fn cut_at_any_question_it_is_paid_for_once_and_loses_nobody() {
    for cut in Cut::ALL {
        for lines in 1..WHOLE_ATTACK.len() {
            let (game, deity, mut player) = front(ARMY);
            converse(&mut player, &WHOLE_ATTACK[..lines]);
            let (game, mut deity) = cut.apply((game, deity, player));
            let (context, is_fought) = (format!("{cut:?} after {lines} lines"), lines > 3);
            assert_eq!(deity.total("nat", "1", "btu"), 497, "{context}");
            assert_eq!(mail(&game, "2").matches("considered attacking").count(), usize::from(!is_fought), "{context}");
            // An update brings mobility, and lets the guerrillas fight.
            if !matches!(cut, Cut::Update) {
                assert_eq!(military(&mut deity), 301, "{context}");
                assert_eq!(deity.total("sect", "8,0", "owner"), if is_fought { 1 } else { 2 }, "{context}");
                assert_eq!(deity.total("sect", "6,0", "mobil") < 127, is_fought, "{context}");
                assert_eq!(deity.total("land", "0", "mobil") < 100, is_fought, "{context}");
            }
        }
    }
}

#[test]
fn an_attack_goes_on_after_an_update() {
    let (_game, mut deity, mut player) = front(ARMY);
    converse(&mut player, &WHOLE_ATTACK[..3]);
    deity.script("force");
    assert_shows(&converse(&mut player, &WHOLE_ATTACK[3..]), "Final attack strength: +260$");
    assert_eq!((deity.total("sect", "8,0", "milit"), player.btus), (41, 497));
}

#[test]
fn forces_that_are_lost_after_being_picked_drop_out() {
    for (change, strength) in [
        ("give m 6,0 -90", 210),
        ("edit l 6,0 m 1", 205),
        ("edit u 0 L 4,0", 160),
        ("edit u 0 M 0", 160),
        ("edit u 0 O 2", 160),
        ("edit u 0 O 0\nedit u 0 O 1 L 6,0 T inf e 100 M 100 m 100", 160),
    ] {
        let (_game, mut deity, mut player) = front(ARMY);
        converse(&mut player, &WHOLE_ATTACK[..3]);
        deity.script(change);
        let before = military(&mut deity);
        assert_shows(&player.say("y").text, &format!("Final attack strength: +{strength}$"));
        assert_eq!(military(&mut deity), before, "{change}");
    }
}

#[test]
fn it_is_called_off_if_the_target_or_the_origin_changes_hands() {
    for change in ["edit l 8,0 o 1", "add 3 3 3 p\nedit l 8,0 o 3", "designate 8,0 .", "edit l 6,0 o 2"] {
        let (_game, mut deity, mut player) = front(ARMY);
        converse(&mut player, &WHOLE_ATTACK[..3]);
        deity.script(change);
        let before = (deity.xdump("sect", "6:8,0"), deity.xdump("land", "*"));
        assert_shows(&player.run("y"), "^command failed$");
        assert_eq!((deity.xdump("sect", "6:8,0"), deity.xdump("land", "*")), before, "{change}");
    }
}

#[test]
fn nobody_moves_into_a_sector_that_has_been_taken_back() {
    let (game, mut deity, mut player) = front(&format!("{ARMY}\ngive m 10,0 200"));
    converse(&mut player, &WHOLE_ATTACK[..4]);
    assert_shows(&converse(&mut game.login("2"), &["attack -6,0", "150", "0"]), "We have captured -6,0");
    let before = (deity.xdump("sect", "6:8,0"), deity.xdump("land", "*"));
    assert_shows(&player.run("40"), "8,0 is no longer yours");
    assert_eq!((deity.xdump("sect", "6:8,0"), deity.xdump("land", "*")), before);
    assert_eq!(deity.total("sect", "8,0", "loyal"), 0, "its people are free again");
}

#[test]
fn odd_answers_are_cut_to_the_limit_or_asked_again() {
    let (_game, mut deity, mut player) = front(ARMY);
    assert_shows(&player.run("attack 8,0 y n"), "^Usage: attack");
    assert_shows(&converse(&mut player, &["attack 8,0", "-5"]), "called off");
    let text = converse(&mut player, &["attack 8,0", "all", "99999999999", "?", "N", "-5"]);
    assert_shows(&text, "\"all\" is not a number(?s).*Y or N for the rest of its army.*Final attack strength: +100\n");
    assert_eq!([deity.total("sect", "6,0", "milit"), deity.total("sect", "8,0", "milit")], [100, 1]);
    assert_eq!(player.btus, 494);
}

#[test]
fn quitting_keeps_back_only_the_units_not_yet_decided_on() {
    let (_game, mut deity, mut player) = front(ARMY);
    assert_hides(&converse(&mut player, &["attack 8,0", "10", "Y", "0", "y", "q"]), "failed|Usage");
    assert_eq!([deity.total("land", "0", "xloc"), deity.total("land", "1", "xloc")], [6, 8]);
}

#[test]
fn a_refusal_says_nothing_of_a_sector_out_of_reach() {
    let [land, sea] = ["", "designate 12,0 ."].map(|change| {
        let (_game, _deity, mut player) = front(change);
        (player.run("attack 12,0"), player.run("bmap 12,0"), player.btus)
    });
    assert_shows(&land.0, "no sector or land unit next to 12,0");
    assert_eq!(land, sea);
}

#[test]
fn a_unit_alone_takes_and_holds_an_empty_sector_across_the_worlds_edge() {
    let outpost = "designate -16,0 +\nedit u 0 O 1 L -16,0 T inf t 50 e 100 M 100 m 100\nedit l -16,0 o 1";
    let (_game, mut deity, mut player) = front(&format!("{outpost}\ndesignate 15,1 -"));
    assert_shows(&converse(&mut player, &["attack 15,1", "y"]), "^inf  infantry #0 moves in to occupy 15,1$");
    let [owner, old_owner, stopped] = ["owner", "oldown", "off"].map(|column| deity.total("sect", "15,1", column));
    assert_eq!((owner, old_owner, stopped, deity.total("sect", "-16,0", "owner")), (1, 1, 0, 0));
}

#[test]
fn a_mountain_takes_the_whole_price_in_advance() {
    let (_game, _deity, mut player) = front(&format!("{ARMY}\ndesignate 8,0 ^\nedit u 1 M 127"));
    let text = converse(&mut player, &["attack 8,0", "0"]);
    assert_shows(&text, "#0 cannot attack: the climb takes 127 mobility(?s).*attack with inf  infantry #1");
}

#[test]
fn a_bridge_that_the_battle_breaks_takes_nobody_else_with_it() {
    let bridge = "edit l 8,0 e 20 s =\ngive m 8,0 300\ngive m 6,0 3000\nedit l 6,0 R 100\nedit l 8,0 R 100";
    let (_game, mut deity, mut player) = front(bridge);
    let text = converse(&mut player, &["attack 8,0", "2900"]);
    assert_shows(&text, "The bridge in 8,0 falls into the sea(?s).*nobody else moves in");
    let dead: i64 = text.lines().find_map(|line| line.strip_prefix("  Yours: ")?.parse().ok()).unwrap();
    assert_eq!((deity.total("sect", "8,0", "owner"), military(&mut deity)), (0, 3000 - dead - 1));
}

#[test]
fn plague_passes_to_everybody_in_the_battle() {
    let (_game, mut deity, mut player) = front(&format!("{ARMY}\nedit l 8,0 p 2"));
    converse(&mut player, &["attack 8,0", "10", "y", "n", "0", "n"]);
    let stages =
        [("sect", "6,0"), ("land", "0"), ("land", "1")].map(|(table, which)| deity.total(table, which, "pstage"));
    assert_eq!(stages, [4, 4, 0]);
}

#[test]
fn units_that_move_in_run_into_the_mines() {
    let (_game, mut deity, mut player) = front(&format!("{ARMY}\nedit l 8,0 M 40"));
    let text = converse(&mut player, &["attack 8,0", "1", "Y", "Y"]);
    assert_eq!((text.matches("hits a mine in 8,0").count(), deity.total("sect", "8,0", "mines")), (2, 38));
}
