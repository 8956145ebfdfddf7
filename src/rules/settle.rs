//! The one rule that finishes whatever a command has left under way.

use super::Game;
use super::core::bill;
use super::movement::trip;
use super::war::air::flight;
use super::war::fire;
use super::war::ground::attack;
use crate::world::{CountryId, Underway};

/// Ends what the running session has under way, as an abort would: the load arrives, planes land, the guns answer, a
/// threat is reported, fractions are dropped and the bill is paid. This runs when a command or session ends, at
/// start-up, and before an update.
pub fn settle(game: &mut Game, country: CountryId) {
    if game.underway[country] == Underway::default() {
        return;
    }
    trip::arrive(game, country);
    flight::recall(game, country);
    fire::take_return_fire(game, country);
    attack::report_threat(game, country);
    let bill = game.underway.edit(country, std::mem::take).bill;
    bill::pay(game, country, bill);
}

/// Settles every session of every country.
pub fn settle_everybody(game: &mut Game) {
    for_each_busy_session(game, settle);
}

/// Settles every session that a saved game has left, and returns the countries of those that broke down. What such a
/// session had under way is dropped, so that it cannot keep the game from opening.
pub fn settle_or_abandon(game: &mut Game) -> Vec<CountryId> {
    let mut abandoned = Vec::new();
    for_each_busy_session(game, |game, country| {
        if game.attempt(|game| settle(game, country)).is_none() {
            game.underway.edit(country, std::mem::take);
            abandoned.push(country);
        }
    });
    abandoned
}

fn for_each_busy_session(game: &mut Game, mut work: impl FnMut(&mut Game, CountryId)) {
    for number in 0..game.countries.len() {
        let country = game.countries[number].id;
        for session in game.underway.busy_sessions(country) {
            let running = game.underway.switch_to(session);
            work(game, country);
            game.underway.switch_to(running);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{Config, Designation, Item, UnitKind};
    use crate::rules::Cause;
    use crate::rules::core::{btu, sectors, units};
    use crate::rules::nation::countries;
    use crate::rules::war::air::bases::Trip;
    use crate::rules::war::air::task::{self, Unfit};
    use crate::world::{Dice, Place, Purpose, SessionId, Status, World};

    const ARIA: CountryId = CountryId(1);
    const ONE: SessionId = SessionId(1);
    const OTHER: SessionId = SessionId(2);

    /// A country with 10 BTUs, $1000, and a capital of 100 civilians, whose session [`ONE`] is running.
    fn game() -> (Game, Place) {
        let mut game = Game::new(World::blank(Config::for_test(""), Dice::new(1)));
        let capital = Place::default();
        countries::add(&mut game, ARIA, "Aria".to_owned(), String::new(), Status::Active);
        game.countries.edit(ARIA, |country| {
            country.btus = 10;
            country.money = 1000;
        });
        game.sectors.edit(capital, |sector| {
            sector.designation = Designation::CAPITAL;
            sector.owner = ARIA;
            sector.old_owner = ARIA;
            sector.stock[Item::Civilians].set(100);
        });
        game.cause = Cause::Command(ARIA);
        game.underway.switch_to(ONE);
        (game, capital)
    }

    #[test]
    fn every_sessions_bill_limits_the_country_but_each_pays_its_own() {
        let (mut game, _) = game();
        bill::spend(&mut game, ARIA, 600.0);
        bill::spend_btus(&mut game, ARIA, 6);
        game.underway.switch_to(OTHER);
        bill::spend(&mut game, ARIA, 100.0);
        assert_eq!(bill::money_left(&game, ARIA), 300.0);
        assert_eq!([4, 5].map(|cost| btu::can_afford(&game, ARIA, cost)), [true, false]);

        settle(&mut game, ARIA);
        assert_eq!((game.countries[ARIA].money, game.countries[ARIA].btus), (900, 10));
        settle_everybody(&mut game);
        assert_eq!((game.countries[ARIA].money, game.countries[ARIA].btus), (300, 4));
        assert_eq!(game.underway.of(ARIA).count(), 0);
    }

    #[test]
    fn people_who_have_left_in_one_session_hold_their_sector_in_another() {
        let (mut game, capital) = game();
        trip::set_out(&mut game, ARIA, Purpose::Move, Item::Civilians, capital, 100);
        game.underway.switch_to(OTHER);
        settle(&mut game, ARIA);
        sectors::review(&mut game, capital);
        assert_eq!((game.sectors[capital].owner, game.sectors[capital].stock[Item::Civilians].get()), (ARIA, 0));
        settle_everybody(&mut game);
        assert_eq!(game.sectors[capital].stock[Item::Civilians].get(), 100);
    }

    #[test]
    fn a_plane_that_one_session_has_aloft_cannot_take_off_for_another() {
        let (mut game, capital) = game();
        let plane_type = &game.config.tables.unit_types(UnitKind::Plane)[0];
        let plane = units::create(&mut game, plane_type, ARIA, capital, 100).unwrap();
        let reference = game.units[plane].reference();
        game.underway.edit(ARIA, |underway| underway.sortie.aloft.insert(reference));
        game.underway.switch_to(OTHER);
        settle(&mut game, ARIA);
        assert_eq!(task::check_ready(&game, plane, Trip::Round), Err(Unfit::Aloft));
        settle_everybody(&mut game);
        assert!(!game.is_aloft(plane));
    }
}
