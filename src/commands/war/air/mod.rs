//! Sorties, and seizing planes.

mod course;
mod pboard;
mod pinpoint;
mod sorties;
mod takeoff;

use crate::commands::prelude::*;
use crate::syntax::whole_number;
use crate::world::UnitId;

crate::commands::table::commands! {
    "bomb", 2, Active [Capital, Money], "<PLANES> <ESCORTS> <pin|strat> <ASSEMBLY-SECT> <PATH|DESTINATION>", sorties::bomb;
    "drop", 1, Active [Capital, Money], "<PLANES> <ESCORTS> <ASSEMBLY-SECT> <PATH|DESTINATION> <COMM>", sorties::drop;
    "fly", 2, Active [Capital, Money], "<PLANES> <ESCORTS> <ASSEMBLY-SECT> <PATH|DESTINATION> <COMM>", sorties::fly;
    "paradrop", 3, Active [Capital, Money], "<PLANES> <ESCORTS> <ASSEMBLY-SECT> <PATH|DESTINATION>", sorties::paradrop;
    "pboard", 3, Active [Capital, Money], "<PLANES>", pboard::pboard;
    "recon", 3, Active [Capital, Money], "<PLANES> <ESCORTS> <ASSEMBLY-SECT> <PATH|DESTINATION>", sorties::recon;
    "sweep", 3, Active [Capital, Money], "<PLANES> <ESCORTS> <ASSEMBLY-SECT> <PATH|DESTINATION>", sorties::sweep;
}

/// An efficiency as an adverb, which is all that a pilot can tell of it.
fn rough_efficiency(efficiency: i32) -> &'static str {
    match efficiency {
        ..25 => "minimally",
        25..50 => "partially",
        50..75 => "moderately",
        _ => "completely",
    }
}

/// Lists units as they are seen from the air. It prints nothing for none.
fn list_units(world: &World, reply: &mut Reply, ids: &[UnitId]) {
    let reader = reply.reader(world);
    if !ids.is_empty() {
        heading!(reply, " #          owner           eff       type");
    }
    for &id in ids {
        let unit = &world.units[id];
        let owner = &world.countries[unit.owner].name;
        let efficiency = rough_efficiency(unit.efficiency.get());
        row!(reply, "(#{:3}) {owner:>10.10}  {efficiency:>12}  {}", id.number, reader.unit(id));
    }
}

/// Whether an answer is this unit's number.
fn names_unit(answer: &str, id: UnitId) -> bool {
    whole_number(answer) == Ok(id.number.into())
}
