//! Showing a long text to a person a screen at a time.

use super::player::Flow;
use super::{Context, Outcome, Output};

/// With the question, this fills a terminal of 24 lines.
const SCREEN_LINES: usize = 22;
/// A screen may end this much early, at a blank line, so as not to cut a paragraph or a table in two.
const SLACK_LINES: usize = 8;

impl Context<'_> {
    /// A client gets all of it at once, as does a batch.
    pub async fn page(&mut self, output: Output) -> Outcome {
        let lines: Vec<&str> = output.text.split_inclusive('\n').collect();
        let (mut shown, mut is_paging) = (0, self.terminal().is_person && self.player.flow == Flow::Typing);
        loop {
            let end = shown + if is_paging { screenful(&lines[shown..]) } else { lines.len() - shown };
            self.print(&mut Output { text: lines[shown..end].concat(), ..self.output() }).await;
            shown = end;
            if shown == lines.len() {
                return Ok(());
            }
            let question = format!("-- {}% -- Enter for more, a for all, q to stop: ", 100 * shown / lines.len());
            let Ok(answer) = self.ask(&question).await else { return Ok(()) };
            match answer.trim() {
                "" => {}
                "a" | "A" => is_paging = false,
                "q" | "Q" => return Ok(()),
                // Whoever has just read an example may well type it here.
                _ => {
                    self.player.next_line = Some(answer);
                    return Ok(());
                }
            }
        }
    }
}

fn screenful(lines: &[&str]) -> usize {
    if lines.len() <= SCREEN_LINES + 1 {
        return lines.len();
    }
    (SCREEN_LINES - SLACK_LINES..=SCREEN_LINES).rev().find(|&end| lines[end - 1] == "\n").unwrap_or(SCREEN_LINES)
}
