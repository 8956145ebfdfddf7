//! What would do lasting harm at the next update: having no capital, starving, and going broke.

use std::cmp::Reverse;

use super::{Advice, Concern, Order, Planner, Province, supply, treasury, zoning};
use crate::config::{Designation, Item, UnitKind};
use crate::rules::core::math;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::economy::sector_orders::people::DOLLARS_PER_RELEASE;
use crate::rules::nation::countries;
use crate::rules::update::forecast::{self, Famine, Production};
use crate::view::{Forecast, SectorForecast};
use crate::world::{Place, Sector, Unit};

/// A unit that is fed gets enough for this many updates.
const UPDATES_OF_RATIONS: i32 = 4;
/// A country in debt cuts its army until it can pay the debt off in this many updates.
const UPDATES_TO_REPAY: f64 = 5.0;

pub fn no_capital(planner: &mut Planner) -> Option<Advice> {
    (!planner.has_capital)
        .then(|| Advice::new(Concern::NoCapital, new_capital(planner).unwrap_or_default(), "info capital"))
}

/// Plans a capital in the most populous province. A sector that must first be rebuilt is named after the update.
fn new_capital(planner: &mut Planner) -> Option<Vec<Order>> {
    let people = |province: &Province| planner.total(province.places.iter().copied(), Item::Civilians);
    let province = planner.provinces().into_iter().max_by_key(people)?;
    let (_, at) = province.places.iter().filter_map(|&at| Some((fitness_as_capital(planner, at)?, at))).max()?;
    let mut orders = Vec::new();
    if !will_stay_capital(&planner[at]) && planner[at].new_designation != Designation::CAPITAL {
        orders.push(zoning::designate(planner, at, Designation::CAPITAL));
    }
    if countries::can_be_capital(planner[at].designation) {
        planner.has_capital = true;
        planner.country.capital = at;
        orders.push(Order::Capital(at));
    }
    Some(orders)
}

fn will_stay_capital(sector: &Sector) -> bool {
    countries::can_be_capital(sector.designation) && sector.new_designation == sector.designation
}

/// A key that sorts the best site for a capital last. A mountain would do, but earns next to no BTUs.
fn fitness_as_capital(planner: &Planner, at: Place) -> Option<impl Ord + use<>> {
    let sector = &planner[at];
    let is_fixed = planner.config.tables.sector(sector.designation).deity_only;
    let is_planned = sector.new_designation == Designation::CAPITAL;
    let is_spare = zoning::is_spare(planner, at);
    let merits = [!is_fixed, will_stay_capital(sector), is_planned, !sector.is_occupied(), is_spare, !sector.coastal];
    let is_fit = (!is_fixed || will_stay_capital(sector)) && !planner.is_aside(at);
    is_fit.then_some((merits, sector.stock[Item::Civilians].get()))
}

/// The sectors where people will starve, the worst first.
pub fn hungry_sectors(planner: &Planner) -> Vec<(Place, Famine)> {
    let famine = |sector: &Sector| Some((sector.at, forecast::famine_in(planner.config, sector)?));
    let mut cases: Vec<(Place, Famine)> =
        planner.sectors.values().filter(|sector| !planner.is_aside(sector.at)).filter_map(famine).collect();
    cases.sort_by_key(|(_, famine)| Reverse(famine.victims));
    cases
}

pub fn hungry_units(planner: &Planner) -> Vec<(Unit, Famine)> {
    let famine =
        |unit: &Unit| forecast::famine_aboard(planner.config, &unit.cargo).map(|famine| (unit.clone(), famine));
    planner.ships.iter().chain(&planner.land_units).filter(|unit| planner.commands(unit)).filter_map(famine).collect()
}

/// What a sector would have left after its next meal.
fn leftovers(planner: &Planner, sector: &Sector) -> i32 {
    sector.stock[Item::Food].get() - supply::rations(planner, sector.stock.head_count(), 1.0)
}

pub fn feed_sector(planner: &mut Planner, (at, famine): (Place, Famine)) -> Advice {
    let plenty = supply::needs(planner, &planner[at])[Item::Food];
    let enough = planner.stock(at, Item::Food) + famine.shortfall;
    let mut remedy = planner.top_up(Item::Food, at, plenty, supply::spare(Item::Food));
    remedy.extend(planner.top_up(Item::Food, at, enough, leftovers));
    if remedy.is_empty() {
        remedy.extend(zoning::provide_farm(planner, at));
    }
    Advice::new(Concern::Famine(at, famine), remedy, "info Food")
}

