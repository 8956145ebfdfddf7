//! What a veteran would try on a bot that has had time to grow.

use std::collections::BTreeSet;

use super::{AT_WAR, NEUTRAL, settle};
use crate::support::{Client, Game, assert_shows};

type At = (i64, i64);

const WORLD: At = (36, 20);
/// Longer than a bot waits between two answers.
const SECONDS_TO_ANSWER: f64 = 130.0;

/// A person, country 1, who has the deity's coordinates, and a hard bot across the sea.
struct Duel {
    game: Game,
    deity: Client,
    person: Client,
}

impl Duel {
    /// The bot begins with this tech and the money to match, which spares the test its early years.
    fn new(tech: i32) -> Duel {
        let world = format!("generator = 'islands', width = {}, height = {}, countries = 2", WORLD.0, WORLD.1);
        let game = Game::blank(&format!(
            "world = {{ {world}, bots = 1, bot_level = 'hard' }}\noptions.BLITZ = true\nplayers.grace_updates = 0"
        ));
        let (mut deity, mut person) = (game.deity(), game.login("1"));
        settle(&mut deity);
        person.script("break");
        deity.script(&format!("edit c 1 o 0,0 T {tech}\nedit c 2 T {tech} E 40 M {}", 1000 * tech));
        Duel { game, deity, person }
    }

    fn grown(tech: i32) -> Duel {
        let mut duel = Duel::new(tech);
        duel.update(20);
        duel
    }

    fn update(&mut self, times: usize) {
        self.deity.script(&"force\n".repeat(times));
    }

    fn places(&mut self, condition: &str) -> BTreeSet<At> {
        let rows = self.deity.xdump("sect", &format!("* ?{condition}"));
        rows.iter().map(|row| (row["xloc"].number() as i64, row["yloc"].number() as i64)).collect()
    }

    fn capital(&mut self) -> At {
        (self.deity.total("nat", "2", "xcap"), self.deity.total("nat", "2", "ycap"))
    }

    /// The sea that is nearest to a place, but no nearer than this.
    fn sea_off(&mut self, at: At, least: i64) -> At {
        let sea = self.places("des=.").into_iter().filter(|&sea| distance(at, sea) >= least);
        sea.min_by_key(|&sea| distance(at, sea)).unwrap()
    }

    fn relation(&mut self) -> i64 {
        self.deity.total("relat", "2", "relations(1)")
    }

    /// Gives an order, and commits to it all that it asks for.
    fn order(&mut self, line: &str) {
        let mut reply = self.person.say(line);
        while let Some(question) = reply.question {
            reply = self.person.say(if question.contains("(max") { "999" } else { "y" });
        }
    }

    fn await_answer(&mut self) {
        self.game.advance(SECONDS_TO_ANSWER);
        settle(&mut self.deity);
    }
}

fn distance(one: At, other: At) -> i64 {
    let apart = |by: i64, size: i64| by.rem_euclid(size).min((-by).rem_euclid(size));
    let (across, down) = (apart(one.0 - other.0, WORLD.0), apart(one.1 - other.1, WORLD.1));
    down + (across - down).max(0) / 2
}

#[test]
fn a_landing_ship_takes_no_capital_and_its_beachhead_is_lost_before_the_update() {
    let mut duel = Duel::grown(150);
    let capital = duel.capital();
    assert!(duel.places("owner=2&des=c").len() > 1, "it has no spare capital");
    let (own_land, mut beachheads) = (duel.places("owner=1"), 0);
    for ship in 200..203 {
        let coast = duel.places("owner=2&coastal=1");
        let beach = coast.into_iter().min_by_key(|&at| distance(at, capital)).unwrap();
        let (x, y) = duel.sea_off(beach, 1);
        duel.deity.script(&format!("edit s {ship} O 1 t ls E 100 T 150 L {x},{y} M 127 m 400"));
        duel.order(&format!("assault {},{} {ship}", beach.0, beach.1));
        beachheads += duel.places("owner=1").difference(&own_land).count();
        duel.order(&format!("attack {},{}", capital.0, capital.1));
        assert!(duel.places("owner=2").contains(&capital));

        duel.await_answer();
        assert!(duel.places("owner=1").is_subset(&own_land));
        duel.update(1);
    }
    assert!(beachheads > 0, "no landing came off, so none was thrown back");
}

