//! `ship`, `sstat`, `cargo` and `payoff`: how ships stand, what they can do, what they carry, and what they would fetch.

use super::roster::{self, Entry, Roster, identify, identify_in_group};
use crate::commands::prelude::*;
use crate::config::{Ability, Item, UnitKind};
use crate::rules::economy::building::trade_ships;
use crate::world::Unit;

/// Writes a ship's name, if it has one, on a second line.
fn name(out: &mut Output, ship: &Unit) {
    if !ship.name.is_empty() {
        out.letter('\n').spaces(7).text(&ship.name);
    }
}

pub struct Ships;

impl Roster for Ships {
    const KIND: UnitKind = UnitKind::Ship;
    const HEADING: &'static str = "shp#     ship type       x,y   fl   eff civ mil  uw  fd pn he xl ln mob tech";
    const HAS_OWNERS: bool = true;
    const MARKS_STOPPED: bool = true;

    fn row(out: &mut Output, viewer: &Viewer, Entry { unit, aboard, .. }: &Entry) {
        roster::efficiency_and_stop(identify_in_group(out, viewer, unit, 16), unit);
        for item in [Item::Civilians, Item::Military, Item::Workers, Item::Food] {
            out.number(unit.cargo[item], 4);
        }
        for carried in [aboard.planes, aboard.helicopters, aboard.xlight_planes, aboard.land_units] {
            out.number(carried, 3);
        }
        name(out.number(unit.mobility, 4).number(unit.tech, 5), unit);
    }
}

pub struct Statistics;

impl Roster for Statistics {
    const KIND: UnitKind = UnitKind::Ship;
    const HEADING: &'static str = "shp#              ship-type    x,y    eff  tech def spd vis rng fir";

    fn row(out: &mut Output, viewer: &Viewer, Entry { unit, stats, .. }: &Entry) {
        identify(out, viewer, unit, 22).number(unit.efficiency, 4).letter('%').number(unit.tech, 5);
        for figure in [stats.armor, stats.speed, stats.visibility, stats.firing_range, stats.guns] {
            out.number(figure, 4);
        }
    }
}

pub struct Cargo;

impl Roster for Cargo {
    const KIND: UnitKind = UnitKind::Ship;
    const HEADING: &'static str = "shp#         x,y   flt eff  civ mil  uw  sh gun pet irn dst bar oil lcm hcm rad";

    fn row(out: &mut Output, viewer: &Viewer, Entry { unit, .. }: &Entry) {
        roster::cargo(identify_in_group(out, viewer, unit, 4).number(unit.efficiency, 4).letter('%'), unit);
        name(out, unit);
    }
}

pub async fn payoff(ctx: &mut Context<'_>) -> Outcome {
    let ships = ctx.units(UnitKind::Ship, "Which ships? ").await?;
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        let mut traders = ships.owned(game, &reply.viewer);
        traders.retain(|&id| game.can(id, Ability::Trade));
        if traders.is_empty() {
            fail!("{}: No ship(s). Only a type with the ability `trade` earns money.", ships.typed);
        }
        row!(reply, "{}shp#     ship type  orig x,y       x,y    dist $$", if viewer.is_deity { "own " } else { "" });
        for &id in &traders {
            let ship = &game.units[id];
            if viewer.is_deity {
                reply.number(ship.owner.0, 3).letter(' ');
            }
            reply.number(id.number, 4).format(format_args!(" {:16.16} ", game.unit_type(id).name));
            // A captor never learns where its prize was built.
            if viewer.controls(ship.builder) {
                reply.place(viewer.coord(ship.built_at), 4).letter(' ').place(viewer.coord(ship.at), 4);
                row!(reply, " {:4} ${:6.2}", game.grid.distance(ship.built_at, ship.at), trade_ships::payoff(game, id));
            } else {
                say!(reply.text("    ?     ").place(viewer.coord(ship.at), 4), "    ? $  ?");
            }
        }
        say!(reply, "{}", count(traders.len(), "ship"));
        Ok(())
    })
    .await
}
