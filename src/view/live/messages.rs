//! The JSON of `view` and `alert`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::outline::{Legend, Listing, Me};
use super::rows::{FacilityRow, SectorRow, UnitRow};

/// Word that the reader's country is being attacked.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename = "alert")]
pub struct Alert {
    pub text: String,
    pub at: Option<[i32; 2]>,
}

/// A whole view, or the parts of it that have changed.
#[derive(Serialize)]
#[serde(tag = "type", rename = "view")]
pub(super) struct ViewMessage<'a, S> {
    pub full: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub legend: Option<Legend>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub me: Option<&'a Me>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub countries: Option<&'a [Listing]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sectors: Option<S>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub units: Option<Edits<UnitRow, [String; 1]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facilities: Option<Edits<FacilityRow, [u32; 1]>>,
}

/// The rows of a table that are new or have changed, and the keys of those that have gone.
#[derive(Serialize)]
pub(super) struct Edits<Row, Key> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<&'static [&'static str]>,
    pub set: Vec<Row>,
    pub gone: Vec<Key>,
}

impl<Row, Key> Edits<Row, Key> {
    pub fn whole(columns: &'static [&'static str], set: Vec<Row>) -> Self {
        Edits { columns: Some(columns), set, gone: Vec::new() }
    }

    pub fn unless_empty(set: Vec<Row>, gone: Vec<Key>) -> Option<Self> {
        (!set.is_empty() || !gone.is_empty()).then_some(Edits { columns: None, set, gone })
    }
}

/// All sectors, in about three bytes each: most are like many others but for their place.
#[derive(Serialize)]
pub(super) struct Runs {
    columns: &'static [&'static str],
    /// The different rows, without their keys.
    kinds: Vec<SectorRow>,
    /// An x and a y, and then the index in `kinds` of that sector and of each to its east.
    runs: Vec<Vec<i32>>,
}

impl Runs {
    /// The sectors come by y, and then by x.
    pub fn of(sectors: &BTreeMap<(i32, i32), SectorRow>) -> Runs {
        let (mut kinds, mut runs, mut indexes) = (Vec::new(), Vec::<Vec<i32>>::new(), BTreeMap::new());
        let mut next = None;
        for (&(y, x), row) in sectors {
            let index = *indexes.entry(row).or_insert_with(|| {
                kinds.push(*row);
                kinds.len() as i32 - 1
            });
            match runs.last_mut().filter(|_| next == Some((y, x))) {
                Some(run) => run.push(index),
                None => runs.push(vec![x, y, index]),
            }
            next = Some((y, x + 2));
        }
        Runs { columns: SectorRow::COLUMNS, kinds, runs }
    }
}

pub(super) fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message holds only text, numbers and lists")
}
