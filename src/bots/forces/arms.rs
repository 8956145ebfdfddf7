//! What each type of unit is for. A type is known by what it can do, so a deity's own types find their place.

use crate::advice::Planner;
use crate::config::{Ability, Designation, Item, ItemCounts, UnitKind, UnitType};
use crate::world::Unit;

/// A ship with a shorter firing range than this is no match for a fort.
const LONG_RANGE: u16 = 6;
/// A ship that holds fewer soldiers than this is no troop ship.
const TROOP_DECK: i32 = 100;
/// The crew of a ship with guns: enough to serve them all, after some losses.
const GUN_CREW: i32 = 30;
/// More shells than this would only go down with the ship.
const MAGAZINE: i32 = 150;
const LANDING_FORCE: i32 = 300;
const SKELETON_CREW: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Arm {
    /// Ships with heavy guns.
    Warship,
    /// Ships that hunt submarines.
    Escort,
    Submarine,
    /// Ships that sweep mines, and lay them.
    Sweeper,
    Transport,
    Infantry,
    Artillery,
    Fighter,
    /// Bombers that aim at ships and works.
    Striker,
    /// Bombers that lay whole sectors waste.
    Bomber,
    SpyPlane,
    ShipMissile,
    Missile,
    Nuke,
}

impl Arm {
    pub const ALL: [Arm; 14] = {
        use Arm::*;
        [
            Warship,
            Escort,
            Submarine,
            Sweeper,
            Transport,
            Infantry,
            Artillery,
            Fighter,
            Striker,
            Bomber,
            SpyPlane,
            ShipMissile,
            Missile,
            Nuke,
        ]
    };

    pub fn of(row: &UnitType) -> Option<Arm> {
        use Ability::*;
        let (can, soldiers) = (|ability| row.can(ability), row.capacity[Item::Military]);
        Some(match row.kind {
            UnitKind::Ship if can(Submarine) => can(Torpedo).then_some(Arm::Submarine)?,
            UnitKind::Ship if can(SweepMines) => Arm::Sweeper,
            UnitKind::Ship if can(DepthCharge) => Arm::Escort,
            UnitKind::Ship if (can(Landing) || can(SemiLanding)) && soldiers >= TROOP_DECK => Arm::Transport,
            UnitKind::Ship => (row.stats.firing_range >= LONG_RANGE).then_some(Arm::Warship)?,
            UnitKind::Land if row.stats.guns > 0 => Arm::Artillery,
            UnitKind::Land => (row.stats.attack >= 1.0 && soldiers > 0 && !can(Engineer)).then_some(Arm::Infantry)?,
            UnitKind::Plane if can(Missile) && can(AntiShip) => Arm::ShipMissile,
            UnitKind::Plane if can(Missile) => can(Tactical).then_some(Arm::Missile)?,
            UnitKind::Plane if can(Intercept) => Arm::Fighter,
            UnitKind::Plane if can(Bomber) && can(Tactical) => Arm::Striker,
            UnitKind::Plane if can(Bomber) => Arm::Bomber,
            UnitKind::Plane => (can(SpyPlane) && !can(Satellite) && !can(Tactical)).then_some(Arm::SpyPlane)?,
            UnitKind::Nuke => Arm::Nuke,
        })
    }

    pub fn kind(self) -> UnitKind {
        match self {
            Arm::Warship | Arm::Escort | Arm::Submarine | Arm::Sweeper | Arm::Transport => UnitKind::Ship,
            Arm::Infantry | Arm::Artillery => UnitKind::Land,
            Arm::Nuke => UnitKind::Nuke,
            _ => UnitKind::Plane,
        }
    }

    /// The type of sector that builds the arm.
    pub fn yard(self) -> Designation {
        [Designation::HARBOR, Designation::AIRFIELD, Designation::HEADQUARTERS, Designation::NUCLEAR_PLANT]
            [self.kind().index()]
    }

    pub fn has(self, planner: &Planner, unit: &Unit) -> bool {
        Arm::of(planner.type_of(unit)) == Some(self)
    }

    pub fn units(self, planner: &Planner) -> impl Iterator<Item = &Unit> {
        planner.units(self.kind()).iter().filter(move |unit| self.has(planner, unit))
    }

    /// How good a type is at the arm's job. One that is not worth building has 0.
    pub fn worth(self, row: &UnitType) -> f64 {
        let (stats, only_if) = (&row.stats, |is_so: bool| f64::from(u8::from(is_so)));
        let [guns, firing_range, load, range] =
            [stats.guns, stats.firing_range, stats.load, stats.range].map(f64::from);
        match self {
            Arm::Warship | Arm::Escort | Arm::Submarine => guns * firing_range * (100.0 + f64::from(stats.armor)),
            Arm::Sweeper => stats.speed.into(),
            Arm::Transport => f64::from(row.capacity[Item::Military]) * only_if(row.can(Ability::Landing)),
            Arm::Infantry => {
                let ashore = only_if(row.can(Ability::Assault)) + only_if(row.can(Ability::Marine));
                stats.attack * f64::from(row.capacity[Item::Military]) * ashore
            }
            Arm::Artillery => guns * firing_range,
            Arm::Fighter => stats.defense * only_if(stats.defense > 1.0),
            Arm::SpyPlane => range,
            Arm::Striker | Arm::Bomber | Arm::ShipMissile | Arm::Missile => load * range,
            // A greater blast would leave nothing to conquer.
            Arm::Nuke => f64::from(stats.damage) * only_if(stats.damage <= 100 && !row.can(Ability::Neutron)),
        }
    }

    /// The best type that the country has the tech for.
    pub fn best_type(self, planner: &Planner) -> Option<&'static UnitType> {
        let types = planner.config.tables.unit_types(self.kind()).iter();
        let known = types.filter(|row| Arm::of(row) == Some(self) && f64::from(row.tech) <= planner.country.tech());
        known.filter(|row| self.worth(row) > 0.0).max_by(|one, other| self.worth(one).total_cmp(&self.worth(other)))
    }

    /// The soldiers, guns and shells that a unit of the arm carries.
    pub fn loadout(self, row: &UnitType, is_invading: bool) -> ItemCounts {
        let mut load = ItemCounts::default();
        load[Item::Military] = match self {
            Arm::Transport if !is_invading => SKELETON_CREW,
            Arm::Transport => LANDING_FORCE,
            Arm::Infantry | Arm::Artillery => i32::MAX,
            Arm::Warship => GUN_CREW,
            _ => SKELETON_CREW,
        };
        if self != Arm::Transport {
            load[Item::Guns] = i32::MAX;
            load[Item::Shells] = MAGAZINE;
        }
        for item in Item::all() {
            load[item] = load[item].min(row.capacity[item]);
        }
        load
    }
}
