//! The text of a file that a deity wrote, whichever editor saved it and whatever letter case it uses.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::ConfigError;
use super::error::shorten;
use super::toml_advice::{self, value_of};

/// The most characters of a line that a complaint repeats.
const LONGEST_QUOTE: usize = 80;

pub(super) struct Source {
    pub file: PathBuf,
    /// The contents, without a byte-order mark, and with lines that end in LF.
    pub text: String,
}

impl Source {
    pub fn new(file: &Path, text: &str) -> Source {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Source { file: file.to_owned(), text: text.split_inclusive('\n').map(lower_switch).collect() }
    }

    pub fn read(file: &Path) -> Result<Source, ConfigError> {
        let bytes =
            std::fs::read(file).map_err(|why| ConfigError::new(file, None, format!("cannot read it: {why}")))?;
        match decode_text(&bytes) {
            Ok(text) => Ok(Source::new(file, &text)),
            Err(NotText::Malformed { line }) => {
                Err(ConfigError::new(file, Some(line), "it is not UTF-8 text: save it with the encoding UTF-8"))
            }
            Err(NotText::Nul { line }) => {
                let problem = "it has a NUL byte: the file is damaged, or is not saved with the encoding UTF-8";
                Err(ConfigError::new(file, Some(line), problem))
            }
        }
    }

    /// The text as TOML, with every key in lower case.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, ConfigError> {
        let mut document = DeTable::parse(&self.text).map_err(|error| self.toml_error(&error))?;
        self.lower_keys(document.get_mut())?;
        T::deserialize(Deserializer::from(document)).map_err(|error| self.toml_error(&error))
    }

    fn lower_keys(&self, table: &mut DeTable) -> Result<(), ConfigError> {
        for (key, mut value) in std::mem::take(table) {
            self.lower_keys_within(value.get_mut())?;
            let lower = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
            match (table.get_mut(&lower).map(Spanned::get_mut), value.get_mut()) {
                (None, _) => _ = table.insert(lower, value),
                // As with `[[Row]]` and `[[row]]`, whose rows keep the order of the file.
                (Some(DeValue::Array(rows)), DeValue::Array(more))
                    if more.iter().all(|row| row.get_ref().is_table()) =>
                {
                    more.iter().for_each(|row| rows.push(row.clone()));
                    rows.sort_by_key(|row| row.span().start);
                }
                _ => {
                    let problem = format!("{} is also there in another letter case: spell both alike", key.get_ref());
                    return Err(self.error_at(key.span().start, problem));
                }
            }
        }
        Ok(())
    }

    fn lower_keys_within(&self, value: &mut DeValue) -> Result<(), ConfigError> {
        match value {
            DeValue::Table(table) => self.lower_keys(table),
            DeValue::Array(values) => values.iter_mut().try_for_each(|value| self.lower_keys_within(value.get_mut())),
            _ => Ok(()),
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
        let Some(span) = error.span() else { return self.error(toml_advice::explain(error.message(), "", "")) };
        let number = self.line_at(span.start);
        let line = self.text.lines().nth(number - 1).unwrap_or_default().trim();
        let earlier: Vec<&str> = self.text.lines().take(number - 1).collect();
        let problem = toml_advice::explain(error.message(), line, &earlier.join("\n"));
        match toml_advice::quote(line) {
            "" => self.error_at(span.start, problem),
            quoted => self.error_at(span.start, format!("`{}`: {problem}", shorten(quoted, LONGEST_QUOTE))),
        }
    }
}

/// Why a file is not text, and the line on which that first shows.
#[derive(Debug, PartialEq)]
pub enum NotText {
    Malformed { line: usize },
    Nul { line: usize },
}

/// The text of a file in UTF-8, or in the UTF-16 with a byte-order mark that Windows calls Unicode.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let is_flaw = |letter: char| letter == '\0' || (is_malformed && letter == char::REPLACEMENT_CHARACTER);
    let Some(at) = text.find(is_flaw) else { return Ok(text) };
    let line = text[..at].matches('\n').count() + 1;
    Err(if text[at..].starts_with('\0') { NotText::Nul { line } } else { NotText::Malformed { line } })
}

/// TOML knows `true` and `false` only in lower case.
fn lower_switch(line: &str) -> String {
    let is_switch = |value: &&str| ["true", "false"].iter().any(|switch| switch.eq_ignore_ascii_case(value));
    value_of(line).filter(is_switch).map_or_else(|| line.to_owned(), |value| line.replace(value, &value.to_lowercase()))
}
