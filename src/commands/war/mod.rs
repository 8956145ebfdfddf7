//! War on land and at sea: guns, torpedoes, attacks, landings, reserves, supply and spies.

mod attack;
mod fire;
mod forces;
mod lboard;
mod mission;
mod move_in;
mod raid;
mod sabotage;
mod spy;
mod strength;
mod supply;
mod torpedo;

super::table::commands! {
    "assault", 3, Active [Capital, Money], "<SECT> <SHIP> [<forts?> <ships?> <artillery?> <planes?>]", raid::assault;
    "attack", 3, Active [Capital, Money], "<SECT> [<forts?> <ships?> <artillery?> <planes?>]", attack::attack;
    "board", 3, Active [Capital, Money], "<SHIP> <SHIP|SECT>", raid::board;
    "fire", 1, Active [Capital, Money], "<sector|ship|land> <SECTS|SHIPS|UNITS> <SECT|SHIP>", fire::fire;
    "lboard", 3, Active [Capital, Money], "<UNIT> <SECT>", lboard::lboard;
    "mission", 2, Active [Capital], "<ship|plane|land> <UNITS> <KIND> [<SECT|.> [<RADIUS>]]", mission::mission;
    "sabotage", 1, Active [Capital, Money], "<UNITS>", sabotage::sabotage;
    "spy", 1, Active [Capital], "<SECTS>", spy::spy;
    "strength", 1, Active, "<SECTS>", strength::strength;
    "supply", 1, Active [Capital], "<UNITS>", supply::supply;
    "torpedo", 3, Active [Capital, Money], "<SHIPS> <SHIP>", torpedo::torpedo;
}
