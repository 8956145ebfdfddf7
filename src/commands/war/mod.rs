//! War on land: guns, attacks, reserves, supply and spies.

mod attack;
mod fire;
mod forces;
mod lboard;
mod mission;
mod move_in;
mod sabotage;
mod spy;
mod strength;
mod supply;

super::table::commands! {
    "attack", 3, Active [Capital, Money], "<SECT> [<forts?> <ships?> <artillery?> <planes?>]", attack::attack;
    "fire", 1, Active [Capital, Money], "<sector|land> <SECTS|UNITS> <SECT|SHIP>", fire::fire;
    "lboard", 3, Active [Capital, Money], "<UNIT> <SECT>", lboard::lboard;
    "mission", 2, Active [Capital], "land <UNITS> <reserve|clear|query> [<SECT|.> [<RADIUS>]]", mission::mission;
    "sabotage", 1, Active [Capital, Money], "<UNITS>", sabotage::sabotage;
    "spy", 1, Active [Capital], "<SECTS>", spy::spy;
    "strength", 1, Active, "<SECTS>", strength::strength;
    "supply", 1, Active [Capital], "<UNITS>", supply::supply;
}
