//! Arguments that are one word and need no look at the world.

use super::SyntaxError;
use crate::config::{Config, Designation, Item, Symbol, names};
use crate::world::{Coord, Group};

/// The largest number that can be typed. Larger ones count as this, which leaves room to add or negate them.
const LARGEST_NUMBER: i64 = 999_999_999;

/// A type that a command can read from one word.
pub trait Parse: Sized {
    fn parse(word: &str, config: &Config) -> Result<Self, SyntaxError>;
}

impl Parse for String {
    fn parse(word: &str, _: &Config) -> Result<String, SyntaxError> {
        Ok(word.to_owned())
    }
}

/// The whole number that a word begins with, and the rest of the word.
pub fn leading_number(word: &str) -> Option<(i64, &str)> {
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    let (digits, rest) = unsigned.split_at(unsigned.bytes().take_while(u8::is_ascii_digit).count());
    let size = (!digits.is_empty()).then(|| digits.parse().unwrap_or(i64::MAX))?;
    Some((if word.starts_with('-') { -size } else { size }, rest))
}

/// The whole number that a word means. A fraction is dropped, and so is a label such as the `%` of `50%`.
/// A word that goes on to be another number, as `1,000`, `1e3`, `10k` and `1OO` do, is refused.
pub fn whole_number(word: &str) -> Result<i64, SyntaxError> {
    let Some((number, rest)) = leading_number(word.trim()) else {
        return Err(SyntaxError(format!("\"{word}\" is not a number.")));
    };
    let is_digit = |letter: char| letter.is_ascii_digit();
    let label = rest.strip_prefix('.').map_or(rest, |fraction| fraction.trim_start_matches(is_digit));
    if label.contains(is_digit) || label.starts_with(['k', 'K', 'O']) {
        return Err(SyntaxError(format!("\"{word}\" is not a number. Write only its digits, as in 1000.")));
    }
    Ok(number)
}

impl Parse for i32 {
    fn parse(word: &str, _: &Config) -> Result<i32, SyntaxError> {
        Ok(whole_number(word)?.clamp(-LARGEST_NUMBER, LARGEST_NUMBER) as i32)
    }
}

/// Parses one unit's number, with nothing after it: `8,0` must not be taken for unit 8. `noun` is for the error.
pub fn unit_number(word: &str, noun: &str) -> Result<u32, SyntaxError> {
    word.trim().parse().map_err(|_| SyntaxError(format!("\"{word}\" is not the number of a {noun}.")))
}

/// Parses one coordinate, with nothing after it.
pub(super) fn coordinate(text: &str) -> Option<i32> {
    text.parse().ok().filter(|&value: &i32| i64::from(value).abs() <= LARGEST_NUMBER)
}

/// A sector, written `x,y`.
impl Parse for Coord {
    fn parse(word: &str, _: &Config) -> Result<Coord, SyntaxError> {
        match word.trim().split_once(',').and_then(|(x, y)| coordinate(x).zip(coordinate(y))) {
            Some((x, y)) if (x + y) % 2 == 0 => Ok(Coord { x, y }),
            Some((x, y)) => Err(SyntaxError(format!(
                "There is no sector {x},{y}: x and y are both even or both odd, as in {},{y}.",
                x + 1
            ))),
            None => Err(SyntaxError(format!("\"{word}\" is not a sector. Write x,y, as in 2,0."))),
        }
    }
}

/// Words for a commodity whose first letter is another commodity's, each with the right word.
const MISLEADING_ITEMS: [(&str, &str); 9] = [
    ("gold", "dust or bars"),
    ("gas", "petrol"),
    ("fuel", "petrol"),
    ("ore", "iron"),
    ("uranium", "rads"),
    ("people", "civilians"),
    ("pop", "civilians"),
    ("soldiers", "military"),
    ("materials", "lcm or hcm"),
];

