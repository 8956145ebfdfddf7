//! One line of the journal. Tabs part its fields: time, turn, country's number and name, session, address, kind and text.

use std::fmt::Write;

use chrono::{DateTime, SecondsFormat};

use crate::config::{Symbol, Zone, characters, symbols};
use crate::world::{CountryId, SessionId, Time};

symbols! {
    pub enum Kind {
        /// A command, whether typed, from a batch or from an alias.
        Order = 0 "order",
        Answer = 1 "answer",
        /// The name of an alias, whose commands follow.
        Alias = 2 "alias",
        /// A line that ran no command.
        Refused = 3 "refused",
        /// What a command whose line is hidden tells of itself.
        Note = 4 "note",
        Login = 5 "login",
        Logout = 6 "logout",
        /// A login that failed.
        Denied = 7 "denied",
        Update = 8 "update",
        /// A public event of the game.
        Event = 9 "event",
        Server = 10 "server",
        /// What the deity did with a subcommand.
        Shell = 11 "shell",
    }
}

/// Whom an entry is about, as far as that is known.
#[derive(Clone, Copy)]
pub struct Author<'a> {
    pub country: Option<CountryId>,
    pub name: &'a str,
    pub session: Option<SessionId>,
    pub address: &'a str,
}

impl Author<'_> {
    pub const SERVER: Author<'static> = Author { country: None, name: "", session: None, address: "" };
}

/// Entries on their way to the journal, as the lines that it will hold.
#[derive(Default)]
pub struct Batch {
    pub(super) lines: String,
    /// The last time that was written out. The steps of one round all have the same.
    dated: Option<(Time, String)>,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn add(&mut self, time: Time, turn: Option<i32>, author: Author, kind: Kind, text: &str) {
        self.dated.take_if(|(dated, _)| *dated != time);
        let (_, date) = self.dated.get_or_insert_with(|| {
            let utc = DateTime::from_timestamp_millis(time.0).unwrap_or_default();
            (time, utc.to_rfc3339_opts(SecondsFormat::Millis, true))
        });
        let line = &mut self.lines;
        line.push_str(date);
        push_number(line, turn);
        push_number(line, author.country.map(|country| country.0));
        push_text(line, author.name);
        push_number(line, author.session.map(|session| session.0));
        push_text(line, author.address);
        push_text(line, kind.name());
        push_text(line, text);
        line.push('\n');
    }
}

fn push_number(line: &mut String, number: Option<impl itoa::Integer>) {
    line.push('\t');
    if let Some(number) = number {
        line.push_str(itoa::Buffer::new().format(number));
    }
}

/// Adds a field, in which whatever could end it, or act on a terminal, is written as in `\u{1b}`.
fn push_text(line: &mut String, text: &str) {
    line.push('\t');
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'\\') {
        return line.push_str(text);
    }
    for letter in text.chars() {
        match letter {
            '\\' => line.push_str("\\\\"),
            '\t' => line.push_str("\\t"),
            _ if characters::is_invisible(letter) => _ = write!(line, "{}", letter.escape_unicode()),
            _ => line.push(letter),
        }
    }
}

/// Whom a line counts against in the journal's size: the country of its session, or else the server. Anybody can fail to
/// log in as any country, so such lines have a share of their own.
pub(super) fn owner(line: &[u8]) -> &[u8] {
    let mut fields = line.split(|&byte| byte == b'\t').skip(2);
    let [country, _, session, address] = std::array::from_fn(|_| fields.next().unwrap_or_default());
    if session.is_empty() && !address.is_empty() { b"strangers" } else { country }
}

/// A line that has been read back. A field that does not apply is empty.
pub struct Entry<'a> {
    pub time: Time,
    turn: &'a str,
    pub(super) country: &'a str,
    pub(super) name: &'a str,
    session: &'a str,
    address: &'a str,
    kind: &'a str,
    pub text: &'a str,
}

impl<'a> Entry<'a> {
    /// `None` if the line is damaged.
    pub fn parse(line: &'a [u8]) -> Option<Entry<'a>> {
        let line = str::from_utf8(line).ok().filter(|line| !line.contains(characters::is_invisible))?;
        let mut fields = line.split('\t');
        let [time, turn, country, name, session, address, kind, text] = std::array::from_fn(|_| fields.next());
        let time = Time(DateTime::parse_from_rfc3339(time?).ok()?.timestamp_millis());
        let (turn, country, name, session, address) = (turn?, country?, name?, session?, address?);
        fields.next().is_none().then_some(Entry {
            time,
            turn,
            country,
            name,
            session,
            address,
            kind: kind?,
            text: text?,
        })
    }

    /// All but the text, as a person reads it: `2026-12-25 12:00:00 turn 3 Arden (#1) session 4 127.0.0.1 order: `.
    pub fn heading(&self, zone: Zone) -> String {
        let local = zone.local(self.time.0.div_euclid(1000)).unwrap_or_default();
        let mut heading = local.format("%Y-%m-%d %H:%M:%S ").to_string();
        let parts = [
            ("turn ", self.turn, " "),
            ("", self.name, " "),
            ("(#", self.country, ") "),
            ("session ", self.session, " "),
            ("", self.address, " "),
            ("", self.kind, ": "),
        ];
        for (before, field, after) in parts.into_iter().filter(|(_, field, _)| !field.is_empty()) {
            heading.extend([before, field, after]);
        }
        heading
    }
}
