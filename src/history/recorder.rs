//! Writing a history as the game goes on.

use std::collections::{BTreeMap, BTreeSet};

use super::{Entry, Event, EventKind, Frame, History, Moment, PastMap, Roster};
use crate::rules::Milestone;
use crate::world::{CountryId, World};

/// A history, and the game as its last frame has it.
pub struct Recorder {
    history: History,
    map: PastMap,
    roster: Roster,
    /// The repeatable events since the last frame, by the country that caused them: their kind, and whom they befell.
    deeds: BTreeMap<CountryId, BTreeSet<(EventKind, CountryId)>>,
}

impl Recorder {
    /// Carries on with a world's history. An empty one begins with the world as it is.
    pub fn resume(history: History, world: &World) -> Recorder {
        let (map, roster) = (PastMap::sea(world.grid), Roster::default());
        let mut recorder = Recorder { history: history.clone(), map, roster, deeds: BTreeMap::new() };
        for entry in history.entries() {
            recorder.follow(&entry);
        }
        if history.frames().next().is_none() {
            recorder.add(Entry::Frame(recorder.frame(world, false)));
        }
        recorder
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Records the milestones of a step that has run, and a frame if it was an update or the end.
    ///
    /// Returns those that count: not what a country has done before in this turn, or beyond `allowances.public_events`.
    pub fn record<'a>(&mut self, world: &World, milestones: &'a [Milestone]) -> Vec<&'a Milestone> {
        let is_update = milestones.iter().any(|milestone| matches!(milestone, Milestone::Updated(_)));
        let is_end = milestones.iter().any(|milestone| matches!(milestone, Milestone::Ended { .. }));
        // All that reads the world comes before the first change, so that a panic leaves the history as it was.
        let frame = (is_update || is_end).then(|| self.frame(world, !is_update));
        let turn = world.state.turn.saturating_sub(is_update.into());
        let events: Vec<_> = milestones.iter().map(|milestone| Event::of(world, milestone, turn)).collect();

        let mut counted = Vec::new();
        for (milestone, event) in milestones.iter().zip(events) {
            match event {
                Some(event) if self.is_surplus(&event, world.config.allowances.public_events as usize) => continue,
                Some(event) => self.add(Entry::Event(event)),
                None => {}
            }
            counted.push(milestone);
        }
        if let Some(frame) = frame {
            self.add(Entry::Frame(frame));
        }
        counted
    }

    /// Adds a frame for what has been played since the last one, if that shows in the map or the totals.
    pub(super) fn record_present(&mut self, world: &World) {
        let frame = self.frame(world, true);
        if !frame.runs.is_empty() || !frame.countries.is_empty() {
            self.add(Entry::Frame(frame));
        }
    }

    fn is_surplus(&self, event: &Event, allowance: usize) -> bool {
        let deeds = self.deeds.get(&event.country).filter(|_| event.is_repeatable());
        deeds.is_some_and(|deeds| deeds.len() >= allowance || deeds.contains(&(event.kind, event.other)))
    }

    fn frame(&self, world: &World, is_mid_turn: bool) -> Frame {
        Frame {
            moment: Moment { update: world.state.turn.saturating_sub(1), date: world.now().stamp(), is_mid_turn },
            runs: self.map.changes_to(world),
            countries: self.roster.changes_to(&Roster::of(world)),
        }
    }

    fn add(&mut self, entry: Entry) {
        self.history.push(&entry);
        self.follow(&entry);
    }

    fn follow(&mut self, entry: &Entry) {
        match entry {
            Entry::Frame(frame) => {
                self.map.apply(&frame.runs, |_, _| ());
                self.roster.apply(&frame.countries);
                self.deeds.clear();
            }
            Entry::Event(event) if event.is_repeatable() => {
                self.deeds.entry(event.country).or_default().insert((event.kind, event.other));
            }
            Entry::Event(_) => {}
        }
    }
}
