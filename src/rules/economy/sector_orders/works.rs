//! Grinding gold bars, and building roads, rails and defenses.

use crate::config::{Config, Infrastructure, Item};
use crate::rules::Game;
use crate::rules::core::{bill, math, sectors};
use crate::world::{CountryId, Place};

/// Grinding undoes the work of this sector type.
const BANK: char = 'b';
/// The share of a bar's materials that grinding gets back.
pub const GRINDING_YIELD: f64 = 0.8;
pub const WORK_PER_BAR: i32 = 5;
/// The prices in the table of infrastructure are for this many points.
const PRICED_POINTS: f64 = 100.0;
/// Building never takes a sector's last mobility.
const MOBILITY_KEPT: i32 = 1;

/// What a sector has too little of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lack {
    Efficiency,
    Work,
    Mobility,
    Money,
    Stock(Item),
    RoomFor(Item),
}

/// The least of `wanted` and what each limit allows, or the first limit that allows nothing.
fn tightest(wanted: i32, limits: impl IntoIterator<Item = (i32, Lack)>) -> Result<i32, Lack> {
    limits
        .into_iter()
        .try_fold(wanted, |least, (allowed, lack)| if allowed > 0 { Ok(least.min(allowed)) } else { Err(lack) })
}

/// What one bar is ground into.
fn grindings(config: &Config) -> impl Iterator<Item = (Item, f64)> {
    let tables = &config.tables;
    let product = tables.sector_by_letter(BANK).and_then(|bank| tables.products.get(bank.product?));
    let materials = product.into_iter().flat_map(|product| product.materials.listed());
    materials.map(|(item, amount)| (item, GRINDING_YIELD * f64::from(amount)))
}

/// Grinds up to `wanted` gold bars. Returns how many were ground, and what they gave.
pub fn grind(game: &mut Game, at: Place, wanted: i32) -> Result<(i32, Vec<(Item, i32)>), Lack> {
    let (config, sector) = (game.config, &game.sectors[at]);
    let means = [
        (sector.stock[Item::Bars].get(), Lack::Stock(Item::Bars)),
        (if sector.efficiency >= sectors::WORKING_EFFICIENCY { i32::MAX } else { 0 }, Lack::Efficiency),
        (sector.avail.get() / WORK_PER_BAR, Lack::Work),
    ];
    let room = grindings(config)
        .map(|(item, each)| (math::floor(f64::from(sector.stock[item].room()) / each), Lack::RoomFor(item)));
    let bars = tightest(wanted, means.into_iter().chain(room))?;
    let gains: Vec<_> = grindings(config).map(|(item, each)| (item, math::floor(each * f64::from(bars)))).collect();
    game.sectors.edit(at, |sector| {
        sector.stock[Item::Bars] -= bars;
        sector.avail -= WORK_PER_BAR * bars;
        for &(item, gain) in &gains {
            sector.stock[item] += gain;
        }
    });
    Ok((bars, gains))
}

/// Adds as many of the `wanted` points of infrastructure as there are means for, and returns how many. That is 0 only
/// at 100%.
pub fn improve(game: &mut Game, by: CountryId, at: Place, kind: Infrastructure, wanted: i32) -> Result<i32, Lack> {
    let price = game.config.tables.infrastructure(kind);
    let mut sector = game.sectors[at];
    let wanted = wanted.min(sector.infrastructure(kind).room());
    if wanted <= 0 {
        return Ok(0);
    }
    let pays_for =
        |means: f64, price: f64| if price > 0.0 { math::floor(means * PRICED_POINTS / price) } else { i32::MAX };
    let mobility = (pays_for((sector.mobility.get() - MOBILITY_KEPT).into(), price.mobility.real()), Lack::Mobility);
    let materials = price
        .materials
        .listed()
        .map(|(item, amount)| (pays_for(sector.stock[item].real(), amount.into()), Lack::Stock(item)));
    let money = (pays_for(bill::money_left(game, by), price.cost.into()), Lack::Money);
    let points = tightest(wanted, [mobility].into_iter().chain(materials).chain([money]))?;

    let cost = |price: f64| price * f64::from(points) / PRICED_POINTS;
    *sector.infrastructure_mut(kind) += points;
    sector.mobility -= game.dice.round(cost(price.mobility.real()));
    for (item, amount) in price.materials.listed() {
        sector.stock[item] -= game.dice.round(cost(amount.into()));
    }
    sectors::change(game, at, |stored| *stored = sector);
    bill::spend(game, by, cost(price.cost.into()));
    Ok(points)
}
