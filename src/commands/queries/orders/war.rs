//! The previews of `attack` and `fire`, which tell of the country's own forces only.

use super::chart::Chart;
use super::request::Pick;
use super::{Answer, Desk, Preview, Request, unit_list};
use crate::commands::prelude::*;
use crate::commands::war::fire::{explain_bad_target, explain_unready};
use crate::commands::war::ground::attack::explain_refusal;
use crate::config::{Ability, Item, Symbol, UnitKind};
use crate::rules::core::{math, sightings};
use crate::rules::war::air::course::Course;
use crate::rules::war::fire::BadTarget;
use crate::rules::war::ground::attack::{self, CannotAttack};
use crate::rules::war::gunnery::Gun;
use crate::world::{Relation, SeenUnit};

/// Foreign land this near to the start is suggested for an attack.
const SUGGESTION_RADIUS: i32 = 4;
/// The most units that are remembered in one sector and listed.
const MOST_SIGHTINGS: usize = 50;

pub fn attack(desk: &Desk, request: &Request, preview: &mut Preview) -> Answer<()> {
    preview.is_aimed = true;
    let (game, country) = (desk.game, desk.viewer.country);
    let to = desk.target(request)?;
    if let Some(from) = request.from.map(|from| desk.place(from)).transpose()? {
        let chart = Chart::around(desk, from, SUGGESTION_RADIUS);
        let is_target = |&at: &Place| chart.is_foreign(at) && attack::check_reach(game, country, at).is_ok();
        preview.targets = desk.points(game.grid.within(from, SUGGESTION_RADIUS).filter(is_target));
        preview.targets.sort_unstable();
    }
    let Some(to) = to else { return Ok(()) };
    let (chart, place) = (Chart::around(desk, to, 0), desk.coord(to));
    attack::check_reach(game, country, to).map_err(|why| explain_refusal(why, place))?;
    if chart.sector_type(to).is_some() && chart.cost(to).is_none() {
        return Err(explain_refusal(CannotAttack::Impassable, place));
    }
    preview.line = Some(format!("attack {place}"));
    let origins = game.grid.neighbours(to).map(|at| (at, forces(desk, at)));
    let (men, units) = origins.iter().fold((0, 0), |sum, (_, (men, units))| (sum.0 + men, sum.1 + units));
    let strongest = origins.iter().max_by_key(|(_, (men, units))| (*units, *men)).map_or(to, |(at, _)| *at);
    if men == 0 && units == 0 {
        return Err(format!(
            "Nobody next to {place} can attack. That takes a land unit, or 2 military, with mobility."
        ));
    }
    preview.route = desk.points([strongest, to]);
    preview.facts.push(("Military", format!("up to {men}")));
    preview.facts.extend((units > 0).then(|| ("Land units", units.to_string())));
    preview.notes.extend(warning(desk, &chart, to));
    preview.notes.push("You will see the defenders, and be asked whom to send. The battle costs more BTUs.".to_owned());
    Ok(())
}

/// The military that a sector could send into an attack, and the number of land units there that could join.
fn forces(desk: &Desk, at: Place) -> (i32, usize) {
    let (game, sector) = (desk.game, &desk.game.sectors[at]);
    let can_send = sector.owner == desk.viewer.country && sector.mobility > 0;
    let men = if can_send { (sector.stock[Item::Military].get() - 1).max(0) } else { 0 };
    let ready = desk.units_at(UnitKind::Land, at).filter(|&id| {
        game.units[id].mobility > 0 && game.units[id].carrier.is_none() && !game.can(id, Ability::Supply)
    });
    (men, ready.count())
}

/// What a player should know before striking at a sector.
pub fn warning(desk: &Desk, chart: &Chart, to: Place) -> Option<String> {
    let place = desk.coord(to);
    if desk.game.sectors[to].owner == desk.viewer.country {
        return Some(format!("{place} is your own sector."));
    }
    let holder = chart.holder(to)?;
    let name = &desk.game.countries[holder].name;
    let is_at_peace = desk.game.relation(desk.viewer.country, holder) > Relation::Hostile;
    is_at_peace.then(|| format!("{place} was last seen in the hands of {name}, with whom you are at peace."))
}

