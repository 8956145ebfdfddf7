//! The rules of `docs/architecture.md` that can be read off the source.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

/// Each layer, and the layers that it may import besides `english`.
const LAYERS: [(&str, &str); 20] = [
    ("config", ""),
    ("world", "config"),
    ("syntax", "config world"),
    ("weather", "config world"),
    ("rules", "config world weather"),
    ("worldgen", "config world weather rules"),
    ("view", "config world syntax weather rules"),
    ("advice", "config world rules view"),
    ("notices", "config world rules advice"),
    ("history", "config world rules notices"),
    ("store", "config world history"),
    ("journal", "config world store"),
    ("credentials", "config world store"),
    ("engine", "config world rules worldgen view notices history store credentials journal"),
    ("webhook", "config engine"),
    ("accounts", "config world engine"),
    ("export", "config world weather rules worldgen history accounts"),
    ("commands", "config world syntax weather rules view advice notices history engine accounts journal"),
    ("bots", "config world syntax rules view advice notices engine accounts commands"),
    ("net", "config world syntax rules notices credentials engine accounts commands journal"),
];

/// The parts of `rules`, lowest first. Each may import from those before it.
const WINGS: [&str; 10] =
    ["core", "nation", "sensing", "movement", "economy", "war", "settle", "update", "clock", "audit"];

/// The imports that run up the wings because the game itself goes in a circle: file, import and reason.
const CIRCLES: [(&str, &str, &str); 13] = [
    ("core/btu.rs", "nation::countries", "BTUs come from the capital"),
    ("core/damage.rs", "economy::electricity", "shells and bombs can destroy facilities"),
    ("core/news.rs", "nation::relations", "a deed that makes the news can give offence"),
    ("core/sectors.rs", "economy::electricity", "facilities share their sector's fate"),
    ("core/sectors.rs", "nation::countries", "emptying a capital sacks it"),
    ("core/units.rs", "economy::market", "a unit that dies or changes hands is off the market"),
    ("nation/countries.rs", "economy::market", "a sacking plunders the victim's loans, and a fresh start forgets them"),
    ("sensing/sonar.rs", "movement::", "a ping finds mines, and makes ships retreat"),
    ("sensing/stations.rs", "economy::electricity", "a radar station runs on the grid"),
    ("sensing/watch.rs", "war::gunnery", "forts fire on the ships that they see"),
    ("movement/march.rs", "war::missions::interdiction", "a move draws fire"),
    ("movement/navigate.rs", "war::missions::interdiction", "a move draws fire"),
    ("movement/trip.rs", "war::missions::interdiction", "a move draws fire"),
];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// A layer's files, without their comments. Its unit tests may reach further, and are left out.
fn code(layer: &str) -> impl Iterator<Item = (PathBuf, String)> {
    sources(&source_folder().join(layer)).into_iter().filter(|path| !path.ends_with("tests.rs")).map(|path| {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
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
                    [layer, "english"].contains(&other) || allowed.split(' ').any(|name| name == other),
                    "{path:?} imports crate::{other}"
                );
            }
        }
    }
}

#[test]
fn the_wings_of_the_rules_import_downwards_but_for_the_named_circles() {
    let import = Regex::new(r"\b(?:crate::rules|super)::(?:\{([^;]*)\}|([\w:]+))").unwrap();
    let height = |path: &str| WINGS.iter().position(|&wing| path.split([':', '/', '.']).next() == Some(wing));
    let mut unused = CIRCLES.to_vec();
    for (path, code) in code("rules") {
        let file = path.strip_prefix(source_folder().join("rules")).unwrap().to_str().unwrap().replace('\\', "/");
        let Some(own_height) = height(&file) else { continue };
        let lists = import.captures_iter(&code).map(|found| found.extract::<1>().1[0]);
        for imported in lists.flat_map(|list| list.split(',')).map(str::trim) {
            let is_this = |&(from, to, _): &(&str, &str, &str)| from == file && imported.starts_with(to);
            let is_upward = height(imported) > Some(own_height);
            assert!(!is_upward || CIRCLES.iter().any(is_this), "rules/{file} imports {imported}, which is above it");
            unused.retain(|circle| !is_this(circle));
        }
    }
    assert_eq!(unused, [], "these circles are gone, so take them off the list");
}

#[test]
fn the_world_and_its_rules_do_no_io_and_repeat_exactly() {
    let impure = Regex::new(
        r"tokio::|chrono::|std::(fs|io|net|env|time)|Hash(Map|Set)|rand::(rng|random)|static mut|thread_local",
    )
    .unwrap();
    for (path, code) in ["world", "weather", "rules", "worldgen", "view", "advice"].into_iter().flat_map(code) {
        assert_eq!(impure.find(&code).map(|found| found.as_str()), None, "in {path:?}");
    }
}

#[test]
fn the_adviser_and_the_bots_know_the_game_only_by_their_view() {
    let direct = Regex::new(r"\b(Game|World)\b|engine\s*\.(run|reserve)").unwrap();
    for (path, code) in ["advice", "bots"].into_iter().flat_map(code) {
        assert_eq!(direct.find(&code).map(|found| found.as_str()), None, "in {path:?}");
    }
}

/// A record's stored form has its absolute places and its secrets. So what is sent as JSON has types of its own, which
/// hold neither a record nor a place.
#[test]
fn nothing_that_talks_to_a_player_serialises_a_record() {
    let declared = Regex::new(r"record! \{[^{]*?struct (\w+)").unwrap();
    let world: String = code("world").map(|(_, code)| code).collect();
    let records: Vec<&str> = declared.captures_iter(&world).map(|found| found.extract::<1>().1[0]).collect();
    assert!(records.contains(&"Sector") && records.contains(&"Unit"), "{records:?}");
    let stored = Regex::new(&format!(r"\b(Place|{})\b", records.join("|"))).unwrap();
    let serialised = Regex::new(r"(?s)derive\([^)]*\bSerialize\b[^{;]*(\{.*?\n\}|;)").unwrap();
    let import = Regex::new(r"use crate::world::[^;]*;").unwrap();
    for (path, code) in ["view", "advice", "notices", "commands", "bots", "net"].into_iter().flat_map(code) {
        assert!(!code.contains("postcard"), "in {path:?}");
        let imports: String = import.find_iter(&code).map(|found| found.as_str()).collect();
        for name in stored.find_iter(&imports).map(|found| found.as_str()) {
            let field = Regex::new(&format!(r"(: |[<(\[&]|\w, ){name}\b")).unwrap();
            let holder = serialised.find_iter(&code).find(|declaration| field.is_match(declaration.as_str()));
            assert_eq!(holder.map(|found| found.as_str()), None, "{name} in {path:?}");
        }
    }
}
