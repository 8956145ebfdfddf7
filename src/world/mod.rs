//! The state of a game, and the tables that hold it. Nothing here decides anything: see `rules`.

mod account;
mod admission;
mod bmap;
mod bot;
mod briefing;
mod changes;
mod chunks;
pub mod columns;
mod contact;
pub mod cores;
mod country;
mod dice;
pub mod effort;
mod facility;
mod ferry;
mod grid;
mod ground;
mod keyed_table;
mod land;
mod lifecycle;
mod map;
mod market;
mod mission_index;
mod queries;
mod ranking;
pub mod record;
mod records;
#[cfg(test)]
pub mod sample;
mod sector;
mod sightings;
mod slab;
mod sortie;
mod state;
mod steward;
mod stock;
mod stores;
mod stores_log;
mod table;
mod underway;
mod undo_log;
mod unit;
mod viewer;

pub use account::Account;
pub use admission::{Ban, Invitation};
pub use bmap::{Bmaps, Layer};
pub use bot::{Dealings, Peril};
pub use briefing::{Briefing, SectorTally, Tallies, UpdateFigures};
pub use changes::Change;
pub use country::{Country, CountryFlag, CountryId, Levels, Rejection, Relation, Stance, Status, Switch};
pub use dice::{Dice, derive_seed};
pub use facility::{Balance, Facilities, Facility, FacilityRef, PowerGrid};
pub use ferry::Ferry;
pub use grid::{Coord, Direction, Frame, Grid, Place, Rectangle, Run};
pub use ground::{Ground, Life};
pub use keyed_table::{KeyedTable, key};
pub use land::{Land, Lease, Stretch};
pub use lifecycle::{Lifecycle, Phase, Standing, Victory};
pub use map::Sectors;
pub use market::{Auction, Bid, GoodsLot, Loan, Market, UnitLot};
pub use queries::Aboard;
pub use ranking::{Holdings, Rank, Ranking};
pub use records::{Loss, Lost, Message, MessageKind, NewsItem, REALM_COUNT, Realm};
pub use sector::{Delivery, Plague, PlagueStage, Sector};
pub use sightings::{Class, Figure, Seen, SeenSector, SeenUnit, Source};
pub use slab::{Entry, Numbered, Slab};
pub use sortie::Sortie;
pub use state::{DeityLogin, Stamp, State, Tick, Time, Timeline, TurnClock};
pub use steward::{Duty, SetAside, Steward, StewardRound};
pub use stock::Stock;
pub use stores::Stores;
pub use table::{Logged, Single, Table};
pub use underway::{Bill, GunRef, Load, OwedFire, Purpose, SessionId, Underway, UnderwayTable};
pub use unit::{Group, Mission, MissionKind, PlaneFlag, RetreatFlag, Unit, UnitId, UnitRef, Units};
pub use viewer::Viewer;

use crate::config::Config;

/// A whole game. Read any field; write through the tables' `edit`, which logs the change.
pub struct World {
    pub config: &'static Config,
    pub grid: Grid,
    pub dice: Dice,
    pub state: Single<State>,
    pub sectors: Sectors,
    pub units: Units,
    pub facilities: Facilities,
    /// By country and ship number.
    pub ferries: KeyedTable<Ferry>,
    pub countries: Table<Country>,
    pub accounts: Table<Account>,
    /// The invitations that nobody has used yet, oldest first.
    pub invitations: KeyedTable<Invitation>,
    /// The bans on addresses, oldest first. That on a country is in its account.
    pub bans: KeyedTable<Ban>,
    pub underway: UnderwayTable,
    pub power_grids: Table<PowerGrid>,
    pub briefings: Table<Briefing>,
    /// Stances, by country and other country. One that is missing is neutral.
    pub stances: KeyedTable<Stance>,
    /// Realms, by country and realm number.
    pub realms: KeyedTable<Realm>,
    pub bmaps: Bmaps,
    /// The foreign sectors that each country has seen.
    pub seen_sectors: KeyedTable<SeenSector>,
    /// The foreign units that each country has seen, grouped by country and place.
    pub seen_units: KeyedTable<SeenUnit>,
    /// Telegrams, bulletins and reports, by recipient and oldest first.
    pub mail: KeyedTable<Message>,
    /// Announcements, oldest first, by a number that is never used twice.
    pub board: KeyedTable<Message>,
    pub ranking: Single<Ranking>,
    /// The news, oldest first, and grouped by actor and action.
    pub news: KeyedTable<NewsItem>,
    /// What countries have lost, by former owner and thing.
    pub lost: KeyedTable<Lost>,
    pub market: Market,
    /// What countries keep from their stewards, under the same keys as in `lost`.
    pub set_aside: KeyedTable<SetAside>,
    /// The stewards' logs, by country and oldest first.
    pub steward_rounds: KeyedTable<StewardRound>,
    /// What bots remember of others, by bot and other country.
    pub dealings: KeyedTable<Dealings>,
    /// Where bots' ships do not go, by bot and sector.
    pub perils: KeyedTable<Peril>,
    now: Time,
    /// The work that no table has counted.
    other_effort: effort::Effort,
}

