//! Gold and oil, which run out: moving the digging on, and what to do when there is no more.

use super::supply::{self, DUST_RESERVE};
use super::{Advice, CASES_SHOWN, Concern, Order, Planner, Province, Role, first_few, migration, zoning};
use crate::config::{Designation, Item, ItemCounts};
use crate::rules::core::math;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::economy::sector_orders::works::{GRINDING_YIELD, WORK_PER_BAR};
use crate::world::{Place, Sector};

/// A technical center that is down to this much dust has bars ground for it.
const LAST_OF_THE_DUST: i32 = DUST_RESERVE / 3;
const BARS_GROUND: i32 = 25;
/// A ruler is warned when a homeland's gold or oil would last for fewer updates than this.
const UPDATES_OF_WARNING: i32 = 8;
/// Oil is rationed so that what is left would last for this many updates.
const UPDATES_OF_RATIONS: i64 = 6;

pub(super) fn advise(planner: &mut Planner) -> Vec<Advice> {
    // One with nothing at all is idle, and is dealt with as that.
    let is_worked_out = |sector: &&Sector| {
        let is_chosen = !planner.config.tables.sector(sector.designation).deity_only && !sector.stopped;
        let runs_out = depletion(planner, sector.new_designation).is_some();
        let is_low = zoning::is_exhausted(planner, sector)
            && zoning::richness(planner, sector, sector.new_designation) > Some(0);
        is_chosen && runs_out && is_low && !planner.is_aside(sector.at)
    };
    let cases: Vec<Place> = planner.sectors.values().filter(is_worked_out).map(|sector| sector.at).collect();
    let mut all = first_few(CASES_SHOWN, cases, |at| {
        let concern = Concern::WorkedOut(at, planner[at].new_designation);
        Advice::new(concern, move_on(planner, at), "info Production")
    });
    if let Some(orders) = planner.home().and_then(|home| grind_bars(planner, &home)) {
        all.push(Advice::new(Concern::Depleted(Designation::GOLD_MINE), orders, "info grind"));
    }
    for (item, industry) in [(Item::Dust, Designation::GOLD_MINE), (Item::Oil, Designation::OIL_FIELD)] {
        let is_told = all.iter().any(|advice| matches!(advice.concern, Concern::Depleted(told) if told == industry));
        let has_derrick = item == Item::Oil && Role::Derrick.ships(planner).next().is_some();
        if !is_told
            && !has_derrick
            && updates_left(planner, item, industry).is_some_and(|left| left < UPDATES_OF_WARNING)
        {
            all.push(Advice::new(Concern::Depleted(industry), Vec::new(), "info Production"));
        }
    }
    all
}

/// What 100 batches of an industry use up of its resource, if anything.
fn depletion(planner: &Planner, industry: Designation) -> Option<i32> {
    Some(planner.product_of(industry)?.resource?.depletion.get()).filter(|&used| used > 0)
}

/// Starts a worked-out sector's industry on the richest land to spare, and makes a highway of it.
pub(super) fn move_on(planner: &mut Planner, at: Place) -> Vec<Order> {
    if planner.funds() < 0 {
        return Vec::new();
    }
    let mut orders = Vec::new();
    if let Some(order @ Order::Designate(site, _)) = zoning::provide(planner, at, planner[at].new_designation) {
        orders.push(order);
        orders.extend(migration::staff(planner, site));
    }
    orders.push(zoning::designate(planner, at, Designation::HIGHWAY));
    orders
}

/// How much of an item the homeland has in its stores, and in the land that `industry` has or could have. `None` if it
/// will never run out.
fn reserves(planner: &Planner, home: &Province, item: Item, industry: Designation) -> Option<i64> {
    let (used_up, mut sum) = (depletion(planner, industry)?, 0);
    for sector in home.places.iter().map(|&at| &planner[at]) {
        sum += i64::from(sector.stock[item].get());
        if item == Item::Dust {
            sum += i64::from(sector.stock[Item::Bars].get() * dust_per_bar(planner));
        }
        if sector.new_designation == industry || zoning::is_spare(planner, sector.at) {
            let left = zoning::richness(planner, sector, industry)? - zoning::EXHAUSTED;
            sum += i64::from(left.max(0) * 100 / used_up);
        }
    }
    Some(sum)
}

