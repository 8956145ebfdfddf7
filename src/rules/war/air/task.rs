//! What a plane is sent to do: who is fit for it, what it takes along, and what that costs.

use super::aim::Bombing;
use super::bases::{Base, Trip, Unusable};
use crate::config::{Ability, Item};
use crate::rules::Game;
use crate::rules::core::storms::Setback;
use crate::rules::core::{math, sectors};
use crate::rules::war::nukes::arming;
use crate::world::{PlagueStage, UnitId, World};

const AIRWORTHY_EFFICIENCY: i32 = 40;
/// Every flight costs this much mobility.
const TAKE_OFF_COST: f64 = 5.0;
/// The mobility that flying the whole of its range costs a plane at 100%, on top of [`TAKE_OFF_COST`].
const RANGE_COST: f64 = 20.0;
const RANGE_COST_FOR_FIGHTERS: f64 = 10.0;
/// A plane that lands to unload, hovers, or lays mines carries this many times its load.
const HEAVY_LIFT: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Bomb(Bombing),
    /// Moving to another base, with or without cargo.
    Ferry(Option<Item>),
    Drop(Item),
    LayMines,
    Paradrop,
    Recon,
    Sweep,
    /// Escorting or intercepting.
    Fight,
    /// Bombing on a mission, for which the base draws shells by supply.
    Strike,
    /// A missile or a satellite, on a player's order.
    Launch,
}

/// Why a plane stays on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unfit {
    WrongType(Task),
    ForSale,
    /// The plane is on a sortie already.
    Aloft,
    NoMobility,
    /// The plane needs this efficiency.
    Damaged(i32),
    /// The plane must be within this distance of the assembly point.
    TooFarToJoin(i32),
    OutOfRange {
        needed: i32,
        range: i32,
    },
    Base(Unusable),
    Landing(Unusable),
    /// The plane's base has less than this amount of an item.
    Short(Item, i32),
    TooHeavy(Item),
    WouldAbandon,
    ForeignCivilians,
    CarriesNuke,
    Weather(Setback),
}

/// A plane that is equipped.
#[derive(Clone, Copy, Debug)]
pub struct Aircraft {
    pub id: UnitId,
    /// How many of its task's item the plane carries.
    pub load: i32,
    /// The plague that the plane has caught at its base.
    pub(super) plague: PlagueStage,
}

impl Aircraft {
    pub(super) fn unladen(id: UnitId) -> Aircraft {
        Aircraft { id, load: 0, plague: PlagueStage::Healthy }
    }
}

/// Whether a plane is in a state to start a trip from where it is.
pub fn check_ready(world: &World, id: UnitId, trip: Trip) -> Result<(), Unfit> {
    if world.is_aloft(id) {
        return Err(Unfit::Aloft);
    }
    check_airworthy(world, id, trip)?;
    if world.units[id].mobility > 0 { Ok(()) } else { Err(Unfit::NoMobility) }
}

/// Whether a plane is in a state to start a trip from where it is, whatever its mobility.
pub fn check_airworthy(world: &World, id: UnitId, trip: Trip) -> Result<(), Unfit> {
    if world.units[id].efficiency < AIRWORTHY_EFFICIENCY {
        return Err(Unfit::Damaged(AIRWORTHY_EFFICIENCY));
    }
    if world.is_for_sale(id) {
        return Err(Unfit::ForSale);
    }
    Base::of(world, id).check_take_off(world, id, trip).map_err(Unfit::Base)
}

impl Task {
    /// Whether the mission planes of this task come back. Their escorts do as they do.
    pub fn trip(self) -> Trip {
        if matches!(self, Task::Ferry(_) | Task::Recon | Task::Sweep) { Trip::OneWay } else { Trip::Round }
    }

    /// Whether a plane can have this part in a sortie.
    pub fn suits(self, world: &World, id: UnitId) -> bool {
        let can = |ability: Ability| world.can(id, ability);
        let is_able = match self {
            Task::Bomb(_) => can(Ability::Bomber) || can(Ability::Tactical),
            Task::Ferry(_) | Task::Recon => true,
            Task::Drop(_) => can(Ability::Cargo),
            Task::LayMines => can(Ability::LayMines),
            Task::Paradrop => can(Ability::Cargo) && can(Ability::Paradrop),
            Task::Sweep => can(Ability::SweepMines),
            Task::Fight => can(Ability::Intercept) || can(Ability::Escort),
            Task::Strike | Task::Launch => false,
        };
        is_able && !can(Ability::Missile) && !can(Ability::Satellite)
    }

