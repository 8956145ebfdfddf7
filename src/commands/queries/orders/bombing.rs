//! The preview of `bomb`, which goes as far as the take-off.

use super::chart::Chart;
use super::{Answer, Desk, Preview, Request, unit_list, war};
use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::rules::core::storms::{self, Effect};
use crate::rules::core::units;
use crate::rules::war::air::aim::Bombing;
use crate::rules::war::air::bases::Base;
use crate::rules::war::air::course::Course;
use crate::rules::war::air::flight::FlightEvent;
use crate::rules::war::air::sortie::{ASSEMBLY_RADIUS, Plan};
use crate::rules::war::air::task::{Task, Unfit};
use crate::rules::war::air::weather::Storms;
use crate::world::UnitId;

/// What the take-off would do to one plane: the mobility that it had and has, or why it stays home.
type Start = (UnitId, Result<[f64; 2], Unfit>);

pub fn bomb(game: &mut Game, viewer: Viewer, request: &Request, preview: &mut Preview) -> Answer<()> {
    preview.is_aimed = true;
    let desk = Desk { game, viewer };
    let task = Task::Bomb(if request.pinpoint { Bombing::Pinpoint } else { Bombing::Strategic });
    let planes = desk.units(UnitKind::Plane, &request.units)?;
    let mut escorts = desk.units(UnitKind::Plane, &request.escorts)?;
    escorts.retain(|id| !planes.contains(id));
    let from = desk.start(request, &planes, preview)?;
    let mut near: Vec<UnitId> =
        game.grid.within(from, ASSEMBLY_RADIUS).flat_map(|at| desk.units_at(UnitKind::Plane, at)).collect();
    near.sort_unstable();
    preview.units = desk.picks(near.iter().copied().filter(|&id| can_fly(&desk, id, task)));
    preview.escorts = desk.picks(near.iter().copied().filter(|&id| can_fly(&desk, id, Task::Fight)));
    let to = desk.target(request)?;
    let mut course = Course::new(from);
    course.head_for(game.grid, to.unwrap_or(from));
    if to.is_some() {
        preview.route = desk.points(course.places());
        preview.facts.push(("Distance", course.steps().to_string()));
    }
    if planes.iter().chain(&escorts).any(|&id| !is_at_own_base(&desk, id)) {
        return Err("Planes at another country's base take a typed order: see `info bomb`.".to_owned());
    }

    let plan = Plan { country: viewer.country, task, course, carrier: None };
    let starts = game
        .dry_run(|game| [(task, planes), (Task::Fight, escorts)].map(|(role, ids)| take_off(game, &plan, role, ids)));
    let desk = Desk { game, viewer };
    let [planes, escorts] = starts
        .each_ref()
        .map(|starts| starts.iter().filter(|(_, start)| start.is_ok()).map(|&(id, _)| id).collect::<Vec<UnitId>>());
    let excuse = |&(id, start): &Start| {
        Some(desk.word(FlightEvent::StaysHome { plane: units::label(game, id), why: start.err()? }))
    };
    if planes.is_empty() {
        return Err(starts[0].iter().find_map(excuse).unwrap_or_else(|| "Choose a plane to fly.".to_owned()));
    }
    preview.notes.extend(starts.iter().flatten().filter_map(excuse));
    let range = planes.iter().map(|&id| game.units[id].range.get()).min().unwrap_or_default();
    preview.facts.push(("Reach", (range / 2).to_string()));
    let Some(to) = to else { return Ok(()) };
    plan.check_weather(game).map_err(|storm| desk.word(storm))?;
    let effects = [Effect::PoorAim, Effect::WeakBombs].into_iter().skip(usize::from(!request.pinpoint));
    preview.notes.extend(effects.filter_map(|effect| Some(desk.word(storms::check(game, effect, to).err()?))));
    let mobilities = starts.iter().flatten().filter_map(|(_, start)| start.ok());
    if let Some([before, after]) = mobilities.min_by(|one, other| one[1].total_cmp(&other[1])) {
        preview.pay(before - after, before);
    }
    let escorts = if escorts.is_empty() { ".".to_owned() } else { unit_list(&escorts) };
    let (raid, start, end) = (if request.pinpoint { "pin" } else { "strat" }, desk.coord(from), desk.coord(to));
    preview.line = Some(format!("bomb {} {escorts} {raid} {start} {end}", unit_list(&planes)));
    preview.notes.extend(war::warning(&desk, &Chart::around(&desk, to, 0), to));
    preview.notes.extend(request.pinpoint.then(|| "Over the target you will be asked what to hit.".to_owned()));
    Ok(())
}

/// Whether a plane is the country's own, and of a type and at a base for this part in a raid.
pub fn can_fly(desk: &Desk, id: UnitId, role: Task) -> bool {
    is_at_own_base(desk, id) && role.suits(desk.game, id)
}

/// The runway and the stores of an ally's base are not the country's to know.
fn is_at_own_base(desk: &Desk, id: UnitId) -> bool {
    let country = desk.viewer.country;
    desk.game.units[id].owner == country && Base::of(desk.game, id).owner(desk.game) == country
}

/// Equips each plane in turn, as a sortie does, so that those at one base share its stores. Only for a dry run.
fn take_off(game: &mut Game, plan: &Plan, role: Task, ids: Vec<UnitId>) -> Vec<Start> {
    let distance = plan.there_and_back(plan.course.steps());
    let mut storms = Storms::new(game, Effect::NoTakeOff);
    let start = |id: UnitId| {
        let before = game.units[id].mobility.real();
        let equipped = plan.check_fit(game, id, role, None, &mut storms).and_then(|()| role.equip(game, id, distance));
        (id, equipped.map(|_| [before, game.units[id].mobility.real()]))
    };
    ids.into_iter().map(start).collect()
}
