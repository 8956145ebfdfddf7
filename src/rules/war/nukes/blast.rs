//! A nuclear explosion. Its damage is a straight percentage, against which only a silo and deep water are any help.

use std::collections::BTreeSet;

use super::{Effect, NukeEvent, arming};
use crate::config::{Ability, Designation, TypeId, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::sightings;
use crate::rules::core::{damage, math, sectors, units};
use crate::rules::sensing::sight;
use crate::rules::war::air::aim;
use crate::rules::war::missiles;
use crate::world::{CountryId, Place, Plague, PlaneFlag, Sector, Source, Unit, UnitId, World};

/// A groundburst reaches this share of a type's blast radius.
const GROUNDBURST_REACH: f64 = 2.0 / 3.0;
/// An airburst does this share of a type's damage at ground zero.
const AIRBURST_STRENGTH: f64 = 0.75;
/// An airburst does this much less damage with each sector from ground zero.
const AIRBURST_FADING: i32 = 20;
/// Less damage than this does nothing.
const LEAST_DAMAGE: i32 = 5;
/// More damage than this leaves wasteland.
const TOTAL_DAMAGE: i32 = 100;
/// The fallout that a blast leaves for each point of damage.
const FALLOUT: i32 = 3;
const NEUTRON_FALLOUT: i32 = 30;

/// A nuke as it is set to go off. It outlasts the nuke's record.
#[derive(Clone, Copy, Debug)]
pub struct Warhead {
    owner: CountryId,
    type_id: TypeId,
    is_airburst: bool,
}

impl Warhead {
    pub fn on(world: &World, plane: UnitId) -> Option<Warhead> {
        let type_id = world.units[arming::nuke_on(world, plane)?].type_id;
        let plane = &world.units[plane];
        Some(Warhead { owner: plane.owner, type_id, is_airburst: plane.plane_flags.has(PlaneFlag::Airburst) })
    }

    /// Takes the warhead off a bomber, if it has one. The nuke's record is used up.
    pub fn release(game: &mut Game, plane: UnitId) -> Option<Warhead> {
        let (warhead, nuke) = Warhead::on(game, plane).zip(arming::nuke_on(game, plane))?;
        missiles::expend(game, nuke);
        game.units.edit(plane, |plane| plane.plane_flags.set(PlaneFlag::Airburst, false));
        Some(warhead)
    }

    fn unit_type(self, world: &World) -> &'static UnitType {
        world.config.tables.unit_type(UnitKind::Nuke, self.type_id)
    }

    /// Sets the warhead off. `by` is whom the victims are told of.
    pub fn detonate(self, game: &mut Game, ground_zero: Place, by: Option<CountryId>) {
        let Warhead { owner, type_id, is_airburst } = self;
        game.tell(owner, NukeEvent::Detonated { type_id, at: ground_zero, is_airburst });
        let radius = i32::from(self.unit_type(game).stats.blast);
        let reach = if game.sectors[ground_zero].designation == Designation::SEA {
            0
        } else if is_airburst {
            radius
        } else {
            math::floor(f64::from(radius) * GROUNDBURST_REACH)
        };
        let blast = Blast { warhead: self, by, ground_zero, reach };
        let places: Vec<Place> = game.grid.within(ground_zero, reach).collect();
        for &at in &places {
            blast.hit_sector(game, at);
        }
        let mut warned = BTreeSet::new();
        for kind in [UnitKind::Plane, UnitKind::Land, UnitKind::Ship, UnitKind::Nuke] {
            let around = game.units.inside(kind, game.grid.rectangle_around(ground_zero, reach));
            let ids: Vec<UnitId> = around.into_iter().map(|unit| unit.id).collect();
            for id in ids {
                blast.hit_unit(game, id, &mut warned);
            }
        }
        // The last to hold a sector may have been a land unit.
        for (at, _) in warned {
            sectors::review(game, at);
        }
    }
}

struct Blast {
    warhead: Warhead,
    by: Option<CountryId>,
    ground_zero: Place,
    reach: i32,
}

