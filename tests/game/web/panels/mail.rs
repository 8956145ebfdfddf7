//! The query `mail`, and `read` with its tag.

use serde_json::{Value, json};

use super::{ask, assert_tells, list, scene, text};
use crate::support::Page;

fn write(page: &mut Page, command: &str, line: &str) {
    for line in [command, line, "."] {
        page.run(line);
    }
}

fn telegrams(mail: &Value) -> Vec<&str> {
    list(&mail["letters"]).iter().filter(|it| it["kind"] == "telegram").map(|it| text(&it["text"])).collect()
}

#[test]
fn mail_stays_unread_until_a_command_marks_it() {
    let (game, _deity, mut page) = scene("", "");
    page.run("read yes");
    write(&mut game.page("2"), "telegram 1", "> <b>Peace?</b>");
    let mail = ask(&mut page, "mail");
    assert_eq!(telegrams(&mail), ["? <b>Peace?</b>\n"]);
    assert_eq!([&mail["unread"], &mail["letters"][0]["from"]], [1, 2]);
    assert_eq!(mail["letters"][0]["is_new"], true);
    assert_eq!(ask(&mut page, "mail"), mail);
    assert_tells(&page.run(&format!("read {} no", text(&mail["tag"]))), "Marked as read.");
    let mail = ask(&mut page, "mail");
    assert_eq!((&mail["unread"], &mail["letters"][0]["is_new"]), (&json!(0), &json!(false)));
}

#[test]
fn a_tag_deletes_only_what_was_shown() {
    let (game, _deity, mut page) = scene("", "");
    let mut other = game.page("2");
    write(&mut other, "telegram 1", "First");
    let delete = format!("read {} yes", text(&ask(&mut page, "mail")["tag"]));
    write(&mut other, "telegram 1", "Second");
    assert_tells(&page.run(&delete), "Deleted. Newer mail has come, which is kept.");
    assert_tells(&page.run(&delete), "The mailbox has changed");
    let mail = ask(&mut page, "mail");
    assert_eq!((telegrams(&mail), &mail["unread"]), (vec!["Second\n"], &json!(1)));
}

#[test]
fn bulletins_are_folded_as_read_folds_them() {
    let (_game, mut deity, mut page) = scene("", "");
    page.run("read yes");
    deity.script("give f 0,0 1\ngive f 2,0 2\ngive f 4,0 3");
    let folded = ask(&mut page, "mail");
    assert_eq!(folded["is_folded"], true);
    assert_tells(text(&folded["letters"][0]["text"]), "[The last of 3 such");
    assert_tells(&page.run("read no"), text(&folded["letters"][0]["text"]));
    let whole = page.ask(json!({"what": "mail", "unfolded": true})).unwrap();
    assert_eq!(text(&whole["letters"][0]["text"]).lines().count(), 3);
}

#[test]
fn the_board_has_the_announcements_that_the_country_accepts() {
    let (game, _deity, mut page) = scene("", "");
    write(&mut game.page("2"), "announce", "Hear ye");
    let board = json!({"what": "mail", "announcements": true});
    let mail = page.ask(board.clone()).unwrap();
    assert_eq!((&mail["letters"][0]["text"], &mail["unread"]), (&json!("Hear ye\n"), &json!(1)));
    page.run("reject reject announcements 2");
    assert_eq!(page.ask(board).unwrap()["letters"], json!([]));
}
