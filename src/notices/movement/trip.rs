//! Loads on their way.

use crate::english::{Audience, agree};
use crate::notices::{Notice, Reader};
use crate::rules::movement::trip::{TripEvent, TurnedBack};

impl Notice for TripEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            TripEvent::HitMine { at, hit } => format!("Boom! A mine in {} does {hit} damage.", reader.place(at)),
            TripEvent::Paid { cost, from, left: Some(left) } => {
                format!("The trip cost {cost} mobility; {} has {left} left.", reader.place(from))
            }
            TripEvent::Paid { cost, left: None, .. } => format!("The trip comes to {cost} mobility."),
            TripEvent::Damaged { item, lost } => {
                format!("{} {} lost on the way.", reader.goods(lost, item), agree(lost, "was", "were"))
            }
            TripEvent::Delivered { unit, at } => format!("{} is now in {}.", reader.label(unit), reader.place(at)),
            TripEvent::ConvoyTurnedBack { from, to } => {
                format!(
                    "{} is no longer open to you, so the convoy returns to {}.",
                    reader.place(from),
                    reader.place(to)
                )
            }
            TripEvent::Arrived { .. } if reader.audience == Audience::Client => String::new(),
            TripEvent::Arrived { item, amount, at, stock } => {
                format!("{} arrived in {}, which now has {stock}.", reader.goods(amount, item), reader.place(at))
            }
            TripEvent::Claimed(at) => format!("Sector {} is now yours.", reader.place(at)),
            TripEvent::TurnedBack { item, amount, from, why } => {
                let why = match why {
                    TurnedBack::NotOurs => "is no longer open to you",
                    TurnedBack::Occupied => "is occupied land, where your own civilians will not settle",
                    TurnedBack::Full => "is full",
                };
                let verb = agree(amount, "turns", "turn");
                format!("{} {why}, so {} {verb} back.", reader.place(from), reader.goods(amount, item))
            }
            TripEvent::Stranded { item, amount, to: Some(to) } => {
                let verb = agree(amount, "ends", "end");
                format!("With the start sector lost, {} {verb} up in {}.", reader.goods(amount, item), reader.place(to))
            }
            TripEvent::Stranded { item, amount, to: None } => {
                format!("With nowhere to go, {} {} lost.", reader.goods(amount, item), agree(amount, "is", "are"))
            }
        }
    }
}
