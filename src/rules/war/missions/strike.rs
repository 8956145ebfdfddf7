//! One country's guns, missiles and planes at one target. A strike sums their damage, and leaves dealing it to the
//! caller.

use std::collections::BTreeMap;

use super::{covering, guns, planes};
use crate::config::{Ability, UnitKind};
use crate::rules::Game;
use crate::rules::core::storms::Effect;
use crate::rules::war::air::aim::{self, Bombing};
use crate::rules::war::air::bases::Trip;
use crate::rules::war::air::task::{self, Task};
use crate::rules::war::air::weather::Storms;
use crate::rules::war::missiles::MissileEvent;
use crate::rules::war::missiles::flight::{self, Fate, Missile};
use crate::world::{CountryId, MissionKind, Place, UnitId, World};

/// No more missiles are spent on goods or a battle once their damage adds up to this.
const ENOUGH_FROM_MISSILES: i32 = 100;

/// What a strike is aimed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TargetKind {
    Goods,
    /// The other side in a fight for the sector.
    Battle,
    /// Land units on the move, with their evasion as a group.
    LandUnits(i32),
    /// Surface ships under way, with their evasion as a group.
    Ships(i32),
    /// Submarines under way, with their evasion as a group.
    Submarines(i32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub target_kind: TargetKind,
    pub victim: CountryId,
    pub at: Place,
}

/// What has come of some fire.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StrikeOutcome {
    pub hit: i32,
    /// Whether anything went for the target, with or without damage.
    pub has_fired: bool,
    /// Whether anything but a submarine went for the target.
    pub is_in_the_open: bool,
}

impl StrikeOutcome {
    pub fn add(&mut self, hit: i32, is_in_the_open: bool) {
        self.hit += hit;
        self.has_fired = true;
        self.is_in_the_open |= is_in_the_open;
    }
}

/// A group on the move is as easy to hit as its clumsiest member, and easier for each member.
pub(super) fn group_evasion(world: &World, ids: &[UnitId]) -> i32 {
    ids.iter().map(|&id| aim::evasion(world, id)).min().unwrap_or(0) - ids.len() as i32
}

/// Sorts units by country, keeping their order. Those without mobility are left out.
pub(super) fn by_country(world: &World, ids: impl IntoIterator<Item = UnitId>) -> BTreeMap<CountryId, Vec<UnitId>> {
    let mut forces: BTreeMap<CountryId, Vec<UnitId>> = BTreeMap::new();
    for unit in ids.into_iter().map(|id| &world.units[id]).filter(|unit| unit.mobility > 0) {
        forces.entry(unit.owner).or_default().push(unit.id);
    }
    forces
}

impl Target {
    /// Has one country's `force` strike the target. The force is its units that cover the target, each kind by number.
    pub fn strike(self, game: &mut Game, country: CountryId, force: &[UnitId]) -> StrikeOutcome {
        let mut outcome = StrikeOutcome::default();
        if game.is_hostile(country, self.victim) {
            for kind in [UnitKind::Ship, UnitKind::Land] {
                for &id in force.iter().rev().filter(|id| id.kind == kind) {
                    guns::fire(game, id, self, &mut outcome);
                }
            }
        }
        let (missiles, planes): (Vec<UnitId>, Vec<UnitId>) =
            force.iter().filter(|id| id.kind == UnitKind::Plane).partition(|&&id| game.can(id, Ability::Missile));
        if matches!(self.target_kind, TargetKind::Goods | TargetKind::Battle) {
            self.launch_missiles(game, &missiles, &mut outcome);
        }
        planes::send(game, country, &planes, self, &mut outcome);
        outcome
    }

    fn launch_missiles(self, game: &mut Game, missiles: &[UnitId], outcome: &mut StrikeOutcome) {
        let target = flight::Target::Sector { at: self.at, victim: self.victim };
        let enough = outcome.hit + ENOUGH_FROM_MISSILES;
        let mut storms = Storms::new(game, Effect::NoMission);
        for &id in missiles.iter().rev() {
            if outcome.hit < enough
                && !game.can(id, Ability::AntiShip)
                && let Some(missile) = arm_missile(game, id, self.at, &mut storms)
                && let Fate::Hit(damage) = missile.fly(game, target, Bombing::Pinpoint)
            {
                self.report_hit(game, missile, damage);
                outcome.add(damage, missile.sender.is_some());
            }
        }
    }

    pub fn report_hit(self, game: &mut Game, missile: Missile, damage: i32) {
        let hit = MissileEvent::Hit { by: missile.sender, at: self.at, ship: None, damage };
        game.tell_both(missile.owner, self.victim, hit);
    }
}

/// Equips a missile for its mission, if it is fit to fly, no storm is in the way, and its stores can be had.
pub(super) fn arm_missile(game: &mut Game, id: UnitId, target: Place, storms: &mut Storms) -> Option<Missile> {
    if task::check_ready(game, id, Trip::OneWay).is_err() || storms.keep_down(game, id, target) {
        return None;
    }
    Task::Strike.equip(game, id, 0).ok()?;
    Some(Missile::of(game, id))
}

/// The damage that planes and missiles on support bring to one side of a fight for a sector. It harms nothing.
pub fn air_support(
    game: &mut Game,
    at: Place,
    is_attacking: bool,
    enemy: CountryId,
    is_on_our_side: impl Fn(&World, CountryId) -> bool,
) -> i32 {
    let one_sided = if is_attacking { MissionKind::OffensiveSupport } else { MissionKind::DefensiveSupport };
    let mut forces = by_country(game, covering(game, UnitKind::Plane, &[MissionKind::Support, one_sided], at));
    forces.retain(|&country, _| is_on_our_side(game, country));
    let target = Target { target_kind: TargetKind::Battle, victim: enemy, at };
    forces.into_iter().map(|(country, force)| target.strike(game, country, &force).hit).sum()
}
