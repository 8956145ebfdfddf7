//! Orders as command lines, for `advise` to show and for bots to send.

use crate::advice::Order;
use crate::config::{Config, Item, Symbol, UnitKind};
use crate::world::{Direction, Frame};

/// The command line that carries out an order. Only those that have an [`answer`] may ask a question.
pub fn command_line(order: &Order, config: &Config, frame: Frame) -> String {
    let place = |at| frame.coord(at);
    match *order {
        Order::Break => "break".to_owned(),
        Order::Capital(at) => format!("capital {}", place(at)),
        Order::Designate(at, designation) => {
            format!("designate {} {}", place(at), config.tables.sector(designation).letter)
        }
        Order::Explore { item, from, ref path } => format!("explore {} {} 1 {}", word(item), place(from), route(path)),
        Order::Move { item, from, amount, to } => format!("move {} {} {amount} {}", word(item), place(from), place(to)),
        Order::Distribute { at, centre } => format!("distribute {} {}", place(at), place(centre)),
        Order::Threshold { item, at, amount } => format!("threshold {} {} {amount}", word(item), place(at)),
        Order::EndDelivery { item, at } => format!("deliver {} {} 0 h", word(item), place(at)),
        Order::Stop(at) => format!("stop {}", place(at)),
        Order::Demobilize { at, number } => format!("demobilize {} {number} n", place(at)),
        Order::Load { unit, item, amount } => {
            let command = if unit.kind == UnitKind::Land { "lload" } else { "load" };
            format!("{command} {} {} {amount}", word(item), unit.number)
        }
        Order::Travel { unit, ref path } => {
            let command = if unit.kind == UnitKind::Land { "march" } else { "navigate" };
            format!("{command} {} {}", unit.number, route(path))
        }
        Order::Unload { ship, item, amount } => format!("unload {} {} {amount}", word(item), ship.number),
        Order::Grind { at, bars } => format!("grind {} {bars}", place(at)),
        Order::Chart { ship, ref path } => format!("navigate {} {}", ship.number, route(path).trim_end_matches('h')),
        Order::Lookout(ship) => format!("lookout {}", ship.number),
        Order::Land { ship, at, .. } => format!("assault {} {}", place(at), ship.number),
        Order::BuildFacility(at, kind) => format!("build facility {} {}", place(at), kind.name),
        Order::BuildUnit(at, kind) => format!("build {} {} {}", kind.kind.name(), place(at), kind.abbreviation()),
        Order::Consult(line) => line.to_owned(),
    }
}

/// The answer to a question that an order's command asks. `None` if the command is to be aborted.
pub fn answer(order: &Order, question: &str) -> Option<String> {
    match order {
        Order::Land { soldiers, .. } if question.starts_with("Number of mil") => Some(soldiers.to_string()),
        Order::Land { .. } => Some("n".to_owned()),
        // Any journey comes to its prompt if the way is barred.
        Order::Travel { .. } | Order::Chart { .. } if question.starts_with('<') => Some("h".to_owned()),
        _ => None,
    }
}

/// Direction letters, and the `h` that ends them.
pub fn route(path: &[Direction]) -> String {
    path.iter().map(|step| step.letter()).chain(['h']).collect()
}

/// An item's name as players type it.
pub fn word(item: Item) -> &'static str {
    match item {
        Item::Civilians => "civ",
        Item::Military => "mil",
        _ => item.name(),
    }
}
