//! Plans as command lines, and what they cost and came to.

use super::job::{Halt, Work};
use crate::advice::Order;
use crate::advice::bulk::{Action, End, MOST_ORDERS, Plan};
use crate::commands::prelude::*;
use crate::commands::table::price;
use crate::notices::command_line;
use crate::rules::economy::logistics::loading::Way;

/// The command line of an order. It asks nothing, unless something gets in its way.
pub fn line(action: &Action, viewer: &Viewer) -> String {
    let line = |order| command_line(&order, viewer.config, viewer.frame);
    match *action {
        Action::Move { item, from, amount, to } => line(Order::Move { item, from, amount, to }),
        Action::Explore { item, from, ref path, .. } => line(Order::Explore { item, from, path: path.clone() }),
        Action::Navigate { ship, ref path, looks: false } => line(Order::Travel { unit: ship, path: path.clone() }),
        Action::Navigate { ship, ref path, looks: true } => {
            let steps: Vec<String> = path.iter().map(|step| step.letter().to_string()).collect();
            format!("navigate {} {}lh", ship.number, steps.join("l"))
        }
        Action::Transfer { way: Way::On, ship, item, amount } => line(Order::Load { unit: ship, item, amount }),
        Action::Transfer { way: Way::Off, ship, item, amount } => line(Order::Unload { ship, item, amount }),
    }
}

pub fn btus(action: &Action) -> i32 {
    match action {
        Action::Move { .. } => price("move"),
        Action::Explore { .. } => price("explore"),
        Action::Navigate { looks: false, .. } => price("navigate"),
        Action::Navigate { path, .. } => price("navigate") + price("lookout") * path.len().max(1) as i32,
        Action::Transfer { way, .. } => price(if *way == Way::On { "load" } else { "unload" }),
    }
}

/// Prints a plan. `state` is how things would stand after it.
pub fn plan(out: &mut Output, plan: &Plan, state: &str, viewer: &Viewer) {
    if plan.orders.is_empty() {
        say!(out, "No order would be given.{}\n{state}", end(plan.end, viewer));
        return;
    }
    heading!(out, "BTU    mob  order");
    for order in &plan.orders {
        row!(out, "{:3} {:6.1}  {}", btus(&order.action), order.mobility, line(&order.action, viewer));
    }
    let btus = count(plan.orders.iter().map(|order| btus(&order.action)).sum::<i32>(), "BTU");
    let mobility: f64 = plan.orders.iter().map(|order| order.mobility).sum();
    say!(out, "{}, for {btus} and {mobility:.1} mobility. Nothing has been done.", count(plan.orders.len(), "order"));
    say!(out, "Afterwards: {state}{}", end(plan.end, viewer));
}

/// What was done, and why no more.
pub fn work(work: &Work, viewer: &Viewer) -> String {
    let done = match work.done {
        0 => "No order was carried out.".to_owned(),
        done => format!("{} {} carried out.", count(done, "order"), agree(done, "was", "were")),
    };
    match &work.end {
        Ok(reason) => format!("{done}{}", end(*reason, viewer)),
        Err(Halt { line, why, left: 0, .. }) => format!("{done} `{line}` {why}."),
        Err(Halt { line, why, left, .. }) => {
            format!("{done} `{line}` {why}. The {left} after it {} left out.", agree(left, "is", "are"))
        }
    }
}

/// A sentence with a space before it, or nothing.
fn end(end: End, viewer: &Viewer) -> String {
    match end {
        End::Done => String::new(),
        End::OutOfSight => " More may follow, by what comes into view.".to_owned(),
        End::TooLong => {
            format!(" One bulk order plans only so far, and {MOST_ORDERS} orders at most: give it again for the rest.")
        }
        End::NoMobility => " The ship is out of mobility until the update.".to_owned(),
        End::NoCrew => " The ship has no crew: `load` civilians or military.".to_owned(),
        End::Circled => " That takes the ship all the way round.".to_owned(),
        End::NoCoast => " Your bmap shows no coast that the ship can reach. Try `unknown`.".to_owned(),
        End::NothingUnknown => " Your bmap shows no uncharted water that the ship can reach nearby.".to_owned(),
        End::NoRoute(port) => format!(" No way by sea leads into {}, as your bmap has it.", viewer.coord(port)),
        End::NothingToLoad(port) => format!(" The ship waits in {}, which has nothing to spare.", viewer.coord(port)),
        End::NoRoom(port) => format!(" The ship waits in {}, which has no room for the rest.", viewer.coord(port)),
    }
}
