//! `threshold` and `wipe`: how much of each commodity distribution is to keep in a sector.

use super::note_if_none;
use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::config::Item;
use crate::syntax::SectorSelection;
use crate::world::Stock;

/// `threshold <COMM> <SECTS> <THRESH>`
pub async fn threshold(ctx: &mut Context<'_>) -> Outcome {
    let item = ctx.arg("Which commodity? ").await?;
    let sectors = ctx.sectors("Which sectors? ").await?;
    let tells_old = ctx.peek().is_some();
    ctx.each(sectors, Threshold { item, tells_old }).await
}

#[derive(Clone)]
struct Threshold {
    item: Item,
    /// Whether to print the old threshold. Without a question, which shows it, it would be gone unseen.
    tells_old: bool,
}

impl Each<SectorSelection> for Threshold {
    fn question(&self, game: &Game, reply: &mut Reply, at: Place) -> String {
        let old = game.sectors[at].thresholds[self.item];
        let present = if old > 0 { format!(" (now {old})") } else { String::new() };
        format!("{} {}  threshold{present}? ", reply.viewer.coord(at), game.sector_type(at).name)
    }

    fn apply(&self, game: &mut Game, reply: &mut Reply, at: Place, answer: &str) -> Outcome {
        if answer.is_empty() {
            return Ok(());
        }
        let amount = i32::parse(answer, game.config)?;
        let old = game.sectors[at].thresholds[self.item];
        if amount < 0 {
            fail!("A threshold cannot be negative. 0 removes it.");
        }
        if self.tells_old && old > 0 {
            let place = reply.viewer.coord(at);
            say!(reply, "{place} had a threshold of {old}.");
        }
        game.sectors.edit(at, |sector| sector.thresholds[self.item].set(amount));
        let place = reply.viewer.coord(at);
        match game.sectors[at].thresholds[self.item].get() {
            0 => reply
                .confirm(format_args!("{place} now has no threshold for {}.", game.config.tables.item(self.item).name)),
            level => {
                let goods = reply.reader(game).goods(level, self.item);
                reply.confirm(format_args!("{place} now has a threshold of {goods}."));
            }
        }
        Ok(())
    }

    fn conclude(&self, _: &mut Game, reply: &mut Reply, sectors: &SectorSelection, applied: usize) -> Outcome {
        note_if_none(reply, sectors, applied);
        Ok(())
    }
}

/// `wipe <SECTS>`
pub async fn wipe(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        let places = sectors.owned(game, &reply.viewer);
        for &at in &places {
            game.sectors.edit(at, |sector| sector.thresholds = Stock::default());
            say!(reply, "{} has no thresholds now.", viewer.coord(at));
        }
        note_if_none(reply, &sectors, places.len());
        Ok(())
    })
    .await
}
