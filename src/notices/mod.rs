//! The wording of events, for each reader in its own coordinates.

mod advice;
mod alerts;
mod clock;
mod core;
mod economy;
mod milestones;
mod movement;
mod nation;
mod reader;
mod sensing;
pub mod storms;
mod update;
mod war;

use std::collections::BTreeMap;

pub use advice::{answer, command_line, route as route_letters, word as item_word};
pub use alerts::alert;
pub use clock::{ANNOUNCEMENT_ALERT, MAIL_ALERT, mail_alert};
pub use milestones::{DEFEAT, country_names, milestone, outcome, phase};
pub use reader::{Reader, date, date_to_the_minute, date_without_year, local, unit_name};
pub use update::deposit;
pub use war::air::{SECTOR_HEADING, unit_heading};

pub use crate::english::{count, with_article};
use crate::rules::core::mail;
use crate::rules::nation::steward;
use crate::rules::{Cause, Event, Game, Visitor, attacks};
use crate::world::CountryId;

/// An event that can be put into words.
trait Notice {
    /// The event in one line or several, without the last line end. An empty text says nothing.
    fn word(&self, reader: &Reader) -> String;
}

impl<E: Notice> Visitor<E, String> for Reader<'_> {
    fn visit(&self, event: &E) -> String {
        event.word(self)
    }
}

/// Adds an event's lines to `text`.
pub fn write(text: &mut String, event: &Event, reader: &Reader) {
    let lines: String = event.accept(reader);
    if !lines.is_empty() {
        text.push_str(&lines);
        text.push('\n');
    }
}

/// Mails the step's remaining events: one bulletin, or one production report, to each country concerned. Milestones
/// follow in a bulletin of their own, where they stand out.
pub fn file(game: &mut Game) {
    if game.events.is_empty() {
        return;
    }
    let events = std::mem::take(&mut game.events).into_iter();
    let (milestones, others) = events.partition(|(_, event)| matches!(event, Event::Milestone(_)));
    mail_events(game, others);
    let cause = std::mem::replace(&mut game.cause, Cause::Server);
    mail_events(game, milestones);
    game.cause = cause;
}

fn mail_events(game: &mut Game, events: Vec<(CountryId, Event)>) {
    let mut letters: BTreeMap<CountryId, (String, bool)> = BTreeMap::new();
    for (country, event) in events {
        if game.countries[country].has_mailbox() {
            let (text, is_attack) = letters.entry(country).or_default();
            write(text, &event, &Reader::new(game, game.viewer(country)));
            *is_attack |= attacks::on(game, country, &event).is_some();
            if *is_attack || attacks::is_sighting(&event) {
                steward::alert(game, country);
            }
        }
    }
    for (country, (text, is_attack)) in letters.into_iter().filter(|(_, (text, _))| !text.is_empty()) {
        mail::notify(game, country, text, is_attack);
    }
}
