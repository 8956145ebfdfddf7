//! The notices that come before a prompt, and what the session remembers of the country until the next.

use super::{Preferences, Reply, say, time_limits};
use crate::rules::Game;
use crate::rules::nation::countries;
use crate::world::{CountryFlag, CountryId, Phase, Status, Switch, Viewer, World};

/// A country as of its last prompt.
#[derive(Clone, Copy, Debug)]
pub struct PromptState {
    pub viewer: Viewer,
    pub status: Status,
    pub btus: i32,
    pub minutes: i32,
    pub is_broke: bool,
    pub colour: Switch,
    pub preferences: Preferences,
    pub has_aliases: bool,
    /// The country may not play on, and has been told why.
    pub is_dismissed: bool,
}

impl PromptState {
    pub fn of(world: &World, id: CountryId) -> PromptState {
        let country = &world.countries[id];
        PromptState {
            viewer: world.viewer(id),
            status: country.status,
            btus: country.btus.max(0),
            minutes: country.time_used / 60,
            is_broke: country.money < 0,
            colour: country.colour,
            preferences: Preferences {
                editor: country.editor,
                pager: country.pager,
                beeps: country.flags.has(CountryFlag::Beep),
            },
            has_aliases: !world.accounts[id].aliases.is_empty(),
            is_dismissed: false,
        }
    }
}

/// Prints the notices that come before a prompt, and returns what the prompt shows.
pub fn before_prompt(game: &mut Game, reply: &mut Reply, was_broke: bool, at_login: bool) -> PromptState {
    reply.begin_closing();
    let id = reply.country();
    if reply.is_steward() {
        // The time and the notices are the ruler's.
        return PromptState::of(game, id);
    }
    let minutes = time_limits::count_time(game, id) / 60;
    let state = PromptState { minutes, ..PromptState::of(game, id) };
    if let Some(why) = time_limits::why_barred(game, id) {
        reply.say_if_any(why.trim_end());
        return PromptState { is_dismissed: true, ..state };
    }
    match (was_broke, state.is_broke) {
        (false, true) => say!(reply, "You are now broke. Until your treasury recovers, nothing is built or produced."),
        (true, false) => say!(reply, "You are no longer broke."),
        _ => {}
    }
    let country = &game.countries[id];
    let (telegrams, announcements) = (country.unread_telegrams, country.unread_announcements);
    if telegrams > 0 && (at_login || !country.flags.has(CountryFlag::Inform)) {
        say_waiting(reply, telegrams, "telegram");
        game.countries.edit(id, |country| country.unread_telegrams = 0);
    }
    if announcements > 0 {
        say_waiting(reply, announcements, "announcement");
        game.countries.edit(id, |country| country.unread_announcements = 0);
    }
    let is_playing = state.status == Status::Active && !game.countries[id].is_defeated && game.phase() != Phase::Ended;
    if is_playing && !countries::has_capital(game, id) {
        say!(reply, "You lost your capital... better designate one");
    }
    state
}

fn say_waiting(reply: &mut Reply, count: u16, noun: &str) {
    match count {
        1 => say!(reply, "You have a new {noun} waiting ..."),
        _ => say!(reply, "You have {} new {noun}s waiting ...", in_words(count.into())),
    }
}

fn in_words(number: usize) -> String {
    const SMALL: &str = "zero one two three four five six seven eight nine ten \
                         eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let nth = |words: &'static str, index: usize| words.split(' ').nth(index).unwrap_or_default();
    match number {
        0..20 => nth(SMALL, number).to_owned(),
        20..100 if number.is_multiple_of(10) => nth(TENS, number / 10 - 2).to_owned(),
        20..100 => format!("{}-{}", nth(TENS, number / 10 - 2), nth(SMALL, number % 10)),
        100 => "one hundred".to_owned(),
        _ => "several".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn counts_are_spelt_out() {
        assert_eq!([2, 19, 21, 90, 101].map(super::in_words), ["two", "nineteen", "twenty-one", "ninety", "several"]);
    }
}
