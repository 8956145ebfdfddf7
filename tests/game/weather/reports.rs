use super::{DAY, HOUR, assert_near, column, figures, industrial};
use crate::support::{Client, Game, assert_hides, assert_shows};

#[track_caller]
fn assert_fits_the_screen(text: &str) {
    assert!(text.is_ascii() && text.lines().count() < 24 && text.lines().all(|line| line.len() < 80), "{text}");
}

#[test]
fn the_dashboard_shows_the_clock_the_weather_and_the_grid_on_one_screen() {
    let (mut game, _deity, mut player) = industrial("time.updates = 'interval'");
    assert_shows(&player.run("dashboard"), "You have no facilities");
    player.script("build f 4,0 hydro\nbuild f 2,0 battery");
    game.advance(2.0 * HOUR);
    let text = player.run("dashboard");
    assert_fits_the_screen(&text);
    assert_shows(&text, r"May 1, year 1, 11:00\nNext update in 7 days 22 hours \(23 h 45 min\) +\d+ BTUs +\$\d+$");
    assert_shows(&text, r"^River discharge +\d+ m3/s .* at 4,0");
    assert_shows(&text, r"^Storage .* charging");
    let here = player.xdump("weather", "0,0").remove(0);
    assert_near(figures::<1>(&text, r"^Irradiance +(\d+) W/m2")[0], here["irradiance"].number(), 0.5);
    assert_near(figures::<1>(&text, r"^Wind speed +(\d+) km/h")[0], here["wind"].number(), 0.5);
    assert_near(figures::<1>(&text, r"^Supply +(\S+) MW")[0], column(&mut player, "0", "output")[0], 0.05);
}

#[test]
fn every_screen_copes_without_land_and_in_the_smallest_world() {
    let game = Game::blank("world.width = 4\nworld.height = 2\ntime.ticks_per_etu = 1\ntime.etus_per_update = 1");
    let mut deity = game.deity();
    deity.script("add 1 1 1 p");
    for mut client in [deity, game.login("1")] {
        for command in ["dashboard", "weather *", "weather map sun", "weather map river *", "forecast 1,1"] {
            let text = client.run(command);
            assert_hides(&text, "bug|NaN|inf |failed");
            assert_fits_the_screen(&text);
        }
    }
}

#[test]
fn the_sky_is_seen_anywhere_and_rivers_only_at_home() {
    let (_game, mut deity, mut player) = industrial("weather.river_flood_ratio = 1");
    deity.script("edit l 8,0 o 2");
    let views = |player: &mut Client| {
        let commands = ["weather 4:8,0", "weather 8,0 ?civ>0", "weather map river", "weather map sun", "forecast 8,0"];
        (commands.map(|command| player.run(command)), player.xdump("weather", "*"))
    };
    let before = views(&mut player);
    assert_shows(
        &before.0[0],
        r"^ +4,0 +w +\d+ +\d+ +\d+ +100 .*\n +6,0 +m .* 0 .*\n +8,0 +\d+ +\d+ +\d+ +\? .*\n3 sectors",
    );
    deity.script("setresource river 8,0 500\ndesignate 8,0 m\ngive c 8,0 5\nbuild f 8,0 wind");
    assert_eq!(views(&mut player), before);
    assert!(player.xdump("facility", "*").is_empty() && player.xdump("facility", "0").is_empty());
    assert_shows(&player.run("facility 8,0"), "No facilities");
    assert_shows(&player.run("weather * ?des=m"), r"^ +6,0 .*\n1 sector$");
    assert_eq!(player.xdump("weather", "* ?discharge>0").len(), 1);
    assert_eq!(deity.total("weather", "*", "discharge"), 600);
}

