//! `name <SHIPS> <NAME>`: gives ships a name, or takes it away.

use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::commands::units::picking::no_such_units;
use crate::config::UnitKind;
use crate::syntax::UnitSelection;
use crate::world::UnitId;

const MAX_LENGTH: usize = 23;

pub async fn name(ctx: &mut Context<'_>) -> Outcome {
    let ships = ctx.units(UnitKind::Ship, "Which ships? ").await?;
    ctx.refuse_words_after(1, "Put a name that has spaces in double quotes.")?;
    ctx.each(ships, SetName).await
}

#[derive(Clone)]
struct SetName;

impl Each<UnitSelection> for SetName {
    fn question(&self, game: &Game, reply: &mut Reply, id: UnitId) -> String {
        format!("Name for {} (~ for none)? ", reply.reader(game).unit(id))
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn apply(&self, game: &mut Game, reply: &mut Reply, id: UnitId, answer: &str) -> Outcome {
        if answer.is_empty() {
            usage!("Give a name, or ~ for none.");
        }
        let name = if answer == "~" { "" } else { answer }.replace('\t', " ").chars().take(MAX_LENGTH).collect();
        game.units.edit(id, |ship| ship.name = name);
        let ship = reply.reader(game).unit(id);
        say!(reply, "It is now {ship}.");
        Ok(())
    }

    fn conclude(&self, _: &mut Game, reply: &mut Reply, units: &UnitSelection, applied: usize) -> Outcome {
        if applied == 0 {
            reply.say_if_any(no_such_units(units).reason());
        }
        Ok(())
    }
}