/// A commodity, by its first letter.
impl Parse for Item {
    fn parse(word: &str, _: &Config) -> Result<Item, SyntaxError> {
        if let Some((_, meant)) = MISLEADING_ITEMS.iter().find(|(misleading, _)| *misleading == word.trim()) {
            return Err(SyntaxError(format!("\"{word}\" is no commodity. Did you mean {meant}?")));
        }
        word.chars().next().and_then(Item::from_letter).ok_or_else(|| {
            let items: Vec<&str> = Item::all().map(Item::name).collect();
            SyntaxError(format!("\"{word}\" is no commodity. They go by their first letter: {}.", items.join(", ")))
        })
    }
}

/// A sector type, by its letter or its name.
impl Parse for Designation {
    fn parse(word: &str, config: &Config) -> Result<Designation, SyntaxError> {
        let types = &config.tables.sectors;
        let found = match word.chars().collect::<Vec<_>>()[..] {
            [letter] => config.tables.sector_by_letter(letter).ok_or(names::Miss::Unknown(None)),
            _ => names::find(word, types.iter().map(|row| (row.name.as_str(), row))),
        };
        let explain = |miss: names::Miss| {
            SyntaxError(format!("{} `show sector stats` lists them.", miss.explain(word, "sector type")))
        };
        found.map(|row| row.designation).map_err(explain)
    }
}

impl Parse for Group {
    fn parse(word: &str, _: &Config) -> Result<Group, SyntaxError> {
        let group = word.chars().next().and_then(Group::from_letter);
        group.ok_or_else(|| SyntaxError(format!("\"{word}\" is no group. Use a letter, or ~ for none.")))
    }
}

/// An answer to a yes-or-no question. Anything that begins with `y` or `Y` is yes, and anything else is no.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct YesNo(pub bool);

impl YesNo {
    pub fn of(word: &str) -> YesNo {
        YesNo(word.starts_with(['y', 'Y']))
    }
}

impl Parse for YesNo {
    fn parse(word: &str, _: &Config) -> Result<YesNo, SyntaxError> {
        Ok(YesNo::of(word))
    }
}

fn list_choices<T>(word: &str, choices: &[(&str, T)]) -> String {
    let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
    format!("\"{word}\" is not one of: {}.", names.join(", "))
}

/// The choice that `word` names in full or by a unique prefix.
pub fn choose<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, SyntaxError> {
    names::find(word, choices.iter().copied()).map_err(|miss| match miss {
        names::Miss::Ambiguous(_) => SyntaxError(miss.explain(word, "choice")),
        names::Miss::Unknown(_) => SyntaxError(list_choices(word, choices)),
    })
}

/// The first choice that begins with the word's first letter, unless the word spells out another.
pub fn choose_by_letter<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, SyntaxError> {
    let first = word.chars().next();
    let spelt_out = choices.iter().find(|(name, _)| word.len() > 2 && name.starts_with(word));
    let choice = spelt_out.or_else(|| choices.iter().find(|(name, _)| name.chars().next() == first));
    choice.map(|&(_, choice)| choice).ok_or_else(|| SyntaxError(list_choices(word, choices)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse<T: Parse>(word: &str) -> Result<T, SyntaxError> {
        T::parse(word, Config::for_test(""))
    }

    #[test]
    fn a_number_ends_with_its_digits_and_never_wraps() {
        assert_eq!(parse("12.7x"), Ok(12));
        assert_eq!(parse("-99999999999999999999999"), Ok(-999_999_999));
        assert!(parse::<i32>("x1").is_err());
    }

    #[test]
    fn a_sector_needs_an_even_sum_and_sane_coordinates() {
        assert_eq!(parse("-3,1"), Ok(Coord { x: -3, y: 1 }));
        for word in ["1,0", "2", "2,0x", "99999999999,1", "2147483647,2147483647"] {
            assert!(parse::<Coord>(word).is_err(), "{word}");
        }
    }

    #[test]
    fn a_sector_type_goes_by_letter_or_name() {
        assert_eq!(parse("h"), Ok(Designation::HARBOR));
        assert_eq!(parse("harbor"), Ok(Designation::HARBOR));
        assert!(parse::<Designation>("harbour").unwrap_err().0.contains("Did you mean \"harbor\"?"));
    }
}
