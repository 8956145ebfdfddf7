//! Mailboxes.
//!
//! A mailbox is bounded by an allowance for each kind of mail and each country that causes it, so nobody can
//! crowd out what others or the game have to say. Telegrams beyond it are refused. The game's own mail
//! is always delivered: older mail makes way, and the reader is told how much.

use super::briefing;
use super::news::{self, Action};
use crate::rules::{Cause, Game};
use crate::world::{CountryId, Message, MessageKind, Rejection, Status, World};

/// A message shares the header of the one before it if that is at most this old and from the same sender.
const SHARED_HEADER_SECONDS: i64 = 5;
/// What a message takes of an allowance besides its text, so that empty ones are not free.
const HEADER_BYTES: i64 = 64;
const KILOBYTE: i64 = 1024;

/// Why a telegram was not delivered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undelivered {
    NoMailbox,
    Rejected,
    /// The sender has used up its allowance in that mailbox.
    Full,
}

/// Whether `reader` takes this kind of message or offer from `sender`. Nobody can reject a deity.
pub fn accepts(world: &World, reader: CountryId, sender: CountryId, what: Rejection) -> bool {
    world.countries[sender].status == Status::Deity || !world.stance(reader, sender).rejects.has(what)
}

/// Whether the sender has allowance left in a mailbox. Any room is room for a whole telegram, so a sender can be told
/// before it writes.
pub fn has_room_for_telegram(world: &World, from: CountryId, to: CountryId) -> bool {
    room(world, MessageKind::Telegram, from, world.mail.of(to)) > 0
}

/// Delivers a telegram of whole lines that a player wrote.
pub fn send_telegram(game: &mut Game, from: CountryId, to: CountryId, text: &str) -> Result<(), Undelivered> {
    if !game.countries[to].has_mailbox() {
        return Err(Undelivered::NoMailbox);
    }
    if !accepts(game, to, from, Rejection::Telegrams) {
        return Err(Undelivered::Rejected);
    }
    if !has_room_for_telegram(game, from, to) {
        return Err(Undelivered::Full);
    }
    deliver(game, to, compose(game, MessageKind::Telegram, from, text.to_owned()));
    if from != to && [from, to].iter().all(|&id| game.countries[id].status != Status::Deity) {
        news::report(game, from, Action::SentTelegram, to, 1);
    }
    Ok(())
}

/// Delivers whole lines from the game itself, to a country with a mailbox: a production report during an update,
/// and otherwise a bulletin.
pub fn notify(game: &mut Game, to: CountryId, text: String, is_attack: bool) {
    let kind = if game.cause == Cause::Update { MessageKind::ProductionReport } else { MessageKind::Bulletin };
    let cause = game.actor().unwrap_or(CountryId::DEITY);
    let message = Message { cause, is_attack, ..compose(game, kind, CountryId::DEITY, text) };
    if is_attack {
        briefing::tally(game, to, |tallies| briefing::add_one(&mut tallies.attacks));
    }
    let dropped = messages_to_drop(game, to, &message);
    deliver(game, to, message);
    for &key in &dropped {
        game.mail.remove(key);
    }
    game.countries.edit(to, |country| country.mail_dropped = country.mail_dropped.saturating_add(dropped.len() as u32));
}

pub fn compose(world: &World, kind: MessageKind, from: CountryId, text: String) -> Message {
    Message { kind, from, cause: from, sent: world.now().stamp(), is_attack: false, text }
}

fn size(message: &Message) -> i64 {
    HEADER_BYTES + message.text.len() as i64
}

/// The bytes that are left of the allowance for one kind of mail from one cause. Negative if it is overdrawn.
pub fn room<'a>(
    world: &World,
    kind: MessageKind,
    cause: CountryId,
    filed: impl Iterator<Item = (u64, &'a Message)>,
) -> i64 {
    let limits = &world.config.mail;
    let kilobytes = match kind {
        MessageKind::Telegram => limits.telegram_kb,
        MessageKind::Bulletin => limits.bulletin_kb,
        MessageKind::ProductionReport => limits.report_kb,
        MessageKind::Announcement => limits.announcement_kb,
    };
    let used: i64 = filed.filter(|(_, old)| (old.kind, old.cause) == (kind, cause)).map(|(_, old)| size(old)).sum();
    i64::from(kilobytes) * KILOBYTE - used
}

/// The keys of the messages to drop for a new one: the oldest of the same allowance. Attacks go last, so that an
/// attacker cannot bury one under chatter.
fn messages_to_drop(world: &World, to: CountryId, new: &Message) -> Vec<u64> {
    let mut wanted = size(new) - room(world, new.kind, new.cause, world.mail.of(to));
    let older = |is_attack| {
        world
            .mail
            .of(to)
            .filter(move |(_, old)| (old.kind, old.cause, old.is_attack) == (new.kind, new.cause, is_attack))
    };
    // Chatter may overdraw the allowance by one message rather than push an attack out.
    let mut candidates = older(false).chain(older(true).filter(|_| new.is_attack || new.kind != MessageKind::Bulletin));
    let mut keys = Vec::new();
    while wanted > 0
        && let Some((key, old)) = candidates.next()
    {
        wanted -= size(old);
        keys.push(key);
    }
    keys
}