impl Blast {
    /// The blast's damage in a sector, which may be above 100. `None` where it does nothing.
    fn damage_at(&self, world: &World, at: Place) -> Option<i32> {
        let distance = world.grid.distance(self.ground_zero, at);
        let full = i32::from(self.warhead.unit_type(world).stats.damage);
        let damage = if self.warhead.is_airburst {
            math::floor(AIRBURST_STRENGTH * f64::from(full)) - AIRBURST_FADING * distance
        } else {
            full / (distance + 1)
        };
        (distance <= self.reach && damage >= LEAST_DAMAGE).then_some(damage)
    }

    fn hit_sector(&self, game: &mut Game, at: Place) {
        let Some(damage) = self.damage_at(game, at) else { return };
        let attacker = self.warhead.owner;
        let Sector { owner, designation, .. } = game.sectors[at];
        let effect = if designation == Designation::SANCTUARY {
            Effect::Nothing
        } else if damage <= TOTAL_DAMAGE {
            Effect::Damage(damage)
        } else if designation.is_water() {
            Effect::Sunk
        } else {
            Effect::Wasteland
        };
        if designation != Designation::SEA {
            game.tell_both(attacker, owner, NukeEvent::Blasted { by: self.by, at, effect });
            news::report(game, attacker, Action::NukedSector, owner, 1);
        }
        match effect {
            Effect::Nothing => return,
            Effect::Damage(percent) => damage::shell_sector(game, at, percent),
            Effect::Wasteland | Effect::Sunk => lay_waste(game, attacker, at),
        }
        if game.config.options.fallout {
            let rate = if self.warhead.unit_type(game).can(Ability::Neutron) { NEUTRON_FALLOUT } else { FALLOUT };
            game.sectors.edit(at, |sector| sector.fallout += rate * damage);
        }
    }

    /// Deals the blast's damage to a unit. `warned` holds the sectors in which a country has been told of the blast.
    fn hit_unit(&self, game: &mut Game, id: UnitId, warned: &mut BTreeSet<(Place, CountryId)>) {
        let unit = &game.units[id];
        let (at, owner) = (unit.at, unit.owner);
        let Some(damage) = self.damage_at(game, at).filter(|_| unit.is_alive() && !self.spares(game, unit)) else {
            return;
        };
        let hardness = if id.kind == UnitKind::Plane { unit.fortification.get() } else { 0 };
        if warned.insert((at, owner)) {
            game.tell(owner, NukeEvent::UnitsCaught { by: self.by, at });
        }
        if id.kind != UnitKind::Nuke {
            damage::cut_unit(game, id, damage - hardness);
        } else if aim::roll(game, damage) {
            units::destroy(game, id);
        }
    }

    /// Whether a unit escapes the blast: what is in the air, in orbit or under water does, with all that it carries.
    fn spares(&self, world: &World, unit: &Unit) -> bool {
        let can_dive = unit.at != self.ground_zero && world.sectors[unit.at].designation.is_water();
        units::with_carriers(world, unit.id).any(|id| {
            world.is_aloft(id)
                || world.units[id].is_in_orbit(world.config)
                || (can_dive && world.can(id, Ability::Submarine))
        })
    }
}

fn lay_waste(game: &mut Game, attacker: CountryId, at: Place) {
    // The owner goes first, so that a capital is not sacked as its people die.
    sectors::change(game, at, |sector| {
        sector.owner = CountryId::NOBODY;
        sector.old_owner = CountryId::NOBODY;
    });
    damage::cut_sector(game, at, TOTAL_DAMAGE);
    if !game.sectors[at].designation.is_water() {
        sectors::change(game, at, |sector| {
            sector.designation = Designation::WASTELAND;
            sector.new_designation = Designation::WASTELAND;
            sector.guerrillas.set(0);
            sector.guerrilla_target = CountryId::NOBODY;
            sector.plague = Plague::default();
            sector.clear_orders();
        });
    }
    let letter = sight::letter(game, game.sectors[at].designation);
    sightings::chart(game, attacker, &[(at, letter)], Source::Combat);
}
