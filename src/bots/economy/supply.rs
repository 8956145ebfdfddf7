//! What each sector should hold, and the thresholds and moves that bring it there.

use std::collections::BTreeMap;

use super::{Estate, industries};
use crate::advice::supply::{self, EXPORT_ALL};
use crate::advice::{Order, Planner};
use crate::bots::session::{Bot, Played, grouped};
use crate::config::{Designation, Item, ItemCounts, Level, Product, Yield};
use crate::rules::core::math;
use crate::world::{Place, Sector};

/// What these keep to build, arm and fire with, in a country that has begun to arm.
const STORES: [(Designation, &[(Item, i32)]); 5] = [
    (Designation::FORTRESS, &[(Item::Guns, 10), (Item::Shells, 80), (Item::Hcm, 100)]),
    (Designation::HARBOR, &[(Item::Guns, 60), (Item::Shells, 1200), (Item::Lcm, 300), (Item::Hcm, 300)]),
    (Designation::HEADQUARTERS, &[(Item::Guns, 20), (Item::Shells, 120), (Item::Lcm, 120), (Item::Hcm, 60)]),
    (
        Designation::AIRFIELD,
        &[(Item::Guns, 14), (Item::Shells, 1200), (Item::Petrol, 900), (Item::Lcm, 200), (Item::Hcm, 100)],
    ),
    (Designation::NUCLEAR_PLANT, &[(Item::Rads, 150), (Item::Oil, 60), (Item::Lcm, 80), (Item::Hcm, 80)]),
];
/// What a young country's harbor keeps for its first ships.
const SLIPWAY: [(Item, i32); 2] = [(Item::Lcm, 60), (Item::Hcm, 60)];
/// The goods that go to the hub from wherever they are not needed.
const TRADED: [Item; 9] =
    [Item::Shells, Item::Guns, Item::Petrol, Item::Iron, Item::Dust, Item::Oil, Item::Lcm, Item::Hcm, Item::Rads];
/// Distribution serves sectors in map order. If it has left one of these short, they are served by hand, in this order.
const FIRST_SERVED: [Designation; 6] = [
    Designation::SCHOOL,
    Designation::TECHNICAL_CENTER,
    Designation::PARK,
    Designation::FORTRESS,
    Designation::LIGHT_MANUFACTURING,
    Designation::BANK,
];
/// A threshold or a stock that is off by less than one part in this many is not worth a BTU.
const TOLERANCE: i32 = 6;
/// A hub keeps this much mobility for distribution.
const HUB_MOBILITY: i32 = 55;
/// A province's oil is rationed so that it would last for this many updates.
const UPDATES_OF_OIL: i32 = 4;
/// A sector has a share in the country's education or research once it has this many civilians.
const LEAST_STAFF: i32 = 100;

pub async fn provide(bot: &mut Bot, estates: &[Estate]) -> Played {
    let (mut moves, mut thresholds) = (Vec::new(), Vec::new());
    for estate in estates {
        let Some(hub) = estate.hub.filter(|&hub| bot.planner.stock(hub, Item::Civilians) > 0) else { continue };
        let places = || estate.province.places.iter().copied();
        let needs: BTreeMap<Place, ItemCounts> = places().map(|at| (at, needs(bot, estates, estate, at))).collect();
        for at in places().filter(|&at| at != hub) {
            thresholds.extend(changes(&bot.planner, &bot.planner[at], &needs[&at]).map(|change| (change, at)));
        }
        moves.extend(serve_by_hand(&mut bot.planner, estate, &needs));
        let astray: Vec<Place> = places().filter(|&at| bot.planner[at].distribution_centre != hub).collect();
        let centre = bot.coord(hub);
        bot.send_for(&astray, |sectors| format!("distribute {sectors} {centre}")).await?;
    }
    for ((item, amount), places) in grouped(thresholds) {
        bot.send_for(&places, |sectors| format!("threshold {} {sectors} {amount}", item.letter())).await?;
    }
    bot.give(moves).await
}

