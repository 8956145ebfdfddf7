//! `toggle [<FLAG> [on|off]]`: the player's preferences.

use crate::commands::framework::{Editing, Terminal};
use crate::commands::intel::digest;
use crate::commands::prelude::*;
use crate::config::Symbol;
use crate::syntax::choose_by_letter;
use crate::world::{Country, CountryFlag, Switch};

#[derive(Clone, Copy, PartialEq)]
enum Toggle {
    Flag(CountryFlag),
    Colour,
    Editor,
    Pager,
    Digest,
}

const FOR_TERMINALS: [(&str, Toggle); 4] =
    [("colour", Toggle::Colour), ("editor", Toggle::Editor), ("pager", Toggle::Pager), ("digest", Toggle::Digest)];

fn toggles() -> impl Iterator<Item = (&'static str, Toggle)> {
    let flags = CountryFlag::ALL.iter().filter(|&&flag| flag != CountryFlag::Sacked);
    flags.map(|&flag| (flag.name(), Toggle::Flag(flag))).chain(FOR_TERMINALS)
}

impl Toggle {
    fn is_on(self, country: &Country, terminal: Terminal) -> bool {
        match self {
            Toggle::Flag(flag) => country.flags.has(flag),
            Toggle::Colour => country.colour.is_on(terminal.has_colour),
            Toggle::Editor => country.editor.is_on(terminal.editing == Editing::ByDefault),
            Toggle::Pager => country.pager.is_on(true),
            Toggle::Digest => country.digest.is_on(digest::suits(terminal)),
        }
    }

    fn set(self, country: &mut Country, is_on: bool) {
        let switch = if is_on { Switch::On } else { Switch::Off };
        match self {
            Toggle::Flag(flag) => country.flags.set(flag, is_on),
            Toggle::Colour => country.colour = switch,
            Toggle::Editor => country.editor = switch,
            Toggle::Pager => country.pager = switch,
            Toggle::Digest => country.digest = switch,
        }
    }

    /// Clients expect six flags, and draw their own colours. Nobody is shown what their terminal has no use for.
    fn is_listed(self, terminal: Terminal) -> bool {
        match self {
            Toggle::Flag(_) => true,
            Toggle::Colour => terminal.is_person,
            Toggle::Editor => terminal.editing != Editing::Never,
            Toggle::Pager => terminal.window.rows.is_some(),
            Toggle::Digest => digest::suits(terminal),
        }
    }
}

pub async fn toggle(ctx: &mut Context<'_>) -> Outcome {
    let choices: Vec<_> = toggles().chain([("color", Toggle::Colour)]).collect();
    let chosen = ctx.given().map(|word| choose_by_letter(&word, &choices)).transpose()?;
    let wanted = match ctx.given().as_deref() {
        None => None,
        Some("on") => Some(true),
        Some("off") => Some(false),
        Some(other) => usage!("\"{other}\" is neither on nor off."),
    };
    ctx.finish(move |game, reply| {
        let (id, terminal) = (reply.country(), reply.terminal);
        if let Some(toggle) = chosen {
            let is_on = wanted.unwrap_or(!toggle.is_on(&game.countries[id], terminal));
            game.countries.edit(id, |country| toggle.set(country, is_on));
        }
        let country = &game.countries[id];
        for (name, toggle) in toggles() {
            if chosen.map_or(toggle.is_listed(terminal), |chosen| chosen == toggle) {
                say!(reply, "{name} flag {}", if toggle.is_on(country, terminal) { "on" } else { "off" });
            }
        }
        if chosen == Some(Toggle::Editor) && country.editor == Switch::On && terminal.editing == Editing::Never {
            say!(reply, "This connection edits its own lines. The editor is for a terminal on telnet or SSH.");
        }
        Ok(())
    })
    .await
}
