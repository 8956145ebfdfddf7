//! A history by country. A number that is given to a new country begins a new career, and a new name does not.

use std::collections::BTreeMap;

use super::{Figures, History, Identity, Moment, Roster};
use crate::world::{CountryId, Status};

/// One country, through the frames that it is in.
pub struct Career {
    pub country: CountryId,
    /// Who it was in its last frame.
    pub identity: Identity,
    /// The other names that it has had since it left sanctuary.
    pub former_names: Vec<String>,
    /// The place of its first frame among all the history's frames.
    pub first_frame: usize,
    /// Its figures in that frame and each later one.
    pub course: Vec<(Moment, Figures)>,
}

impl Career {
    /// Its figures in a frame, if it is in that one.
    pub fn figures_in(&self, frame: usize) -> Option<&Figures> {
        Some(&self.course.get(frame.checked_sub(self.first_frame)?)?.1)
    }

    fn go_on(&mut self, identity: &Identity) {
        let old = std::mem::replace(&mut self.identity, identity.clone());
        if old.status == Status::Active && old.name != identity.name {
            self.former_names.retain(|name| *name != old.name && *name != identity.name);
            self.former_names.push(old.name);
        }
    }
}

/// The careers under the wanted country numbers, in the order of their beginnings.
pub fn careers(history: &History, is_wanted: impl Fn(CountryId) -> bool) -> Vec<Career> {
    let (mut careers, mut roster) = (Vec::<Career>::new(), Roster::default());
    let mut latest: BTreeMap<CountryId, usize> = BTreeMap::new();
    for (number, mut frame) in history.frames().enumerate() {
        frame.countries.retain(|change| is_wanted(change.country));
        roster.apply(&frame.countries);
        latest.retain(|country, place| {
            roster.0.get(country).is_some_and(|totals| careers[*place].identity.lives_on_as(&totals.identity))
        });
        for (&country, totals) in &roster.0 {
            let place = *latest.entry(country).or_insert_with(|| {
                let identity = totals.identity.clone();
                careers.push(Career { country, identity, former_names: vec![], first_frame: number, course: vec![] });
                careers.len() - 1
            });
            careers[place].go_on(&totals.identity);
            careers[place].course.push((frame.moment, totals.figures));
        }
    }
    careers
}