/// What a sector should have at the start of an update.
fn needs(bot: &Bot, estates: &[Estate], estate: &Estate, at: Place) -> ItemCounts {
    let (planner, sector) = (&bot.planner, &bot.planner[at]);
    let (role, mut needs) = (sector.new_designation, ItemCounts::default());
    if !planner.config.options.nofood {
        needs[Item::Food] = supply::needs(planner, sector)[Item::Food];
    }
    if let Some(product) = planner.product_of(role).filter(|_| sector.stock[Item::Civilians] >= LEAST_STAFF) {
        let batches = batches(bot, estates, estate, sector, product);
        for (item, each) in product.materials.listed() {
            needs[item] = each.saturating_mul(batches);
        }
    }
    let stores = match role {
        Designation::HARBOR if bot.budget.is_young || !estate.province.is_home => &SLIPWAY[..],
        _ => STORES.iter().find(|row| row.0 == role).map_or(&[][..], |row| row.1),
    };
    for &(item, amount) in stores {
        needs[item] = amount;
    }
    match role {
        Designation::TECHNICAL_CENTER if !bot.budget.is_young => needs[Item::Dust] = 2 * supply::DUST_RESERVE,
        Designation::TECHNICAL_CENTER => needs[Item::Dust] = supply::DUST_RESERVE * 2 / 3,
        Designation::BANK => needs[Item::Dust] = needs[Item::Dust].min(supply::needs(planner, sector)[Item::Dust]),
        _ => {}
    }
    needs
}

/// How many batches to supply a sector for: of a level its share of what the country needs, and of goods all it can make.
fn batches(bot: &Bot, estates: &[Estate], estate: &Estate, sector: &Sector, product: &Product) -> i32 {
    let (planner, config) = (&bot.planner, bot.planner.config);
    let civilians = sector.stock[Item::Civilians].get().min(planner.safe_population(sector));
    let workers = f64::from(civilians) * (1.0 + config.people.obrate * config.time.etus());
    let by_work = workers * config.time.etus() / 100.0 * (1.0 + config.power.work_bonus) / product.work.real();
    let share_of = |batches: f64| {
        let alike = estates
            .iter()
            .flat_map(|estate| &estate.roles)
            .filter(|&&(at, role)| role == sector.new_designation && planner.stock(at, Item::Civilians) >= LEAST_STAFF);
        batches / alike.count().max(1) as f64
    };
    let by_need = match product.makes {
        Yield::Item(_) => by_work,
        Yield::Level(level @ (Level::Education | Level::Happiness)) => share_of(industries::schooling(bot, level)),
        Yield::Level(_) => {
            let oil = industries::supplies(bot, &estate.province, Item::Oil) / UPDATES_OF_OIL;
            share_of(industries::research(bot)).min(f64::from(oil) / f64::from(product.materials[Item::Oil].max(1)))
        }
    };
    math::ceil(by_work.min(by_need)).max(1)
}

/// The thresholds that a sector needs and has not got. They are rounded, so that many sectors can share a command.
fn changes<'a>(planner: &Planner, sector: &'a Sector, needs: &ItemCounts) -> impl Iterator<Item = (Item, i32)> + 'a {
    let made = planner.product_of(sector.new_designation).map(|product| product.makes);
    let is_sent_away = |item: Item| {
        let is_there = sector.stock[item] > 0 || sector.thresholds[item] > 0;
        (made == Some(Yield::Item(item)) && item != Item::Bars) || (is_there && TRADED.contains(&item))
    };
    let mut levels = *needs;
    for item in Item::all().filter(|&item| is_sent_away(item)) {
        levels[item] = levels[item].max(EXPORT_ALL);
    }
    Item::all().filter_map(move |item| {
        let (present, wanted) = (sector.thresholds[item].get(), levels[item].min(9999));
        let step = 10_i32.pow(wanted.max(1).ilog10().saturating_sub(1));
        // Soldiers and civilians are moved by hand, so an inherited threshold for them is cleared.
        ((present - wanted).abs() > wanted / TOLERANCE).then_some((item, (wanted + step / 2) / step * step))
    })
}

fn serve_by_hand(planner: &mut Planner, estate: &Estate, needs: &BTreeMap<Place, ItemCounts>) -> Vec<Order> {
    let mut orders = Vec::new();
    for (rank, role) in FIRST_SERVED.into_iter().enumerate() {
        for &(at, _) in estate.roles.iter().filter(|row| row.1 == role) {
            for (item, amount) in needs[&at].listed() {
                let spare = |_: &Planner, sector: &Sector| match sector.stock[item].get() {
                    _ if estate.hub == Some(sector.at) && sector.mobility < HUB_MOBILITY => 0,
                    stock if FIRST_SERVED[..=rank].contains(&sector.new_designation) => {
                        stock - needs.get(&sector.at).map_or(0, |needs| needs[item])
                    }
                    stock => stock,
                };
                if planner.stock(at, item) < amount - amount / TOLERANCE {
                    orders.extend(planner.top_up(item, at, amount, spare));
                }
            }
        }
    }
    orders
}
