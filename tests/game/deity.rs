//! The deity's commands, beyond their scenarios.

use crate::support::{Client, Game, assert_hides, assert_shows};

#[test]
fn a_generated_country_starts_in_sanctuary_with_its_units() {
    let game = Game::generated("");
    let mut deity = game.deity();
    assert_eq!(deity.xdump("nat", "* ?stat=sanctuary&money=25000&btu=512").len(), 8);
    assert_eq!(deity.xdump("nat", "* ?stat=visitor&cname=visitor").len(), 1);
    assert_eq!(deity.xdump("sect", "* ?des=s&civ=1000").len(), 16);
    assert_eq!(deity.xdump("land", "* ?type=wb&effic=100&milit=20&tech=0").len(), 16);
    assert_eq!(deity.xdump("land", "* ?type=rad&effic=100&milit=10&tech=270").len(), 8);
    assert_shows(&game.login("3").greeting, "change password");
}

#[test]
fn an_owner_is_told_of_an_edit_in_its_own_coordinates_and_never_of_secrets() {
    let (_game, mut deity, mut player) = Game::opened("", "edit c 1 o 4,2");
    player.run("read y");
    deity.script("edit l 6,2 e 40 x 9 l 7 m 127 D 0,0\nedit l 8,2 O 2 M 30");
    let mail = player.run("read y");
    assert_shows(&mail, r"^> BULLETIN from POGO, \(#0\)  dated \w{3} \w{3} [ \d]\d \d\d:\d\d:\d\d \d{4}$");
    assert_shows(&mail, "^Sector 2,0: efficiency changed from 100 to 40 by an act of POGO");
    assert_shows(&mail, "from 2,0 to -4,-2");
    assert_hides(&mail, "guerrillas|loyalty|mobility|mines");
}

#[test]
fn numbers_out_of_range_are_clamped_or_refused() {
    let (_game, mut deity, _player) = Game::opened("", "");
    for line in [
        "edit s -1 O 1",
        "edit s 4000000000 O 1",
        "edit u 0 O 1 U -1",
        "edit u 0 O 99",
        "edit u 0 Y 0",
        "edit c 0 s 4",
        "edit c 1 R nan",
        "edit l 0,0 e",
    ] {
        assert_shows(&deity.run(line), "^Usage: edit");
    }
    assert_shows(&deity.run("add 99 x x p"), "from 1 to 98");
    deity.script(
        "give c 0,0 99999999999\nedit c 1 M 99999999999999999999999 T 1e999\nedit u 0 t 99999999999 e -5\nforce",
    );
    assert_eq!([deity.total("land", "0", "tech"), deity.total("game", "*", "turn")], [32767, 2]);
}

#[test]
fn a_country_that_is_logged_in_cannot_be_replaced() {
    let (_game, mut deity, player) = Game::opened("", "");
    assert_shows(&deity.run("add 1 Other pw p"), "is logged in");
    player.hang_up();
    assert_eq!(deity.until_question("add 1 Other pw p"), "Replace 1 (#1, active)? [yn] ");
}

#[test]
fn emptying_a_capital_sacks_it() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    deity.script("give c 0,0 -100");
    assert_eq!(deity.total("nat", "1", "money"), 12_500);
    assert_eq!(player.xdump("lost", "*").len(), 1);
    assert_shows(&player.run("read n"), r"sacked your capital\. You lost \$12500");
}

#[test]
fn editing_without_keys_shows_them() {
    let (_game, mut deity, _player) = Game::opened("", "");
    let reply = deity.say("edit unit 7");
    assert_shows(&reply.text, r"  Z  retreat percentage +0");
    assert_eq!(reply.question.unwrap(), "%c xxxxx -- thing value : ");
    assert_shows(&deity.say("O 1").text, r"owner changed from POGO \(#0\) to 1 \(#1\)");
}

#[test]
fn a_column_name_does_what_its_key_does() {
    let by_letter = "edit l 2,0 e 40 m 9 s m S b i 7 M 3 O 2 o 2 X 1
        edit u 0 O 1 T art t 90 e 80 a g F 5 s 3 B 1 R jj
        edit s 0 O 1 t cs E 70 F k
        edit u 0 S 0
        edit c 2 n Borea M 77 T 1.5 s 4";
    let by_name = "edit land 2,0 efficiency 40 mob 9 des m newdes b min 7 mines 3 oldown 2 own 2 che_target 1
        edit unit 0 owner 1 type art tech 90 effic 80 army g harden 5 shell 3 bar 1 rpath jj
        edit ship 0 owner 1 type cs eff 70 fleet k
        edit unit 0 ship 0
        edit country 2 cname Borea money 77 tech 1.5 stat active";
    let outcomes = [by_letter, by_name].map(|edits| {
        let (_game, mut deity, mut player) = Game::opened("", edits);
        let tables = ["sect", "land", "ship", "nat", "news"].map(|table| deity.run(&format!("xdump {table} *")));
        (tables, player.run("read y"))
    });
    assert_eq!(outcomes[0], outcomes[1]);
}

