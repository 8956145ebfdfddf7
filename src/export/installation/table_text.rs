//! Reading a file of Wolfpack's rule tables, with its abbreviations, symbols and tables in several parts.

use std::collections::BTreeSet;
use std::path::Path;

use super::shapes::{Datum, Heading, Row, RuleTable};
use crate::config::{Symbol, names};
use crate::export::syntax::{Field, Refusal, fields, unescape};
use crate::world::columns::{TableId, ValueType};

/// What ends a line of column names, if the table goes on in another part.
const MORE: Field = Field::Word("...");
/// The standard sector types, which every table of them begins with.
const STANDARD_SECTORS: usize = 34;

type Line<'a> = (usize, Vec<Field<'a>>);

/// Replaces each of `tables` that the text has.
pub fn read(file: &Path, text: &str, tables: &mut [RuleTable]) -> Result<(), Refusal> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let fields = fields(line).map_err(|problem| Refusal::at(number, problem))?;
        lines.extend((!fields.is_empty()).then_some((number, fields)));
    }
    let mut rest = &lines[..];
    while let Some((line, _)) = rest.first() {
        let (index, _) = opening(tables, rest)?;
        let rows =
            Reading { tables, table: &tables[index], rows: Vec::new(), seen: BTreeSet::new() }.all_parts(&mut rest)?;
        check_fixed_rows(&tables[index], &rows, *line)?;
        tables[index].rows = rows;
        tables[index].file = file.to_owned();
    }
    Ok(())
}

/// The table that the first of these lines begins, and whether a line of column names follows.
fn opening(tables: &[RuleTable], lines: &[Line]) -> Result<(usize, bool), Refusal> {
    let (line, fields) = lines.first().ok_or_else(|| Refusal::at(1, "the file has no table"))?;
    let (name, has_names) = match fields[..] {
        [Field::Word("config"), Field::Word(name)] => (name, true),
        [Field::Word("XDUMP"), Field::Word(name), _] => (name, false),
        _ => return Err(Refusal::at(*line, "a table must begin here, with `config NAME`")),
    };
    let known = || tables.iter().map(|table| table.id.name());
    let is_another = TableId::ALL.iter().any(|other| other.name() == name) && known().all(|known| known != name);
    let found = names::find(name, known().zip(0..)).ok().filter(|_| !is_another);
    let problem =
        || format!("{} is not one of the rule tables: {}", Field::Word(name), known().collect::<Vec<_>>().join(", "));
    Ok((found.ok_or_else(|| Refusal::at(*line, problem()))?, has_names))
}

/// One table in the making.
struct Reading<'a> {
    /// All tables, as they stand before this one.
    tables: &'a [RuleTable],
    table: &'a RuleTable,
    rows: Vec<Row>,
    /// The fields that its parts have had so far.
    seen: BTreeSet<String>,
}

impl<'a> Reading<'a> {
    /// Reads the table that `rest` begins with, and leaves the lines after it.
    fn all_parts(mut self, rest: &mut &[Line]) -> Result<Vec<Row>, Refusal> {
        let name = self.table.id.name();
        loop {
            let (index, has_names) = opening(self.tables, rest)?;
            let start = rest[0].0;
            if self.tables[index].id != self.table.id {
                return Err(Refusal::at(
                    start,
                    format!("another part of {name} must come here, as its `...` promises"),
                ));
            }
            let (body, end) = split_part(rest, name, has_names)?;
            let (columns, has_more, records) = match body.split_first().filter(|_| has_names) {
                Some(((line, names), records)) => {
                    let names = names.strip_suffix(&[MORE]).map_or((&names[..], false), |names| (names, true));
                    (self.columns(names.0).map_err(|problem| Refusal::at(*line, problem))?, names.1, records)
                }
                None if has_names => return Err(Refusal::at(end, format!("{name} has no line of column names"))),
                None => (self.dumped_columns(body), false, body),
            };
            self.read_part(&columns, records, end)?;
            if !has_more {
                return self.finish(start);
            } else if rest.is_empty() {
                return Err(Refusal::at(
                    end,
                    format!("the file ends without the part of {name} that its `...` promises"),
                ));
            }
        }
    }

