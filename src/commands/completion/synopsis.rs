//! Reading what an argument may be off a command's synopsis.

/// Splits at `separator`, but not inside brackets.
fn split_outside_brackets<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, letter) in text.char_indices() {
        depth += i32::from(matches!(letter, '<' | '[')) - i32::from(matches!(letter, '>' | ']'));
        if depth == 0 && at >= start && text[at..].starts_with(separator) {
            parts.push(&text[start..at]);
            start = at + separator.len();
        }
    }
    parts.push(&text[start..]);
    parts
}

/// What may stand in one place of a command line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot<'a> {
    /// This very word.
    Word(&'a str),
    /// Something of the kind that has this name, such as `COMM` or `topic`.
    Kind(&'a str),
}

/// Every way to write a command's arguments, each as the alternatives for one argument after another.
pub fn forms(synopsis: &str) -> Vec<Vec<Vec<Slot<'_>>>> {
    split_outside_brackets(synopsis, " | ").into_iter().flat_map(sequence).collect()
}

fn sequence(text: &str) -> Vec<Vec<Vec<Slot<'_>>>> {
    let mut found = vec![Vec::new()];
    for part in split_outside_brackets(text, " ").into_iter().filter(|part| !part.is_empty()) {
        let part = part.trim_end_matches("...");
        let endings = match part.strip_prefix('[').and_then(|part| part.strip_suffix(']')) {
            Some(optional) if optional.contains(' ') && optional.contains('<') => forms(optional),
            optional => vec![vec![alternatives(optional.unwrap_or(part))]],
        };
        found = found.iter().flat_map(|start| endings.iter().map(move |end| [&start[..], end].concat())).collect();
    }
    found
}

fn alternatives(part: &str) -> Vec<Slot<'_>> {
    let inner = part.strip_prefix('<').and_then(|part| part.strip_suffix('>')).filter(|inner| !inner.contains('>'));
    let names = split_outside_brackets(inner.unwrap_or(part), "|");
    let is_alone = names.len() == 1;
    let slot = |name| {
        let bare = str::trim_matches(name, ['<', '>', '"', ' ']);
        let is_named = name.contains('<') || (inner.is_some() && is_alone);
        if is_named || !bare.bytes().all(|byte| byte.is_ascii_lowercase()) {
            Slot::Kind(bare)
        } else {
            Slot::Word(bare)
        }
    };
    names.into_iter().map(slot).collect()
}

/// What may follow the arguments that have been given.
pub fn next<'a>(synopsis: &'a str, given: &[String]) -> Vec<Slot<'a>> {
    let fits = |slots: &Vec<Slot>, given: &String| {
        slots.iter().any(|slot| match slot {
            Slot::Word(word) => word.starts_with(given.as_str()) || given.starts_with(word),
            Slot::Kind(_) => true,
        })
    };
    let repeats = synopsis.ends_with(">...");
    let open = forms(synopsis).into_iter().filter(|form| form.iter().zip(given).all(|(slots, word)| fits(slots, word)));
    open.flat_map(|form| form.get(given.len()).or(form.last().filter(|_| repeats)).cloned().unwrap_or_default())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Slot::{Kind, Word};

    fn next(synopsis: &'static str, given: &[&str]) -> Vec<super::Slot<'static>> {
        super::next(synopsis, &given.iter().map(|&word| word.to_owned()).collect::<Vec<_>>())
    }

    #[test]
    fn each_form_of_a_synopsis_offers_its_next_argument() {
        let weather = "<SECTS> | map <cloud|sun> [<SECTS>]";
        assert_eq!(next(weather, &[]), [Kind("SECTS"), Word("map")]);
        assert_eq!(next(weather, &["m"]), [Word("cloud"), Word("sun")]);
        assert_eq!(next(weather, &["0,0"]), []);
        assert_eq!(next("<COMM|land> <SHIPS | UNITS> [<topic>]", &[]), [Kind("COMM"), Word("land")]);
        assert_eq!(next("<COMM|land> <SHIPS | UNITS> [<topic>]", &["f", "1"]), [Kind("topic")]);
        assert_eq!(next("[list | remove <NUMBER>]", &["r"]), [Kind("NUMBER")]);
        assert_eq!(next("[yes|<CNUM/CNAME>]", &[]), [Word("yes"), Kind("CNUM/CNAME")]);
        assert_eq!(next("<NATS>...", &["1", "2"]), [Kind("NATS")]);
    }
}
