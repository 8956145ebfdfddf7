//! Plays every `*.scn` under this folder against a server of its own. `README.md` here has the format.
#![allow(clippy::unwrap_used)]

mod facts;
mod player;
mod script;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::{Arguments, Failed, Trial};
use script::Scenario;

fn main() {
    let home = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scenarios");
    let trial = |file: PathBuf| {
        let name = file.strip_prefix(&home).unwrap().with_extension("").display().to_string();
        Trial::test(name, move || judge(&file))
    };
    let trials = scenario_files(&home).into_iter().map(trial).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn scenario_files(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    let files = entries.into_iter().flat_map(|path| if path.is_dir() { scenario_files(&path) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|extension| extension == "scn")).collect()
}

/// Dice can land outside a range, so a scenario whose only faults are such misses passes if two other seeds have none.
fn judge(file: &Path) -> Result<(), Failed> {
    let scenario = Scenario::parse(&fs::read_to_string(file)?)?;
    let first = player::play(&scenario, 1);
    if first.faults.is_empty() {
        return Ok(());
    }
    let faults: Vec<String> = first.faults.iter().map(|fault| fault.text.clone()).collect();
    let is_bad_luck = first.faults.iter().all(|fault| fault.is_missed_range)
        && [2, 3].into_iter().all(|seed| player::play(&scenario, seed).faults.is_empty());
    if is_bad_luck {
        println!("{}: forgiven, since dice seeds 2 and 3 pass:\n{}", file.display(), faults.join("\n"));
        return Ok(());
    }
    let transcript = if std::env::var_os("TRANSCRIPT").is_some() { first.transcript } else { Vec::new() };
    Err([transcript, faults].concat().join("\n").into())
}
