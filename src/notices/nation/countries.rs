//! Sacked capitals, changes of relation, and changes of ruler.

use crate::notices::{Notice, Reader};
use crate::rules::nation::countries::CountryEvent;
use crate::world::Relation;

impl Notice for CountryEvent {
    fn word(&self, reader: &Reader) -> String {
        let us = reader.viewer.country;
        match *self {
            CountryEvent::Sacked { victim, by, lost, gained } if victim == us => format!(
                "{} has sacked your capital. You lost ${lost}, and they gained ${gained}.\n\
                 Name a new one with `capital`: until then you earn no BTUs.",
                reader.country(by)
            ),
            CountryEvent::Sacked { victim, by, lost, gained } => format!(
                "{} has sacked the capital of {}, gaining ${gained} of the ${lost} lost.",
                reader.country(by),
                reader.country(victim)
            ),
            CountryEvent::Freed { start, ref name } => {
                format!("{name} (#{start}) was claimed and never played, so that start is free again.")
            }
            CountryEvent::StoodIn(country) => {
                format!("The computer stands in for {}, until its player returns.", reader.country(country))
            }
            CountryEvent::GivenToNewPlayer => {
                "The deity has handed this country to you. Set a password of your own with `change password`."
                    .to_owned()
            }
            CountryEvent::RelationChanged { of, towards, relation } => {
                let stance = match relation {
                    Relation::AtWar => "at war with",
                    Relation::Hostile => "hostile towards",
                    Relation::Neutral => "neutral towards",
                    Relation::Friendly => "friendly towards",
                    Relation::Allied => "allied with",
                };
                match (of == us, towards == us) {
                    (true, _) => format!("You are now {stance} {}.", reader.country(towards)),
                    (_, true) => format!("{} is now {stance} you.", reader.country(of)),
                    _ => format!("{} is now {stance} {}.", reader.country(of), reader.country(towards)),
                }
            }
        }
    }
}
