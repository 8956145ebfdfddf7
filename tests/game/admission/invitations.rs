//! `invite`, and signing up with its codes.

use super::{EVERY_WAY_IN, FIRST_QUESTION, choose, over_ssh, over_tls, small_game, try_login};
use crate::shell::empired;
use crate::support::{Client, Game, Person, Proof, assert_hides, assert_shows, wait_until};

const PRIVATE: &str = "players.by_invitation = true";
const QUESTION: &str = "Invitation code: ";

fn invite(deity: &mut Client, arguments: &str) -> Vec<String> {
    let text = deity.run(&format!("invite {arguments}"));
    let code = regex::Regex::new(r"\w{4}(-\w{4}){3}").unwrap();
    code.find_iter(&text).map(|found| found.as_str().to_owned()).collect()
}

fn giving(game: &Game, code: &str) -> Person {
    let mut person = Person::telnet(game);
    person.enter("new").until(QUESTION);
    person.enter(code);
    person
}

#[test]
fn a_code_works_once_on_every_way_in_however_it_is_typed_and_after_a_crash() {
    let first = small_game(&format!("{PRIVATE}\n{EVERY_WAY_IN}"));
    let codes = invite(&mut first.deity(), "3");
    let game = first.after_crash();
    let (mut telnet, mut tls) = (Person::telnet(&game), over_tls(&game));
    telnet.enter("new");
    tls.enter("new");
    let people = [telnet, tls, over_ssh(&game, "new", Proof::Nothing)];
    let typed = [codes[0].to_lowercase(), codes[1].replace('-', ""), format!(" {} ", codes[2].replace('-', " – "))];
    for ((mut person, code), name) in people.into_iter().zip(typed).zip(["Arden", "Brie", "Corsa"]) {
        person.until(QUESTION);
        assert_shows(&choose(person.enter(&code), name).run(name), &format!("You rule {name}"));
    }
    assert_eq!(game.deity().run("invite list"), "0 unused invitations");
}

#[test]
fn a_code_is_used_up_only_by_the_one_sign_up_that_succeeds() {
    let game = small_game(PRIVATE);
    let codes = invite(&mut game.deity(), "2");
    choose(&mut giving(&game, &codes[0]), "Quitter");
    let [mut winner, mut loser, mut namesake] = [0, 0, 1].map(|which| giving(&game, &codes[which]));
    choose(&mut winner, "Arden");
    choose(&mut loser, "Brie");
    choose(&mut namesake, "Arden");
    assert_shows(&winner.run("Arden"), "You rule Arden");
    assert_shows(&loser.enter("Brie").until(FIRST_QUESTION), "has been used");
    assert_shows(&namesake.enter("Arden").until(FIRST_QUESTION), "already called Arden");
    assert_shows(&giving(&game, &codes[0]).until(FIRST_QUESTION), "has been used");
    assert_shows(&choose(&mut giving(&game, &codes[1]), "Brie").run("Brie"), "You rule Brie, country #2");
}

#[test]
fn the_deity_lists_and_withdraws_codes_which_no_export_gives_away() {
    let game = small_game(&format!("{PRIVATE}\nallowances.invitations = 3"));
    let mut deity = game.deity();
    let codes = [invite(&mut deity, "1 for Kim"), invite(&mut deity, "")].concat();
    let [first, second] = [&codes[0][..4], &codes[1][..4]];
    assert_shows(&deity.run("invite list"), &format!(r"\A{first}-\.\.\. .* for Kim\n{second}.*\n2 unused"));
    assert_shows(&deity.run("invite 2"), r"allowances\.invitations");
    for bad in ["invite 0", "invite -1", "invite Kim", "invite 99999999999999999999999"] {
        assert_shows(&deity.run(bad), "number of codes");
    }
    let export = empired(game.folder(), "export");
    assert_shows(&export, first);
    assert_hides(&export, &codes[0].replace('-', "-?"));

    let mut under_way = giving(&game, &codes[0]);
    choose(&mut under_way, "Arden");
    assert_shows(&deity.run(&format!("invite withdraw {}", first.to_lowercase())), "is withdrawn");
    assert_shows(&under_way.enter("Arden").until(FIRST_QUESTION), "withdrawn");
    assert_shows(&deity.run(&format!("invite withdraw {first}")), "No unused invitation");
    assert_eq!(deity.run("invite withdraw *"), "Withdrew 1 invitation.");
    assert_shows(&giving(&game, &codes[1]).until(FIRST_QUESTION), "withdrawn");
}

