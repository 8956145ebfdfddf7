//! What the page's script reads. `web/recap/story.js` describes its shape.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Story;
use crate::history::{Career, Figure, Frame, Moment};
use crate::notices;

/// The figures that get a chart.
pub const CHARTED: [Figure; 6] =
    [Figure::Score, Figure::Sectors, Figure::Civilians, Figure::Military, Figure::Money, Figure::Technology];

#[derive(Serialize)]
struct Data<'a> {
    width: i32,
    height: i32,
    types: BTreeMap<char, &'a str>,
    frames: Vec<FrameData>,
    countries: Vec<CountryData<'a>>,
}

#[derive(Serialize)]
struct FrameData {
    update: i32,
    label: String,
    date: String,
    runs: Vec<u32>,
}

#[derive(Serialize)]
struct CountryData<'a> {
    number: u16,
    name: &'a str,
    first: usize,
    figures: [Vec<f64>; CHARTED.len()],
}

/// JSON that can stand inside a script element, whatever the countries are called.
pub fn json(story: &Story) -> String {
    let (config, grid) = (story.world.config, story.world.grid);
    let frame = |frame: &Frame| FrameData {
        update: frame.moment.update,
        label: label(frame.moment),
        date: notices::local(config, frame.moment.date).format("%a %-d %b %Y, %H:%M").to_string(),
        runs: frame
            .runs
            .iter()
            .flat_map(|run| [run.gap, run.length, run.cell.owner.0.into(), run.cell.letter.into()])
            .collect(),
    };
    let data = Data {
        width: grid.width,
        height: grid.height,
        types: config.tables.sectors.iter().map(|kind| (kind.letter, kind.name.as_str())).collect(),
        frames: story.frames.iter().map(frame).collect(),
        countries: story.careers.iter().map(country).collect(),
    };
    serde_json::to_string(&data).expect("every key is a text").replace('<', "\\u003c")
}

fn country(career: &Career) -> CountryData<'_> {
    CountryData {
        number: career.country.0,
        name: &career.identity.name,
        first: career.first_frame,
        figures: CHARTED.map(|figure| career.course.iter().map(|(_, figures)| figure.value(figures)).collect()),
    }
}

fn label(moment: Moment) -> String {
    match moment {
        Moment { update, is_mid_turn: true, .. } => format!("Turn {}", update.saturating_add(1)),
        Moment { update: ..=0, .. } => "The start".to_owned(),
        Moment { update, .. } => format!("Update {update}"),
    }
}
