//! What comes before and after every command: whether it may run, its bill, and the notices ahead of the prompt.

use super::{Outcome, Reply, Stop, fail, login, say};
use crate::commands::table::{Command, Mark};
use crate::rules::core::{bill, btu};
use crate::rules::nation::countries;
use crate::rules::{Game, settle};
use crate::world::{Colour, CountryFlag, CountryId, Status, Viewer, World};

/// A country as of its last prompt.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub viewer: Viewer,
    pub status: Status,
    pub btus: i32,
    pub minutes: i32,
    pub is_broke: bool,
    pub colour: Colour,
    /// It may not play on, and has been told why.
    pub is_dismissed: bool,
}

impl Standing {
    pub fn of(world: &World, id: CountryId) -> Standing {
        let country = &world.countries[id];
        Standing {
            viewer: world.viewer(id),
            status: country.status,
            btus: country.btus.max(0),
            minutes: country.time_used / 60,
            is_broke: country.money < 0,
            colour: country.colour,
            is_dismissed: false,
        }
    }
}

/// The checks before a command does or asks anything.
pub fn admit(world: &World, id: CountryId, command: &Command) -> Outcome {
    let (country, name) = (&world.countries[id], command.name);
    let why = if login::why_barred(world, id).is_some() {
        // The next prompt says why.
        String::new()
    } else if !command.is_open_to(country.status, world.config) {
        command.explain_closed(country.status, world.config)
    } else if country.status == Status::Deity {
        return Ok(());
    } else if command.has(Mark::Capital) && !countries::has_capital(world, id) {
        format!("`{name}` needs a capital. Designate a sector as one (type c), then name it with `capital`.")
    } else if command.has(Mark::Money) && country.money < 0 {
        format!("`{name}` needs money, and you are broke. Taxes come in at the update.")
    } else if !btu::can_afford(world, id, command.btus) {
        lack_of_btus(world, id, command.btus)
    } else {
        return Ok(());
    };
    Err(Stop::Refused(why))
}

/// Clients recognise the first phrase.
fn lack_of_btus(world: &World, id: CountryId, cost: i32) -> String {
    let left = bill::btus_left(world, id).max(0);
    format!(
        "You don't have the BTU's, bozo\nThat takes {cost} and you have {left}. More come at each login and update: see `info BTU`."
    )
}

impl Reply<'_> {
    /// Bills BTUs on top of the command's own, or fails if the country has too few.
    pub fn charge_btus(&mut self, game: &mut Game, cost: i32) -> Outcome {
        if !btu::can_afford(game, self.country(), cost) {
            fail!("{}", lack_of_btus(game, self.country(), cost));
        }
        bill::spend_btus(game, self.country(), cost);
        Ok(())
    }
}

/// Settles up, and says how the command ended.
pub fn conclude(game: &mut Game, reply: &mut Reply, command: &Command, stop: Option<&Stop>) {
    let country = reply.country();
    if matches!(stop, Some(Stop::Usage(_) | Stop::Aborted | Stop::Refused(_))) && game.underway[country].bill.fee > 0 {
        game.underway.edit(country, |underway| underway.bill.fee = 0);
    }
    settle::settle(game, country);
    reply.relate(game);
    reply.say_if_any(stop.map_or("", Stop::reason));
    match stop {
        Some(Stop::Usage(_) | Stop::Aborted) => say!(reply, "Usage: {}", command.synopsis()),
        Some(Stop::Failed(_)) => say!(reply, "command failed"),
        Some(Stop::Refused(_)) | None => {}
    }
}

/// Prints the notices that come before a prompt, and returns what the prompt shows.
pub fn before_prompt(game: &mut Game, reply: &mut Reply, was_broke: bool, at_login: bool) -> Standing {
    let id = reply.country();
    let minutes = login::count_time(game, id) / 60;
    let standing = Standing { minutes, ..Standing::of(game, id) };
    if let Some(why) = login::why_barred(game, id) {
        reply.say_if_any(why.trim_end());
        return Standing { is_dismissed: true, ..standing };
    }
    match (was_broke, standing.is_broke) {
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
    if standing.status == Status::Active && !countries::has_capital(game, id) {
        say!(reply, "You lost your capital... better designate one");
    }
    standing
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
