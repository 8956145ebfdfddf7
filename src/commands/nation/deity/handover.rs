//! `handover <NAT>`: gives a country, as it stands, to a new player.

use crate::accounts::passwords;
use crate::commands::prelude::*;
use crate::config::Symbol;
use crate::rules::nation::handover;
use crate::world::Status;

pub async fn handover(ctx: &mut Context<'_>) -> Outcome {
    ctx.refuse_words_after(1, "It makes up the password itself.")?;
    let id = ctx.country("Which country? ").await?;
    ctx.note(format!("hands over country {id}"));
    let password = passwords::random();
    let password_hash = ctx.hash_password(&password).await?;
    ctx.finish(move |game, reply| {
        let (name, status) = (reply.reader(game).country(id), game.countries[id].status);
        if !matches!(status, Status::New | Status::Sanctuary | Status::Active) {
            fail!("{name} has the status {}. Only a player's or a bot's country can be handed over.", status.name());
        }
        let was_banned = game.accounts[id].ban.is_some();
        let ended = reply.end_sessions_of(game, id, "The deity has handed this country to another player.");
        handover::give_to_new_player(game, id, password_hash);
        // The bots forget the country, if it was theirs.
        reply.sessions.wake_bots();
        let gone = if was_banned { "password, SSH keys, aliases and ban" } else { "password, SSH keys and aliases" };
        say!(reply, "{name} waits for its new player. Its old {gone} are gone.");
        reply.say_ended(ended);
        say!(reply, "Pass on this password, which is shown only now: {password}");
        Ok(())
    })
    .await
}
