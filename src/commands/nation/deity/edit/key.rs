//! The keys of `edit`: a letter from the traditional tables, or a column by its name.

use std::fmt;

use crate::commands::prelude::*;
use crate::config::names::{self, Miss};
use crate::world::columns::Column;

/// Stands in a table of keys for the letter of a column that goes only by its name.
pub const NO_LETTER: char = ' ';

/// A key's letter, and what `edit` calls it.
pub type Label = (char, &'static str);

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Letter(char),
    Column(&'static str),
}

impl Key {
    /// Reads a key. A word means the column that it is, begins or extends, or else the key whose label it begins.
    /// Only a capitalised word goes by its first letter: taken for `r`, "reserves" would set a country's password.
    pub fn parse<R>(word: &str, columns: &'static [Column<R>], labels: &[Label]) -> Outcome<Key> {
        let Some(letter) = word.trim_start().chars().next() else { usage!("A key cannot be empty.") };
        if word.len() == 1 || letter.is_ascii_uppercase() {
            return Ok(Key::Letter(letter));
        }
        let columns = columns.iter().map(|column| (&*column.name, Key::Column(&column.name)));
        let labels = labels.iter().filter(|&&(letter, _)| letter != NO_LETTER);
        let labels = labels.map(|&(letter, label)| (label, Key::Letter(letter)));
        let extended = columns.clone().filter(|(name, _)| word.starts_with(name)).max_by_key(|(name, _)| name.len());
        let found = match (names::find(word, columns.clone()), extended) {
            (Err(Miss::Unknown(_)), Some((_, key))) => Ok(key),
            (Err(Miss::Unknown(_)), None) => names::find(word, columns.chain(labels)),
            (found, _) => found,
        };
        Ok(found.map_err(|miss| SyntaxError(miss.explain(word, "column")))?)
    }

    pub fn is(self, letter: char, column: &'static str) -> bool {
        self == Key::Letter(letter) || self == Key::Column(column)
    }

    /// The usage error for a key that a `kind` of thing does not have.
    pub fn unknown<T>(self, kind: &str) -> Outcome<T> {
        let advice = "`edit` without keys shows them all.";
        match self {
            Key::Letter(letter) => usage!("{letter} is no key for a {kind}. Case matters; {advice}"),
            Key::Column(name) if name.starts_with(['x', 'y']) => {
                usage!("{name} is half of a place. Set the whole of it, as X,Y, by its key: {advice}")
            }
            Key::Column(name) => usage!("A {kind}'s {name} cannot be edited. Most things have a key: {advice}"),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Letter(letter) => letter.fmt(f),
            Key::Column(name) => name.fmt(f),
        }
    }
}
