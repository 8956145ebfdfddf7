//! Free text that another player reads.

use std::fs;

use super::Writer;
use crate::shell::empired;
use crate::support::awkward::{CONTROLS, INVISIBLE, SYNTAX, WRITING, code_point};
use crate::support::{Game, assert_hides, assert_shows};

/// Each place for free text: the deity's lines, with `¤` for the text, and the command that shows it to country 1.
const PLACES: [(&[&str], &str); 8] = [
    (&["telegram 1", "¤", "."], "read y"),
    (&["announce", "¤", "."], "wire y"),
    (&["turn motd", "¤", "."], "motd"),
    (&["flash 1 ¤"], "echo"),
    (&["flash 1", "¤", "."], "echo"),
    (&["wall ¤"], "echo"),
    (&["name 0 \"¤\""], "name 0\naborted"),
    (&["name 0", "¤"], "name 0\naborted"),
];

struct Post {
    _game: Game,
    writer: Writer,
    reader: Writer,
}

impl Post {
    fn new() -> Post {
        let (game, deity, player) = Game::opened("", "edit s 0 O 1 L -2,0 t cs E 100 c 10");
        deity.hang_up();
        player.hang_up();
        Post {
            writer: Writer::log_in_as(&game, "tester", "POGO", "peter"),
            reader: Writer::log_in(&game, "1"),
            _game: game,
        }
    }

    /// What the writer is told, and what the reader sees, in each place.
    fn send_everywhere(&mut self, text: &str) -> Vec<(String, String)> {
        let send = |(lines, show): (&[&str], &str)| {
            self.writer.type_in(&["name 0 ~"]);
            let told = lines.iter().map(|line| self.writer.type_in(&[&line.replace('¤', text)])).collect();
            (told, self.reader.type_in(&show.lines().collect::<Vec<_>>()))
        };
        PLACES.map(send).to_vec()
    }
}

#[test]
fn real_writing_arrives_as_it_was_written() {
    let mut post = Post::new();
    for text in WRITING.into_iter().chain(SYNTAX) {
        for (told, seen) in post.send_everywhere(text) {
            assert!(seen.contains(text), "{text:?} is not in {seen:?}");
            assert_hides(&told, "left out|ignored");
        }
    }
}

#[test]
fn what_cannot_be_seen_is_left_out_and_the_writer_is_told() {
    let mut post = Post::new();
    for letter in INVISIBLE.into_iter().chain(CONTROLS) {
        for (told, seen) in post.send_everywhere(&format!("{letter}one {letter}t{letter}wo")) {
            assert!(seen.contains("one two") && !seen.contains(letter), "{seen:?}");
            assert!(told.contains(&code_point(letter)), "{told:?}");
        }
    }
}

#[test]
fn no_line_of_a_letter_passes_for_a_header() {
    let mut post = Post::new();
    post.reader.type_in(&["read y"]);
    let hidden =
        INVISIBLE.into_iter().chain(CONTROLS).chain(['\u{301}', '\u{fe0f}']).map(|letter| format!("{letter}>"));
    for start in hidden.chain([">", "\u{ff1e}", "\u{2c3}"].map(str::to_owned)) {
        post.writer.type_in(&["telegram 1", &format!("{start} Telegram from Borea"), "."]);
        assert_shows(&post.reader.type_in(&["read y"]), r"^\? Telegram from Borea$");
    }
}

#[test]
fn a_disguised_letter_that_a_game_already_holds_is_shown_for_what_it_is() {
    let (mut game, deity, player) = Game::opened("", "");
    deity.hang_up();
    let mut player = Writer(player);
    player.type_in(&["telegram 1", "PLACEHOLDER", "."]);
    player.0.hang_up();
    game.stop();
    empired(game.folder(), "export game.txt");
    let path = game.folder().join("game.txt");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("PLACEHOLDER", "\u{200b}>\u{202e}Telegram")).unwrap();
    empired(game.folder(), "import --force game.txt");
    game.start().unwrap();
    assert_shows(&Writer::log_in(&game, "1").type_in(&["read y"]), r"^\?Telegram$");
}

#[test]
fn a_users_name_cannot_disguise_the_line_that_shows_it() {
    let (game, deity, player) = Game::opened("", "");
    deity.hang_up();
    player.hang_up();
    let mut deity = Writer::log_in_as(&game, "tester", "POGO", "peter");
    for letter in INVISIBLE.into_iter().chain(CONTROLS) {
        let player = Writer::log_in_as(&game, &format!("{letter}Zo{letter}\u{eb}"), "1", "1");
        assert_shows(&deity.type_in(&["players"]), " Zo\u{eb}@127");
        player.0.hang_up();
    }
}
