//! War on land: attacks, boarding, sabotage, the hunt for guerrillas, and the report on defenses.

mod anti;
pub mod attack;
pub(super) mod forces;
mod lboard;
mod move_in;
mod sabotage;
mod strength;

crate::commands::table::commands! {
    "anti", 3, Active [Capital, Money], "<SECTS>", anti::anti;
    "attack", 3, Active [Capital, Money], "<SECT> [<forts?> <ships?> <artillery?> <planes?>]", attack::attack;
    "lboard", 3, Active [Capital, Money], "<UNIT> <SECT>", lboard::lboard;
    "sabotage", 1, Active [Capital, Money], "<UNITS>", sabotage::sabotage;
    "strength", 1, Active [Report], "<SECTS>", strength::strength;
}
