//! What units do on their missions, and what their victims learn of it.

use super::naval::shot;
use crate::config::UnitKind;
use crate::notices::{Notice, Reader, with_article};
use crate::rules::war::missions::{MissionEvent, TargetKind};

impl Notice for MissionEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            MissionEvent::Fired { unit, weapon, at, hit } => {
                let shot = shot(weapon, (hit > 0).then_some(hit));
                format!("{} interdicts {} with {shot}", reader.label(unit), reader.place(at))
            }
            MissionEvent::FlewOut { from, to, is_support } => {
                let duty = if is_support { "support" } else { "interdiction" };
                format!("They fly from {} to {}, on {duty}.", reader.place(from), reader.place(to))
            }
            MissionEvent::Bombed { plane, chance, hit } => {
                let odds = chance
                    .map(|chance| format!(" with {} hit chance", with_article(&format!("{chance}%"))))
                    .unwrap_or_default();
                format!("{} bombs{odds}: {}.", reader.label(plane), result(hit, "a miss"))
            }
            MissionEvent::HeldBombs { plane, at, owner } => {
                let find = owner.map_or("hears something moving".to_owned(), |owner| {
                    format!("tracks submarines of {}", reader.country(owner))
                });
                format!("{} {find} in {}.", reader.label(plane), reader.place(at))
            }
            MissionEvent::Interdicted { by, at, hit } => {
                let who = by.map_or("A submarine".to_owned(), |country| reader.country(country));
                format!("{who} interdicts you in {}: {}.", reader.place(at), result(hit, "no damage"))
            }
            MissionEvent::Struck { target, of, at, hit } => {
                let what = match target {
                    TargetKind::Goods => "a load",
                    TargetKind::Battle | TargetKind::LandUnits(_) => "land units",
                    TargetKind::Ships(_) => "ships",
                    TargetKind::Submarines(_) => "submarines",
                };
                let whose = of.map(|owner| format!(" of {}", reader.country(owner))).unwrap_or_default();
                format!("The strike on {what}{whose} in {} comes to {}.", reader.place(at), result(hit, "no damage"))
            }
            MissionEvent::Destroyed { unit, at } => {
                let fate = if unit.id.kind == UnitKind::Ship { "sunk" } else { "destroyed" };
                format!("It leaves {} {fate} in {}.", reader.foe(unit), reader.place(at))
            }
            MissionEvent::Avenged { ship, at, hit } => {
                let outcome = result(hit, "no damage");
                format!("Missiles answer the fire of {} in {}: {outcome}.", reader.label(ship), reader.place(at))
            }
        }
    }
}

fn result(hit: i32, if_none: &str) -> String {
    if hit > 0 { format!("{hit} damage") } else { if_none.to_owned() }
}
