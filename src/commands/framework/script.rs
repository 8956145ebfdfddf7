//! Commands that the computer gives: for a bot, or from within another command on the player's behalf.

use super::player::Flow;
use super::{BoxFuture, Console, Context, Ending, Input, Output, Prompt, Terminal, say};
use crate::engine::Wait;
use crate::syntax::CommandLine;

/// A command that asks more than this is going round in circles.
const MOST_QUESTIONS: usize = 200;
/// No more than this many lines of a command's output are kept.
const LINES_KEPT: usize = 12;

/// The answer to each question of a command. `None` aborts it.
pub type Answers<'a> = dyn Fn(&str) -> Option<String> + Sync + 'a;

/// The console for one command, which answers its questions itself.
pub struct Script<'a> {
    answer: &'a Answers<'a>,
    questions: usize,
    /// Where the dialogue is shown, if anywhere.
    watcher: Option<&'a mut dyn Console>,
    /// The first lines that the watcher has been shown.
    printed: Vec<String>,
    /// What each step waits for, if there is no watcher to say.
    wait: Wait,
}

impl<'a> Script<'a> {
    pub fn new(answer: &'a Answers<'a>) -> Script<'a> {
        Script { answer, questions: 0, watcher: None, printed: Vec::new(), wait: Wait::UntilStored }
    }

    /// For orders that nobody is told of until a later one has been stored, so that they can share its commit.
    pub fn ahead(answer: &'a Answers<'a>) -> Script<'a> {
        Script { wait: Wait::UntilRun, ..Script::new(answer) }
    }
}

/// What came of a command that another gave.
pub struct Nested {
    /// False if the line named no command that the country may use.
    pub has_run: bool,
    pub is_done: bool,
    /// The first lines that it printed.
    pub printed: Vec<String>,
}

impl Context<'_> {
    /// Runs a line as if the player had typed it, but for aliases. The player sees the dialogue, and is asked nothing.
    pub async fn give(&mut self, line: &str, answer: &Answers<'_>) -> Nested {
        // An aborted question would end a batch.
        let flow = std::mem::replace(&mut self.player.flow, Flow::Typing);
        let mut script = Script { watcher: Some(&mut *self.console), ..Script::new(answer) };
        let has_run = self.player.obey_command(&mut script, CommandLine::parse(line.to_owned())).await;
        if self.player.flow != Flow::Leaving {
            self.player.flow = flow;
        }
        Nested { has_run, is_done: has_run && self.player.ending == Ending::Done, printed: script.printed }
    }

    /// The country's BTUs as of the last command that ended.
    pub fn btus(&self) -> i32 {
        self.player.btus()
    }
}

impl Console for Script<'_> {
    fn terminal(&self) -> Terminal {
        self.watcher.as_ref().map_or_else(Terminal::default, |watcher| watcher.terminal())
    }

    fn before_step(&mut self) -> Wait {
        self.watcher.as_mut().map_or(self.wait, |watcher| watcher.before_step())
    }

    fn write(&mut self, output: &Output) {
        if let Some(watcher) = &mut self.watcher {
            let lines = output.lines().filter(|line| !line.text.is_empty()).map(|line| line.text.to_owned());
            self.printed.extend(lines.take(LINES_KEPT - self.printed.len()));
            watcher.write(output);
        } else if tracing::enabled!(tracing::Level::TRACE) {
            for line in output.lines() {
                tracing::trace!("{}", line.text);
            }
        }
    }

    fn redirect(&mut self, _: &str) -> bool {
        false
    }

    fn drain(&mut self) -> BoxFuture<'_, ()> {
        match &mut self.watcher {
            Some(watcher) => watcher.drain(),
            None => Box::pin(async {}),
        }
    }

    fn read<'a>(&'a mut self, prompt: Prompt<'a>) -> BoxFuture<'a, Input> {
        self.questions += 1;
        let input = match prompt {
            Prompt::Command { .. } => Input::End,
            Prompt::Question(question) if self.questions <= MOST_QUESTIONS => {
                let answer = (self.answer)(question);
                say!(self, "{question}{}", answer.as_deref().unwrap_or("(left unanswered)"));
                answer.map_or(Input::Interrupt, Input::Line)
            }
            _ => Input::Interrupt,
        };
        Box::pin(async { input })
    }
}
