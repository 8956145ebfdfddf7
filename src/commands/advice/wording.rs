//! The longer reasons: those for advice on war, the sea and money.

use crate::advice::{Aim, Books, Danger, Force, Measure, Menace, Role};
use crate::config::{Item, UnitKind, UnitType};
use crate::english::{agree, count, list, with_article};
use crate::notices;
use crate::rules::update::Heading;
use crate::view::Snapshot;
use crate::world::{CountryId, Phase, Place, Unit};

/// A list of sectors or types names only this many.
const NAMED: usize = 3;
/// A lone ship with room for fewer soldiers than this is more likely a scout than an invasion.
const INVASION: i32 = 100;

pub fn halted(phase: Phase) -> &'static str {
    match phase {
        Phase::Ended => "The game is over, so there is nothing left to decide. This has the final scores:",
        Phase::Waiting => "The game has not begun, so no order can be given yet. Meanwhile:",
        _ => "The game is paused, so no order can be given. What follows is for when it goes on.",
    }
}

pub fn landless(snapshot: &Snapshot) -> &'static str {
    if snapshot.ships.is_empty() && snapshot.land_units.is_empty() {
        "You have no sectors and no units. Once you count as defeated, `resettle` takes a free start, if there is one."
    } else {
        "You have no sector left, and without a capital your units cannot move or fight. Once they are gone too, \
         `resettle` may give you a new start."
    }
}

fn few(mut names: Vec<String>) -> String {
    if names.len() > NAMED {
        let more = format!("{} more", names.len() - NAMED);
        names.splice(NAMED.., [more]);
    }
    list(names.iter().map(String::as_str))
}

fn places(snapshot: &Snapshot, places: &[Place]) -> String {
    let mut coords: Vec<_> = places.iter().map(|&at| snapshot.frame.coord(at)).collect();
    coords.sort_by_key(|coord| (coord.y, coord.x));
    few(coords.iter().map(ToString::to_string).collect())
}

pub fn danger(snapshot: &Snapshot, danger: &Danger) -> String {
    let name = |id: Option<CountryId>| snapshot.abroad.name(id).unwrap_or("Somebody");
    match *danger {
        Danger::Capital { soldiers, wanted } => format!(
            "Your capital is exposed: it has {}, and should have {wanted}. Whoever takes it takes much of your money, \
             and most of your commands stop working.",
            count(soldiers, "soldier")
        ),
        Danger::Foothold(owner, ref held) => {
            let counsel = match owner {
                None => "`spy` from your side of the border tells who.",
                _ if snapshot.abroad.is_enemy(owner) => {
                    "Hold the sectors that face it. To `attack` before more troops come is for you to decide."
                }
                _ => "It is not at war with you, but it could attack from there.",
            };
            let has = if owner.is_some() { "has" } else { "may have" };
            format!("{} {has} a foothold beside your homeland, at {}. {counsel}", name(owner), places(snapshot, held))
        }
        Danger::Near(ref force) => near(snapshot, force),
        Danger::WeakFront(ref weak) => format!(
            "Your front is weak: {} {} an enemy with too few soldiers to hold.",
            places(snapshot, weak),
            agree(weak.len(), "faces", "face")
        ),
        Danger::Enemies(ref enemies) => format!(
            "You are on hostile terms with {}. Keep an enlistment center at work, and soldiers on every coast: even a \
             few cut a landing to a fraction.",
            few(enemies.iter().map(|&id| name(Some(id)).to_owned()).collect())
        ),
        Danger::Unmatched(menace, counter) => {
            let (seen, needs) = match menace {
                Menace::Warships => ("warships", "guns, shells and a crew"),
                Menace::Submarines => ("submarines", "guns, shells and a crew"),
                Menace::Planes => ("planes", "soldiers and shells"),
                Menace::LandUnits => ("land units", "soldiers"),
            };
            let is_known = f64::from(counter.tech) <= snapshot.country.tech();
            let tech = if is_known { String::new() } else { format!(", which takes tech {}", counter.tech) };
            let counter = with_article(counter.description());
            format!(
                "An enemy has {seen}, and you have no match for them. Build {counter}{tech}, and load it with {needs}."
            )
        }
    }
}

fn near(snapshot: &Snapshot, force: &Force) -> String {
    let mut kinds: Vec<&str> =
        force.units.iter().map(|&(kind, known)| known.map_or(kind.noun(), UnitType::description)).collect();
    kinds.sort_unstable();
    let numbered =
        |alike: &[&str]| if alike.len() == 1 { with_article(alike[0]) } else { count(alike.len(), alike[0]) };
    let can_land = force
        .units
        .iter()
        .any(|&(kind, known)| kind == UnitKind::Land || known.is_some_and(|known| known.stats.land_units > 0));
    let is_scout =
        matches!(force.units[..], [(UnitKind::Ship, Some(kind))] if kind.capacity[Item::Military] < INVASION);
    let verdict = match (snapshot.abroad.is_enemy(force.owner), can_land) {
        (true, true) => "This may be an invasion.",
        (true, false) => "Expect an attack.",
        (false, true) if is_scout => "No war is declared. It may only be scouting, but it could land troops.",
        (false, true) => "No war is declared, but this could be an invasion.",
        (false, false) => "No war is declared, but be on your guard.",
    };
    format!(
        "{} has forces near you: {}. The nearest was seen {} at {}, {} from your {}. {verdict}",
        snapshot.abroad.name(force.owner).unwrap_or("Somebody"),
        few(kinds.chunk_by(|one, other| one == other).map(numbered).collect()),
        if force.age == 0 { "in this turn".to_owned() } else { format!("{} ago", count(force.age, "update")) },
        snapshot.frame.coord(force.at),
        count(force.distance, "sector"),
        snapshot.frame.coord(force.near),
    )
}

