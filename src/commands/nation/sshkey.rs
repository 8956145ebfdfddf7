//! `sshkey`: the public keys that log in to the country over SSH without its password.

use crate::accounts::ssh_keys;
use crate::commands::framework::Prompt;
use crate::commands::prelude::*;
use crate::syntax::choose;

#[derive(Clone, Copy)]
enum Action {
    List,
    Add,
    Remove,
}

const ACTIONS: [(&str, Action); 3] = [("list", Action::List), ("add", Action::Add), ("remove", Action::Remove)];

pub async fn sshkey(ctx: &mut Context<'_>) -> Outcome {
    match ctx.given().map_or(Ok(Action::List), |word| choose(&word, &ACTIONS))? {
        Action::List => ctx.finish(|game, reply| list(game, reply)).await,
        Action::Add => add(ctx).await,
        Action::Remove => remove(ctx).await,
    }
}

fn list(world: &World, reply: &mut Reply) -> Outcome {
    let keys = ssh_keys::list(world, reply.country());
    for (key, number) in keys.iter().zip(1..) {
        say!(reply, "{}", format!("{number}. {} {} {}", key.kind, key.fingerprint, key.comment).trim_end());
    }
    if keys.is_empty() {
        say!(reply, "No key is registered. `sshkey add` takes the line in a file such as ~/.ssh/id_ed25519.pub.");
    }
    Ok(())
}

async fn add(ctx: &mut Context<'_>) -> Outcome {
    let line = match ctx.rest() {
        Some(line) => line,
        None => ctx.read(Prompt::Question("Paste the public key: ")).await?,
    };
    let key = ssh_keys::parse(&line).map_err(Stop::Usage)?;
    ctx.finish(move |game, reply| {
        let fingerprint = ssh_keys::fingerprint(&key);
        ssh_keys::add(game, reply.country(), key).map_err(Stop::Failed)?;
        say!(reply, "The key {fingerprint} now logs in over SSH without a password.");
        Ok(())
    })
    .await
}

async fn remove(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("Which key, by its number? ").await?;
    ctx.finish(move |game, reply| {
        let keys = ssh_keys::list(game, reply.country());
        let Some((key, _)) =
            keys.iter().zip(1..).find(|(key, number)| word.parse() == Ok(*number) || word == key.fingerprint)
        else {
            usage!("There is no key {word}. `sshkey` lists them.");
        };
        ssh_keys::remove(game, reply.country(), &key.fingerprint);
        say!(reply, "The key {} is removed.", key.fingerprint);
        Ok(())
    })
    .await
}
