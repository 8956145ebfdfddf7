//! What war in the air has to report. An event holds only what every country that is told of it may know.

use super::{bombing, delivery, dogfight, flak, flight, recon};
use crate::rules::events::events;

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
