//! Mailboxes.

use super::Game;
use crate::world::{CountryId, Message, MessageKind, World};

/// A message shares the header of the one before it if that is at most this old and from the same sender.
const SHARED_HEADER_SECONDS: i64 = 5;

/// Files whole lines of text. Mail for a country without a mailbox is dropped.
pub fn send(game: &mut Game, to: CountryId, from: CountryId, kind: MessageKind, text: String) {
    if !game.countries[to].has_mailbox() {
        return;
    }
    let sent = game.now().stamp();
    let shares_header = |last: &Message| {
        let is_recent = sent.seconds_since(last.sent) <= SHARED_HEADER_SECONDS;
        last.from == from && last.kind == kind && is_recent && kind != MessageKind::ProductionReport
    };
    let last = game.mail.of(to).next_back().filter(|(_, last)| shares_header(last));
    match last.map(|(key, last)| (key, last.clone())) {
        Some((key, last)) => game.mail.put(key, Message { text: last.text + &text, ..last }),
        None => {
            game.mail.append_for(to, Message { kind, from, sent, text });
            game.countries.edit(to, |country| country.unread_telegrams = country.unread_telegrams.saturating_add(1));
        }
    }
}

/// How much of a mailbox has been shown.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    country: CountryId,
    last_key: u64,
    /// The last message may grow under its header while the reader is deciding.
    last_length: usize,
}

impl Bookmark {
    /// `None` for an empty mailbox.
    pub fn at_end(world: &World, country: CountryId) -> Option<Bookmark> {
        world.mail.of(country).next_back().map(|(last_key, last)| Bookmark {
            country,
            last_key,
            last_length: last.text.len(),
        })
    }
}

/// Keeps whatever has arrived since the bookmark was made.
pub fn delete_up_to(game: &mut Game, Bookmark { country, last_key, last_length }: Bookmark) {
    let unseen = game.mail.get(last_key).and_then(|last| {
        let text = last.text.get(last_length..).filter(|text| !text.is_empty())?.to_owned();
        Some(Message { text, ..*last })
    });
    let shown: Vec<u64> = game.mail.of(country).map(|(key, _)| key).take_while(|&key| key <= last_key).collect();
    shown.into_iter().for_each(|key| game.mail.remove(key));
    if let Some(unseen) = unseen {
        game.mail.put(last_key, unseen);
        game.countries.edit(country, |country| country.unread_telegrams = country.unread_telegrams.saturating_add(1));
    }
}
