//! `change <country|representative> <NAME>`: a new name, or a new password.

use crate::accounts::names;
use crate::commands::prelude::*;
use crate::rules::core::news::{self, Action};
use crate::rules::core::{bill, btu};
use crate::syntax::{YesNo, choose_by_letter};
use crate::world::Status;

/// The BTUs that a new name costs an active country.
const RENAMING_BTUS: i32 = 254;
/// A new name also costs an active country one part in this many of its money.
const RENAMING_MONEY_DIVISOR: i64 = 10;

#[derive(Clone, Copy)]
enum Credential {
    Name,
    Password,
}

const CHOICES: [(&str, Credential); 4] = [
    ("country", Credential::Name),
    ("name", Credential::Name),
    ("representative", Credential::Password),
    ("password", Credential::Password),
];

pub async fn change(ctx: &mut Context<'_>) -> Outcome {
    ctx.refuse_words_after(2, "A name or password cannot have a space.")?;
    match choose_by_letter(&ctx.word("Change your country's name, or its password? ").await?, &CHOICES)? {
        Credential::Name => {
            ctx.disclose();
            rename(ctx).await
        }
        Credential::Password => {
            let password_hash = ctx.new_password("New password? ").await?;
            ctx.finish(move |game, reply| {
                game.accounts.edit(reply.country(), |account| account.password_hash = password_hash);
                say!(reply, "Your password is changed.");
                let why = "Another session has changed this country's password. Log in with the new one.";
                let ended = reply.end_sessions_of(game, reply.country(), why);
                reply.say_ended(ended);
                Ok(())
            })
            .await
        }
    }
}

async fn rename(ctx: &mut Context<'_>) -> Outcome {
    let quoted = ctx.step(|game, reply| price(game, reply.country())).await?;
    if let Some(dollars) = quoted {
        let answer = ctx.ask(&format!("A new name costs {RENAMING_BTUS} BTUs and ${dollars}. Go ahead? [yn] ")).await?;
        if YesNo::of(&answer) != YesNo(true) {
            fail!("Your name stays as it is.");
        }
    }
    let name = ctx.word("New name? ").await?;
    ctx.finish(move |game, reply| {
        let id = reply.country();
        names::check(game, id, &name).map_err(Stop::Failed)?;
        if let Some(dollars) = price(game, id)? {
            if quoted.is_none() {
                fail!("A new name is no longer free for you. Try again to see the price.");
            }
            bill::spend_btus(game, id, RENAMING_BTUS);
            bill::spend(game, id, dollars as f64);
        }
        say!(reply, "Your country is now called {name}. Log in with that name from now on.");
        game.countries.edit(id, |country| country.name = name);
        news::report(game, id, Action::Renamed, CountryId::NOBODY, 1);
        Ok(())
    })
    .await
}

/// The money that renaming takes, or `None` if it is free.
fn price(world: &World, id: CountryId) -> Outcome<Option<i64>> {
    let country = &world.countries[id];
    if country.status != Status::Active || world.config.options.blitz {
        return Ok(None);
    }
    if !btu::can_afford(world, id, RENAMING_BTUS) {
        fail!("A new name costs {RENAMING_BTUS} BTUs, and you have {}.", country.btus);
    }
    Ok(Some(country.money.max(0) / RENAMING_MONEY_DIVISOR))
}
