//! Matching typed words against names, the one way that every kind of name is matched.

/// The most characters in a country's name.
const MAX_NAME_LENGTH: usize = 19;

/// Why a word picked no single name.
#[derive(Debug, PartialEq)]
pub enum Miss {
    /// No name fits. The nearest one is given, if one is near.
    Unknown(Option<String>),
    /// The word begins all of these names.
    Ambiguous(Vec<String>),
}

impl Miss {
    /// Words the miss as a sentence for the player. `kind` is what was wanted, such as "selector".
    pub fn explain(&self, word: &str, kind: &str) -> String {
        match self {
            Miss::Unknown(None) => format!("There is no {kind} \"{word}\"."),
            Miss::Unknown(Some(near)) => format!("There is no {kind} \"{word}\". Did you mean \"{near}\"?"),
            Miss::Ambiguous(names) => format!("\"{word}\" could be more than one {kind}: {}.", names.join(", ")),
        }
    }
}

/// The entry that `word` names: in full, by its first word, or by a prefix of no other. Case matters.
pub fn find<'a, T>(word: &str, entries: impl Iterator<Item = (&'a str, T)> + Clone) -> Result<T, Miss> {
    let mut begun = entries.clone().filter(|(name, _)| !word.is_empty() && name.starts_with(word));
    let exact = begun.clone().find(|(name, _)| *name == word);
    if let Some((_, entry)) = exact.or_else(|| begun.clone().find(|(name, _)| first_word(name) == word)) {
        return Ok(entry);
    }
    let candidates = begun.clone();
    match (begun.next(), begun.next()) {
        (Some((_, entry)), None) => Ok(entry),
        (None, _) => Err(Miss::Unknown(nearest(word, entries.map(|(name, _)| name)).map(str::to_owned))),
        _ => Err(Miss::Ambiguous(candidates.map(|(name, _)| name.to_owned()).collect())),
    }
}

/// `word` in the letter case of a name that it begins, for files, in which case does not matter.
pub fn respell<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> String {
    let starts = names.filter_map(|name| name.get(..word.len())).filter(|start| start.eq_ignore_ascii_case(word));
    starts.min_by_key(|&start| start != word).unwrap_or(word).to_owned()
}

pub fn first_word(name: &str) -> &str {
    name.split(' ').next().unwrap_or(name)
}

/// The name that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    nearest_of(word, &mut names.into_iter())
}

fn nearest_of<'a>(word: &str, names: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    let slips_allowed = (word.len() / 3).clamp(usize::from(word.len() > 2), 3);
    // The slips, and whether it took more than spelling: the name cut short, or the word running on past it.
    let distance = |name: &str| {
        let name = name.to_lowercase();
        let whole = (strsim::damerau_levenshtein(&word, &name), false);
        match name.get(..word.len()) {
            Some(start) if word.len() > 3 => whole.min((strsim::damerau_levenshtein(&word, start), true)),
            _ if name.len() > 3 && word.starts_with(&name) => whole.min((1, true)),
            _ => whole,
        }
    };
    let near = names.map(|name| (distance(name), name)).filter(|&((slips, _), _)| slips <= slips_allowed);
    near.min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}

/// Whether a country may be called `name`, leaving aside what the others are called.
pub fn check_country_name(name: &str) -> Result<(), String> {
    if name.trim().is_empty() {
        Err("A country's name cannot be blank.".to_owned())
    } else if name.chars().count() > MAX_NAME_LENGTH {
        Err(format!("A country's name has at most {MAX_NAME_LENGTH} characters."))
    } else if name.chars().any(char::is_control) {
        Err("A country's name cannot have control characters.".to_owned())
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(word: &str) -> Result<usize, Miss> {
        find(word, ["map", "march", "market", "cs   cargo ship", "csx"].into_iter().zip(0..))
    }

    #[test]
    fn a_whole_name_or_first_word_beats_a_prefix() {
        assert_eq!(pick("map"), Ok(0));
        assert_eq!(pick("marc"), Ok(1));
        assert_eq!(pick("cs"), Ok(3));
    }

    #[test]
    fn a_miss_offers_candidates() {
        assert_eq!(pick("mar"), Err(Miss::Ambiguous(vec!["march".into(), "market".into()])));
        assert_eq!(pick("mrach"), Err(Miss::Unknown(Some("march".into()))));
        assert_eq!(pick("Map"), Err(Miss::Unknown(Some("map".into()))));
        assert_eq!(nearest("civs", ["che", "civil"]), Some("civil"));
        assert_eq!(nearest("civilians", ["che", "civil"]), Some("civil"));
        assert_eq!(pick("zzz"), Err(Miss::Unknown(None)));
        assert_eq!(pick(""), Err(Miss::Unknown(None)));
    }
}
