//! Each country's power, and how roughly others see what it has.

use crate::config::{Ability, Config, Item, Level, Symbol, UnitKind};
use crate::rules::core::{math, sectors};
use crate::world::{Country, Holdings, Rank, Ranking, Sector, Standing, Status, Stock, World, cores};

pub const FRESH_REPORT_BTUS: i32 = 10;

const DOLLARS_PER_POINT: f64 = 100.0;
/// An item's `power` in its table is for this many of it.
const GOODS_PER_LOT: f64 = 1000.0;
/// The points that a finished sector counts for being there.
const SECTOR_POINTS: f64 = 1.0;
/// The points that a finished sector counts for each person that it can hold.
const POINTS_PER_HOME: f64 = 0.008;
/// Points are scaled by tech plus this, over [`TECH_SCALE`].
const TECH_HEAD_START: f64 = 20.0;
const TECH_SCALE: f64 = 500.0;

/// The steps to which others see figures rounded.
const SECTOR_STEP: i32 = 5;
const UNIT_STEP: i32 = 10;
const MONEY_STEP: i32 = 5000;

fn step_of(item: Item) -> i32 {
    match item {
        Item::Guns => 5,
        Item::Shells => 25,
        _ => 50,
    }
}

/// Ranks every country in use, as it is now.
pub fn survey(world: &World) -> Ranking {
    let config = world.config;
    let finished = config.tables.sectors.iter().map(|kind| worth(config, &kind.materials.0, kind.cost.into()));
    let finished: Vec<f64> = finished.map(|points| points + SECTOR_POINTS).collect();
    let (threads, countries) = (cores::for_rows(world.sectors.owned_count()), world.countries_in_use().collect());
    let lands = world.sectors.slices_by_owner(world.countries.len());
    let mut ranks = cores::map(threads, countries, |country: &Country, (): &mut ()| {
        rank(world, country, &lands[usize::from(country.id)], &finished)
    });
    ranks.sort_by(|one, other| other.power.total_cmp(&one.power));
    Ranking { made: Some(world.now().stamp()), ranks }
}

/// With option AUTO_POWER, stores the report of the turn that ends.
pub fn before_update(world: &mut World) {
    if world.config.options.auto_power {
        let fresh = survey(world);
        world.ranking.edit(|stored| *stored = fresh);
    }
}

/// `finished` has the points for a finished sector of each type.
fn rank(world: &World, country: &Country, land: &[&[Sector]], finished: &[f64]) -> Rank {
    let config = world.config;
    let mut holdings = Holdings { money: country.money, ..Holdings::default() };
    let mut base = country.money as f64 / DOLLARS_PER_POINT;
    let mut forces = 0.0;
    for sector in land.iter().copied().flatten() {
        let kind = config.tables.sector(sector.designation);
        let homes = sectors::population_limit(config, kind, sector.efficiency.get(), country.levels[Level::Research]);
        let points = finished[usize::from(sector.designation.0)] + POINTS_PER_HOME * f64::from(homes);
        base += points * sector.efficiency.fraction();
        holdings.sectors += 1;
        holdings.efficiency += i64::from(sector.efficiency);
        add_goods(&mut holdings, &sector.stock);
    }
    let units = UnitKind::ALL.iter().flat_map(|&kind| world.units.owned_by(kind, country.id));
    for unit in units.filter(|unit| unit.is_alive()) {
        let kind = world.unit_type(unit.id);
        forces += worth(config, &kind.materials.0, kind.cost) * unit.efficiency.fraction() * by_tech(unit.tech.real());
        add_goods(&mut holdings, &unit.cargo);
        match unit.id.kind {
            UnitKind::Ship => holdings.ships += 1,
            UnitKind::Plane => holdings.planes += 1,
            UnitKind::Land if !kind.can(Ability::Spy) => holdings.land_units += 1,
            UnitKind::Land | UnitKind::Nuke => {}
        }
    }
    base += goods_points(config, holdings.goods);
    let is_active = country.status == Status::Active;
    let power = if is_active { base * by_tech(country.tech()) + forces } else { 0.0 };
    let hoard = country.money as f64 / DOLLARS_PER_POINT;
    let score = if is_active { ((base - hoard) * by_tech(country.tech()) + forces).max(0.0) } else { 0.0 };
    Rank { country: country.id, is_active, power, holdings, score }
}

#[inline]
fn add_goods(holdings: &mut Holdings, stock: &Stock) {
    for (index, total) in holdings.goods.iter_mut().enumerate() {
        // No world has enough goods to overflow, and the check would keep the sums from being made together.
        *total = total.wrapping_add(stock.0[index].into());
    }
}

fn goods_points(config: &Config, amounts: [i64; Item::COUNT]) -> f64 {
    let points = |(item, amount): (Item, i64)| amount as f64 * f64::from(config.tables.item(item).power);
    Item::all().zip(amounts).map(points).sum::<f64>() / GOODS_PER_LOT
}

/// The money that counts for as much as one of an item.
pub fn dollars_for(config: &Config, item: Item) -> f64 {
    f64::from(config.tables.item(item).power) / GOODS_PER_LOT * DOLLARS_PER_POINT
}

/// The points for the materials and money that go into one sector or unit of a type.
fn worth(config: &Config, materials: &[i32; Item::COUNT], cost: u32) -> f64 {
    goods_points(config, materials.map(i64::from)) + f64::from(cost) / DOLLARS_PER_POINT
}

fn by_tech(tech: f64) -> f64 {
    (TECH_HEAD_START + tech) / TECH_SCALE
}

/// The sum of the active countries' holdings.
pub fn worldwide(ranking: &Ranking) -> Holdings {
    let active = ranking.ranks.iter().filter(|rank| rank.is_active);
    active.map(|rank| rank.holdings).fold(Holdings::default(), |sum, one| Holdings {
        sectors: sum.sectors + one.sectors,
        efficiency: sum.efficiency + one.efficiency,
        goods: std::array::from_fn(|item| sum.goods[item] + one.goods[item]),
        planes: sum.planes + one.planes,
        ships: sum.ships + one.ships,
        land_units: sum.land_units + one.land_units,
        money: sum.money.saturating_add(one.money),
    })
}

/// A country's holdings as another country sees them.
pub fn blur(exact: &Holdings) -> Holdings {
    let mut goods = exact.goods;
    for (item, amount) in Item::all().zip(&mut goods) {
        *amount = rounded(*amount, step_of(item));
    }
    Holdings {
        sectors: rounded(exact.sectors, SECTOR_STEP),
        efficiency: exact.efficiency,
        goods,
        planes: rounded(exact.planes, UNIT_STEP),
        ships: rounded(exact.ships, UNIT_STEP),
        land_units: rounded(exact.land_units, UNIT_STEP),
        money: rounded(exact.money, MONEY_STEP),
    }
}

/// A country's standing as another sees it: the score to two digits, and the land as the power report has it.
pub fn blur_standing(exact: Standing) -> Standing {
    let step = 10_f64.powf((exact.score.max(1.0).log10().floor() - 1.0).max(0.0));
    Standing {
        score: (exact.score / step).round() * step,
        land: rounded(exact.land, SECTOR_STEP),
        ..Standing::default()
    }
}

/// Rounds a figure to the nearest multiple of `step`. A figure up to its step stays exact.
fn rounded(value: i64, step: i32) -> i64 {
    if value <= step.into() {
        return value;
    }
    let odd = value % i64::from(step);
    (value - odd).saturating_add(math::approximate(odd as i32, step).into())
}
