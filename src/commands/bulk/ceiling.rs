//! `ceiling`: how many soldiers `enlist` and the enlistment centres may raise.

use super::{check_line, is_preview};
use crate::commands::prelude::*;
use crate::commands::table;
use crate::config::Designation;
use crate::rules::update::{Heading, forecast};
use crate::syntax::choose;

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Total,
    Each,
}

/// `ceiling [<NUM|off> [total|each]]`
pub async fn ceiling(ctx: &mut Context<'_>) -> Outcome {
    let typed = ctx.given();
    let number =
        typed.as_deref().filter(|&word| word != "off").map(|word| i32::parse(word, ctx.config())).transpose()?;
    if number.is_some_and(|number| number < 0) {
        usage!("A ceiling cannot be negative. `ceiling off` lifts it.");
    }
    let scope = ctx.given().map(|word| choose(&word, &[("total", Scope::Total), ("each", Scope::Each)])).transpose()?;
    check_line(ctx).await?;
    let is_preview = is_preview(ctx);
    ctx.finish(move |game, reply| {
        let id = reply.country();
        let set = |game: &mut Game| {
            game.countries.edit(id, |country| {
                if scope != Some(Scope::Each) {
                    country.military_ceiling = number;
                }
                if scope == Some(Scope::Each) || (scope.is_none() && number.is_none()) {
                    country.garrison_ceiling = number;
                }
            });
        };
        // It saves stopping a centre by hand, and costs as much.
        let price = table::price("stop");
        if typed.is_some() && is_preview {
            let state = game.dry_run(|game| {
                set(game);
                describe(game, id)
            });
            say!(
                reply,
                "That takes {} and no mobility. Nothing has been done.\nAfterwards: {state}",
                count(price, "BTU")
            );
            return Ok(());
        }
        if typed.is_some() {
            reply.charge_btus(game, price)?;
            set(game);
        }
        say!(reply, "{}", describe(game, id));
        Ok(())
    })
    .await
}

fn describe(game: &mut Game, id: CountryId) -> String {
    let country = &game.countries[id];
    let rule = match (country.military_ceiling, country.garrison_ceiling) {
        (None, None) => "has no ceiling".to_owned(),
        (Some(total), None) => format!("stops at {total} military in all"),
        (None, Some(each)) => format!("stops at {each} military in a sector"),
        (Some(total), Some(each)) => format!("stops at {each} military in a sector, or {total} in all"),
    };
    let budget = forecast::budget(game, id);
    let soldiers = budget.entry(Heading::Military).count;
    let recruits = budget.entry(Heading::Production(Designation::ENLISTMENT_CENTER)).count;
    format!("Enlisting {rule}. You have {soldiers}, and the next update should add {recruits}.")
}
