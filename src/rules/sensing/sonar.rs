//! Sonar, and the clear line that it and torpedoes need.

use std::collections::{BTreeMap, BTreeSet};

use super::sight::{self, BLANK, Picture, UNKNOWN};
use super::{SensingEvent, radar, watch};
use crate::config::{Ability, Designation, TypeId, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::core::sightings;
use crate::rules::core::units::{self, Label, is_at_sea};
use crate::rules::movement::{retreat, sea_mines};
use crate::world::{
    CountryFlag, CountryId, Direction, Frame, Place, Relation, RetreatFlag, SeenUnit, Source, Unit, UnitId, World,
    effort,
};

const GREATEST_RANGE: i32 = 7;
/// A quieter ship echoes as if it had this visibility.
const LEAST_ECHO: i32 = 10;
/// A ping carries this far to a ship at 100%, however faint its echo.
pub const LEAST_REACH: i32 = 2;
const MINE_FINDING_TECH: i32 = 310;
/// The listener's sight and a submarine's visibility must add up to this to make out its type.
const TO_TELL_TYPE: u32 = 8;
/// The listener's sight and a submarine's visibility must add up to this to make out its owner.
const TO_TELL_COUNTRY: u32 = 10;

/// What one ping finds.
pub struct Echoes {
    pub range: i32,
    pub minefields: Vec<(Place, i32)>,
    pub contacts: Vec<Contact>,
    pub picture: Picture,
}

pub struct Contact {
    pub ship: Label,
    pub at: Place,
    pub is_type_known: bool,
    pub owner: Option<CountryId>,
}

impl Contact {
    /// What there is to remember of the contact. One whose type is not made out is reported as a submarine.
    pub fn sighting(&self, world: &World) -> SeenUnit {
        let seen = sightings::unit(world, self.ship, self.at, Source::Sonar).owned_by(self.owner);
        SeenUnit { type_id: seen.type_id.filter(|_| self.is_type_known || self.owner.is_some()), ..seen }
    }
}

/// How far off a ship of this visibility echoes to a sonar of this power.
pub fn echo(visibility: u16, power: i32) -> i32 {
    i32::from(visibility).max(LEAST_ECHO) * power / LEAST_ECHO
}

pub fn can_ping(world: &World, id: UnitId) -> bool {
    world.can(id, Ability::Sonar) && is_at_sea(world, id)
}

/// Whether every sector strictly between two places is of a type that lets sound, or a torpedo, through.
pub fn has_clear_line(world: &World, from: Place, to: Place, is_open: impl Fn(Designation) -> bool) -> bool {
    let goal = Frame { grid: world.grid, origin: from }.coord(to);
    let remaining = |(x, y): (i32, i32)| (goal.x - x).pow(2) + (goal.y - y).pow(2);
    let off_the_line = |&(x, y): &(i32, i32)| (x * goal.y - y * goal.x).abs();
    let next = |&here: &(i32, i32)| {
        let neighbours = Direction::ALL.map(Direction::offset).map(|(dx, dy)| (here.0 + dx, here.1 + dy));
        neighbours.into_iter().filter(|&next| remaining(next) < remaining(here)).min_by_key(off_the_line)
    };
    let mut between = std::iter::successors(Some((0, 0)), next).skip(1).filter(|&offset| remaining(offset) > 0);
    between.all(|(dx, dy)| is_open(world.sectors[world.grid.offset(from, dx, dy)].designation))
}

fn is_audible(world: &World, from: Place, to: Place) -> bool {
    has_clear_line(world, from, to, |designation| designation == Designation::SEA)
}

/// The pings of one command. A ship or a minefield is reported only once, however many of them find it.
#[derive(Default)]
pub struct Sonar {
    country: CountryId,
    /// The first ship to ping with each place, type, tech and efficiency.
    sources: BTreeMap<(Place, TypeId, i32, i32), Label>,
    /// How clearly each ship has been reported in each place.
    contacts: BTreeMap<(UnitId, Place), u8>,
    minefields: BTreeSet<Place>,
    /// The ships whose owners have been told of a ping, and where it came from.
    warned: BTreeSet<(UnitId, Place)>,
}

impl Sonar {
    pub fn new(country: CountryId) -> Sonar {
        Sonar { country, ..Sonar::default() }
    }

    /// Pings from a ship. The error is an earlier ship whose ping this one would only repeat.
    pub fn ping(&mut self, game: &mut Game, id: UnitId) -> Result<Echoes, Label> {
        let Unit { at, type_id, tech, efficiency, .. } = game.units[id];
        let source = (at, type_id, tech.get(), efficiency.get());
        if let Some(&earlier) = self.sources.get(&source) {
            return Err(earlier);
        }
        self.sources.insert(source, units::label(game, id));
        let mut echoes = self.listen(game, id);
        echoes.minefields.retain(|&(at, _)| self.minefields.insert(at));
        echoes.contacts.retain(|contact| self.is_news(contact));
        Ok(echoes)
    }

    /// Whether a contact tells more than the earlier ones have.
    fn is_news(&mut self, contact: &Contact) -> bool {
        let clarity = 1 + u8::from(contact.is_type_known) + u8::from(contact.owner.is_some());
        let known = self.contacts.entry((contact.ship.id, contact.at)).or_default();
        let is_news = clarity > *known;
        *known = clarity.max(*known);
        is_news
    }

    fn listen(&mut self, game: &mut Game, id: UnitId) -> Echoes {
        let country = self.country;
        let from = game.units[id].at;
        let efficiency = game.units[id].efficiency.get();
        let power = watch::sight_range(game, id);
        let range = (GREATEST_RANGE * power * efficiency / 200).min(GREATEST_RANGE);
        let (mut picture, minefields) = chart(game, country, id, range);
        let mut contacts = Vec::new();
        let mut alarmed = Vec::new();
        for (target, distance) in watch::foreign_ships(game, country, from, power) {
            let ship = &game.units[target];
            let visibility = game.stats(target).visibility;
            let echo = echo(visibility, power).min(GREATEST_RANGE);
            if distance > echo.max(LEAST_REACH) * ship.efficiency.get() / 100 {
                continue;
            }
            let owner = ship.owner;
            let at = ship.at;
            let label = units::label(game, target);
            if distance <= echo * efficiency / 200 && is_at_sea(game, target) && is_audible(game, from, at) {
                let hides = game.can(target, Ability::Submarine) && game.relation(owner, country) < Relation::Friendly;
                let clarity =
                    if hides { u32::from(game.unit_type(id).stats.sight) + u32::from(visibility) } else { u32::MAX };
                contacts.push(Contact {
                    ship: label,
                    at,
                    is_type_known: clarity >= TO_TELL_TYPE,
                    owner: (clarity >= TO_TELL_COUNTRY).then_some(owner),
                });
            }
            if game.can(target, Ability::Sonar) {
                if game.countries[owner].flags.has(CountryFlag::Sonar) && self.warned.insert((target, from)) {
                    game.tell(owner, SensingEvent::Pinged { ship: label, from });
                }
                alarmed.push((target, owner, at));
            }
        }
        // A ship is taken to echo as one of 50% does, since its efficiency is not known.
        let would_show = |world: &World, ship: &UnitType, at| {
            let echo = echo(watch::likely_visibility(world, country, ship), power).min(GREATEST_RANGE);
            let reach = (echo * efficiency / 200).min(echo.max(LEAST_REACH) / 2).min(power);
            let is_open = || world.sectors[at].designation == Designation::SEA && is_audible(world, from, at);
            ship.kind == UnitKind::Ship && world.grid.distance(from, at) <= reach && is_open()
        };
        let (area, found) = (
            game.grid.rectangle_around(from, GREATEST_RANGE),
            contacts.iter().map(|contact| contact.sighting(game)).collect(),
        );
        sightings::survey(game, country, area, would_show, found);
        for (target, owner, at) in alarmed {
            // One that has moved has left with its fleet already.
            if game.units[target].at == at && game.units[target].is_alive() {
                retreat::consider(game, target, owner, &[RetreatFlag::Sonared]);
                if game.units[target].at != at {
                    // The next ping finds something new, wherever it comes from.
                    self.sources.clear();
                }
            }
        }
        radar::plot_ships(game, &mut picture, contacts.iter().map(|contact| (contact.ship.id, contact.at)).collect());
        picture.put(from, b'0');
        Echoes { range, minefields, contacts, picture }
    }
}

/// The sectors that the ping reaches, which go onto the bmap, and the minefields among them.
fn chart(game: &mut Game, country: CountryId, id: UnitId, range: i32) -> (Picture, Vec<(Place, i32)>) {
    let from = game.units[id].at;
    let finds_mines = game.units[id].tech >= MINE_FINDING_TECH;
    let viewer = game.viewer(country);
    let mut minefields = Vec::new();
    let picture = Picture::paint(game.grid.rectangle_around(from, range), |at| {
        let sector = &game.sectors[at];
        let is_sea = sector.designation == Designation::SEA;
        if game.grid.distance(from, at) > range || !is_audible(game, from, at) {
            BLANK
        } else if is_sea && finds_mines && sector.mines > 0 {
            minefields.push((at, sector.mines.get()));
            sea_mines::MARK
        } else if is_sea || viewer.controls(sector.owner) {
            sight::letter(game, sector.designation)
        } else {
            UNKNOWN
        }
    });
    game.spend_effort(effort::VISIT * picture.rectangle.size());
    game.bmaps.observe(country, picture.marks());
    (picture, minefields)
}
