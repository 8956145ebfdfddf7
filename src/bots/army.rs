//! Soldiers and land units: how many to have, and where they stand.

use std::collections::BTreeSet;

use super::session::{Bot, Played};
use super::{economy, navy, units};
use crate::advice::supply::EXPORT_ALL;
use crate::advice::{Order, Planner, Province};
use crate::config::{Ability, Designation, Item, UnitKind};
use crate::notices::route;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::world::{Place, Sector, Unit};

/// Enough soldiers to keep a conquered sector's guerrillas down, and to make a sector on the front cost something.
pub const OCCUPATION: i32 = 80;
/// The capital's guard, which is also what an enlistment center never sends away.
const GUARD: i32 = 30;
/// With this many soldiers, an enlistment center raises about as many more as its births make up for.
const RECRUITERS: i32 = 90;
/// The soldiers in each coastal sector. Even a few cut a landing to a fraction of a ship's troops.
const COAST_GUARD: i32 = 10;
/// The capital's province has at least this many soldiers, for its ships and first units.
const LEAST_ARMY: i32 = 250;
/// In a war a bot wants this many times its peacetime army.
const MOBILISATION: f64 = 1.5;
/// Savings of this many dollars buy one more soldier.
const SAVINGS_PER_SOLDIER: i64 = 400;
/// A bot enlists only with money for this many paydays.
const PAYDAYS_TO_ENLIST: f64 = 4.0;
/// A bot sends soldiers home when it has money for fewer paydays than this.
const PAYDAYS_TO_KEEP: f64 = 1.0;
/// The types of land unit that a bot builds, the best first.
const UNIT_TYPES: [&str; 3] = ["inf", "linf", "wb"];
const UNITS_AT_HOME: usize = 7;
/// The limit for all land units together, since those that have gone overseas stay there.
const MOST_UNITS: usize = 30;
const UNITS_PER_MOVE: usize = 3;

pub fn soldiers(planner: &Planner) -> i32 {
    let aboard = planner.ships.iter().chain(&planner.land_units).map(|unit| unit.cargo[Item::Military].get());
    aboard.fold(planner.total(planner.sectors.keys().copied(), Item::Military), i32::saturating_add)
}

/// A function that gives how many soldiers a sector can send to a fight or a ship.
pub fn spare(front: &BTreeSet<Place>) -> impl Fn(&Planner, &Sector) -> i32 {
    move |planner, sector| sector.stock[Item::Military].get() - essential(planner, sector, front).unwrap_or(0)
}

fn essential(planner: &Planner, sector: &Sector, front: &BTreeSet<Place>) -> Option<i32> {
    if sector.is_occupied() || front.contains(&sector.at) {
        Some(OCCUPATION)
    } else {
        let is_guarded = sector.at == planner.country.capital || sector.designation == Designation::ENLISTMENT_CENTER;
        is_guarded.then_some(GUARD)
    }
}

/// Where distribution keeps a province's soldiers. The rest wait at its hub.
pub struct Garrisons<'a> {
    front: &'a BTreeSet<Place>,
    guards_coast: bool,
}

