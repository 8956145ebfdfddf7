//! `power [new|update] [<NUMBER> | country <NATS>]`: the countries by strength, from the report that all share.

use crate::commands::prelude::*;
use crate::config::Item;
use crate::notices;
use crate::rules::core::{bill, btu};
use crate::rules::nation::politics::ranking::{self, FRESH_REPORT_BTUS};
use crate::syntax::{CountrySelection, choose_by_letter, leading_number};
use crate::world::{Holdings, Rank, Ranking};

const GOODS: [Item; 8] =
    [Item::Civilians, Item::Military, Item::Shells, Item::Guns, Item::Petrol, Item::Iron, Item::Dust, Item::Oil];

#[derive(Clone, Copy, PartialEq)]
enum Keyword {
    New,
    /// Makes a fresh report, which is stored for all unless a deity asked for it.
    Update,
    Country,
}

enum Rows {
    Strongest(usize),
    Named(CountrySelection),
}

pub async fn power(ctx: &mut Context<'_>) -> Outcome {
    let mut word = keyword(ctx)?;
    let refresh = word.filter(|&word| word != Keyword::Country);
    if refresh.is_some() {
        word = keyword(ctx)?;
    }
    let number: Option<i32> = if word.is_none() { ctx.optional()? } else { None };
    let is_negative = number.is_some_and(i32::is_negative);
    let rows = match word {
        Some(Keyword::Country) => Rows::Named(ctx.countries("Which countries? ").await?),
        Some(_) => usage!("Say new or update only once."),
        None if is_negative && !ctx.viewer().is_deity => usage!("The number of countries cannot be negative."),
        None => Rows::Strongest(number.map_or(usize::MAX, |number| number.unsigned_abs() as usize)),
    };
    ctx.finish(move |game, reply| {
        let ranking = refresh.and_then(|word| fresh_ranking(game, reply, word)).unwrap_or_else(|| game.ranking.clone());
        let Some(made) = ranking.made else {
            if game.config.options.auto_power {
                fail!("There is no power report yet. The first update makes one.");
            }
            fail!("There is no power report yet. `power new` makes one, for {FRESH_REPORT_BTUS} BTUs.");
        };
        let viewer = reply.viewer;
        row!(reply, "\tPower Report\tas of {}\n", notices::date(game.config, made));
        heading!(reply, "         sects  eff civ  mil  shell gun pet  iron dust oil  pln ship unit money");
        for rank in pick(game, &viewer, &ranking.ranks, &rows) {
            row(reply, &game.countries[rank.country].name, &rank.holdings, viewer.controls(rank.country));
            if viewer.is_deity && !is_negative {
                row!(reply, "{:9.2}", rank.power);
            }
        }
        if game.hides_strangers_from(viewer.country) {
            return Ok(());
        }
        row!(reply, "          ---- ---- ---- ---- ---- ---- ---- ---- ---- ---- ---- ---- ----");
        row(reply, "worldwide", &ranking::worldwide(&ranking), viewer.is_deity);
        Ok(())
    })
    .await
}

/// The next argument, unless it is missing or a number.
fn keyword(ctx: &mut Context<'_>) -> Outcome<Option<Keyword>> {
    const WORDS: [(&str, Keyword); 3] =
        [("new", Keyword::New), ("update", Keyword::Update), ("country", Keyword::Country)];
    if ctx.peek().is_none_or(|word| leading_number(word).is_some()) {
        return Ok(None);
    }
    Ok(ctx.given().map(|word| choose_by_letter(&word, &WORDS)).transpose()?)
}

/// Makes and charges for a fresh report. A single BTU is enough to order one, and the rest of the price is then owed.
fn fresh_ranking(game: &mut Game, reply: &mut Reply, word: Keyword) -> Option<Ranking> {
    let is_private = word == Keyword::Update && reply.viewer.is_deity;
    if game.config.options.auto_power && !is_private {
        say!(reply, "Fresh reports are turned off in this game, where each update makes one.");
        return None;
    } else if !btu::can_afford(game, reply.country(), 1) {
        say!(reply, "You have no BTUs left for a fresh report.");
        return None;
    }
    bill::spend_btus(game, reply.country(), FRESH_REPORT_BTUS);
    let fresh = ranking::survey(game);
    if !is_private {
        game.ranking.edit(|stored| stored.clone_from(&fresh));
    }
    Some(fresh)
}

fn pick<'a>(world: &World, viewer: &Viewer, ranks: &'a [Rank], rows: &Rows) -> Vec<&'a Rank> {
    let is_hidden = world.hides_strangers_from(viewer.country);
    let ranks = ranks.iter().filter(|rank| !is_hidden || rank.country == viewer.country);
    match rows {
        Rows::Strongest(most) => ranks.filter(|rank| rank.power > 0.0).take(*most).collect(),
        Rows::Named(selection) => {
            let named = selection.pick(world, viewer);
            ranks.filter(|rank| named.contains(&rank.country) && (rank.is_active || viewer.is_deity)).collect()
        }
    }
}

fn row(out: &mut Output, name: &str, exact: &Holdings, is_exact: bool) {
    let efficiency = exact.efficiency as f64 / exact.sectors.max(1) as f64;
    let shown = if is_exact { *exact } else { ranking::blur(exact) };
    out.format(format_args!("{name:>9.9}{}{efficiency:4.0}%", figure(shown.sectors)));
    let goods = GOODS.map(|item| shown.goods[item as usize]);
    let figures = goods.into_iter().chain([shown.planes, shown.ships, shown.land_units, shown.money]);
    row!(out, "{}", figures.map(figure).collect::<String>());
}

/// Writes a number in five columns, as thousands, millions or billions once it has more than three digits.
fn figure(value: i64) -> String {
    let exact = value as f64;
    match value.unsigned_abs() {
        0..1000 => format!("{value:4} "),
        1000..9950 => format!("{:4.1}K", exact / 1e3),
        9950..999_500 => format!("{:4.0}K", exact / 1e3),
        999_500..9_950_000 => format!("{:4.1}M", exact / 1e6),
        9_950_000..999_500_000 => format!("{:4.0}M", exact / 1e6),
        _ => format!("{:4.0}G", exact / 1e9),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_figure_changes_unit_before_it_outgrows_its_column() {
        let figures = [999, -999, 1000, 9949, 9950, -14_200, 999_499, 999_500, 14_000_000, 2_000_000_000];
        let written = [" 999 ", "-999 ", " 1.0K", " 9.9K", "  10K", " -14K", " 999K", " 1.0M", "  14M", "   2G"];
        assert_eq!(figures.map(super::figure), written);
    }
}
