//! What rules report. Each topic defines its own events; `notices` words them for each reader.

use super::core::{bill, sectors, storms, units};
use super::economy::{electricity, logistics, market};
use super::movement::{party, trip};
use super::nation::{countries, deity};
use super::war::{self, air, missiles, missions, nukes, space};
use super::{Milestone, clock, sensing, update};

/// Something that can be done with an event of type `E`, such as putting it into words.
///
/// An enum of events hands the event that it holds to its visitor, so a higher layer need not list the variants.
pub trait Visitor<E, Output> {
    fn visit(&self, event: &E) -> Output;
}

/// Declares an enum with a variant for each type of event. Each of those types converts into an [`Event`].
macro_rules! events {
    ($(#[$doc:meta])* pub enum $name:ident { $($topic:ident($type:ty),)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($topic($type),)*
        }

        impl $name {
            /// Hands the event inside to a visitor, which must take every type that there can be.
            pub fn accept<V, Output>(&self, visitor: &V) -> Output
            where
                $(V: $crate::rules::Visitor<$type, Output>,)*
            {
                match self {
                    $($name::$topic(event) => $crate::rules::Visitor::visit(visitor, event),)*
                }
            }
        }

        $(impl From<$type> for $crate::rules::Event {
            fn from(event: $type) -> Self {
                $name::$topic(event).into()
            }
        })*
    };
}
pub(super) use events;

events! {
    /// Anything that a rule can tell a country.
    pub enum Event {
        Air(air::AirEvent),
        War(war::WarEvent),
        Country(countries::CountryEvent),
        Deity(deity::Act),
        Facility(electricity::FacilityEvent),
        Logistics(logistics::LogisticsEvent),
        Market(market::MarketEvent),
        Milestone(Milestone),
        Missile(missiles::MissileEvent),
        Mission(missions::MissionEvent),
        Money(bill::Paid),
        Nuke(nukes::NukeEvent),
        Sensing(sensing::SensingEvent),
        Sector(sectors::SectorEvent),
        Setback(storms::Setback),
        Space(space::SpaceEvent),
        Clock(clock::ClockEvent),
        Travel(party::TravelEvent),
        Trip(trip::TripEvent),
        Unit(units::UnitEvent),
        Update(update::UpdateEvent),
    }
}
