//! Plurals, articles and sums of money, the one way that every message writes them.

use std::fmt::{self, Display};

/// A number with its noun: `1 sector`, `4 sectors`, `2 facilities`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    if number == "1" { format!("1 {noun}") } else { format!("{number} {}", plural(noun)) }
}

fn plural(noun: &str) -> String {
    match noun.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if ["s", "x", "ch", "sh"].iter().any(|end| noun.ends_with(end)) => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
}

/// An amount of a commodity, whose name is a plural or has none: `5 bars of gold`, `1 bar of gold`, `1 food`.
pub fn amount(number: impl Display, name: &str) -> String {
    let number = number.to_string();
    let (head, rest) = name.split_at(name.find(" of ").or(name.find(" (")).unwrap_or(name.len()));
    let singular = head.strip_suffix('s').filter(|stem| number == "1" && !stem.ends_with('s'));
    format!("{number} {}{rest}", singular.unwrap_or(head))
}

/// The words that agree with a number: `agree(lost, "was", "were")`.
pub fn agree<'a>(number: impl Display, one: &'a str, several: &'a str) -> &'a str {
    if number.to_string() == "1" { one } else { several }
}

/// Several names in a row: `Arden`, `Arden and Borea`, `Arden, Borea and Cyria`.
pub fn list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.into_iter().collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// A length of time in its two largest units: `3 days and 2 hours`, `5 minutes`, `40 seconds`.
pub fn duration(seconds: i64) -> String {
    let minutes = (seconds + 59) / 60;
    let ((large, large_unit), (small, small_unit)) = match minutes {
        _ if seconds < 60 => return count(seconds, "second"),
        ..60 => return count(minutes, "minute"),
        60..1440 => ((minutes / 60, "hour"), (minutes % 60, "minute")),
        _ => ((minutes / 1440, "day"), (minutes % 1440 / 60, "hour")),
    };
    let large = count(large, large_unit);
    if small == 0 { large } else { format!("{large} and {}", count(small, small_unit)) }
}

/// Words with their indefinite article: `a park`, `an airfield`, `a uranium mine`, `an 80% chance`.
pub fn with_article(words: &str) -> String {
    let lower = words.to_lowercase();
    let begins = |starts: &[&str]| starts.iter().any(|start| lower.starts_with(start));
    let digits = lower.bytes().take_while(u8::is_ascii_digit).count();
    let begins_with_vowel_sound = (begins(&["a", "e", "i", "o", "u"]) && !begins(&["eu", "uni", "ura", "us", "ut"]))
        || begins(&["hour", "8"])
        || (begins(&["11", "18"]) && digits % 3 == 2);
    format!("{} {words}", if begins_with_vowel_sound { "an" } else { "a" })
}

/// A sum that may be negative: `$20`, `-$20`. A precision, as in `{:.2}`, applies to the number.
#[derive(Clone, Copy)]
pub struct Dollars<N>(pub N);

impl<N: Display> Display for Dollars<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = f.precision().map_or_else(|| self.0.to_string(), |places| format!("{:.places$}", self.0));
        let size = number.trim_start_matches('-');
        let is_debt = size != number && size.contains(|digit| matches!(digit, '1'..='9'));
        write!(f, "{}${size}", if is_debt { "-" } else { "" })
    }
}

/// Who reads a line that clients match word for word. A client gets the form that it expects, even where that is
/// poor English.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Person,
    Client,
}

impl Audience {
    /// A [`count`], which for a client is plural whatever the number.
    pub fn count(self, number: impl Display, noun: &str) -> String {
        match self {
            Audience::Person => count(number, noun),
            Audience::Client => format!("{number} {}", plural(noun)),
        }
    }

    /// The words that [`agree`] with a number, which for a client are those for `several`.
    pub fn agree<'a>(self, number: impl Display, one: &'a str, several: &'a str) -> &'a str {
        if self == Audience::Person { agree(number, one, several) } else { several }
    }

    /// Words [`with_article`], which for a client is always `a`.
    pub fn with_article(self, words: &str) -> String {
        if self == Audience::Person { with_article(words) } else { format!("a {words}") }
    }

    /// A sum in [`Dollars`], whose sign for a client comes after the `$`.
    pub fn dollars(self, sum: impl Display) -> String {
        if self == Audience::Person { Dollars(sum).to_string() } else { format!("${sum}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_noun_agrees_with_its_number() {
        let counts = [count(1, "second"), count(0, "day"), count(2, "facility"), count(1.5, "hour"), count(3, "loss")];
        assert_eq!(counts, ["1 second", "0 days", "2 facilities", "1.5 hours", "3 losses"]);
        let names = ["civilians", "bars of gold", "light products", "dust (gold)", "food"];
        let ones = ["1 civilian", "1 bar of gold", "1 light product", "1 dust (gold)", "1 food"];
        assert_eq!(names.map(|name| amount(1, name)), ones);
        assert_eq!(amount(2, "bars of gold"), "2 bars of gold");
    }

    #[test]
    fn the_article_goes_by_the_sound() {
        for expected in ["an oil field", "a uranium mine", "an unused", "a unit", "an 80%", "an 11%", "a 110%", "a 1%"]
        {
            assert_eq!(with_article(expected.split_once(' ').unwrap().1), expected);
        }
    }

    #[test]
    fn a_minus_goes_before_the_dollar_sign_and_never_before_nothing() {
        let sums = format!("{} {} {:.2} {:.2}", Dollars(5), Dollars(i64::MIN), Dollars(-1220.0), Dollars(-0.001));
        assert_eq!(sums, "$5 -$9223372036854775808 -$1220.00 $0.00");
    }
}
