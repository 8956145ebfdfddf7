//! What the next update would waste: idle industry, full sectors, and goods with no route.

use super::{Advice, CASES_SHOWN, Concern, Domain, Order, Province, Want, first_few, migration, supply, zoning};
use crate::config::{Amount, Designation, Item, ItemCounts, Yield};
use crate::rules::update::forecast::{Outlook, Prospect};
use crate::rules::update::{Lack, Limit, Run};
use crate::world::{Place, Sector, World};

/// About this many moves of civilians are given at a time.
const MIGRATIONS_SHOWN: usize = 12;

pub(super) fn survey(world: &World, domain: &mut Domain) -> Vec<Advice> {
    let (idle, backlogs) = forecast_industry(world, domain);
    let mut all = first_few(CASES_SHOWN, idle, |(at, want)| put_to_work(domain, at, want));
    all.extend(first_few(CASES_SHOWN, backlogs, |(at, item)| clear_backlog(domain, at, item)));
    let provinces = domain.provinces();
    all.extend(provinces.iter().filter_map(|province| make_room(domain, province)).take(CASES_SHOWN));
    let unrouted = provinces.iter().flat_map(|province| unrouted(domain, province)).collect();
    all.extend(first_few(CASES_SHOWN, unrouted, |concern| route(domain, concern)));
    all
}

type Cases<T> = Vec<(Place, T)>;

/// The sectors that would make nothing, and those that would have no room for all that they could make.
fn forecast_industry(world: &World, domain: &Domain) -> (Cases<Want>, Cases<Item>) {
    let (mut outlook, mut idle, mut backlogs) = (Outlook::new(world), Vec::new(), Vec::new());
    for sector in domain.sectors.values() {
        // A mountain is an industry by nature, not by its owner's choice.
        let is_chosen = !domain.config.tables.sector(sector.designation).deity_only && !sector.stopped;
        if !is_chosen || domain.product_of(sector.new_designation).is_none() {
            continue;
        }
        match outlook.prospect(sector.at) {
            Some((built, Prospect::Product { expected, .. })) => match (expected.limit, expected.product.makes) {
                (Limit::Room, Yield::Item(item)) => backlogs.push((sector.at, item)),
                _ if expected.amount > 0.0 || built.designation != sector.new_designation => {}
                _ => idle.extend(want_of(&expected, &built).map(|want| (sector.at, want))),
            },
            _ if sector.stock[Item::Civilians] < migration::crew_of(domain, sector.at) => {
                idle.push((sector.at, Want::Workers));
            }
            _ => {}
        }
    }
    idle.sort_by_key(|&(at, _)| zoning::rank(domain[at].new_designation));
    (idle, backlogs)
}

fn want_of(run: &Run, sector: &Sector) -> Option<Want> {
    Some(match run.limit {
        Limit::Lack(Lack::Material(named)) => {
            let lacking =
                run.product.materials.listed().filter(|&(item, each)| item == named || sector.stock[item] < each);
            Want::Materials(lacking.map(|(item, _)| item).collect())
        }
        Limit::Lack(Lack::Resource(resource)) => Want::Resource(resource),
        Limit::Lack(Lack::Work | Lack::Efficiency) => Want::Workers,
        Limit::Level => run.product.needs.map(|need| Want::Level(need.level, need.minimum))?,
        Limit::Room => return None,
    })
}

fn put_to_work(domain: &mut Domain, at: Place, want: Want) -> Advice {
    let designation = domain[at].new_designation;
    let (remedy, page) = match &want {
        // More work would only deepen the debt.
        _ if domain.country.money < 0 => (Vec::new(), "info Money"),
        Want::Materials(items) => {
            (items.iter().flat_map(|&item| obtain(domain, at, item)).collect(), "info Production")
        }
        Want::Resource(_) => (vec![zoning::designate(domain, at, Designation::HIGHWAY)], "info Production"),
        Want::Level(level, _) => (Vec::from_iter(start_making(domain, at, Yield::Level(*level))), "info Levels"),
        Want::Workers => (migration::staff(domain, at), "info Population"),
    };
    Advice::new(Concern::Idle { at, designation, want }, remedy, page)
}

/// From whoever has some, or else by starting to make it.
fn obtain(domain: &mut Domain, at: Place, item: Item) -> Vec<Order> {
    let mut orders = domain.top_up(item, at, supply::needs(domain, &domain[at])[item], supply::spare(item));
    if orders.is_empty() {
        orders.extend(start_making(domain, at, Yield::Item(item)));
    }
    orders
}

