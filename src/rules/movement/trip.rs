//! Carrying a load from sector to sector, as `move`, `test`, `explore` and `transport` do.
//!
//! Between setting out and arriving, the load is in no sector: it is in its country's
//! [`Underway`](crate::world::Underway) row.

use super::{convoy, land_mines};
use crate::config::{Config, Item, Percent};
use crate::rules::Game;
use crate::rules::core::mobility;
use crate::rules::core::sightings;
use crate::rules::core::units::Label;
use crate::rules::core::{damage, math, sectors};
use crate::rules::war::missions::interdiction;
use crate::world::{CountryId, Direction, Load, Place, Purpose, Sector, World};

/// A move of this weight is sure to be exposed to mines and interdiction.
pub const CONSPICUOUS_WEIGHT: f64 = 200.0;
/// Damage that ends a trip where it is.
const STOPPING_DAMAGE: i32 = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum TripEvent {
    HitMine {
        at: Place,
        hit: i32,
    },
    /// What the trip cost its start sector in mobility. `left` is `None` for a test.
    Paid {
        cost: i32,
        from: Place,
        left: Option<i32>,
    },
    Damaged {
        item: Item,
        lost: i32,
    },
    Claimed(Place),
    /// Goods or people have been put into a sector, which now has `stock` of them.
    Arrived {
        item: Item,
        amount: i32,
        at: Place,
        stock: i32,
    },
    TurnedBack {
        item: Item,
        amount: i32,
        from: Place,
        why: TurnedBack,
    },
    /// The start sector is lost or full. `to` is where the load went instead, if anywhere.
    Stranded {
        item: Item,
        amount: i32,
        to: Option<Place>,
    },
    Delivered {
        unit: Label,
        at: Place,
    },
    ConvoyTurnedBack {
        from: Place,
        to: Place,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnedBack {
    NotOurs,
    Occupied,
    Full,
}

/// Why a load cannot set out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NotOurs,
    NoControl,
    NoneThere,
    ConqueredPeople,
    NoMobility,
}

/// Why a load cannot take its next step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blocked {
    Barred(Place),
    Mobility(Place),
}

pub fn check_start(
    world: &World,
    country: CountryId,
    purpose: Purpose,
    item: Item,
    from: Place,
) -> Result<(), Refusal> {
    let sector = &world.sectors[from];
    let viewer = world.viewer(country);
    let is_real = purpose.takes_goods();
    let needs_control = purpose == Purpose::Transport || (purpose == Purpose::Move && item != Item::Military);
    if !viewer.controls(sector.owner) {
        return Err(Refusal::NotOurs);
    }
    if needs_control && !sectors::has_military_control(world, from) {
        return Err(Refusal::NoControl);
    }
    if is_real && sector.stock[item] == 0 {
        return Err(Refusal::NoneThere);
    }
    if is_real && item == Item::Civilians && sector.is_occupied() {
        return Err(Refusal::ConqueredPeople);
    }
    if sector.mobility <= 0 && !viewer.is_deity {
        return Err(Refusal::NoMobility);
    }
    Ok(())
}

/// The weight of a load from this sector: the mobility that it pays for each point of sector cost.
pub fn weight(config: &Config, sector: &Sector, purpose: Purpose, item: Item, amount: i32) -> f64 {
    let packing = if purpose == Purpose::Explore { 1.0 } else { sectors::packing(config, sector, item) };
    f64::from(amount) * config.tables.item(item).weight.real() / packing
}

/// Takes the load out of its sector. `amount` must be there, unless this is a test.
pub fn set_out(game: &mut Game, country: CountryId, purpose: Purpose, item: Item, from: Place, amount: i32) -> Budget {
    let (config, sector) = (game.config, game.sectors[from]);
    let weight = weight(config, &sector, purpose, item, amount);
    let exposed = match purpose {
        Purpose::Explore => true,
        Purpose::Test | Purpose::Transport => false,
        Purpose::Move => {
            !(item == Item::Bars && config.options.super_bars) && game.dice.chance(weight / CONSPICUOUS_WEIGHT)
        }
    };
    if purpose.takes_goods() {
        // A plain write: if everybody leaves, the sector is still as they left it should they come back.
        game.sectors.edit(from, |sector| sector.stock[item] -= amount);
    }
    let work = sector.work.get();
    let disloyalty = sector.disloyalty.get();
    let plague = sector.plague.stage;
    begin(game, country, Load { item, amount, weight, exposed, work, disloyalty, plague, ..Load::empty(purpose, from) })
}

pub(super) fn begin(game: &mut Game, country: CountryId, load: Load) -> Budget {
    game.underway.edit(country, |underway| underway.load = Some(load));
    Budget { mobility: game.sectors[load.from].mobility.real(), is_unlimited: game.viewer(country).is_deity }
}

