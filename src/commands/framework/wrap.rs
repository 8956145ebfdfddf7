//! Breaking prose into lines.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// Breaks a text at spaces into lines of at most `width` columns. A longer word gets a line to itself.
pub fn wrap(text: &str, width: usize) -> Vec<Cow<'_, str>> {
    let options = Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.word_separator(WordSeparator::Custom(words)))
}

/// A word that begins with `>` stays with the one before it: at the start of a line it would pass for a mail header.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let spaces = line.match_indices(' ').map(|(index, _)| index + 1);
    let breaks = spaces.filter(|&next| line[next..].starts_with(|letter| letter != ' ' && letter != '>'));
    let mut start = 0;
    Box::new(breaks.chain([line.len()]).map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])))
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn lines_break_only_at_spaces_and_never_before_a_mail_header() {
        assert_eq!(wrap("a well-known extraordinarily b", 8), ["a", "well-known", "extraordinarily", "b"]);
        assert_eq!(wrap("one two > Telegram", 8), ["one", "two >", "Telegram"]);
    }
}
