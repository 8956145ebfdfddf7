//! Errors that point into the files that a deity writes.

use std::fmt;
use std::path::{Path, PathBuf};

/// A complaint may repeat a value or a path from the file, of any length. These are the most characters that it keeps.
const LONGEST_WORD: usize = 200;
const LONGEST_PROBLEM: usize = 500;

/// What is wrong with a configuration file, rule table or schedule, and where.
#[derive(Debug, thiserror::Error)]
pub struct ConfigError {
    pub(crate) file: PathBuf,
    pub(crate) line: Option<usize>,
    pub(crate) problem: String,
}

impl ConfigError {
    pub(crate) fn new(file: &Path, line: Option<usize>, problem: impl Into<String>) -> ConfigError {
        // The problem quotes the file, and is shown on terminals.
        let problem = problem.into().replace(char::is_control, " ");
        let words: Vec<String> = problem.split(' ').map(|word| shorten(word, LONGEST_WORD)).collect();
        ConfigError { file: file.to_owned(), line, problem: shorten(&words.join(" "), LONGEST_PROBLEM) }
    }
}

/// Leaves out the middle of a text that has more than `most` characters.
pub(super) fn shorten(text: &str, most: usize) -> String {
    let letters: Vec<char> = text.chars().collect();
    if letters.len() <= most {
        return text.to_owned();
    }
    let [start, end] = [&letters[..most / 2], &letters[letters.len() - most / 2..]].map(String::from_iter);
    format!("{start}...{end}")
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file.display(), self.problem),
            None => write!(f, "{}: {}", self.file.display(), self.problem),
        }
    }
}
