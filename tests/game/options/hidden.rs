use crate::support::{Client, Game, assert_hides, assert_shows};

/// Country 1 has Borea south of it. Cyme, which is far away, is at war with Borea.
const OTHERS: &str = "edit c 2 n Borea\nadd 3 Cyme 3 p\ndesignate 0:14,5 c\ndesignate 20,10 c\ngive c 0:14,5 100
    give c 20,10 100\ngive m 0:14,4 50\nedit l 0:14,5 o 2 O 2 e 100\nedit l 20,10 o 3 O 3 e 100
    edit c 2 c 1,5 s 4 b 500 M 9000\nedit c 3 c 20,10 s 4 b 500 M 9000\ndeclare war 2 3\ndeclare war 3 2";

fn hidden(settings: &str) -> (Game, Client, Client) {
    Game::opened(&format!("options.HIDDEN = true\n{settings}"), OTHERS)
}

fn contact(deity: &mut Client, of: i32, with: i32) -> i64 {
    deity.total("contact", &of.to_string(), &format!("contacts({with})"))
}

#[test]
fn a_stranger_can_be_neither_named_nor_suggested() {
    let (_game, _deity, mut player) = hidden("options.LOANS = true");
    for line in
        ["flash Borea hi", "flash 2 hi", "sharebmap 2 *", "relations 2", "origin 2", "report Borea", "xdump nat Borea"]
    {
        assert_shows(&player.run(line), "You know no country");
    }
    assert_hides(&(player.run("relations Borae") + &player.run("accept Borae") + &player.run("intel Borae")), "Borea");
    assert_shows(&player.run("accept Borea"), "Borea Acceptance");
    player.script("spy 0,4");
    assert_shows(&player.run("relations Borae"), "Did you mean \"Borea\"");
}

#[test]
fn a_telegram_stops_at_the_first_stranger_and_a_prayer_makes_no_contact() {
    let (_game, mut deity, mut player) = hidden("");
    player.until_question("pray");
    player.until_question("Help");
    player.run(".");
    assert_eq!(contact(&mut deity, 0, 1), 0);

    player.script("spy 0,4");
    player.until_question("telegram 2 Cyme 0");
    player.until_question("Greetings");
    assert_shows(&player.run("."), "(?s)Sent to Borea.*You know no country called \"Cyme\"");
    assert_eq!(
        [0, 2, 3].map(|reader| deity.run(&format!("read {reader}")).contains("Greetings")),
        [false, true, false]
    );
}

#[test]
fn an_attack_makes_contact_once_a_question_about_troops_has_been_answered() {
    let (_game, mut deity, mut player) = hidden("options.LOSE_CONTACT = true");
    player.until_question("attack 1,5");
    player.run("aborted");
    assert_eq!([contact(&mut deity, 1, 2), contact(&mut deity, 2, 1)], [0, 0]);
    player.until_question("attack 1,5");
    player.until_question("0");
    player.run("aborted");
    assert_eq!([contact(&mut deity, 1, 2), contact(&mut deity, 2, 1)], [6, 6]);
}

#[test]
fn contact_fades_but_outlasts_a_restart_and_a_fresh_start_ends_it() {
    let (mut game, mut deity, mut player) = hidden("options.LOSE_CONTACT = true");
    player.script("spy 0,4");
    deity.script(&"force\n".repeat(5));
    drop((deity, player));
    game.restart();
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    assert_shows(&player.run("relations"), "Borea");
    deity.script("force");
    assert_hides(&player.run("relations"), "Borea");
    assert_eq!(contact(&mut deity, 1, 1), 1);

    player.script("spy 0,4");
    deity.script("edit c 2 s 0\nadd 2 Borea 2 p");
    assert_eq!(contact(&mut deity, 1, 2), 0);
}

#[test]
fn turning_the_option_on_later_hides_nobody() {
    let (game, mut deity, mut player) = Game::opened("", OTHERS);
    game.configure("options.HIDDEN = true");
    deity.script("reload");
    assert_shows(&player.run("relations"), "(?s)Borea.*Cyme");
    assert_hides(&player.run("power new"), "Borea|worldwide");
}

#[test]
fn the_news_the_standings_and_the_history_tell_only_of_those_who_are_known_until_the_end() {
    let (game, mut deity, mut player) = hidden("victory.last_update = 50");
    let mut cyme = Client::login(game.address(), "Cyme", "3");
    cyme.script("declare neutrality 2\ndeclare war 2");
    player.script("spy 0,4");
    deity.script("force");
    let reports = |player: &mut Client| ["standings", "history events", "xdump news *"].map(|line| player.run(line));
    let [standings, events, news] = reports(&mut player);
    assert_shows(&standings, "Borea");
    assert_hides(&(standings + &events), "Cyme");
    assert_shows(&news, "\n/0");
    assert_hides(&player.run("newspaper"), "===");
    assert_shows(&player.run("newspaper 2"), "no back numbers");
    assert_shows(&cyme.run("history events"), "Cyme has declared war on Borea");

    deity.run("endgame 3");
    let [standings, events, _] = reports(&mut player);
    assert!(standings.contains("Cyme") && events.contains("declared war"), "{standings}{events}");
}

#[test]
fn tech_leaks_only_from_those_who_are_known() {
    let (_game, mut deity, mut player) = hidden("");
    deity.script("designate 3,5 t\nedit l 3,5 e 100\nedit c 2 E 50 M 900000");
    let mut update = || {
        deity.script("give c 3,5 900\ngive l 3,5 900\ngive o 3,5 900\ngive d 3,5 900\nforce");
        deity.xdump("nat", "1")[0]["tech"].number()
    };
    assert_eq!(update(), 0.0);
    player.script("spy 0,4");
    assert!(update() > 0.0);
}
