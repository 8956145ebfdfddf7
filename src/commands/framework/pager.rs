//! Showing a person a command's output a screen at a time.

use unicode_width::UnicodeWidthStr;

use super::strips::Strips;
use super::{BoxFuture, Console, Input, Kind, Line, Output, Preferences, Prompt, Terminal, Window, say, wrap};
use crate::engine::Wait;
use crate::english::count;

/// A page may end this much early, at a blank line, so as not to cut a paragraph or a table in two.
const SLACK_ROWS: usize = 8;
/// Output is gathered up to this size, so that a table's strips are whole and the reader is told how far along a page is.
const HELD_BYTES: usize = 64 << 10;
const KEYS: &str = "Enter for more, a for all, q to stop: ";

/// What becomes of the output up to the next prompt or question.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Flow {
    /// It is paged if the window's height is known.
    Usual,
    /// It is paged in any case.
    Insisted,
    Unpaged,
    /// The reader has stopped, and has been spared this many lines.
    Skipped(usize),
}

/// A person's console, with a pause whenever the screen is full. A command that prints much is paused along with it.
pub struct Pager<'a> {
    console: &'a mut dyn Console,
    is_wanted: bool,
    flow: Flow,
    /// The lines that wait for the next pause, or for the prompt.
    held: Output,
    /// The lines that close the command, which are shown whatever the reader answers.
    closing: Output,
    /// The heading of the table that the last line shown belongs to.
    heading: Output,
    last_kind: Kind,
    strips: Strips,
    /// The rows of the screen that have been filled since the reader last typed.
    rows_used: usize,
    /// A command that was typed at the pager's question.
    next_command: Option<String>,
    /// Whether no command has been typed since the pager last asked.
    has_just_asked: bool,
    is_in_batch: bool,
}

impl<'a> Pager<'a> {
    pub fn new(console: &'a mut dyn Console) -> Pager<'a> {
        Pager {
            console,
            is_wanted: true,
            // The greeting is not paged.
            flow: Flow::Unpaged,
            held: Output::default(),
            closing: Output::default(),
            heading: Output::default(),
            last_kind: Kind::Prose,
            strips: Strips::default(),
            rows_used: 0,
            next_command: None,
            has_just_asked: false,
            is_in_batch: false,
        }
    }

    fn window(&self) -> Window {
        self.console.terminal().window
    }

    fn is_paging(&self) -> bool {
        // Whoever pastes many lines does not mean the next as an answer to the pager.
        let is_usual = self.flow == Flow::Usual && self.window().rows.is_some() && !self.console.has_typed_ahead();
        let is_insisted = self.flow == Flow::Insisted && !self.console.terminal().is_page;
        self.is_wanted && !self.is_in_batch && (is_usual || is_insisted)
    }

    /// Shows all that is held, without a pause.
    pub fn show_the_rest(&mut self) {
        self.console.write(&std::mem::take(&mut self.held));
        if let Flow::Skipped(skipped @ 1..) = self.flow
            && self.window().rows.is_some()
        {
            say!(self.console, "({} not shown)", count(skipped, "more line"));
        }
        self.console.write(&std::mem::take(&mut self.closing));
    }

    /// Shows what is held, and asks after each screenful. With `is_all`, no more is to come.
    async fn show_pages(&mut self, is_all: bool) {
        let held = std::mem::take(&mut self.held);
        let held = self.strips.fit(held, self.window());
        let lines: Vec<Line> = held.lines().collect();
        let mut shown = 0;
        while shown < lines.len() {
            if let Flow::Skipped(skipped) = &mut self.flow {
                *skipped += lines.len() - shown;
                return;
            }
            let rest = &lines[shown..];
            let page = &rest[..if self.is_paging() { self.screenful(rest) } else { rest.len() }];
            self.show(page);
            shown += page.len();
            if shown < lines.len() {
                let place = if is_all { format!("{}%", 100 * shown / lines.len()) } else { "more".to_owned() };
                self.ask(&place).await;
                self.repeat_heading(&lines[shown]);
            }
        }
    }

    /// How many of these lines to show before the next question.
    fn screenful(&self, lines: &[Line]) -> usize {
        let window = self.window();
        let fitting = |room: usize| {
            let mut rows = self.rows_used;
            let within = lines.iter().take_while(|line| {
                rows += rows_of(line, window);
                rows <= room
            });
            within.count()
        };
        let closing_rows = if window.rows.is_some() { self.closing.lines().count() } else { 0 };
        if fitting((window.rows_or_usual() - 1).saturating_sub(closing_rows)) == lines.len() {
            return lines.len();
        }
        // One row is the question's, and one shows where the last page ended. A line that fills a screen goes alone.
        let most = fitting(window.rows_or_usual() - 2).max(usize::from(self.rows_used == 0));
        let slack = SLACK_ROWS.min(window.rows_or_usual() / 3);
        let mut ends = (most.saturating_sub(slack).max(1)..=most).rev();
        let end = ends.find(|&end| end == lines.len() || lines[end - 1].text.is_empty()).unwrap_or(most);
        // A heading stays with its rows.
        lines[..end].iter().rposition(|line| line.kind != Kind::Heading).map_or(end, |last| last + 1)
    }

    fn show(&mut self, lines: &[Line]) {
        let (mut page, window) = (Output::default(), self.window());
        for line in lines {
            page.push_line(line);
            self.rows_used += rows_of(line, window);
            let is_new_heading = line.kind == Kind::Heading && self.last_kind != Kind::Heading;
            if is_new_heading || line.is_prose() {
                self.heading.clear();
            }
            if line.kind == Kind::Heading {
                self.heading.push_line(line);
            }
            self.last_kind = line.kind;
        }
        self.console.write(&page);
    }

    /// Begins a page that goes on with a table, unless the heading would take most of it.
    fn repeat_heading(&mut self, next: &Line) {
        let window = self.window();
        let rows: usize = self.heading.lines().map(|line| rows_of(&line, window)).sum();
        if next.kind == Kind::Row && self.is_paging() && rows + rows_of(next, window) <= window.rows_or_usual() / 2 {
            self.console.write(&self.heading);
            self.rows_used = rows;
        }
    }

    async fn ask(&mut self, place: &str) {
        let answer = self.console.read(Prompt::More(&format!("-- {place} -- {KEYS}"))).await;
        (self.rows_used, self.has_just_asked) = (0, true);
        let Input::Line(line) = answer else { return self.flow = Flow::Skipped(0) };
        self.flow = match line.trim() {
            "" => self.flow,
            "a" | "A" => Flow::Unpaged,
            "q" | "Q" => Flow::Skipped(0),
            // A script, whose window is not known, may end with this.
            "quit" | "bye" if self.window().rows.is_some() => Flow::Skipped(0),
            // Whoever has just read an example may well type it here.
            _ => {
                self.next_command = Some(line);
                Flow::Skipped(0)
            }
        };
    }

    /// A `q` that comes too late for the pager would otherwise be short for `quit`.
    async fn read_command(&mut self, prompt: Prompt<'_>) -> Input {
        loop {
            let input = self.console.read(prompt).await;
            match &input {
                Input::Line(line) if self.has_just_asked && line.trim() == "q" => {
                    say!(self.console, "There is no more to stop. Type quit to leave the game.");
                    continue;
                }
                Input::Line(line) if !line.trim().is_empty() => self.has_just_asked = false,
                _ => {}
            }
            return input;
        }
    }
}

/// The rows of the screen that a line takes. Where the width is not known, each counts as one.
fn rows_of(line: &Line, window: Window) -> usize {
    match window.columns {
        Some(columns) if line.text.len() >= columns && line.is_prose() => wrap(line.text, window.text_width()).len(),
        Some(columns) if line.text.len() > columns => line.text.width().div_ceil(columns).max(1),
        _ => 1,
    }
}

impl Console for Pager<'_> {
    fn terminal(&self) -> Terminal {
        self.console.terminal()
    }

