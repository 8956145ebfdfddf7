//! A command's bill, and the one rule that finishes whatever a command has left under way.

use super::Game;
use super::core::btu;
use super::movement::trip;
use super::war::air::flight;
use super::war::fire;
use super::war::ground::attack;
use crate::world::{CountryId, Underway, World};

/// Smaller sums pass without a word.
const REPORTED_DOLLARS: f64 = 100.0;

/// What a command cost; negative if it earned.
#[derive(Clone, Debug, PartialEq)]
pub struct Paid(pub f64);

/// Adds to the bill. A negative sum is income.
pub fn spend(game: &mut Game, country: CountryId, dollars: f64) {
    game.underway.edit(country, |underway| underway.bill.dollars += dollars);
}

/// Adds BTUs to the bill, on top of the command's own price.
pub fn spend_btus(game: &mut Game, country: CountryId, btus: i32) {
    game.underway.edit(country, |underway| underway.bill.btus = underway.bill.btus.saturating_add(btus));
}

/// The treasury, less what the present command has spent.
pub fn money_left(world: &World, country: CountryId) -> f64 {
    world.countries[country].money as f64 - world.underway[country].bill.dollars
}

/// Ends what is under way as an abort would: the load arrives, planes land, the guns answer, a threat is reported,
/// fractions are dropped and the bill is paid.
/// It runs when a command or session ends, at start-up, and before an update.
pub fn settle(game: &mut Game, country: CountryId) {
    if game.underway[country] == Underway::default() {
        return;
    }
    trip::arrive(game, country);
    flight::recall(game, country);
    fire::take_return_fire(game, country);
    attack::report_threat(game, country);
    let bill = game.underway.edit(country, std::mem::take).bill;
    if bill.fee + bill.btus > 0 {
        btu::charge(game, country, bill.fee + bill.btus);
    }
    if bill.dollars != 0.0 {
        let dollars = game.dice.round_wide(bill.dollars);
        game.countries.edit(country, |country| country.money = country.money.saturating_sub(dollars));
    }
    if bill.dollars.abs() > REPORTED_DOLLARS {
        game.tell(country, Paid(bill.dollars));
    }
}

pub fn settle_everybody(game: &mut Game) {
    for number in 0..game.countries.len() {
        settle(game, game.countries[number].id);
    }
}
