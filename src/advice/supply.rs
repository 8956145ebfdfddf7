//! What each sector should hold for the next update, and the standing orders that bring it there.

use super::{Order, Planner, Province};
use crate::config::{Designation, Item, ItemCounts, Level, Product, Yield};
use crate::rules::core::math;
use crate::world::{Place, Sector};

/// A school makes a batch of education for each this many civilians.
const CIVILIANS_PER_SCHOOL_BATCH: i32 = 110;
/// A park makes a batch of happiness for each this many civilians.
const CIVILIANS_PER_PARK_BATCH: i32 = 250;
/// A technical center makes a batch for each this many civilians.
const CIVILIANS_PER_TECH_BATCH: i32 = 2500;
/// A technical center makes one more batch for each this many dollars saved.
const DOLLARS_PER_TECH_BATCH: i64 = 3000;
/// Gains in technology are damped, so more batches than this would be a waste of oil.
const MOST_TECH_BATCHES: i32 = 28;
/// What one batch yields may round down to nothing.
const LEAST_BATCHES: i32 = 2;
/// Gold runs out, so a technical center lays in this much before the bank gets any.
pub const DUST_RESERVE: i32 = 150;
/// What a harbor or headquarters keeps to build with.
const YARD_STOCK: [(Item, i32); 2] = [(Item::Lcm, 60), (Item::Hcm, 40)];
/// A sector holds food for this many updates, which also feeds its babies.
const UPDATES_OF_FOOD: f64 = 2.5;
/// A threshold that is off by less than one part in this many is not worth a BTU.
const TOLERANCE: i32 = 5;
/// The lowest threshold, which sends nearly everything away.
pub const EXPORT_ALL: i32 = 1;

/// What a sector should have at the start of an update.
pub fn needs(planner: &Planner, sector: &Sector) -> ItemCounts {
    let mut needs = used_up(planner, sector);
    if !planner.config.options.nofood {
        needs[Item::Food] = rations(planner, sector.stock.head_count(), UPDATES_OF_FOOD);
    }
    match sector.new_designation {
        Designation::HARBOR | Designation::HEADQUARTERS => {
            for (item, n) in YARD_STOCK {
                needs[item] = n;
            }
        }
        Designation::TECHNICAL_CENTER => needs[Item::Dust] = DUST_RESERVE,
        Designation::BANK if sector.stopped || planner.is_dust_wanted_at(planner[sector.at].distribution_centre) => {
            needs[Item::Dust] = 0
        }
        _ => {}
    }
    needs
}

/// The materials for a sector's work in one update.
pub(super) fn used_up(planner: &Planner, sector: &Sector) -> ItemCounts {
    let mut materials = ItemCounts::default();
    if let Some(product) = planner.product_of(sector.new_designation) {
        let batches = batches(planner, sector, product);
        for (item, each) in product.materials.listed() {
            materials[item] = each * batches;
        }
    }
    materials
}

/// The food that so many people eat in so many updates.
pub fn rations(planner: &Planner, people: i32, updates: f64) -> i32 {
    math::ceil(f64::from(people) * planner.config.time.etus() * planner.config.people.eatrate * updates)
}

/// A function that gives how much of an item a sector has beyond its needs.
pub fn spare(item: Item) -> impl Fn(&Planner, &Sector) -> i32 {
    move |planner, sector| match sector.stock[item].get() {
        0 => 0,
        stock => stock - needs(planner, sector)[item],
    }
}

/// Whether a sector is a technical center that has used up half its reserve.
pub(super) fn is_short_of_dust(sector: &Sector) -> bool {
    sector.new_designation == Designation::TECHNICAL_CENTER && sector.stock[Item::Dust] < DUST_RESERVE / 2
}

