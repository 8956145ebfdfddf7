//! Reading the state of the game with `xdump`, and comparing it with what a scenario expects.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use crate::player::Fault;
use crate::script::Check;
use crate::support::{Client, Field, Row};

const UNIT_TABLES: [&str; 4] = ["land", "ship", "plane", "nuke"];

/// Columns that name something. Every other number is an amount, which the game may have rounded at random.
static EXACT: LazyLock<Regex> = LazyLock::new(|| {
    let names = r"(?x)^(owner|oldown|uid|cnum|xloc|yloc|ship|land|plane|off|stat|flags|mission|opx|opy|radius|rflags
        |[xy]dist|[xy]cap|[xy]org|terr\d?|dterr|coastal|pstage|che_target|._del|._dist|status|count
        |btu|relations\(\d+\)|rejects\(\d+\))$";
    Regex::new(names).unwrap()
});

pub fn differences(deity: &mut Client, check: &Check) -> Vec<Fault> {
    let found = observe(deity, check);
    if !found.keys().eq(check.expected.keys()) {
        return vec![format!("expected rows {:?}, got {:?}", check.expected.keys(), found.keys()).into()];
    }
    let mut differences = Vec::new();
    for (label, columns) in &check.expected {
        for (column, expected) in columns {
            match found[label].get(column) {
                Some(value) if holds(column, expected, value) => {}
                Some(value) => differences.push(Fault {
                    text: format!("{label} {column} is {}, expected {expected}", text(value)),
                    is_missed_range: expected.contains(".."),
                }),
                None => differences.push(format!("{column} is not among the columns checked").into()),
            }
        }
    }
    differences
}

/// The checked columns, by row label.
fn observe(deity: &mut Client, check: &Check) -> BTreeMap<String, Row> {
    let table = check.table.as_str();
    let mut rows = deity.xdump(table, &check.rows);
    // A dead unit belongs to country 0.
    rows.retain(|row| !UNIT_TABLES.contains(&table) || row["owner"].number() != 0.0);
    if check.is_total {
        let sum = |name: &String| (name.clone(), Field::Number(rows.iter().map(|row| field(row, name).number()).sum()));
        let count = ("count".to_owned(), Field::Number(rows.len() as f64));
        return BTreeMap::from([("sum".to_owned(), check.columns.iter().map(sum).chain([count]).collect())]);
    }
    let first_column = deity.columns(table).remove(0);
    let label = |row: &Row| match table {
        "sect" => format!("{},{}", text(&row["xloc"]), text(&row["yloc"])),
        _ => format!("#{}", text(&row[&first_column])),
    };
    let mut spelt = |row: &Row| -> Row {
        check.columns.iter().map(|name| (name.clone(), spell(deity, table, name, field(row, name)))).collect()
    };
    rows.iter().map(|row| (label(row), spelt(row))).collect()
}

fn field<'a>(row: &'a Row, column: &str) -> &'a Field {
    row.get(column).unwrap_or_else(|| panic!("there is no column {column}"))
}

fn text(field: &Field) -> String {
    match field {
        Field::Number(number) => number.to_string(),
        Field::Text(text) => text.clone(),
    }
}

/// Types are compared by abbreviation, not by number, and a scenario writes `_` for a space.
fn spell(deity: &mut Client, table: &str, column: &str, value: &Field) -> Field {
    let mut abbreviation = |column: &str| {
        let name = text(&deity.xdump(&format!("{table}-chr"), &text(value))[0][column]);
        Field::Text(name.split(' ').next().unwrap().to_owned())
    };
    match (column, value) {
        ("des" | "newdes", _) if table == "sect" => abbreviation("mnem"),
        ("type", _) if UNIT_TABLES.contains(&table) => abbreviation("name"),
        (_, Field::Text(text)) => Field::Text(text.replace(' ', "_")),
        (_, number) => number.clone(),
    }
}

fn holds(column: &str, expected: &str, value: &Field) -> bool {
    let &Field::Number(value) = value else { return text(value) == expected };
    let number = |word: &str| word.parse().unwrap_or(f64::NAN);
    if let Some((low, high)) = expected.split_once("..") {
        return (number(low)..=number(high)).contains(&value);
    }
    let slack = if EXACT.is_match(column) {
        0.0
    } else if expected.parse::<i64>().is_ok() {
        1.0
    } else {
        (number(expected).abs() / 1000.0).max(0.001)
    };
    (value - number(expected)).abs() <= slack
}
