//! `link`: a one-time link that opens the country in a browser, beside this session.

use crate::accounts::Identity;
use crate::accounts::links::{Link, MINUTES_VALID};
use crate::commands::prelude::*;

pub async fn link(ctx: &mut Context<'_>) -> Outcome {
    let links = ctx.services().accounts.links.clone();
    let Some(site) = links.site(ctx.config()) else {
        fail!("This game cannot be played in a browser. The deity can open server.web.");
    };
    let now = ctx.engine().clock.now();
    ctx.finish(move |game, reply| {
        let Some(session) = reply.own_session().filter(|session| !session.is_bot) else {
            fail!("Only a person's session can make a link.");
        };
        let is_elsewhere = !session.address.is_loopback() && !reply.terminal.is_page;
        let link = Link::new(game, Identity::of(game, reply.country()), session.handle.clone(), now);
        say!(reply, "Open this in a browser within {}:", count(MINUTES_VALID, "minute"));
        say!(reply, "{site}/play#link={}", link.code());
        say!(reply, "It works once, and lets whoever has it rule your country.");
        if is_elsewhere && game.config.server.web_url.host().is_none() && site.contains("//127.") {
            say!(
                reply,
                "From another machine, put the server's name in place of that address. If that fails, ask the deity."
            );
        }
        if game.config.players.max_sessions == 1 {
            say!(reply, "A country can have only one session in this game, so the page will take over from this one.");
        }
        links.keep(link, now);
        Ok(())
    })
    .await
}
