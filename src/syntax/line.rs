//! Splitting a line into words, a condition and a redirection.

use super::SyntaxError;
use crate::config::characters;

const MAX_WORDS: usize = 127;

/// One line of input, split into its parts.
#[derive(Debug, Default, PartialEq)]
pub struct CommandLine {
    /// The whole line, as typed.
    pub text: String,
    /// The command and its arguments, each with where it starts in `text`.
    words: Vec<(String, usize)>,
    /// The conditions without their `?`, each with where it starts in `text`.
    conditions: Vec<(String, usize)>,
    redirection_start: Option<usize>,
}

impl CommandLine {
    pub fn parse(text: String) -> CommandLine {
        CommandLine::split(text, true)
    }

    /// Splits a line into words only, as at login: `?`, `>` and `|` mean nothing.
    pub fn parse_plain(text: String) -> CommandLine {
        CommandLine::split(text, false)
    }

    fn split(text: String, has_extras: bool) -> CommandLine {
        let is_blank = |byte: u8| byte == b' ' || byte == b'\t';
        let mut line = CommandLine::default();
        let mut end = 0;
        while let Some(blanks) = text[end..].bytes().position(|byte| !is_blank(byte)) {
            let start = end + blanks;
            if has_extras && text[start..].starts_with(['>', '|']) {
                line.redirection_start = Some(start);
                break;
            }
            let mut is_quoted = false;
            let is_end = |byte: u8| {
                is_quoted ^= byte == b'"';
                is_blank(byte) && !is_quoted
            };
            end = text[start..].bytes().position(is_end).map_or(text.len(), |length| start + length);
            let typed = &text[start..end];
            let mut word = if typed.contains('"') { typed.replace('"', "") } else { typed.to_owned() };
            if has_extras && typed.starts_with('?') {
                line.conditions.push((word.split_off(1), start));
            } else {
                line.words.push((word, start));
            }
        }
        CommandLine { text, ..line }
    }

    /// Refuses a line that cannot be an order as it stands: one with a character that is not plain ASCII, with its
    /// condition lost in an open quote, or with too many words. A redirection may have any character, and so may free
    /// text, which begins at word `text_from`.
    pub fn check(&self, text_from: Option<usize>) -> Result<(), SyntaxError> {
        let ends = [text_from.and_then(|index| self.start_of_rest(index)), self.redirection_start];
        let end = ends.into_iter().flatten().min().unwrap_or(self.text.len());
        let undecoded = characters::first_undecoded(&self.text[..self.redirection_start.unwrap_or(self.text.len())]);
        if let Some(letter) = characters::first_not_plain(&self.text[..end]).or(undecoded) {
            return Err(SyntaxError(format!("Nothing is done, since that line has {letter}. {}", letter.remedy())));
        }
        let order = &self.text[..end];
        let open_quote = order.rsplit_once('"').filter(|_| order.matches('"').count() % 2 == 1);
        if open_quote.is_some_and(|(_, quoted)| quoted.contains(" ?")) {
            return Err(SyntaxError(
                "Nothing is done, since a quote is left open and takes in the condition.".to_owned(),
            ));
        }
        if text_from.is_none() && self.words.len() > MAX_WORDS {
            return Err(SyntaxError(format!("Nothing is done, since that line has over {MAX_WORDS} words. Split it.")));
        }
        Ok(())
    }

    /// One word of the line, of which word 0 is the command.
    pub fn word(&self, index: usize) -> Option<&str> {
        self.words.get(index).map(|(word, _)| word.as_str())
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|(word, _)| word.as_str())
    }

    /// The line's conditions in order, each without its `?`. Only the last one counts.
    pub fn conditions(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.conditions.iter().map(|(condition, _)| condition.as_str())
    }

    /// The line from this word on exactly as typed, with whatever looks like a condition just before the word.
    /// That part then no longer counts as words and conditions.
    pub fn take_rest(&mut self, index: usize) -> Option<String> {
        let start = self.start_of_rest(index)?;
        self.words.truncate(index);
        self.conditions.retain(|&(_, at)| at < start);
        Some(self.text[start..].to_owned())
    }

    fn start_of_rest(&self, index: usize) -> Option<usize> {
        let &(_, before) = self.words.get(index.checked_sub(1)?)?;
        let starts = self.words.get(index).into_iter().chain(&self.conditions).map(|&(_, start)| start);
        starts.filter(|&start| start > before).min()
    }

    /// The line from its `>` or `|` on, exactly as typed.
    pub fn redirection(&self) -> Option<&str> {
        self.redirection_start.map(|start| &self.text[start..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<String> {
        CommandLine::parse(text.to_owned()).words().map(str::to_owned).collect()
    }

    #[test]
    fn quotes_join_words_and_are_dropped() {
        assert_eq!(words("a\"b c\"d\t\"\"  \"open to the end "), ["ab cd", "", "open to the end "]);
        assert_eq!(words("\"?x\" a>b caf\u{e9}"), ["?x", "a>b", "caf\u{e9}"]);
    }

    #[test]
    fn conditions_stand_anywhere_and_a_redirection_takes_the_rest() {
        let line = CommandLine::parse("census ?a>1 * ?name=\"'x y'\" >> \u{e9} ?b".to_owned());
        assert!(line.words().eq(["census", "*"]));
        assert!(line.conditions().eq(["a>1", "name='x y'"]));
        assert_eq!(line.redirection(), Some(">> \u{e9} ?b"));
    }

    #[test]
    fn a_login_line_has_only_words() {
        assert!(CommandLine::parse_plain("pass ?>| >x".to_owned()).words().eq(["pass", "?>|", ">x"]));
    }
}
