//! From format 1 to format 2. This file describes what has been released, so nothing in it follows the world's types.
//!
//! Format 1 is plain postcard: every field of a record, in order, without tags. Format 2 numbered its first tags in
//! that same order, so a record is upgraded by putting a bit for each of its fields in front of it.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::store::error::Fault;
use crate::store::meta::{self, HEADER};
use Shape::*;

/// How a value is laid out in format 1.
#[derive(Clone, Copy)]
enum Shape {
    /// A `u8` or a `bool`.
    Byte,
    /// Any wider integer, or an enum whose members are numbered by their position.
    Whole,
    Real,
    /// A string or a `char`.
    Text,
    /// A bit for each item that is present, and then their amounts.
    Stock,
    /// An enum, which format 1 stores by position and format 2 by these numbers.
    Symbol(&'static [u64]),
    Optional(&'static Shape),
    List(&'static Shape),
    Array(usize, &'static Shape),
    /// Fields that have no tags in either format.
    Tuple(&'static [Shape]),
    /// An enum with data, by what each of its variants holds.
    OneOf(&'static [Shape]),
    /// Fields that have tags in format 2.
    Record(&'static [Shape]),
    /// A record that has tags in format 1 already, and only the fields that differ from its neighbour's.
    Changes(&'static [Shape]),
}

/// A list of shapes. The fields' names are for the reader.
macro_rules! fields {
    ($($field:ident: $shape:expr),* $(,)?) => {
        &[$($shape),*]
    };
}

const PLACE: Shape = Tuple(fields! { y: Whole, x: Whole });
const UNIT_KIND: Shape = Symbol(&[1, 2, 3, 4]);
const UNIT_ID: Shape = Tuple(fields! { kind: UNIT_KIND, number: Whole });
const UNIT_REF: Shape = Tuple(fields! { id: UNIT_ID, generation: Whole });
const PLAGUE: Shape = Record(fields! { stage: Whole, timer: Whole });

const SAVE_HEADER: Shape = Record(fields! {
    width: Whole, height: Whole, max_countries: Whole, sector_letters: List(&Text),
    unit_types: List(&Tuple(&[UNIT_KIND, Byte, Text])), facility_types: List(&Text),
});

const STATE: Shape = Record(fields! {
    stamp: Whole, turn: Whole,
    timeline: Record(fields! {
        tick: Whole, anchor_tick: Whole, anchor_time: Whole, tick_seconds: Real, last_update_due: Whole,
    }),
    timetable: Record(fields! { anchor: Whole, coming: List(&Whole), delay: Whole }),
    weather_seed: Whole, metered_ticks: Whole, updates_disabled: Byte, closed: Optional(&Text),
    message_of_the_day: Text, announcements_posted: Whole, bots_started: Whole,
    configured_deity: Record(fields! { name: Text, password_hash: Text }),
});

const SECTOR: Shape = Changes(fields! {
    at: PLACE, stock: Stock, avail: Whole, mobility: Whole, resources: Array(5, &Whole), elevation: Whole,
    efficiency: Whole, designation: Byte, new_designation: Byte, thresholds: Stock, coastal: Byte, river: Whole,
    stamp: Whole, owner: Whole, old_owner: Whole, distribution_centre: PLACE, deliveries: Stock, work: Whole,
    disloyalty: Whole, road: Whole, rail: Whole, defense: Whole, territories: Array(4, &Whole), deity_territory: Whole,
    stopped: Byte, mines: Whole, guerrillas: Whole, guerrilla_target: Whole, plague: PLAGUE, fallout: Whole,
});

const UNIT: Shape = Record(fields! {
    stamp: Whole, id: UNIT_ID, generation: Whole, owner: Whole, at: PLACE, type_id: Byte, tech: Whole,
    efficiency: Whole, mobility: Whole, stopped: Byte, group: Optional(&Text),
    mission: Record(fields! { kind: Symbol(&[0, 1, 2, 3, 4, 6, 7, 8]), centre: PLACE, radius: Whole }),
    carrier: Optional(&UNIT_ID), cargo: Stock, plague: PLAGUE, retreat_flags: Whole, retreat_path: Text,
    fortification: Whole, retreat_percent: Whole, name: Text, builder: Whole, built_at: PLACE, range: Whole,
    plane_flags: Whole, orbit_phase: Real,
});

const FACILITY: Shape = Record(fields! {
    number: Whole, generation: Whole, is_standing: Byte, owner: Whole, at: PLACE, offset: Array(2, &Whole),
    type_id: Byte, energy: Real, charge: Real,
});

/// A country's password hash stands between these two lists. Format 2 has it in the table `accounts`.
const COUNTRY_BEFORE_HASH: &[Shape] = fields! { stamp: Whole, id: Whole, status: Whole, name: Text };
const COUNTRY_AFTER_HASH: &[Shape] = fields! {
    is_bot: Byte, first_turn: Whole, flags: Whole, colour: Whole, capital: PLACE, origin: PLACE, money: Whole,
    reserves: Whole, levels: Array(4, &Real), btus: Whole, btu_fraction: Real, btus_credited: Whole,
    unread_telegrams: Whole, unread_announcements: Whole, mail_read: Whole, mail_dropped: Whole, news_read: Whole,
    announcements_read: Whole, first_announcement: Whole, wants_update: Byte, user: Text, address: Text, login: Whole,
    logout: Whole, time_used: Whole, time_counted: Whole,
};

const UNDERWAY: Shape = Record(fields! {
    bill: Record(fields! { fee: Whole, btus: Whole, dollars: Real }),
    load: Optional(&Record(fields! {
        purpose: Whole, item: Whole, amount: Whole, weight: Real, from: PLACE, at: PLACE, has_moved: Byte, spent: Real,
        exposed: Byte, damage: Whole, work: Whole, disloyalty: Whole, plague: Whole,
    })),
    convoy: List(&UNIT_REF),
    sortie: Record(fields! { aloft: List(&UNIT_REF), target: Optional(&PLACE), bombers: List(&UNIT_REF) }),
    fractions: List(&Tuple(&[UNIT_REF, Real])),
    return_fire: Record(fields! {
        shots: Whole, most_guns: Whole, rolled: List(&Tuple(&[OneOf(&[PLACE, UNIT_REF]), Whole])),
        owed: List(&Record(fields! { at: PLACE, ship: Optional(&UNIT_REF), defender: Whole, mean: Whole })),
    }),
    threat: Optional(&Tuple(&[Whole, PLACE])),
});

const POWER_GRID: Shape = Record(fields! {
    demand: Real,
    since_update: Record(fields! { generated: Real, served: Real, stored: Real, spilled: Real }),
    last_electrification: Real,
});

const MESSAGE: Shape =
    Record(fields! { kind: Whole, from: Whole, cause: Whole, sent: Whole, is_attack: Byte, text: Text });

const RANKING: Shape = Record(fields! {
    made: Optional(&Whole),
    ranks: List(&Record(fields! {
        country: Whole, is_active: Byte, power: Real,
        holdings: Record(fields! {
            sectors: Whole, efficiency: Whole, goods: Array(14, &Whole), planes: Whole, ships: Whole,
            land_units: Whole, money: Whole,
        }),
    })),
});

const AUCTION: Shape = Record(fields! {
    owner: Whole, price: Real, bid: Optional(&Record(fields! { bidder: Whole, destination: Optional(&PLACE) })),
    opened: Whole,
});
const GOODS_LOT: Shape = Record(fields! { auction: AUCTION, item: Whole, amount: Whole, source: PLACE });
const UNIT_LOT: Shape = Record(fields! { auction: AUCTION, unit: UNIT_ID });
const LOAN: Shape = Record(fields! {
    lender: Whole, borrower: Whole, is_signed: Byte, rate: Whole, days: Whole, balance: Whole, paid: Whole,
    last_payment: Whole, due: Whole,
});

const NEWS_ITEM: Shape =
    Record(fields! { actor: Whole, action: Byte, victim: Whole, times: Whole, first: Whole, last: Whole });
const LOST: Shape = Record(fields! { stamp: Whole, owner: Whole, what: OneOf(&[Tuple(&[]), UNIT_ID]), at: PLACE });

/// The shape of a chunk of each table but `countries` and `underway`, which changed in more than their tags.
const TABLES: [(&str, Shape); 19] = [
    ("state", List(&STATE)),
    ("sectors", List(&SECTOR)),
    ("ships", List(&UNIT)),
    ("planes", List(&UNIT)),
    ("land_units", List(&UNIT)),
    ("nukes", List(&UNIT)),
    ("facilities", List(&FACILITY)),
    ("power_grids", List(&POWER_GRID)),
    ("stances", Record(fields! { stamp: Whole, relation: Whole, rejects: Whole })),
    ("realms", Record(fields! { stamp: Whole, north_west: PLACE, south_east: PLACE })),
    ("bmaps", Record(fields! { layers: Array(64, &Byte) })),
    ("mail", MESSAGE),
    ("board", MESSAGE),
    ("ranking", List(&RANKING)),
    ("news", NEWS_ITEM),
    ("lost", LOST),
    ("goods_lots", List(&Record(fields! { stamp: Whole, generation: Whole, entry: Optional(&GOODS_LOT) }))),
    ("unit_lots", List(&Record(fields! { stamp: Whole, generation: Whole, entry: Optional(&UNIT_LOT) }))),
    ("loans", List(&Record(fields! { stamp: Whole, generation: Whole, entry: Optional(&LOAN) }))),
];

pub fn upgrade(database: &Connection) -> Result<(), Fault> {
    let header = convert(&meta::get(database, HEADER)?, |chunk| chunk.copy(SAVE_HEADER))?;
    meta::put(database, HEADER, 0, Some(&header))?;
    for (table, shape) in TABLES {
        rewrite(database, table, table, |chunk| chunk.copy(shape))?;
    }
    database.execute_batch("CREATE TABLE accounts (chunk INTEGER PRIMARY KEY, bytes BLOB NOT NULL)")?;
    rewrite(database, "countries", "accounts", account_of_country)?;
    rewrite(database, "countries", "countries", country_without_hash)?;
    rewrite(database, "underway", "underway", underway_by_session)
}

fn account_of_country(chunk: &mut Conversion) -> postcard::Result<()> {
    chunk.copy_one_row_count()?;
    chunk.skip(Tuple(COUNTRY_BEFORE_HASH))?;
    chunk.copy(Record(fields! { password_hash: Text }))?;
    chunk.skip(Tuple(COUNTRY_AFTER_HASH))
}

fn country_without_hash(chunk: &mut Conversion) -> postcard::Result<()> {
    chunk.copy_one_row_count()?;
    chunk.write_tags(COUNTRY_BEFORE_HASH.len() + COUNTRY_AFTER_HASH.len())?;
    chunk.copy(Tuple(COUNTRY_BEFORE_HASH))?;
    chunk.skip(Text)?;
    chunk.copy(Tuple(COUNTRY_AFTER_HASH))
}

/// A country's one row becomes a list of its busy sessions. What it had under way goes to session 0, which is nobody's.
fn underway_by_session(chunk: &mut Conversion) -> postcard::Result<()> {
    chunk.copy_one_row_count()?;
    chunk.write_tags(1)?;
    let is_idle = chunk.old.iter().all(|&byte| byte == 0);
    if is_idle {
        chunk.write(0_u64)?;
        return chunk.skip(UNDERWAY);
    }
    let (sessions, session) = (1_u64, 0_u64);
    chunk.write((sessions, session))?;
    chunk.copy(UNDERWAY)
}

/// Converts each chunk of the table `from`, and stores it under the same number in the table `to`.
fn rewrite(
    database: &Connection,
    from: &str,
    to: &str,
    change: impl Fn(&mut Conversion) -> postcard::Result<()>,
) -> Result<(), Fault> {
    // Format 1 too takes a table that is missing for an empty one.
    if !database.table_exists(None, from)? {
        return Ok(());
    }
    let mut query = database.prepare(&format!("SELECT chunk, bytes FROM {from}"))?;
    let chunks = query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    let chunks: Vec<(i64, Vec<u8>)> = chunks.collect::<Result<_, _>>()?;
    let mut replace = database.prepare(&format!("REPLACE INTO {to} VALUES (?1, ?2)"))?;
    for (number, bytes) in chunks {
        replace.execute(params![number, convert(&bytes, &change)?])?;
    }
    Ok(())
}

fn convert(old: &[u8], change: impl Fn(&mut Conversion) -> postcard::Result<()>) -> postcard::Result<Vec<u8>> {
    let mut conversion = Conversion { old, new: Vec::new() };
    change(&mut conversion)?;
    if conversion.old.is_empty() { Ok(conversion.new) } else { Err(postcard::Error::DeserializeBadEncoding) }
}

/// One chunk on its way to format 2.
struct Conversion<'a> {
    /// What is left to read.
    old: &'a [u8],
    new: Vec<u8>,
}

impl<'a> Conversion<'a> {
    fn read<T: Deserialize<'a>>(&mut self) -> postcard::Result<T> {
        let (value, rest) = postcard::take_from_bytes(self.old)?;
        self.old = rest;
        Ok(value)
    }

    fn write(&mut self, value: impl Serialize) -> postcard::Result<()> {
        postcard::to_io(&value, &mut self.new).map(drop)
    }

    /// Says that the fields with the first `count` tags all follow.
    fn write_tags(&mut self, count: usize) -> postcard::Result<()> {
        self.write((1_u64 << count) - 1)
    }

    fn copy_value<T: Deserialize<'a> + Serialize>(&mut self) -> postcard::Result<T> {
        let value = self.read()?;
        self.write(&value)?;
        Ok(value)
    }

    /// Copies the count at the start of a chunk that holds one row.
    fn copy_one_row_count(&mut self) -> postcard::Result<()> {
        if self.copy_value::<u64>()? == 1 { Ok(()) } else { Err(postcard::Error::DeserializeBadEncoding) }
    }

    fn skip(&mut self, shape: Shape) -> postcard::Result<()> {
        let written = self.new.len();
        self.copy(shape)?;
        self.new.truncate(written);
        Ok(())
    }

    fn copy(&mut self, shape: Shape) -> postcard::Result<()> {
        let unknown = postcard::Error::DeserializeBadEnum;
        match shape {
            Byte => self.copy_value::<u8>().map(drop),
            Whole => self.copy_value::<u64>().map(drop),
            Real => self.copy_value::<f64>().map(drop),
            Text => self.copy_value::<&str>().map(drop),
            Stock => {
                let present = self.copy_value::<u16>()?;
                self.copy(Array(present.count_ones() as usize, &Whole))
            }
            Symbol(numbers) => {
                let position = self.read::<usize>()?;
                self.write(numbers.get(position).ok_or(unknown)?)
            }
            Optional(inner) => {
                let is_there = self.copy_value::<bool>()?;
                self.copy(Array(is_there.into(), inner))
            }
            List(member) => {
                let length = self.copy_value()?;
                self.copy(Array(length, member))
            }
            Array(length, &member) => (0..length).try_for_each(|_| self.copy(member)),
            Tuple(fields) => fields.iter().try_for_each(|&field| self.copy(field)),
            OneOf(variants) => {
                let position = self.copy_value::<usize>()?;
                self.copy(*variants.get(position).ok_or(unknown)?)
            }
            Record(fields) => {
                self.write_tags(fields.len())?;
                self.copy(Tuple(fields))
            }
            Changes(fields) => {
                let tags = self.copy_value::<u64>()?;
                let mut changed = fields.iter().enumerate().filter(|(tag, _)| tags >> tag & 1 == 1);
                changed.try_for_each(|(_, &field)| self.copy(field))
            }
        }
    }
}