/// Gives a message the date of the one before it, if it can share that one's header.
pub fn with_shared_date(last: Option<(u64, &Message)>, mut new: Message) -> Message {
    if let Some((_, last)) = last {
        let now = std::mem::replace(&mut new.sent, last.sent);
        if !new.continues(last) || now.seconds_since(last.sent) > SHARED_HEADER_SECONDS {
            new.sent = now;
        }
    }
    new
}

fn deliver(game: &mut Game, to: CountryId, message: Message) {
    let last = game.mail.of(to).next_back();
    let message = with_shared_date(last, message);
    let has_header = !last.is_some_and(|(_, last)| message.continues(last));
    game.countries.edit(to, |country| {
        // More text under a header that has been read would otherwise go unnoticed.
        if has_header || (country.unread_telegrams == 0 && country.mail_read >= message.sent) {
            country.unread_telegrams = country.unread_telegrams.saturating_add(1);
        }
    });
    game.mail.append_for(to, message);
}

pub fn mark_read(game: &mut Game, reader: CountryId) {
    let now = game.now().stamp();
    game.countries.edit(reader, |country| {
        country.unread_telegrams = 0;
        country.mail_read = now;
    });
}

/// How much of a mailbox has been shown.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    country: CountryId,
    last_key: u64,
    /// How many messages had been dropped for newer ones when the bookmark was made.
    pub dropped: u32,
}

impl Bookmark {
    /// A bookmark after a country's newest message. `None` for an empty mailbox.
    pub fn at_end(world: &World, country: CountryId) -> Option<Bookmark> {
        world.mail.of(country).next_back().map(|(key, _)| Bookmark::after(world, country, key))
    }

    /// A bookmark after the message that has this key.
    pub fn after(world: &World, country: CountryId, last_key: u64) -> Bookmark {
        Bookmark { country, last_key, dropped: world.countries[country].mail_dropped }
    }
}

/// Deletes the messages up to a bookmark, and keeps whatever has arrived since it was made.
pub fn delete_up_to(game: &mut Game, Bookmark { country, last_key, dropped }: Bookmark) {
    let shown: Vec<u64> = game.mail.of(country).map(|(key, _)| key).take_while(|&key| key <= last_key).collect();
    for key in shown {
        game.mail.remove(key);
    }
    game.countries.edit(country, |country| country.mail_dropped = country.mail_dropped.saturating_sub(dropped));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::rules::nation::countries;
    use crate::world::Dice;

    const READER: CountryId = CountryId(1);

    fn game_caused_by(cause: Cause) -> Game {
        let config = Config::for_test("mail = { bulletin_kb = 1, report_kb = 1 }");
        let mut game = Game::new(World::blank(config, Dice::new(1)));
        countries::add(&mut game, READER, "Aria".to_owned(), String::new(), Status::Active);
        Game { cause, ..game }
    }

    /// Mails 400 copies of `letter`, of which two fit in an allowance. Returns the first letter of each message kept.
    fn tell(game: &mut Game, letter: &str, is_attack: bool) -> String {
        notify(game, READER, letter.repeat(400), is_attack);
        game.mail.of(READER).map(|(_, message)| &message.text[..1]).collect()
    }

    #[test]
    fn an_attack_makes_way_only_for_a_newer_attack() {
        let mut game = game_caused_by(Cause::Command(CountryId(2)));
        let mailboxes = ["A", "b", "c", "D", "e", "f", "G"].map(|letter| tell(&mut game, letter, letter < "a"));
        assert_eq!(mailboxes, ["A", "Ab", "Ac", "AD", "ADe", "ADf", "DG"]);
        assert_eq!(game.countries[READER].mail_dropped, 5);
    }

    #[test]
    fn a_pending_delete_spares_a_letter_that_came_after_another_session_emptied_the_mailbox() {
        let mut game = game_caused_by(Cause::Update);
        tell(&mut game, "a", false);
        let shown_to_both = Bookmark::at_end(&game, READER).unwrap();
        delete_up_to(&mut game, shown_to_both);
        assert_eq!(tell(&mut game, "b", false), "b");
        delete_up_to(&mut game, shown_to_both);
        assert_eq!(tell(&mut game, "c", false), "bc");
    }

    #[test]
    fn the_newest_production_report_is_kept_however_long_it_is() {
        let mut game = game_caused_by(Cause::Update);
        assert_eq!(["a", "b", "c", "ddddd"].map(|letters| tell(&mut game, letters, false)), ["a", "ab", "bc", "d"]);
        assert_eq!(game.countries[READER].unread_telegrams, 4);
    }
}
