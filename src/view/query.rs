//! Which of a table's records a country may see, and which of those its argument picks.

use std::sync::Arc;

use crate::config::{Config, Symbol, UnitKind, UnitType};
use crate::rules::core::levels;
use crate::syntax::{Area, Condition, Parse, SectorSelection, Selection, SyntaxError, UnitSelection, Which};
use crate::world::columns::{CountryRealm, Stances, TableId};
use crate::world::{Coord, Country, Loss, Lost, NewsItem, Numbered, REALM_COUNT, Sector, Status, Unit, Viewer, World};

/// A request for rows of one table.
pub struct Query<'a, R: 'static> {
    pub world: &'a World,
    pub viewer: Viewer,
    pub table: TableId,
    /// The `<RECORDS>` argument.
    pub typed: String,
    pub condition: Arc<Condition<R>>,
}

/// Copies of the picked records, in the order of the dump. They still have their secrets.
pub type Picked<R> = Result<Vec<R>, SyntaxError>;

impl<R> Query<'_, R> {
    /// Picks among records that come with their numbers.
    pub fn by_number(&self, records: impl IntoIterator<Item = (u32, R)>) -> Picked<R> {
        let is_wanted = |(_, row): &(u32, R)| self.condition.holds(row, self.world, &self.viewer);
        let (numbers, mut rows): (Vec<u32>, Vec<Option<R>>) =
            records.into_iter().filter(is_wanted).map(|(number, row)| (number, Some(row))).unzip();
        let positions = pick_numbers(&numbers, &self.typed, self.table, self.world.config)?;
        Ok(positions.into_iter().filter_map(|position| rows[position].take()).collect())
    }

    /// Picks among records whose number is their position.
    pub fn by_position(&self, records: impl IntoIterator<Item = R>) -> Picked<R> {
        self.by_number((0..).zip(records))
    }

    /// Picks among the records made of each country in use.
    pub fn by_country(&self, record: impl Fn(&Country) -> Option<R>) -> Picked<R> {
        let countries = self.world.countries_in_use();
        self.by_number(countries.filter_map(|country| Some((country.id.0.into(), record(country)?))))
    }
}

fn is_numbers(typed: &str) -> bool {
    typed.starts_with(|first: char| first.is_ascii_digit()) && !Area::is_meant(typed)
}

/// The positions of those of `numbers` that an argument picks, in the order of the dump.
fn pick_numbers(numbers: &[u32], typed: &str, table: TableId, config: &Config) -> Picked<usize> {
    let numbers = numbers.iter().copied().enumerate();
    let mut ranked: Vec<(usize, usize)> = match Which::parse(typed, config) {
        Ok(Which::All) => numbers.map(|(position, number)| (number as usize, position)).collect(),
        Ok(Which::Numbers(listed)) => numbers
            .filter_map(|(position, number)| Some((listed.iter().position(|&wanted| wanted == number)?, position)))
            .collect(),
        Err(why) if is_numbers(typed) => return Err(why),
        _ => {
            let why = format!("Records of {} go by number. Write 7 or 7/3/12, or * for all.", table.name());
            return Err(SyntaxError(why));
        }
    };
    ranked.sort_unstable();
    Ok(ranked.into_iter().map(|(_, position)| position).collect())
}

impl<R> Query<'_, Numbered<R>> {
    /// Picks among lots or loans.
    pub fn by_own_number(&self, records: impl Iterator<Item = Numbered<R>>) -> Picked<Numbered<R>> {
        self.by_number(records.map(|record| (record.number, record)))
    }
}

pub fn sectors(query: Query<Sector>) -> Picked<Sector> {
    let (world, viewer) = (query.world, query.viewer);
    // A sector's number would give away where the absolute origin is.
    if viewer.is_deity && is_numbers(&query.typed) {
        let Which::Numbers(listed) = Which::parse(&query.typed, world.config)? else { return Ok(Vec::new()) };
        let sector = |number: u32| Some((number, *world.sectors.iter().nth(number as usize)?));
        return query.by_number(listed.into_iter().filter_map(sector));
    }
    let area = Area::parse(&query.typed, world.config)?;
    let selection = SectorSelection { typed: query.typed, area, condition: query.condition };
    Ok(selection.owned(world, &viewer).into_iter().map(|at| world.sectors[at]).collect())
}

pub fn units(query: Query<Unit>, kind: UnitKind) -> Picked<Unit> {
    let which = Which::parse(&query.typed, query.world.config)?;
    let selection = UnitSelection { typed: query.typed, kind, which, condition: query.condition };
    Ok(selection.owned(query.world, &query.viewer).into_iter().map(|id| query.world.units[id].clone()).collect())
}

pub fn unit_types(query: Query<&'static UnitType>, kind: UnitKind) -> Picked<&'static UnitType> {
    let level = levels::known_tech(query.world, query.viewer.country, kind);
    let is_known = |row: &&UnitType| query.viewer.is_deity || i32::from(row.tech) <= level;
    let types = query.world.config.tables.unit_types(kind).iter();
    query.by_number(types.filter(is_known).map(|row| (row.number.0.into(), row)))
}

pub fn countries(mut query: Query<Country>) -> Picked<Country> {
    if query.typed != "*" && !is_numbers(&query.typed) {
        query.typed = query.world.find_acquaintance(query.viewer.country, &query.typed)?.to_string();
    }
    query.by_country(|country| Some(country.clone()))
}

pub fn own_country(query: Query<Country>) -> Picked<Country> {
    query.by_country(|country| (country.id == query.viewer.country).then(|| country.clone()))
}

pub fn stances(query: Query<Stances>) -> Picked<Stances> {
    query.by_country(|country| Some(Stances::of(query.world, &query.viewer, country.id)))
}

pub fn news(query: Query<NewsItem>) -> Picked<NewsItem> {
    let is_open = !query.world.hides_strangers_from(query.viewer.country);
    query.by_position(query.world.news.iter().filter(|_| is_open).map(|(_, item)| *item))
}

pub fn realms(query: Query<CountryRealm>) -> Picked<CountryRealm> {
    let world = query.world;
    let countries = world.countries_in_use().map(|country| country.id).filter(|&id| query.viewer.controls(id));
    query.by_number(countries.flat_map(|country| {
        (0..REALM_COUNT).map(move |number| {
            let record = CountryRealm { country, number, realm: world.realm(country, number) };
            (u32::from(REALM_COUNT) * u32::from(country.0) + u32::from(number), record)
        })
    }))
}

pub fn losses(query: Query<Lost>) -> Picked<Lost> {
    let (world, viewer) = (query.world, query.viewer);
    let owners = world.countries.iter().filter(|owner| owner.status != Status::Unused && viewer.controls(owner.id));
    let mut losses: Vec<Lost> = owners.flat_map(|owner| world.lost.of(owner.id)).map(|(_, lost)| *lost).collect();
    // Sectors are filed in the order of absolute coordinates, which would show where the map's edges are.
    losses.sort_by_key(|lost| {
        let Coord { x, y } = viewer.coord(lost.at);
        (lost.stamp, lost.owner, (lost.what == Loss::Sector).then_some((y, x)))
    });
    query.by_position(losses)
}
