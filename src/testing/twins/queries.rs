//! Samples of every query. Twin worlds must answer them alike, and random play asks them too.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::commands::Query;

/// In the player's coordinates: its own land, its coast, its neighbour's land, free land, the sea, and the stranger's.
const PLACES: [[i32; 2]; 8] = [[0, 0], [2, 0], [-4, -2], [3, 1], [4, 0], [1, 3], [-3, -3], [198, 0]];
const ORDERS: &str = "explore designate move distribute threshold build march navigate attack fire bomb";

/// Those of `queries.jsonl`, and the orders by pointing at each of some places.
pub fn samples() -> Vec<Value> {
    let listed = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/src/testing/twins/queries.jsonl")).unwrap();
    let mut samples: Vec<Value> = listed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for (index, at) in PLACES.into_iter().enumerate() {
        samples.push(json!({"what": "sector", "at": at}));
        samples.push(json!({"what": "choices", "order": (["designate", "build"][index % 2]), "from": at}));
    }
    for order in ORDERS.split(' ') {
        samples.push(json!({"what": "preview", "order": order, "from": [2, 0]}));
        for to in &PLACES[3..] {
            samples.push(json!({"what": "preview", "order": order, "to": to}));
        }
    }
    samples
}

#[test]
fn every_query_has_a_sample() {
    // The error lists the names that there are.
    let error = serde_json::from_value::<Query>(json!({"what": ""})).unwrap_err().to_string();
    let names: BTreeSet<&str> = error.split('`').skip(3).step_by(2).collect();
    let samples = samples();
    assert_eq!(names, samples.iter().map(|sample| sample["what"].as_str().unwrap()).collect());
    for sample in samples {
        serde_json::from_value::<Query>(sample.clone()).unwrap_or_else(|why| panic!("{sample}: {why}"));
    }
}
