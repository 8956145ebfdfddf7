//! What the next update would waste: idle industry, full sectors, and goods with no route.

use super::{
    Advice, CASES_SHOWN, Concern, Duty, Order, Planner, Province, Shortage, deposits, first_few, migration, supply,
    zoning,
};
use crate::config::{Amount, Designation, Item, ItemCounts, Yield};
use crate::rules::update::forecast::Production;
use crate::rules::update::{Lack, Limit, Run};
use crate::view::{Forecast, SectorForecast};
use crate::world::{Place, Sector};

/// About this many moves of civilians are given at a time.
const MIGRATIONS_SHOWN: usize = 12;

pub(super) fn survey(planner: &mut Planner, forecast: &Forecast) -> Vec<Advice> {
    let mut all = Vec::new();
    if planner.limits.wants(Duty::Industry) {
        all.extend(deposits::advise(planner));
        let (idle, backlogs) = troubled_industries(planner, forecast);
        all.extend(first_few(CASES_SHOWN, idle, |(at, shortage)| put_to_work(planner, at, shortage)));
        all.extend(first_few(CASES_SHOWN, backlogs, |(at, item)| clear_backlog(planner, at, item)));
    }
    let provinces = planner.provinces();
    if planner.limits.wants(Duty::People) {
        all.extend(provinces.iter().filter_map(|province| make_room(planner, province)).take(CASES_SHOWN));
    }
    if planner.limits.wants(Duty::Industry) {
        let unrouted = provinces.iter().flat_map(|province| unrouted(planner, province)).collect();
        all.extend(first_few(CASES_SHOWN, unrouted, |concern| route(planner, concern)));
    }
    all
}

type Cases<T> = Vec<(Place, T)>;

/// The sectors that would make nothing, and those that would have no room for all that they could make.
fn troubled_industries(planner: &Planner, forecast: &Forecast) -> (Cases<Shortage>, Cases<Item>) {
    let (mut idle, mut backlogs) = (Vec::new(), Vec::new());
    for sector in planner.sectors.values() {
        // A mountain is an industry by nature, not by its owner's choice.
        let is_chosen = !planner.config.tables.sector(sector.designation).deity_only && !sector.stopped;
        if !is_chosen || planner.is_aside(sector.at) || planner.product_of(sector.new_designation).is_none() {
            continue;
        }
        let SectorForecast { built, production } = &forecast.sectors[&sector.at];
        match production {
            Some(Production::Product { expected, .. }) => match (expected.limit, expected.product.makes) {
                // Food beyond a full store is of no use to anybody.
                (Limit::Room, Yield::Item(Item::Food)) => {}
                (Limit::Room, Yield::Item(item)) => backlogs.push((sector.at, item)),
                // A bank whose bars earn interest is of use without dust.
                (_, Yield::Item(Item::Bars)) if sector.stock[Item::Bars] > 0 => {}
                _ if expected.amount > 0.0 || built.designation != sector.new_designation => {}
                _ => idle.extend(shortage_of(expected, built).map(|shortage| (sector.at, shortage))),
            },
            _ if sector.stock[Item::Civilians] < migration::crew_of(planner, sector.at) => {
                idle.push((sector.at, Shortage::Workers));
            }
            _ => {}
        }
    }
    idle.sort_by_key(|&(at, _)| zoning::rank(planner[at].new_designation));
    (idle, backlogs)
}

pub(super) fn shortage_of(run: &Run, sector: &Sector) -> Option<Shortage> {
    Some(match run.limit {
        Limit::Lack(Lack::Material(named)) => {
            let lacking =
                run.product.materials.listed().filter(|&(item, each)| item == named || sector.stock[item] < each);
            Shortage::Materials(lacking.map(|(item, _)| item).collect())
        }
        Limit::Lack(Lack::Resource(resource)) => Shortage::Resource(resource),
        Limit::Lack(Lack::Work | Lack::Efficiency) => Shortage::Workers,
        Limit::Level => run.product.needs.map(|need| Shortage::Level(need.level, need.minimum))?,
        Limit::Room => return None,
    })
}

fn put_to_work(planner: &mut Planner, at: Place, shortage: Shortage) -> Advice {
    let designation = planner[at].new_designation;
    let (remedy, page) = match &shortage {
        // More work would only deepen the debt.
        _ if planner.country.money < 0 => (Vec::new(), "info Money"),
        Shortage::Materials(items) => {
            (items.iter().flat_map(|&item| obtain(planner, at, item)).collect(), "info Production")
        }
        Shortage::Resource(_) => (deposits::move_on(planner, at), "info Production"),
        Shortage::Level(level, _) => (Vec::from_iter(start_making(planner, at, Yield::Level(*level))), "info Levels"),
        Shortage::Workers => (migration::staff(planner, at), "info Population"),
    };
    Advice::new(Concern::Idle { at, designation, shortage }, remedy, page)
}

