//! Whole games in which the ruler decides nothing.

use std::collections::BTreeSet;

use super::{settle, unwrapped};
use crate::support::{Client, Game, assert_hides, assert_shows};

/// The economy does not depend on the number of ticks, and their weather is slow in a debug build.
const QUICK: &str = "time.ticks_per_etu = 1\ntime.tick_seconds = 1";
const SECONDS_A_TURN: f64 = 60.0;
const WARNING: &str = "2 has forces near you: a troop transport.* invasion";

/// What a ruler types in the first turn, and the one command of each visit.
struct Ruler {
    opening: &'static str,
    routine: &'static str,
}

impl Ruler {
    fn visit(&self, game: &Game) -> String {
        let mut session = game.login("1");
        let read = unwrapped(&session.run(self.routine));
        session.hang_up();
        read
    }

    /// Whether the country has 50 sectors and tech 200 by update 60, on the BTUs that it earns. Either way it must then
    /// be warned of an invasion.
    fn grows_great(&self, seed: u32) -> bool {
        let mut game = Game::generated(&format!("{QUICK}\nworld.seed = {seed}\nworld.dice_seed = {seed}"));
        let (mut deity, mut session) = (game.deity(), game.login("1"));
        session.script(self.opening);
        session.hang_up();
        let is_great = (0..60).any(|_| {
            assert_hides(&self.visit(&game), WARNING);
            game.advance(SECONDS_A_TURN);
            deity.script("force");
            deity.total("nat", "1", "tech") >= 200 && deity.xdump("sect", "* ?owner=1").len() >= 50
        });
        sail_into_sight(&game, &mut deity);
        game.advance(SECONDS_A_TURN);
        settle(&mut deity);
        assert_shows(&self.visit(&game), WARNING);
        is_great
    }

    fn assert_great_in_eight_worlds_of_ten(&self) {
        let great: Vec<u32> = (1..=10).filter(|&seed| self.grows_great(seed)).take(8).collect();
        assert_eq!(great.len(), 8, "only in {great:?}");
    }
}

/// Country 2 sails a transport one sector, up to an eastern coast of country 1.
fn sail_into_sight(game: &Game, deity: &mut Client) {
    let mut places = |which: &str| -> BTreeSet<(i32, i32)> {
        let rows = deity.xdump("sect", which).into_iter();
        rows.map(|row| (row["xloc"].number() as i32, row["yloc"].number() as i32)).collect()
    };
    let (land, sea) = (places("* ?owner=1"), places("* ?des=."));
    let (x, y) = land.iter().find_map(|&(x, y)| sea.get(&(x + 2, y)).and(sea.get(&(x + 4, y)))).unwrap();
    deity.script(&format!("edit s 500 O 2 t tt E 100 L {x},{y} M 127 m 120"));
    game.login("2").script("break\nnavigate 500 gh");
}

#[test]
fn a_steward_alone_makes_a_great_country_and_warns_of_an_invasion() {
    Ruler { opening: "break\nsteward on", routine: "read y" }.assert_great_in_eight_worlds_of_ten();
}

#[test]
fn advise_do_alone_makes_a_great_country_and_warns_of_an_invasion() {
    Ruler { opening: "", routine: "advise do" }.assert_great_in_eight_worlds_of_ten();
}
