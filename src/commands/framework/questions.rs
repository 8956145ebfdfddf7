//! Asking the player for a line. An answer is taken as typed or refused, and never altered in silence.

use super::player::Flow;
use super::{BoxFuture, Context, Outcome, Prompt, Stop, say};
use crate::config::characters::{self, Named};

impl Context<'_> {
    /// Asks a question. The answer may be empty. One that is not plain ASCII is a usage error: asking again would take
    /// a line that was sent ahead for the answer.
    pub fn ask<'a>(&'a mut self, question: &'a str) -> BoxFuture<'a, Outcome<String>> {
        Box::pin(async move {
            let answer = self.read(Prompt::Question(question)).await?;
            match characters::first_not_plain(&answer) {
                None => Ok(answer),
                Some(letter) => {
                    self.refuse_answer(letter);
                    self.is_aborted = true;
                    Err(Stop::Usage(String::new()))
                }
            }
        })
    }

    /// Asks until the answer is plain ASCII, for a question that comes again after any other bad answer too.
    pub fn ask_until_plain<'a>(&'a mut self, question: &'a str) -> BoxFuture<'a, Outcome<String>> {
        Box::pin(async move {
            loop {
                let answer = self.read(Prompt::Question(question)).await?;
                let Some(letter) = characters::first_not_plain(&answer) else { return Ok(answer) };
                self.refuse_answer(letter);
            }
        })
    }

    /// Says why an answer is not taken. A batch stops there, since its later lines count on this one.
    fn refuse_answer(&mut self, letter: Named) {
        say!(self, "That answer is not taken, since it has {letter}. {}", letter.remedy());
        if self.player.flow == Flow::InBatch {
            self.player.flow = Flow::BatchStopped;
            self.is_aborted = true;
        }
    }

    /// Asks until the answer begins with `y` or `n`.
    pub fn confirm<'a>(&'a mut self, question: &'a str) -> BoxFuture<'a, Outcome<bool>> {
        Box::pin(async move {
            loop {
                match self.ask_until_plain(question).await?.trim_start().chars().next() {
                    Some('y' | 'Y') => return Ok(true),
                    Some('n' | 'N') => return Ok(false),
                    _ => say!(self, "Answer y or n."),
                }
            }
        })
    }

    /// Asks for a line of free text, in any script, that others will read.
    pub fn ask_text<'a>(&'a mut self, question: &'a str) -> BoxFuture<'a, Outcome<String>> {
        Box::pin(async move {
            loop {
                let line = self.read(Prompt::Question(question)).await?;
                let Some(mark) = characters::first_undecoded(&line) else { return Ok(self.visible(&line)) };
                say!(self, "That line is not taken, since it has {mark}. {}", mark.remedy());
            }
        })
    }

    /// Free text without the characters that could disguise it. The writer is told if there were any.
    pub fn visible(&mut self, text: &str) -> String {
        let (text, left_out) = characters::visible(text);
        if let Some(letter) = left_out {
            say!(self, "That text has {letter}. What cannot be seen is left out.");
        }
        text
    }
}
