//! `empired recap`. `web/tests` has what the page does in a browser.

use std::fs;
use std::path::Path;

use super::played;
use crate::shell::{empired, refused, run};
use crate::support::{assert_hides, assert_shows};

fn page(folder: &Path) -> String {
    fs::read_to_string(folder.join("recap.html")).unwrap()
}

fn story(page: &str) -> serde_json::Value {
    let json = page.split_once(r#"type="application/json">"#).unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_str(json).unwrap()
}

#[test]
fn a_running_game_is_recapped_up_to_the_present_with_a_warning() {
    let (game, mut deity, mut one) = played("");
    one.script("declare war 2");
    deity.script("edit c 1 n A</script><b>&\nedit l 0:14,1:3 o 2 O 2");
    let output = run(game.folder(), "recap recap.html", "");
    assert_shows(
        &String::from_utf8_lossy(&output.stderr),
        "warning: this game has not ended.*keep it from the players",
    );

    let page = page(game.folder());
    assert_shows(
        &page,
        "<h1>The game so far</h1>(?s:.*)1 has declared war on 2.*2 has taken 22 sectors from A&lt;/script",
    );
    assert_shows(&page, "2 has taken the lead from(?s:.*)once 1");
    assert_hides(&page, "<b>|src=|https://");
    let story = story(&page);
    assert_eq!(story["frames"][4]["label"], "Turn 4");
    assert_eq!(story["countries"][1]["name"], "A</script><b>&");
    assert_eq!(story["countries"][0]["figures"][1].to_string(), "[4.0,5.0,6.0,28.0]");
}

#[test]
fn a_recap_overwrites_nothing_unasked_and_never_the_game() {
    let (game, _deity, _one) = played("");
    let folder = game.folder();
    empired(folder, "backup copy.db");
    for own in ["game/game.db", "game/game.db-wal", "config.toml"] {
        assert_shows(&refused(folder, &format!("recap --force {own}")), "one of the game's own files");
    }
    assert_shows(&refused(folder, "recap copy.db"), "exists");
    assert_shows(&refused(folder, "recap --force copy.db --from ./copy.db"), "is the game to be read");
    assert_shows(&refused(folder, "recap recap.html --from nowhere"), "there is no file nowhere");
    assert_shows(&refused(folder, "recap recap.html --from config.toml"), "damaged|not an empired game");
    assert!(!folder.join("recap.html").exists());
}

#[test]
fn another_game_is_recapped_whatever_its_size_and_its_release() {
    let (game, _deity, _one) = played("");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), "world = { width = 100, height = 50, max_countries = 20 }").unwrap();
    empired(folder.path(), &format!("recap recap.html --from {}", game.folder().join("game").display()));
    assert_shows(&page(folder.path()), "3 updates · 2 countries · a world of 32 by 16");

    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1/game.db");
    fs::copy(released, folder.path().join("old.db")).unwrap();
    empired(folder.path(), "recap --force recap.html --from old.db");
    assert_shows(&page(folder.path()), "40 updates, on record from update 40(?s:.*)Aria");
}