#[test]
fn columns_without_a_key_are_edited_by_name_or_refused_with_a_reason() {
    let (game, mut deity, player) = Game::opened("", "edit l 2,0 civ 70000 iron 5 river 30 f_dist 9 off 1");
    assert_eq!(deity.xdump("sect", "2,0 ?civil=9999&iron=5&min=0&river=30&f_dist=9&off=1").len(), 1);
    for (line, why) in [
        ("edit l 2,0 e 50 mi 1", "changed from 100 to 50.\n.*more than one column: min, milit, mines"),
        ("edit c 1 reserves 5 capital 2,0", "reserves changed from 0 to 5.\n.*capital changed from 0,0 to 2,0"),
        ("edit u 0 Owner 1 place 2,0 fort 9", "place changed from 0,0 to 2,0.\n.*fortification changed from 0 to 9"),
        ("edit c 1 reserevs 5", "no column \"reserevs\". Did you mean \"reserves\""),
        ("edit l 2,0 xloc 4", "half of a place"),
        ("edit u 0 uid 4", "cannot be edited"),
        ("edit c 1 stat activ", "is none of"),
        ("edit l 2,0 \" \" 1", "cannot be empty"),
    ] {
        assert_shows(&deity.run(line), why);
    }
    player.hang_up();
    deity.script("edit c 1 password sesame");
    assert_shows(&Client::login(game.address(), "1", "sesame").greeting, "You have earned");
}

#[test]
fn setsector_adds_asks_for_each_sector_and_needs_enough_letters() {
    let (_game, mut deity, _player) = Game::opened("", "");
    assert_eq!(deity.until_question("setsector mo 0:4,0"), "0,0 mobility is 127. Add? ");
    deity.until_question("-99999999999");
    deity.run("");
    assert_eq!(deity.total("sect", "0:4,0", "mobil"), -127 + 2 * 127);
    for line in ["setsector o 0,0 1", "setsector m 0,0 1", "setsector owner 0,0 99", "setsector iron 0,0 lots"] {
        assert_shows(&deity.run(line), "^Usage: setsector");
    }
}

#[test]
fn swapped_sectors_take_their_rivers_and_facilities_along() {
    let works =
        "edit c 1 o 2,0\nsetresource river 4,0 60\nbuild facility 4,0 hydro\nbuild facility 6,0 solar\nedit l 6,0 o 2";
    let (_game, mut deity, mut player) = Game::opened("", works);
    let news = deity.run("xdump news *");
    player.run("read y");
    for swap in ["swapsector 4,0 6,0", "swapsector 6,0 20,8"] {
        deity.until_question(swap);
        deity.run("y");
    }
    assert_eq!(deity.xdump("facility", "* ?type=hydro&owner=1&xloc=-12&yloc=-8&output>0").len(), 1);
    assert_eq!(deity.xdump("facility", "* ?type=solar&owner=2&xloc=4").len(), 1);
    assert_eq!(deity.total("sect", "* ?river=60", "xloc"), -12);
    assert_shows(&player.run("read y"), "^Sector 2,0: place changed from 2,0 to 4,0 by an act of POGO");
    assert_eq!(player.xdump("lost", "*").len(), 2);
    assert_eq!(deity.run("xdump news *"), news);
    assert_shows(&deity.run("swapsector 0,0 32,0"), "the same sector");
}

#[test]
fn a_country_that_was_edited_away_comes_back_by_its_number() {
    let (_game, mut deity, _player) = Game::opened("", "add 3 Arden x p\nedit c 3 M 77 s 0\nadd 4 Arden x p");
    assert_shows(&deity.run("edit c 3 s 4"), "#4 is already called Arden");
    deity.script("edit c 3 n Borea s 4");
    assert_eq!([deity.total("nat", "Borea", "stat"), deity.total("nat", "Borea", "money")], [4, 77]);
    assert_shows(&deity.run("edit c 5 s 4"), "no country number 5");
}

#[test]
fn edit_tells_land_from_land_units_and_shows_levels_to_four_decimals() {
    let (_game, mut deity, _player) = Game::opened("", "edit c 1 T 291.22602645968914");
    assert_shows(&deity.run("edit land 3/4 effic 50"), "For land units, type `edit unit 3/4`");
    assert_shows(&deity.run("edit c 1 T 400"), r"from 291\.226 to 400\.");
}

#[test]
fn edit_says_so_when_it_picks_nothing() {
    let (_game, mut deity, _player) = Game::opened("", "");
    for line in ["edit u a M 5", "edit l * ?mines>0"] {
        assert_eq!(deity.run(line), "That picks nothing to edit.");
    }
}

#[test]
fn a_sector_that_a_copy_replaces_makes_news_even_if_the_owner_stays() {
    let (_game, mut deity, _player) = Game::opened("options.GODNEWS = true", "");
    let before = deity.total("news", "* ?action=44", "times");
    deity.script("edit l 2,0 L 4,0");
    assert_eq!(deity.total("news", "* ?action=44", "times"), before + 1);
}
