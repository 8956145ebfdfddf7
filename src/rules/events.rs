//! What rules report. Each topic defines its own events; `notices` words them for each reader.

use super::core::{bill, sectors, units};
use super::economy::{logistics, market};
use super::movement::{party, trip};
use super::nation::{countries, deity};
use super::war::{self, air, missiles, missions, nukes, space};
use super::{clock, sensing, update};

macro_rules! events {
    ($($topic:ident($type:ty),)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Event {
            $($topic($type),)*
        }

        $(impl From<$type> for Event {
            fn from(event: $type) -> Event {
                Event::$topic(event)
            }
        })*
    };
}

events! {
    Air(air::AirEvent),
    War(war::WarEvent),
    Country(countries::CountryEvent),
    Divine(deity::Act),
    Logistics(logistics::LogisticsEvent),
    Market(market::MarketEvent),
    Missile(missiles::MissileEvent),
    Mission(missions::MissionEvent),
    Money(bill::Paid),
    Nuke(nukes::NukeEvent),
    Sensing(sensing::SensingEvent),
    Sector(sectors::SectorEvent),
    Space(space::SpaceEvent),
    Clock(clock::ClockEvent),
    Travel(party::TravelEvent),
    Trip(trip::TripEvent),
    Unit(units::UnitEvent),
    Update(update::UpdateEvent),
}
