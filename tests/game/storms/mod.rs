//! Option STORMS: each rule with the option on and off, and the reports that show the weather coming.
//!
//! Most tests move a threshold, so that one kind of weather is everywhere and always. A game begins at 09:00, with the
//! rivers in flood.

mod air;
mod electricity;
mod ground;
mod reports;
mod sea;

use regex::Regex;

use crate::support::{Client, Game, WEB};

/// In real seconds.
const TICK: f64 = 30.0;
const HOUR: f64 = 15.0 * TICK;
const UNTIL_MIDNIGHT: f64 = 15.0 * HOUR;

/// The wind of a gale and of a storm, and the cloud of an overcast sky.
type Limits = (i32, i32, f64);
const REAL: Limits = (45, 60, 0.8);
const FAIR: Limits = (1000, 1000, 1.0);
const OVERCAST: Limits = (1000, 1000, 0.0);
const GALE: Limits = (0, 1000, 1.0);
const STORM: Limits = (0, 0, 1.0);

/// Country 1 has a stocked airfield at 2,0. Country 2 has 8:14,0:4 and an airfield at 12,0, and the same coordinates.
const THEATRE: &str = "designate 2:4,0 *
    designate 12,0 *
    designate 14,0 c
    edit l 0:14,0 e 100
    edit l 8:14,0:4 o 2 O 2
    edit c 1 T 400
    edit c 2 c 14,0 s 4 b 500 M 20000 T 400
    give p 2,0 500
    give s 2,0 500
    give p 12,0 500
    give s 12,0 500";
const AT_WAR: &str = "declare war 1 2\ndeclare war 2 1";

struct Scene {
    game: Game,
    deity: Client,
    player: Client,
}

fn scene(is_on: bool, limits: Limits, cast: &[&str]) -> Scene {
    scene_with("", is_on, limits, cast)
}

fn scene_with(settings: &str, is_on: bool, (gale, storm, cloud): Limits, cast: &[&str]) -> Scene {
    let limits = format!("storms.gale_wind = {gale}\nstorms.storm_wind = {storm}\nstorms.overcast_cloud = {cloud:?}");
    let settings = format!("{WEB}\noptions.STORMS = {is_on}\n{limits}\n{settings}");
    let (game, deity, player) = Game::opened(&settings, &format!("{THEATRE}\n{}", cast.join("\n")));
    Scene { game, deity, player }
}

/// What comes of the same play with the option on, and with it off.
fn on_and_off<T>(limits: Limits, cast: &[&str], play: impl Fn(&mut Scene) -> T) -> [T; 2] {
    [true, false].map(|is_on| play(&mut scene(is_on, limits, cast)))
}

/// A scene of real weather, and a wind speed that one sector has and another has not, set as the limit for a storm.
fn storm_in(stormy: &str, calm: &str, cast: &[&str]) -> Scene {
    let mut probe = scene(true, REAL, &[]);
    for hours in 0..200 {
        let [high, low] = [stormy, calm].map(|at| probe.deity.xdump("weather", at)[0]["wind"].number());
        if high > low + 3.0 {
            let limit = low.ceil() as i32 + 1;
            let mut scene = scene(true, (limit, limit, 1.0), cast);
            scene.game.advance(f64::from(hours) * HOUR);
            return scene;
        }
        probe.game.advance(HOUR);
    }
    panic!("{stormy} is never windier than {calm}");
}

/// The number that a pattern's group finds.
#[track_caller]
fn figure(text: &str, pattern: &str) -> f64 {
    let found = Regex::new(&format!("(?m){pattern}")).unwrap().captures(text);
    found.unwrap_or_else(|| panic!("no {pattern:?} in:\n{text}"))[1].parse().unwrap()
}

/// The real seconds until some weather lifts, by the game time that a text names, which is under a day.
#[track_caller]
fn seconds_to_lift(text: &str) -> f64 {
    let pattern = Regex::new(r"should lift in (?:(\d+) hours? )?(?:(\d+) minutes )?\(").unwrap();
    let found = pattern.captures(text).unwrap_or_else(|| panic!("no time in:\n{text}"));
    let [hours, minutes] = [1, 2].map(|group| found.get(group).map_or(0.0, |number| number.as_str().parse().unwrap()));
    (hours + minutes / 60.0) * HOUR
}

impl Scene {
    /// Lets the hours pass until the wind in a sector is at least this strong.
    fn await_wind(&mut self, at: &str, speed: f64) {
        for _ in 0..2000 {
            if self.deity.xdump("weather", at)[0]["wind"].number() >= speed {
                return;
            }
            self.game.advance(HOUR);
        }
        panic!("no wind of {speed} in {at}");
    }

    fn mail(&self) -> String {
        self.game.login("2").run("read n")
    }
}