#[test]
fn a_map_shades_each_sector_by_its_reading_and_moves_with_time() {
    let (mut game, _deity, mut player) = industrial("");
    let text = player.run("weather map cloud *");
    assert_shows(&text, r"^ +\.\. 0-20  :: 20-40  \+\+ 40-60  ## 60-80  @@ 80\+ %$");
    for row in player.xdump("weather", "*") {
        let [x, y, cloud] = ["xloc", "yloc", "cloud"].map(|name| row[name].number());
        let line = text.lines().nth((y + 8.0) as usize + 3).unwrap();
        assert_eq!(line.as_bytes()[(x + 16.0) as usize + 6], b".:+#@@"[(cloud * 5.0) as usize], "{x},{y} in\n{text}");
    }
    assert_shows(&text, r"^ +0 .{16}C");
    game.advance(DAY / 2.0);
    assert_ne!(player.run("weather map cloud *").split_once('\n').unwrap().1, text.split_once('\n').unwrap().1);
    assert_shows(&player.run("weather map fog"), "not one of: cloud, sun, wind, river");
    assert_fits_the_screen(&Game::blank("world.width = 128\nworld.height = 64").deity().run("weather map wind"));
}

#[test]
fn a_forecast_comes_true() {
    let (mut game, _deity, mut player) = industrial("");
    player.script("build f 4,0 hydro\nbuild f 4,0 solar");
    let text = player.run("forecast 4,0");
    assert_fits_the_screen(&text);
    assert_shows(&text, r"1 day \(3 h\) from May 1, year 1, 09:00$(?s:.*) 21:00 +May 2 +03:00");
    let mut winds = 0.0;
    for _ in 0..24 {
        game.advance(HOUR / 2.0);
        winds += player.xdump("weather", "4,0")[0]["wind"].number();
        game.advance(HOUR / 2.0);
    }
    assert_near(figures::<1>(&text, r"km/h, mean (\d+)")[0], winds / 24.0, 1.5);
    let [solar, hydro] = figures(&text, r"^solar .* (\d+) MWh in all\n.*\nhydro .* (\d+) MWh in all");
    let made = column(&mut player, "*", "energy");
    assert_near(hydro, made[0], 1.0);
    assert_near(solar, made[1], 0.15 * solar);
}

#[test]
fn a_forecast_covers_from_an_hour_to_an_update() {
    let (_game, _deity, mut player) = industrial("");
    for hours in [1, 5, 47, 192] {
        assert_fits_the_screen(&player.run(&format!("forecast 2,0 {hours}")));
    }
    assert_shows(&player.run("forecast 2,0 99999999999"), r"192 hours\.\nForecast for 2,0: 8 days(?s:.*)no river");
    assert_shows(&player.run("forecast 2,0 0"), "at least 1 hour");
    assert_shows(&player.run("forecast 1,0"), "There is no sector 1,0");
}

#[test]
fn the_facility_report_lists_readings_and_totals() {
    let (mut game, mut deity, mut player) = industrial("weather.river_flood_ratio = 1");
    player.script("build f 4,0 hydro\nbuild f 2,0 battery");
    game.advance(HOUR);
    let text = player.run("facility *");
    assert_shows(&text, r"^ +0 hydro +4,0 +100\.0 m3/s +17\.70 \[#{6}\.{4}\] +17\.7$");
    assert_shows(&text, r"^ +1 battery +2,0 +15\.7 MWh +-15\.70 \[##\.{8}\] +-15\.7\n2 facilities +2\.00 +2\.0$");
    assert_shows(&deity.run("facility 4,0"), r"^own .*\n +1 +0 hydro .*\n +1 facility");
}

#[test]
fn show_lists_the_types() {
    let text = Game::blank("").deity().run("show facility");
    assert_fits_the_screen(&text);
    assert_shows(&text, r"^solar +20 +5 +40 +300 +18 +10 MW at 1000 W/m2");
    assert_shows(&text, r"^hydro +30 +40 +120 +1200 +72 +0\.177 MW for each m3/s");
}

#[test]
fn a_sanctuary_may_dump_the_weather_and_a_visitor_may_not() {
    let game = Game::generated("");
    let (mut player, mut visitor) = (game.login("1"), game.login("visitor"));
    assert_eq!((player.xdump("weather", "0:2,0").len(), player.xdump("facility", "*").len()), (2, 2));
    for command in ["xdump weather *", "xdump facility *", "weather 0,0", "dashboard", "forecast 0,0", "facility *"] {
        assert_shows(&visitor.run(command), "A visitor cannot");
    }
}
