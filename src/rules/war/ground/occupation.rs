//! Moving into a sector after winning it.

use super::side::{Role, Side};
use super::{battle, conquest};
use crate::config::{Designation, Item};
use crate::rules::Game;
use crate::rules::core::units::{self, Label};
use crate::rules::core::{damage, math, sectors};
use crate::rules::movement::{land_mines, march, trip};
use crate::rules::war::missions::interdiction;
use crate::world::{CountryId, Place, UnitId, UnitRef, World};

/// What happens as the winners move into a sector. Every event is for the winner.
#[derive(Clone, Debug, PartialEq)]
pub enum OccupationEvent {
    ManTookPossession { from: Place, at: Place },
    UnitTookPossession { unit: Label, at: Place },
    HitMine { at: Place, hit: i32 },
    LostOnTheWay(i32),
    MilitaryMovedIn { at: Place, garrison: i32 },
    UnitMovedIn { unit: Label, at: Place },
}

/// The winners who may follow the first one in. They wait in their origins, and are looked up afresh when they go.
#[derive(Clone, Debug)]
pub struct Survivors {
    pub prize: ConqueredSector,
    pub military: Vec<(Place, i32)>,
    /// The surviving land units with their origins, the last to have joined first.
    pub units: Vec<(Place, UnitRef)>,
}

/// A sector that has just been won.
#[derive(Clone, Copy, Debug)]
pub struct ConqueredSector {
    winner: CountryId,
    pub at: Place,
}

/// The most military that a country can send from a sector to its neighbour. One always stays behind.
pub(super) fn military_limit(world: &World, country: CountryId, from: Place, to: Place) -> i32 {
    let origin = &world.sectors[from];
    let price = sectors::goods_cost(world.config, &world.sectors[to]).filter(|_| origin.owner == country);
    let affordable = price.map_or(0, |price| math::floor(origin.mobility.real() / price));
    affordable.min(origin.stock[Item::Military].get() - 1).max(0)
}

/// Sends in one man, or failing that the last unit to have joined, and takes the sector over.
pub(super) fn take_possession(game: &mut Game, at: Place, mut winners: Side) -> Survivors {
    let winner = winners.country;
    let mut military: Vec<(Place, i32)> =
        winners.companies.iter().map(|company| (company.from, company.survivors())).collect();
    if let Some((from, men)) = military.iter_mut().find(|(_, men)| *men > 0) {
        *men -= 1;
        game.sectors.edit(*from, |origin| origin.stock[Item::Military] -= 1);
        game.tell(winner, OccupationEvent::ManTookPossession { from: *from, at });
        conquest::take_over(game, at, winner, 1);
    } else if let Some(first) = winners.fighters.pop() {
        if let Role::Attacking { entry_price } = first.role {
            advance(game, first.id, at, entry_price);
        }
        game.tell(winner, OccupationEvent::UnitTookPossession { unit: units::label(game, first.id), at });
        conquest::take_over(game, at, winner, 0);
    }
    let units = winners.fighters.iter().rev().map(|fighter| &game.units[fighter.id]);
    Survivors {
        prize: ConqueredSector { winner, at },
        military,
        units: units.map(|unit| (unit.at, unit.reference())).collect(),
    }
}

/// Moves a unit, whatever mobility it has.
fn advance(game: &mut Game, id: UnitId, to: Place, price: f64) {
    let from = game.units[id].at;
    game.units.edit(id, |unit| {
        unit.mobility.set(math::truncate(unit.mobility.real() - price));
        unit.fortification.set(0);
    });
    units::relocate(game, id, to);
    sectors::review(game, from);
}

impl ConqueredSector {
    pub fn is_held(self, world: &World) -> bool {
        world.sectors[self.at].owner == self.winner
    }

    /// How many of an origin's survivors can move in now.
    pub fn military_limit(self, world: &World, from: Place, survivors: i32) -> i32 {
        let room = if self.is_held(world) { world.sectors[self.at].stock[Item::Military].room() } else { 0 };
        survivors.min(room).min(military_limit(world, self.winner, from, self.at))
    }

    /// Moves in as many as are wanted and can go.
    pub fn move_in_military(self, game: &mut Game, from: Place, wanted: i32) {
        let ConqueredSector { winner, at } = self;
        let men = self.military_limit(game, from, wanted);
        let Some(price) = sectors::goods_cost(game.config, &game.sectors[at]).filter(|_| men > 0) else { return };
        let config = game.config;
        game.sectors.edit(from, |origin| {
            origin.stock[Item::Military] -= men;
            battle::drain(config, &mut origin.mobility, battle::marching_cost(men, price));
        });
        let arrivals = men - self.lost_on_the_way(game, men);
        // The fire that they drew may have killed the man who went first, or brought a bridge down.
        if game.sectors[at].designation == Designation::SEA {
            return game.tell(winner, OccupationEvent::LostOnTheWay(arrivals));
        }
        sectors::change(game, at, |sector| {
            sector.owner = winner;
            sector.stock[Item::Military] += arrivals;
        });
        let garrison = game.sectors[at].stock[Item::Military].get();
        game.tell(winner, OccupationEvent::MilitaryMovedIn { at, garrison });
    }

    fn lost_on_the_way(self, game: &mut Game, men: i32) -> i32 {
        let ConqueredSector { winner, at } = self;
        let config = game.config;
        let weight = f64::from(men) * config.tables.item(Item::Military).weight.real();
        if !config.options.interdict_att || !game.dice.chance(weight / trip::CONSPICUOUS_WEIGHT) {
            return 0;
        }
        let mut sum = interdiction::of_goods(game, winner, at, weight);
        if let Some(hit) = land_mines::cross_with_goods(game, winner, at, weight) {
            game.tell(winner, OccupationEvent::HitMine { at, hit });
            sum += hit;
        }
        let dead = damage::item_loss(config, &mut game.dice, Item::Military, men, damage::soften(sum));
        if dead > 0 {
            game.tell(winner, OccupationEvent::LostOnTheWay(dead));
        }
        dead
    }

    /// A surviving unit, and what it would pay, if it is still where it was and can move in.
    pub fn find(self, world: &World, (from, unit): (Place, UnitRef)) -> Option<(UnitId, f64)> {
        let unit = world.units.find(unit)?;
        let is_waiting = unit.owner == self.winner && unit.at == from && unit.carrier.is_none();
        let price = march::step_cost(world, unit.id, self.at).ok()?;
        (is_waiting && self.is_held(world)).then_some((unit.id, price))
    }

    /// The units move together, so the engineers among them sweep for all.
    pub fn move_in_units(self, game: &mut Game, chosen: &[(Place, UnitRef)]) {
        let mut entered = Vec::new();
        for &unit in chosen {
            let Some((id, price)) = self.find(game, unit) else { continue };
            advance(game, id, self.at, price);
            game.tell(self.winner, OccupationEvent::UnitMovedIn { unit: units::label(game, id), at: self.at });
            entered.push(id);
        }
        if !game.config.options.interdict_att {
            return;
        }
        interdiction::of_land_units(game, &entered);
        entered.retain(|&id| game.units[id].is_alive());
        if land_mines::cross(game, &entered) {
            sectors::review(game, self.at);
        }
    }
}
