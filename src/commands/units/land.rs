//! `land`, `lstat` and `lcargo`: how land units stand, what they can do, and what they carry.

use super::roster::{self, Entry, Roster, identify, identify_in_group};
use crate::commands::prelude::*;
use crate::config::{Item, Stats, UnitKind};

pub struct LandUnits;

impl Roster for LandUnits {
    const KIND: UnitKind = UnitKind::Land;
    const HEADING: &'static str = "   # unit type          x,y    a   eff mil frt  mu  fd tch retr xl ln carry";
    const HAS_OWNERS: bool = true;
    const MARKS_STOPPED: bool = true;

    fn row(out: &mut Output, viewer: &Viewer, Entry { unit, aboard, .. }: &Entry) {
        roster::efficiency_and_stop(identify_in_group(out, viewer, unit, 15), unit);
        out.number(unit.cargo[Item::Military], 4).number(unit.fortification, 4).number(unit.mobility, 4);
        out.number(unit.cargo[Item::Food], 4).number(unit.tech, 4).number(unit.retreat_percent, 4).letter('%');
        roster::carrier(out.number(aboard.xlight_planes, 3).number(aboard.land_units, 3), unit);
    }
}

pub struct Statistics;

impl Roster for Statistics {
    const KIND: UnitKind = UnitKind::Land;
    const HEADING: &'static str = concat!(
        "                                                      s  v  s  r  r  a  f  a  a\n",
        "                                                      p  i  p  a  n  c  i  m  a\n",
        "lnd#        unit-type    x,y    eff tech att def vul  d  s  y  d  g  c  r  m  f",
    );

    fn row(out: &mut Output, viewer: &Viewer, Entry { unit, stats, .. }: &Entry) {
        identify(out, viewer, unit, 16).number(unit.efficiency, 4).text("% ").number(unit.tech, 3);
        out.format(format_args!(" {:.1} {:.1}", stats.attack, stats.defense)).number(stats.vulnerability, 4);
        let Stats { speed, visibility, sight, reaction, firing_range, accuracy, guns, ammunition, flak, .. } = *stats;
        for figure in [speed, visibility, sight, reaction, firing_range, accuracy, guns, ammunition, flak] {
            out.letter(' ').number(figure, 2);
        }
    }
}

pub struct Cargo;

impl Roster for Cargo {
    const KIND: UnitKind = UnitKind::Land;
    const HEADING: &'static str = "lnd# unit    x,y    a  eff  civ mil  uw  sh gun pet irn dst bar oil lcm hcm rad";

    fn row(out: &mut Output, viewer: &Viewer, Entry { unit, .. }: &Entry) {
        roster::cargo(identify_in_group(out, viewer, unit, 4).number(unit.efficiency, 5).letter('%'), unit);
    }
}
