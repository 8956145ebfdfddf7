//! The line editor: keys go in, and finished lines come out. It neither reads nor draws anything.

use std::collections::VecDeque;

use super::history::History;
use super::keys::{Key, Span};
use super::line::TypedLine;

const MOST_UNDOS: usize = 16;
const MOST_SEARCH_BYTES: usize = 100;

/// What a line is being typed for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Purpose {
    Command,
    /// The answer to a question. Answers have a history of their own, so that they do not crowd out the commands.
    #[default]
    Answer,
    /// A password, which is neither shown nor kept.
    Secret,
}

/// What a key has come to, beyond a change of the line.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Enter(String),
    /// The line has been entered, but some of it did not fit.
    TooLong,
    Interrupt,
    End,
    /// Tab asks for the word before the cursor to be completed.
    Complete,
    ClearScreen,
}

/// A search through the history, which narrows as it is typed.
#[derive(Debug)]
struct Search {
    wanted: String,
    has_failed: bool,
    /// The line, and which it was in the history, from before the search.
    start: (TypedLine, Option<usize>),
}

#[derive(Debug, Default)]
pub struct Editor {
    max_line_bytes: usize,
    purpose: Purpose,
    line: TypedLine,
    /// Whether typing has been dropped for want of room, which spoils the line until it is emptied.
    has_overflowed: bool,
    commands: History,
    answers: History,
    /// The age of the line that is on show from the history.
    recalled: Option<usize>,
    /// The new line, while one from the history is on show.
    draft: TypedLine,
    search: Option<Search>,
    last_search: String,
    killed: String,
    undos: VecDeque<TypedLine>,
    last_key: Option<Key>,
}

