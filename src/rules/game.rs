//! The world as a rule sees it: with whose command this is, and somewhere to report what happens.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::clock::Duty;
use super::core::paths;
use super::nation::relations;
use super::{Event, Milestone, attacks, sighted};
use crate::config::Schedule;
use crate::world::{CountryId, Dice, World, effort};

/// What set the present step going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Command(CountryId),
    Update,
    /// The clock, or the server's own housekeeping.
    Server,
}

/// The world, and what belongs to the step that is running on it.
pub struct Game {
    pub world: World,
    pub cause: Cause,
    /// What this step has to tell, and to whom. It is worded and filed before the step ends.
    pub events: Vec<(CountryId, Event)>,
    /// The public events of this step.
    pub milestones: Vec<Milestone>,
    /// Whether this step has given a steward an attack to answer.
    pub has_called_steward: bool,
    /// The clock's duties that have broken down since the last update.
    pub suspended: Vec<Duty>,
    /// The update schedule, as last read from its file.
    pub(super) schedule: Schedule,
    pub(super) searcher: RefCell<paths::Searcher>,
    pub(super) known_paths: RefCell<paths::KnownPaths>,
    /// How many threads an update runs on. `None` leaves that to the size of the world and the machine.
    pub threads: Option<usize>,
    /// The most effort that one step of a command has taken.
    #[cfg(test)]
    pub heaviest_step: usize,
}

impl Game {
    pub fn new(world: World) -> Game {
        let schedule = world.config.schedule.clone();
        Game {
            world,
            cause: Cause::Server,
            events: Vec::new(),
            milestones: Vec::new(),
            has_called_steward: false,
            suspended: Vec::new(),
            schedule,
            searcher: RefCell::default(),
            known_paths: RefCell::default(),
            threads: None,
            #[cfg(test)]
            heaviest_step: 0,
        }
    }

    /// Runs `trial` with [`throwaway_dice`], and then undoes it: the world, the dice, the cause and the events are
    /// left as they were. Every forecast, estimate and preview that has to change the world goes through here.
    pub fn dry_run<T>(&mut self, trial: impl FnOnce(&mut Game) -> T) -> T {
        self.spend_effort(effort::EDIT);
        let savepoint = self.savepoint();
        let cause = self.cause;
        let events = std::mem::take(&mut self.events);
        let milestones = std::mem::take(&mut self.milestones);
        self.dice = throwaway_dice();
        let result = trial(self);
        self.roll_back(savepoint);
        self.cause = cause;
        self.events = events;
        self.milestones = milestones;
        result
    }

    /// Runs `work`. If it panics, its changes and events are undone, and the result is `None`.
    pub fn attempt<T>(&mut self, work: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let (savepoint, events, milestones) = (self.savepoint(), self.events.len(), self.milestones.len());
        let result = catch_unwind(AssertUnwindSafe(|| work(self))).ok();
        if result.is_none() {
            self.roll_back(savepoint);
            self.events.truncate(events);
            self.milestones.truncate(milestones);
        }
        result
    }

    /// The country whose command this is.
    pub fn actor(&self) -> Option<CountryId> {
        match self.cause {
            Cause::Command(country) => Some(country),
            Cause::Update | Cause::Server => None,
        }
    }

    /// Tells a country: on the spot if this is its own command, and otherwise by mail.
    /// An attack that it is told of is held against the attacker, and what it is shown of others is remembered.
    /// Country 0 is not told of what it "owns" by default, such as empty land.
    pub fn tell(&mut self, country: CountryId, event: impl Into<Event>) {
        self.spend_effort(effort::EDIT);
        if country != CountryId::NOBODY || self.actor() == Some(country) {
            let event = event.into();
            if let Some(attacker) = attacks::on(self, country, &event).and_then(|attack| attack.by) {
                relations::note_attack(self, country, attacker);
            }
            sighted::note(self, country, &event);
            self.events.push((country, event));
        }
    }

    /// Tells two countries the same thing, or one of them once if they are the same.
    pub fn tell_both(&mut self, one: CountryId, other: CountryId, event: impl Into<Event>) {
        let event = event.into();
        if other != one {
            self.tell(other, event.clone());
        }
        self.tell(one, event);
    }

    pub fn tell_deity(&mut self, event: impl Into<Event>) {
        self.events.push((CountryId::DEITY, event.into()));
    }

    /// Makes an event public.
    pub fn proclaim(&mut self, milestone: Milestone) {
        self.milestones.push(milestone);
    }

    /// Makes an event public, and tells every country that it [reaches](Milestone::reaches).
    pub fn announce(&mut self, milestone: Milestone) {
        let readers = self.world.countries_in_use().filter(|reader| milestone.reaches(&self.world, reader.id));
        self.events.extend(readers.map(|reader| (reader.id, milestone.clone().into())));
        self.proclaim(milestone);
    }

    pub fn tell_everybody(&mut self, event: impl Into<Event>) {
        let event = event.into();
        let everybody = self.world.countries_in_use().map(|country| (country.id, event.clone()));
        self.events.extend(everybody);
    }

    /// Tells whoever gave the command, whoever's units it concerns.
    pub fn tell_actor(&mut self, event: impl Into<Event>) {
        if let Some(actor) = self.actor() {
            self.tell(actor, event);
        }
    }
}

/// Dice for looking ahead. The game's own stay out of it, so that a forecast tells nothing of the rolls to come.
pub(super) fn throwaway_dice() -> Dice {
    Dice::new(0)
}

impl Deref for Game {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::rules::update::UpdateEvent;
    use crate::world::Place;

    const US: CountryId = CountryId(1);

    fn game(dice_seed: u64) -> Game {
        Game::new(World::blank(Config::for_test("[world]\nwidth = 16\nheight = 8"), Dice::new(dice_seed)))
    }

    #[test]
    fn a_dry_run_leaves_nothing_behind() {
        let mut game = game(7);
        game.tell(US, UpdateEvent::Unrest(Place::default()));
        let money = game.dry_run(|game| {
            game.cause = Cause::Update;
            game.dice.roll(6);
            game.tell_deity(UpdateEvent::WonOver(Place::default()));
            game.countries.edit(US, |country| country.money = 5);
            game.dry_run(|game| game.countries.edit(US, |country| country.money = 9));
            game.countries[US].money
        });
        assert_eq!((money, game.countries[US].money), (5, 0));
        assert_eq!((game.cause, &game.dice), (Cause::Server, &Dice::new(7)));
        assert_eq!(game.events.iter().map(|&(to, _)| to).collect::<Vec<_>>(), [US]);
    }

    #[test]
    fn a_dry_run_tells_nothing_of_the_rolls_to_come() {
        let roll = |dice_seed| game(dice_seed).dry_run(|game| game.dice.fraction());
        assert_eq!(roll(7), roll(8));
    }
}
