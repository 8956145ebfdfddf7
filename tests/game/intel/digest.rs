//! `digest`, and whom it greets.

use super::{AT_WAR, INTRUDER, PICKET, famine};
use crate::combat::{converse, front};
use crate::support::{Game, Person, Ssh, TelnetPeer, assert_hides, assert_shows};

#[test]
fn it_tells_of_losses_and_gains_until_there_is_more_to_tell() {
    let (game, mut deity, mut player) = front("give m 6,0 500\nedit u 9 O 2 L 8,0 T inf t 50 e 10");
    let mut victim = game.login("2");
    player.run("digest");
    victim.run("digest");
    converse(&mut player, &["attack 8,0 n n n n", "100", "aborted"]);
    assert_shows(&player.run("digest"), r"^  Won 1 sector, 8,0 +map \*$");
    let digest = victim.run("digest");
    assert_shows(&digest, r"^  1 attack on you, by 1 +read$");
    assert_shows(&digest, r"^  Lost 1 sector, -6,0 +lost \*\n  Lost 1 land unit ");
    assert_shows(&victim.run("digest"), "^Nothing new since you last looked. Before that:\n  1 attack on you");
    deity.script("edit l 14,4 o 1");
    assert_shows(&victim.run("digest"), r"^Since you last looked:\n  Lost 1 sector, 0,4 .*\nThreats");
}

#[test]
fn a_warship_threatens_at_the_first_sight_and_a_fishing_boat_only_in_war() {
    let (_game, mut deity, mut player) =
        front(&format!("{INTRUDER}\nedit s 8 O 2 L 3,-1 t fb E 100\ngive f 0:6,0:4 100"));
    assert_hides(&player.run("digest"), "seen");
    player.script("coastwatch *");
    assert_shows(&player.run("digest"), "^  2: 1 ship seen, nearest at 7,-1 +intel map$");
    deity.script("declare friendly 1 2\ndeclare friendly 2 1");
    assert_hides(&player.run("digest"), "seen");
    deity.script(AT_WAR);
    let digest = player.run("digest");
    assert_shows(&digest, "^  2 has declared war on you +relations$(?s).*^  2: 2 ships seen, nearest at 3,-1 ");
    deity.script("force\nforce\nforce");
    let digest = player.run("digest");
    assert_shows(&digest, "^Since you last looked, 3 updates ago");
    assert_shows(&digest, "2 is at war with you");
    assert_hides(&digest, "seen");
}

#[test]
fn a_landing_is_told_at_once_and_an_old_neighbour_only_in_war() {
    let (_game, mut deity, mut player) = front(&format!("{PICKET} L 7,-1 f 100"));
    player.script("map *");
    deity.script("force\nforce\nforce");
    assert_shows(&player.run("digest"), "^Threats: none");
    deity.script("designate 1,-1 -\ngive m 1,-1 50\nedit l 1,-1 o 2 O 2");
    assert_shows(&player.run("digest"), r"^  1 new foreign sector beside yours, at 1,-1 +map \*$");
    player.script("map *\nlookout 0");
    assert_shows(&player.run("digest"), "^  1 new foreign sector beside yours, at 1,-1 ");
    deity.script(AT_WAR);
    assert_shows(&player.run("digest"), r"^  1 enemy sector beside yours, at 8,0 \(2\) +intel map$");
}

#[test]
fn it_warns_of_a_rival_near_victory() {
    let cast = "designate 14,0 c\nedit l 2:14,0:4 o 2 O 2 e 100\nedit c 2 c 14,0 s 4 M 9000";
    let (_game, mut deity, mut player) = Game::opened("victory = { land_share = 51, hold_updates = 4 }", cast);
    deity.script("force");
    assert_shows(&deity.run("digest"), "^A deity has no digest");
    assert_shows(&player.run("digest"), "^  2 will win in 3 updates +standings$");
    assert_shows(&player.run("digest"), "^  Technology stayed at 0.00 ");
}

#[test]
fn it_gives_the_updates_own_figures() {
    let (_game, mut deity, mut player) = front("edit l 2,0 e 10\ndesignate 4,0 j\nedit l 4,0 e 100");
    let before = deity.total("nat", "1", "money");
    deity.script("force");
    let (after, digest) = (deity.total("nat", "1", "money"), player.run("digest"));
    assert_shows(
        &digest,
        &format!(r"^Update 1:\n  Money \w+ by \${}\. You have \${after} +budget$", (after - before).abs()),
    );
    assert_shows(
        &digest,
        r"^  Technology fell by .*\n  You had \d+ civilians .*\n  Built up 1 sector .*\n  Trouble: \d+ sectors idle",
    );
}

#[test]
fn a_country_in_every_kind_of_trouble_gets_one_screen() {
    let mut cast = "give m 0:6,0:4 900\nedit c 1 M -500".to_owned();
    for number in 3..9 {
        let name = format!("{}{number}", "W".repeat(18));
        cast += &format!("\nadd {number} {name} pw p\nedit c {number} s 4\ndeclare war 1 {number}");
        cast += &format!("\nedit s {number} O {number} L 1,-1 t bb E 100 f 99");
    }
    let (_game, mut deity, mut player) = famine(&cast);
    deity.script("force");
    player.script("coastwatch *");
    deity.script("edit l 0,0 o 2");
    let digest = player.run("digest").replace("You lost your capital... better designate one", "");
    for line in
        ["no capital", "5 others have declared war", "5 more units of others", "will starve", "in debt", r"\d+ starved"]
    {
        assert_shows(&digest, line);
    }
    assert!(digest.lines().count() <= 22 && digest.lines().all(|line| line.len() < 80), "{digest}");
}

#[test]
fn it_greets_a_person_at_a_terminal_and_nobody_else() {
    let (game, _deity, player) = Game::opened("server.ssh = '127.0.0.1:0'", "");
    player.hang_up();
    let mut script = Person::new(&game, "\n");
    assert_hides(&script.log_in("1", "1"), "last looked");
    script.enter("quit").until("Goodbye.");
    assert_hides(&Ssh::login(game.ssh_address(), "1").run(Some("nation"), "").1, "last looked");
    assert_hides(&Ssh::login(game.ssh_address(), "1").run(None, "nation\nquit\n").1, "last looked");

    // None of those has used up the news.
    let mut screen = Ssh::login(game.ssh_address(), "1").shell("xterm", 80, 24);
    screen.shows("Won ");
    screen.prompts();
    assert_shows(&screen.run("toggle digest off"), "digest flag off");
    screen.press("quit\r").shows("Goodbye.");
    let mut screen = TelnetPeer::terminal(&game, "1", "1", 80, 24);
    assert_hides(&screen.text(), "last looked");
    screen.run("toggle digest on");
    screen.press("quit\r").shows("Goodbye.");
    assert_shows(&Person::new(&game, "\n").log_in("1", "1"), "last looked");
}