#[test]
fn guesses_are_slowed_and_a_right_code_buys_no_more_of_them() {
    let mut game = small_game(&format!("{PRIVATE}\nserver.free_password_tries = 2\nplayers.login_grace_time = 100000"));
    let mut deity = game.deity();
    let code = invite(&mut deity, "").remove(0);
    giving(&game, "AAAA").until(FIRST_QUESTION);
    giving(&game, &code).until("Name your country: ");
    giving(&game, "BBBB").until(FIRST_QUESTION);
    let mut slowed = giving(&game, &code);
    slowed.stream.set_nonblocking(true).unwrap();
    let has_answer = |person: &Person| person.stream.peek(&mut [0]).is_ok();
    for _ in 0..20 {
        deity.run("invite list");
        assert!(!has_answer(&slowed));
    }
    wait_until(|| {
        game.advance(1.0);
        has_answer(&slowed)
    });
    slowed.stream.set_nonblocking(false).unwrap();
    slowed.until("Name your country: ");
}

#[test]
fn a_starts_number_is_no_way_round_the_invitation() {
    let game = small_game(&format!("{PRIVATE}\n{EVERY_WAY_IN}"));
    assert_shows(&try_login(&game, 1, "1", "1"), "^3 This game is by invitation");
    assert_shows(&Person::telnet(&game).enter("1").enter("1").until(FIRST_QUESTION), "by invitation");
    assert_shows(&super::rest(&mut over_ssh(&game, "1", Proof::Password("1"))), "by invitation");
    game.deity().script("edit country 1 r sesame");
    assert_eq!(try_login(&game, 1, "1", "sesame"), "2 2");
}

#[test]
fn an_open_game_asks_for_no_code_and_a_closed_one_only_while_the_deity_has_made_some() {
    let open = small_game("");
    assert_shows(&open.deity().run("invite"), "Nobody is asked for a code");
    assert_hides(&Person::telnet(&open).enter("new").until("Name your country: "), QUESTION);

    let closed = small_game("players.open_signup = false");
    let refusal = || Person::telnet(&closed).enter("new").until("Country: ");
    assert_shows(&refusal(), "does not hand out countries");
    let code = invite(&mut closed.deity(), "").remove(0);
    assert_shows(&choose(&mut giving(&closed, &code), "Arden").run("Arden"), "You rule Arden");
    assert_shows(&refusal(), "does not hand out countries");
}

#[test]
fn the_journal_has_the_acts_but_no_code_or_password() {
    let game = small_game(PRIVATE);
    let mut deity = game.deity();
    let codes = invite(&mut deity, "3 for Kim");
    giving(&game, &format!("{}X", codes[0])).until(FIRST_QUESTION);
    let mut arden = giving(&game, &codes[0]);
    choose(&mut arden, "Arden").run("Arden");
    deity.run(&format!("invite {}", codes[1]));
    deity.script(&format!("invite withdraw {}", codes[1]));
    deity.until_question("invite withdraw");
    deity.run(&codes[2]);
    let password = deity.run("handover Arden").rsplit_once(' ').unwrap().1.to_owned();
    let journal = deity.run("journal *");
    for act in
        ["invite 3 for Kim", "wrong invitation code", &format!("withdraws {}$", &codes[2][..4]), "handover Arden"]
    {
        assert_shows(&journal, act);
    }
    for secret in codes.iter().map(|code| &code[5..]).chain([password.as_str()]) {
        assert_hides(&journal, secret);
    }
}