pub fn feed_unit(planner: &mut Planner, (unit, famine): (Unit, Famine)) -> Advice {
    let is_in_reach = planner.sectors.get(&unit.at).is_some_and(|sector| {
        let has_quay = unit.id.kind == UnitKind::Land || sector.designation == Designation::HARBOR;
        planner.has_capital && unit.carrier.is_none() && has_quay
    });
    let mut remedy = Vec::new();
    if is_in_reach {
        let wanted = famine.shortfall * UPDATES_OF_RATIONS;
        let lacking = wanted - leftovers(planner, &planner[unit.at]);
        remedy = planner.fetch(Item::Food, unit.at, lacking, leftovers);
        let amount = wanted.min(leftovers(planner, &planner[unit.at]));
        if amount > 0 {
            planner.edit(unit.at, |sector| sector.stock[Item::Food] -= amount);
            remedy.push(Order::Load { unit: unit.id, item: Item::Food, amount });
        }
    }
    Advice::new(Concern::FamineAboard(unit, famine), remedy, "info Food")
}

/// Stops the dearest work until the rest can be paid for. If that is not enough, soldiers go home too.
pub fn insolvency(planner: &Planner, forecast: &Forecast) -> Option<Advice> {
    let balance = forecast.balance;
    if balance >= 0.0 {
        return None;
    }
    let (mut remedy, mut saved) = (Vec::new(), 0.0);
    for (dollars, at) in bills(planner, forecast) {
        if balance + saved < 0.0 {
            remedy.push(Order::Stop(at));
            saved += dollars;
        }
    }
    if balance + saved < 0.0 {
        // Paying a soldier off takes what it saves in one update, so only an end to the whole loss helps.
        let money = planner.country.money as f64;
        remedy.extend(discharge(planner, money - balance - saved - money.min(0.0) / UPDATES_TO_REPAY));
    }
    Some(Advice::new(Concern::Insolvency((-balance).ceil() as i64, treasury::books(forecast)), remedy, "info Money"))
}

/// What each sector's work would cost, the dearest first.
fn bills(planner: &Planner, forecast: &Forecast) -> Vec<(f64, Place)> {
    let bill = |now: &Sector| {
        let SectorForecast { built, production } = &forecast.sectors[&now.at];
        let production = production.map_or(0.0, |production| match production {
            Production::Product { expected, .. } => expected.dollars,
            Production::Recruits { dollars, .. } => dollars,
        });
        let standing = if built.designation == now.designation { now.efficiency.fraction() } else { 0.0 };
        let price = f64::from(planner.config.tables.sector(built.designation).cost);
        (production + price * (built.efficiency.fraction() - standing).max(0.0), now.at)
    };
    let mut bills: Vec<(f64, Place)> =
        planner.sectors.values().map(bill).filter(|bill| bill.0 > 0.0 && !planner.is_aside(bill.1)).collect();
    bills.sort_by(|one, other| other.0.total_cmp(&one.0));
    bills
}

/// Demobilizes soldiers who draw this much pay, from the largest garrisons, as far as the treasury can pay them off.
/// A country in debt can release them all, and turns to occupied land last.
fn discharge(planner: &Planner, dollars: f64) -> Vec<Order> {
    let pay = -planner.config.time.etus() * planner.config.money.money_mil;
    let is_in_debt = planner.country.money < 0;
    if pay <= 0.0 || !(planner.has_capital || is_in_debt) {
        return Vec::new();
    }
    let is_able = |sector: &&Sector| is_in_debt || (sector.efficiency >= WORKING_EFFICIENCY && !sector.is_occupied());
    let mut able: Vec<&Sector> =
        planner.sectors.values().filter(is_able).filter(|sector| !planner.is_aside(sector.at)).collect();
    able.sort_by_key(|sector| (sector.is_occupied(), Reverse(sector.stock[Item::Military].get())));
    let affordable =
        if is_in_debt { i32::MAX } else { math::floor(planner.country.money as f64 / DOLLARS_PER_RELEASE) };
    let mut wanted = math::ceil(dollars / pay).min(affordable).max(0);
    let release = |sector: &Sector| {
        let number = wanted.min(sector.stock[Item::Military].get()).min(sector.stock[Item::Civilians].room());
        wanted -= number;
        (number > 0).then_some(Order::Demobilize { at: sector.at, number })
    };
    able.into_iter().filter_map(release).collect()
}
