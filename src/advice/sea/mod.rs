//! Ships: which to have, and where to send them.
//!
//! Each plan is for one leg of a voyage, and follows from where a ship lies and what it holds. Nothing is remembered.

mod drilling;
pub mod fleet;
pub mod sailing;
pub mod settling;

use super::war::Posts;
use super::{Advice, Aim, Concern, Duty, Order, Planner, Role};
use crate::world::{Place, Unit};

/// A ship's next leg. `None` if it has nothing to do before the update.
pub type Leg = Option<(Aim, Vec<Order>)>;

/// The next leg for each ship that has a job, and the ships that are lacking.
pub(super) fn advise(planner: &mut Planner, posts: &Posts) -> Vec<Advice> {
    let Some(port) = fleet::home_port(planner) else { return Vec::new() };
    let mut all = Vec::new();
    for (role, duty) in [(Role::Scout, Duty::Settling), (Role::Ferry, Duty::Settling), (Role::Derrick, Duty::Industry)]
    {
        if !planner.limits.wants(duty) {
            continue;
        }
        for ship in fleet::free_ships(planner, role) {
            let leg = match role {
                Role::Scout => settling::scout(planner, &ship, port, &settling::Shores::of(planner), posts, |_| false),
                _ => carry(planner, role, &ship, port),
            };
            all.extend(leg.map(|(aim, orders)| Advice::new(Concern::Voyage(ship, aim), orders, "info Ships")));
        }
        if fleet::free_ships(planner, role).len() < fleet::wanted(planner, role, port)
            && let Some((kind, orders)) = fleet::build(planner, role, port)
        {
            all.push(Advice::new(Concern::Shipless(role, kind), orders, "info Ships"));
        }
    }
    all
}

/// The next leg for a ferry or a derrick.
pub fn carry(planner: &mut Planner, role: Role, ship: &Unit, port: Place) -> Leg {
    match role {
        Role::Ferry => settling::ferry(planner, ship, port),
        Role::Derrick => drilling::drill(planner, ship, port),
        Role::Scout | Role::Transport => None,
    }
}
