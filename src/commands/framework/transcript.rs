//! What a session has typed, as far as the journal may know it.
//!
//! A line goes to the actor with the session's next step, and so is recorded in the order in which the game acted, and
//! only once that step is stored. Hidden is the default wherever a password could be: in a line that names no command,
//! in an alias's arguments, and in the rest of the line and the answers of a command that is marked `Secret`.

use super::{Context, Prompt};
use crate::commands::table::{COMMANDS, Command};
use crate::journal::Kind;
use crate::syntax::CommandLine;

const HIDDEN: &str = "***";
/// Answers that no step follows are sent off by themselves once there are this many.
const MOST_WAITING: usize = 32;

pub(super) struct Typed {
    pub kind: Kind,
    pub shown: String,
    /// All of a line that is partly hidden, in case its command [discloses](Context::disclose) it.
    whole: Option<String>,
}

/// The lines that wait for the session's next step.
#[derive(Default)]
pub(super) struct Transcript(Vec<Typed>);

/// A line's first words, and a mark if it has more. A password may look like a condition or a redirection.
fn first_words(line: &CommandLine, count: usize) -> String {
    let has_more = line.word(count).is_some() || line.conditions().len() > 0 || line.redirection().is_some();
    line.words().take(count).chain(has_more.then_some(HIDDEN)).collect::<Vec<_>>().join(" ")
}

/// The commands whose names begin with a word.
fn abbreviated_by(word: &str) -> impl Iterator<Item = &'static Command> {
    let from = COMMANDS.partition_point(|command| command.name < word);
    COMMANDS[from..].iter().copied().take_while(move |command| command.name.starts_with(word))
}

impl Transcript {
    fn add(&mut self, kind: Kind, shown: String, whole: Option<String>) {
        self.0.push(Typed { kind, shown, whole });
    }

    /// Adds a line that is about to run, or with [`Kind::Refused`] one that names a command and cannot run it.
    pub fn order(&mut self, kind: Kind, command: &Command, line: &CommandLine) {
        self.0.iter_mut().for_each(|earlier| earlier.whole = None);
        // `ad` is short for `advise` unless a deity types it, but may be meant for `add`.
        let meant = line.word(0).filter(|&word| word != command.name).into_iter().flat_map(abbreviated_by);
        match command.secret_from().or_else(|| meant.filter_map(Command::secret_from).min()) {
            Some(word) => self.add(kind, first_words(line, word), Some(line.text.clone())),
            None => self.add(kind, line.text.clone(), None),
        }
    }

    /// Adds a line that names no command. Even its first word may be a password, unless it is the start of a name.
    pub fn unknown(&mut self, line: &CommandLine) {
        let is_known = line.word(0).is_some_and(|word| abbreviated_by(word).next().is_some());
        self.add(Kind::Refused, first_words(line, is_known.into()), None);
    }

    /// Adds a line that begins with an alias. Its arguments show in the commands that it stands for, where they may.
    pub fn alias(&mut self, kind: Kind, line: &CommandLine) {
        self.add(kind, first_words(line, 1), None);
    }

    /// Adds an answer. One that did not show on the screen can never be disclosed.
    pub fn answer(&mut self, question: Prompt, line: &str, is_secret: bool) {
        match question {
            Prompt::Secret(_) => self.add(Kind::Answer, HIDDEN.to_owned(), None),
            _ if is_secret => self.add(Kind::Answer, HIDDEN.to_owned(), Some(line.to_owned())),
            _ => self.add(Kind::Answer, line.to_owned(), None),
        }
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_WAITING
    }

    pub fn take(&mut self) -> Vec<Typed> {
        std::mem::take(&mut self.0)
    }
}

impl Context<'_> {
    /// Tells the journal that a command which is marked `Secret` has no secret this time, in its later answers either.
    pub fn disclose(&mut self) {
        self.is_secret = false;
        self.disclose_so_far();
    }

    /// Whether the command's answers, and some of its line, are hidden from the journal.
    pub fn is_secret(&self) -> bool {
        self.is_secret
    }

    /// Uncovers for the journal what has been typed since the command's last step.
    pub fn disclose_so_far(&mut self) {
        for typed in &mut self.player.transcript.0 {
            if let Some(whole) = typed.whole.take() {
                typed.shown = whole;
            }
        }
    }

    /// Tells the journal what a command is doing, where it cannot see that from what was typed.
    pub fn note(&mut self, text: String) {
        self.player.transcript.add(Kind::Note, text, None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_whose_synopsis_has_a_password_or_a_code_hides_it() {
        for command in COMMANDS.iter() {
            let is_secret =
                |word: &&str| ["PASSWORD", "<REP>", "CODE"].iter().any(|name| word.to_uppercase().contains(name));
            let harmless = command.arguments.split(' ').take_while(|word| !is_secret(word)).count();
            if harmless < command.arguments.split(' ').count() {
                assert!(
                    command.secret_from().is_some_and(|word| word <= harmless + 1),
                    "mark `{}` Secret",
                    command.name
                );
            }
        }
    }
}
