//! The deity's commands: editing the world, adding countries, and running the updates and the server.

mod add;
mod bot;
mod edit;
mod give;
mod journal;
mod newcap;
mod peek;
mod server;
mod setters;
mod swapsector;
mod updates;

crate::commands::table::commands! {
    "add", 0, Deity [Secret(2)], "<NAT> <NAME> <REP> <STATUS>", add::add;
    "bot", 0, Deity [Extension], "[<NAT> <on|off>]", bot::bot;
    "disable", 0, Deity, "", updates::disable;
    "edit", 0, Deity [Secret(3)], "<l|s|p|u|n|c> <SECTS|SHIPS|PLANES|LANDS|NUKES|NATS> [<KEY> <VALUE>]...", edit::edit;
    "enable", 0, Deity, "", updates::enable;
    "force", 0, Deity, "", updates::force;
    "give", 0, Deity, "<COMM> <SECTS> <NUM>", give::give;
    "journal", 0, Deity [Text(3), Secret(1), SecondRelease], "[<NAT> [<since> [<text>]]]", journal::journal;
    "newcap", 0, Deity, "<NAT> <SECTOR>", newcap::newcap;
    "peek", 0, Deity, "<SECTS>", peek::peek;
    "reload", 0, Deity, "", server::reload;
    "setresource", 0, Deity, "<type> <SECTS> <NUM>", setters::setresource;
    "setsector", 0, Deity, "<type> <SECTS> <NUM>", setters::setsector;
    "shutdown", 0, Deity, "<minutes> <disable update?>", server::shutdown;
    "swapsector", 0, Deity, "<SECT> <SECT>", swapsector::swapsector;
}
