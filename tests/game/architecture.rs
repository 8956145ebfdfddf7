//! The rules of `docs/architecture.md` that can be read off the source.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

/// Each layer, and the layers that it may import.
const LAYERS: [(&str, &str); 10] = [
    ("config", ""),
    ("world", "config"),
    ("rules", "config world"),
    ("syntax", "config world"),
    ("notices", "config world rules"),
    ("store", "config world rules"),
    ("engine", "config world rules notices store"),
    ("commands", "config world rules syntax notices engine"),
    ("bots", "config world rules syntax notices engine commands"),
    ("net", "config world rules syntax notices engine commands"),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// A layer's files, without their comments.
fn code(layer: &str) -> impl Iterator<Item = (PathBuf, String)> {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)).into_iter().map(|path| {
        let text = fs::read_to_string(&path).unwrap();
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        (path, code)
    })
}

#[test]
fn imports_run_one_way() {
    let import = Regex::new(r"\bcrate::(\w+|\{)").unwrap();
    for (layer, allowed) in LAYERS {
        for (path, code) in code(layer) {
            for found in import.captures_iter(&code) {
                let other = &found[1];
                assert!(
                    other == layer || allowed.split(' ').any(|name| name == other),
                    "{path:?} imports crate::{other}"
                );
            }
        }
    }
}

#[test]
fn the_world_and_its_rules_do_no_io_and_repeat_exactly() {
    let impure = Regex::new(
        r"tokio::|chrono::|std::(fs|io|net|env|time)|Hash(Map|Set)|rand::(rng|random)|static mut|thread_local",
    )
    .unwrap();
    for (path, code) in code("world").chain(code("rules")) {
        assert_eq!(impure.find(&code).map(|found| found.as_str()), None, "in {path:?}");
    }
}

#[test]
fn bots_touch_the_game_only_through_their_view_and_their_commands() {
    let direct = Regex::new(r"\b(Game|World)\b|engine\s*\.(run|reserve)").unwrap();
    for (path, code) in code("bots").filter(|(path, _)| !path.ends_with("view.rs")) {
        assert_eq!(direct.find(&code).map(|found| found.as_str()), None, "in {path:?}");
    }
}
