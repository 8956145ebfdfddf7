//! Colouring foreign land by its owner, as far as the reader knows who that is.

use std::collections::BTreeMap;

use crate::commands::framework::Style;
use crate::commands::prelude::*;
use crate::config::Designation;
use crate::rules::sensing::sight::{self, BLANK, Picture};

const BLACK: u8 = 16;
const WHITE: u8 = 231;
/// The nearest of a terminal's 256 colours to Okabe and Ito's, which stay apart under each kind of colour blindness:
/// orange, sky blue, bluish green, yellow, blue, vermilion, reddish purple and grey. They are backgrounds, since a
/// filled cell shows its colour better than a letter does.
const PALETTE: [Style; 8] = [
    Style::indexed(BLACK, 178),
    Style::indexed(BLACK, 74),
    Style::indexed(BLACK, 36),
    Style::indexed(BLACK, 227),
    Style::indexed(WHITE, 25),
    Style::indexed(WHITE, 166),
    Style::indexed(BLACK, 175),
    Style::indexed(WHITE, 241),
];

/// The owners that a map shows.
pub struct Owners {
    /// For each sector whose owner is known, the index of its colour.
    marks: Picture,
    /// Each owner's name and colour, by its number.
    pub key: Vec<(String, Style)>,
}

impl Owners {
    /// A deity knows every owner, and anybody else those that their reports have named. `None` if there is none.
    pub fn of(world: &World, viewer: &Viewer, picture: &Picture) -> Option<Owners> {
        let owner_of = |at: Place| world.sectors.ground(at).owner;
        let known: Vec<(Place, CountryId)> = if viewer.is_deity {
            picture.marks().map(|(at, _)| (at, owner_of(at))).filter(|&(_, owner)| owner != CountryId::NOBODY).collect()
        } else {
            let sea = sight::letter(world, Designation::SEA);
            let is_foreign = |at| ![BLANK, sea].contains(&picture.get(at)) && owner_of(at) != viewer.country;
            let remembered = world.seen_sectors.of(viewer.country).filter_map(|(_, seen)| Some((seen.at, seen.owner?)));
            remembered.filter(|&(at, _)| is_foreign(at)).collect()
        };
        Owners::named(picture, known, |owner| world.countries[owner].name.clone())
    }

    /// The owners of these sectors of a picture. `None` if there is none.
    pub fn named(
        picture: &Picture,
        known: Vec<(Place, CountryId)>,
        name: impl Fn(CountryId) -> String,
    ) -> Option<Owners> {
        let colours = choose_colours(known.iter().map(|&(_, owner)| owner));
        let mut marks = (!known.is_empty()).then(|| Picture::blank(picture.rectangle))?;
        for (at, owner) in known {
            marks.put(at, colours[&owner] as u8);
        }
        let key = colours.into_iter().map(|(owner, colour)| (name(owner), PALETTE[colour]));
        Some(Owners { marks, key: key.collect() })
    }

    /// The colour of each character in a row of the map.
    pub fn row(&self, row: i32) -> impl Iterator<Item = Option<Style>> {
        self.marks.row(row).iter().map(|&mark| PALETTE.get(usize::from(mark)).copied())
    }
}

/// A country has the colour of its number on every map, unless another on this one has it and one is still free.
fn choose_colours(owners: impl Iterator<Item = CountryId>) -> BTreeMap<CountryId, usize> {
    let mut colours = BTreeMap::new();
    colours.extend(owners.map(|owner| (owner, (usize::from(owner) + PALETTE.len() - 1) % PALETTE.len())));
    let mut is_taken = [false; PALETTE.len()];
    let clashing: Vec<&mut usize> =
        colours.values_mut().filter(|colour| std::mem::replace(&mut is_taken[**colour], true)).collect();
    for (colour, free) in clashing.into_iter().zip((0..PALETTE.len()).filter(|&colour| !is_taken[colour])) {
        *colour = free;
    }
    colours
}