pub fn measure(measure: &Measure) -> String {
    match measure {
        Measure::Guard => "Some of your coast, capital or conquered land has no guard. A landing party takes an \
                           undefended sector whole, and a few soldiers cut it to a fraction."
            .to_owned(),
        Measure::Man => {
            "Some of your land units are short of soldiers, and fight only with those that they have.".to_owned()
        }
        Measure::Build(kind) => {
            format!("You can afford more land units, and {} defend better than loose soldiers.", kind.description())
        }
        Measure::EndRecruiting => "You have as many soldiers as peace needs, and their pay is a burden.".to_owned(),
    }
}

pub fn shipless(role: Role, kind: &UnitType) -> String {
    let purpose = match role {
        Role::Scout => "to find free islands, and land soldiers there",
        Role::Ferry => "to take civilians to your colonies",
        Role::Derrick => "to drill at sea, since the oil of your homeland is running out",
        Role::Transport => "to carry troops",
    };
    format!("Build {} {purpose}. The update finishes it.", with_article(kind.description()))
}

pub fn voyage(snapshot: &Snapshot, ship: &Unit, aim: Aim) -> String {
    let (ship, place) = (notices::unit_name(snapshot.config, ship), |at| snapshot.frame.coord(at));
    match aim {
        Aim::Embark(Role::Ferry) => format!("A colony is short of people. Put settlers aboard {ship}."),
        Aim::Embark(Role::Derrick) => format!("Put a crew aboard {ship}: its civilians do the drilling."),
        Aim::Embark(_) => {
            format!("Put a landing party aboard {ship}, to claim the first free island that it finds.")
        }
        Aim::Chart => format!("Look for free land with {ship}. The prompt charts what it sees, and `h` ends that."),
        Aim::Approach => format!("Your chart shows land that may be free. Sail {ship} there."),
        Aim::Look(at) => format!("Have {ship} make sure that nobody owns {}, before you land there.", place(at)),
        Aim::AwaitCalm(gale) => {
            format!("Keep {ship} where it is. {}", notices::storms::setback(snapshot.config, snapshot.frame, gale))
        }
        Aim::Land(at, soldiers) => {
            format!("Nobody owns {}. Claim it from {ship}, and when asked send {soldiers} soldiers.", place(at))
        }
        Aim::Deliver(at) => format!("Take the settlers in {ship} to your colony at {}.", place(at)),
        Aim::Unload(Item::Oil) => format!("Land the oil in {ship}, for your technical center."),
        Aim::Unload(_) => format!("Put the settlers in {ship} ashore, to build the colony up."),
        Aim::Return => format!("Bring {ship} home for more people or food."),
        Aim::Prospect => format!("There is too little oil under {ship}. Try another sector of sea."),
        Aim::BringOil => format!("Bring {ship} home, to unload its oil and take on what it lacks."),
    }
}

/// A sentence on where an update's money goes.
pub fn books(snapshot: &Snapshot, books: &Books) -> String {
    let name = |heading| match heading {
        Heading::Military => "soldiers' pay".to_owned(),
        Heading::Reserves => "the reserve's pay".to_owned(),
        Heading::Facilities => "the upkeep of facilities".to_owned(),
        Heading::Building => "building sectors".to_owned(),
        Heading::Maintenance => "the upkeep of sectors".to_owned(),
        Heading::Upkeep(kind) => format!("the upkeep of {}s", kind.noun()),
        Heading::Repair(kind) => format!("building {}s", kind.noun()),
        Heading::Production(industry) => format!("each {}'s work", snapshot.config.tables.sector(industry).name),
        Heading::Civilians | Heading::Workers | Heading::Bars => "your people and banks".to_owned(),
    };
    let costs = books.costs.iter().map(|&(heading, dollars)| format!("{} (${dollars:.0})", name(heading)));
    match few(costs.collect()) {
        costs if costs.is_empty() => format!("You take in ${:.0}.", books.income),
        costs => format!("You take in ${:.0}, and spend most on {costs}.", books.income),
    }
}

pub fn idle_money(snapshot: &Snapshot, types: &[&UnitType]) -> String {
    let priced = types.iter().map(|kind| format!("{} (${})", with_article(kind.description()), kind.cost));
    let wares = priced.chain(["fortresses to guard your coasts".to_owned()]).collect::<Vec<_>>();
    format!(
        "${} lies idle, and earns nothing. It could buy {}. Guns and shells come from a defense plant and a shell \
         industry, and planes from an airfield.",
        snapshot.country.money,
        list(wares.iter().map(String::as_str))
    )
}
