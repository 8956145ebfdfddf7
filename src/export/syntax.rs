//! Splitting a text into tables, and a line into fields.

use std::borrow::Cow;
use std::fmt::{self, Write};

use crate::config::{NotText, decode_text};

/// A word in a complaint is cut to this many characters.
const LONGEST_QUOTE: usize = 40;

/// Why a file cannot be imported.
#[derive(Debug, PartialEq)]
pub struct Refusal {
    /// The line's number, from 1.
    pub line: usize,
    pub problem: String,
}

impl Refusal {
    pub(super) fn at(line: usize, problem: impl Into<String>) -> Refusal {
        Refusal { line, problem: problem.into() }
    }
}

/// The text of a file in UTF-8, or in the UTF-16 that a redirection in PowerShell makes.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    match bytes {
        [] => Err(Refusal::at(1, "the file is empty: export the game again")),
        [0x1f, 0x8b, ..] => Err(Refusal::at(1, "it is compressed: unpack it with gunzip first")),
        _ if bytes.starts_with(b"SQLite format") => Err(Refusal::at(1, "it is a backup: use `empired restore`")),
        _ => decode_text(bytes).map_err(|flaw| match flaw {
            NotText::Nul { line } => {
                Refusal::at(line, "this line has a NUL byte: the file is damaged, or is not text in UTF-8")
            }
            NotText::Malformed { line } => {
                Refusal::at(line, "this line is not UTF-8: save the file with that encoding")
            }
        }),
    }
}

/// One field as it stands in the file, escapes and all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field<'a> {
    /// A number or a symbol.
    Word(&'a str),
    /// What is between double quotes.
    Text(&'a str),
    /// What is between parentheses.
    Set(&'a str),
}

/// Shows a field in a complaint, cut short and without control characters.
impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (open, inside, close) = match *self {
            Field::Word(word) => ("", word, ""),
            Field::Text(text) => ("\"", text, "\""),
            Field::Set(members) => ("(", members, ")"),
        };
        let shown = inside.chars().take(LONGEST_QUOTE).map(|letter| if letter.is_control() { '?' } else { letter });
        write!(f, "{open}{}{close}", shown.collect::<String>())
    }
}

/// The fields of a line, up to any comment.
pub fn fields(line: &str) -> Result<Vec<Field<'_>>, String> {
    let (mut fields, mut rest) = (Vec::new(), line.trim_start());
    let ends_field = |letter: char| letter.is_whitespace() || letter == '#';
    while !rest.is_empty() && !rest.starts_with('#') {
        let (field, after) = if let Some(inside) = rest.strip_prefix('"') {
            let (text, after) = inside.split_once('"').ok_or("a string has no closing quote")?;
            (Field::Text(text), after)
        } else if let Some(inside) = rest.strip_prefix('(') {
            let (members, after) = inside.split_once(')').ok_or("a set has no closing parenthesis")?;
            (Field::Set(members), after)
        } else {
            let (word, after) = rest.split_at(rest.find(ends_field).unwrap_or(rest.len()));
            (Field::Word(word), after)
        };
        if !after.is_empty() && !after.starts_with(ends_field) {
            let advice = "a quote inside a string is written \\042";
            return Err(format!("field {} is not followed by a space ({advice})", fields.len() + 1));
        }
        fields.push(field);
        rest = after.trim_start();
    }
    Ok(fields)
}

/// Undoes a string's octal escapes. Bytes that are not UTF-8 are taken for Latin-1, which old clients sent.
pub fn unescape(escaped: &str) -> Result<String, String> {
    let mut pieces = escaped.split('\\');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        let digits = piece.get(..3).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()));
        let byte = digits.and_then(|digits| u8::from_str_radix(digits, 8).ok());
        bytes.push(byte.ok_or("a backslash must be followed by three octal digits, as in \\134 for itself")?);
        bytes.extend(&piece.as_bytes()[3..]);
    }
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect()))
}

