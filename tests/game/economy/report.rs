//! The production report.

use super::{figure, update};
use crate::support::{Game, assert_hides, assert_shows};

#[test]
fn it_says_which_industries_stood_idle_and_why() {
    let setup = "designate 2,0 d
        designate 4,0 m
        designate 6,0 m
        designate 8,0 m
        designate 10,0 t
        designate 12,0 m
        designate 14,0 ^
        give o 2,0 50
        give d 10,0 50
        give o 10,0 50
        give l 10,0 50
        give i 12,0 9999
        edit l 2:14,0 e 100 i 50
        edit l 4,0 i 0
        edit l 6,0 w 0
        edit l 8,0 e 0
        edit c 1 T 30";
    let (_game, mut deity, mut player) = Game::opened("", setup);
    let report = update(&mut deity, &mut player);
    for line in [
        "1 sector idle for lack of heavy products: 2,0",
        "1 sector idle for lack of minerals in the ground: 4,0",
        "1 sector idle for lack of workers: 6,0",
        "1 sector idle until built up to 60%: 8,0",
        "The technical center in 10,0 is idle: your education must be above 5.",
        "The mine in 12,0 has a backlog: it can hold no more iron ore.",
    ] {
        assert_shows(&report, &format!("^{line}$"));
    }
    // The parks have no lcm either.
    assert_shows(&report, r"^31 sectors idle for lack of light products: 2,0 1,1 3,1 5,1 7,1 9,1 and 25 more$");
    assert_hides(&report, "lack of (oil|gold)|^.{80}");
}

#[test]
fn it_counts_the_births_that_were_lost() {
    let setup = "give f 0:14,0:4 100\ngive c 2:4,0 800\ngive c 6,0 1100\ngive c 8,0 400\ngive f 8,0 -85";
    let (_game, mut deity, mut player) = Game::opened("options.nofood = false", setup);
    let report = update(&mut deity, &mut player);
    assert_shows(&report, "^700 births lost for lack of room in 3 sectors: 2,0 4,0 6,0$");
    assert_shows(&report, "^150 births lost for lack of food in 1 sector: 8,0$");
    assert_shows(&report, "^200 died of overcrowding in 1 sector: 6,0$");
}

#[test]
fn it_names_every_revolt() {
    let setup = "designate * )\ngive c * 900\nedit l * o 1 O 1 l 127";
    let (_game, mut deity, mut player) = Game::opened("", setup);
    let report = update(&mut deity, &mut player);
    let risen = deity.xdump("sect", "* ?che>0");
    assert_eq!(figure(&report, r"^Revolt in (\d+) sectors"), risen.len() as i64);
    let named = report.split("now hide:").nth(1).unwrap().split_whitespace().take(6);
    named.for_each(|at| assert!(deity.total("sect", at, "che") > 0, "{at}"));
}

#[test]
fn it_says_what_going_broke_cut_off() {
    let setup = "designate 0:14,1:4 )\nedit l 0:14,1:4 e 100\nedit u 0 O 1 L 4,0 T cav e 50";
    let (_game, mut deity, mut player) = Game::opened("", setup);
    player.script("deliver i 2,0 0 j\ndistribute 6:8,0 0,0\nthreshold i 6,0 9\nstop sect 10:14,0");
    deity.script("edit c 1 M -9000");
    let report = update(&mut deity, &mut player);
    for line in [
        "cav  cavalry #0 lost 12%, as you could not pay its upkeep.",
        "Going broke stopped work in 4 sectors: 2,0 4,0 6,0 8,0",
        "Going broke stopped the repair of 1 unit: 4,0",
        "Going broke stopped deliveries from 1 sector: 2,0",
        "Going broke stopped distribution for 1 sector: 6,0",
        r"The treasury rose by \$1840, to -\$7160.",
    ] {
        assert_shows(&report, &format!("^{line}$"));
    }
}

#[test]
fn it_says_why_goods_stayed_where_they_were() {
    let (_game, mut deity, mut player) = Game::opened("", "give i 14,0 50\nedit l 4,0 O 2 l 60\ngive m 4,0 50");
    player.script("deliver i 14,0 0 j\ndeliver c 2:4,0 0 j\ndistribute 6,0 8,0");
    deity.script("edit l 8,0 o 2");
    let report = update(&mut deity, &mut player);
    assert_shows(&report, "^2,0 delivered no civilians: they will not settle in occupied 4,0.$");
    assert_shows(&report, "^4,0 delivered no civilians: conquered people will not leave.$");
    assert_shows(&report, "^14,0 delivered no iron ore: -16,0 is not yours.$");
    assert_shows(&report, "^6,0 has no path to its distribution centre, 8,0.$");
}

#[test]
fn each_country_reads_the_lines_that_clients_know_in_its_own_coordinates() {
    let setup = "give f 0:14,0:4 100
        edit c 1 o 2,0
        edit c 2 s 4 o 4,2
        give f 4,0 -100
        edit l 6,0 p 3 t 100
        edit l 0:14,4 O 2 l 1
        give m 10,0 1
        edit l 10,0 O 2 l 90 x 200 X 1
        give m 9:11,1 9
        edit l 0,2 x 9 X 1";
    let (game, mut deity, mut player) = Game::opened("options = { nofood = false, no_plague = false }", setup);
    let report = update(&mut deity, &mut player);
    for line in [
        r"50 starved in 2,0\.",
        "Outbreak of PLAGUE in 4,0!",
        r"Sector -?\d+,4 is now fully yours",
        r"An uprising has returned 8,0 to 2 \(#2\)!",
        "Guerrilla warfare in 8,0\n  You lost 1 soldier.",
        "Revolutionary subversion reported in -2,2!",
    ] {
        assert_shows(&report, &format!("^{line}$"));
    }
    let theirs = game.login("2").run("read yes");
    assert_shows(&theirs, r"^Partisans have won 6,-2 back for you from 1 \(#1\)!$");
    assert_hides(&theirs, "starved|PLAGUE|Guerrilla");
    assert_eq!([31, 34, 38].map(|action| deity.total("news", &format!("* ?action={action}"), "times")), [1; 3]);
}

#[test]
fn it_ends_with_the_levels_and_the_money_and_two_updates_never_share_one() {
    let setup = "give l 2,0 50\nedit c 1 H 3\nedit s 0 O 1 L 0,8 t fb E 100";
    let (_game, mut deity, mut player) = Game::opened("", setup);
    let report = update(&mut deity, &mut player);
    assert_shows(&report, r"^The park in 2,0 made 50\.00 happiness\.$");
    assert_shows(&report, "^You made 50 happiness and 0 education.\nFor 3800 civilians, that is a rate of 51.40 happ");
    assert_shows(&report, r"^Upkeep and repair cost \$0 for the army, \$11 navy, \$0 air force\.$");
    assert_eq!(figure(&report, r"^The treasury rose by \$(\d+)"), deity.total("nat", "1", "money") - 25_000);
    deity.script("force\nforce");
    assert_eq!(player.run("read yes").matches("> Production Report").count(), 2);
}
