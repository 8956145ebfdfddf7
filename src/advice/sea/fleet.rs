//! Which ships to have, and building them.

use super::{drilling, sailing, settling};
use crate::advice::units::{self, best_type};
use crate::advice::{Order, Planner, Role};
use crate::config::{Item, UnitKind, UnitType};
use crate::rules::core::sectors;
use crate::world::{MissionKind, Place, Unit};

impl Role {
    /// The types of ship that fill the role, the best first.
    fn types(self) -> &'static [&'static str] {
        match self {
            Role::Scout => &["frg"],
            Role::Ferry => &["cs"],
            Role::Derrick => &["od"],
            Role::Transport => &["ls", "tt"],
        }
    }

    /// The most ships that are put to this use.
    pub fn most(self) -> usize {
        match self {
            Role::Scout => 1,
            Role::Ferry => 2,
            Role::Derrick => 3,
            Role::Transport => 4,
        }
    }

    fn has_room_for(self, item: Item) -> bool {
        let is_own = item == Item::Oil && self == Role::Derrick;
        is_own || matches!(item, Item::Civilians | Item::Military | Item::Food)
    }

    pub fn ships(self, planner: &Planner) -> impl Iterator<Item = &Unit> {
        planner.ships.iter().filter(move |ship| self.types().contains(&planner.type_of(ship).abbreviation()))
    }
}

/// The ships that serve in a role. One with a fleet, a mission or other cargo is taken to have a job from its ruler.
pub fn free_ships(planner: &Planner, role: Role) -> Vec<Unit> {
    let is_free = |ship: &&Unit| {
        let is_laden = Item::all().any(|item| ship.cargo[item] > 0 && !role.has_room_for(item))
            || planner.land_units.iter().any(|unit| unit.carrier == Some(ship.id));
        planner.commands(ship) && ship.group.letter().is_none() && ship.mission.kind == MissionKind::None && !is_laden
    };
    role.ships(planner).filter(is_free).take(role.most()).cloned().collect()
}

/// How many ships there is peaceful work for in a role.
pub fn wanted(planner: &Planner, role: Role, port: Place) -> usize {
    let number = match role {
        Role::Scout => settling::is_worth_scouting(planner, port).into(),
        Role::Ferry => settling::needy_colonies(planner).len(),
        Role::Derrick => drilling::derricks_wanted(planner),
        Role::Transport => 0,
    };
    number.min(role.most())
}

/// How many land units a ship holds.
pub fn berths(planner: &Planner, ship: &Unit) -> usize {
    planner.type_of(ship).stats.land_units.into()
}

pub fn is_open_harbor(planner: &Planner, at: Place) -> bool {
    planner.sectors.get(&at).is_some_and(sectors::is_open_harbor)
}

/// The harbor of the capital's province that ships are built in and sail from: its hub, if that will do.
pub fn home_port(planner: &Planner) -> Option<Place> {
    let home = planner.home()?;
    let serves =
        |&at: &Place| is_open_harbor(planner, at) && !planner.is_aside(at) && sailing::is_on_open_sea(planner, at);
    home.hub.into_iter().chain(home.places).find(serves)
}

/// Lays down one ship for a role. `None` without the tech or the means.
pub fn build(planner: &mut Planner, role: Role, port: Place) -> Option<(&'static UnitType, Vec<Order>)> {
    let kind = best_type(planner, UnitKind::Ship, role.types())?;
    Some((kind, units::build(planner, port, kind)?))
}