const TABLE_COUNT: usize = 32;

/// A moment within a step that the world can be rolled back to.
pub struct Savepoint {
    marks: [usize; TABLE_COUNT],
    dice: Dice,
    now: Time,
}

impl World {
    /// Open sea, with no country in use.
    pub fn blank(config: &'static Config, dice: Dice) -> World {
        let grid = Grid::new(config.world.width, config.world.height);
        let ids = (0..config.world.max_countries).map(|number| CountryId(number as u16));
        World {
            config,
            grid,
            dice,
            state: Single::default(),
            sectors: Sectors::new(grid),
            units: Units::default(),
            facilities: Facilities::default(),
            ferries: KeyedTable::default(),
            countries: Table::new(ids.clone().map(Country::unused).collect()),
            accounts: Table::new(ids.clone().map(|_| Account::default()).collect()),
            invitations: KeyedTable::default(),
            bans: KeyedTable::default(),
            underway: UnderwayTable::new(ids.len()),
            briefings: Table::new(ids.clone().map(|_| Briefing::default()).collect()),
            power_grids: Table::new(ids.map(|_| PowerGrid::default()).collect()),
            stances: KeyedTable::default(),
            realms: KeyedTable::default(),
            bmaps: Bmaps::new(grid),
            seen_sectors: KeyedTable::default(),
            seen_units: KeyedTable::grouped_by(|row| SeenUnit::group(row.observer, row.at)),
            mail: KeyedTable::default(),
            board: KeyedTable::default(),
            ranking: Single::default(),
            news: KeyedTable::grouped_by(|item| key(item.actor, item.action.into())),
            lost: KeyedTable::default(),
            market: Market::default(),
            set_aside: KeyedTable::default(),
            steward_rounds: KeyedTable::default(),
            dealings: KeyedTable::default(),
            perils: KeyedTable::default(),
            now: Time::default(),
            other_effort: effort::Effort::default(),
        }
    }

    /// The points of [`effort`] that have been spent on this world. Only a difference between two readings matters.
    #[inline]
    pub fn effort(&self) -> usize {
        let tables = self.sectors.effort().wrapping_add(self.units.effort()).wrapping_add(self.bmaps.effort());
        let (seen_sectors, seen_units) = (&self.seen_sectors.effort, &self.seen_units.effort);
        let others = [&self.mail.effort, &self.news.effort, &self.lost.effort, seen_sectors, seen_units];
        others.iter().fold(tables, |sum, other| sum.wrapping_add(other.spent())).wrapping_add(self.other_effort.spent())
    }

    /// Counts work that the tables do not, such as a search.
    #[inline]
    pub fn spend_effort(&self, points: usize) {
        self.other_effort.spend(points);
    }

