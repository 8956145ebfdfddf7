use std::path::Path;
use std::process::Command;

use super::{HOUR, assert_near};
use crate::support::{Game, assert_shows};

/// Its output, or its complaint.
fn empired_weather(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_empired"));
    command.current_dir(folder).args(["weather", "--config", "config.toml"]).args(arguments.split(' '));
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn the_shell_prints_the_weather_that_the_game_has() {
    let mut game = Game::blank("");
    game.advance(HOUR);
    let seen = game.deity().xdump("weather", "-3,5").remove(0);
    let text = empired_weather(game.folder(), "--at -3,5").unwrap();
    assert_eq!(text.lines().next(), Some("tick,cloud,clear_sky,irradiance,wind,river_factor"));
    assert_eq!(text.lines().count(), 1 + 360);
    let row: Vec<f64> = text.lines().nth(1 + 15).unwrap().split(',').map(|field| field.parse().unwrap()).collect();
    assert_eq!(row[0], 8790.0);
    for (field, name) in [(1, "cloud"), (3, "irradiance"), (4, "wind")] {
        assert_near(row[field], seen[name].number(), 0.002);
    }
}

#[test]
fn the_shell_needs_a_seed_and_a_sector_and_makes_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("config.toml"));
    std::fs::write(&file, "").unwrap();
    assert_shows(&empired_weather(folder, "--at 0,0").unwrap_err(), "world.seed: it is not set");
    std::fs::write(&file, "world.seed = 5").unwrap();
    assert_shows(&empired_weather(folder, "--at 1,0").unwrap_err(), "--at: There is no sector 1,0");
    assert_shows(
        &empired_weather(folder, "--at 0,0 --from 0 --ticks 2").unwrap(),
        r"\n0,0\.\d+,0\.000,0\.000,.*\n1,.*\n\z",
    );
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), 1);
}
