//! How a bot deals with a person.

use super::after_move;
use crate::support::{Client, Game, assert_hides, assert_shows};

const AT_WAR: i64 = 0;
const HOSTILE: i64 = 1;
const NEUTRAL: i64 = 2;
const ALLIED: i64 = 4;

struct Neighbours {
    game: Game,
    deity: Client,
    person: Client,
}

impl Neighbours {
    /// The person has the rows down to y = 4, and the bot, country 2, the two below. Then come the deity's `commands`.
    fn new(settings: &str, commands: &str) -> Neighbours {
        let land = "designate 0:14,5:6 +\ndesignate 0,6 c\ngive c 0:14,5:6 900\n\
                    edit l 0:14,5:6 o 2 O 2 e 100 m 127\nedit c 2 c 0,6 s 4 b 500 M 90000";
        let (game, mut deity, person) = Game::opened(&format!("options.BLITZ = true\n{settings}"), land);
        deity.script(commands);
        after_move(&mut deity, "2", "bot 2 on");
        Neighbours { game, deity, person }
    }

    /// Runs an update and the bot's move, and returns its relation towards the person.
    fn update(&mut self) -> i64 {
        after_move(&mut self.deity, "2", "force");
        self.game.advance(10.0);
        self.deity.total("relat", "2", "relations(1)")
    }

    fn declare(&mut self, relation: &str) -> i64 {
        self.person.script(&format!("declare {relation} 2"));
        self.update()
    }

    fn holdings(&mut self) -> usize {
        self.person.xdump("sect", "*").len()
    }
}

#[test]
fn it_answers_each_declaration_in_kind() {
    let mut game = Neighbours::new("", "");
    assert_eq!(game.declare("alliance"), ALLIED);
    assert_shows(&game.person.run("read y"), "We stand with you");
    assert_eq!(game.declare("hostility"), HOSTILE);
    assert_eq!(game.declare("war"), AT_WAR);
    assert_eq!(game.declare("neutrality"), NEUTRAL);
    assert_eq!(game.declare("alliance"), NEUTRAL, "it is too soon after the war");
}

#[test]
fn a_telegram_gets_one_short_reply_and_bots_do_not_write_to_each_other() {
    let mut game = Neighbours::new("", "");
    game.person.until_question("telegram 2");
    game.person.until_question("Hello?");
    game.person.run(".");
    game.update();
    assert_eq!(game.person.run("read y").matches("We have no quarrel").count(), 1);
    game.update();
    assert_hides(&game.person.run("read y"), "We have no quarrel");

    game.person.until_question("telegram 2");
    game.person.until_question("Goodbye.");
    game.person.run(".");
    let Neighbours { game: _game, mut deity, person } = game;
    person.hang_up();
    after_move(&mut deity, "1", "bot 1 on");
    after_move(&mut deity, "2", "force");
    assert_hides(&(deity.run("read 1") + &deity.run("read 2")), "We have no quarrel|Goodbye");
}

#[test]
fn it_fights_back_even_against_a_newcomer_and_retakes_its_land() {
    let mut game = Neighbours::new("", "give m 8,4 60\ngive m 0,6 600");
    game.game.advance(10.0);
    game.person.until_question("attack 9,5");
    game.person.until_question("40");
    game.person.run("20");
    assert_eq!(game.deity.total("sect", "9,5", "owner"), 1);
    assert_eq!(game.update(), AT_WAR);
    game.update();
    assert_eq!(game.deity.total("sect", "9,5", "owner"), 2);
    assert_shows(&game.person.run("read y"), "You have attacked us");
}

#[test]
fn it_attacks_a_weaker_neighbour_but_not_before_the_grace_is_over() {
    let mut game = Neighbours::new("players.grace_updates = 36", "give m 0:14,5:6 40");
    let held = game.holdings();
    let first_of_war = (2..45).find(|_| game.update() == AT_WAR);
    assert!(matches!(first_of_war, Some(36..=40)), "{first_of_war:?}");
    game.update();
    assert!(game.holdings() < held);
}

#[test]
fn it_retakes_a_sector_from_rebels_without_a_war() {
    let mut game = Neighbours::new("", "give m 0:14,5:6 150\nedit l 8,6 o 0 O 0\ngive m 8,6 -130");
    assert_eq!(game.update(), NEUTRAL);
    assert_eq!(game.deity.total("sect", "8,6", "owner"), 2);
}

#[test]
fn a_bot_that_loses_its_capital_founds_another() {
    let mut game = Neighbours::new("", "");
    game.deity.script("edit l 0,6 o 1 O 1");
    game.update();
    game.update();
    let capital = ["xcap", "ycap"].map(|column| game.deity.total("nat", "2", column));
    assert_eq!(game.deity.total("sect", &format!("{},{} ?des=c", capital[0], capital[1]), "owner"), 2);
}
