//! Mailboxes.

use super::Game;
use crate::world::{CountryId, Message, MessageKind};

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
