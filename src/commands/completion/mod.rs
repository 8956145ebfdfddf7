//! What Tab does to a command that is being typed: it completes the last word, or shows what could stand there.

mod choices;
mod synopsis;

use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::framework::{Output, Window, say};
use super::{Services, bulk, table};
use crate::engine::Engine;
use crate::english::count;
use crate::world::CountryId;
use choices::{Choice, Vocabulary};

/// A longer list would push the line's own history off the screen.
const MOST_LISTED: usize = 60;
const COLUMN_GAP: usize = 2;

/// The answer to a Tab.
#[derive(Debug, Default)]
pub struct Completion {
    /// What is to stand before the cursor.
    pub text: String,
    /// What to show above the line: the choices, and the command's synopsis.
    pub help: Output,
}

/// Completes lines for one country.
pub struct Completer {
    engine: Engine,
    services: Arc<Services>,
    country: CountryId,
}

impl Completer {
    pub fn new(engine: Engine, services: Arc<Services>, country: CountryId) -> Completer {
        Completer { engine, services, country }
    }

    /// `typed` is the line up to the cursor.
    pub async fn complete(&self, typed: String, window: Window) -> Completion {
        let country = self.country;
        match self.engine.run(Box::new(move |game, _| Vocabulary::of(game, country))).await {
            Ok(vocabulary) => complete(&typed, &vocabulary, &self.services, window),
            Err(_) => Completion { text: typed, ..Completion::default() },
        }
    }
}

/// The words before the last, without their quotes, and where the last begins.
fn split(typed: &str) -> (Vec<String>, usize) {
    let (mut words, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (at, letter) in typed.char_indices() {
        is_quoted ^= letter == '"';
        if matches!(letter, ' ' | '\t') && !is_quoted {
            words.extend((at > start).then(|| typed[start..at].replace('"', "")));
            start = at + 1;
        }
    }
    (words, start)
}

fn complete(typed: &str, vocabulary: &Vocabulary, services: &Services, window: Window) -> Completion {
    let (mut words, word_start) = split(typed);
    words.retain(|word| !word.starts_with('?'));
    let find = |word: &str| table::find(word, vocabulary.status, vocabulary.viewer.config);
    if let [first, order, ..] = &words[..]
        && find(first).is_ok_and(|command| command.name == bulk::PREVIEW)
        && let Ok(order) = bulk::find_order(order)
    {
        words.splice(..2, [order.name.to_owned()]);
    }
    let mut completion = Completion { text: typed.to_owned(), help: Output::default() };
    let (choices, start) = match words.split_first() {
        None if typed.trim().is_empty() => {
            say!(completion.help, "Type the start of a command, and then Tab. `list` shows them all.");
            return completion;
        }
        None => (vocabulary.commands(), word_start),
        Some((name, _)) if vocabulary.aliases.get(name).is_some() => (Vec::new(), word_start),
        Some((name, arguments)) => match find(name) {
            Ok(command) if typed[word_start..].starts_with('?') => {
                let (choices, offset) = vocabulary.in_condition(command, arguments, &typed[word_start..]);
                (choices, word_start + offset)
            }
            Ok(command) => (vocabulary.arguments(command, arguments, services), word_start),
            Err(why) => {
                completion.help.say_if_any(&why);
                return completion;
            }
        },
    };
    let begun = typed[start..].replace('"', "");
    let fitting = choices::fitting(choices, &begun);
    completion.text =
        format!("{}{}", &typed[..start], filled_in(&fitting, &begun).as_deref().unwrap_or(&typed[start..]));
    if fitting.len() > 1 {
        list(&mut completion.help, &fitting, window);
    }
    let synopsis = |name: &str| match vocabulary.aliases.get(name) {
        Some(commands) => format!("{name} stands for: {commands}"),
        None => find(name).map(|command| command.synopsis()).unwrap_or_default(),
    };
    // A word that has been completed speaks for itself, unless it is the command.
    match (words.first(), fitting.as_slice()) {
        (None, []) => say!(completion.help, "No command begins with \"{begun}\". `list` shows them all."),
        (None, [only]) => completion.help.say_if_any(&synopsis(&only.word)),
        (None, _) | (Some(_), [_]) => {}
        (Some(name), _) => completion.help.say_if_any(&synopsis(name)),
    }
    completion
}

/// The word as far as all choices agree, if that is further than it has been typed.
fn filled_in(fitting: &[Choice], begun: &str) -> Option<String> {
    let (first, others) = fitting.split_first()?;
    let quote = |text: &str| if text.contains(' ') { "\"" } else { "" };
    if others.is_empty() {
        return Some(format!("{0}{1}{0}{2}", quote(&first.word), first.word, first.ending));
    }
    let mut agreed = first.word.as_str();
    while !others.iter().all(|other| other.word.starts_with(agreed)) {
        let mut letters = agreed.chars();
        letters.next_back();
        agreed = letters.as_str();
    }
    (agreed.len() > begun.len()).then(|| format!("{}{agreed}", quote(agreed)))
}

/// Prints the choices in as many columns as fit, to be read across.
fn list(out: &mut Output, choices: &[Choice], window: Window) {
    let labels: Vec<String> = choices.iter().take(MOST_LISTED).map(Choice::label).collect();
    let widest = labels.iter().map(|label| label.width()).max().unwrap_or(0) + COLUMN_GAP;
    for row in labels.chunks(((window.text_width() + COLUMN_GAP) / widest).max(1)) {
        let padded = row.iter().map(|label| format!("{label}{}", " ".repeat(widest - label.width())));
        out.text(padded.collect::<String>().trim_end()).end_line();
    }
    if choices.len() > MOST_LISTED {
        say!(out, "... and {}.", count(choices.len() - MOST_LISTED, "other"));
    }
}
