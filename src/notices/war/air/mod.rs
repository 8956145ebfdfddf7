//! Flights, and what they drop and deliver. Clients mark their maps from several of these lines.

mod dogfight;
mod recon;

pub use recon::{SECTOR_HEADING, unit_heading};

use crate::config::UnitKind;
use crate::english::agree;
use crate::notices::{Notice, Reader, count, storms};
use crate::rules::core::units::Label;
use crate::rules::war::air::AirEvent;
use crate::rules::war::air::bases::Unusable;
use crate::rules::war::air::bombing::{BombingEvent, Target};
use crate::rules::war::air::delivery::DeliveryEvent;
use crate::rules::war::air::flight::FlightEvent;
use crate::rules::war::air::task::{Task, Unfit};
use crate::world::{CountryId, Place};

impl Notice for AirEvent {
    fn word(&self, reader: &Reader) -> String {
        self.accept(reader)
    }
}

fn name<'a>(reader: &Reader<'a>, country: CountryId) -> &'a str {
    &reader.world.countries[country].name
}

/// Where planes or cargo arrive: `in 4,0`, or `on cal  light carrier (#0) in 4,0`.
fn whereabouts(reader: &Reader, at: Place, carrier: Option<Label>) -> String {
    let aboard = carrier.map(|carrier| format!("on {} ", reader.label(carrier))).unwrap_or_default();
    format!("{aboard}in {}", reader.place(at))
}

impl Notice for FlightEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            FlightEvent::StaysHome { plane, why } => {
                format!("{} stays home: {}.", reader.label(plane), why.word(reader))
            }
            FlightEvent::TookOff { planes, escorts: 0 } => format!("Taking off: {}.", count(planes, "plane")),
            FlightEvent::TookOff { planes, escorts } => {
                format!("Taking off: {} and {}.", count(planes, "plane"), count(escorts, "escort"))
            }
            FlightEvent::LeftOurBase { owner, plane, at } => {
                format!(
                    "{} {} takes off from your base in {}.",
                    name(reader, owner),
                    reader.label(plane),
                    reader.place(at)
                )
            }
            FlightEvent::Over { at, designation } => {
                format!("flying over {} at {}", reader.world.config.tables.sector(designation).name, reader.place(at))
            }
            FlightEvent::Spotted { owner, at } => {
                format!("{} planes spotted over {}", name(reader, owner), reader.place(at))
            }
            FlightEvent::NobodyGotThrough => "No plane got through.".to_owned(),
            FlightEvent::Landed { owner, ref planes, at, carrier } => {
                let whose =
                    if owner == reader.viewer.country { String::new() } else { format!("{} ", name(reader, owner)) };
                let place = whereabouts(reader, at, carrier);
                let lines: Vec<String> =
                    planes.iter().map(|&plane| format!("{whose}{} lands {place}.", reader.label(plane))).collect();
                lines.join("\n")
            }
            FlightEvent::FoundNoBase { plane, at } => {
                format!("{} finds nothing left to land on in {}, and is lost.", reader.label(plane), reader.place(at))
            }
        }
    }
}

impl Reader<'_> {
    /// Why a plane stays on the ground, to follow a colon.
    pub fn unfit(&self, why: Unfit) -> String {
        why.word(self)
    }
}

/// Words only the reason why a plane stays on the ground, to follow a colon.
impl Notice for Unfit {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            Unfit::WrongType(task) => format!("its type cannot {}", verb(task)),
            Unfit::ForSale => "it is for sale".to_owned(),
            Unfit::Aloft => "it is in the air".to_owned(),
            Unfit::NoMobility => "it has no mobility".to_owned(),
            Unfit::Damaged(needed) => format!("it is below {needed}%"),
            Unfit::TooFarToJoin(radius) => {
                format!("it is more than {} from the assembly point", count(radius, "sector"))
            }
            Unfit::OutOfRange { needed, range } => format!("the trip takes a range of {needed}, and it has {range}"),
            Unfit::Base(why) => format!("its base {}", why.word(reader)),
            Unfit::Landing(why) => format!("the landing place {}", why.word(reader)),
            Unfit::Short(item, needed) => format!("it needs {} at its base", reader.goods(needed, item)),
            Unfit::TooHeavy(item) => format!("it cannot lift any {}", reader.item(item)),
            Unfit::WouldAbandon => "nobody would be left to hold its sector".to_owned(),
            Unfit::ForeignCivilians => "the civilians at its base are not yours".to_owned(),
            Unfit::CarriesNuke => "it carries a nuke".to_owned(),
            Unfit::Weather(setback) => storms::as_clause(&reader.setback(setback)),
        }
    }
}

