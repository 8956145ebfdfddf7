//! The lines that were typed earlier in a session.

use std::collections::VecDeque;

/// Beyond either limit, the oldest lines are forgotten.
const MOST_LINES: usize = 1000;
const MOST_BYTES: usize = 32 << 10;

/// Lines by their age, of which 0 is the latest.
#[derive(Debug, Default)]
pub struct History {
    lines: VecDeque<String>,
    bytes: usize,
}

impl History {
    /// Keeps a line, unless it is blank or repeats the latest.
    pub fn add(&mut self, line: &str) {
        if line.trim().is_empty() || self.get(0) == Some(line) {
            return;
        }
        self.lines.push_front(line.to_owned());
        self.bytes += line.len();
        while self.lines.len() > MOST_LINES || (self.bytes > MOST_BYTES && self.lines.len() > 1) {
            self.bytes -= self.lines.pop_back().map_or(0, |line| line.len());
        }
    }

    pub fn get(&self, age: usize) -> Option<&str> {
        self.lines.get(age).map(String::as_str)
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// The first of these ages whose line has `wanted` in it.
    pub fn find(&self, wanted: &str, mut ages: impl Iterator<Item = usize>) -> Option<usize> {
        ages.find(|&age| self.get(age).is_some_and(|line| line.contains(wanted)))
    }
}