impl<'a> Garrisons<'a> {
    pub fn of(planner: &Planner, province: &Province, front: &'a BTreeSet<Place>) -> Garrisons<'a> {
        let soldiers = planner.total(province.places.iter().copied(), Item::Military);
        Garrisons { front, guards_coast: soldiers >= LEAST_ARMY.min(COAST_GUARD * province.places.len() as i32) }
    }

    pub fn threshold(&self, planner: &Planner, at: Place) -> i32 {
        let sector = &planner[at];
        match essential(planner, sector, self.front) {
            _ if sector.designation == Designation::ENLISTMENT_CENTER => RECRUITERS,
            Some(men) => men,
            None if sector.coastal && self.guards_coast => COAST_GUARD,
            None if sector.stock[Item::Military] > COAST_GUARD || sector.thresholds[Item::Military] > 0 => EXPORT_ALL,
            None => 0,
        }
    }
}

pub async fn maintain(bot: &mut Bot) -> Played {
    bot.look().await?;
    for province in bot.planner.provinces() {
        let orders = enlist(bot, &province);
        bot.give(orders).await?;
    }
    let front = bot.front();
    for unit in bot.planner.land_units.clone() {
        if unit.carrier.is_none() && bot.planner.owns(unit.at) {
            man(bot, &unit, &front).await?;
            post(bot, &unit, &front).await?;
        }
    }
    build(bot).await
}

/// Keeps a province's army at its size: enlistment centers work unless they are stopped, and a surplus is sent home.
fn enlist(bot: &Bot, province: &Province) -> Vec<Order> {
    let (planner, places) = (&bot.planner, || province.places.iter().copied());
    let in_units = planner.land_units.iter().filter(|unit| province.places.contains(&unit.at));
    let present =
        planner.total(places(), Item::Military) + in_units.map(|unit| unit.cargo[Item::Military].get()).sum::<i32>();
    let mut wanted = planner.total(places(), Item::Civilians) / bot.personality.civilians_per_soldier;
    if province.is_home {
        let by_savings = (planner.country.money / SAVINGS_PER_SOLDIER).clamp(0, wanted.into()) as i32;
        wanted = (wanted + by_savings).max(LEAST_ARMY);
    }
    let wanted = f64::from(wanted) * if bot.enemies.is_empty() { 1.0 } else { MOBILISATION };
    let payroll = f64::from(soldiers(planner)) * planner.config.time.etus() * -planner.config.money.money_mil;
    let paydays = planner.country.money as f64 / payroll.max(1.0);

    let mut orders = Vec::new();
    if f64::from(present) >= wanted || paydays < PAYDAYS_TO_ENLIST {
        let is_enlisting =
            |&at: &Place| planner[at].designation == Designation::ENLISTMENT_CENTER && !planner[at].stopped;
        orders.extend(places().filter(is_enlisting).map(Order::Stop));
    }
    let is_too_many = paydays < PAYDAYS_TO_KEEP || f64::from(present) > wanted * MOBILISATION;
    if let Some(at) = province.hub.filter(|&hub| is_too_many && planner.stock(hub, Item::Military) > LEAST_ARMY) {
        orders.push(Order::Demobilize { at, number: planner.stock(at, Item::Military) / 2 });
    }
    orders
}

async fn man(bot: &mut Bot, unit: &Unit, front: &BTreeSet<Place>) -> Played {
    let capacity = bot.planner.type_of(unit).capacity[Item::Military];
    if unit.efficiency >= WORKING_EFFICIENCY && unit.cargo[Item::Military] < capacity * 3 / 4 {
        let orders = units::load(&mut bot.planner, unit, Item::Military, capacity, spare(front));
        bot.give(orders).await?;
    }
    Ok(())
}

/// A finished unit goes to the front, or else to the harbor if it could sail, or else to the capital.
async fn post(bot: &mut Bot, unit: &Unit, front: &BTreeSet<Place>) -> Played {
    let (planner, kind) = (&bot.planner, bot.planner.type_of(unit));
    if unit.efficiency < WORKING_EFFICIENCY || unit.mobility <= 0 || front.contains(&unit.at) {
        return Ok(());
    }
    let province = planner.province_of(unit.at);
    let to_front = || planner.around(unit.at).path_to_any(|at| front.contains(&at));
    let station = province.hub.filter(|_| kind.can(Ability::Assault) || !province.is_home);
    let station = station.unwrap_or(planner.country.capital);
    let path = (kind.stats.attack > 0.0).then(to_front).flatten();
    match path.or_else(|| planner.around(unit.at).path_to_any(|at| at == station)) {
        Some(path) if !path.is_empty() => bot.send(format!("march {} {}", unit.id.number, route(&path))).await,
        _ => Ok(()),
    }
}

async fn build(bot: &mut Bot) -> Played {
    bot.look().await?;
    let planner = &bot.planner;
    let berths: usize = navy::Role::Transport.ships(planner).map(|ship| navy::berths(planner, &ship)).sum();
    let wanted = UNITS_AT_HOME + if bot.enemies.is_empty() { 0 } else { berths };
    let Some(home) = planner.home().filter(|_| economy::has_spare_money(planner)) else { return Ok(()) };
    let present = planner.land_units.iter().filter(|unit| home.places.contains(&unit.at)).count();
    let headquarters = home
        .places
        .iter()
        .map(|&at| &planner[at])
        .find(|sector| sector.designation == Designation::HEADQUARTERS && sector.efficiency >= WORKING_EFFICIENCY);
    let (Some(headquarters), Some(kind)) = (headquarters, units::best_type(planner, UnitKind::Land, &UNIT_TYPES))
    else {
        return Ok(());
    };
    let lacking = wanted.saturating_sub(present).min(MOST_UNITS.saturating_sub(planner.land_units.len()));
    let number = lacking.min(units::affordable(headquarters, kind)).min(UNITS_PER_MOVE);
    bot.give(vec![Order::BuildUnit(headquarters.at, kind); number]).await
}

/// What a unit adds to an attack.
pub fn attack_value(planner: &Planner, unit: &Unit) -> f64 {
    let attack = planner.type_of(unit).stats_at(unit.tech.get()).attack;
    unit.cargo[Item::Military].real() * attack * unit.efficiency.fraction()
}