    fn before_step(&mut self) -> Wait {
        self.console.before_step()
    }

    fn set_preferences(&mut self, preferences: Preferences) {
        self.is_wanted = preferences.pager.is_on(true);
        self.console.set_preferences(preferences);
    }

    fn insist_on_paging(&mut self) {
        if self.flow == Flow::Usual {
            self.flow = Flow::Insisted;
        }
    }

    fn show_all(&mut self) -> BoxFuture<'_, bool> {
        Box::pin(async {
            self.show_pages(true).await;
            !matches!(self.flow, Flow::Skipped(_))
        })
    }

    fn write(&mut self, output: &Output) {
        for line in output.lines() {
            if !line.is_closing && !matches!(self.flow, Flow::Skipped(_)) {
                // Another command of an alias follows.
                for earlier in std::mem::take(&mut self.closing).lines() {
                    self.held.push_line(&earlier);
                }
            }
            if line.is_closing { &mut self.closing } else { &mut self.held }.push_line(&line);
        }
    }

    fn redirect(&mut self, target: &str) -> bool {
        self.console.redirect(target)
    }

    fn drain(&mut self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            if self.held.len() >= HELD_BYTES {
                self.show_pages(false).await;
            }
            self.console.drain().await;
        })
    }

    fn read<'b>(&'b mut self, prompt: Prompt<'b>) -> BoxFuture<'b, Input> {
        Box::pin(async move {
            self.show_pages(true).await;
            self.show_the_rest();
            (self.flow, self.rows_used) = (Flow::Usual, 0);
            self.heading.clear();
            self.strips = Strips::default();
            let Prompt::Command { .. } = prompt else {
                self.is_in_batch |= matches!(prompt, Prompt::Batch(_));
                return self.console.read(prompt).await;
            };
            self.is_in_batch = false;
            match self.next_command.take() {
                Some(line) => {
                    self.has_just_asked = false;
                    Input::Line(line)
                }
                None => self.read_command(prompt).await,
            }
        })
    }
}
