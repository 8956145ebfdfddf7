//! `plane`, `pstat` and `nuke`, and `range`, which sets the one figure in them that is the owner's to choose.

use super::roster::{self, Entry, Roster, identify, identify_in_group};
use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::commands::units::picking::no_such_units;
use crate::config::UnitKind;
use crate::syntax::UnitSelection;
use crate::world::{PlaneFlag, UnitId};

pub struct Planes;

impl Roster for Planes {
    const KIND: UnitKind = UnitKind::Plane;
    const HEADING: &'static str = "   #    type                x,y    w   eff  mu def tech ran hard carry special";
    const HAS_OWNERS: bool = true;
    const MARKS_STOPPED: bool = true;

    fn row(out: &mut Output, viewer: &Viewer, Entry { unit, stats, nuke, is_airburst, .. }: &Entry) {
        roster::efficiency_and_stop(identify_in_group(out, viewer, unit, 19), unit).number(unit.mobility, 4);
        out.number(stats.defense as i64, 4).number(unit.tech, 5).number(unit.range, 4).number(unit.fortification, 5);
        roster::carrier(out.spaces(if unit.carrier.is_some() { 0 } else { 6 }), unit);
        if unit.is_in_orbit(viewer.config) {
            out.text(if unit.plane_flags.has(PlaneFlag::Synchronous) { " geosync" } else { " orbit" });
        } else if let Some(nuke) = nuke {
            out.format(format_args!(" {:5.5} {}", nuke.name, if *is_airburst { 'A' } else { 'G' }));
        }
    }
}

pub struct Statistics;

impl Roster for Statistics {
    const KIND: UnitKind = UnitKind::Plane;
    const HEADING: &'static str = "pln#             plane-type    x,y    eff  tech att def acc ran load fuel";

    fn row(out: &mut Output, viewer: &Viewer, Entry { unit, stats, .. }: &Entry) {
        identify(out, viewer, unit, 22).number(unit.efficiency, 4).letter('%').number(unit.tech, 5);
        out.number(stats.attack as i64, 4).number(stats.defense as i64, 4).number(stats.accuracy, 4);
        out.number(stats.range, 4).number(stats.load, 5).number(stats.fuel, 5);
    }
}

pub struct Nukes;

impl Roster for Nukes {
    const KIND: UnitKind = UnitKind::Nuke;
    const HEADING: &'static str = "   # nuke type              x,y    s   eff tech carry burst";
    const HAS_OWNERS: bool = true;
    const MARKS_STOPPED: bool = true;

    fn row(out: &mut Output, viewer: &Viewer, Entry { unit, is_airburst, .. }: &Entry) {
        roster::efficiency_and_stop(identify_in_group(out, viewer, unit, 19), unit).number(unit.tech, 5);
        roster::carrier(out, unit);
        if unit.carrier.is_some() {
            out.text(if *is_airburst { "   air" } else { " ground" });
        }
    }
}

/// `range <PLANES> <range>`
pub async fn range(ctx: &mut Context<'_>) -> Outcome {
    let planes = ctx.units(UnitKind::Plane, "Which planes? ").await?;
    ctx.each(planes, LimitRange).await
}

#[derive(Clone)]
struct LimitRange;

impl Each<UnitSelection> for LimitRange {
    fn question(&self, game: &Game, reply: &mut Reply, id: UnitId) -> String {
        format!(
            "New range for {} (now {}, at most {})? ",
            reply.reader(game).unit(id),
            game.units[id].range,
            game.stats(id).range
        )
    }

    fn apply(&self, game: &mut Game, reply: &mut Reply, id: UnitId, answer: &str) -> Outcome {
        let wanted = if answer.is_empty() { -1 } else { i32::parse(answer, game.config)? };
        if wanted >= 0 {
            let plane = reply.reader(game).unit(id);
            let range = wanted.min(game.stats(id).range.into());
            game.units.edit(id, |plane| plane.range.set(range));
            say!(reply, "{plane} now has a range of {range}.");
        }
        Ok(())
    }

    fn conclude(&self, _: &mut Game, reply: &mut Reply, units: &UnitSelection, applied: usize) -> Outcome {
        if applied == 0 {
            reply.say_if_any(no_such_units(units).reason());
        }
        Ok(())
    }
}