/// Gets a sector an item: from sectors that can spare some, or else by starting to make it.
fn obtain(planner: &mut Planner, at: Place, item: Item) -> Vec<Order> {
    let mut orders = planner.top_up(item, at, supply::needs(planner, &planner[at])[item], supply::spare(item));
    if orders.is_empty() {
        orders.extend(start_making(planner, at, Yield::Item(item)));
    }
    orders
}

fn start_making(planner: &mut Planner, near: Place, wanted: Yield) -> Option<Order> {
    let makes_it = |designation| planner.product_of(designation).is_some_and(|product| product.makes == wanted);
    let maker = planner.config.tables.sectors.iter().find(|kind| !kind.deity_only && makes_it(kind.designation))?;
    zoning::provide(planner, near, maker.designation)
}

fn only_from(source: Place, amount: i32) -> impl Fn(&Planner, &Sector) -> i32 {
    move |_, sector| if sector.at == source { amount } else { 0 }
}

fn clear_backlog(planner: &mut Planner, at: Place, item: Item) -> Advice {
    let half = Amount::MAX / 2;
    let store =
        planner.around(at).map(|(at, _)| at).find(|&at| planner.stock(at, item) < half && !planner.is_aside(at));
    let remedy = store.map(|store| planner.fetch(item, store, half, only_from(at, half)));
    Advice::new(Concern::Backlog(at, item), remedy.unwrap_or_default(), "info Distribution")
}

/// Moves people out of a province's full sectors. `None` if nobody can reach any room, since nothing is to be done.
fn make_room(planner: &mut Planner, province: &Province) -> Option<Advice> {
    let is_crowded = |at: &Place| !planner[*at].is_occupied() && migration::emigrants(planner, &planner[*at]) > 0;
    let crowded: Vec<Place> = province.places.iter().copied().filter(is_crowded).collect();
    let remedy = if crowded.is_empty() { Vec::new() } else { migration::spread(planner, province, MIGRATIONS_SHOWN) };
    (!remedy.is_empty()).then(|| Advice::new(Concern::Crowded(crowded), remedy, "info Population"))
}

fn unrouted(planner: &Planner, province: &Province) -> Vec<Concern> {
    let mut concerns = Vec::new();
    for sector in province.places.iter().filter(|&&at| !planner.is_aside(at)).map(|&at| &planner[at]) {
        let (at, centre) = (sector.at, sector.distribution_centre);
        if !province.places.contains(&centre) {
            concerns.push(Concern::CutOff { at, centre });
        }
        let leads_out = |item: &Item| {
            let direction = sector.delivery(*item).direction;
            direction.is_some_and(|direction| planner.entry_cost(planner.grid.step(at, direction)).is_none())
        };
        concerns.extend(Item::all().filter(leads_out).map(|item| Concern::DeadEnd(at, item)));
        let export = supply::export_of(planner, sector).filter(|_| province.hub.is_some() || province.is_home);
        concerns
            .extend(export.filter(|&item| is_stranded(planner, sector, item)).map(|item| Concern::Stranded(at, item)));
    }
    concerns
}

fn is_stranded(planner: &Planner, sector: &Sector, item: Item) -> bool {
    let is_sent = sector.delivery(item).direction.is_some()
        || (sector.distribution_centre != sector.at && sector.thresholds[item] > 0);
    !is_sent && !planner.config.tables.sector(sector.designation).deity_only && !planner.is_centre(sector.at)
}

fn route(planner: &mut Planner, concern: Concern) -> Advice {
    let remedy = match concern {
        Concern::CutOff { at, .. } => {
            let (mut orders, centre) = find_centre(planner, at);
            orders.push(supply::distribute(planner, at, centre));
            orders
        }
        Concern::DeadEnd(at, item) => vec![Order::EndDelivery { item, at }],
        Concern::Stranded(at, item) => send_out(planner, at, item),
        _ => Vec::new(),
    };
    Advice::new(concern, remedy, "info Distribution")
}

/// The centre that a sector should have, and any order that founds it. A home province that has none gets a harbor, or
/// else uses the capital. Overseas, such a sector is its own.
fn find_centre(planner: &mut Planner, at: Place) -> (Vec<Order>, Place) {
    let province = planner.province_of(at);
    match supply::centre_for(planner, at, &province) {
        Some(centre) => (Vec::new(), centre),
        None if province.is_home => {
            let orders = Vec::from_iter(zoning::provide(planner, at, Designation::HARBOR));
            (orders, planner.province_of(at).hub.unwrap_or(planner.country.capital))
        }
        None => (Vec::new(), at),
    }
}

/// Has distribution take a sector's product away.
fn send_out(planner: &mut Planner, at: Place, item: Item) -> Vec<Order> {
    let (mut orders, centre) = find_centre(planner, at);
    let mut levels = ItemCounts::default();
    levels[item] = supply::thresholds(planner, &planner[at])[item];
    orders.extend(supply::connect(planner, at, centre, &levels));
    orders
}
