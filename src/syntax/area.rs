//! Areas: rectangles, circles, realms and the whole world.

use super::words::coordinate;
use super::{Parse, SyntaxError, whole_number};
use crate::config::Config;
use crate::world::{Coord, Place, REALM_COUNT, Rectangle, Viewer, World, effort};

/// An area as typed, in the player's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Area {
    Everywhere,
    Rectangle { from: Coord, to: Coord },
    Circle { centre: Coord, radius: i32 },
    Realm(u8),
}

impl Area {
    /// Whether a word that might also be a list of units is meant as an area.
    pub fn is_meant(word: &str) -> bool {
        word.contains(',') || word.starts_with(['#', '@'])
    }

    /// The number in `#3`, `3` or `#`.
    pub fn realm_number(word: &str) -> Result<u8, SyntaxError> {
        let digits = word.strip_prefix('#').unwrap_or(word);
        let number = if digits.is_empty() { Some(0) } else { whole_number(digits).ok() };
        number
            .and_then(|number| u8::try_from(number).ok().filter(|&number| number < REALM_COUNT))
            .ok_or_else(|| SyntaxError(format!("\"{word}\" is no realm. They are numbered 0 to {}.", REALM_COUNT - 1)))
    }

    /// The sectors that the area covers, given the viewer's origin and realms.
    pub fn locate(self, world: &World, viewer: &Viewer) -> Region {
        let rectangle = match self {
            Area::Everywhere => viewer.frame.everywhere(),
            Area::Rectangle { from, to } => world.grid.rectangle(viewer.place(from), viewer.place(to)),
            Area::Realm(number) => {
                let realm = world.realm(viewer.country, number);
                world.grid.rectangle(realm.north_west, realm.south_east)
            }
            Area::Circle { centre, radius } => {
                let centre = viewer.place(centre);
                return Region {
                    rectangle: world.grid.rectangle_around(centre, radius),
                    circle: Some((centre, radius)),
                };
            }
        };
        rectangle.into()
    }
}

impl Parse for Area {
    fn parse(word: &str, config: &Config) -> Result<Area, SyntaxError> {
        fn range(text: &str) -> Option<(i32, i32)> {
            let (from, to) = text.split_once(':').unwrap_or((text, text));
            coordinate(from).zip(coordinate(to))
        }
        let word = word.trim();
        let malformed =
            || SyntaxError(format!("\"{word}\" is not an area. Write 2,0 or -4:4,-2:2 or @0,0:3 or #1 or *."));
        if word == "*" {
            Ok(Area::Everywhere)
        } else if word.starts_with('#') {
            Area::realm_number(word).map(Area::Realm)
        } else if let Some(circle) = word.strip_prefix('@') {
            let (centre, radius) = circle.split_once(':').ok_or_else(malformed)?;
            let radius = coordinate(radius).filter(|&radius| radius >= 0).ok_or_else(malformed)?;
            Ok(Area::Circle { centre: Coord::parse(centre, config)?, radius })
        } else {
            let ((x1, x2), (y1, y2)) =
                word.split_once(',').and_then(|(x, y)| range(x).zip(range(y))).ok_or_else(malformed)?;
            Ok(Area::Rectangle { from: Coord { x: x1, y: y1 }, to: Coord { x: x2, y: y2 } })
        }
    }
}

/// An area's actual sectors: a rectangle, or the part of one that lies within a circle.
#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub rectangle: Rectangle,
    circle: Option<(Place, i32)>,
}

impl From<Rectangle> for Region {
    fn from(rectangle: Rectangle) -> Region {
        Region { rectangle, circle: None }
    }
}

impl Region {
    pub fn contains(&self, at: Place) -> bool {
        self.rectangle.locate(at).is_some() && self.is_in_circle(at)
    }

    /// Whether a place that is known to be in the rectangle is also in the circle. True if there is no circle.
    #[inline]
    pub fn is_in_circle(&self, at: Place) -> bool {
        self.circle.is_none_or(|(centre, radius)| self.rectangle.grid.distance(centre, at) <= radius)
    }

    /// The region's sectors from north to south, each row from west to east.
    pub fn places(self) -> impl Iterator<Item = Place> {
        self.rectangle.places().filter(move |&at| self.is_in_circle(at))
    }

    /// The region in rows, from north to south.
    pub fn rows(self) -> impl Iterator<Item = Region> {
        (0..self.rectangle.height).map(move |row| self.row(row))
    }

    /// One of the region's rows, counted from the north.
    pub fn row(self, row: i32) -> Region {
        Region { rectangle: self.rectangle.row(row), ..self }
    }

    /// The viewer's sectors in the region, in the order of [`Region::places`]. It walks the region or the country,
    /// whichever is smaller.
    pub fn owned(self, world: &World, viewer: &Viewer) -> Vec<Place> {
        let country = world.sectors.owned_by(viewer.country);
        let sectors = self.rectangle.size();
        if viewer.is_deity || sectors <= 2 * country.len() {
            world.spend_effort(effort::GLANCE * sectors);
            let mut owned = Vec::with_capacity(country.len().min(sectors));
            for run in self.rectangle.runs() {
                for at in run.places() {
                    if viewer.controls(world.sectors.ground(at).owner) && self.is_in_circle(at) {
                        owned.push(at);
                    }
                }
            }
            return owned;
        }
        let mut owned = Vec::with_capacity(country.len());
        // They come in map order, which is right unless they lie on both sides of the world's edge.
        let (mut last_spot, mut is_in_order) = (None, true);
        for at in country {
            let spot = self.rectangle.locate(at);
            if spot.is_some() && self.is_in_circle(at) {
                is_in_order &= last_spot < spot;
                last_spot = spot;
                owned.push(at);
            }
        }
        if !is_in_order {
            owned.sort_unstable_by_key(|&at| self.rectangle.locate(at));
        }
        owned
    }
}
