//! A pinpoint raid, which circles its target while the player picks what to hit.
//!
//! The raid is kept in the country's `Underway` row, so whatever cuts the command short brings the planes home.

use super::aim::{self, Bombing};
use super::flight::{self, Flight};
use super::weather::Visibility;
use super::{bombing, flak, recognisable};
use crate::config::{Ability, Item, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::core::sightings;
use crate::world::{Class, CountryId, Place, SeenUnit, Source, UnitId, UnitRef, World};

/// A raid that is still circling. Look it up afresh in every step.
#[derive(Clone, Copy, Debug)]
pub struct Raid {
    country: CountryId,
    pub at: Place,
}

/// One plane's turn to attack a unit. It outlasts a question.
#[derive(Clone, Debug)]
pub struct Run {
    bomber: UnitRef,
    kind: UnitKind,
    /// The submarines that the plane found as its turn began.
    submarines: Vec<UnitRef>,
}

pub(super) fn begin(game: &mut Game, flight: Flight, at: Place) {
    let bombers = flight.planes.iter().map(|plane| game.units[plane.id].reference()).collect();
    game.underway.edit(flight.country, |underway| {
        underway.sortie.target = Some(at);
        underway.sortie.bombers = bombers;
    });
}

/// The lower end of the quarter that an efficiency lies in, which is all that pilots tell of it.
fn quarter(efficiency: i32) -> i32 {
    efficiency.min(99) / 25 * 25
}

impl Raid {
    /// The country's raid. `None` once the planes have come home.
    pub fn of(world: &World, country: CountryId) -> Option<Raid> {
        world.underway[country].sortie.target.map(|at| Raid { country, at })
    }

    /// A plane of the raid, unless it has been lost, with its carrier for one.
    fn find(self, world: &World, plane: UnitRef) -> Option<UnitId> {
        world.units.find(plane).filter(|plane| plane.owner == self.country).map(|plane| plane.id)
    }

    /// The planes that still have their bombs.
    fn bombers(self, world: &World) -> impl Iterator<Item = UnitId> {
        world.underway[self.country].sortie.bombers.iter().filter_map(move |&plane| self.find(world, plane))
    }

    /// The units of a kind that any plane can see and attack. Ships must be foreign.
    pub fn targets(self, world: &World, kind: UnitKind) -> Vec<UnitId> {
        let fair_game =
            recognisable(world, kind, self.at).filter(|unit| kind != UnitKind::Ship || unit.owner != self.country);
        fair_game.map(|unit| unit.id).collect()
    }

    /// Has the country remember what its pilots tell of the sector below.
    pub fn note_sector(self, world: &mut World) {
        let efficiency = quarter(world.sectors[self.at].efficiency.get());
        sightings::note_efficiency(world, self.country, self.at, efficiency, Source::Flight);
    }

    /// Has the country remember the units of a kind that its pilots list.
    pub fn note(self, world: &mut World, kind: UnitKind, listed: &[UnitId]) {
        let sighting = |&id: &UnitId| SeenUnit {
            efficiency: Some(quarter(world.units[id].efficiency.get())),
            ..sightings::unit_in_full(world, id, Source::Flight)
        };
        let found = listed.iter().map(sighting).collect();
        let would_show =
            |_: &World, unit_type: &UnitType, _| unit_type.kind == kind && Class::of(unit_type) == Class::Plain;
        sightings::survey(world, self.country, world.grid.rectangle_around(self.at, 0), would_show, found);
    }

    fn submarines(self, world: &World) -> impl Iterator<Item = UnitId> {
        let foreign = world.units.at(UnitKind::Ship, self.at).filter(move |ship| ship.owner != self.country);
        foreign.map(|ship| ship.id).filter(|&id| world.can(id, Ability::Submarine))
    }

    pub fn hears_submarines(self, world: &World) -> bool {
        self.bombers(world).any(|id| world.can(id, Ability::AntiSubmarine)) && self.submarines(world).next().is_some()
    }

    pub fn can_harm(self, world: &World, item: Item) -> bool {
        item != Item::Bars || !world.config.options.super_bars
    }

    /// The kinds of item that are there to be bombed.
    pub fn commodities(self, world: &World) -> Vec<Item> {
        Item::all().filter(|&item| world.sectors[self.at].stock[item] > 0 && self.can_harm(world, item)).collect()
    }

    /// Has every plane drop its bombs, and returns the sum of their hits.
    fn drop_everything(self, game: &mut Game) -> i32 {
        let bombers: Vec<UnitId> = self.bombers(game).collect();
        game.underway.edit(self.country, |underway| underway.sortie.bombers.clear());
        let hit = bombers.into_iter().map(|id| aim::bomb_damage(game, id, Bombing::Pinpoint)).sum();
        Visibility::over(game, self.country, self.at, Bombing::Pinpoint).sure_damage(hit)
    }

    pub fn bomb_works(self, game: &mut Game) {
        let hit = self.drop_everything(game);
        bombing::bomb_works(game, self.country, self.at, hit);
    }

    /// How many facilities can be aimed at, which takes option STORMS.
    pub fn facilities(self, world: &World) -> usize {
        if world.config.options.storms { world.facilities.at(self.at).count() } else { 0 }
    }

    pub fn bomb_facilities(self, game: &mut Game) {
        let hit = self.drop_everything(game);
        bombing::bomb_facilities(game, self.country, self.at, hit);
    }

    pub fn bomb_item(self, game: &mut Game, item: Item) {
        let hit = self.drop_everything(game);
        bombing::bomb_item(game, self.country, self.at, item, hit);
    }

    /// Begins the turn of the next plane that has a target of this kind. Those before it lose theirs.
    pub fn next_run(self, game: &mut Game, kind: UnitKind) -> Option<Run> {
        let has_targets = !self.targets(game, kind).is_empty();
        let mut waiting = game.underway[self.country].sortie.bombers.clone().into_iter();
        let run = waiting.find_map(|bomber| {
            let plane = self.find(game, bomber)?;
            let is_hunting = kind == UnitKind::Ship && game.can(plane, Ability::AntiSubmarine);
            let submarines = if is_hunting { self.search(game, plane) } else { Vec::new() };
            (has_targets || !submarines.is_empty()).then_some(Run { bomber, kind, submarines })
        });
        game.underway.edit(self.country, |underway| underway.sortie.bombers = waiting.collect());
        run
    }

    /// Rolls which submarines a plane finds: each with its chance of hitting it.
    fn search(self, game: &mut Game, plane: UnitId) -> Vec<UnitRef> {
        let present: Vec<(UnitRef, i32)> = self
            .submarines(game)
            .map(|id| (game.units[id].reference(), aim::chance_against(game, plane, id)))
            .collect();
        present.into_iter().filter(|&(_, chance)| aim::roll(game, chance)).map(|(found, _)| found).collect()
    }
}

impl Run {
    pub fn kind(&self) -> UnitKind {
        self.kind
    }

    /// The plane, and what it can attack now, by number. `None` if it is lost, or has no target left.
    pub fn sights(&self, world: &World, raid: Raid) -> Option<(UnitId, Vec<UnitId>)> {
        let mut targets = raid.targets(world, self.kind);
        targets.extend(raid.submarines(world).filter(|&id| self.submarines.contains(&world.units[id].reference())));
        targets.sort_unstable();
        raid.find(world, self.bomber).filter(|_| !targets.is_empty()).map(|plane| (plane, targets))
    }
}

/// Has a plane go for one of the targets in its [sights](Run::sights), which fires first.
pub fn attack(game: &mut Game, plane: UnitId, target: UnitId) {
    let country = game.units[plane].owner;
    if flak::survives_target_flak(game, plane, target) {
        bombing::bomb_unit(game, plane, target);
    } else {
        flight::come_down(game, country, &[plane]);
    }
}
