//! Soldiers and land units: how many to have, and where the units stand.

use super::Posts;
use crate::advice::{Order, Planner, Province, units};
use crate::config::{Ability, Designation, Item, UnitKind, UnitType};
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::update::soldiers_pay;
use crate::world::{MissionKind, Place, Unit};

/// The capital's province has at least this many soldiers, for its ships and first units.
pub(super) const LEAST_ARMY: i32 = 250;
/// In a war a country wants this many times its peacetime army.
const MOBILISATION: f64 = 1.5;
/// Savings of this many dollars buy one more soldier.
const SAVINGS_PER_SOLDIER: i64 = 400;
/// A country enlists only with money for this many paydays.
const PAYDAYS_TO_ENLIST: f64 = 4.0;
/// A country sends soldiers home when it has money for fewer paydays than this.
const PAYDAYS_TO_KEEP: f64 = 1.0;
/// The types of land unit to build, the best first.
const UNIT_TYPES: [&str; 3] = ["inf", "linf", "wb"];
const UNITS_AT_HOME: usize = 7;
/// The limit for all land units together, since those that have gone overseas stay there.
const MOST_UNITS: usize = 30;
const UNITS_AT_ONCE: usize = 3;

/// How large an army a country means to have.
#[derive(Clone, Copy)]
pub struct Posture {
    /// In peacetime, there is one soldier for this many civilians.
    pub civilians_per_soldier: i32,
    pub is_at_war: bool,
}

pub fn soldiers(planner: &Planner) -> i32 {
    let aboard = planner.ships.iter().chain(&planner.land_units).map(|unit| unit.cargo[Item::Military].get());
    aboard.fold(planner.total(planner.sectors.keys().copied(), Item::Military), i32::saturating_add)
}

/// What the whole army is paid at an update.
pub fn payroll(planner: &Planner) -> f64 {
    -soldiers_pay(planner.config, soldiers(planner))
}

/// A province's army, measured against what it should be and what can be paid for.
pub struct Muster {
    /// The army's size, as a multiple of what is wanted.
    share: f64,
    paydays: f64,
}

impl Muster {
    pub fn of(planner: &Planner, province: &Province, posture: Posture, payroll: f64) -> Muster {
        let places = || province.places.iter().copied();
        let in_units = planner.land_units.iter().filter(|unit| province.places.contains(&unit.at));
        let present = in_units
            .map(|unit| unit.cargo[Item::Military].get())
            .fold(planner.total(places(), Item::Military), i32::saturating_add);
        let mut wanted = planner.total(places(), Item::Civilians) / posture.civilians_per_soldier;
        if province.is_home {
            let by_savings = (planner.funds() / SAVINGS_PER_SOLDIER).clamp(0, wanted.into()) as i32;
            wanted = (wanted + by_savings).max(LEAST_ARMY);
        }
        let wanted = f64::from(wanted.max(1)) * if posture.is_at_war { MOBILISATION } else { 1.0 };
        Muster { share: f64::from(present) / wanted, paydays: planner.funds() as f64 / payroll.max(1.0) }
    }

    /// Stops the enlistment centers, if the army is large enough or no more soldiers can be paid.
    pub fn end_recruiting(&self, planner: &Planner, province: &Province) -> Vec<Order> {
        let is_enough = self.share >= 1.0 || self.paydays < PAYDAYS_TO_ENLIST;
        let is_enlisting = |&at: &Place| {
            let sector = &planner[at];
            let has_recruits = sector.stock[Item::Civilians].get() / 2 > sector.stock[Item::Military].get();
            sector.designation == Designation::ENLISTMENT_CENTER
                && !sector.stopped
                && has_recruits
                && !planner.is_aside(at)
        };
        province.places.iter().copied().filter(|at| is_enough && is_enlisting(at)).map(Order::Stop).collect()
    }

    /// Sends half of the hub's soldiers home, if there are far too many.
    pub fn discharge(&self, planner: &Planner, province: &Province) -> Option<Order> {
        let is_too_many = self.paydays < PAYDAYS_TO_KEEP || self.share > MOBILISATION;
        let at = province.hub.filter(|&hub| is_too_many && planner.stock(hub, Item::Military) > LEAST_ARMY)?;
        Some(Order::Demobilize { at, number: planner.stock(at, Item::Military) / 2 })
    }
}

