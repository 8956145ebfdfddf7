//! The country itself, and the player's session.

mod capital;
mod change;
mod declare;
mod read;
mod session;
mod toggle;

super::table::commands! {
    "break", 0, Sanctuary, "", capital::break_sanctuary;
    "bye", 0, Anybody, "", session::quit;
    "capital", 0, Active, "<SECT>", capital::capital;
    "change", 0, Player, "<country|representative> <NAME>", change::change;
    "declare", 2, Active [Capital], "<all|friend|neut|hos|war> <NATS>", declare::declare;
    "echo", 0, Anybody, "[<string>]", session::echo;
    "execute", 0, Anybody, "<INPUT FILE>", session::execute;
    "quit", 0, Anybody, "", session::quit;
    "read", 0, Player, "[yes|no|<CNUM/CNAME>]", read::read;
    "toggle", 0, Anybody, "[inform|flash|beep|coastwatch|sonar|techlists|colour] [on|off]", toggle::toggle;
}
