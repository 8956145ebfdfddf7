//! `list`: the commands that the country can use now.

use crate::commands::framework::lacks_capital;
use crate::commands::prelude::*;
use crate::commands::table::{COMMANDS, Command, Mark};

use crate::world::Status;

const NOTATION: &str = "\
Each line has a command's cost in BTUs, $ if it needs money, c if it needs a
capital, and its arguments. You are asked for any <argument> that you leave
out; one in [brackets] is optional. `info Syntax` explains <SECTS> and <UNITS>.
";

pub async fn list(ctx: &mut Context<'_>) -> Outcome {
    let mut out = ctx.output();
    let listed = ctx.step(move |game, reply| {
        let (country, is_deity) = (&game.countries[reply.country()], reply.viewer.is_deity);
        let is_waiting = |command: &Command| {
            (command.has(Mark::Money) && country.money < 0) || lacks_capital(game, country.id, command)
        };
        let (usable, waiting): (Vec<&Command>, Vec<_>) = COMMANDS
            .iter()
            .filter(|command| command.is_open_to(country.status, game.config))
            .partition(|command| is_deity || !is_waiting(command));

        // The text's own line ends suit a screen of unknown width.
        let notation =
            if out.window().columns.is_some() { NOTATION.replacen('\n', " ", 2) } else { NOTATION.to_owned() };
        say!(out, "{notation}");
        for command in usable {
            let [money, capital] = [(Mark::Money, '$'), (Mark::Capital, 'c')]
                .map(|(mark, sign)| if command.has(mark) { sign } else { ' ' });
            out.hanging(&format!("{:2} {money}{capital} ", command.btus), &command.synopsis());
        }
        say!(out);
        if country.status == Status::Sanctuary {
            say!(out, "There are many more once you leave sanctuary with `break`.");
        } else if !waiting.is_empty() {
            say!(out, "Not shown, for want of money or a capital: {}.", count(waiting.len(), "command"));
        }
        say!(out, "`info COMMAND` explains a command.");
        Ok(out)
    });
    let out = listed.await?;
    ctx.page(out).await
}
