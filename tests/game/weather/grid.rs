use super::{DAY, HOUR, TICK, assert_near, column, figures, industrial};
use crate::support::{Client, Game, Row, assert_shows};

const UPDATE: f64 = 8.0 * DAY;

/// A grid that by turns serves, charges, spills and drains.
fn powered(settings: &str) -> (Game, Client) {
    let (game, _, mut player) = industrial(settings);
    player.script("build f 2,0 solar 3\nbuild f 2,0 battery\nbuild f 8,0 wind");
    (game, player)
}

/// Checks the dashboard's accounts against each other and against the facilities' own meters, which it returns.
#[track_caller]
fn audit(player: &mut Client) -> Vec<Row> {
    let pattern = r"(\S+) MWh generated = (\S+) served (. \S+) stored \+ (\S+) spilled";
    let [generated, served, stored, spilled] = figures(&player.run("dashboard"), pattern);
    // Large figures are shown without their decimal.
    assert_near(generated, served + stored + spilled, 1.1);
    assert_near(generated, column(player, "* ?type#battery", "energy").iter().sum(), 0.6);
    assert_near(stored, -column(player, "* ?type=battery", "energy")[0], 0.06);
    assert!(served > 0.0 && spilled > 0.0);
    player.xdump("facility", "*")
}

fn electrification(player: &mut Client) -> [f64; 2] {
    figures(&player.run("dashboard"), r"^Electrification +(\d+) % .* work \+(\S+)%")
}

#[test]
fn energy_is_conserved_through_restarts_crashes_and_catching_up() {
    let (mut steady, mut player) = powered("");
    for _ in 0..3 * 24 {
        steady.advance(HOUR);
        player.run("");
    }
    let expected = audit(&mut player);
    assert_eq!(column(&mut player, "3", "reading")[0], -column(&mut player, "3", "energy")[0]);

    let (mut troubled, mut player) = powered("");
    troubled.advance(DAY / 2.0);
    player.run("");
    player.hang_up();
    troubled.stop();
    troubled.advance(DAY);
    troubled.start().unwrap();
    troubled.advance(5.0 * TICK);
    let mut revived = troubled.after_crash();
    revived.advance(1.5 * DAY - 5.0 * TICK);
    assert_eq!(audit(&mut revived.login("1")), expected);
}

#[test]
fn at_most_one_updates_worth_is_caught_up() {
    for is_running in [false, true] {
        let (mut game, _, mut player) = industrial("weather.river_flood_ratio = 1");
        player.script("build f 4,0 hydro");
        player.hang_up();
        if !is_running {
            game.stop();
        }
        game.advance(5.0 * UPDATE);
        if !is_running {
            game.start().unwrap();
        }
        let mut player = game.login("1");
        assert_near(column(&mut player, "0", "energy")[0], 17.7 * 8.0 * 24.0, 0.01);
        assert_eq!(electrification(&mut player), [100.0, 25.0]);
    }
}

#[test]
fn an_update_resets_the_meters_and_keeps_the_charge_and_the_figure() {
    let (mut game, mut deity, mut player) = industrial("weather.river_flood_ratio = 1");
    let [demand] = figures(&player.run("dashboard"), r"^Demand +(\S+) MW");
    assert_eq!((demand, electrification(&mut player)), (2.0, [0.0, 0.0]));
    game.advance(3.0 * HOUR);
    player.script("build f 4,0 hydro\nbuild f 4,0 battery");
    game.advance(2.0 * HOUR);
    assert_eq!(electrification(&mut player), [40.0, 10.0]);
    deity.script("force\nforce");
    assert_eq!(electrification(&mut player), [40.0, 10.0]);
    assert_eq!(column(&mut player, "*", "energy"), [0.0, 0.0]);
    assert_near(column(&mut player, "1", "reading")[0], 2.0 * (17.7 - 2.0), 1e-3);
}

#[test]
fn output_and_a_batterys_rate_scale_with_the_sector() {
    let (mut game, mut deity, mut player) = industrial("weather.river_flood_ratio = 1");
    player.script("build f 4,0 hydro\nbuild f 2,0 battery");
    deity.script("edit l 4,0 e 50\nedit l 2,0 e 20");
    assert_eq!(column(&mut player, "*", "output"), [8.85, -5.0]);
    game.advance(DAY);
    assert_eq!(column(&mut player, "1", "reading"), [100.0]);
    assert_eq!(column(&mut player, "1", "output"), [0.0]);
}

#[test]
fn two_solar_facilities_in_one_sector_read_differently() {
    for seed in 1..=4 {
        let (mut game, _, mut player) = industrial(&format!("world.seed = {seed}\nworld.dice_seed = {seed}"));
        player.script("build f 2,0 solar 2");
        game.advance(3.0 * HOUR);
        let [x, y, sun, output] = ["xpos", "ypos", "reading", "output"].map(|name| column(&mut player, "*", name));
        assert!(sun[0] != sun[1] && (sun[0] - sun[1]).abs() < 0.5 * sun[0], "{sun:?}");
        assert!(x.iter().zip(y).all(|(x, y)| x.hypot(y) < 0.5));
        assert_near(output[0], sun[0] / 100.0, 1e-4);
    }
}

#[test]
fn a_generated_country_starts_with_a_solar_and_a_wind_facility() {
    let game = Game::generated("");
    assert_shows(&game.login("3").run("facility *"), r"^ +4 solar +0,0 .*\n +5 wind +0,0 .*\n2 facilities");
}

#[test]
fn ticks_alone_leave_the_disk_alone() {
    let mut game = Game::generated("time.tick_seconds = 0.1");
    let log = game.folder().join("game/game.db-wal");
    let mut player = game.login("1");
    let size = || std::fs::metadata(&log).unwrap().len();
    let before = size();
    for _ in 0..100 {
        game.advance(0.1);
        // A greeting takes no step, and gives the server's clock its turn.
        Client::connect(game.address()).receive();
    }
    assert_eq!(size(), before);
    assert_shows(&player.run("facility *"), "May 1, year 1, 15:40");
    assert!(size() > before);
}
