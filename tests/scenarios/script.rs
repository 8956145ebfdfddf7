//! Reading a scenario file.

use std::collections::BTreeMap;

use regex::Regex;

const OPTIONS_ON: &str = "ALL_BLEED BLITZ EASY_BRIDGES FALLOUT INTERDICT_ATT NOFOOD NOMOBCOST NO_PLAGUE RAILWAYS";
const OPTIONS_OFF: &str = "BRIDGETOWERS GODNEWS GO_RENEW LOANS MARKET NO_FORT_FIRE RES_POP SUPER_BARS TECH_POP";

pub struct Scenario {
    size: (u32, u32),
    options: BTreeMap<String, bool>,
    pub steps: Vec<Step>,
}

pub struct Step {
    /// Its line's number and text, for reports.
    pub origin: String,
    pub action: Action,
}

pub enum Action {
    Command { line: String, answers: Vec<String> },
    LogIn(String),
    Update(u32),
    Output { pattern: Regex, must_match: bool },
    Check(Check),
}

pub struct Check {
    /// It compares the count of rows and the columns' sums, not each row.
    pub is_total: bool,
    pub table: String,
    pub rows: String,
    pub columns: Vec<String>,
    /// By row label and column.
    pub expected: BTreeMap<String, BTreeMap<String, String>>,
}

impl Scenario {
    pub fn parse(text: &str) -> Result<Scenario, String> {
        let switches = |names: &'static str, on| names.split(' ').map(move |name| (name.to_owned(), on));
        let options = switches(OPTIONS_ON, true).chain(switches(OPTIONS_OFF, false)).collect();
        let mut scenario = Scenario { size: (32, 16), options, steps: Vec::new() };
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            let origin = format!("line {number}: {line}");
            let action = scenario.read(line).map_err(|why| format!("{origin}: {why}"))?;
            scenario.steps.extend(action.map(|action| Step { origin, action }));
        }
        Ok(scenario)
    }

    /// Gives the action that a line begins, or adds the line to what has been read.
    fn read(&mut self, line: &str) -> Result<Option<Action>, Box<dyn std::error::Error>> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let rest = line.split_once(' ').map_or("", |(_, rest)| rest);
        match (&words[..], self.steps.last_mut().map(|step| &mut step.action)) {
            _ if line.is_empty() || line.starts_with('#') => {}
            (["@world", width, height], _) => self.size = (width.parse()?, height.parse()?),
            (["@option", name, state @ ("on" | "off")], _) => _ = self.options.insert(name.to_string(), *state == "on"),
            ([">", ..], Some(Action::Command { answers, .. })) => answers.push(rest.to_owned()),
            (["=", row, pairs @ ..], Some(Action::Check(check))) => {
                let split = |pair: &&str| pair.split_once('=').map(|(name, value)| (name.into(), value.into()));
                let values = pairs.iter().map(split).collect::<Option<_>>().ok_or("write column=value")?;
                check.expected.insert(row.to_string(), values);
            }
            _ => return Action::parse(&words, line, rest).map(Some),
        }
        Ok(None)
    }

    /// What it changes in the configuration of a blank game.
    pub fn settings(&self, seed: u32) -> String {
        let (width, height) = self.size;
        let options: String = self.options.iter().map(|(name, on)| format!("{name} = {on}\n")).collect();
        format!("[world]\nwidth = {width}\nheight = {height}\nseed = {seed}\ndice_seed = {seed}\n[options]\n{options}")
    }
}

impl Action {
    fn parse(words: &[&str], line: &str, rest: &str) -> Result<Action, Box<dyn std::error::Error>> {
        Ok(match words {
            ["@as", _, ..] => Action::LogIn(rest.to_owned()),
            ["@update"] => Action::Update(1),
            ["@update", count] => Action::Update(count.parse()?),
            [word @ ("@shows" | "@hides"), ..] => {
                Action::Output { pattern: pattern(rest)?, must_match: *word == "@shows" }
            }
            [word @ ("@check" | "@total"), table, rows, columns @ ..] => Action::Check(Check {
                is_total: *word == "@total",
                table: table.to_string(),
                rows: rows.replace('?', " ?"),
                columns: columns.iter().map(|column| column.to_string()).collect(),
                expected: BTreeMap::new(),
            }),
            [">" | "=", ..] => Err("an answer follows a command, and a row follows @check or @total")?,
            _ if line.starts_with('@') => Err("no such directive, or not with these arguments")?,
            _ => Action::Command { line: line.to_owned(), answers: Vec::new() },
        })
    }
}

/// Patterns are in Python's dialect, where `\Z` is the end of the text and `\<` and `\>` are plain characters.
fn pattern(python: &str) -> Result<Regex, regex::Error> {
    let pieces = python.split(r"\\").map(|piece| piece.replace(r"\Z", r"\z").replace(r"\<", "<").replace(r"\>", ">"));
    Regex::new(&format!("(?m){}", pieces.collect::<Vec<_>>().join(r"\\")))
}
