//! Telegrams, announcements, flashes and the message of the day.

mod compose;
mod flash;
mod folding;
pub mod listing;
mod motd;
mod read;
pub mod shown;
mod telegram;
mod wire;

crate::commands::table::commands! {
    "announce", 0, Anybody, "", wire::announce;
    "flash", 0, Anybody [Text(2), Secret(2)], "<COUNTRY> [<message>]", flash::flash;
    "motd", 0, Anybody, "", motd::motd;
    "pray", 0, Active [Secret(1)], "", telegram::pray;
    "read", 0, Player, "[yes|no|all|<CNUM/CNAME>]", read::read;
    "say", 0, Player [Text(1), SecondRelease, Secret(1)], "[<message>]", flash::say;
    "telegram", 0, Active [Secret(1)], "<NATS>...", telegram::telegram;
    "turn", 0, Deity, "<on|off|motd>", motd::turn;
    "wall", 0, Active [Text(1), Secret(1)], "[<message>]", flash::wall;
    "wire", 0, Anybody, "[yes|no|<days>]", wire::wire;
}
