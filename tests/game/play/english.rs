//! Plurals, articles and debts: English for a person, and word for word in the lines that a client parses.

use super::{as_person, prose};
use crate::support::{Game, assert_hides, assert_shows};

#[test]
fn a_person_reads_english_where_a_client_gets_the_line_that_it_parses() {
    let settings = "time = { tick_seconds = 1.0, ticks_per_etu = 1 }\nmoney.money_uw = -0.001";
    let scene = "designate 15,1 -\nedit u 0 O 1 L 14,0 T cav e 100 m 20\nedit c 1 M -1220";
    let (game, _deity, mut client) = Game::opened(settings, scene);
    let lines = [
        ("nation", r"treasury has \$-1220\.00", r"treasury has -\$1220\.00"),
        ("version", "unit is 1 seconds long", "unit is 1 second long"),
        ("version", r"workers \$-1\.00", r"workers -\$1\.00"),
        ("llookout 0", r"POGO \(#0\) wilderness", "Unowned wilderness 0% efficient @ 15,1"),
    ];
    for (command, parsed, _) in lines {
        assert_shows(&client.run(command), parsed);
    }
    let mut person = as_person(&game, client, "1");
    for (command, _, english) in lines {
        assert_shows(&prose(&mut person, command), english);
    }
}

#[test]
fn settings_of_one_are_singular_in_reports_and_in_the_manual() {
    let (_game, _deity, mut player) =
        Game::opened("trade = { mark_delay = 1, trade_delay = 1 }\nplayers.news_keep_days = 1", "");
    let version = player.run("version");
    assert_shows(&version, "auctioned for 1 second,");
    assert_hides(&version, " 1 seconds");
    assert_shows(&player.run("info newspaper"), r"kept for 1 day\.");
}

#[test]
fn a_type_is_named_in_full_and_with_its_article() {
    let (_game, _deity, mut player) = Game::opened("", "edit c 1 T 400");
    assert_shows(&player.run("build nuke 2,0 10kt"), "cannot build the 10kt fission warhead: it is no nuclear plant");
    assert_shows(&player.run("designate 0,0 u"), "Once it is a uranium mine");
    assert_shows(&player.run("designate 0,0 o"), "Once it is an oil field");
}