    /// The heading and the field's name for each word of a line of column names.
    fn columns(&self, words: &[Field]) -> Result<Vec<(&'a Heading, String)>, String> {
        let mut columns: Vec<(&Heading, String)> = Vec::new();
        for &word in words {
            let Field::Word(text) = word else { return Err(format!("{word} is no column's name")) };
            let (name, index) = text.split_at(text.find('(').unwrap_or(text.len()));
            let headings = self.table.headings.iter().map(|heading| (heading.name.as_str(), heading));
            let heading =
                names::find(name, headings).map_err(|miss| miss.explain(&Field::Word(name).to_string(), "column"))?;
            let field = format!("{}{index}", heading.name);
            if !heading.is_allowed {
                return Err(format!("{} cannot have the column {}: remove it", self.table.id.name(), heading.name));
            } else if !heading.fields().contains(&field) {
                return Err(format!("{word} is no column: write {}", heading.fields().join(" ")));
            } else if columns.iter().any(|(_, other)| *other == field) {
                return Err(format!("the column {field} is there twice"));
            }
            columns.push((heading, field));
        }
        Ok(columns)
    }

    /// The columns of the form that `xdump` prints, with or without the materials that the table cannot have.
    fn dumped_columns(&self, records: &[Line]) -> Vec<(&'a Heading, String)> {
        let each = |heading: &'a Heading| heading.fields().into_iter().map(move |field| (heading, field));
        let mut columns: Vec<_> = self.table.headings.iter().flat_map(each).collect();
        if records.first().is_none_or(|(_, fields)| fields.len() != columns.len()) {
            columns.retain(|(heading, _)| heading.is_allowed);
        }
        columns
    }

    fn read_part(&mut self, columns: &[(&Heading, String)], records: &[Line], end: usize) -> Result<(), Refusal> {
        let (name, is_first) = (self.table.id.name(), self.seen.is_empty());
        if !is_first && records.len() != self.rows.len() {
            let problem =
                format!("this part of {name} has {} rows, but the first has {}", records.len(), self.rows.len());
            return Err(Refusal::at(end, problem));
        }
        for (position, (line, fields)) in records.iter().enumerate() {
            let refusal = |problem: String| Refusal::at(*line, problem);
            if fields.len() != columns.len() {
                let counts = (columns.len(), fields.len());
                return Err(refusal(format!(
                    "{name} has {} columns here, but this line has {} fields",
                    counts.0, counts.1
                )));
            }
            let mut row = if is_first { Row { line: *line, ..Row::default() } } else { self.rows[position].clone() };
            for ((heading, column), &field) in columns.iter().zip(fields) {
                let datum = self.datum(heading, field).map_err(|why| refusal(format!("{name} {column}: {why}")))?;
                if row.fields.entry(column.clone()).or_insert((datum.clone(), *line)).0 != datum {
                    return Err(refusal(format!(
                        "{name} {column}: {field} is not what this row has on line {}",
                        row.line
                    )));
                }
            }
            if is_first {
                self.add(row).map_err(refusal)?;
            } else {
                self.rows[position] = row;
            }
        }
        self.seen.extend(columns.iter().map(|(_, column)| column.clone()));
        Ok(())
    }

    fn add(&mut self, mut row: Row) -> Result<(), String> {
        let (least, most) = (self.rows.last().map_or(0, |last| last.number + 1), self.table.highest_number());
        let column = self.table.number_column().filter(|&column| row.fields.contains_key(column));
        let number = column.map_or(least as f64, |column| row.number(column));
        if !(least as f64..=most as f64).contains(&number) {
            return Err(format!("row {number} is out of place: the numbers must rise, from 0 to at most {most}"));
        }
        row.number = number as usize;
        if let Some(column) = self.table.number_column() {
            row.fields.insert(column.to_owned(), (Datum::Number(number), row.line));
        }
        self.rows.push(row);
        Ok(())
    }

    fn finish(mut self, line: usize) -> Result<Vec<Row>, Refusal> {
        self.seen.extend(self.table.number_column().map(str::to_owned));
        let needed = self.table.headings.iter().filter(|heading| heading.is_allowed).flat_map(Heading::fields);
        let missing: Vec<String> = needed.filter(|field| !self.seen.contains(field)).collect();
        if !missing.is_empty() {
            let (name, fix) =
                (self.table.id.name(), "a table replaces the standard one whole, so it needs every column");
            return Err(Refusal::at(line, format!("{name} lacks {}: {fix}", missing.join(", "))));
        }
        Ok(self.rows)
    }

