//! What a command owes so far. `settle` has the country pay it when the command ends.

use super::btu;
use crate::rules::Game;
use crate::world::{Bill, CountryId, World};

/// A command that costs or earns no more than this does not say so.
const REPORTED_DOLLARS: f64 = 100.0;

/// What a command cost; negative if it earned.
#[derive(Clone, Debug, PartialEq)]
pub struct Paid(pub f64);

/// Adds dollars to the running command's bill. A negative sum is income.
pub fn spend(game: &mut Game, country: CountryId, dollars: f64) {
    game.underway.edit(country, |underway| underway.bill.dollars += dollars);
}

/// Adds BTUs to the bill, on top of the command's own price.
pub fn spend_btus(game: &mut Game, country: CountryId, btus: i32) {
    game.underway.edit(country, |underway| underway.bill.btus = underway.bill.btus.saturating_add(btus));
}

/// The treasury, less what the commands that are under way have spent.
pub fn money_left(world: &World, country: CountryId) -> f64 {
    world.countries[country].money as f64
        - world.underway.of(country).map(|underway| underway.bill.dollars).sum::<f64>()
}

/// Takes a finished command's BTUs and money from the country.
pub fn pay(game: &mut Game, country: CountryId, bill: Bill) {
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

/// The country's BTUs, less those that the commands under way have run up. The result can be negative.
pub fn btus_left(world: &World, country: CountryId) -> i32 {
    let bills = world.underway.of(country).map(|underway| underway.bill);
    bills.fold(world.countries[country].btus, |left, bill| left.saturating_sub(bill.fee).saturating_sub(bill.btus))
}
