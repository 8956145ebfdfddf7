//! `flash <COUNTRY> [<message>]`, `wall [<message>]` and `say [<message>]`: instant messages, which are never stored.

use crate::commands::flash_counts::FlashCounts;
use crate::commands::prelude::*;
use crate::engine::Signal;
use crate::notices;
use crate::rules::nation::politics::presence;

#[derive(Clone, Copy)]
enum Audience {
    One(CountryId),
    Allies,
    CoRulers,
}

/// One line of a conversation.
enum Part {
    Whole(String),
    Opening,
    Line(String),
    End,
}

pub async fn flash(ctx: &mut Context<'_>) -> Outcome {
    let to = ctx.country("To which country? ").await?;
    talk(ctx, Audience::One(to)).await
}

pub async fn wall(ctx: &mut Context<'_>) -> Outcome {
    talk(ctx, Audience::Allies).await
}

pub async fn say(ctx: &mut Context<'_>) -> Outcome {
    talk(ctx, Audience::CoRulers).await
}

async fn talk(ctx: &mut Context<'_>, audience: Audience) -> Outcome {
    let counts = ctx.services().flash_counts.clone();
    let sending = |part| {
        let counts = counts.clone();
        move |game: &mut Game, reply: &mut Reply| send(game, reply, &counts, audience, part)
    };
    if let Some(message) = ctx.rest() {
        let message = ctx.visible(&message);
        return ctx.finish(sending(Part::Whole(message))).await;
    }
    ctx.step(sending(Part::Opening)).await?;
    if ctx.terminal().is_person {
        say!(ctx, "Each line goes out as you enter it. A line that starts with . ends the talk.");
    }
    while let Some(line) = ctx.ask_text("> ").await.ok().filter(|line| !line.starts_with('.')) {
        ctx.step(sending(Part::Line(line))).await?;
    }
    ctx.finish(sending(Part::End)).await
}

/// Sends one part of a talk. Who may listen is worked out anew each time, since relations can change during a talk.
fn send(world: &World, reply: &mut Reply, counts: &FlashCounts, audience: Audience, part: Part) -> Outcome {
    let from = reply.country();
    let limit = world.config.mail.text_bytes as usize;
    let mut listeners = match audience {
        Audience::One(to) if presence::may_flash(world, from, to) => vec![to],
        Audience::One(to) => usage!(
            "You cannot flash {}.\nA flash goes to a deity, or from a player to a country that is friendly to it.",
            world.countries[to].name
        ),
        Audience::Allies => {
            let others = reply.sessions.countries().into_iter().filter(|&to| to != from);
            others.filter(|&to| presence::is_confidant(world, from, to)).collect()
        }
        Audience::CoRulers => Vec::new(),
    };
    if matches!(&part, Part::Whole(text) | Part::Line(text) if text.len() > limit) {
        say!(reply, "That is longer than {limit} bytes, so it is not sent. Split it into shorter lines.");
        return Ok(());
    }
    let most = world.config.allowances.flashes_per_minute;
    if !reply.viewer.is_deity && !counts.admit(from, world.timestamp(), most) {
        let lines = count(most, "line");
        say!(reply, "That is not sent: the limit is {lines} a minute (allowances.flashes_per_minute). Wait a little.");
        return Ok(());
    }
    listeners.retain(|&to| reply.sessions.is_present(to) && presence::hears_flashes(world, to, from));
    let (is_end, line) =
        (matches!(part, Part::End), format_flash(world, &reply.reader(world).country(from), audience, &part));
    let co_rulers = match audience {
        Audience::One(_) => 0,
        Audience::Allies => reply.tell_co_rulers(|_| line.clone()),
        Audience::CoRulers => reply.tell_co_rulers(|who| format_flash(world, who, audience, &part)),
    };
    if listeners.is_empty() && co_rulers == 0 && !is_end {
        report_silence(world, reply, audience);
    }
    for to in listeners {
        reply.sessions.signal(to, Signal::Flash(line.clone()));
    }
    Ok(())
}

/// The line that listeners see. Clients parse the forms of `Part::Whole` and `Part::Opening`.
fn format_flash(world: &World, sender: &str, audience: Audience, part: &Part) -> String {
    let kind = match audience {
        Audience::One(_) => "FLASH",
        Audience::Allies => "BROADCAST",
        Audience::CoRulers => "WORD",
    };
    let header =
        format!("{kind} from {sender} @ {}", notices::local(world.config, world.now().stamp()).format("%H:%M"));
    match part {
        Part::Whole(text) => format!("{header}: {text}"),
        Part::Opening => format!("{header}..."),
        Part::Line(text) => format!("{sender}: {text}"),
        Part::End => format!("{sender}: <EOT>"),
    }
}

/// Tells the sender that nobody heard, as far as it may know: whether a country is logged on is a secret from all but
/// its allies.
fn report_silence(world: &World, reply: &mut Reply, audience: Audience) {
    match audience {
        Audience::Allies => say!(reply, "Nobody is there to hear it."),
        Audience::CoRulers => say!(reply, "No co-ruler is on to hear it. A telegram to your own country would wait."),
        Audience::One(to) if presence::is_confidant(world, reply.country(), to) => {
            let why = if reply.sessions.is_present(to) { "has flashes turned off" } else { "is not logged on" };
            say!(reply, "{} {why}. A telegram would wait for them.", world.countries[to].name);
        }
        Audience::One(_) => {}
    }
}
