//! `link`, which puts a page beside a terminal.

use serde_json::{Value, json};

use super::{enter, refusal};
use crate::support::{Game, Person, Ssh, WEB, assert_hides, assert_shows};

fn followed(output: &str) -> Value {
    json!({"type": "link", "code": output.split_once("/play#link=").expect(output).1.lines().next()})
}

#[test]
fn a_link_works_once_and_both_sessions_play() {
    let (game, mut deity, player) = Game::opened(WEB, "");
    player.hang_up();
    let mut person = Person::telnet(&game);
    person.log_in("1", "1");
    let output = person.run("link");
    assert_shows(&output, &format!("^http://{}/play#link=\\w+\r$", game.web_address()));
    let mut page = enter(&game, followed(&output)).unwrap();
    assert_shows(&page.until_prompt(), "rule together with telnet@");
    assert_eq!(refusal(&game, followed(&output))["expired"], true);
    page.run("designate 2,0 a");
    person.enter("census 2,0").until("1 sector");
    assert_eq!(enter(&game, page.resumption()).unwrap().welcome["resumed"], true);
    assert_hides(&deity.run("journal"), followed(&output)["code"].as_str().unwrap());
}

#[test]
fn a_link_dies_of_age_or_a_new_password_and_the_oldest_make_way() {
    let (mut game, _deity, mut player) = Game::opened(WEB, "");
    let old = followed(&player.run("link"));
    game.advance(300.0);
    assert_eq!(refusal(&game, old)["expired"], true);
    let links: Vec<Value> = (0..9).map(|_| followed(&player.run("link"))).collect();
    assert_eq!(refusal(&game, links[0].clone())["expired"], true);
    enter(&game, links[1].clone()).unwrap();
    player.script("change password sesame");
    assert_eq!(refusal(&game, links[2].clone())["expired"], true);
}

#[test]
fn a_page_is_not_idle_while_the_terminal_of_its_link_is_busy() {
    let (mut game, _deity, mut player) = Game::opened(&format!("{WEB}\nplayers.max_idle = 10"), "");
    let mut page = enter(&game, followed(&player.run("link"))).unwrap();
    page.until_prompt();
    for _ in 0..3 {
        game.advance(9.0 * 60.0);
        player.run("nation");
    }
    assert_shows(&page.run("census *"), "^38 sectors");
    game.advance(10.0 * 60.0);
    assert_shows(page.expect("exit")["why"].as_str().unwrap(), "idle");
}

#[test]
fn a_link_by_a_single_command_names_the_public_address_and_survives_a_full_country() {
    let settings = "server.ssh = '127.0.0.1:0'\nserver.web_url = 'https://empire.example.org:443/'";
    let (game, _deity, player) = Game::opened(&format!("{WEB}\n{settings}\nplayers.max_sessions = 1"), "");
    player.hang_up();
    let (status, output) = Ssh::login(game.ssh_address(), "1").run(Some("link"), "");
    assert_eq!(status, 0);
    assert_shows(&output, "^https://empire.example.org/play#link=(?s).*take over");
    let mut player = game.login("1");
    let mut link = followed(&output);
    assert_eq!(refusal(&game, link.clone())["in_use"], true);
    link["take_over"] = true.into();
    enter(&game, link).unwrap();
    assert_shows(&player.rest(), "ended by web@");
}

#[test]
fn link_needs_the_web_port_and_gives_way_to_released_commands() {
    let (_game, _deity, mut player) = Game::opened("", "");
    assert_shows(&player.run("lin"), "server.web");
    assert_shows(&player.run("li"), "census");
    assert_shows(&player.run("info li"), r"\Alist");
}
