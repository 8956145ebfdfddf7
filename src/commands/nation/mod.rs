//! The country itself, its dealings with the others, and the player's session. `deity` has the deity's commands.

mod alias;
mod capital;
mod change;
pub mod declare;
pub mod deity;
mod link;
mod power;
pub mod relations;
mod report;
mod roster;
mod session;
mod sharebmap;
mod sshkey;
pub mod standings;
mod toggle;
mod victory;
mod zdone;

crate::commands::table::commands! {
    "accept", 0, Active, "[as-COUNTRY]", relations::accept;
    "alias", 0, Player [Text(2), SecondRelease, Secret(1)], "[<NAME> [<COMMANDS>]]", alias::alias;
    "break", 0, Sanctuary [Order], "", capital::break_sanctuary;
    "bye", 0, Anybody, "", session::quit;
    "capital", 0, Active [Order], "<SECT>", capital::capital;
    "change", 0, Player [Secret(1)], "<country|representative> <NAME>", change::change;
    "country", 0, Anybody, "<NATS>", roster::country;
    "declare", 2, Active [Capital, Retort], "<all|friend|neut|hos|war> <NATS>", declare::declare;
    "echo", 0, Anybody [Text(1)], "[<string>]", session::echo;
    "endgame", 0, Deity [SecondRelease], "[<NATS>]", victory::endgame;
    "execute", 0, Anybody [Text(1)], "<INPUT FILE>", session::execute;
    "link", 0, Player [SecondRelease], "", link::link;
    "players", 0, Anybody, "", roster::players;
    "power", 0, Anybody, "[new|update] [<NUMBER OF COUNTRIES> | country <NATS>]", power::power;
    "quit", 0, Anybody, "", session::quit;
    "reject", 2, Active [Report], "<reject|accept> <announcements|mail|loans> <NATS>", relations::reject;
    "relations", 0, Anybody, "[as-COUNTRY]", relations::relations;
    "report", 0, Anybody, "<NATS>", report::report;
    "resettle", 0, Player [SecondRelease], "", victory::resettle;
    "resign", 0, Player [SecondRelease], "", victory::resign;
    "sharebmap", 0, Active, "<CNUM/CNAME> <SECTS> [<des>]", sharebmap::sharebmap;
    "sshkey", 0, Player [Text(2), SecondRelease, Secret(2)], "[list | add <PUBLIC KEY> | remove <NUMBER>]", sshkey::sshkey;
    "standings", 0, Anybody [SecondRelease], "", standings::standings;
    "toggle", 0, Anybody, "[inform|flash|beep|coastwatch|sonar|techlists|colour|editor|pager] [on|off]", toggle::toggle;
    "unalias", 0, Player [SecondRelease], "<ALIAS>", alias::unalias;
    "zdone", 0, Active [Order], "<y|n|c>", zdone::zdone;
}
