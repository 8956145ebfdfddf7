//! Fallen bridges, sectors lost and liberated, damage to units, and what a command cost.

use super::{Notice, Reader};
use crate::config::UnitKind;
use crate::rules::core::bill::Paid;
use crate::rules::core::sectors::SectorEvent;
use crate::rules::core::units::UnitEvent;

impl Notice for UnitEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            UnitEvent::Damaged { unit, percent } => format!("{} takes {percent}% damage.", reader.label(unit)),
            UnitEvent::Destroyed { unit, .. } if unit.id.kind == UnitKind::Ship => {
                format!("{} sunk!", reader.label(unit))
            }
            UnitEvent::FerryEnded(ship) => {
                format!("Ferry #{} has ended, since the ship is no longer yours.", ship.number)
            }
            UnitEvent::Destroyed { unit, at } => format!("{} is lost in {}.", reader.label(unit), reader.place(at)),
        }
    }
}

impl Notice for SectorEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            SectorEvent::BridgeFell(at) => format!("The bridge in {} falls into the sea.", reader.place(at)),
            SectorEvent::Deserted(at) => format!("Nobody is left to hold {}, so it is lost.", reader.place(at)),
            SectorEvent::CapitalLost { of, at } if of == reader.viewer.country => format!(
                "Your capital in {} is gone. Name a new one with `capital`: until then you earn no BTUs.",
                reader.place(at)
            ),
            SectorEvent::CapitalLost { of, at } => {
                format!("{} has lost its capital in {}.", reader.country(of), reader.place(at))
            }
            SectorEvent::Liberated { at, from } => {
                format!(
                    "Guerrillas have driven {} out of {}, which is yours again.",
                    reader.country(from),
                    reader.place(at)
                )
            }
        }
    }
}

impl Notice for Paid {
    fn word(&self, _: &Reader) -> String {
        let Paid(dollars) = *self;
        if dollars > 0.0 {
            format!("That cost you ${dollars:.2}.")
        } else {
            format!("That earned you ${:.2}.", -dollars)
        }
    }
}
