//! War at sea: landings, boarding and torpedoes.

mod raid;
mod torpedo;

crate::commands::table::commands! {
    "assault", 3, Active [Capital, Money], "<SECT> <SHIP> [<forts?> <ships?> <artillery?> <planes?>]", raid::assault;
    "board", 3, Active [Capital, Money], "<SHIP> <SHIP|SECT>", raid::board;
    "torpedo", 3, Active [Capital, Money], "<SHIPS> <SHIP>", torpedo::torpedo;
}
