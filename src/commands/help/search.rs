//! Searching the manual for a browser.

use std::cmp::Reverse;

use serde::Serialize;

use super::Manual;
use super::page::Page;

/// How many of a page's lines a search quotes.
const QUOTED: usize = 3;
/// No page's name, and no line of a page, is longer.
pub const MOST_BYTES: usize = 200;

#[derive(Serialize)]
pub struct Hit {
    pub name: String,
    pub count: usize,
    pub lines: Vec<String>,
}

/// The pages whose name begins with the text come first, and then those that have it most often.
pub fn search(manual: &Manual, wanted: &str) -> Vec<Hit> {
    let hit = |page: &Page| {
        let lines = page.lines_with(wanted);
        let quoted = lines.iter().filter(|&&line| line != page.name).take(QUOTED).map(|&line| line.to_owned());
        (!lines.is_empty()).then(|| Hit { name: page.name.clone(), count: lines.len(), lines: quoted.collect() })
    };
    let mut hits: Vec<Hit> = manual.pages.iter().filter_map(hit).collect();
    hits.sort_by_cached_key(|hit| {
        let name = hit.name.to_lowercase();
        Reverse((name == wanted, name.starts_with(wanted), hit.count))
    });
    hits
}
