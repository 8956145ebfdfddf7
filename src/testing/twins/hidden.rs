//! With option HIDDEN, a country that has not been met shows in no report, not even in the rankings.

use super::*;
use crate::net::public_pages_of;
use crate::rules::Milestone;
use crate::rules::core::news::{self, Action};
use crate::rules::nation::politics::ranking;
use crate::rules::nation::relations;
use crate::world::{Relation, Standing};

const HIDDEN: &str = "HIDDEN = true";
const WINNABLE: &str = "HIDDEN = true\n[victory]\nland_share = 60\nlast_standing = true";

/// Changes all that the stranger's name, number and status leave open.
fn transform_stranger(game: &mut Game, dice: &mut Dice) {
    disguise_stranger(game, dice);
    let capital = game.countries[STRANGER].capital;
    game.sectors.edit(capital, |sector| sector.designation = crate::config::Designation::MINE);
    game.countries.edit(STRANGER, |country| {
        country.money = -5;
        country.is_defeated = true;
        country.standing = Standing { score: 1e6, earlier_score: 1.0, land: 99_999, updates_held: 1 };
    });
    relations::set(game, STRANGER, NEIGHBOUR, Relation::AtWar);
    news::report(game, STRANGER, Action::Defeated, CountryId::NOBODY, 1);
    game.announce(Milestone::Defeated(STRANGER));
    if game.ranking.made.is_some() {
        let ranks = ranking::survey(game).ranks;
        let theirs = ranks.into_iter().find(|rank| rank.country == STRANGER);
        game.ranking.edit(|stored| {
            stored.ranks.retain(|rank| rank.country != STRANGER);
            stored.ranks.splice(..0, theirs);
        });
    }
}

#[tokio::test]
async fn no_command_shows_anything_of_a_stranger() {
    assert_unseen_with(HIDDEN, transform_stranger, |_| true).await;
}

#[tokio::test]
async fn no_report_on_the_countries_does_in_a_game_that_can_be_won() {
    let is_wanted = |command: &Command| {
        is_listed(command, "country declare digest history newspaper power relations report standings")
    };
    assert_unseen_with(WINNABLE, transform_stranger, is_wanted).await;
}

#[tokio::test]
async fn nor_do_the_public_pages() {
    let pages_after = async |alter: Alter, settings: &str| {
        let harness = Harness::new(WORLD, &format!("{SETTINGS}\n{settings}"));
        let pages = move |game: &mut Game| {
            set_up(game, 1, alter);
            public_pages_of(game).unwrap()
        };
        harness.serve(async |game| game.with_game(pages).await).await
    };
    assert_eq!(pages_after(|_, _| (), WINNABLE).await, pages_after(transform_stranger, WINNABLE).await);
    assert_ne!(
        pages_after(|_, _| (), "").await,
        pages_after(transform_stranger, "").await,
        "it shows without the option"
    );
}
