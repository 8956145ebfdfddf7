//! One page of the manual, from its file to the lines that a player sees.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::layout::{Line, Role, Table};
use super::{markdown, placeholders, tree};
use crate::commands::bulk;
use crate::commands::framework::WIDTH;
use crate::commands::table::{self, Command, Mark, Who};
use crate::config::Config;
use crate::notices::count;

/// Where commands' pages are kept, in `info/` and in a deity's folder alike.
pub const COMMANDS_FOLDER: &str = "commands";

/// A page as it was written.
pub struct Source {
    pub file: PathBuf,
    pub text: String,
}

impl Source {
    pub fn new(file: &Path, bytes: &[u8]) -> Result<Source, String> {
        let text = String::from_utf8_lossy(bytes);
        let source = Source { file: file.to_owned(), text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n") };
        let is_garbage =
            |letter: char| letter == char::REPLACEMENT_CHARACTER || (letter.is_control() && letter != '\t');
        match source.text.lines().position(|line| line.contains(is_garbage)) {
            Some(index) => Err(source.blame(index + 1, "this is not plain text: save it as UTF-8, without escapes")),
            None => Ok(source),
        }
    }

    pub fn read(file: &Path) -> Result<Source, String> {
        Source::new(file, &fs::read(file).map_err(|why| format!("{}: cannot read it: {why}", file.display()))?)
    }

    pub fn blame(&self, line: usize, problem: impl AsRef<str>) -> String {
        format!("{}:{line}: {}", self.file.display(), problem.as_ref())
    }
}

/// The name of the page that a file holds, or that a link leads to.
pub fn name_of(file: &Path) -> Option<&str> {
    file.file_name()?.to_str()?.strip_suffix(".md").filter(|name| !name.is_empty() && !name.starts_with('.'))
}

pub struct Page {
    pub name: String,
    /// The command that the page is about. A concept's page has none.
    pub command: Option<&'static Command>,
    config: &'static Config,
    /// The first sentence and the lines, which are worked out when first wanted: all pages would slow every start.
    summary: OnceLock<String>,
    lines: OnceLock<Vec<Line>>,
    /// The Markdown below the title, with this game's figures filled in.
    body: String,
}

impl Page {
    pub fn new(source: &Source, config: &'static Config) -> Result<Page, String> {
        let name = name_of(&source.file).unwrap_or_default();
        if !name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)) {
            return Err(source.blame(1, "players type a page's name, so name the file with letters, digits and -"));
        }
        if source.text.lines().next().map(str::trim_end) != Some(&format!("# {name}")) {
            return Err(source.blame(1, format!("the first line must be the page's title: # {name}")));
        }
        let command = table::named(name);
        if command.is_none() && source.file.parent().is_some_and(|folder| folder.ends_with(COMMANDS_FOLDER)) {
            return Err(source.blame(1, format!("there is no command \"{name}\": move the page to concepts/")));
        }

        let mut body = String::new();
        for (line, number) in source.text.lines().zip(1..).skip(1) {
            body += &placeholders::fill(line, config).map_err(|why| source.blame(number, why))?;
            body.push('\n');
        }
        Ok(Page { name: name.to_owned(), command, config, summary: OnceLock::new(), lines: OnceLock::new(), body })
    }

    /// The page's first sentence, for the table of contents.
    pub fn summary(&self) -> &str {
        self.summary.get_or_init(|| first_sentence(&markdown::render(&self.body, WIDTH)))
    }

    /// The page in a window of unknown width.
    pub fn lines(&self) -> &[Line] {
        self.lines.get_or_init(|| self.lay_out(WIDTH))
    }

    pub fn lay_out(&self, width: usize) -> Vec<Line> {
        let mut lines = vec![Line::new(Role::Title, &self.name), Line::blank()];
        if let Some(command) = self.command {
            let rows = particulars(command, self.config).map(|(label, text)| vec![label.to_owned(), text]);
            let table = Table { rows: rows.into(), ..Table::default() };
            lines.extend(table.lay_out(width).iter().map(|line| Line::new(Role::Text, line)));
            lines.push(Line::blank());
        }
        lines.extend(markdown::render(&self.body, width));
        lines
    }

    /// What stands below the title and a command's particulars, for a browser.
    pub fn tree(&self) -> Vec<tree::Node> {
        tree::of(&self.body)
    }

    /// The lines that have a text, which is given in lower case.
    pub fn lines_with(&self, wanted: &str) -> Vec<&str> {
        let lines = self.lines().iter().map(|line| line.text.trim_start());
        lines.filter(|line| line.to_lowercase().contains(wanted)).collect()
    }
}

fn first_sentence(body: &[Line]) -> String {
    let paragraph = body.iter().take_while(|line| line.role == Role::Text && !line.text.is_empty());
    let paragraph = paragraph.map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ");
    paragraph.split_inclusive(". ").next().unwrap_or_default().trim_end().to_owned()
}

/// A command's row of the command table, in words.
pub fn particulars(command: &Command, config: &Config) -> [(&'static str, String); 3] {
    let who = match command.who_may(config) {
        Who::Anybody => "nothing: even a visitor may use it",
        Who::Player => "a country of your own",
        Who::Sanctuary => "a country in sanctuary",
        Who::Active => "a country that has left sanctuary",
        Who::Deity => "a deity",
    };
    let marks = [(Mark::Capital, "a capital"), (Mark::Money, "$0 or more")];
    let marks = marks.into_iter().filter_map(|(mark, need)| command.has(mark).then_some(need));
    let needs = [who].into_iter().chain(marks).collect::<Vec<_>>().join(", ");
    let cost = usize::try_from(command.btus).ok().filter(|&btus| btus > 0);
    let is_bulk = bulk::orders().any(|order| order.name == command.name);
    let no_fee = if is_bulk { "the BTUs of the orders that it stands for" } else { "no BTUs" };
    let cost = cost.map_or(no_fee.to_owned(), |btus| count(btus, "BTU"));
    [("Syntax:", command.synopsis()), ("Costs:", cost), ("Needs:", needs)]
}
