//! Splitting a line into words, a condition and a redirection.

const MAX_WORDS: usize = 127;

/// One line of input, split into its parts.
#[derive(Debug, Default, PartialEq)]
pub struct CommandLine {
    /// The whole line, as typed.
    pub text: String,
    /// The command and its arguments, each with where it starts in `text`.
    words: Vec<(String, usize)>,
    /// The line's last condition, without its `?`.
    pub condition: Option<String>,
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
        let is_blank = |letter: char| letter == ' ' || letter == '\t';
        let mut line = CommandLine::default();
        let mut letters = text.char_indices().peekable();
        while let Some((start, first)) = letters.next() {
            if is_blank(first) {
                continue;
            }
            if has_extras && (first == '>' || first == '|') {
                line.redirection_start = Some(start);
                break;
            }
            let mut word = String::new();
            let mut quoted = false;
            let mut next = Some(first);
            while let Some(letter) = next {
                match letter {
                    '"' => quoted = !quoted,
                    _ if letter.is_ascii() => word.push(letter),
                    _ => {}
                }
                next = letters.next_if(|&(_, letter)| quoted || !is_blank(letter)).map(|(_, letter)| letter);
            }
            if has_extras && first == '?' {
                line.condition = Some(word.split_off(1));
            } else if line.words.len() < MAX_WORDS {
                line.words.push((word, start));
            }
        }
        CommandLine { text, ..line }
    }

    /// One word of the line, of which word 0 is the command. Words keep only their ASCII characters.
    pub fn word(&self, index: usize) -> Option<&str> {
        self.words.get(index).map(|(word, _)| word.as_str())
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|(word, _)| word.as_str())
    }

    /// The line from this word on, exactly as typed.
    pub fn rest(&self, index: usize) -> Option<&str> {
        self.words.get(index).map(|&(_, start)| &self.text[start..])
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
        assert_eq!(words("\"?x\" a>b caf\u{e9}"), ["?x", "a>b", "caf"]);
    }

    #[test]
    fn the_last_condition_counts_and_a_redirection_takes_the_rest() {
        let line = CommandLine::parse("census ?a>1 * ?name=\"'x y'\" >> \u{e9} ?b".to_owned());
        assert!(line.words().eq(["census", "*"]));
        assert_eq!(line.condition.as_deref(), Some("name='x y'"));
        assert_eq!(line.redirection(), Some(">> \u{e9} ?b"));
    }

    #[test]
    fn a_login_line_has_only_words() {
        assert!(CommandLine::parse_plain("pass ?>| >x".to_owned()).words().eq(["pass", "?>|", ">x"]));
    }
}
