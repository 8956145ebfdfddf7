//! The cause and the fix of the slips that people make in TOML, in place of the parser's and serde's own words.

use toml::de::DeValue;

use super::names;

/// serde's names of types, and what each is to a person.
const TYPES: [(&str, &str); 13] = [
    ("u8", "a whole number from 0 to 255"),
    ("i8", "a whole number from -128 to 127"),
    ("u16", "a whole number from 0 to 65535"),
    ("i16", "a whole number from -32768 to 32767"),
    ("u32", "a whole number from 0 to 4294967295"),
    ("i32", "a whole number from -2147483648 to 2147483647"),
    ("f32", "a number"),
    ("f64", "a number"),
    ("a boolean", "true or false"),
    ("a string", "text in quotes"),
    ("a character", "one character in quotes"),
    ("a sequence", "a list in square brackets"),
    ("a map", "keys and values in braces, as in { lcm = 20, hcm = 5 }"),
];

/// What stands between a line's `=` and its comment.
pub(super) fn value_of(line: &str) -> Option<&str> {
    Some(line.split('#').next()?.split_once('=')?.1.trim())
}

/// As much of a line as may be repeated: never a password, a webhook or any other URL.
pub(super) fn quote(line: &str) -> &str {
    let lower = line.to_ascii_lowercase();
    let is_key = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let end_of = |word: &str| lower.find(word).and_then(|start| Some(start + line[start..].find(|c| !is_key(c))?));
    let ends = ["password", "webhook"].map(end_of).into_iter().chain([line.find("://")]);
    &line[..ends.flatten().min().unwrap_or(line.len())]
}

/// Words an error on `line`, which follows the text `earlier`.
pub(super) fn explain(message: &str, line: &str, earlier: &str) -> String {
    let advice = if message.starts_with("duplicate key") {
        Some(repetition(line, earlier))
    } else {
        wrong_key(message).or_else(|| wrong_value(message, line)).or_else(|| bad_syntax(line).map(str::to_owned))
    };
    advice.unwrap_or_else(|| message.to_owned())
}

fn repetition(line: &str, earlier: &str) -> String {
    let name = |line: &str| line.split(['=', '#']).next().unwrap_or_default().trim().to_owned();
    let first = earlier.lines().zip(1..).filter(|(other, _)| name(other) == name(line)).last();
    let place = first.map_or("further up".to_owned(), |(_, number)| format!("on line {number}"));
    if line.to_lowercase().starts_with("[row]") {
        "a row starts with [[row]], in double brackets".to_owned()
    } else if line.starts_with('[') {
        format!("this section is also {place}: move these keys there, and remove this heading")
    } else if earlier.to_lowercase().contains("[[row]]") {
        format!("it is also set {place}: keep one, or start a new row with [[row]]")
    } else {
        format!("it is also set {place}: keep one")
    }
}

/// Rewords serde's "unknown field `a`, expected one of `b`, `c`" and "missing field `a`".
fn wrong_key(message: &str) -> Option<String> {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let name = quoted.next()?;
    let known: Vec<&str> = quoted.collect();
    if message.starts_with("missing field `row`") {
        Some("it has no rows: start from a copy of what `empired example` prints for this table".to_owned())
    } else if message.starts_with("missing field") {
        Some(format!("it lacks {name}: add that key. A row replaces the standard one whole"))
    } else if message.starts_with("unknown field") && known == ["row"] {
        Some("each row starts with a line [[row]], and no key or other heading stands outside one".to_owned())
    } else if message.starts_with("unknown field") || message.starts_with("unknown variant") {
        Some(match names::nearest(name, known.iter().copied()) {
            Some(near) => format!("{name}: no such key. Did you mean {near}?"),
            None => format!("{name}: no such key. Those that can stand here are {}.", known.join(", ")),
        })
    } else {
        None
    }
}

