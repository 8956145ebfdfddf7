//! What a pair sets: a letter from the traditional tables, or a column by its name.

use std::fmt;

use crate::commands::prelude::*;
use crate::config::names::{self, Miss};
use crate::world::columns::Column;

/// In a table of keys, for a column that goes only by its name.
pub const NO_LETTER: char = ' ';

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Letter(char),
    Column(&'static str),
}

impl Key {
    /// A word that is, begins or extends a column's name means that column. Any other goes by its first letter.
    pub fn parse<R>(word: &str, columns: &'static [Column<R>]) -> Outcome<Key> {
        let Some(letter) = word.trim_start().chars().next() else { usage!("A key cannot be empty.") };
        if word.len() == 1 {
            return Ok(Key::Letter(letter));
        }
        let names = columns.iter().map(|column| &*column.name);
        match names::find(word, names.clone().zip(names.clone())) {
            Ok(name) => Ok(Key::Column(name)),
            Err(Miss::Unknown(_)) => {
                let longest = names.filter(|name| word.starts_with(name)).max_by_key(|name| name.len());
                Ok(longest.map_or(Key::Letter(letter), Key::Column))
            }
            Err(ambiguous) => usage!("{}", ambiguous.explain(word, "column")),
        }
    }

    pub fn is(self, letter: char, column: &'static str) -> bool {
        self == Key::Letter(letter) || self == Key::Column(column)
    }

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
