//! `intel map`: whose land and forces have been seen where, and how long ago.

use std::collections::{BTreeMap, BTreeSet};

use super::drawing::{self, Drawing, Layout};
use super::owners::Owners;
use crate::commands::prelude::*;
use crate::config::Designation;
use crate::rules::sensing::sight::{self, BLANK, Picture};
use crate::syntax::{Area, Region};
use crate::view::Intel;
use crate::world::{Coord, Layer, Seen};

const OWN_LAND: u8 = b'#';
const OTHER_LAND: u8 = b'-';
/// The signs for land and for forces whose owner is not known.
const UNKNOWN_OWNER: [u8; 2] = *b"?!";
/// The signs for land and for forces of the countries that are left when the letters have run out.
const FURTHER_OWNERS: [u8; 2] = *b"&@";
/// The sign for an age of more than one digit.
const OLD: u8 = b'+';

/// Ends a command with the map of the rows that `select` picks. Without an area it takes in those and the country.
pub async fn show(
    ctx: &mut Context<'_>,
    select: impl FnOnce(&World, Viewer) -> Outcome<(Intel, Option<Area>)> + Send + 'static,
) -> Outcome {
    drawing::show(ctx, move |game, reply| {
        let viewer = reply.viewer;
        let (intel, area) = select(game, viewer)?;
        let region = area.unwrap_or_else(|| bounds(game, &viewer, &intel)).locate(game, &viewer);
        Ok(draw(game, viewer, region, &intel, reply.has_colour()))
    })
    .await
}

fn bounds(world: &World, viewer: &Viewer, intel: &Intel) -> Area {
    let seen = intel.sectors.iter().map(|row| row.at).chain(intel.units.iter().map(|row| row.at));
    let coords = seen.chain(world.sectors.owned_by(viewer.country)).map(|at| viewer.coord(at));
    let corners = coords.map(|coord| (coord, coord)).reduce(|(from, to), (next, _)| {
        (Coord { x: from.x.min(next.x), y: from.y.min(next.y) }, Coord { x: to.x.max(next.x), y: to.y.max(next.y) })
    });
    corners.map_or(Area::Everywhere, |(from, to)| Area::Rectangle { from, to })
}

fn draw(world: &World, viewer: Viewer, region: Region, intel: &Intel, has_colour: bool) -> Drawing {
    // Forces hide the land that they stand on, and the newest of them the others.
    let mut shown: BTreeMap<Place, (bool, Seen, Option<CountryId>)> =
        intel.sectors.iter().map(|row| (row.at, (false, row.seen, row.owner))).collect();
    let mut units: Vec<_> = intel.units.iter().collect();
    units.sort_by_key(|row| (row.seen.turn, row.owner.is_some(), row.seen.stamp));
    shown.extend(units.into_iter().map(|row| (row.at, (true, row.seen, row.owner))));

    let signs = choose_signs(world, shown.values().filter_map(|&(.., owner)| owner).collect());
    let mut drawing = Drawing::new(Layout::Ages, viewer, background(world, &viewer, region));
    for (&at, &(is_force, seen, owner)) in &shown {
        drawing.picture.put(at, owner.map_or(UNKNOWN_OWNER, |owner| signs[&owner])[usize::from(is_force)]);
        let age = u32::try_from(intel.turn.saturating_sub(seen.turn)).ok().and_then(|age| char::from_digit(age, 10));
        drawing.lay_over(at, age.map_or(OLD, |digit| digit as u8));
    }
    let name = |owner: CountryId| world.countries[owner].name.clone();
    if has_colour {
        let owned = shown.iter().filter_map(|(&at, &(.., owner))| Some((at, owner?)));
        drawing.owners = Owners::named(&drawing.picture, owned.collect(), name);
    }
    let mut key: Vec<([u8; 2], String)> = signs.iter().map(|(&owner, &pair)| (pair, name(owner))).collect();
    if shown.values().any(|(.., owner)| owner.is_none()) {
        key.push((UNKNOWN_OWNER, "owner unknown".to_owned()));
    }
    drawing.ending = Ok(explain(world, key));
    drawing
}

/// The country's own land, and the lie of the rest as its true bmap has it.
fn background(world: &World, viewer: &Viewer, region: Region) -> Picture {
    let seen = world.bmaps.reader(viewer.country, Layer::Seen);
    let [sea, mountain] = [Designation::SEA, Designation::MOUNTAIN].map(|kind| sight::letter(world, kind));
    Picture::paint(region.rectangle, |at| match seen(at) {
        _ if !region.is_in_circle(at) => BLANK,
        _ if world.sectors.ground(at).owner == viewer.country && !viewer.is_deity => OWN_LAND,
        b'x' | b'X' => sea,
        letter if [BLANK, sea, mountain].contains(&letter) => letter,
        _ => OTHER_LAND,
    })
}

/// Gives each country a letter, small for land and capital for forces: the first of its name's that is still free.
fn choose_signs(world: &World, owners: BTreeSet<CountryId>) -> BTreeMap<CountryId, [u8; 2]> {
    let mut taken = BTreeSet::new();
    let choose = |owner: CountryId| {
        let own = world.countries[owner]
            .name
            .bytes()
            .filter(u8::is_ascii_alphabetic)
            .map(|letter| letter.to_ascii_lowercase());
        let free = own.chain(b'a'..=b'z').find(|&letter| taken.insert(letter));
        (owner, free.map_or(FURTHER_OWNERS, |letter| [letter, letter.to_ascii_uppercase()]))
    };
    owners.into_iter().map(choose).collect()
}

fn explain(world: &World, key: Vec<([u8; 2], String)>) -> String {
    let [sea, mountain] = [Designation::SEA, Designation::MOUNTAIN].map(|kind| char::from(sight::letter(world, kind)));
    let ground = format!(
        "{} yours   {} other land   {sea} sea   {mountain} mountain",
        char::from(OWN_LAND),
        char::from(OTHER_LAND)
    );
    if key.is_empty() {
        return format!("{ground}\nYou have seen nothing of other countries here.");
    }
    let entry =
        |([land, forces], name): ([u8; 2], String)| format!("{}/{} {name}", char::from(land), char::from(forces));
    let owners: Vec<String> = key.into_iter().map(entry).collect();
    format!(
        "{ground}\nLand/forces: {}.\nThe digit after each is its age in updates, and {} is more than 9.",
        owners.join(", "),
        char::from(OLD)
    )
}