/// Rewords serde's "invalid type: string "180", expected u32" and its kin.
fn wrong_value(message: &str, line: &str) -> Option<String> {
    let (found, wanted) = message.strip_prefix("invalid ")?.rsplit_once(", expected ")?;
    if !["type:", "value:", "length "].iter().any(|kind| found.starts_with(kind)) {
        return None;
    } else if line.to_lowercase().starts_with("[row]") {
        return Some("a row starts with [[row]], in double brackets".to_owned());
    }
    let wanted = match TYPES.iter().find(|(name, _)| *name == wanted) {
        Some((_, words)) => words,
        None if wanted.starts_with("struct ") || wanted.starts_with("enum ") => "keys and values in braces",
        None => wanted,
    };
    let is_unquoted = wanted.contains("number") || wanted == "true or false";
    let fix = match found {
        _ if found.starts_with("type: string") && is_unquoted => ", without quotes",
        _ if found.starts_with("type: floating") && wanted.contains("whole") => ", without a fraction",
        _ => "",
    };
    Some(format!("write {wanted}{fix}"))
}

fn bad_syntax(line: &str) -> Option<&'static str> {
    if line.contains('\u{a0}') {
        return Some("it has a no-break space, as text copied from a web page often does: type the line again");
    } else if line.starts_with("```") {
        return Some("this marks code in Markdown: remove it, and the line like it at the end");
    } else if line.starts_with([';', '/']) {
        return Some("a comment starts with #");
    } else if line.starts_with('[') {
        let heading = line.split('#').next().unwrap_or_default().trim_end();
        let is_whole = heading.ends_with(']') && heading.matches('[').count() == heading.matches(']').count();
        return (!is_whole).then_some("a heading is a name in brackets, on a line of its own");
    }
    let Some(value) = value_of(line) else {
        let is_setting = line.starts_with(char::is_alphabetic);
        return is_setting.then_some("a setting is written key = value, and a comment starts with #");
    };
    // A # in quotes starts no comment.
    let (_, whole) = line.split_once('=')?;
    if [value, whole.trim()].iter().any(|text| DeValue::parse(text).is_ok()) {
        let key = line.split('=').next()?.trim();
        return (key.contains(' ') && !key.contains(['"', '\'', '.']))
            .then_some("a key has no spaces: join its words with _");
    }
    bad_value(value)
}

fn bad_value(value: &str) -> Option<&'static str> {
    let is_number = value.chars().all(|letter| letter.is_ascii_digit() || "-+,.".contains(letter));
    let is_unclosed = |quote: char| value.starts_with(quote) && value.matches(quote).count() == 1;
    Some(if value.is_empty() {
        "it has no value: add one, or remove the line to get the default"
    } else if value.contains(['\u{201c}', '\u{201d}', '\u{2018}', '\u{2019}']) {
        "those quotes are curly: use straight ones"
    } else if value.starts_with(['\u{2212}', '\u{2013}']) {
        "that dash is no minus sign: type a plain -"
    } else if value.starts_with(['"', '[']) && value.contains('\\') {
        "in double quotes a backslash starts an escape: put a Windows path in single quotes, as in 'C:\\games'"
    } else if is_unclosed('"') || is_unclosed('\'') {
        "its closing quote is missing"
    } else if value.ends_with([',', ';']) && !value.starts_with(['[', '{']) {
        "nothing but a comment can follow the value: remove the last character"
    } else if value.starts_with(['"', '\'']) {
        "only a comment, which starts with #, can follow the quotes. Several values make a list, as in [\"a\", \"b\"]"
    } else if value.starts_with('[') {
        "write a list as [\"a\", \"b\"]: text in quotes, commas between, and a closing bracket"
    } else if value.starts_with('{') {
        "write it as { lcm = 20, hcm = 5 }: = after each key, commas between, and a closing brace"
    } else if is_number && value.contains(',') {
        "a comma could mark thousands or a fraction: write 1500 or 1.5"
    } else if is_number && value.matches('.').count() < 2 {
        "write a number like 7 or 0.5: no leading zero, and a digit on each side of the point"
    } else if value.starts_with('$') || value.ends_with('%') {
        "write the number alone, without a sign for its unit"
    } else {
        "this is neither a plain number nor true or false, so put it in quotes"
    })
}
