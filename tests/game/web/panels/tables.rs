//! The query `table`.

use serde_json::{Value, json};

use super::{assert_tells, list, scene};
use crate::support::Page;

fn sectors(page: &mut Page, mut query: Value) -> Result<Value, String> {
    query["what"] = json!("table");
    query["name"] = query.get("name").cloned().unwrap_or(json!("sect"));
    page.ask(query)
}

#[test]
fn rows_are_picked_sorted_and_paged() {
    let (_game, _deity, mut page) = scene("", "give f 2,0 30\ngive f 0,0 20\ngive f 1,1 10\ngive f 12,0 99");
    let mut query =
        json!({"condition": "?food>5", "columns": ["xloc", "des", "food"], "sort": ["food"], "in_words": true});
    let table = sectors(&mut page, query.clone()).unwrap();
    assert_eq!(table["rows"], json!([[1, "p", 10], [0, "c", 20], [2, "p", 30]]));
    assert_eq!(table["columns"][1], json!({"name": "des", "is_number": false}));
    for (key, value) in [("descending", json!(true)), ("offset", json!(2)), ("limit", json!(5))] {
        query[key] = value;
    }
    let table = sectors(&mut page, query).unwrap();
    assert_eq!((&table["rows"], &table["total"]), (&json!([[1, "p", 10]]), &json!(3)));
}

#[test]
fn a_plain_table_is_the_dump() {
    let (_game, _deity, mut page) = scene("", "give f 2,0 30");
    let table = sectors(&mut page, json!({"records": "2,0"})).unwrap();
    let fields: Vec<String> = list(&table["rows"][0]).iter().map(Value::to_string).collect();
    assert!(page.run("xdump sect 2,0").lines().any(|line| line == fields.join(" ")));
}

#[test]
fn secrets_and_mistakes_are_refused_by_name() {
    let (_game, _deity, mut page) = scene("", "");
    for (query, why) in [
        (json!({"columns": ["che"]}), "Only a deity may use the selector che."),
        (json!({"sort": ["mines"]}), "Only a deity may use the selector mines."),
        (json!({"condition": "loyal>0"}), "Only a deity may use the selector loyal."),
        (json!({"columns": ["uid"]}), "uid serves only in a condition"),
        (json!({"columns": ["fod"]}), "fod"),
        (json!({"condition": "food"}), "is not a condition"),
        (json!({"records": "\u{2212}2,0"}), "U+2212"),
        (json!({"limit": 1001}), "at most 1000 rows"),
        (json!({"name": "nonsense"}), "`xdump table *` lists them"),
    ] {
        assert_tells(&sectors(&mut page, query).unwrap_err(), why);
    }
    assert_eq!(sectors(&mut page, json!({"records": "12,0"})).unwrap()["total"], 0);
    assert_eq!(sectors(&mut page, json!({"offset": u64::MAX})).unwrap()["rows"], json!([]));
}
