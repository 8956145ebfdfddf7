//! `alias [<NAME> [<COMMANDS>]]` and `unalias <ALIAS>`: names of the player's own for commands.

use crate::commands::prelude::*;
use crate::commands::table;
use crate::syntax::Aliases;
use crate::world::Status;

const MAX_NAME_BYTES: usize = 20;
const MAX_COMMANDS_BYTES: usize = 1000;

fn aliases_of(world: &World, reply: &Reply) -> Aliases {
    Aliases::parse(&world.accounts[reply.country()].aliases)
}

pub async fn alias(ctx: &mut Context<'_>) -> Outcome {
    let Some(name) = ctx.given() else { return ctx.finish(|game, reply| list(game, reply)).await };
    let Some(typed) = ctx.rest() else { return ctx.finish(move |game, reply| show(game, reply, &name)).await };
    let typed = ctx.visible(&typed);
    if check_name(&name).is_ok() {
        ctx.note(format!("defines the alias {name}"));
    }
    // As in a shell, `=` may come first, and quotes may enclose it all.
    let commands = typed.trim().trim_start_matches('=').trim_start();
    let unquoted = commands.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let commands = unquoted.filter(|inner| !inner.contains('"')).unwrap_or(commands).trim().to_owned();
    ctx.finish(move |game, reply| define(game, reply, &name, &commands)).await
}

fn list(world: &World, reply: &mut Reply) -> Outcome {
    let aliases = aliases_of(world, reply);
    let Some(widest) = aliases.iter().map(|(name, _)| name.len()).max() else {
        say!(reply, "You have no alias. Make one as in `alias look map #; census *`.");
        return Ok(());
    };
    for (name, commands) in aliases.iter() {
        reply.hanging(&format!("{name:widest$}  "), commands);
    }
    Ok(())
}

fn show(world: &World, reply: &mut Reply, name: &str) -> Outcome {
    let aliases = aliases_of(world, reply);
    let Some(commands) = aliases.get(name) else { usage!("You have no alias {name}. `alias` lists them.") };
    say!(reply, "{name} stands for: {commands}");
    Ok(())
}

fn check_name(name: &str) -> Outcome {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'));
    if !is_plain || !name.starts_with(char::is_alphabetic) || name.len() > MAX_NAME_BYTES {
        usage!(
            "A name has up to {MAX_NAME_BYTES} letters, digits, - and _, and begins with a letter. Put a space after it."
        );
    }
    if table::named(name).is_some() || ["aborted", "ctld"].contains(&name) {
        usage!("`{name}` is a command already. Choose another name.");
    }
    Ok(())
}

fn define(game: &mut Game, reply: &mut Reply, name: &str, commands: &str) -> Outcome {
    check_name(name)?;
    let (mut aliases, config) = (aliases_of(game, reply), game.config);
    // A country that is still in sanctuary may prepare for what comes after.
    let status = game.countries[reply.country()].status;
    let find =
        |word| table::find(word, status, config).or_else(|_| table::find(word, status.max(Status::Active), config));
    if commands.len() > MAX_COMMANDS_BYTES {
        usage!("An alias has at most {MAX_COMMANDS_BYTES} bytes. Make two, and let one name the other.");
    }
    let verbs = Aliases::verbs(commands);
    if verbs.is_empty() {
        usage!("Give the commands that {name} is to stand for. `unalias {name}` removes it.");
    }
    for verb in verbs.into_iter().filter(|&verb| verb == name || aliases.get(verb).is_none()) {
        find(verb).map_err(Stop::Usage)?;
    }
    let most = config.allowances.aliases;
    if aliases.get(name).is_none() && aliases.iter().len() >= most as usize {
        fail!("A country may have at most {most} (allowances.aliases). Remove one with `unalias`.");
    }
    aliases.set(name, commands);
    game.accounts.edit(reply.country(), |account| account.aliases = aliases.to_string());
    say!(reply, "{name} stands for: {commands}");
    if let Ok(shadowed) = find(name) {
        say!(reply, "In a terminal it is no longer short for `{}`.", shadowed.name);
    }
    Ok(())
}

pub async fn unalias(ctx: &mut Context<'_>) -> Outcome {
    let name = ctx.word("Which alias? ").await?;
    ctx.finish(move |game, reply| {
        let mut aliases = aliases_of(game, reply);
        let Some(commands) = aliases.remove(&name) else { usage!("You have no alias {name}. `alias` lists them.") };
        game.accounts.edit(reply.country(), |account| account.aliases = aliases.to_string());
        say!(reply, "{name} no longer stands for: {commands}");
        Ok(())
    })
    .await
}
