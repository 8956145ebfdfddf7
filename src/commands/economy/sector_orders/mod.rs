//! Sectors: reports on them, and orders to them.

mod census;
mod commodity;
mod deliver;
pub mod designate;
mod distribute;
pub mod listing;
mod people;
mod resource;
mod sinfrastructure;
mod standing_orders;
mod stop;
mod territory;
mod threshold;
mod works;

use crate::commands::prelude::*;
use crate::syntax::SectorSelection;

crate::commands::table::commands! {
    "census", 0, Player, "<SECTS>", census::census;
    "commodity", 0, Player, "<SECTS>", commodity::commodity;
    "convert", 2, Active [Capital, Money], "<SECTS> <NUM>", people::convert;
    "cutoff", 0, Active, "<SECTS>", standing_orders::cutoff;
    "deliver", 1, Active, "<COMM> <SECTS> [q|<THRESH>] [<DIR>]", deliver::deliver;
    "demobilize", 1, Active [Capital, WayOut], "<SECTS> <NUM> <active-reserve?>", people::demobilize;
    "designate", 1, Active [WayOut], "<SECTS> <type>", designate::designate;
    "distribute", 1, Active, "<SECTS> <DISTSECT|.|h>", distribute::distribute;
    "enlist", 2, Active [Capital, Money], "<SECTS> <NUM>", people::enlist;
    "grind", 1, Active [Capital, Money], "<SECTS> <NUM>", works::grind;
    "improve", 1, Active [Capital, Money], "<road|rail|defense> <SECTS> <NUM>", works::improve;
    "level", 0, Active, "<SECTS>", standing_orders::level;
    "resource", 0, Player, "<SECTS>", resource::resource;
    "shoot", 3, Active [Capital, Money], "<c|u> <SECTS> <NUMBER>", people::shoot;
    "sinfrastructure", 0, Player, "<SECTS>", sinfrastructure::sinfrastructure;
    "start", 1, Active, "<TYPE> <SECTS|PLANES|SHIPS|UNITS|NUKES>", stop::start;
    "stop", 1, Active, "<TYPE> <SECTS|PLANES|SHIPS|UNITS|NUKES>", stop::stop;
    "territory", 0, Active [Order], "<SECTS> <NUMBER> [<FIELD>]", territory::territory;
    "threshold", 1, Active, "<COMM> <SECTS> <THRESH>", threshold::threshold;
    "wipe", 1, Active, "<SECTS>", threshold::wipe;
}

/// Says so if an order reached no sector, since it would otherwise look as if it had worked.
pub fn note_if_none(out: &mut Output, sectors: &SectorSelection, reached: usize) {
    if reached == 0 {
        say!(out, "{}: No sector(s)", sectors.typed);
    }
}
