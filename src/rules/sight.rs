//! What a country sees from its own sectors, and pictures of the map.

use super::Game;
use crate::config::Designation;
use crate::world::{CountryId, Place, Rectangle, Viewer, World};

/// How far a sector sees, for each fifth of efficiency: its reach in x, in its own row and in those above and below.
const FIELDS_OF_VIEW: [&[i32]; 5] = [&[2, 1], &[2, 3, 0], &[4, 3, 2], &[4, 5, 4, 1], &[6, 5, 4, 3]];

pub const BLANK: u8 = b' ';
pub const UNKNOWN: u8 = b'?';

/// One character for each x of a rectangle, blank between sectors.
#[derive(Clone, Debug)]
pub struct Picture {
    pub rectangle: Rectangle,
    letters: Vec<u8>,
}

impl Picture {
    pub fn blank(rectangle: Rectangle) -> Picture {
        Picture { rectangle, letters: vec![BLANK; (rectangle.width * rectangle.height) as usize] }
    }

    pub fn paint(rectangle: Rectangle, mut letter: impl FnMut(Place) -> u8) -> Picture {
        let mut picture = Picture::blank(rectangle);
        for (row, column, at) in rectangle.cells() {
            picture.letters[(row * rectangle.width + column) as usize] = letter(at);
        }
        picture
    }

    /// Blank for a place outside.
    pub fn get(&self, at: Place) -> u8 {
        self.offset(at).map_or(BLANK, |offset| self.letters[offset])
    }

    /// Does nothing for a place outside.
    pub fn put(&mut self, at: Place, letter: u8) {
        if let Some(offset) = self.offset(at) {
            self.letters[offset] = letter;
        }
    }

    fn offset(&self, at: Place) -> Option<usize> {
        self.rectangle.locate(at).map(|(row, column)| (row * self.rectangle.width + column) as usize)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.letters.chunks(self.rectangle.width as usize)
    }

    /// The sectors that are not blank.
    pub fn marks(&self) -> impl Iterator<Item = (Place, u8)> {
        let letter =
            |(row, column, at): (i32, i32, Place)| (at, self.letters[(row * self.rectangle.width + column) as usize]);
        self.rectangle.cells().map(letter).filter(|&(_, letter)| letter != BLANK)
    }
}

pub fn letter(world: &World, designation: Designation) -> u8 {
    world.config.tables.sector(designation).letter as u8
}

/// Sea, mountains and wasteland cannot be mistaken, whoever owns them.
pub fn is_landmark(designation: Designation) -> bool {
    matches!(designation, Designation::SEA | Designation::MOUNTAIN | Designation::WASTELAND)
}

fn is_bare(designation: Designation) -> bool {
    matches!(designation, Designation::WILDERNESS | Designation::PLAINS)
}

/// The part of `rectangle` that the `lookouts`, which are sectors in it, can see. `wanted` leaves places out.
/// With `planned`, the viewer's own sectors show what they are turning into.
pub fn survey(
    world: &World,
    viewer: &Viewer,
    rectangle: Rectangle,
    lookouts: &[Place],
    wanted: impl Fn(Place) -> bool,
    planned: bool,
) -> Picture {
    let in_view = if viewer.is_deity { None } else { Some(field_of_view(world, rectangle, lookouts)) };
    Picture::paint(rectangle, |at| {
        let sector = &world.sectors[at];
        if !wanted(at) || in_view.as_ref().is_some_and(|in_view| in_view.get(at) == BLANK) {
            BLANK
        } else if viewer.controls(sector.owner) {
            letter(world, if planned { sector.new_designation } else { sector.designation })
        } else if is_landmark(sector.designation) || (is_bare(sector.designation) && sector.owner == CountryId::NOBODY)
        {
            letter(world, sector.designation)
        } else {
            UNKNOWN
        }
    })
}

/// The types of these sectors, and nothing else.
pub fn types_of(world: &World, rectangle: Rectangle, places: &[Place]) -> Picture {
    let mut picture = Picture::blank(rectangle);
    places.iter().for_each(|&at| picture.put(at, letter(world, world.sectors[at].designation)));
    picture
}

/// A picture that is blank wherever no lookout sees.
fn field_of_view(world: &World, rectangle: Rectangle, lookouts: &[Place]) -> Picture {
    let (mut picture, Rectangle { grid, width, height, .. }) = (Picture::blank(rectangle), rectangle);
    for &lookout in lookouts {
        let Some((row, column)) = rectangle.locate(lookout) else { continue };
        let reaches = FIELDS_OF_VIEW[(world.sectors[lookout].efficiency.get() / 20).min(4) as usize];
        let depth = reaches.len() as i32 - 1;
        for dy in -depth..=depth {
            let (reach, seen_row) = (reaches[dy.unsigned_abs() as usize], row + dy);
            let seen_row = if (0..height).contains(&seen_row) { seen_row } else { seen_row.rem_euclid(grid.height) };
            if seen_row >= height {
                continue;
            }
            // The run of columns, and what of it comes round the world's edge from either side.
            for shift in [0, -grid.width, grid.width] {
                let (from, to) = ((column - reach + shift).max(0), (column + reach + shift).min(width - 1));
                if from <= to {
                    picture.letters[(seen_row * width + from) as usize..=(seen_row * width + to) as usize]
                        .fill(UNKNOWN);
                }
            }
        }
    }
    picture
}

/// What travellers see of a sector and its neighbours. It goes onto the bmap.
pub fn glance(game: &mut Game, viewer: &Viewer, centre: Place) -> Glimpse {
    let glimpse = Glimpse::of(game, centre, |at| {
        let sector = &game.sectors[at];
        let is_known = viewer.controls(sector.owner) || is_landmark(sector.designation) || is_bare(sector.designation);
        if is_known { letter(game, sector.designation) } else { UNKNOWN }
    });
    let places = game.grid.surroundings(centre);
    game.bmaps.observe(viewer.country, places.zip(glimpse.0));
    glimpse
}

/// The letters of a sector and then of its neighbours, in compass order.
#[derive(Clone, Copy, Debug)]
pub struct Glimpse(pub [u8; 7]);

impl Glimpse {
    pub fn of(world: &World, centre: Place, letter: impl Fn(Place) -> u8) -> Glimpse {
        let mut letters = [BLANK; 7];
        letters.iter_mut().zip(world.grid.surroundings(centre)).for_each(|(slot, at)| *slot = letter(at));
        Glimpse(letters)
    }
}