fn verb(task: Task) -> &'static str {
    match task {
        Task::Bomb(_) | Task::Strike => "fly a bombing raid",
        Task::Launch => "be launched",
        Task::Ferry(_) | Task::Recon => "fly a sortie",
        Task::Drop(_) => "carry cargo",
        Task::LayMines => "lay mines",
        Task::Paradrop => "carry paratroops",
        Task::Sweep => "sweep mines",
        Task::Fight => "escort",
    }
}

/// What is wrong with a base, to follow its name.
impl Notice for Unusable {
    fn word(&self, _: &Reader) -> String {
        match *self {
            Unusable::NotAllied => "is neither yours nor an ally's".to_owned(),
            Unusable::Mountain => "is a mountain, fit only for helicopters".to_owned(),
            Unusable::NoAirfield(needed) => format!("is no airfield of at least {needed}%"),
            Unusable::CarrierDamaged(needed) => format!("is below {needed}%"),
            Unusable::CarrierLoaded => "is itself aboard a carrier".to_owned(),
            Unusable::WrongCarrier => "cannot operate its type".to_owned(),
        }
    }
}

impl Notice for BombingEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            BombingEvent::Sanctuary(at) => format!("{} is a sanctuary, so nothing is dropped.", reader.place(at)),
            BombingEvent::Hit { by, at, target, damage } => {
                let who = if by == reader.viewer.country { "Your" } else { name(reader, by) };
                let harm = match target {
                    Target::Sector => format!("bombing raid did {damage} damage"),
                    Target::Works => format!("pinpoint raid did {damage}% damage to the efficiency"),
                    Target::Facilities { destroyed, of } => {
                        format!("pinpoint raid destroyed {destroyed} of {}", count(of, "facility"))
                    }
                    Target::Item(item) => format!("pinpoint raid did {damage}% damage to the {}", reader.item(item)),
                    Target::Unit(unit) => format!("pinpoint raid did {damage} damage to {}", reader.label(unit)),
                };
                format!("{who} {harm} in {}", reader.place(at))
            }
            BombingEvent::Aimed { chance, is_hit } => {
                format!("{chance}% hit chance: {}", if is_hit { "a hit!" } else { "a miss." })
            }
            BombingEvent::Missed { by, at, unit } => {
                format!("{} pinpoint raid missed {} in {}.", name(reader, by), reader.label(unit), reader.place(at))
            }
            BombingEvent::Destroyed(unit) => {
                format!("{} {}!", reader.label(unit), if unit.id.kind == UnitKind::Ship { "sunk" } else { "destroyed" })
            }
            BombingEvent::Collateral { at, hit, .. } => format!("{} takes {hit} collateral damage.", reader.place(at)),
        }
    }
}

impl Notice for DeliveryEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            DeliveryEvent::Delivered { by, item, amount, lost, at, carrier } => {
                let who = if by == reader.viewer.country { "Your" } else { name(reader, by) };
                let excess = if lost > 0 {
                    format!(" There is no room for {lost} more, which {} lost.", agree(lost, "is", "are"))
                } else {
                    String::new()
                };
                format!(
                    "{who} planes deliver {} {}.{excess}",
                    reader.goods(amount, item),
                    whereabouts(reader, at, carrier)
                )
            }
            DeliveryEvent::TroopsLost { troops, at } => {
                let lost = format!("{} {} lost", count(troops, "soldier"), agree(troops, "is", "are"));
                format!("Paratroops cannot take a sector such as {}, so {lost}.", reader.place(at))
            }
            DeliveryEvent::MinesLaid { mines, at } => {
                format!("{} laid in {}.", reader.audience.count(mines, "mine"), reader.place(at))
            }
            DeliveryEvent::MinesWasted(at) => format!("{} is not open sea, so the mines are wasted.", reader.place(at)),
        }
    }
}
