//! `morale <UNITS> <PERCENT>`: the efficiency below which land units may break in battle.

use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::commands::units::picking::no_such_units;
use crate::config::UnitKind;
use crate::rules::movement::retreat_orders;
use crate::syntax::UnitSelection;
use crate::world::UnitId;

pub async fn morale(ctx: &mut Context<'_>) -> Outcome {
    let units = ctx.units(UnitKind::Land, "Which units? ").await?;
    ctx.each(units, SetMorale).await
}

#[derive(Clone)]
struct SetMorale;

impl Each<UnitSelection> for SetMorale {
    fn question(&self, game: &Game, reply: &mut Reply, id: UnitId) -> String {
        let now = game.units[id].retreat_percent;
        let least = retreat_orders::least_retreat_percent(game, id);
        format!("Retreat percentage for {} (now {now}, at least {least})? ", reply.reader(game).unit(id))
    }

    fn apply(&self, game: &mut Game, reply: &mut Reply, id: UnitId, answer: &str) -> Outcome {
        let wanted = if answer.is_empty() { -1 } else { i32::parse(answer, game.config)? };
        if wanted >= 0 {
            let percent = retreat_orders::set_retreat_percent(game, id, wanted);
            let unit = reply.reader(game).unit(id);
            let note = if percent > wanted { ", the least that your happiness allows" } else { "" };
            say!(reply, "{unit} may break below {percent}%{note}.");
        }
        Ok(())
    }

    fn conclude(&self, _: &mut Game, _: &mut Reply, units: &UnitSelection, applied: usize) -> Outcome {
        if applied == 0 { Err(no_such_units(units)) } else { Ok(()) }
    }
}
