//! Nuclear blasts.

use super::missiles::whose;
use crate::config::UnitKind;
use crate::notices::{Notice, Reader};
use crate::rules::war::nukes::{Effect, NukeEvent};

impl Notice for NukeEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            NukeEvent::Given { by, nuke, at } => {
                format!("{} hands you {} in {}.", reader.country(by), reader.label(nuke), reader.place(at))
            }
            NukeEvent::Detonated { type_id, at, is_airburst } => {
                let name = reader.world.config.tables.unit_type(UnitKind::Nuke, type_id).full_name();
                format!("The {name} goes off {} {}.", if is_airburst { "above" } else { "in" }, reader.place(at))
            }
            NukeEvent::Blasted { by, at, effect } => {
                let (whose, place) = (whose(reader, by), reader.place(at));
                match effect {
                    Effect::Nothing => format!("{whose} nuke does nothing to the sanctuary in {place}."),
                    Effect::Damage(percent) => format!("{whose} nuke does {percent}% damage to {place}."),
                    Effect::Wasteland => format!("{whose} nuke turns {place} into wasteland."),
                    Effect::Sunk => format!("{whose} nuke leaves nothing of the bridge in {place}."),
                }
            }
            NukeEvent::UnitsCaught { by, at } => {
                format!("{} nuke catches your forces in {}.", whose(reader, by), reader.place(at))
            }
        }
    }
}
