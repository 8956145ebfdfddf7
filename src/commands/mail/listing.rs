//! Showing a run of messages, for `read` and `wire`.

use std::borrow::Cow;

use super::compose::unlike_a_header;
use super::folding;
use crate::commands::framework::Style;
use crate::commands::prelude::*;
use crate::config::characters;
use crate::notices;
use crate::syntax::YesNo;
use crate::world::{Message, MessageKind, Stamp};

/// Messages copied out of the world, so that the session can send them at the reader's pace.
pub struct Listing {
    pub entries: Vec<Entry>,
    /// How many of the messages tell of an attack, folded ones too.
    attacks: usize,
    pub is_folded: bool,
}

pub struct Header {
    /// How many headers come before it, those of folded messages too.
    pub position: usize,
    pub from: CountryId,
    pub sender: String,
    pub sent: Stamp,
    pub date: String,
}

pub struct Entry {
    /// The message's header, unless it shares that of the entry before it.
    pub header: Option<Header>,
    pub is_attack: bool,
    pub kind: MessageKind,
    pub text: String,
}

impl Entry {
    pub fn is_by_a_player(&self) -> bool {
        matches!(self.kind, MessageKind::Telegram | MessageKind::Announcement)
    }

    /// The text as it is shown.
    pub fn shown_text(&self) -> Cow<'_, str> {
        // A letter in an older game, or in an imported one, has not been through `compose`.
        match self.is_by_a_player() {
            true => self.text.lines().map(|line| unlike_a_header(&characters::visible(line).0)).collect(),
            false => Cow::from(&self.text),
        }
    }
}

impl Listing {
    pub fn of<'a>(world: &World, messages: impl Iterator<Item = (u64, &'a Message)>) -> Listing {
        let (mut last, mut headers) = (None, 0);
        let entry = |(_, message): (u64, &'a Message)| {
            let shares_header = last.replace(message).is_some_and(|before| message.continues(before));
            let header = (!shares_header).then(|| Header {
                position: headers,
                from: message.from,
                sender: world.countries[message.from].name.clone(),
                sent: message.sent,
                date: notices::date(world.config, message.sent),
            });
            headers += usize::from(header.is_some());
            Entry { header, is_attack: message.is_attack, kind: message.kind, text: message.text.clone() }
        };
        let entries: Vec<Entry> = messages.map(entry).collect();
        Listing { attacks: entries.iter().filter(|entry| entry.is_attack).count(), entries, is_folded: false }
    }

    /// Folds what is repeated. `names` are the countries' names that have digits.
    pub fn folded(mut self, names: &[String]) -> Listing {
        self.is_folded = folding::fold_mail(&mut self.entries, names);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub async fn print(&self, ctx: &mut Context<'_>) {
        let mut out = ctx.output();
        for entry in &self.entries {
            if let Some(header) = &entry.header {
                row!(out, "\n{}", header.line(entry.kind));
            }
            if entry.is_attack {
                out.styled(Style::RED, "*** ATTACK ***").end_line();
            }
            out.mail_text(&entry.shown_text());
            ctx.print(&mut out).await;
        }
        if self.attacks > 0 {
            let summary = format!("This mail tells of {} on you, marked above.", count(self.attacks, "attack"));
            out.text("\n").styled(Style::RED, summary).end_line();
            ctx.print(&mut out).await;
        }
    }
}

impl Header {
    /// The line above a message. Clients parse it, spaces and all.
    fn line(&self, kind: MessageKind) -> String {
        let sender = format!("{}, (#{})", self.sender, self.from);
        let what = match kind {
            MessageKind::Telegram => format!("Telegram from {sender}"),
            MessageKind::Announcement => format!("Announcement from {sender}"),
            MessageKind::Bulletin => format!("BULLETIN from {sender}"),
            MessageKind::ProductionReport => "Production Report ".to_owned(),
        };
        format!("> {what}  dated {}", self.date)
    }
}

/// The countries' names that have digits, which folding must not take for figures.
pub fn names_with_digits(world: &World) -> Vec<String> {
    let names = world.countries_in_use().map(|country| &country.name);
    names.filter(|name| name.bytes().any(|byte| byte.is_ascii_digit())).cloned().collect()
}

/// Asks whether to delete what was listed. Anything but a yes, an abort too, keeps the messages.
pub async fn confirm_deleting(ctx: &mut Context<'_>, question: &str) -> bool {
    // What has been skipped in the pager is kept.
    if !ctx.show_all().await {
        ctx.given();
        return false;
    }
    YesNo::of(&ctx.given_or_asked(question).await.unwrap_or_default()) == YesNo(true)
}
