//! Acts of the deity.

use crate::notices::{Notice, Reader};
use crate::rules::nation::deity::{Act, Change, Subject};

impl Notice for Act {
    fn word(&self, reader: &Reader) -> String {
        let us = reader.viewer.country;
        let subject = match self.subject {
            Subject::Sector(at) => format!("Sector {}", reader.place(at)),
            Subject::Unit(unit) => reader.label(unit),
            Subject::Country(id) => reader.country(id),
        };
        let from_to = |what: &str, from: String, to: String| {
            if from == to { format!("{what} stays {to}") } else { format!("{what} changed from {from} to {to}") }
        };
        let change = match &self.change {
            Change::Amount { what, from, to } | Change::Secret { what, from, to } => {
                from_to(what, from.to_string(), to.to_string())
            }
            Change::Other { what, from, to } => from_to(what, from.clone(), to.clone()),
            Change::Place { what, from, to } => {
                from_to(what, reader.place(*from).to_string(), reader.place(*to).to_string())
            }
            Change::Password => "password changed".to_owned(),
            Change::Gift { item, amount } if *amount < 0 => format!("{} taken away", reader.goods(-amount, *item)),
            Change::Gift { item, amount } => format!("{} given", reader.goods(amount, *item)),
            Change::Owner { from, to } if us == self.deity => {
                from_to("owner", reader.country(*from), reader.country(*to))
            }
            Change::Owner { to, .. } => if *to == us { "given to you" } else { "taken from you" }.to_owned(),
        };
        if us == self.deity {
            format!("{subject}: {change}.")
        } else {
            format!("{subject}: {change} by an act of {}.", reader.world.countries[self.deity].name)
        }
    }
}
