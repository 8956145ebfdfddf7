//! Money between countries.

use crate::rules::Game;
use crate::rules::core::bill;
use crate::world::{CountryId, World};

/// What sums of money may be off by: far less than a cent, and far more than floating-point error.
pub(super) const SLACK: f64 = 1e-6;

/// Rounds up to whole dollars. A debt can outgrow what `math::ceil` holds.
pub fn round_up(dollars: f64) -> i64 {
    (dollars - SLACK).ceil() as i64
}

pub(super) fn can_pay(world: &World, country: CountryId, dollars: f64) -> bool {
    dollars <= bill::money_left(world, country) + SLACK
}

/// Moves money between countries. What is paid and not received is tax.
pub(super) fn pay_taxed(game: &mut Game, from: CountryId, paid: i64, to: CountryId, received: i64) {
    game.countries.edit(from, |country| country.money = country.money.saturating_sub(paid));
    game.countries.edit(to, |country| country.money = country.money.saturating_add(received));
}

pub(super) fn pay(game: &mut Game, from: CountryId, to: CountryId, dollars: i64) {
    pay_taxed(game, from, dollars, to, dollars);
}
