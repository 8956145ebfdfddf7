//! The parts of a view that are no tables: the legend, the countries, and how the game and the reader stand.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Audience;
use crate::config::{Config, Level, Symbol, UnitKind};
use crate::rules::clock;
use crate::rules::sensing::sight;
use crate::weather::calendar::Date;
use crate::world::{Coord, CountryId, Phase, Status, Time, World};

/// The world's size, and the names of what a map can hold.
#[derive(Serialize)]
pub(super) struct Legend {
    width: i32,
    height: i32,
    designations: Vec<DesignationName>,
    unit_types: BTreeMap<&'static str, Vec<TypeName>>,
    facility_types: Vec<TypeName>,
}

#[derive(Serialize)]
struct DesignationName {
    letter: char,
    name: &'static str,
    terrain: bool,
    can_designate: bool,
}

#[derive(Serialize)]
struct TypeName {
    name: &'static str,
    abbreviation: &'static str,
}

impl Legend {
    pub fn of(config: &'static Config) -> Legend {
        let tables = &config.tables;
        let designations = tables.sectors.iter().map(|row| DesignationName {
            letter: row.letter,
            name: &row.name,
            terrain: sight::is_landmark(row.designation) || sight::is_bare(row.designation),
            can_designate: !row.deity_only,
        });
        let types_of = |&kind: &UnitKind| {
            let types = tables.unit_types(kind).iter();
            let names = types.map(|row| TypeName { name: row.description(), abbreviation: row.abbreviation() });
            (kind.name(), names.collect())
        };
        let facility_types = tables.facilities.iter().map(|row| TypeName { name: &row.name, abbreviation: &row.name });
        Legend {
            width: config.world.width,
            height: config.world.height,
            designations: designations.collect(),
            unit_types: UnitKind::ALL.iter().map(types_of).collect(),
            facility_types: facility_types.collect(),
        }
    }
}

/// A country as `country` and `relations` list it.
#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Listing {
    id: u16,
    name: String,
    status: &'static str,
    ours: Option<&'static str>,
    theirs: Option<&'static str>,
}

impl Listing {
    pub fn all(world: &World, audience: Audience) -> Vec<Listing> {
        let listings = world.countries_in_use().map(|other| {
            let has_relations = other.status >= Status::Sanctuary && other.id != CountryId::DEITY;
            let reader = match audience {
                Audience::Country(id) if has_relations && id != other.id && world.knows(id, other.id) => Some(id),
                _ => None,
            };
            Listing {
                id: other.id.0,
                name: other.name.clone(),
                status: other.status.name(),
                ours: reader.map(|id| world.relation(id, other.id).name()),
                theirs: reader.map(|id| world.relation(other.id, id).name()),
            }
        });
        listings.collect()
    }
}

/// How the game stands, and the reader's country.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Me {
    #[serde(flatten)]
    own: Option<Own>,
    turn: i32,
    date: String,
    tick: i64,
    phase: &'static str,
    next_update: Option<i64>,
    #[serde(skip)]
    next_update_at: Option<Time>,
    clock_runs: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Own {
    id: u16,
    name: String,
    status: &'static str,
    deity: bool,
    capital: Option<[i32; 2]>,
    btus: i32,
    max_btus: i32,
    money: i64,
    done: Option<bool>,
    unread: usize,
    tech: f64,
    education: f64,
    happiness: f64,
    research: f64,
}

impl Me {
    /// `ending` words the end of a game.
    pub fn of(world: &World, audience: Audience, ending: fn(&World) -> String) -> Me {
        let (state, now) = (&world.state, world.now());
        let due = clock::coming_updates(world).find(|&time| time >= now).filter(|_| !state.updates_disabled);
        Me {
            own: if let Audience::Country(id) = audience { Some(Own::of(world, id)) } else { None },
            turn: state.turn,
            date: Date::of(state.timeline.tick).to_string(),
            tick: state.timeline.tick,
            phase: world.phase().name(),
            next_update: due.map(|due| due.seconds_since(now).ceil() as i64),
            next_update_at: due,
            clock_runs: state.timeline.stopped_at.is_none(),
            ending: (world.phase() == Phase::Ended).then(|| ending(world)),
        }
    }

    /// Whether this tells nothing new to a reader who has counted down since `earlier`.
    pub fn follows_from(&self, earlier: &Me) -> bool {
        let Me { next_update, next_update_at, .. } = *earlier;
        (self.next_update == next_update || self.next_update_at == next_update_at)
            && Me { next_update, next_update_at, ..self.clone() } == *earlier
    }
}

impl Own {
    fn of(world: &World, id: CountryId) -> Own {
        let (country, config) = (&world.countries[id], world.config);
        let Coord { x, y } = world.viewer(id).coord(country.capital);
        let is_settled = matches!(country.status, Status::Sanctuary | Status::Active);
        let unopened = world.mail.of(id).rev().take_while(|(_, letter)| letter.sent > country.mail_read);
        let level = |level| (country.levels[level] * 100.0).round() / 100.0;
        Own {
            id: id.0,
            name: country.name.clone(),
            status: country.status.name(),
            deity: country.status == Status::Deity,
            capital: (is_settled && world.sectors.ground(country.capital).owner == id).then_some([x, y]),
            btus: country.btus.max(0),
            max_btus: config.btu.max,
            money: country.money,
            done: config.time.early_updates.then_some(country.is_done),
            unread: unopened.count().max(country.unread_telegrams.into()),
            tech: level(Level::Technology),
            education: level(Level::Education),
            happiness: level(Level::Happiness),
            research: level(Level::Research),
        }
    }
}
