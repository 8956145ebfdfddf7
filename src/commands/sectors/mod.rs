//! Sectors: reports on them, and orders to them.

mod census;
mod deliver;
mod designate;
mod distribute;
mod listing;
mod resource;
mod stop;
mod threshold;
mod trip;

use super::prelude::*;
use crate::syntax::SectorSelection;

super::table::commands! {
    "census", 0, Player, "<SECTS>", census::census;
    "deliver", 1, Active, "<COMM> <SECTS> [q|<THRESH>] [<DIR>]", deliver::deliver;
    "designate", 1, Active, "<SECTS> <type>", designate::designate;
    "distribute", 1, Active, "<SECTS> <DISTSECT|.|h>", distribute::distribute;
    "explore", 1, Active [Capital, Money], "<c|m> <SECT> <NUM> <PATH|DESTINATION>", trip::explore;
    "move", 1, Active [Capital], "<COMM> <SECT> <NUM> <PATH|DESTINATION>", trip::move_goods;
    "resource", 0, Player, "<SECTS>", resource::resource;
    "start", 1, Active, "<TYPE> <SECTS|PLANES|SHIPS|UNITS|NUKES>", stop::start;
    "stop", 1, Active, "<TYPE> <SECTS|PLANES|SHIPS|UNITS|NUKES>", stop::stop;
    "test", 1, Active, "<COMM> <SECT> <NUM> <PATH|DESTINATION>", trip::test;
    "threshold", 1, Active, "<COMM> <SECTS> <THRESH>", threshold::threshold;
    "wipe", 1, Active, "<SECTS>", threshold::wipe;
}

/// An order that reached no sector would otherwise look as if it had worked.
fn note_if_none(out: &mut Output, sectors: &SectorSelection, reached: usize) {
    if reached == 0 {
        say!(out, "{}: No sector(s)", sectors.typed);
    }
}
