//! Who may flash whom, and who may know that a country is logged on.

use crate::world::{CountryFlag, CountryId, Relation, Status, World};

fn is_deity(world: &World, id: CountryId) -> bool {
    world.countries[id].status == Status::Deity
}

/// Whether `of` has no secrets of presence from `who`: a deity, or a country that it is allied towards.
pub fn is_confidant(world: &World, who: CountryId, of: CountryId) -> bool {
    is_deity(world, who) || world.relation(of, who) == Relation::Allied
}

/// Whether `country` tells the viewer that it is logged on.
pub fn shows_presence(world: &World, country: CountryId, viewer: CountryId) -> bool {
    is_deity(world, country) || is_confidant(world, viewer, country)
}

/// Whether the viewer's list of players has this country, when it is logged on.
pub fn is_listed(world: &World, country: CountryId, viewer: CountryId) -> bool {
    let is_visitor = |id: CountryId| world.countries[id].status == Status::Visitor;
    if world.config.options.blitz || is_deity(world, country) {
        return true;
    }
    !is_visitor(viewer) && (is_visitor(country) || is_confidant(world, viewer, country))
}

pub fn may_flash(world: &World, from: CountryId, to: CountryId) -> bool {
    let is_friend = world.countries[from].status != Status::Visitor && world.relation(to, from) >= Relation::Friendly;
    is_deity(world, from) || is_deity(world, to) || is_friend
}

/// Whether a country hears a flash. The `flash` toggle keeps out everybody but a deity.
pub fn hears_flashes(world: &World, listener: CountryId, from: CountryId) -> bool {
    is_deity(world, from) || world.countries[listener].flags.has(CountryFlag::Flash)
}
