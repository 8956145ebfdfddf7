//! `army`, `fleetadd`, `wingadd` and `stockpile` `<LETTER> <UNITS>`: put units into a group, or take them out.

use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::rules::core::units;
use crate::world::Group;

pub async fn group(ctx: &mut Context<'_>) -> Outcome {
    let (kind, members, group_noun) = match ctx.name() {
        "army" => (UnitKind::Land, "unit", "army"),
        "fleetadd" => (UnitKind::Ship, "ship", "fleet"),
        "wingadd" => (UnitKind::Plane, "plane", "wing"),
        _ => (UnitKind::Nuke, "nuke", "stockpile"),
    };
    let group: Group = ctx.arg(&format!("Which {group_noun} (a letter, or ~ for none)? ")).await?;
    let units = ctx.units(kind, &format!("Which {members}s? ")).await?;
    ctx.finish(move |game, reply| {
        let ids = units.owned(game, &reply.viewer);
        let joined = units::join_group(game, &ids, group);
        match group.letter() {
            Some(letter) => say!(reply, "{} joined {group_noun} {letter}.", count(joined, members)),
            None => say!(reply, "{} now in no {group_noun}.", count(joined, members)),
        }
        Ok(())
    })
    .await
}