/// How many batches to supply a sector for: of goods, all that its workers can make, and of a level, which costs
/// money, what the country needs.
fn batches(planner: &Planner, sector: &Sector, product: &Product) -> i32 {
    let config = planner.config;
    let civilians = sector.stock[Item::Civilians].get().min(planner.safe_population(sector));
    let workers = f64::from(civilians) * (1.0 + config.people.obrate * config.time.etus());
    let work = workers * config.time.etus() / 100.0 * (1.0 + config.power.work_bonus);
    let by_work = math::ceil(work / product.work.real()).max(LEAST_BATCHES);
    let share_of = |batches: i32| batches / planner.sectors_of(sector.new_designation).max(1) + 1;
    let by_need = match product.makes {
        Yield::Item(_) => by_work,
        Yield::Level(Level::Education) => share_of(planner.population() / CIVILIANS_PER_SCHOOL_BATCH),
        Yield::Level(Level::Happiness) => share_of(planner.population() / CIVILIANS_PER_PARK_BATCH),
        Yield::Level(Level::Technology | Level::Research) => {
            let by_savings = (planner.savings() / DOLLARS_PER_TECH_BATCH).clamp(0, MOST_TECH_BATCHES.into()) as i32;
            let by_oil = planner.oil_ration().and_then(|oil| oil.checked_div(product.materials[Item::Oil]));
            let wanted = planner.population() / CIVILIANS_PER_TECH_BATCH + by_savings;
            wanted.min(by_oil.unwrap_or(i32::MAX)).clamp(1, MOST_TECH_BATCHES)
        }
    };
    by_work.min(by_need)
}

/// The commodity that a sector will make for use elsewhere. Bars earn interest only where they are made.
pub(super) fn export_of(planner: &Planner, sector: &Sector) -> Option<Item> {
    match planner.product_of(sector.new_designation)?.makes {
        Yield::Item(item) if item != Item::Bars => Some(item),
        _ => None,
    }
}

/// The thresholds that bring a sector what it needs, and take away what it makes or has left over.
pub fn thresholds(planner: &Planner, sector: &Sector) -> ItemCounts {
    let mut levels = needs(planner, sector);
    let leftovers = [Item::Iron, Item::Dust, Item::Oil, Item::Lcm, Item::Hcm];
    let leftovers = leftovers.into_iter().filter(|&item| sector.stock[item] > 0 || sector.thresholds[item] > 0);
    for item in leftovers.chain(export_of(planner, sector)) {
        levels[item] = levels[item].max(EXPORT_ALL);
    }
    levels
}

/// Sets those of the listed thresholds that are not near enough already, and has the sector trade with `hub`.
pub fn connect(planner: &mut Planner, at: Place, hub: Place, levels: &ItemCounts) -> Vec<Order> {
    let mut orders = Vec::new();
    if planner[at].distribution_centre != hub && levels.present_bits() != 0 {
        orders.push(distribute(planner, at, hub));
    }
    for (item, amount) in levels.listed() {
        if (planner[at].thresholds[item].get() - amount).abs() > amount / TOLERANCE {
            planner.edit(at, |sector| sector.thresholds[item].set(amount));
            orders.push(Order::Threshold { item, at, amount });
        }
    }
    orders
}

pub fn distribute(planner: &mut Planner, at: Place, centre: Place) -> Order {
    planner.edit(at, |sector| sector.distribution_centre = centre);
    Order::Distribute { at, centre }
}

/// Brings a sector the materials to build something at once, beside those that it has for its own work.
/// `None` if they are not all to be had.
pub fn gather(planner: &mut Planner, at: Place, materials: &ItemCounts) -> Option<Vec<Order>> {
    planner.attempt(|planner| {
        let mut orders = Vec::new();
        for (item, amount) in materials.listed() {
            let kept = needs(planner, &planner[at])[item].min(planner.stock(at, item));
            orders.extend(planner.top_up(item, at, kept + amount, spare(item)));
            (planner.stock(at, item) >= kept + amount).then_some(())?;
            planner.edit(at, |sector| sector.stock[item] -= amount);
        }
        Some(orders)
    })
}

/// The centre for a player's sector: any that it has and can reach, or else the hub, or else that of another sector.
pub(super) fn centre_for(planner: &Planner, at: Place, province: &Province) -> Option<Place> {
    let centre_of = |at: Place| {
        Some(planner[at].distribution_centre).filter(|centre| *centre != at && province.places.contains(centre))
    };
    centre_of(at).or(province.hub).or_else(|| province.places.iter().copied().find_map(centre_of))
}