    /// Visits every table, under the name that it is saved by. A table listed here is undone and stored, and is empty
    /// in a save that is older than it. Each step comes here four times, and inlining saves it a call for each table.
    #[inline(always)]
    fn each_table<'a>(&'a mut self, mut visit: impl FnMut(&'static str, &'a mut dyn Logged)) {
        let [ships, planes, land_units, nukes] = self.units.tables();
        let [goods_lots, unit_lots, loans] = self.market.tables();
        visit("state", self.state.table());
        visit("sectors", &mut self.sectors);
        visit("ships", ships);
        visit("planes", planes);
        visit("land_units", land_units);
        visit("nukes", nukes);
        visit("facilities", self.facilities.table());
        visit("countries", &mut self.countries);
        visit("accounts", &mut self.accounts);
        visit("underway", self.underway.table());
        visit("power_grids", &mut self.power_grids);
        visit("briefings", &mut self.briefings);
        visit("stances", &mut self.stances);
        visit("realms", &mut self.realms);
        visit("bmaps", self.bmaps.table());
        visit("seen_sectors", &mut self.seen_sectors);
        visit("seen_units", &mut self.seen_units);
        visit("mail", &mut self.mail);
        visit("board", &mut self.board);
        visit("ranking", self.ranking.table());
        visit("news", &mut self.news);
        visit("lost", &mut self.lost);
        visit("goods_lots", goods_lots);
        visit("unit_lots", unit_lots);
        visit("loans", loans);
        visit("ferries", &mut self.ferries);
        visit("invitations", &mut self.invitations);
        visit("bans", &mut self.bans);
        visit("set_aside", &mut self.set_aside);
        visit("steward_rounds", &mut self.steward_rounds);
        visit("dealings", &mut self.dealings);
        visit("perils", &mut self.perils);
    }

    /// Every table, with the name that it is saved by.
    pub fn tables(&mut self) -> Vec<(&'static str, &mut dyn Logged)> {
        let mut tables = Vec::with_capacity(TABLE_COUNT);
        self.each_table(|name, table| tables.push((name, table)));
        tables
    }

    /// The wall clock, which gives dates, game hours and the schedule. Only a correction of the clock takes it back.
    pub fn now(&self) -> Time {
        self.now
    }

    /// The wall clock plus the stored offset. Ticks, BTUs, auctions and loans go by this, so changing the offset holds
    /// them back or brings them on together, and moves no timestamp that a client has seen.
    pub fn game_time(&self) -> Time {
        self.state.timeline.game_time(self.now)
    }

    /// What changed rows and the headings of dumps carry, for clients to ask what is new. It never goes back or stops.
    pub fn timestamp(&self) -> Stamp {
        self.now.stamp().plus_seconds(self.state.timeline.timestamp_lead)
    }

    /// Moves the world's time forward, never back. Rows that change from here on carry the new timestamp.
    pub fn set_time(&mut self, time: Time) {
        self.reset_time(self.now.max(time));
        if let Some(stopped_at) = self.state.timeline.stopped_at.filter(|&at| at != self.game_time()) {
            let offset = stopped_at.0 - self.now.0;
            self.state.edit(|state| state.timeline.clock_offset = offset);
        }
    }

    /// Sets the world's time either way, for a correction of the clock, which makes up for it in the offsets.
    pub fn reset_time(&mut self, time: Time) {
        self.now = time;
        let stamp = self.timestamp();
        self.each_table(|_, table| table.set_stamp(stamp));
        self.pass_on_etus();
    }

    pub fn set_turn_clock(&mut self, clock: TurnClock) {
        if self.state.turn_clock != clock {
            self.state.edit(|state| state.turn_clock = clock);
            self.pass_on_etus();
        }
    }

    /// Has the sectors and units that are edited from here on count as credited up to the turn's clock.
    fn pass_on_etus(&mut self) {
        let etus = self.state.turn_clock.etus;
        self.sectors.table().set_etus(etus);
        self.units.tables().into_iter().for_each(|table| table.set_etus(etus));
    }

    /// Brings the owned sectors and living units up to the turn's clock, [in memory only](Table::accrue).
    pub fn accrue(&mut self, for_sector: impl Fn(&mut Sector), for_unit: impl Fn(&mut Unit)) {
        self.pass_on_etus();
        let owned = self.sectors.active().filter(|(_, ground)| ground.owner != CountryId::NOBODY);
        for at in owned.map(|(at, _)| at).collect::<Vec<_>>() {
            self.sectors.table().accrue(self.grid.index(at), &for_sector);
        }
        let [ships, planes, land_units, _] = self.units.tables();
        for table in [ships, planes, land_units] {
            let living: Vec<usize> =
                table.iter().filter(|unit| unit.is_alive()).map(|it| it.id.number as usize).collect();
            for number in living {
                table.accrue(number, &for_unit);
            }
        }
    }

    pub fn savepoint(&mut self) -> Savepoint {
        let (mut marks, mut next) = ([0; TABLE_COUNT], 0);
        self.each_table(|_, table| {
            marks[next] = table.mark();
            next += 1;
        });
        Savepoint { marks, dice: self.dice.clone(), now: self.now }
    }

    pub fn roll_back(&mut self, savepoint: Savepoint) {
        for ((_, table), mark) in self.tables().into_iter().zip(savepoint.marks) {
            table.roll_back(mark);
        }
        self.dice = savepoint.dice;
        self.reset_time(savepoint.now);
    }

    /// Two counts that grow with writes between two calls in one step. Both leave out what is under way, which lasts only
    /// as long as its command. The second also leaves out what has been seen, which changes nothing in the game.
    pub fn edit_counts(&mut self) -> (usize, usize) {
        let mut all = 0;
        self.each_table(|_, table| all += table.mark());
        all -= self.underway.table().mark();
        (all, all - self.seen_sectors.mark() - self.seen_units.mark())
    }

    /// Ends a step: its changes can no longer be undone, and wait to be stored.
    pub fn keep_changes(&mut self) {
        self.each_table(|_, table| table.keep_changes());
    }
}

#[cfg(test)]
mod tests;
