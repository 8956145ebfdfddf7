//! Announcements: one board for everybody, which each reader filters for itself.

use crate::rules::Game;
use crate::rules::core::mail;
use crate::world::{CountryId, Message, MessageKind, Rejection, Status, World};

/// Whether anything is left of the sender's allowance. A deity has no limit.
pub fn has_room(world: &World, from: CountryId) -> bool {
    world.countries[from].status == Status::Deity
        || mail::room(world, MessageKind::Announcement, from, world.board.iter()) > 0
}

/// Posts an announcement of whole lines, for a sender that [`has_room`].
pub fn post(game: &mut Game, from: CountryId, text: String) {
    let announcement = mail::compose(game, MessageKind::Announcement, from, text);
    let announcement = mail::with_shared_date(game.board.iter().next_back(), announcement);
    let number = game.state.announcements_posted;
    game.board.put(number, announcement);
    game.state.edit(|state| state.announcements_posted += 1);
    let readers = game.countries.iter().filter(|country| country.has_mailbox()).map(|country| country.id);
    let readers: Vec<CountryId> =
        readers.filter(|&id| mail::accepts(game, id, from, Rejection::Announcements)).collect();
    for id in readers {
        game.countries
            .edit(id, |country| country.unread_announcements = country.unread_announcements.saturating_add(1));
    }
}

/// The announcements that a country does not reject now, oldest first, each with its number.
pub fn accepted_by(world: &World, reader: CountryId) -> impl Iterator<Item = (u64, &Message)> {
    world.board.iter().filter(move |(_, message)| mail::accepts(world, reader, message.from, Rejection::Announcements))
}

pub(super) fn expire(game: &mut Game) {
    if let Ok(days) = u32::try_from(game.config.mail.anno_keep_days) {
        let oldest = game.now().stamp().days_earlier(days.into());
        game.board.remove_where(|message| message.sent < oldest);
    }
}