/// The mobility that the start sector had when the load left it. What befalls that sector later does not change it.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    mobility: f64,
    is_unlimited: bool,
}

impl Budget {
    pub fn left(self, load: &Load) -> f64 {
        let mobility = load.ceiling.map_or(self.mobility, |ceiling| ceiling.min(self.mobility));
        // Floating-point error must not show as -0.0.
        if load.has_moved && !self.is_unlimited { (mobility - load.spent).max(0.0) } else { mobility }
    }

    /// Whether the budget pays for entering sectors whose costs add up to `sector_costs`.
    pub fn covers(self, load: &Load, sector_costs: f64) -> bool {
        self.is_unlimited || math::floor(self.left(load) - sector_costs * load.weight) >= 0
    }
}

/// Keeps co-rulers from spending a sector's mobility twice. Before a session's step, the trips of the country's other
/// sessions pay for the way that they have come, and its own learns what the others have left.
pub fn share_mobility(game: &mut Game, country: CountryId) {
    let running = game.underway.running();
    for session in game.underway.busy_sessions(country).into_iter().filter(|&session| session != running) {
        game.underway.switch_to(session);
        if let Some(load) = game.underway[country].load.filter(|load| load.purpose != Purpose::Test) {
            let due = math::floor(load.spent) - load.prepaid;
            if due > 0 || load.ceiling.is_none() {
                take_mobility(game, country, load.from, due);
                let load = Load { prepaid: load.prepaid + due, ceiling: load.ceiling.or(Some(f64::MAX)), ..load };
                game.underway.edit(country, |underway| underway.load = Some(load));
            }
        }
    }
    game.underway.switch_to(running);
    if let Some(load) = game.underway[country].load.filter(|load| load.ceiling.is_some()) {
        let ceiling = Some(game.sectors[load.from].mobility.real() + f64::from(load.prepaid));
        game.underway.edit(country, |underway| underway.load = Some(Load { ceiling, ..load }));
    }
}

/// Has a trip's start sector pay, if it is still the country's, and returns what it has left.
fn take_mobility(game: &mut Game, country: CountryId, from: Place, cost: i32) -> Option<i32> {
    game.viewer(country).controls(game.sectors[from].owner).then(|| {
        game.sectors.edit(from, |sector| {
            sector.mobility -= cost.clamp(0, sector.mobility.get().max(0));
            sector.mobility.get()
        })
    })
}

fn may_enter(sector: &Sector, country: CountryId, purpose: Purpose) -> bool {
    sector.owner == country
        || (purpose == Purpose::Explore && sector.owner == CountryId::NOBODY && !sector.is_peopled())
}

/// Moves a load one step, and returns it as it then is. `None` if damage has ended the trip.
pub fn step(
    game: &mut Game,
    country: CountryId,
    mut load: Load,
    budget: Budget,
    direction: Direction,
) -> Result<Option<Load>, Blocked> {
    let to = game.grid.step(load.at, direction);
    if !game.viewer(country).is_deity {
        let abroad = || {
            let sector = &game.sectors[to];
            sectors::goods_cost(game.config, sector).filter(|_| may_enter(sector, country, load.purpose))
        };
        let Some(cost) = sectors::domestic_cost(game, country, to).or_else(abroad) else {
            if matches!(load.purpose, Purpose::Explore) && game.sectors[to].owner != country {
                sightings::note_taken(game, country, to);
            }
            return Err(Blocked::Barred(to));
        };
        if !budget.covers(&load, cost) {
            return Err(Blocked::Mobility(to));
        }
        load.spent += cost * load.weight;
    }
    load.at = to;
    load.has_moved = true;
    if load.exposed
        && let Some(hit) = land_mines::cross_with_goods(game, country, to, load.weight)
    {
        load.damage += hit;
        game.tell(country, TripEvent::HitMine { at: to, hit });
    }
    if load.exposed && load.damage < STOPPING_DAMAGE {
        load.damage += interdiction::of_goods(game, country, to, load.weight);
    }
    game.underway.edit(country, |underway| underway.load = Some(load));
    Ok((load.damage < STOPPING_DAMAGE).then_some(load))
}

/// Ends the country's trip, if it has one, where the load is.
pub fn arrive(game: &mut Game, country: CountryId) {
    let Some(mut load) = game.underway[country].load else { return };
    if load.has_moved {
        pay(game, country, &load);
    }
    if load.purpose == Purpose::Transport {
        convoy::arrive(game, country, &load);
    } else if load.purpose.takes_goods() {
        take_losses(game, country, &mut load);
        let left_over = if load.has_moved { unload(game, country, &load) } else { load.amount };
        go_back(game, country, Load { amount: left_over, ..load });
    }
    game.underway.edit(country, |underway| underway.load = None);
    sectors::review(game, load.from);
}

