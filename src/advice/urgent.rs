//! What would do lasting harm at the next update: having no capital, starving, and going broke.

use std::cmp::Reverse;

use super::{Advice, Concern, Domain, Order, Province, supply, zoning};
use crate::config::{Designation, Item, UnitKind};
use crate::rules::core::math;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::economy::sector_orders::people::DOLLARS_PER_RELEASE;
use crate::rules::nation::countries;
use crate::rules::update::forecast::{self, Famine, Outlook, Prospect};
use crate::world::{CountryId, Place, Sector, Unit, World};

/// A unit that is fed gets enough for this many updates.
const UPDATES_OF_RATIONS: i32 = 4;

pub fn no_capital(domain: &mut Domain) -> Option<Advice> {
    (!domain.has_capital)
        .then(|| Advice::new(Concern::NoCapital, new_capital(domain).unwrap_or_default(), "info capital"))
}

/// It goes in the most populous province. Where a sector must first be rebuilt, naming it has to wait for the update.
fn new_capital(domain: &mut Domain) -> Option<Vec<Order>> {
    let people = |province: &Province| domain.total(province.places.iter().copied(), Item::Civilians);
    let province = domain.provinces().into_iter().max_by_key(people)?;
    let (_, at) = province.places.iter().filter_map(|&at| Some((fitness_as_capital(domain, at)?, at))).max()?;
    let mut orders = Vec::new();
    if !will_stay_capital(&domain[at]) && domain[at].new_designation != Designation::CAPITAL {
        orders.push(zoning::designate(domain, at, Designation::CAPITAL));
    }
    if countries::can_be_capital(domain[at].designation) {
        (domain.has_capital, domain.country.capital) = (true, at);
        orders.push(Order::Capital(at));
    }
    Some(orders)
}

fn will_stay_capital(sector: &Sector) -> bool {
    countries::can_be_capital(sector.designation) && sector.new_designation == sector.designation
}

/// What counts most comes first. A mountain would do, but earns next to no BTUs.
fn fitness_as_capital(domain: &Domain, at: Place) -> Option<impl Ord + use<>> {
    let sector = &domain[at];
    let is_fixed = domain.config.tables.sector(sector.designation).deity_only;
    let is_planned = sector.new_designation == Designation::CAPITAL;
    let is_spare = zoning::is_spare(domain, at);
    let merits = [!is_fixed, will_stay_capital(sector), is_planned, !sector.is_occupied(), is_spare, !sector.coastal];
    (!is_fixed || will_stay_capital(sector)).then_some((merits, sector.stock[Item::Civilians].get()))
}

/// The worst first.
pub fn hungry_sectors(domain: &Domain) -> Vec<(Place, Famine)> {
    let famine = |sector: &Sector| Some((sector.at, forecast::famine_in(domain.config, sector)?));
    let mut cases: Vec<(Place, Famine)> = domain.sectors.values().filter_map(famine).collect();
    cases.sort_by_key(|(_, famine)| Reverse(famine.victims));
    cases
}

pub fn hungry_units(domain: &Domain) -> Vec<(Unit, Famine)> {
    let famine = |unit: &Unit| forecast::famine_aboard(domain.config, &unit.cargo).map(|famine| (unit.clone(), famine));
    domain.ships.iter().chain(&domain.land_units).filter_map(famine).collect()
}

/// What a sector would have left after its next meal.
fn leftovers(domain: &Domain, sector: &Sector) -> i32 {
    sector.stock[Item::Food].get() - supply::rations(domain, sector.stock.head_count(), 1.0)
}

pub fn feed_sector(domain: &mut Domain, (at, famine): (Place, Famine)) -> Advice {
    let plenty = supply::needs(domain, &domain[at])[Item::Food];
    let enough = domain.stock(at, Item::Food) + famine.shortfall;
    let mut remedy = domain.top_up(Item::Food, at, plenty, supply::spare(Item::Food));
    remedy.extend(domain.top_up(Item::Food, at, enough, leftovers));
    if remedy.is_empty() {
        remedy.extend(zoning::provide_farm(domain, at));
    }
    Advice::new(Concern::Famine(at, famine), remedy, "info Food")
}