    fn datum(&self, heading: &Heading, field: Field) -> Result<Datum, String> {
        let number = match field {
            Field::Text(text) if heading.value_type == ValueType::Text => return unescape(text).map(Datum::Text),
            Field::Word("nil") if heading.value_type == ValueType::Text => return Ok(Datum::Text(String::new())),
            _ if heading.value_type == ValueType::Text => return Err(format!("{field} must be in double quotes")),
            Field::Set(members) if heading.is_set => {
                let add = |bits: i32, member| Ok::<_, String>(bits | self.symbol(heading, member)?);
                members.split_whitespace().try_fold(0, add)?.into()
            }
            Field::Word(word) if word.starts_with(char::is_alphabetic) && !heading.is_set => {
                self.symbol(heading, word)?.into()
            }
            Field::Word(word) => number(word).ok_or_else(|| format!("{field} is not {}", expected(heading)))?,
            _ => return Err(format!("{field} is not {}", expected(heading))),
        };
        if heading.value_type == ValueType::Whole && number.fract() != 0.0 {
            return Err(format!("{field} is not a whole number"));
        } else if !heading.is_allowed && number != 0.0 {
            return Err("this table can have none of that material".to_owned());
        }
        Ok(Datum::Number(number))
    }

    fn symbol(&self, heading: &Heading, word: &str) -> Result<i32, String> {
        let shown = Field::Word(word);
        let table = heading.refers_to.ok_or_else(|| format!("{shown} is not a number"))?;
        let rows = || self.tables.iter().find(|other| other.id == table).map(RuleTable::symbols);
        let symbols = table.symbols().or_else(rows).unwrap_or_default();
        let found = names::find(&unescape(word)?, symbols.iter().map(|&(number, name)| (name, number)));
        found.map_err(|miss| miss.explain(&shown.to_string(), &format!("symbol of {}", table.name())))
    }
}

fn expected(heading: &Heading) -> &'static str {
    if heading.is_set { "a set, such as (light recon) or ()" } else { "a number" }
}

/// A number in decimal, or a whole one in hexadecimal.
fn number(word: &str) -> Option<f64> {
    let (sign, digits) =
        word.strip_prefix('-').map_or((1.0, word.strip_prefix('+').unwrap_or(word)), |rest| (-1.0, rest));
    match digits.strip_prefix("0x").or_else(|| digits.strip_prefix("0X")) {
        Some(hex) => u32::from_str_radix(hex, 16).ok().map(|whole| sign * f64::from(whole)),
        None => word.parse().ok().filter(|number: &f64| number.is_finite()),
    }
}

/// Takes one part off `rest`. Returns the lines between its first and its last, and the number of the last.
fn split_part<'a, 'b>(
    rest: &mut &'a [Line<'b>],
    name: &str,
    has_names: bool,
) -> Result<(&'a [Line<'b>], usize), Refusal> {
    let lines = &rest[1..];
    let is_boundary = |(_, fields): &Line| matches!(fields[0], Field::Word(word) if word.starts_with('/') || word == "config" || word == "XDUMP");
    let Some(length) = lines.iter().position(is_boundary) else {
        let last = rest.last().map_or(1, |(line, _)| *line);
        return Err(Refusal::at(last, format!("the file ends inside {name}: it has been cut short")));
    };
    let (end, footer) = (&lines[length], if has_names { "/config".to_owned() } else { format!("/{length}") });
    if end.1 != [Field::Word(&footer)] {
        return Err(Refusal::at(end.0, format!("{name} must end here, with {footer}")));
    }
    *rest = &lines[length + 1..];
    Ok((&lines[..length], end.0))
}

/// Items, sector types and infrastructure have rows that the rules rely on.
fn check_fixed_rows(before: &RuleTable, rows: &[Row], line: usize) -> Result<(), Refusal> {
    let (fixed, column) = match before.id {
        TableId::Item => (before.rows.len(), "mnem"),
        TableId::SectChr => (STANDARD_SECTORS, "mnem"),
        TableId::Infrastructure => (before.rows.len(), "name"),
        _ => return Ok(()),
    };
    let name = before.id.name();
    for (position, row) in rows.iter().enumerate() {
        let standard = before.rows.get(position).filter(|_| position < fixed).map(|standard| standard.text(column));
        if row.number != position {
            return Err(Refusal::at(row.line, format!("{name} can have no gaps, but lacks row {position}")));
        } else if let Some(standard) = standard.filter(|&standard| standard != row.text(column)) {
            return Err(Refusal::at(row.line, format!("{name} {column}: it must stay \"{standard}\"")));
        }
    }
    if rows.len() < fixed {
        return Err(Refusal::at(
            line,
            format!("{name} has {} rows and needs {fixed}: put the others back", rows.len()),
        ));
    }
    Ok(())
}