fn pay(game: &mut Game, country: CountryId, load: &Load) {
    let is_due = load.purpose != Purpose::Test;
    // A test gives the same answer each time.
    let cost = if is_due { game.dice.round(load.spent) } else { math::floor(load.spent) };
    let left = is_due.then(|| take_mobility(game, country, load.from, cost - load.prepaid)).flatten();
    game.tell(country, TripEvent::Paid { cost, from: load.from, left });
}

fn take_losses(game: &mut Game, country: CountryId, load: &mut Load) {
    let (config, percent) = (game.config, damage::soften(load.damage));
    let lost = match load.purpose {
        Purpose::Explore => game.dice.round(f64::from(load.amount * percent) / 100.0),
        _ => damage::item_loss(config, &mut game.dice, load.item, load.amount, percent),
    };
    if lost > 0 {
        load.amount -= lost;
        game.tell(country, TripEvent::Damaged { item: load.item, lost });
    }
}

/// Puts the load into the sector that it has reached, and returns how much must go back.
fn unload(game: &mut Game, country: CountryId, load: &Load) -> i32 {
    let sector = game.sectors[load.at];
    let is_deity = game.viewer(country).is_deity;
    if load.amount == 0 {
        return 0;
    }
    if !is_deity && load.purpose == Purpose::Explore && sectors::goods_cost(game.config, &sector).is_none() {
        // The bridge has fallen under them.
        game.tell(country, TripEvent::Stranded { item: load.item, amount: load.amount, to: None });
        return 0;
    }
    let (fits, why) = if !is_deity && !may_enter(&sector, country, load.purpose) {
        (0, TurnedBack::NotOurs)
    } else if load.item == Item::Civilians && sector.is_occupied() && sector.owner != CountryId::NOBODY {
        (0, TurnedBack::Occupied)
    } else {
        (load.amount.min(sector.stock[load.item].room()), TurnedBack::Full)
    };
    if fits > 0 {
        let (claims, at_first) = (!is_deity && sector.owner != country, mobility::at_first(game.config));
        sectors::change(game, load.at, |sector| {
            if claims {
                claim(sector, country, at_first);
            }
            add_to(sector, load, fits);
        });
        if claims {
            game.tell(country, TripEvent::Claimed(load.at));
        } else {
            let stock = game.sectors[load.at].stock[load.item].get();
            game.tell(country, TripEvent::Arrived { item: load.item, amount: fits, at: load.at, stock });
        }
    }
    if fits < load.amount {
        game.tell(country, TripEvent::TurnedBack { item: load.item, amount: load.amount - fits, from: load.at, why });
    }
    load.amount - fits
}

fn claim(sector: &mut Sector, country: CountryId, mobility: i32) {
    sector.owner = country;
    sector.old_owner = country;
    sector.mobility.set(mobility);
    sector.avail.set(0);
    sector.stopped = false;
    sector.clear_orders();
    if sector.guerrillas > 0 {
        sector.guerrilla_target = country;
    }
}

/// Adds part of a load to a sector. Civilians bring their willingness to work and their loyalty with them.
fn add_to(sector: &mut Sector, load: &Load, amount: i32) {
    if load.item == Item::Civilians && amount > 0 {
        let residents = sector.stock[Item::Civilians].get();
        let mix = |here: i32, there: i32| (residents * here + amount * there) / (residents + amount);
        sector.work = Percent::new(mix(sector.work.get(), load.work));
        sector.disloyalty.set(mix(sector.disloyalty.get(), load.disloyalty));
    }
    sector.stock[load.item] += amount;
    sector.plague.catch_from(load.plague);
}

fn go_back(game: &mut Game, country: CountryId, load: Load) {
    if load.amount == 0 {
        return;
    }
    let viewer = game.viewer(country);
    let is_ours = |at: &Place| viewer.controls(game.sectors[*at].owner);
    let home = if is_ours(&load.from) {
        Some(load.from)
    } else {
        let refuges: Vec<Place> = game.grid.neighbours(load.from).into_iter().filter(is_ours).collect();
        let roomy = refuges.iter().find(|&&at| game.sectors[at].stock[load.item].room() >= load.amount);
        let refuge = roomy.or(refuges.first()).copied().filter(|_| load.purpose == Purpose::Move);
        game.tell(country, TripEvent::Stranded { item: load.item, amount: load.amount, to: refuge });
        refuge
    };
    let Some(at) = home else { return };
    let fits = load.amount.min(game.sectors[at].stock[load.item].room());
    sectors::change(game, at, |sector| add_to(sector, &load, fits));
    if fits < load.amount {
        game.tell(country, TripEvent::Stranded { item: load.item, amount: load.amount - fits, to: None });
    }
}