pub fn quote(out: &mut String, text: &str) {
    out.push('"');
    for letter in text.chars() {
        if letter.is_control() || letter == '"' || letter == '\\' {
            for byte in letter.encode_utf8(&mut [0; 4]).bytes() {
                let _ = write!(out, "\\{byte:03o}");
            }
        } else {
            out.push(letter);
        }
    }
    out.push('"');
}

/// A table's lines, with their numbers.
pub struct Table<'a> {
    pub name: String,
    pub line: usize,
    /// The columns' names in lower case. The form that `xdump` writes has none.
    pub columns: Option<Vec<String>>,
    pub columns_line: usize,
    pub records: Vec<(usize, &'a str)>,
}

impl<'a> Table<'a> {
    pub fn position(&self, column: &str) -> Option<usize> {
        self.columns.iter().flatten().position(|name| name == column)
    }

    pub fn missing(&self, column: &str) -> Refusal {
        Refusal::at(self.columns_line, format!("{} lacks the column {column}", self.name))
    }

    /// Each record's line number and fields. A record must have a field for every column.
    pub fn rows(&self) -> impl Iterator<Item = Result<(usize, Vec<Field<'a>>), Refusal>> {
        let wanted = self.columns.as_ref().map_or(0, Vec::len);
        self.records.iter().map(move |&(line, text)| match fields(text) {
            Ok(fields) if fields.len() == wanted => Ok((line, fields)),
            Ok(fields) => {
                let problem = format!("{} has {wanted} columns, but this line has {} fields", self.name, fields.len());
                Err(Refusal::at(line, problem))
            }
            Err(problem) => Err(Refusal::at(line, problem)),
        })
    }
}

pub fn tables(text: &str) -> Result<Vec<Table<'_>>, Refusal> {
    let text = text.trim_start_matches('\u{feff}');
    let lines = (1..).zip(text.split(if text.contains('\n') { '\n' } else { '\r' }).map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let mut tables: Vec<Table> = Vec::new();
    while let Some((line, heading)) = lines.next() {
        let table = read_table(line, heading, &mut lines)?;
        if let Some(first) = tables.iter().find(|first| first.name == table.name) {
            let name = Field::Word(&table.name);
            return Err(Refusal::at(line, format!("the table {name} is also on line {}: keep one", first.line)));
        }
        tables.push(table);
    }
    Ok(tables)
}

fn words(line: &str) -> Vec<String> {
    line.split('#').next().unwrap_or_default().split_whitespace().map(str::to_lowercase).collect()
}

fn read_table<'a>(
    line: usize,
    heading: &str,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Table<'a>, Refusal> {
    let (name, has_columns) = match &words(heading)[..] {
        [keyword, name] if keyword == "config" => (name.clone(), true),
        [keyword, name, _timestamp] if keyword == "xdump" => (name.clone(), false),
        _ => {
            let advice = "import reads what `empired export` or Wolfpack's `empdump -x` wrote";
            return Err(Refusal::at(line, format!("a table must begin here, with `config NAME`: {advice}")));
        }
    };
    let shown = Field::Word(&name).to_string();
    let mut table = Table { name, line, columns: None, columns_line: line, records: Vec::new() };
    let mut last = line;
    for (line, text) in lines {
        last = line;
        if text.starts_with('/') {
            let footer = if has_columns { "/config".to_owned() } else { format!("/{}", table.records.len()) };
            if words(text) != [footer.as_str()] {
                return Err(Refusal::at(line, format!("the table {shown} must end with {footer}")));
            }
            return match has_columns && table.columns.is_none() {
                true => Err(Refusal::at(line, format!("the table {shown} has no line of column names"))),
                false => Ok(table),
            };
        } else if text.starts_with("config ") || text.starts_with("XDUMP ") {
            return Err(Refusal::at(line, format!("a table begins here, but {shown} has not ended")));
        } else if has_columns && table.columns.is_none() {
            table.columns = Some(words(text));
            table.columns_line = line;
        } else {
            table.records.push((line, text));
        }
    }
    Err(Refusal::at(last, format!("the file ends inside the table {shown}: it has been cut short")))
}