pub fn feed_unit(domain: &mut Domain, (unit, famine): (Unit, Famine)) -> Advice {
    let is_in_reach = domain.sectors.get(&unit.at).is_some_and(|sector| {
        let has_quay = unit.id.kind == UnitKind::Land || sector.designation == Designation::HARBOR;
        domain.has_capital && unit.carrier.is_none() && has_quay
    });
    let mut remedy = Vec::new();
    if is_in_reach {
        let wanted = famine.shortfall * UPDATES_OF_RATIONS;
        let lacking = wanted - leftovers(domain, &domain[unit.at]);
        remedy = domain.fetch(Item::Food, unit.at, lacking, leftovers);
        let amount = wanted.min(leftovers(domain, &domain[unit.at]));
        if amount > 0 {
            domain.edit(unit.at, |sector| sector.stock[Item::Food] -= amount);
            remedy.push(Order::Load { unit: unit.id, item: Item::Food, amount });
        }
    }
    Advice::new(Concern::FamineAboard(unit.id, famine), remedy, "info Food")
}

/// Stops the dearest work until the rest can be paid for. If that is not enough, soldiers go home too.
///
/// `balance` is that of [`forecast::balance_if_all_is_paid`].
pub fn insolvency(world: &World, country: CountryId, balance: f64) -> Option<Advice> {
    if balance >= 0.0 {
        return None;
    }
    let (mut remedy, mut saved) = (Vec::new(), 0.0);
    for (dollars, at) in bills(world, country) {
        if balance + saved < 0.0 {
            remedy.push(Order::Stop(at));
            saved += dollars;
        }
    }
    if balance + saved < 0.0 {
        // Paying a soldier off takes what it saves in one update, so only an end to the whole loss helps.
        remedy.extend(discharge(world, country, world.countries[country].money as f64 - balance - saved));
    }
    Some(Advice::new(Concern::Insolvency((-balance).ceil() as i64), remedy, "info Money"))
}

/// What each sector's work would cost, the dearest first.
fn bills(world: &World, country: CountryId) -> Vec<(f64, Place)> {
    let mut outlook = Outlook::new(world);
    let bill = |at: Place| {
        let production = outlook.prospect(at).map_or(0.0, |(_, prospect)| match prospect {
            Prospect::Product { expected, .. } => expected.dollars,
            Prospect::Recruits { dollars, .. } => dollars,
        });
        let (now, built) = (&world.sectors[at], outlook.built(at));
        let standing = if built.designation == now.designation { now.efficiency.fraction() } else { 0.0 };
        let price = f64::from(world.config.tables.sector(built.designation).cost);
        (production + price * (built.efficiency.fraction() - standing).max(0.0), at)
    };
    let mut bills: Vec<(f64, Place)> = world.sectors.owned_by(country).map(bill).filter(|bill| bill.0 > 0.0).collect();
    bills.sort_by(|one, other| other.0.total_cmp(&one.0));
    bills
}

/// From the largest garrisons, as many as draw this much pay and as the treasury can pay off.
fn discharge(world: &World, country: CountryId, dollars: f64) -> Vec<Order> {
    let pay = -world.config.time.etus() * world.config.money.money_mil;
    if pay <= 0.0 || !countries::has_capital(world, country) {
        return Vec::new();
    }
    let sectors = world.sectors.owned_by(country).map(|at| &world.sectors[at]);
    let mut able: Vec<&Sector> =
        sectors.filter(|sector| sector.efficiency >= WORKING_EFFICIENCY && !sector.is_occupied()).collect();
    able.sort_by_key(|sector| Reverse(sector.stock[Item::Military].get()));
    let affordable = math::floor(world.countries[country].money as f64 / DOLLARS_PER_RELEASE);
    let mut wanted = math::ceil(dollars / pay).min(affordable).max(0);
    let release = |sector: &Sector| {
        let number = wanted.min(sector.stock[Item::Military].get()).min(sector.stock[Item::Civilians].room());
        wanted -= number;
        (number > 0).then_some(Order::Demobilize { at: sector.at, number })
    };
    able.into_iter().filter_map(release).collect()
}