impl Editor {
    pub fn new(max_line_bytes: usize) -> Editor {
        Editor { max_line_bytes, ..Editor::default() }
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn set_purpose(&mut self, purpose: Purpose) {
        self.purpose = purpose;
    }

    pub fn line(&self) -> &TypedLine {
        &self.line
    }

    /// What stands in place of the prompt during a search.
    pub fn search_prompt(&self) -> Option<String> {
        let search = self.search.as_ref()?;
        Some(format!("({} '{}') ", if search.has_failed { "no line has" } else { "search for" }, search.wanted))
    }

    /// Replaces the text before the cursor, as a completion does.
    pub fn replace_before_cursor(&mut self, text: &str) {
        if text != self.line.before_cursor() {
            self.remember();
            self.line.cut(Span::Start);
            self.insert(text);
        }
    }

    pub fn press(&mut self, key: Key) -> Option<Action> {
        let last_key = self.last_key.replace(key);
        if self.search.is_some() && self.press_in_search(key) {
            return None;
        }
        match key {
            Key::Enter => return Some(self.enter()),
            Key::Interrupt => {
                self.start_afresh();
                return Some(Action::Interrupt);
            }
            Key::DeleteOrEnd if self.line.text().is_empty() => return Some(Action::End),
            Key::Tab if self.purpose == Purpose::Command => return Some(Action::Complete),
            Key::ClearScreen => return Some(Action::ClearScreen),
            Key::Move(span) => self.line.move_over(span),
            Key::Undo => self.line = self.undos.pop_back().unwrap_or_else(|| self.line.clone()),
            Key::Older => self.recall(Some(self.recalled.map_or(0, |age| age + 1))),
            Key::Newer => self.recall(self.recalled.and_then(|age| age.checked_sub(1))),
            Key::Oldest => self.recall(self.history().map(History::len).and_then(|count| count.checked_sub(1))),
            Key::Newest => self.recall(None),
            Key::SearchOlder | Key::SearchNewer if self.purpose != Purpose::Secret => {
                let start = (self.line.clone(), self.recalled);
                self.search = Some(Search { wanted: String::new(), has_failed: false, start });
            }
            Key::SearchOlder | Key::SearchNewer | Key::CancelSearch | Key::PageDown => {}
            _ => self.change(key, last_key),
        }
        None
    }

    fn change(&mut self, key: Key, last_key: Option<Key>) {
        // A run of typing is undone a word at a time.
        if !matches!((last_key, key), (Some(Key::Char(_)), Key::Char(letter)) if letter != ' ') {
            self.remember();
        }
        match key {
            Key::Char(letter) => self.insert(letter.encode_utf8(&mut [0; 4])),
            Key::Tab => self.insert("\t"),
            Key::Backspace => _ = self.line.cut(Span::Left),
            Key::Delete | Key::DeleteOrEnd => _ = self.line.cut(Span::Right),
            Key::Kill(span) => self.kill(span, matches!(last_key, Some(Key::Kill(_)))),
            Key::Yank => self.insert(&self.killed.clone()),
            Key::Transpose => self.line.transpose(),
            Key::LastWord => {
                let word = self.history().and_then(|history| history.get(0)?.split_whitespace().next_back());
                self.insert(&word.map(str::to_owned).unwrap_or_default());
            }
            _ => {}
        }
        self.has_overflowed &= !self.line.text().is_empty() || matches!(key, Key::Yank | Key::LastWord);
    }

    fn insert(&mut self, text: &str) {
        if self.line.text().len() + text.len() > self.max_line_bytes {
            self.has_overflowed = true;
        } else {
            self.line.insert(text);
        }
    }

    /// Kills that follow each other are yanked back as one.
    fn kill(&mut self, span: Span, follows_kill: bool) {
        let cut = self.line.cut(span);
        if self.purpose == Purpose::Secret || cut.is_empty() {
            return;
        }
        let earlier = if follows_kill { self.killed.as_str() } else { "" };
        self.killed =
            if matches!(span, Span::WordRight | Span::End) { format!("{earlier}{cut}") } else { cut + earlier };
    }

    fn remember(&mut self) {
        if self.undos.len() == MOST_UNDOS {
            self.undos.pop_front();
        }
        self.undos.push_back(self.line.clone());
    }

    fn history(&self) -> Option<&History> {
        match self.purpose {
            Purpose::Command => Some(&self.commands),
            Purpose::Answer => Some(&self.answers),
            Purpose::Secret => None,
        }
    }

    /// Shows the line of this age if there is one, or with `None` the new line.
    fn recall(&mut self, age: Option<usize>) {
        let line = match age {
            Some(age) => self.history().and_then(|history| history.get(age)).map(TypedLine::new),
            None => self.recalled.map(|_| self.draft.clone()),
        };
        if let Some(line) = line {
            self.show(line, age);
        }
    }

    fn show(&mut self, line: TypedLine, age: Option<usize>) {
        let left = std::mem::replace(&mut self.line, line);
        if std::mem::replace(&mut self.recalled, age).is_none() {
            self.draft = left;
        }
        self.undos.clear();
    }

    /// Whether the search has used the key up. Any other key ends it, and then acts on the line that was found.
    fn press_in_search(&mut self, key: Key) -> bool {
        let Some(mut search) = self.search.take() else { return false };
        let count = self.history().map_or(0, History::len);
        match key {
            Key::Char(letter) => {
                if search.wanted.len() < MOST_SEARCH_BYTES {
                    search.wanted.push(letter);
                }
                self.find(&mut search, self.recalled.unwrap_or(0)..count);
            }
            Key::Backspace => {
                search.wanted.pop();
                self.find(&mut search, 0..count);
            }
            Key::SearchOlder | Key::SearchNewer => {
                if search.wanted.is_empty() {
                    search.wanted.clone_from(&self.last_search);
                }
                if key == Key::SearchOlder {
                    self.find(&mut search, self.recalled.map_or(0, |age| age + 1)..count);
                } else {
                    self.find(&mut search, (0..self.recalled.unwrap_or(0)).rev());
                }
            }
            Key::CancelSearch => {
                (self.line, self.recalled) = search.start;
                return true;
            }
            // The line on show does not have what was asked for, so Enter only ends the search.
            Key::Enter if search.has_failed => return true,
            _ => {
                self.last_search = search.wanted;
                return false;
            }
        }
        self.search = Some(search);
        true
    }

    fn find(&mut self, search: &mut Search, ages: impl Iterator<Item = usize>) {
        let found = self.history().and_then(|history| {
            let age = history.find(&search.wanted, ages)?;
            Some((TypedLine::at_match(history.get(age)?, &search.wanted), age))
        });
        match found {
            Some((line, age)) if !search.wanted.is_empty() => self.show(line, Some(age)),
            _ => {}
        }
        search.has_failed = !self.line.text().contains(&search.wanted);
    }

    fn enter(&mut self) -> Action {
        let (text, has_overflowed) = (self.line.text().to_owned(), self.has_overflowed);
        self.start_afresh();
        if has_overflowed {
            return Action::TooLong;
        }
        match self.purpose {
            Purpose::Command => self.commands.add(&text),
            Purpose::Answer => self.answers.add(&text),
            Purpose::Secret => {}
        }
        Action::Enter(text)
    }

    /// Forgets the line that is being typed.
    pub fn start_afresh(&mut self) {
        self.line = TypedLine::default();
        self.has_overflowed = false;
        self.recalled = None;
        self.search = None;
        self.last_key = None;
        self.undos.clear();
    }
}
