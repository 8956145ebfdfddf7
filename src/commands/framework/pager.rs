//! Showing a long text to a person a screen at a time.

use super::player::Flow;
use super::{Context, Line, Outcome, Output};

/// With the question, this fills a terminal of 24 lines.
const SCREEN_LINES: usize = 22;
/// A screen may end this much early, at a blank line, so as not to cut a paragraph or a table in two.
const SLACK_LINES: usize = 8;

impl Context<'_> {
    /// Shows a text a screen at a time. A client gets all of it at once, as does a batch.
    pub async fn page(&mut self, output: Output) -> Outcome {
        let lines: Vec<Line> = output.lines().collect();
        let mut shown = 0;
        let mut is_paging = self.terminal().is_person && self.player.flow == Flow::Typing;
        loop {
            let end = shown + if is_paging { screenful(&lines[shown..]) } else { lines.len() - shown };
            let mut screen = self.output();
            for line in &lines[shown..end] {
                screen.push_line(line);
            }
            self.print(&mut screen).await;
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

fn screenful(lines: &[Line]) -> usize {
    if lines.len() <= SCREEN_LINES + 1 {
        return lines.len();
    }
    (SCREEN_LINES - SLACK_LINES..=SCREEN_LINES)
        .rev()
        .find(|&end| lines[end - 1].text.is_empty())
        .unwrap_or(SCREEN_LINES)
}
