use super::{front, mail};
use crate::support::{assert_hides, assert_shows};

/// At 10% a spy is always caught.
const CLUMSY_SPY: &str = "edit u 0 O 1 L 6,0 T spy e 10 M 127";

#[test]
fn a_neutral_country_turns_hostile_at_the_first_spy_and_shoots_the_next() {
    let (game, mut deity, mut player) = front(&format!("{CLUMSY_SPY} U 1"));
    assert_shows(&player.run("march 0 jh"), "^infiltrator #0 stopped at 8,0$");
    assert_eq!(deity.total("relat", "2", "relations(1)"), 1);
    assert_shows(&player.run("march 1 jh"), "#1 is lost in 8,0");
    assert_shows(&mail(&game, "2"), "was seen in -6,0(?s).*was shot in -6,0");
    assert_eq!(deity.total("sect", "8,0", "owner"), 2);
}

#[test]
fn a_spy_walks_unnoticed_through_an_allys_land() {
    let (game, mut deity, mut player) = front(&format!("{CLUMSY_SPY}\ndeclare alliance 1 2"));
    player.script("march 0 jh");
    assert_eq!(deity.total("land", "0", "xloc"), 8);
    assert_hides(&mail(&game, "2"), "spy of");
}

#[test]
fn a_good_spy_is_caught_at_one_step_in_ten() {
    let numbers: Vec<String> = (0..100).map(|number| number.to_string()).collect();
    let spies = format!("edit u {} O 1 L 6,0 T spy e 100 M 127\ndeclare war 1 2", numbers.join("/"));
    let (_game, mut deity, mut player) = front(&spies);
    // Singly, since an army stops when its lead unit is lost.
    numbers.iter().for_each(|number| player.script(&format!("march {number} jjh")));
    let arrived = deity.xdump("land", "10,0 ?owner=1").len();
    assert!((68..=93).contains(&arrived), "{arrived}");
}

#[test]
fn sabotage_names_its_country_only_if_the_spy_is_shot() {
    let (game, mut deity, mut player) = front("edit u 0 O 1 L 8,0 T com e 100 s 2\ngive s 8,0 2000");
    assert_shows(&player.run("sabotage 0"), r"#0 does \d+ damage in 8,0");
    assert!(deity.total("sect", "8,0", "effic") < 65);
    let bulletin = mail(&game, "2");
    assert_shows(&bulletin, r"^Sabotage in -6,0 did \d+ damage\.$");
    assert_hides(&bulletin, r"\(#1\)");
    assert!(deity.xdump("news", "* ?actor=1").is_empty());
}

#[test]
fn a_saboteur_who_is_shot_gives_his_country_away() {
    let (game, mut deity, mut player) = front("edit u 0 O 1 L 8,0 T com e 10 s 2");
    assert_shows(&player.run("sabotage *"), "caught in the act");
    assert_eq!(deity.total("sect", "8,0", "effic"), 100);
    assert_shows(&mail(&game, "2"), r"A saboteur of 1 \(#1\) was caught in -6,0");
}

#[test]
fn a_report_is_in_the_readers_coordinates_and_leaves_out_what_is_loaded() {
    let camp = "give m 8,0 1\nedit u 0 O 1 L 6,0 T tra t 100 e 100 m 24\nedit u 1 O 1 L 6,0 T inf e 100 Y 0
        edit p 0 O 1 l 6,0 T f1 e 100";
    let (game, _deity, _player) = front(camp);
    let mut spymaster = game.login("2");
    let text = spymaster.run("spy -6,0");
    assert_shows(&text, r"^  -8,0    p    1   1 100   0   0   0  100    0    0   0    0    0    0$");
    assert_shows(&text, r"^Neutral \(1\) unit in -8,0:  tra  train #0 \(eff 100, mil 20, tech \d+\)$");
    assert_shows(&text, r"^Neutral \(1\) plane in -8,0: f1   Sopwith Camel #0$");
    assert_hides(&text, "infantry");
    assert_eq!(spymaster.btus, 498);
}

#[test]
fn a_condition_picks_only_the_sectors_that_send_spies() {
    let [rich, poor] = ["give b 8,0 4", ""].map(|bars| {
        let (_game, _deity, mut player) = front(&format!("give m 6,0 5\n{bars}"));
        [player.run("spy 6:8,0 ?bar>0"), player.run("spy 6:8,0 ?bar=0")]
    });
    assert_shows(&rich[1], "^   8,0    p ");
    assert_eq!(rich, poor);
}

#[test]
fn a_wide_area_costs_more_and_is_refused_without_the_btus() {
    let (game, mut deity, mut player) = front("give m 6,0 1\ngive m 7,1 5\ngive m 8,0 200\ndeclare war 1 2");
    let text = player.run("spy *");
    assert_eq!((player.btus, text.matches("spy in 8,0 was caught and shot").count()), (492, 2));
    assert_shows(&mail(&game, "2"), "caught in -6,0 and shot");
    deity.script("edit c 1 b 5");
    assert_shows(&player.run("spy *"), "You don't have the BTU's");
    assert_eq!(deity.total("sect", "6:7,0:1", "milit"), 4);
}
