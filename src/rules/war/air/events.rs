//! What war in the air has to report. An event holds only what every country that is told of it may know.

use super::{bombing, delivery, dogfight, flak, flight, recon};
use crate::rules::events::events;
use crate::world::CountryId;

events! {
    /// An event of a flight.
    pub enum AirEvent {
        Battle(dogfight::AirBattle),
        Bombing(bombing::BombingEvent),
        Delivery(delivery::DeliveryEvent),
        Flak(flak::Volley),
        Flight(flight::FlightEvent),
        Recon(recon::ReconEvent),
    }
}

impl AirEvent {
    /// Whether this, mailed to a country, tells it of an attack.
    pub fn is_attack_on(&self, country: CountryId) -> bool {
        match self {
            AirEvent::Battle(battle) => battle.intruder != country,
            AirEvent::Flak(volley) => volley.intruder != country,
            AirEvent::Bombing(event) => event.attacker().is_some_and(|attacker| attacker != country),
            AirEvent::Delivery(_) | AirEvent::Flight(_) | AirEvent::Recon(_) => false,
        }
    }
}
