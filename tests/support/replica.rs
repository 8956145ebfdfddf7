//! A view as a page keeps it, from the `view` messages alone.

use std::collections::BTreeMap;

use serde_json::Value;

#[derive(Debug, Default, PartialEq)]
pub struct Replica {
    pub legend: Value,
    pub me: Value,
    pub countries: Value,
    /// Each row by its key, such as `2,0` or `ship 3`, as an object.
    pub sectors: BTreeMap<String, Value>,
    pub units: BTreeMap<String, Value>,
    pub facilities: BTreeMap<String, Value>,
    columns: BTreeMap<&'static str, Vec<Value>>,
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

fn key(cells: &[Value]) -> String {
    let words: Vec<String> = cells.iter().map(|cell| cell.as_str().map_or(cell.to_string(), str::to_owned)).collect();
    words.join(",")
}

fn unpack(table: &Value) -> Vec<Vec<Value>> {
    let mut rows: Vec<Vec<Value>> = list(&table["set"]).iter().map(list).collect();
    for run in list(&table["runs"]).iter().map(list) {
        for (kind, x) in run[2..].iter().zip((run[0].as_i64().unwrap()..).step_by(2)) {
            let rest = list(&table["kinds"][kind.as_u64().unwrap() as usize]);
            rows.push([vec![x.into(), run[1].clone()], rest].concat());
        }
    }
    rows
}

impl Replica {
    /// Panics at a message or a row that changes nothing, since that would tell of something hidden.
    pub fn apply(&mut self, message: &Value) {
        if message["full"] == true {
            *self = Replica::default();
        }
        assert!(message.as_object().unwrap().len() > 2, "an empty view");
        for (name, part) in [("legend", &mut self.legend), ("me", &mut self.me), ("countries", &mut self.countries)] {
            if let Some(new) = message.get(name) {
                assert_ne!(new, part, "{name} is sent again");
                *part = new.clone();
            }
        }
        let tables =
            [("sectors", 2, &mut self.sectors), ("units", 1, &mut self.units), ("facilities", 1, &mut self.facilities)];
        for (name, key_length, rows) in tables {
            let table = &message[name];
            let columns = self.columns.entry(name).or_insert_with(|| list(&table["columns"]));
            for gone in list(&table["gone"]) {
                assert!(rows.remove(&key(&list(&gone))).is_some(), "{gone} was not among the {name}");
            }
            for cells in unpack(table) {
                assert_eq!(cells.len(), columns.len(), "{cells:?}");
                let row: Value = columns.iter().map(|name| name.as_str().unwrap()).zip(cells.clone()).collect();
                assert_ne!(rows.insert(key(&cells[..key_length]), row.clone()), Some(row), "a row is sent again");
            }
        }
    }
}
