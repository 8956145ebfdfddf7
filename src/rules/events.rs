//! What rules report. Each topic defines its own events; `notices` words them for each reader.

use super::{
    air, combat, countries, divine, logistics, market, missiles, missions, nukes, party, sea, sectors, settle, space,
    time, trip, units, update,
};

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
    Combat(combat::CombatEvent),
    Country(countries::CountryEvent),
    Divine(divine::Act),
    Logistics(logistics::LogisticsEvent),
    Market(market::MarketEvent),
    Missile(missiles::MissileEvent),
    Mission(missions::MissionEvent),
    Money(settle::Paid),
    Nuke(nukes::NukeEvent),
    Sea(sea::SeaEvent),
    Sector(sectors::SectorEvent),
    Space(space::SpaceEvent),
    Time(time::TimeEvent),
    Travel(party::TravelEvent),
    Trip(trip::TripEvent),
    Unit(units::UnitEvent),
    Update(update::UpdateEvent),
}
