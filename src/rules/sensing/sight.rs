//! What a country sees from its own sectors, and pictures of the map.

use crate::config::Designation;
use crate::rules::Game;
use crate::rules::core::sightings;
use crate::world::{CountryId, Ground, Place, Rectangle, Run, Source, Viewer, World};

/// How far a sector sees, for each fifth of efficiency: its reach in x, in its own row and in those above and below.
const FIELDS_OF_VIEW: [&[i32]; 5] = [&[2, 1], &[2, 3, 0], &[4, 3, 2], &[4, 5, 4, 1], &[6, 5, 4, 3]];
/// No sector sees further than this many sectors.
pub const FURTHEST_VIEW: i32 = 3;

pub const BLANK: u8 = b' ';
pub const UNKNOWN: u8 = b'?';

/// A piece of the map, with one character for each x of a rectangle, blank between sectors.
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
        Picture::blank(rectangle).repaint(|at, _| letter(at))
    }

    /// Replaces each sector's letter.
    fn repaint(mut self, mut letter: impl FnMut(Place, u8) -> u8) -> Picture {
        for run in self.rectangle.runs() {
            let mut offset = self.start_of(run);
            for at in run.places() {
                self.letters[offset] = letter(at, self.letters[offset]);
                offset += 2;
            }
        }
        self
    }

    fn start_of(&self, run: Run) -> usize {
        (run.row * self.rectangle.width + run.column) as usize
    }

    /// The letter at a place, which is blank outside the picture.
    pub fn get(&self, at: Place) -> u8 {
        self.offset(at).map_or(BLANK, |offset| self.letters[offset])
    }

    /// Sets the letter at a place, unless that is outside the picture.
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

    /// One row, counted from the north.
    pub fn row(&self, row: i32) -> &[u8] {
        let width = self.rectangle.width as usize;
        &self.letters[row as usize * width..][..width]
    }

    /// The rectangle's runs, each with its letters, between which are the blanks.
    #[inline]
    fn runs(&self) -> impl Iterator<Item = (Run, &[u8])> {
        self.rectangle.runs().map(|run| (run, &self.letters[self.start_of(run)..][..2 * usize::from(run.sectors) - 1]))
    }

    /// The sectors that are not blank.
    pub fn marks(&self) -> impl Iterator<Item = (Place, u8)> {
        let letters = self.runs().flat_map(|(run, letters)| run.places().zip(letters.iter().copied().step_by(2)));
        letters.filter(|&(_, letter)| letter != BLANK)
    }

    /// Puts the picture on a country's bmap, and notes the types that it shows of foreign land.
    pub fn chart(&self, world: &mut World, country: CountryId, source: Source) {
        self.observe(world, country, |world, at, letter| sightings::note_letter(world, country, at, letter, source));
    }

    /// Puts the picture on a country's bmap, and gives `note` each sector that is not blank.
    #[inline]
    fn observe(&self, world: &mut World, country: CountryId, mut note: impl FnMut(&mut World, Place, u8)) {
        for (run, letters) in self.runs() {
            world.bmaps.observe_run(country, run.first, letters);
            for (step, at) in run.places().enumerate() {
                if letters[2 * step] != BLANK {
                    note(world, at, letters[2 * step]);
                }
            }
        }
    }
}

#[inline]
pub fn letter(world: &World, designation: Designation) -> u8 {
    world.config.tables.sector(designation).letter as u8
}

/// Whether a type is sea, mountain or wasteland, which cannot be mistaken whoever owns it.
pub fn is_landmark(designation: Designation) -> bool {
    matches!(designation, Designation::SEA | Designation::MOUNTAIN | Designation::WASTELAND)
}

pub fn is_bare(designation: Designation) -> bool {
    matches!(designation, Designation::WILDERNESS | Designation::PLAINS)
}

/// Whether a map shows the type of a sector that is not the viewer's.
pub fn is_plain_from_afar(ground: Ground) -> bool {
    is_landmark(ground.designation) || (is_bare(ground.designation) && ground.owner == CountryId::NOBODY)
}

/// What a map shows of a sector in view that is not the viewer's.
#[inline]
pub fn letter_from_afar(world: &World, ground: Ground) -> u8 {
    if is_plain_from_afar(ground) { letter(world, ground.designation) } else { UNKNOWN }
}

/// Which of the fields of view a sector has.
#[inline]
pub fn field(lookout: Ground) -> usize {
    (lookout.efficiency.get() / 20).min(4) as usize
}

/// The owner of each sector that has a place in view.
pub fn lookouts(world: &World, at: Place) -> impl Iterator<Item = CountryId> {
    let row = move |dy: i32| {
        let widest = 2 * FURTHEST_VIEW - dy.abs();
        (-widest..=widest).step_by(2).filter_map(move |dx| {
            let ground = world.sectors.ground(world.grid.offset(at, dx, dy));
            let reach = FIELDS_OF_VIEW[field(ground)].get(dy.unsigned_abs() as usize)?;
            (ground.owner != CountryId::NOBODY && dx.abs() <= *reach).then_some(ground.owner)
        })
    };
    (-FURTHEST_VIEW..=FURTHEST_VIEW).flat_map(row)
}

