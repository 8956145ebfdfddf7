//! Errors that point into the files that a deity writes.

use std::fmt;
use std::path::{Path, PathBuf};

/// What is wrong with a configuration file, rule table or schedule, and where.
#[derive(Debug, thiserror::Error)]
pub struct ConfigError {
    file: PathBuf,
    line: Option<usize>,
    pub(super) problem: String,
}

impl ConfigError {
    pub(super) fn new(file: &Path, line: Option<usize>, problem: impl Into<String>) -> ConfigError {
        // The problem quotes the file, and is shown on terminals.
        ConfigError { file: file.to_owned(), line, problem: problem.into().replace(char::is_control, " ") }
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file.display(), self.problem),
            None => write!(f, "{}: {}", self.file.display(), self.problem),
        }
    }
}
