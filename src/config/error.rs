//! The files that a deity writes, and complaints that point into them.

use std::fmt;
use std::path::{Path, PathBuf};

/// What is wrong with a configuration file or rule table, and where.
#[derive(Debug, thiserror::Error)]
pub struct ConfigError {
    file: PathBuf,
    line: Option<usize>,
    pub(super) problem: String,
}

impl ConfigError {
    pub(super) fn new(file: &Path, line: Option<usize>, problem: impl Into<String>) -> ConfigError {
        ConfigError { file: file.to_owned(), line, problem: problem.into() }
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

/// The text of one file.
pub(super) struct Source {
    pub file: PathBuf,
    pub text: String,
}

impl Source {
    pub fn new(file: &Path, text: &str) -> Source {
        Source { file: file.to_owned(), text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n") }
    }

    pub fn read(file: &Path) -> Result<Source, ConfigError> {
        let bytes =
            std::fs::read(file).map_err(|why| ConfigError::new(file, None, format!("cannot read it: {why}")))?;
        match std::str::from_utf8(&bytes) {
            Ok(text) if !text.contains('\0') => Ok(Source::new(file, text)),
            _ => Err(ConfigError::new(file, None, "it is not UTF-8 text: save it with the encoding UTF-8")),
        }
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }

    pub fn error_at(&self, offset: usize, problem: impl Into<String>) -> ConfigError {
        ConfigError::new(&self.file, Some(self.line_at(offset)), problem)
    }

    pub fn error(&self, problem: impl Into<String>) -> ConfigError {
        ConfigError::new(&self.file, None, problem)
    }

    /// Quotes the offending line, since the parser's own message does not name the key.
    pub fn toml_error(&self, error: &toml::de::Error) -> ConfigError {
        let Some(span) = error.span() else { return self.error(error.message()) };
        let line = self.text.lines().nth(self.line_at(span.start) - 1).unwrap_or_default().trim();
        let quoted =
            if line.to_lowercase().contains("password") { line.split('=').next().unwrap_or_default() } else { line };
        self.error_at(span.start, format!("`{}`: {}", quoted.trim(), error.message()))
    }
}