#[test]
fn a_battleship_that_shells_the_coast_is_put_out_of_action_before_the_update() {
    let mut duel = Duel::grown(150);
    let (forts, coast) = (duel.places("owner=2&des=f"), duel.places("owner=2&coastal=1&effic=100"));
    let shelter = |at: At| forts.iter().map(|&fort| distance(at, fort)).min();
    let capital = duel.capital();
    let target = coast.into_iter().filter(|&at| distance(at, capital) < 6).max_by_key(|&at| shelter(at)).unwrap();
    let in_range = duel.places("des=.").into_iter().filter(|&sea| distance(sea, target) <= 2);
    let (x, y) = in_range.max_by_key(|&sea| shelter(sea)).unwrap();
    duel.deity.script(&format!("edit s 200 O 1 t bb E 100 T 150 L {x},{y} M 127 m 200 g 10 s 200"));
    for _ in 0..3 {
        duel.order(&format!("fire ship 200 {},{}", target.0, target.1));
        duel.await_answer();
    }
    assert_eq!(duel.relation(), AT_WAR);
    assert!(duel.deity.xdump("ship", "* ?owner=1&effic>59").is_empty(), "it can still fire");
}

#[test]
fn a_bot_at_war_mines_its_coast() {
    let mut duel = Duel::new(150);
    // An enemy that it cannot conquer keeps the war going.
    duel.deity.script("give m * ?owner=1 9000\nedit c 1 M 90000000");
    duel.person.script("declare war 2");
    let is_mined = (0..30).any(|_| {
        duel.update(1);
        !duel.places("des=.&mines>0").is_empty()
    });
    assert!(is_mined);
}

#[test]
fn friendship_on_the_first_turn_buys_no_peace() {
    let mut duel = Duel::new(150);
    duel.person.script("declare friendship 2");
    duel.update(1);
    assert_eq!(duel.relation(), NEUTRAL);
    assert_shows(&duel.person.run("read y"), "your friendship is of no use to us");

    let is_conquered = (0..60).any(|_| {
        duel.update(1);
        duel.places("owner=1").is_empty()
    });
    assert!(is_conquered);
}

/// What a person with a fortified continent reads, three updates after declaring war on a bot that began with this tech.
fn news_of_war(tech: i32) -> String {
    let mut duel = Duel::new(tech);
    let home = duel.places("owner=1").pop_first().unwrap();
    let land = duel.places("owner=0&des#.&des#^").into_iter().filter(|&at| distance(at, home) < 5);
    for ((x, y), designation) in land.zip("f++".chars().cycle()) {
        duel.deity
            .script(&format!("designate {x},{y} {designation}\ngive c {x},{y} 800\nedit l {x},{y} o 1 O 1 e 100"));
    }
    duel.deity.script("give m * ?owner=1 300\nedit c 1 M 9000000");
    duel.update(24);
    duel.person.script("read y\ndeclare war 2");
    duel.update(3);
    duel.person.run("read y")
}

#[test]
fn a_hard_bot_bombs_shells_and_lands() {
    assert_shows(&news_of_war(180), "(?s)planes spotted.*bombing raid.*shelled.*attacks you.* is lost");
}

#[test]
fn a_hard_bot_uses_its_nukes() {
    assert_shows(&news_of_war(400), "(?s)missile is heading.*nuke does 100% damage");
}

#[test]
fn its_ships_keep_out_of_a_minefield_that_one_of_them_has_struck() {
    let mut duel = Duel::new(60);
    duel.deity.script("edit l * ?des=. M 500");
    let mut blasts: Vec<BTreeSet<At>> = Vec::new();
    for _ in 0..16 {
        duel.update(1);
        blasts.push(duel.places("des=.&mines<500"));
        duel.deity.script("edit l * ?des=. M 500");
    }
    assert!(blasts.iter().filter(|places| !places.is_empty()).count() > 1, "{blasts:?}");
    // In the update after a blast, a damaged ship has to sail home the way that it came.
    for run in blasts.windows(5) {
        assert!(run[2..].iter().all(|later| later.is_disjoint(&run[0])), "{blasts:?}");
    }
}