/// For how many updates the homeland's [`reserves`] can supply its technical centers. `None` if they use none, or it will
/// never run out.
pub(super) fn updates_left(planner: &Planner, item: Item, industry: Designation) -> Option<i32> {
    let home = planner.home()?;
    let sectors = home.places.iter().map(|&at| &planner[at]);
    let centres = sectors.filter(|sector| sector.new_designation == Designation::TECHNICAL_CENTER);
    let demand = centres.map(|sector| i64::from(supply::used_up(planner, sector)[item])).sum();
    reserves(planner, &home, item, industry)?.checked_div(demand).map(|updates| updates.try_into().unwrap_or(i32::MAX))
}

/// The oil that technology may use in one update, until there is a derrick. Gains are damped, so oil that is spread over
/// more updates goes further, and a country that ran dry short of the derrick's tech would never get any more.
pub(super) fn oil_ration(planner: &Planner) -> Option<i32> {
    let home = Role::Derrick.ships(planner).next().is_none().then(|| planner.home())??;
    (reserves(planner, &home, Item::Oil, Designation::OIL_FIELD)? / UPDATES_OF_RATIONS).try_into().ok()
}

fn dust_per_bar(planner: &Planner) -> i32 {
    planner
        .product_of(Designation::BANK)
        .map_or(0, |bars| math::floor(f64::from(bars.materials[Item::Dust]) * GRINDING_YIELD))
}

/// Grinds a province's bars into dust for its technical center, once the gold has all been dug.
pub fn grind_bars(planner: &mut Planner, province: &Province) -> Option<Vec<Order>> {
    (planner.country.money >= 0).then_some(())?;
    let sectors = || province.places.iter().map(|&at| &planner[at]).filter(|sector| !planner.is_aside(sector.at));
    let laboratory = sectors().find(|sector| {
        sector.new_designation == Designation::TECHNICAL_CENTER && sector.stock[Item::Dust] < LAST_OF_THE_DUST
    })?;
    let has_dust = |sector: &Sector| {
        sector.new_designation == Designation::GOLD_MINE
            || supply::spare(Item::Dust)(planner, sector) >= LAST_OF_THE_DUST
    };
    let bank = sectors().find(|sector| sector.stock[Item::Bars] > 0 && sector.efficiency >= WORKING_EFFICIENCY)?;
    let bars = bank.stock[Item::Bars].get().min(BARS_GROUND).min(bank.avail.get() / WORK_PER_BAR);
    if bars == 0 || sectors().any(has_dust) {
        return None;
    }
    let (laboratory, bank, dust) = (laboratory.at, bank.at, bars * dust_per_bar(planner));
    planner.attempt(|planner| {
        planner.edit(bank, |sector| {
            sector.stock[Item::Bars] -= bars;
            sector.stock[Item::Dust] += dust;
            sector.avail -= bars * WORK_PER_BAR;
        });
        let mut orders =
            planner.fetch(Item::Dust, laboratory, dust, |_, sector| if sector.at == bank { dust } else { 0 });
        if planner.stock(bank, Item::Dust) >= LAST_OF_THE_DUST {
            orders.extend(send_dust(planner, bank, laboratory, province));
        }
        (!orders.is_empty()).then(|| [Order::Grind { at: bank, bars }].into_iter().chain(orders).collect())
    })
}

/// Has distribution bring the dust that is too heavy to move. The bank must rest, or it would first make bars of it again.
fn send_dust(planner: &mut Planner, bank: Place, laboratory: Place, province: &Province) -> Vec<Order> {
    let Some(centre) = supply::centre_for(planner, laboratory, province) else { return Vec::new() };
    let mut orders = Vec::new();
    for (at, level) in
        [(bank, supply::EXPORT_ALL), (laboratory, DUST_RESERVE)].into_iter().filter(|&(at, _)| at != centre)
    {
        let mut levels = ItemCounts::default();
        levels[Item::Dust] = level;
        orders.extend(supply::connect(planner, at, centre, &levels));
    }
    planner.edit(bank, |sector| sector.stopped = true);
    orders.push(Order::Stop(bank));
    orders
}
