//! Trade ships, which earn money by being scuttled in a harbor far from where they were built.

use crate::config::Ability;
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::sectors;
use crate::rules::economy::logistics::LogisticsEvent;
use crate::world::{CountryId, Relation, UnitId, World};

fn value(world: &World, id: UnitId) -> f64 {
    let (ship, rates) = (&world.units[id], &world.config.trade);
    let distance = world.grid.distance(ship.built_at, ship.at);
    let bands =
        [(rates.trade_3_dist, rates.trade_3), (rates.trade_2_dist, rates.trade_2), (rates.trade_1_dist, rates.trade_1)];
    let multiple =
        bands.into_iter().find(|&(from, _)| distance >= from).map_or(0.0, |(_, rate)| 1.0 + f64::from(distance) * rate);
    multiple * f64::from(world.unit_type(id).cost) * ship.efficiency.fraction()
}

/// The other country whose sector the ship lies in.
fn host(world: &World, id: UnitId) -> Option<CountryId> {
    let ship = &world.units[id];
    Some(world.sectors[ship.at].owner).filter(|&host| host != ship.owner && host != CountryId::NOBODY)
}

/// What the owner of a trade ship would get for it at its present distance.
pub fn payoff(world: &World, id: UnitId) -> f64 {
    value(world, id) * host(world, id).map_or(1.0, |_| 1.0 + world.config.trade.trade_ally_bonus)
}

fn is_in_port(world: &World, id: UnitId) -> bool {
    let sector = &world.sectors[world.units[id].at];
    sectors::is_open_harbor(sector) && world.relation(sector.owner, world.units[id].owner) >= Relation::Friendly
}

/// Whether a trade ship's owner can tell that scuttling it here would earn nothing. A captor does not know how far the
/// ship has come.
pub fn would_be_wasted(world: &World, id: UnitId) -> bool {
    let is_prize = world.units[id].builder != world.units[id].owner;
    world.can(id, Ability::Trade) && (!is_in_port(world, id) || (value(world, id) == 0.0 && !is_prize))
}

/// Pays for a ship that is about to be scuttled, and returns what its owner got.
pub(super) fn cash_in(game: &mut Game, id: UnitId) -> i64 {
    if !game.can(id, Ability::Trade) || !is_in_port(game, id) || value(game, id) == 0.0 {
        return 0;
    }
    let owner = game.units[id].owner;
    let builder = game.units[id].builder;
    let at = game.units[id].at;
    let host = host(game, id);
    let proceeds = payoff(game, id);
    let cut = value(game, id) * game.config.trade.trade_ally_cut;
    if let Some(host) = host {
        let dollars = pay(game, host, cut);
        game.tell(host, LogisticsEvent::Traded { by: owner, dollars, at });
    }
    match (host, builder == owner) {
        (Some(host), true) => news::report(game, owner, Action::TradedAbroad, host, 1),
        (Some(_), false) => news::report(game, owner, Action::TradedPrizeAbroad, builder, 1),
        (None, false) => news::report(game, owner, Action::TradedPrizeAtHome, builder, 1),
        (None, true) => {}
    }
    pay(game, owner, proceeds)
}

fn pay(game: &mut Game, country: CountryId, dollars: f64) -> i64 {
    let dollars = game.dice.round_wide(dollars);
    game.countries.edit(country, |country| country.money = country.money.saturating_add(dollars));
    dollars
}
