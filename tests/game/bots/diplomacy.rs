//! How a bot deals with a person.

use super::{ALLIED, AT_WAR, HOSTILE, NEUTRAL, after_move, settle};
use crate::support::{Client, Game, assert_hides, assert_shows};

const EASY: &str = "world.bot_level = 'easy'";
const HARD: &str = "world.bot_level = 'hard'";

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

    fn restart(self) -> Neighbours {
        let Neighbours { mut game, deity, person } = self;
        drop((deity, person));
        game.restart();
        let (mut deity, person) = (game.deity(), game.login("1"));
        settle(&mut deity);
        Neighbours { game, deity, person }
    }

    /// The person takes the bot's sector 9,5, with 60 soldiers in 8,4.
    fn raid(&mut self) {
        self.deity.script("give m 8,4 60\ngive m 9,5 -999");
        self.game.advance(10.0);
        self.person.until_question("attack 9,5");
        self.person.until_question("40");
        self.person.run("20");
        assert_eq!(self.deity.total("sect", "9,5", "owner"), 1);
    }

    fn holdings(&mut self) -> usize {
        self.person.xdump("sect", "*").len()
    }
}

#[test]
fn an_easy_bot_answers_each_declaration_in_kind() {
    let mut game = Neighbours::new(EASY, "");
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
fn an_easy_bot_fights_back_even_against_a_newcomer_and_retakes_its_land() {
    let mut game = Neighbours::new(EASY, "give m 0,6 600");
    game.raid();
    game.game.advance(600.0);
    settle(&mut game.deity);
    assert_eq!(game.deity.total("relat", "2", "relations(1)"), NEUTRAL, "an easy bot waits for the update");
    assert_eq!(game.update(), AT_WAR);
    game.update();
    assert_eq!(game.deity.total("sect", "9,5", "owner"), 2);
    assert_shows(&game.person.run("read y"), "You have attacked us");
}

#[test]
fn it_attacks_a_weaker_neighbour_but_not_before_the_grace_is_over() {
    let mut game = Neighbours::new(&format!("{EASY}\nplayers.grace_updates = 36"), "give m 0:14,5:6 40");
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

#[test]
fn it_throws_an_attack_back_between_updates_after_a_stewards_delay() {
    let mut game = Neighbours::new("steward.defence_delay = 60", "");
    game.deity.script("give m 0:14,5:6 150");
    game.raid();
    for (seconds, owner) in [(50.0, 1), (20.0, 2)] {
        game.game.advance(seconds);
        settle(&mut game.deity);
        assert_eq!(game.deity.total("sect", "9,5", "owner"), owner);
    }
    assert_shows(&game.person.run("read y"), "You have attacked us");
}

#[test]
fn it_makes_peace_in_a_war_that_gains_it_nothing_and_holds_a_grudge_across_a_restart() {
    let as_much_land = "designate 0:14,7:9 +\ngive c 0:14,7:9 900\nedit l 0:14,7:9 o 2 O 2 e 100";
    let mut game = Neighbours::new("", &format!("{as_much_land}\ngive m 0:14,0:4 900\nedit c 1 M 9000000"));
    assert_eq!(game.declare("war"), AT_WAR);
    assert!((0..10).any(|_| game.update() == HOSTILE));
    assert_shows(&game.person.run("read y"), "This war pays neither of us");
    assert_eq!(game.declare("neutrality"), NEUTRAL);
    (0..10).for_each(|_| assert_eq!(game.update(), NEUTRAL));

    let mut game = game.restart();
    assert_eq!(game.declare("friendship"), NEUTRAL);
    assert_shows(&game.person.run("read y"), "We have not forgotten our war with you");
}

#[test]
fn it_refuses_peace_while_it_is_winning() {
    let mut game = Neighbours::new(HARD, "");
    game.deity.script("give m 0:14,5:6 300");
    let held = game.holdings();
    assert_eq!(game.declare("war"), AT_WAR);
    assert!(game.holdings() < held - 3);
    assert_eq!(game.declare("neutrality"), AT_WAR);
    assert_shows(&game.person.run("read y"), "There will be no peace yet");
}

#[test]
fn it_allies_against_a_leader_and_not_without_one() {
    let mut game = Neighbours::new(HARD, "");
    assert_eq!(game.declare("alliance"), NEUTRAL);
    game.deity.script(
        "add 3 3 3 p\ndesignate 0:31,9:14 +\ngive c 0:31,9:14 500\nedit l 0:31,9:14 o 3 O 3 e 100\nedit c 3 s 4 M 9000",
    );
    assert_eq!(game.update(), ALLIED);
    assert_shows(&game.person.run("read y"), "One country is outgrowing us all");
}

#[test]
fn it_sells_its_surplus_and_bids_for_what_it_lacks() {
    let mut game = Neighbours::new("options.MARKET = true", "designate 2,0 w\nedit l 2,0 e 100\ngive o 2,0 200");
    game.deity.script("force\nforce\nforce");
    game.deity.script("give i * ?owner=2&des=h 9000");
    game.person.script("sell o 2,0 200 1");
    game.update();
    let lots = game.deity.xdump("comm", "*");
    let parties = lots.iter().map(|lot| ["owner", "maxbidder"].map(|column| lot[column].number() as i64));
    assert_eq!(parties.collect::<Vec<_>>(), [[1, 2], [2, 2]]);
}
