//! `supply <UNITS>`: land units draw the shells and food that they lack.

use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::{Item, UnitKind};
use crate::english;
use crate::rules::core::supply;
use crate::world::UnitId;

pub async fn supply(ctx: &mut Context<'_>) -> Outcome {
    let units = ctx.units(UnitKind::Land, "Which units? ").await?;
    ctx.finish_with(move |game, reply| {
        Ok(Task::each(game, require_owned(game, reply, &units)?, |game, reply, id| {
            let name = reply.reader(game).unit(id);
            if supply::resupply(game, id) {
                say!(reply, "{name} is in supply.");
            } else {
                say!(reply, "{name} is out of supply: it has {}.", shortages(game, id));
            }
            Ok(())
        }))
    })
    .await
}

/// What a unit has of the supplies that it is short of: `1 of 4 shells and 0 of 3 food`.
fn shortages(world: &World, id: UnitId) -> String {
    let shortage = |item: Item| {
        let has = world.units[id].cargo[item];
        let needs = supply::basic_load(world, id, item);
        (has < needs).then(|| format!("{has} of {}", english::amount(needs, &world.config.tables.item(item).name)))
    };
    [Item::Shells, Item::Food].into_iter().filter_map(shortage).collect::<Vec<_>>().join(" and ")
}
