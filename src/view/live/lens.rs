//! Who follows a view, and how much of the world they are shown.

use crate::config::Config;
use crate::world::{Country, CountryId, Frame, Phase, Status, Viewer, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    Country(CountryId),
    /// Strangers, at a game of bots.
    Watchers,
}

/// Why strangers may not watch the game, unless they may.
///
/// A watcher sees everything, and may sign up afterwards. That must gain them nothing over another person, so a game
/// with room for two people cannot be watched.
pub fn why_unwatchable(world: &World) -> Option<&'static str> {
    let has_seat = |country: &&Country| matches!(country.status, Status::New | Status::Sanctuary | Status::Active);
    let seats = || world.countries.iter().filter(has_seat);
    let is_free = |country: &&Country| !country.is_bot && world.is_unclaimed(country);
    if world.config.players.is_private() {
        Some("This game is private, so it cannot be watched.")
    } else if seats().any(|country| !country.is_computers() && !is_free(&country)) {
        Some("A person plays in this game, so it cannot be watched.")
    } else if seats().filter(is_free).count() > 1 {
        Some("This game has room for several people, so it cannot be watched.")
    } else if !seats().any(Country::is_computers) {
        Some("This game has no bots to watch.")
    } else {
        None
    }
}

/// All that decides how an audience sees each row. When it changes, the view starts afresh.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    /// Watchers look through the deity's eyes.
    pub viewer: Viewer,
    /// Whether nothing on the map is secret: to a deity, to watchers, and once the game has ended.
    pub is_whole: bool,
    /// Whether the country has left sanctuary, and so has its bmap, its units and its sightings.
    pub is_active: bool,
    /// Whether `map` is open to the country.
    pub can_look: bool,
    /// With option MOB_ACCESS, the turn and its ETUs so far. The mobility that they bring is in no log of changes.
    turn_clock: Option<(i32, u16)>,
}

impl Lens {
    pub fn of(world: &World, audience: Audience) -> Lens {
        let id = match audience {
            Audience::Country(id) => id,
            Audience::Watchers => CountryId::DEITY,
        };
        let (viewer, is_active) = (world.viewer(id), world.countries[id].status >= Status::Active);
        let can_look = is_active && !world.config.deity.has_disabled("map");
        let is_whole = viewer.is_deity || world.phase() == Phase::Ended;
        let turn_clock = world.config.options.mob_access.then(|| (world.state.turn, world.state.turn_clock.etus));
        Lens { viewer, is_whole, is_active, can_look, turn_clock }
    }

    pub fn controls(&self, owner: CountryId) -> bool {
        self.is_whole || (owner == self.viewer.country && owner != CountryId::NOBODY)
    }

    /// Whether the view has what the country remembers, which it lacks if it has the truth.
    pub fn remembers(&self) -> bool {
        self.is_active && !self.is_whole
    }

    fn parts(&self) -> (*const Config, Frame, [bool; 3], Option<(i32, u16)>) {
        (self.viewer.config, self.viewer.frame, [self.is_whole, self.is_active, self.can_look], self.turn_clock)
    }
}

impl PartialEq for Lens {
    fn eq(&self, other: &Lens) -> bool {
        self.parts() == other.parts()
    }
}
