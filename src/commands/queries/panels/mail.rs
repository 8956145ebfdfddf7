//! The query `mail`: what `read` or `wire` would show.

use serde::{Deserialize, Serialize};

use crate::commands::mail::listing::{Header, Listing, names_with_digits};
use crate::commands::mail::shown::Tag;
use crate::commands::prelude::*;
use crate::commands::queries::{Answer, Asker, check_open};
use crate::rules::nation::politics::announcements;
use crate::world::MessageKind;

#[derive(Debug, Deserialize)]
pub struct Mailbox {
    /// Whether it is the board that everybody shares, and not the country's own mail.
    #[serde(default)]
    announcements: bool,
    #[serde(default)]
    unfolded: bool,
}

#[derive(Serialize)]
pub struct Mail {
    letters: Vec<Letter>,
    unread: usize,
    is_folded: bool,
    /// How many older messages have made way for newer ones.
    dropped: u32,
    /// The word by which `read` knows just these letters.
    tag: Option<String>,
    /// The most that a new letter may hold, with a byte for the end of each line.
    most_bytes: u32,
    why_not_write: Option<String>,
}

/// All that stands under one header.
#[derive(Serialize)]
struct Letter {
    kind: &'static str,
    from: u32,
    sender: String,
    date: String,
    is_new: bool,
    is_attack: bool,
    text: String,
}

pub async fn mail(asker: &Asker, Mailbox { announcements: is_board, unfolded }: Mailbox) -> Answer<Mail> {
    let copy = move |game: &mut Game, viewer: Viewer| {
        let (id, country) = (viewer.country, &game.countries[viewer.country]);
        let listing = match is_board {
            true => {
                let accepted = announcements::accepted_by(game, id);
                Listing::of(game, accepted.filter(|&(number, _)| number >= country.first_announcement))
            }
            false => Listing::of(game, game.mail.of(id)),
        };
        // The count of new mail is cleared when a prompt has told of it, so the dates are looked at too.
        let headers = listing.entries.iter().filter_map(|entry| entry.header.as_ref());
        let unopened = headers.rev().take_while(|header| header.sent > country.mail_read).count();
        let mail = Mail {
            letters: Vec::new(),
            unread: match is_board {
                true => country.unread_announcements.into(),
                false => unopened.max(country.unread_telegrams.into()),
            },
            is_folded: false,
            dropped: if is_board { 0 } else { country.mail_dropped },
            tag: (!is_board && !listing.is_empty()).then(|| Tag::of(game, id, usize::MAX).to_string()),
            most_bytes: game.config.mail.text_bytes as u32,
            why_not_write: check_open(game, id, if is_board { "announce" } else { "telegram" }).err(),
        };
        Ok((mail, listing, names_with_digits(game)))
    };
    let (mail, listing, names) = asker.read_as(if is_board { "wire" } else { "read" }, copy).await?;
    let word = move || {
        let headers = listing.entries.iter().filter(|entry| entry.header.is_some()).count();
        let listing = if unfolded { listing } else { listing.folded(&names) };
        Mail { is_folded: listing.is_folded, letters: letters(listing, headers.saturating_sub(mail.unread)), ..mail }
    };
    asker.compute(word).await
}

/// The first `read` headers have been read.
fn letters(listing: Listing, read: usize) -> Vec<Letter> {
    let mut letters: Vec<Letter> = Vec::new();
    for mut entry in listing.entries {
        if let Some(Header { position, from, sender, date, .. }) = entry.header.take() {
            let kind = match entry.kind {
                MessageKind::Telegram => "telegram",
                MessageKind::Announcement => "announcement",
                MessageKind::Bulletin => "bulletin",
                MessageKind::ProductionReport => "report",
            };
            let (from, is_new) = (from.0.into(), position >= read);
            letters.push(Letter { kind, from, sender, date, is_new, is_attack: false, text: String::new() });
        }
        if let Some(letter) = letters.last_mut() {
            letter.is_attack |= entry.is_attack;
            letter.text += &entry.shown_text();
        }
    }
    letters
}
