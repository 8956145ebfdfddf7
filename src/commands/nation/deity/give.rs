//! `give <COMM> <SECTS> <NUM>`: adds goods or people to sectors, or takes them away.

use crate::commands::economy::sector_orders::note_if_none;
use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::config::Item;
use crate::rules::core::sectors;
use crate::rules::nation::deity::{self, Change, Subject};
use crate::syntax::SectorSelection;

pub async fn give(ctx: &mut Context<'_>) -> Outcome {
    let item = ctx.arg("Give what? ").await?;
    let sectors = ctx.sectors("To which sectors? ").await?;
    ctx.each(sectors, Give(item)).await
}

#[derive(Clone, Copy)]
struct Give(Item);

impl Each<SectorSelection> for Give {
    fn question(&self, game: &Game, reply: &mut Reply, at: Place) -> String {
        let stock = game.sectors[at].stock[self.0];
        let goods = reply.reader(game).goods(stock, self.0);
        format!("{} has {goods}. How many more? ", reply.viewer.coord(at))
    }

    fn apply(&self, game: &mut Game, _: &mut Reply, at: Place, answer: &str) -> Outcome {
        let Give(item) = *self;
        let wanted = i32::parse(answer, game.config)?;
        if wanted == 0 {
            usage!("Give a positive amount, or a negative one to take away.");
        }
        let owner = game.sectors[at].owner;
        let before = game.sectors[at].stock[item].get();
        let amount = sectors::change(game, at, |sector| {
            sector.stock[item] += wanted;
            sector.stock[item].get() - before
        });
        deity::report(game, owner, Subject::Sector(at), Change::Gift { item, amount });
        Ok(())
    }

    fn conclude(&self, _: &mut Game, reply: &mut Reply, sectors: &SectorSelection, applied: usize) -> Outcome {
        note_if_none(reply, sectors, applied);
        Ok(())
    }
}
