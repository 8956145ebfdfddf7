//! The text that is being typed, and its cursor. A character is what a reader takes for one: a letter with its accents.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::keys::Span;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TypedLine {
    text: String,
    /// In bytes.
    cursor: usize,
}

impl TypedLine {
    /// A line with the cursor at its end.
    pub fn new(text: &str) -> TypedLine {
        TypedLine { text: text.to_owned(), cursor: text.len() }
    }

    /// A line with the cursor at the start of a match that `text` has.
    pub fn at_match(text: &str, wanted: &str) -> TypedLine {
        TypedLine { text: text.to_owned(), cursor: text.rfind(wanted).unwrap_or(text.len()) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn before_cursor(&self) -> &str {
        &self.text[..self.cursor]
    }

    pub fn after_cursor(&self) -> &str {
        &self.text[self.cursor..]
    }

    pub fn insert(&mut self, text: &str) {
        self.text.insert_str(self.cursor, text);
        self.cursor += text.len();
    }

    pub fn move_over(&mut self, span: Span) {
        let range = self.range(span);
        self.cursor = if range.start == self.cursor { range.end } else { range.start };
    }

    /// Removes what a span covers, and returns it.
    pub fn cut(&mut self, span: Span) -> String {
        let range = self.range(span);
        self.cursor = range.start;
        self.text.drain(range).collect()
    }

    /// Drags the character before the cursor past the next. At the end of the line it swaps the last two.
    pub fn transpose(&mut self) {
        if self.before_cursor().is_empty() || self.text.graphemes(true).nth(1).is_none() {
            return;
        }
        if self.after_cursor().is_empty() {
            self.move_over(Span::Left);
        }
        let dragged = self.cut(Span::Left);
        self.move_over(Span::Right);
        self.insert(&dragged);
    }

    fn range(&self, span: Span) -> Range<usize> {
        let (before, after) = (self.before_cursor().graphemes(true).rev(), self.after_cursor().graphemes(true));
        let back = |bytes: usize| self.cursor - bytes..self.cursor;
        let on = |bytes: usize| self.cursor..self.cursor + bytes;
        let is_in_word = |character: &str| character.starts_with(char::is_alphanumeric);
        match span {
            Span::Left => back(before.take(1).map(str::len).sum()),
            Span::Right => on(after.take(1).map(str::len).sum()),
            Span::WordLeft => back(word_bytes(before, is_in_word)),
            Span::WordRight => on(word_bytes(after, is_in_word)),
            Span::ArgumentLeft => back(word_bytes(before, |character| !character.starts_with(char::is_whitespace))),
            Span::Start => 0..self.cursor,
            Span::End => self.cursor..self.text.len(),
        }
    }
}

/// The bytes up to the far end of the first word.
fn word_bytes<'a>(characters: impl Iterator<Item = &'a str>, is_in_word: impl Fn(&str) -> bool) -> usize {
    let mut has_begun = false;
    let within = characters.take_while(|character| {
        has_begun |= is_in_word(character);
        !has_begun || is_in_word(character)
    });
    within.map(str::len).sum()
}
