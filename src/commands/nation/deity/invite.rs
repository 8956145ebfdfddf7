//! `invite [<COUNT> [<NOTE>] | list | withdraw <CODE|*>]`: one-time codes for signing up.

use super::short_text;
use crate::accounts::{invitations, signup};
use crate::commands::prelude::*;
use crate::notices;
use crate::syntax::choose;

#[derive(Clone, Copy)]
enum Action {
    List,
    Withdraw,
}

pub async fn invite(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.given().unwrap_or_else(|| "1".to_owned());
    if let Ok(wanted @ 1..) = word.parse::<usize>() {
        ctx.disclose();
        let note = short_text(ctx, "note")?;
        return ctx.finish(move |game, reply| make(game, reply, wanted, &note)).await;
    }
    match choose(&word, &[("list", Action::List), ("withdraw", Action::Withdraw)]) {
        Ok(Action::List) => {
            ctx.disclose();
            ctx.finish(|game, reply| list(game, reply)).await
        }
        Ok(Action::Withdraw) => {
            let code = ctx.word("Which invitation, by the first four characters of its code? ").await?;
            ctx.note(format!("withdraws {}", if code == "*" { code.clone() } else { invitations::label(&code) }));
            ctx.finish(move |game, reply| withdraw(game, reply, &code)).await
        }
        Err(_) => usage!("Give the number of codes to make, as in `invite 1 for Kim`, or list, or withdraw."),
    }
}

fn make(game: &mut Game, reply: &mut Reply, wanted: usize, note: &str) -> Outcome {
    let codes = invitations::make(game, wanted, note).map_err(Stop::Failed)?;
    say!(reply, "Each code lets one person sign up with `new`, and is shown only now:");
    for code in codes {
        row!(reply, "  {code}");
    }
    let free = game.countries.iter().filter(|country| game.is_unclaimed(country)).count();
    let unused = game.invitations.iter().count();
    if !signup::needs_code(game) {
        say!(reply, "Nobody is asked for a code until you set players.by_invitation: sign-up is open to all.");
    } else if unused > free {
        say!(reply, "Beware: the game has {}, but {}.", count(unused, "unused code"), count(free, "free start"));
    }
    Ok(())
}

fn list(world: &World, reply: &mut Reply) -> Outcome {
    for (_, invitation) in world.invitations.iter() {
        let made = notices::date_to_the_minute(world.config, invitation.made);
        row!(reply, "{}", format!("{}-...  {made}  {}", invitation.label, invitation.note).trim_end());
    }
    say!(reply, "{}", count(world.invitations.iter().count(), "unused invitation"));
    Ok(())
}

fn withdraw(game: &mut Game, reply: &mut Reply, code: &str) -> Outcome {
    if code == "*" {
        say!(reply, "Withdrew {}.", count(game.invitations.iter().count(), "invitation"));
        game.invitations.remove_where(|_| true);
    } else if let Some(label) = invitations::withdraw(game, code) {
        say!(reply, "The invitation {label} is withdrawn.");
    } else {
        fail!("No unused invitation begins like that. `invite list` shows how each does.");
    }
    Ok(())
}
