//! The deity's commands: editing the world, adding countries, and running the updates and the server.

mod add;
mod ban;
mod bot;
mod edit;
mod give;
mod handover;
mod invite;
mod journal;
mod newcap;
mod peek;
mod server;
mod setters;
mod swapsector;
mod updates;

use crate::commands::prelude::*;

/// The most characters in a reason or a note.
const LONGEST_TEXT: usize = 200;

/// The rest of the line as free text, which may be empty.
fn short_text(ctx: &mut Context<'_>, what: &str) -> Outcome<String> {
    let text = ctx.rest().unwrap_or_default();
    if text.chars().count() > LONGEST_TEXT {
        usage!("A {what} has at most {LONGEST_TEXT} characters, so nothing is done.");
    }
    Ok(ctx.visible(&text).trim().to_owned())
}

crate::commands::table::commands! {
    "add", 0, Deity [Secret(2)], "<NAT> <NAME> <REP> <STATUS>", add::add;
    "ban", 0, Deity [Text(2), SecondRelease], "[<NAT|ADDRESS> [<REASON>]]", ban::ban;
    "bot", 0, Deity [Extension], "[<NAT> <on|off|easy|normal|hard>]", bot::bot;
    "disable", 0, Deity, "", updates::disable;
    "edit", 0, Deity [Secret(3)], "<l|s|p|u|n|c> <SECTS|SHIPS|PLANES|LANDS|NUKES|NATS> [<KEY> <VALUE>]...", edit::edit;
    "enable", 0, Deity, "", updates::enable;
    "force", 0, Deity, "", updates::force;
    "give", 0, Deity, "<COMM> <SECTS> <NUM>", give::give;
    "handover", 0, Deity [Secret(2), SecondRelease], "<NAT>", handover::handover;
    "invite", 0, Deity [Text(2), Secret(1), SecondRelease], "[<COUNT> [<NOTE>] | list | withdraw <CODE|*>]", invite::invite;
    "journal", 0, Deity [Text(3), Secret(1), SecondRelease], "[<NAT> [<since> [<text>]]]", journal::journal;
    "kick", 0, Deity [Text(2), SecondRelease], "<NAT> [<REASON>]", ban::kick;
    "newcap", 0, Deity, "<NAT> <SECTOR>", newcap::newcap;
    "peek", 0, Deity, "<SECTS>", peek::peek;
    "reload", 0, Deity, "", server::reload;
    "setresource", 0, Deity, "<type> <SECTS> <NUM>", setters::setresource;
    "setsector", 0, Deity, "<type> <SECTS> <NUM>", setters::setsector;
    "shutdown", 0, Deity, "<minutes> <disable update?>", server::shutdown;
    "swapsector", 0, Deity, "<SECT> <SECT>", swapsector::swapsector;
    "unban", 0, Deity [SecondRelease], "<NAT|ADDRESS>", ban::unban;
}