pub fn fire(desk: &Desk, request: &Request, preview: &mut Preview) -> Answer<()> {
    preview.is_aimed = true;
    let game = desk.game;
    let (firers, guns) = battery(desk, request, preview)?;
    let from = guns[0].place(game);
    let range = guns.iter().map(|gun| gun.range(game)).fold(f64::MAX, f64::min);
    preview.facts.push(("Range", format!("{range:.2}")));
    let reach = math::ceil(range);
    let chart = Chart::around(desk, from, reach);
    let is_target = |&at: &Place| chart.is_foreign(at) || !ships_seen(desk, at).is_empty();
    preview.targets = desk.points(game.grid.within(from, reach).filter(is_target));
    preview.targets.sort_unstable();
    let Some(to) = desk.target(request)? else { return Ok(()) };

    preview.ships = ships_seen(desk, to);
    let ship = request.ship.filter(|&number| preview.ships.iter().any(|seen| seen.value == number));
    let target = ship.map_or(desk.coord(to).to_string(), |number| number.to_string());
    if to == from && ship.is_none() {
        return Err(explain_bad_target(BadTarget::OwnPosition, &target));
    }
    preview.line = Some(format!("fire {firers} {target}"));
    let mut flight = Course::new(from);
    flight.head_for(game.grid, to);
    preview.route = desk.points(flight.places());
    let distance = flight.steps();
    preview.facts.push(("Distance", distance.to_string()));
    if distance > reach {
        return Err(format!("{} is {} away, and the range is {range:.2}.", desk.coord(to), count(distance, "sector")));
    }
    if f64::from(distance) > range {
        let chance = math::nearest(100.0 * range.fract());
        preview.notes.push(format!("That is the edge of the range: {chance}% of shots get there."));
    }
    let moved = || "The ship may have moved since it was seen.".to_owned();
    preview.notes.extend(if ship.is_some() { Some(moved()) } else { warning(desk, &chart, to) });
    Ok(())
}

/// The guns of a request that are ready, of which there is at least one, and the words that name them to `fire`.
fn battery(desk: &Desk, request: &Request, preview: &mut Preview) -> Answer<(String, Vec<Gun>)> {
    let game = desk.game;
    let excuse = |gun: Gun, name: String| {
        let why = gun.check_ready(game).err()?;
        Some(format!("{name} cannot fire: {}.", explain_unready(why, "it has no guns to fire")))
    };
    if request.kind.as_deref().is_none_or(|kind| kind == "sector") {
        let at = desk.own(request.from)?;
        let ready = (format!("sector {}", desk.coord(at)), vec![Gun::Fort(at)]);
        return excuse(Gun::Fort(at), desk.coord(at).to_string()).map_or(Ok(ready), Err);
    }
    let kind = desk.kind(request)?;
    if !matches!(kind, UnitKind::Land | UnitKind::Ship) {
        return Err("Only a sector, a ship or a land unit fires.".to_owned());
    }
    let mut ids = desk.units(kind, &request.units)?;
    let from = desk.start(request, &ids, preview)?;
    preview.units = desk.picks(desk.units_at(kind, from).filter(|&id| game.unit_type(id).stats.guns > 0));
    desk.check_together(&ids, from)?;
    preview.notes.extend(ids.iter().filter_map(|&id| excuse(Gun::Unit(id), format!("The {}", desk.unit_name(id)))));
    ids.retain(|&id| Gun::Unit(id).check_ready(game).is_ok());
    if ids.is_empty() {
        return Err(preview.notes.pop().unwrap_or_else(|| format!("Choose a {} to fire.", kind.noun())));
    }
    Ok((format!("{} {}", kind.name(), unit_list(&ids)), ids.into_iter().map(Gun::Unit).collect()))
}

/// The foreign units that the country remembers in a sector.
pub fn sightings_at(desk: &Desk, at: Place) -> Vec<SeenUnit> {
    let rows = sightings::rows_at(desk.game, desk.viewer.country, at).map(|(_, row)| *row);
    rows.take(MOST_SIGHTINGS).filter(|_| desk.may("intel")).collect()
}

/// Names a foreign unit by what is known of it: `Borea's destroyer #4`, `ship`.
pub fn name_sighting(desk: &Desk, seen: &SeenUnit) -> String {
    let owner = seen.owner.map_or(String::new(), |owner| format!("{}'s ", desk.game.countries[owner].name));
    let kind = seen.unit_type(desk.game.config).map_or(seen.kind.noun().to_owned(), |known| known.full_name());
    format!("{owner}{kind}{}", seen.number.map_or(String::new(), |number| format!(" #{number}")))
}

/// The ships in a sector that the country knows by number.
pub fn ships_seen(desk: &Desk, at: Place) -> Vec<Pick<u32>> {
    let ships = sightings_at(desk, at).into_iter().filter(|seen| seen.kind == UnitKind::Ship);
    ships.filter_map(|seen| Some(Pick { value: seen.number?, label: name_sighting(desk, &seen) })).collect()
}
