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
    for number in 0..game.countries.len() {
        let country = game.countries[number].id;
        for session in game.underway.busy_sessions(country) {
            let running = game.underway.switch_to(session);
            settle(game, country);
            game.underway.switch_to(running);
        }
    }
}
