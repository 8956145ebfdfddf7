//! Folding what the game has said many times over, so that a person can find the rest.
//!
//! Two texts are alike if they differ only in their figures and places. Of those that are alike the last is shown, since
//! it tells how things stand, and a note gives their count and places.

use std::collections::{HashMap, HashSet};

use super::listing::Entry;
use crate::world::MessageKind;

/// Fewer texts than this are not worth a note.
const LEAST_FOLDED: usize = 3;
/// How many places a note names. The rest are only counted.
const PLACES_NAMED: usize = 24;

/// What is left of a text without its figures and places, and the places.
struct Shape<'a> {
    pattern: String,
    places: Vec<&'a str>,
}

/// The length of the whole number, perhaps negative, that a text begins with, or 0.
fn number_length(text: &str) -> usize {
    let sign = usize::from(text.starts_with('-'));
    let digits = text.bytes().skip(sign).take_while(u8::is_ascii_digit).count();
    if digits > 0 { sign + digits } else { 0 }
}

/// `names` are the countries' names that have digits, which are no figures. Nor is a country's number.
fn shape<'a>(text: &'a str, names: &[String]) -> Shape<'a> {
    let mut shape = Shape { pattern: String::new(), places: Vec::new() };
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let is_part_of_a_name =
            || shape.pattern.ends_with(char::is_alphanumeric) || shape.pattern.ends_with("Country #");
        let mut length = number_length(rest);
        if length == 0 || is_part_of_a_name() {
            length = first.len_utf8();
            shape.pattern.push(first);
        } else {
            let y = rest[length..].strip_prefix(',').map_or(0, number_length);
            if y > 0 {
                length += 1 + y;
                shape.places.push(&rest[..length]);
            }
            shape.pattern.push('\0');
        }
        rest = &rest[length..];
    }
    // A name that is only a number is told from a figure by the country's number after it, or by opening a line.
    let is_named = |name: &&String| match number_length(name) == name.len() {
        true => text.contains(&format!("{name} (#")) || text.starts_with(&format!("{name} ")),
        false => text.contains(name.as_str()),
    };
    for name in names.iter().filter(is_named) {
        shape.pattern += name;
    }
    shape
}

/// A text's lines, each with the indented ones that follow it.
fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    let ends = text
        .match_indices('\n')
        .map(|(at, _)| at + 1)
        .filter(|&end| end < text.len() && !text[end..].starts_with([' ', '\t']));
    let mut start = 0;
    ends.chain([text.len()]).map(move |end| &text[std::mem::replace(&mut start, end)..end])
}

/// What becomes of one text in a list.
enum Fate {
    Alone,
    /// A later text stands for it.
    Hidden,
    /// It stands for itself and earlier ones, and this note follows it.
    Last(String),
}

/// The fate of each text. One without a shape is never folded.
fn fold(shapes: &[Option<Shape>], noun: &str) -> Vec<Fate> {
    let mut groups: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, shape) in shapes.iter().enumerate() {
        if let Some(shape) = shape {
            groups.entry(&shape.pattern).or_default().push(index);
        }
    }
    let mut fates: Vec<Fate> = shapes.iter().map(|_| Fate::Alone).collect();
    for group in groups.into_values().filter(|group| group.len() >= LEAST_FOLDED) {
        let places = group.iter().flat_map(|&index| &shapes[index]).flat_map(|shape| shape.places.iter().copied());
        let note = note(group.len(), noun, places);
        for &index in &group {
            fates[index] = Fate::Hidden;
        }
        fates[group[group.len() - 1]] = Fate::Last(note);
    }
    fates
}

fn note<'a>(count: usize, noun: &str, places: impl Iterator<Item = &'a str>) -> String {
    let mut named = HashSet::new();
    let places: Vec<&str> = places.filter(|&place| named.insert(place)).collect();
    let mut note = format!("[The last of {count} such {noun}");
    if !places.is_empty() {
        note += &format!(", at {}", places[..places.len().min(PLACES_NAMED)].join(" "));
    }
    if places.len() > PLACES_NAMED {
        note += &format!(" and {} more", places.len() - PLACES_NAMED);
    }
    note + "]\n"
}

