//! `toggle [<FLAG> [on|off]]`: the player's preferences.

use crate::commands::prelude::*;
use crate::config::Symbol;
use crate::syntax::choose_by_letter;
use crate::world::{Colour, Country, CountryFlag};

#[derive(Clone, Copy, PartialEq)]
enum Toggle {
    Flag(CountryFlag),
    Colour,
}

fn flags() -> impl Iterator<Item = (&'static str, Toggle)> {
    CountryFlag::ALL.iter().filter(|&&flag| flag != CountryFlag::Sacked).map(|&flag| (flag.name(), Toggle::Flag(flag)))
}

pub async fn toggle(ctx: &mut Context<'_>) -> Outcome {
    let choices: Vec<_> = flags().chain([("colour", Toggle::Colour), ("color", Toggle::Colour)]).collect();
    let chosen = ctx.given().map(|word| choose_by_letter(&word, &choices)).transpose()?;
    let wanted = match ctx.given().as_deref() {
        None => None,
        Some("on") => Some(true),
        Some("off") => Some(false),
        Some(other) => usage!("\"{other}\" is neither on nor off."),
    };
    ctx.finish(move |game, reply| {
        let id = reply.country();
        let terminal = reply.terminal;
        let is_on = |country: &Country, toggle: Toggle| match toggle {
            Toggle::Flag(flag) => country.flags.has(flag),
            Toggle::Colour => country.colour.is_on(terminal.has_colour),
        };
        if let Some(toggle) = chosen {
            let on = wanted.unwrap_or(!is_on(&game.countries[id], toggle));
            game.countries.edit(id, |country| match toggle {
                Toggle::Flag(flag) => country.flags.set(flag, on),
                Toggle::Colour => country.colour = if on { Colour::On } else { Colour::Off },
            });
        }
        // Clients expect six flags, and draw their own colours.
        let colour = (terminal.is_person || chosen.is_some()).then_some(("colour", Toggle::Colour));
        for (name, toggle) in flags().chain(colour).filter(|&(_, toggle)| chosen.is_none_or(|chosen| chosen == toggle))
        {
            say!(reply, "{name} flag {}", if is_on(&game.countries[id], toggle) { "on" } else { "off" });
        }
        Ok(())
    })
    .await
}
