//! Copies of records that hold only what a country may know.
//!
//! A record with secrets lists the fields that it keeps, so a new field is hidden until it is added here.

use std::fmt::Debug;

use crate::config::{InfrastructureType, ItemType, NewsType, Product, SectorType, UnitType};
use crate::world::columns::{CountryRealm, FacilityReading, Meta, Stances, TableId, WeatherReading};
use crate::world::{
    Auction, Bid, Country, Facility, GoodsLot, Loan, Lost, NewsItem, Numbered, Place, Sector, SeenSector, SeenUnit,
    Stamp, State, Unit, UnitLot, Viewer,
};

/// A record that a view may hold.
pub trait Redact: Debug + Send + Sync + 'static {
    /// The record with a default in each field that the viewer may not know. Whether the viewer may see the record
    /// at all is for its [`Table`](super::Table) to say.
    fn redacted(self, viewer: &Viewer) -> Self;
}

/// `keep!(sector => Sector: at, owner)` is a `Sector` with those fields of `sector`, and defaults for the rest.
macro_rules! keep {
    ($record:ident => $type:ident: $($field:ident),+) => {
        $type { $($field: $record.$field,)+ ..$type::default() }
    };
}

/// Not even its owner knows a sector's loyalty, mines, guerrillas, plague or elevation.
impl Redact for Sector {
    #[inline]
    fn redacted(self, viewer: &Viewer) -> Sector {
        if viewer.is_deity {
            return self;
        }
        keep!(self => Sector:
            stamp, at, owner, old_owner, designation, new_designation, efficiency, mobility, stopped, coastal, work,
            avail, stock, thresholds, deliveries, distribution_centre, resources, road, rail, defense, territories,
            river, fallout, access
        )
    }
}

/// A unit's plague is secret, and so is how many units, whoever's, have had its number.
/// Only its builder knows where a ship was built.
impl Redact for Unit {
    fn redacted(self, viewer: &Viewer) -> Unit {
        if viewer.is_deity {
            return self;
        }
        let mut known = keep!(self => Unit:
            stamp, id, owner, at, type_id, tech, efficiency, mobility, stopped, group, mission, carrier, cargo,
            retreat_flags, retreat_path, fortification, retreat_percent, name, range, plane_flags, orbit_phase, access
        );
        if self.builder == viewer.country {
            known.builder = self.builder;
            known.built_at = self.built_at;
        }
        known
    }
}

/// Of another country, only the name and the status are known.
impl Redact for Country {
    fn redacted(self, viewer: &Viewer) -> Country {
        if viewer.is_deity {
            self
        } else if self.id == viewer.country {
            keep!(self => Country:
                stamp, id, status, name, first_turn, flags, capital, money, reserves, levels, btus, unread_telegrams,
                unread_announcements, news_read, announcements_read, wants_update, user, address, login, logout,
                time_used
            )
        } else {
            keep!(self => Country: id, status, name)
        }
    }
}

/// Not even a deity's copy has the weather's seed or the delay of the next update.
impl Redact for State {
    fn redacted(self, viewer: &Viewer) -> State {
        let (timeline, turn_clock) =
            if viewer.is_deity { (self.timeline, self.turn_clock) } else { Default::default() };
        State { timeline, turn_clock, ..keep!(self => State: stamp, turn, updates_disabled, closed) }
    }
}

impl Redact for Facility {
    fn redacted(self, _: &Viewer) -> Facility {
        keep!(self => Facility: number, is_standing, owner, at, offset, type_id, energy, charge)
    }
}

impl Redact for FacilityReading {
    fn redacted(self, viewer: &Viewer) -> FacilityReading {
        FacilityReading { facility: self.facility.redacted(viewer), reading: self.reading, output: self.output }
    }
}

/// Where the leading bidder wants a lot is secret.
impl Redact for Auction {
    fn redacted(self, viewer: &Viewer) -> Auction {
        let known = |bid: Bid| Bid { bidder: bid.bidder, destination: bid.destination.filter(|_| viewer.is_deity) };
        Auction { owner: self.owner, price: self.price, bid: self.bid.map(known), opened: self.opened }
    }
}

/// The sector that goods came from is secret.
impl Redact for GoodsLot {
    fn redacted(self, viewer: &Viewer) -> GoodsLot {
        let source = if viewer.is_deity { self.source } else { Place::default() };
        GoodsLot { auction: self.auction.redacted(viewer), item: self.item, amount: self.amount, source }
    }
}

impl Redact for UnitLot {
    fn redacted(self, viewer: &Viewer) -> UnitLot {
        UnitLot { auction: self.auction.redacted(viewer), unit: self.unit }
    }
}

impl<R: Redact> Redact for Numbered<R> {
    fn redacted(self, viewer: &Viewer) -> Numbered<R> {
        self.detach(|entry| entry.redacted(viewer))
    }
}

macro_rules! without_secrets {
    ($($type:ty),+) => {$(
        impl Redact for $type {
            fn redacted(self, _: &Viewer) -> Self {
                self
            }
        }
    )+};
}

// Whoever may see one of these records may know all of it.
without_secrets!(CountryRealm, Loan, Lost, NewsItem, SeenSector, SeenUnit, Stances, WeatherReading);
// The rule tables.
without_secrets!(&'static InfrastructureType, &'static ItemType, &'static NewsType, &'static SectorType);
without_secrets!(&'static UnitType, (u32, &'static Product));
// The rows of `updates`, `table`, `meta`, `version` and the symbol tables.
without_secrets!(Stamp, TableId, Meta, (), (i32, &'static str));
