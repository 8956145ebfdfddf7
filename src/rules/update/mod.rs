//! The update, in which the whole world lives through an update's worth of ETUs at once.

mod mobility;

use super::{Cause, Game, btu, power, settle};
use crate::world::CountryId;

const SECONDS_PER_HOUR: i64 = 3600;

/// `logged_in` are the countries that are playing, and so earn their BTUs now.
pub fn run(game: &mut Game, logged_in: &[CountryId]) {
    game.cause = Cause::Update;
    settle::settle_everybody(game);
    mobility::grant(game);
    keep_house(game, logged_in);
}

fn keep_house(game: &mut Game, logged_in: &[CountryId]) {
    game.state.edit(|state| state.turn = state.turn.saturating_add(1));
    power::close_accounts(game);
    for &country in logged_in {
        btu::credit(game, country);
    }
    let (now, players) = (game.now().stamp(), &game.config.players);
    let news_life = i64::from(players.news_keep_days) * 24 * SECONDS_PER_HOUR;
    game.news.remove_where(|item| now.seconds_since(item.first) > news_life);
    game.lost
        .remove_where(|lost| now.seconds_since(lost.stamp) > i64::from(players.lost_keep_hours) * SECONDS_PER_HOUR);
}

#[derive(Clone, Debug, PartialEq)]
pub enum UpdateEvent {}