    /// What a plane takes along besides its fuel.
    fn payload(self, world: &World, id: UnitId) -> Result<Option<(Item, i32)>, Unfit> {
        let load = i32::from(world.stats(id).load);
        let dropped = if world.can(id, Ability::Vtol) { HEAVY_LIFT * load } else { load };
        let by_weight = |item: Item, pounds: i32| (item, pounds / world.config.tables.item(item).weight.get());
        let (item, amount) = match self {
            Task::Launch if world.can(id, Ability::Satellite) => return Ok(None),
            Task::Bomb(_) | Task::Strike | Task::Launch => (Item::Shells, load),
            Task::Ferry(Some(item)) if world.can(id, Ability::Cargo) => by_weight(item, HEAVY_LIFT * load),
            Task::Drop(item) => by_weight(item, dropped),
            Task::LayMines => (Item::Shells, HEAVY_LIFT * load),
            Task::Paradrop => (Item::Military, dropped),
            Task::Ferry(_) | Task::Recon | Task::Sweep | Task::Fight => return Ok(None),
        };
        if arming::nuke_on(world, id).is_some() {
            let may_go = matches!(self, Task::Bomb(Bombing::Strategic) | Task::Ferry(_) | Task::Launch);
            return if may_go { Ok(None) } else { Err(Unfit::CarriesNuke) };
        }
        if amount > 0 { Ok(Some((item, amount))) } else { Err(Unfit::TooHeavy(item)) }
    }

    /// Whether a plane's base has its fuel and payload, and can part with them.
    pub fn check_stores(self, world: &World, id: UnitId) -> Result<(), Unfit> {
        let base = Base::of(world, id);
        let payload = self.payload(world, id)?;
        let stock = base.stores(world).0;
        let fuel = i32::from(world.stats(id).fuel);
        let (item, amount) = payload.unwrap_or((Item::Petrol, 0));
        let petrol = fuel + if item == Item::Petrol { amount } else { 0 };
        Err(match base {
            _ if stock[Item::Petrol] < petrol => Unfit::Short(Item::Petrol, petrol),
            _ if stock[item] < amount => Unfit::Short(item, amount),
            _ if item == Item::Civilians && !base.is_home_to(world, world.units[id].owner) => Unfit::ForeignCivilians,
            Base::Sector(at) if sectors::would_be_abandoned(world, at, item, amount) => Unfit::WouldAbandon,
            _ => return Ok(()),
        })
    }

    /// Takes a plane's fuel and payload from its base, all or nothing, and charges it for flying `distance` in all.
    pub fn equip(self, game: &mut Game, id: UnitId, distance: i32) -> Result<Aircraft, Unfit> {
        let base = Base::of(game, id);
        let payload = self.payload(game, id)?;
        if let (Task::Strike, Some((item, amount))) = (self, payload) {
            base.draw(game, item, amount);
        }
        self.check_stores(game, id)?;
        let fuel = i32::from(game.stats(id).fuel);
        let plague = base.stores(game).1.stage;
        base.change_stores(game, |stock, _| {
            for (item, amount) in [(Item::Petrol, fuel)].into_iter().chain(payload) {
                stock[item] -= amount;
            }
        });
        let cost = if self == Task::Launch { 0 } else { self.mobility_cost(game, id, distance) };
        game.units.edit(id, |plane| plane.mobility -= cost);
        Ok(Aircraft { id, load: payload.map_or(0, |(_, amount)| amount), plague })
    }

    fn mobility_cost(self, world: &World, id: UnitId, distance: i32) -> i32 {
        let rate = if self == Task::Fight { RANGE_COST_FOR_FIGHTERS } else { RANGE_COST };
        let share_of_range = f64::from(distance) / f64::from(world.stats(id).range.max(1));
        math::nearest(TAKE_OFF_COST + rate * share_of_range / world.units[id].efficiency.fraction())
    }
}
