//! What a country knows of the ground beyond its own sectors.

use super::Desk;
use crate::commands::prelude::*;
use crate::config::{Designation, SectorType};
use crate::rules::sensing::sight::{self, BLANK, Picture, UNKNOWN};
use crate::view;
use crate::world::{Figure, Layer, SeenSector};

/// The letters that `map` shows now, over those of the bmap.
pub struct Chart<'a> {
    desk: &'a Desk<'a>,
    in_sight: Picture,
    has_bmap: bool,
}

impl<'a> Chart<'a> {
    /// A chart that is up to date within `radius` sectors of a place.
    pub fn around(desk: &'a Desk<'a>, centre: Place, radius: i32) -> Chart<'a> {
        let Desk { game, viewer } = desk;
        let area = game.grid.rectangle_around(centre, radius.saturating_add(sight::FURTHEST_VIEW));
        let in_sight = if desk.may("map") {
            let own = game.sectors.owned_by(viewer.country);
            let lookouts: Vec<Place> = own.filter(|&at| area.locate(at).is_some()).collect();
            sight::survey(game, viewer, area, &lookouts, |_| true, false)
        } else {
            Picture::blank(area)
        };
        Chart { desk, in_sight, has_bmap: desk.may("bmap") }
    }

    pub fn is_in_sight(&self, at: Place) -> bool {
        self.in_sight.get(at) != BLANK
    }

    /// A sector's letter on one layer of the bmap.
    pub fn charted(&self, layer: Layer, at: Place) -> u8 {
        if self.has_bmap { self.desk.game.bmaps.get(self.desk.viewer.country, layer, at) } else { BLANK }
    }

    /// The letter that is in sight, or else the one that was last seen.
    pub fn letter(&self, at: Place) -> u8 {
        if self.is_in_sight(at) { self.in_sight.get(at) } else { self.charted(Layer::Seen, at) }
    }

    /// A sector's type, if that is in sight or remembered.
    pub fn sector_type(&self, at: Place) -> Option<&'static SectorType> {
        let tables = &self.desk.game.config.tables;
        let by_letter = |letter: u8| tables.sector_by_letter(letter.into()).filter(|_| letter != UNKNOWN);
        let remembered = || Some(tables.sector(self.report(at)?.designation?));
        // A sector that shows as somebody's has not stayed the sea that the bmap may have.
        let charted = || by_letter(self.charted(Layer::Seen, at)).filter(|row| !sight::is_landmark(row.designation));
        by_letter(self.letter(at)).or_else(remembered).or_else(charted)
    }

    pub fn is(&self, at: Place, designation: Designation) -> bool {
        self.letter(at) == sight::letter(self.desk.game, designation)
    }

    /// What `intel` has of a sector.
    pub fn report(&self, at: Place) -> Option<SeenSector> {
        view::seen_sector(self.desk.game, &self.desk.viewer, at).filter(|_| self.desk.may("intel"))
    }

    /// Whether a map shows a sector to be bare land that is nobody's.
    pub fn is_free(&self, at: Place) -> bool {
        let is_bare = self.is(at, Designation::WILDERNESS) || self.is(at, Designation::PLAINS);
        is_bare && !self.desk.owns(at) && (self.is_in_sight(at) || self.report(at).is_none())
    }

    /// Another country that is known to have held a sector.
    pub fn holder(&self, at: Place) -> Option<CountryId> {
        let owner = self.report(at).and_then(|report| report.owner);
        owner.filter(|&owner| owner != CountryId::NOBODY && !self.is_free(at) && !self.desk.owns(at))
    }

    /// Whether a sector is land that shows as neither the country's nor free. A mountain hides its owner.
    pub fn is_foreign(&self, at: Place) -> bool {
        let is_hidden = self.is(at, Designation::MOUNTAIN) && self.holder(at).is_none();
        self.cost(at).is_some() && !self.desk.owns(at) && !self.is_free(at) && !is_hidden
    }

    /// What a foreign sector is thought to cost to enter. `None` if it is uncharted, or known to be impassable.
    pub fn cost(&self, at: Place) -> Option<f64> {
        if self.letter(at) == BLANK {
            return None;
        }
        let wilderness = self.desk.game.config.tables.sector(Designation::WILDERNESS);
        let report = if self.is_free(at) || self.is(at, Designation::SEA) { None } else { self.report(at) };
        let efficiency = report.and_then(|report| report.figure(Figure::Efficiency)).unwrap_or(0);
        self.sector_type(at).unwrap_or(wilderness).base_cost(efficiency.min(100))
    }
}
