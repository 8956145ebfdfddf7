//! The parts of a command line that its command has no use for. They are ignored, but not in silence.

use super::{Context, Outcome, usage};
use crate::commands::table::Command;

impl Context<'_> {
    /// Refuses a line that goes on after a name or password, which would otherwise be cut short at its first space.
    /// `arguments` is how many are still to be read.
    pub fn refuse_words_after(&self, arguments: usize, advice: &str) -> Outcome {
        if self.line.word(self.next_word + arguments).is_some() {
            usage!("That line has more words than `{}` takes, so nothing is done. {advice}", self.name());
        }
        Ok(())
    }

    /// Has the player told of all the words that have not been read, though the synopsis has room for them.
    pub fn ignore_the_rest(&mut self) {
        self.ignores_the_rest = true;
    }

    /// What to tell the player, should the command end now, of the parts of its line that it has not read.
    pub(super) fn describe_leftovers(&self) -> Option<String> {
        if self.line.word(self.next_word).is_none() && self.line.conditions().len() == 0 {
            return None;
        }
        let most = if self.ignores_the_rest { 0 } else { most_arguments(self.command) };
        let unread = self.next_word.max(most.saturating_add(1));
        let words = self.line.words().skip(unread).filter(|word| !word.is_empty()).map(str::to_owned);
        let conditions = self.line.conditions().rev().skip(usize::from(self.has_read_condition)).rev();
        let parts: Vec<String> = words.chain(conditions.map(|condition| format!("?{condition}"))).collect();
        (!parts.is_empty())
            .then(|| format!("`{}` had no use for this, and ignored it: {}", self.name(), parts.join(" ")))
    }
}

/// No fewer than the arguments that a command's synopsis lists. A command may end without needing them all, as `read yes`
/// does when there is no mail.
fn most_arguments(command: &Command) -> usize {
    if command.arguments.contains("...") {
        return usize::MAX;
    }
    let mut is_in_brackets = false;
    let words = command.arguments.split(|letter| {
        is_in_brackets = letter == '<' || (is_in_brackets && letter != '>');
        letter == ' ' && !is_in_brackets
    });
    words.filter(|word| !word.is_empty()).count()
}