/// The finished land units that stand on the country's own land, and may be given orders.
pub fn ready_units(planner: &Planner) -> Vec<Unit> {
    let is_ready = |unit: &&Unit| {
        unit.carrier.is_none()
            && unit.efficiency >= WORKING_EFFICIENCY
            && planner.owns(unit.at)
            && planner.commands(unit)
    };
    planner.land_units.iter().filter(is_ready).cloned().collect()
}

pub(super) fn is_undermanned(planner: &Planner, unit: &Unit) -> bool {
    unit.cargo[Item::Military] < planner.type_of(unit).capacity[Item::Military] * 3 / 4
}

pub fn man(planner: &mut Planner, unit: &Unit, posts: &Posts) -> Vec<Order> {
    if !is_undermanned(planner, unit) {
        return Vec::new();
    }
    units::load(planner, unit, Item::Military, planner.type_of(unit).capacity[Item::Military], posts.off_duty())
}

/// Whether a unit has men and mobility, and neither a mission nor a sector that it alone holds.
fn can_march(planner: &Planner, unit: &Unit) -> bool {
    let has_men = unit.cargo[Item::Military] > 0 && unit.mission.kind == MissionKind::None;
    has_men && planner.has_capital && unit.mobility > 0 && planner[unit.at].stock.head_count() > 0
}

/// Marches a unit to the nearest goal. `None` if it is there, or cannot get there.
fn march(planner: &Planner, unit: &Unit, is_goal: impl Fn(Place) -> bool) -> Option<Order> {
    let path = can_march(planner, unit).then(|| planner.around(unit.at).path_to_any(is_goal))??;
    (!path.is_empty()).then_some(Order::Travel { unit: unit.id, path })
}

/// Whether a unit could fight, and is free to go to the front.
pub(super) fn is_idle(planner: &Planner, unit: &Unit, posts: &Posts) -> bool {
    planner.type_of(unit).stats.attack > 0.0 && !posts.is_front(unit.at) && can_march(planner, unit)
}

/// Sends an [idle](is_idle) unit to the nearest of these sectors.
pub(super) fn send_to(planner: &Planner, unit: &Unit, posts: &Posts, is_goal: impl Fn(Place) -> bool) -> Option<Order> {
    is_idle(planner, unit, posts).then(|| march(planner, unit, |at| is_goal(at) && !planner.is_aside(at)))?
}

/// A unit goes to the front, or else to the harbor if it could sail, or else to the capital.
pub fn post(planner: &Planner, unit: &Unit, posts: &Posts) -> Option<Order> {
    (!posts.is_front(unit.at) && unit.mobility > 0).then_some(())?;
    send_to(planner, unit, posts, |at| posts.is_front(at)).or_else(|| {
        let province = planner.province_of(unit.at);
        let station = province.hub.filter(|_| planner.type_of(unit).can(Ability::Assault) || !province.is_home);
        march(planner, unit, |at| at == station.unwrap_or(planner.country.capital))
    })
}

pub(super) fn headquarters(planner: &Planner, home: &Province) -> Option<Place> {
    home.places
        .iter()
        .copied()
        .find(|&at| planner[at].designation == Designation::HEADQUARTERS && !planner.is_aside(at))
}

/// Builds infantry, until the homeland has its usual number of units and `extra` more.
pub fn build(planner: &mut Planner, extra: usize) -> Option<(&'static UnitType, Vec<Order>)> {
    let (home, kind) = (planner.home()?, units::best_type(planner, UnitKind::Land, &UNIT_TYPES)?);
    let yard = headquarters(planner, &home)?;
    let present = planner.land_units.iter().filter(|unit| home.places.contains(&unit.at)).count();
    let lacking = UNITS_AT_HOME
        .saturating_add(extra)
        .saturating_sub(present)
        .min(MOST_UNITS.saturating_sub(planner.land_units.len()));
    let orders: Vec<Order> =
        (0..lacking.min(UNITS_AT_ONCE)).map_while(|_| units::build(planner, yard, kind)).flatten().collect();
    (!orders.is_empty()).then_some((kind, orders))
}

/// What a unit adds to an attack.
pub fn attack_value(planner: &Planner, unit: &Unit) -> f64 {
    let attack = planner.type_of(unit).stats_at(unit.tech.get()).attack;
    unit.cargo[Item::Military].real() * attack * unit.efficiency.fraction()
}
