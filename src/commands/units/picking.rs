//! Picking the units that a command works on.

use crate::commands::prelude::*;
use crate::config::{Ability, Symbol};
use crate::syntax::{UnitSelection, Which};
use crate::world::{Relation, Unit, UnitId, UnitRef};

/// The failure of a command whose selection picks none of the player's units.
pub fn no_such_units(selection: &UnitSelection) -> Stop {
    let noun = selection.kind.noun();
    let report = selection.kind.name();
    Stop::Failed(format!("{}: there is no such {noun} of yours. `{report} *` lists those you have.", selection.typed))
}

/// The player's own units that a selection picks. It fails if there are none.
pub fn require_owned(world: &World, reply: &Reply, selection: &UnitSelection) -> Outcome<Vec<UnitId>> {
    Some(selection.owned(world, &reply.viewer)).filter(|ids| !ids.is_empty()).ok_or_else(|| no_such_units(selection))
}

/// The units of [`require_owned`], as references that can be carried across a question.
pub fn require_remembered(world: &World, reply: &Reply, selection: &UnitSelection) -> Outcome<Vec<UnitRef>> {
    Ok(require_owned(world, reply, selection)?.into_iter().map(|id| world.units[id].reference()).collect())
}

/// The player's own units that a selection picks, and the guests: those in the player's sectors
/// whose owner is at least this well disposed towards the player.
pub fn owned_and_guests(world: &World, viewer: &Viewer, selection: &UnitSelection, least: Relation) -> Vec<UnitId> {
    owned_and_foreign(world, viewer, selection, |unit| {
        let least = if world.can(unit.id, Ability::Spy) { Relation::Allied } else { least };
        world.sectors[unit.at].owner == viewer.country && world.relation(unit.owner, viewer.country) >= least
    })
}

/// The player's own units that a selection picks, and those of other countries that `is_welcome` accepts.
pub fn owned_and_foreign(
    world: &World,
    viewer: &Viewer,
    selection: &UnitSelection,
    is_welcome: impl Fn(&Unit) -> bool,
) -> Vec<UnitId> {
    with_foreign(world, viewer, selection, is_welcome, |viewer| selection.owned(world, viewer))
}

/// Works as [`owned_and_foreign`] does, at the cost of the units that are `near`. See [`UnitSelection::owned_among`].
pub fn owned_and_foreign_among<'a>(
    world: &World,
    viewer: &Viewer,
    selection: &UnitSelection,
    is_welcome: impl Fn(&Unit) -> bool,
    near: impl Iterator<Item = &'a Unit>,
) -> Vec<UnitId> {
    with_foreign(world, viewer, selection, is_welcome, |viewer| selection.owned_among(world, viewer, near))
}

fn with_foreign(
    world: &World,
    viewer: &Viewer,
    selection: &UnitSelection,
    is_welcome: impl Fn(&Unit) -> bool,
    pick_as: impl FnOnce(&Viewer) -> Vec<UnitId>,
) -> Vec<UnitId> {
    // A foreign unit's group and figures are its owner's business, so they must not decide whether it is picked.
    if matches!(selection.which, Which::Group(_)) || !selection.condition.is_empty() {
        return pick_as(viewer);
    }
    let mut picked = pick_as(&Viewer { is_deity: true, ..*viewer });
    picked.retain(|&id| viewer.controls(world.units[id].owner) || is_welcome(&world.units[id]));
    picked
}
