//! Bureaucratic Time Units: earned by the capital in real time, spent on commands.

use super::{bill, math};
use crate::config::{Designation, Item};
use crate::rules::Game;
use crate::rules::nation::countries;
use crate::world::{CountryId, Status, World};

/// A mountain, or a capital at 0%, works at this share of a finished capital's rate.
const POOR_CAPITAL_FACTOR: f64 = 1.0 / 200.0;

/// The BTUs that the country's capital makes in one ETU.
fn per_etu(world: &World, country: CountryId) -> f64 {
    if !countries::has_capital(world, country) {
        return 0.0;
    }
    let (settings, capital) = (&world.config.btu, &world.sectors[world.countries[country].capital]);
    let is_poor = capital.designation == Designation::MOUNTAIN || capital.efficiency == 0;
    let factor = if is_poor { POOR_CAPITAL_FACTOR } else { capital.efficiency.fraction() };
    f64::from(capital.stock[Item::Civilians].get().min(settings.max_civilians)) / settings.civilians_per_btu * factor
}

/// Whether the country has a capital with civilians in it, and so gets more BTUs by waiting.
pub fn is_earning(world: &World, country: CountryId) -> bool {
    per_etu(world, country) > 0.0
}

/// Credits the BTUs that a country has earned since it was last credited, and returns by how much its balance rose.
pub fn credit(game: &mut Game, country: CountryId) -> i32 {
    let config = game.config;
    let now = game.game_time();
    let rate = per_etu(game, country);
    game.countries.edit(country, |country| {
        let etus = now.seconds_since(country.btus_credited) / config.time.etu_seconds();
        let earned = country.btu_fraction + rate * etus.clamp(0.0, config.btu.max_etus.into());
        let (before, whole) = (country.btus, math::floor(earned));
        country.btus = before.saturating_add(whole).min(config.btu.max);
        country.btu_fraction = if country.btus < config.btu.max { (earned - f64::from(whole)).max(0.0) } else { 0.0 };
        country.btus_credited = now;
        (country.btus - before).max(0)
    })
}

fn is_refilled(world: &World, country: CountryId) -> bool {
    world.config.options.blitz || world.countries[country].status == Status::Deity
}

/// Whether the country can spend `cost` BTUs on top of what its commands have run up.
pub fn can_afford(world: &World, country: CountryId, cost: i32) -> bool {
    cost == 0 || is_refilled(world, country) || cost <= bill::btus_left(world, country)
}

/// Takes BTUs from a country. A deity, or anybody in a blitz, is refilled on running out.
pub fn charge(game: &mut Game, country: CountryId, cost: i32) {
    let refill = is_refilled(game, country).then_some(game.config.btu.max);
    game.countries.edit(country, |country| {
        let balance = country.btus.saturating_sub(cost);
        country.btus = if balance < 0 { refill.unwrap_or(balance) } else { balance };
    });
}
