//! Loading and unloading a commodity.

use super::{Progress, explain, verb};
use crate::commands::prelude::*;
use crate::config::Item;
use crate::rules::economy::logistics::loading::{Transfer, Way};
use crate::world::UnitId;

pub fn transfer(
    game: &mut Game,
    reply: &mut Reply,
    carrier: UnitId,
    way: Way,
    item: Item,
    wanted: i32,
    may_abandon: bool,
) -> Progress {
    let reader = reply.reader(game);
    let at = game.units[carrier].at;
    let unit = reader.unit(carrier);
    let goods = reader.item(item);
    let place = reader.place(at);
    match Transfer::plan(game, reply.country(), carrier, way, item, wanted) {
        Ok(transfer) if transfer.amount == 0 => Progress::Idle,
        Ok(transfer) if transfer.would_abandon(game) && !may_abandon => Progress::WouldAbandon(at),
        Ok(transfer) => {
            transfer.carry_out(game, reply.country());
            let moved = reply.reader(game).goods(transfer.amount, item);
            say!(reply, "{unit} {}ed {moved} in {place}.", verb(transfer.way));
            Progress::Moved
        }
        Err(why) => {
            say!(reply, "{unit} moves no {goods}: {}.", explain(why));
            Progress::Idle
        }
    }
}