/// Has a country remember the picture that [`survey`] has made for it: on its bmap, and where land is taken or free.
pub fn remember(world: &mut World, viewer: &Viewer, picture: &Picture) {
    let [wilderness, plains, wasteland] =
        [Designation::WILDERNESS, Designation::PLAINS, Designation::WASTELAND].map(|kind| letter(world, kind));
    picture.observe(world, viewer.country, |world, at, mark| {
        if !viewer.is_deity && (mark == UNKNOWN || mark == wilderness || mark == plains || mark == wasteland) {
            sightings::note_outline(world, viewer.country, at, mark == UNKNOWN);
        }
    });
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
    let in_view = if viewer.is_deity {
        Picture::paint(rectangle, |_| UNKNOWN)
    } else {
        field_of_view(world, rectangle, lookouts)
    };
    in_view.repaint(|at, view| {
        let ground @ Ground { owner, designation, .. } = world.sectors.ground(at);
        if view == BLANK || !wanted(at) {
            BLANK
        } else if viewer.controls(owner) {
            letter(world, if planned { world.sectors[at].new_designation } else { designation })
        } else {
            letter_from_afar(world, ground)
        }
    })
}

/// A picture of the types of these sectors, and nothing else.
pub fn types_of(world: &World, rectangle: Rectangle, places: &[Place]) -> Picture {
    let mut picture = Picture::blank(rectangle);
    for &at in places {
        picture.put(at, letter(world, world.sectors.ground(at).designation));
    }
    picture
}

/// A picture that is blank wherever no lookout sees.
pub fn field_of_view(world: &World, rectangle: Rectangle, lookouts: &[Place]) -> Picture {
    let mut picture = Picture::blank(rectangle);
    let Rectangle { grid, width, height, .. } = rectangle;
    let field = |lookout: Place| field(world.sectors.ground(lookout));
    let shifts: &[i32] = if width + 2 * FURTHEST_VIEW > grid.width { &[0, -grid.width, grid.width] } else { &[0] };
    // Lookouts that stand side by side and see equally far are taken as one wide one.
    for line in
        lookouts.chunk_by(|&west, &east| (west.x() + 2, west.y(), field(west)) == (east.x(), east.y(), field(east)))
    {
        let Some((row, west)) = rectangle.locate(line[0]) else { continue };
        let east = west + 2 * (line.len() as i32 - 1);
        let reaches = FIELDS_OF_VIEW[field(line[0])];
        let depth = reaches.len() as i32 - 1;
        for dy in -depth..=depth {
            let reach = reaches[dy.unsigned_abs() as usize];
            let seen_row = row + dy;
            let seen_row = if (0..height).contains(&seen_row) { seen_row } else { seen_row.rem_euclid(grid.height) };
            if seen_row >= height {
                continue;
            }
            // The run of columns, and what of it comes round the world's edge from either side.
            for &shift in shifts {
                let (from, to) = ((west - reach + shift).max(0), (east + reach + shift).min(width - 1));
                if from <= to {
                    let seen = (seen_row * width + from) as usize..=(seen_row * width + to) as usize;
                    picture.letters[seen].fill(UNKNOWN);
                }
            }
        }
    }
    // Filling whole stretches is faster than every other letter of each, so the gaps between sectors are cleared now.
    for (row, letters) in picture.letters.chunks_mut(width as usize).enumerate() {
        let first_gap = (row + (rectangle.corner.x() + rectangle.corner.y()) as usize + 1) % 2;
        letters.iter_mut().skip(first_gap).step_by(2).for_each(|gap| *gap = BLANK);
    }
    picture
}

/// What travellers see of a sector and its neighbours, which also goes onto the bmap.
pub fn glance(game: &mut Game, viewer: &Viewer, centre: Place) -> Glimpse {
    let glimpse = Glimpse::of(game, centre, |at| {
        let sector = &game.sectors[at];
        let is_known = viewer.controls(sector.owner) || is_landmark(sector.designation) || is_bare(sector.designation);
        if is_known { letter(game, sector.designation) } else { UNKNOWN }
    });
    let places = game.grid.surroundings(centre);
    game.bmaps.observe(viewer.country, places.zip(glimpse.0));
    for (at, _) in game.grid.surroundings(centre).zip(glimpse.0).filter(|&(_, mark)| mark == UNKNOWN) {
        sightings::note_outline(game, viewer.country, at, true);
    }
    glimpse
}

/// The letters of a sector and then of its neighbours, in compass order.
#[derive(Clone, Copy, Debug)]
pub struct Glimpse(pub [u8; 7]);

impl Glimpse {
    pub fn of(world: &World, centre: Place, letter: impl Fn(Place) -> u8) -> Glimpse {
        let mut letters = [BLANK; 7];
        for (slot, at) in letters.iter_mut().zip(world.grid.surroundings(centre)) {
            *slot = letter(at);
        }
        Glimpse(letters)
    }
}