fn start_making(domain: &mut Domain, near: Place, wanted: Yield) -> Option<Order> {
    let makes_it = |designation| domain.product_of(designation).is_some_and(|product| product.makes == wanted);
    let maker = domain.config.tables.sectors.iter().find(|kind| !kind.deity_only && makes_it(kind.designation))?;
    zoning::provide(domain, near, maker.designation)
}

fn only_from(source: Place, amount: i32) -> impl Fn(&Domain, &Sector) -> i32 {
    move |_, sector| if sector.at == source { amount } else { 0 }
}

fn clear_backlog(domain: &mut Domain, at: Place, item: Item) -> Advice {
    let half = Amount::MAX / 2;
    let store = domain.around(at).map(|(at, _)| at).find(|&at| domain.stock(at, item) < half);
    let remedy = store.map(|store| domain.fetch(item, store, half, only_from(at, half)));
    Advice::new(Concern::Backlog(at, item), remedy.unwrap_or_default(), "info Distribution")
}

/// Where nobody can reach any room there is nothing to be done, and so nothing to say.
fn make_room(domain: &mut Domain, province: &Province) -> Option<Advice> {
    let is_crowded = |at: &Place| !domain[*at].is_occupied() && migration::emigrants(domain, &domain[*at]) > 0;
    let crowded: Vec<Place> = province.places.iter().copied().filter(is_crowded).collect();
    let remedy = if crowded.is_empty() { Vec::new() } else { migration::spread(domain, province, MIGRATIONS_SHOWN) };
    (!remedy.is_empty()).then(|| Advice::new(Concern::Crowded(crowded), remedy, "info Population"))
}

fn unrouted(domain: &Domain, province: &Province) -> Vec<Concern> {
    let mut concerns = Vec::new();
    for sector in province.places.iter().map(|&at| &domain[at]) {
        let (at, centre) = (sector.at, sector.distribution_centre);
        if !province.places.contains(&centre) {
            concerns.push(Concern::CutOff { at, centre });
        }
        let leads_out = |item: &Item| {
            let direction = sector.delivery(*item).direction;
            direction.is_some_and(|direction| domain.entry_cost(domain.grid.step(at, direction)).is_none())
        };
        concerns.extend(Item::all().filter(leads_out).map(|item| Concern::DeadEnd(at, item)));
        let export = supply::export_of(domain, sector).filter(|_| province.hub.is_some() || province.is_home);
        concerns
            .extend(export.filter(|&item| is_stranded(domain, sector, item)).map(|item| Concern::Stranded(at, item)));
    }
    concerns
}

fn is_stranded(domain: &Domain, sector: &Sector, item: Item) -> bool {
    let is_sent = sector.delivery(item).direction.is_some()
        || (sector.distribution_centre != sector.at && sector.thresholds[item] > 0);
    let is_centre =
        || domain.sectors.values().any(|other| other.at != sector.at && other.distribution_centre == sector.at);
    !is_sent && !domain.config.tables.sector(sector.designation).deity_only && !is_centre()
}

fn route(domain: &mut Domain, concern: Concern) -> Advice {
    let remedy = match concern {
        Concern::CutOff { at, .. } => {
            let centre = supply::centre_for(domain, at, &domain.province_of(at));
            vec![supply::distribute(domain, at, centre.unwrap_or(at))]
        }
        Concern::DeadEnd(at, item) => vec![Order::EndDelivery { item, at }],
        Concern::Stranded(at, item) => send_out(domain, at, item),
        _ => Vec::new(),
    };
    Advice::new(concern, remedy, "info Distribution")
}

/// A province with no centre yet gets a harbor, or else makes do with the capital.
fn send_out(domain: &mut Domain, at: Place, item: Item) -> Vec<Order> {
    let centre = |domain: &Domain| supply::centre_for(domain, at, &domain.province_of(at));
    let (mut orders, mut levels) = (Vec::new(), ItemCounts::default());
    if centre(domain).is_none() {
        orders.extend(zoning::provide(domain, at, Designation::HARBOR));
    }
    levels[item] = supply::thresholds(domain, &domain[at])[item];
    let centre = centre(domain).unwrap_or(domain.country.capital);
    orders.extend(supply::connect(domain, at, centre, &levels));
    orders
}