/// Folds the bulletins that are alike, and then the lines that are alike within each bulletin or report. It returns
/// whether anything was folded. What a player has written is left as it is.
pub fn fold_mail(entries: &mut Vec<Entry>, names: &[String]) -> bool {
    let whole = |entry| {
        Some(entry)
            .filter(|entry: &&Entry| entry.kind == MessageKind::Bulletin)
            .map(|entry| bulletin_shape(entry, names))
    };
    let fates = fold(&entries.iter().map(whole).collect::<Vec<_>>(), "bulletins");
    let (mut has_folded, mut header) = (false, None);
    for (mut entry, fate) in std::mem::take(entries).into_iter().zip(fates) {
        // The header of a hidden bulletin passes to the next one that stood under it.
        header = entry.header.take().or(header);
        if matches!(fate, Fate::Hidden) {
            has_folded = true;
            continue;
        }
        entry.header = header.take();
        if !entry.is_by_a_player() {
            has_folded |= fold_lines(&mut entry.text, names);
        }
        if let Fate::Last(note) = fate {
            entry.text += &note;
        }
        entries.push(entry);
    }
    has_folded
}

/// Bulletins are alike if they have the same kinds of line, however many of each.
fn bulletin_shape<'a>(entry: &'a Entry, names: &[String]) -> Shape<'a> {
    let mut whole = Shape { pattern: entry.is_attack.to_string(), places: Vec::new() };
    let mut patterns = HashSet::new();
    for Shape { pattern, places } in paragraphs(&entry.text).map(|paragraph| shape(paragraph, names)) {
        whole.places.extend(places);
        if !patterns.contains(&pattern) {
            whole.pattern += &pattern;
            patterns.insert(pattern);
        }
    }
    whole
}

fn fold_lines(text: &mut String, names: &[String]) -> bool {
    let lines: Vec<&str> = paragraphs(text).collect();
    let shapes: Vec<_> = lines.iter().map(|line| (!line.trim().is_empty()).then(|| shape(line, names))).collect();
    let (mut folded, mut has_folded) = (String::new(), false);
    for (line, fate) in lines.iter().zip(fold(&shapes, "lines")) {
        match fate {
            Fate::Alone => folded += line,
            Fate::Hidden => has_folded = true,
            Fate::Last(note) => folded += &format!("{line}{note}"),
        }
    }
    *text = folded;
    has_folded
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folded(text: &str, names: &[&str]) -> String {
        let mut text = text.to_owned();
        fold_lines(&mut text, &names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>());
        text
    }

    #[test]
    fn lines_that_differ_in_figures_and_places_become_their_last() {
        let report = "5 starved in -2,0.\nHello.\n17 starved in 3,-1.\n200 starved in -2,0.\n";
        assert_eq!(folded(report, &[]), "Hello.\n200 starved in -2,0.\n[The last of 3 such lines, at -2,0 3,-1]\n");
    }

    #[test]
    fn an_indented_line_stays_with_the_one_above_it() {
        let fight = |x| format!("Guerrilla warfare in {x},0\n  You lost {x} soldiers.\n");
        assert_eq!(
            folded(&[2, 4, 6].map(fight).concat(), &[]),
            fight(6) + "[The last of 3 such lines, at 2,0 4,0 6,0]\n"
        );
    }

    #[test]
    fn the_deeds_of_different_countries_are_not_alike() {
        for line in ["Country #N shelled 2,0\n", "BotN planes\n", "Bot N planes\n", "A spy of N (#N)\n", "N planes\n"] {
            let text = ["1", "2", "3"].map(|number| line.replace('N', number)).concat();
            assert_eq!(folded(&text, &["1", "2", "3", "Bot 1", "Bot 2", "Bot 3"]), text);
        }
    }
}
