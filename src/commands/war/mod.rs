//! War on land, at sea, in the air and in space. Gunfire, missions and the arming of nukes span several of these, and
//! so are declared here.

pub mod air;
pub mod fire;
pub mod ground;
pub mod missiles;
mod missions;
pub mod naval;
mod nukes;
pub mod space;

crate::commands::table::commands! {
    "arm", 3, Active [Capital], "<PLANES> <NUKE> <airburst?>", nukes::arm;
    "disarm", 2, Active [Capital], "<PLANES>", nukes::disarm;
    "fire", 1, Active [Capital, Money], "<sector|ship|land> <SECTS|SHIPS|UNITS> <SECT|SHIP>", fire::fire;
    "mission", 2, Active [Capital], "<ship|plane|land> <UNITS> <KIND> [<SECT|.> [<RADIUS>]]", missions::mission;
}
