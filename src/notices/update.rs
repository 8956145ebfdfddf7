//! The production report. Clients mark their maps from the lines on starvation, plague, guerrillas and sectors won
//! over.

use super::{Notice, Reader, count};
use crate::config::{Resource, Symbol};
use crate::english::Dollars;
use crate::rules::core::math;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::update::{
    Barrier, Discovery, GuerrillaEvent, Lack, Subject, Summary, Symptom, Tally, Trouble, UpdateEvent,
};
use crate::world::{CountryId, Place};

const LINE_WIDTH: usize = 79;
/// The words for sabotage, from the mildest. Each covers a quarter of the range of severity.
const SABOTAGE_DEGREES: [&str; 4] = ["Minor", "Serious", "Heavy", "Crippling"];

impl Notice for UpdateEvent {
    fn word(&self, reader: &Reader) -> String {
        let industry = |at: Place| format!("The {} in {}", reader.world.sector_type(at).name, reader.place(at));
        match *self {
            UpdateEvent::Starved { subject, dead } => format!("{dead} starved {}.", whereabouts(reader, subject)),
            UpdateEvent::Plague { subject, symptom } => {
                let there = whereabouts(reader, subject);
                match symptom {
                    Symptom::Outbreak => format!("Outbreak of PLAGUE {there}!"),
                    Symptom::Sickness => format!("Your people are battling PLAGUE {there}."),
                    Symptom::Deaths(dead) => format!("PLAGUE killed {dead} {there}."),
                }
            }
            UpdateEvent::Irradiated { subject, item, lost } => {
                format!("Radiation cost you {} {}.", reader.goods(lost, item), whereabouts(reader, subject))
            }
            UpdateEvent::Unrest(at) => format!("Civil unrest in {} is keeping people from work.", reader.place(at)),
            UpdateEvent::WonOver(at) => format!("Sector {} is now fully yours", reader.place(at)),
            UpdateEvent::Guerrillas(at, event) => guerrillas(reader, at, event),
            UpdateEvent::Neglected { unit, lost } => {
                format!("{} lost {lost}%, as you could not pay its upkeep.", reader.label(unit))
            }
            UpdateEvent::SatelliteSeen { owner, at } => {
                format!("A satellite of {} was seen over {}.", reader.country(owner), reader.place(at))
            }
            UpdateEvent::MadeLevel { at, level, amount } => {
                format!("{} made {amount:.2} {}.", industry(at), level.name())
            }
            UpdateEvent::LevelTooLow { at, level, minimum } => {
                format!("{} is idle: your {} must be above {minimum}.", industry(at), level.name())
            }
            UpdateEvent::Backlog { at, item } => {
                format!("{} has a backlog: it can hold no more {}.", industry(at), reader.item(item))
            }
            UpdateEvent::NotDelivered { from, to, item, why } => {
                let (from, to) = (reader.place(from), reader.place(to));
                let why = match why {
                    Barrier::ForeignSector => format!("{to} is not yours"),
                    Barrier::OccupiedSender => "conquered people will not leave".to_owned(),
                    Barrier::OccupiedReceiver => format!("they will not settle in occupied {to}"),
                };
                format!("{from} delivered no {}: {why}.", reader.item(item))
            }
            UpdateEvent::NoPathToCentre { at, centre } => {
                format!("{} has no path to its distribution centre, {}.", reader.place(at), reader.place(centre))
            }
            UpdateEvent::Trouble(trouble, ref tally) => with_places(reader, headline(reader, trouble, tally), tally),
            UpdateEvent::Summary(ref summary) => conclusion(summary),
        }
    }
}

fn whereabouts(reader: &Reader, subject: Subject) -> String {
    match subject {
        Subject::Sector(at) => format!("in {}", reader.place(at)),
        Subject::Unit(unit, at) => format!("on {} at {}", reader.label(unit), reader.place(at)),
    }
}

fn guerrillas(reader: &Reader, at: Place, event: GuerrillaEvent) -> String {
    let at = reader.place(at);
    match event {
        GuerrillaEvent::Raid { unit, killed } => {
            format!("{} killed {} in a raid in {at}.", reader.label(unit), count(killed, "guerrilla"))
        }
        GuerrillaEvent::Subversion => format!("Revolutionary subversion reported in {at}!"),
        GuerrillaEvent::Sabotage { severity } => {
            let degree = (severity as usize * SABOTAGE_DEGREES.len() / 100).min(SABOTAGE_DEGREES.len() - 1);
            format!("{} sabotage by guerrillas in {at}.", SABOTAGE_DEGREES[degree])
        }
        GuerrillaEvent::Fight { soldiers, guerrillas } => {
            let killed = guerrillas.map(|dead| format!(" and killed {}", count(dead, "guerrilla"))).unwrap_or_default();
            format!("Guerrilla warfare in {at}\n  You lost {}{killed}.", count(soldiers, "soldier"))
        }
        GuerrillaEvent::SetDown { unit } => {
            format!("{} is set down in {at}, as its carrier is lost.", reader.label(unit))
        }
        GuerrillaEvent::Uprising { loser, winner } if winner == reader.viewer.country => {
            format!("Partisans have won {at} back for you from {}!", reader.country(loser))
        }
        GuerrillaEvent::Uprising { winner: CountryId::NOBODY, .. } => {
            format!("An uprising has driven you out of {at}!")
        }
        GuerrillaEvent::Uprising { winner, .. } => {
            format!("An uprising has returned {at} to {}!", reader.country(winner))
        }
    }
}

fn headline(reader: &Reader, trouble: Trouble, tally: &Tally) -> String {
    let sectors = count(tally.cases, "sector");
    let people = tally.people;
    match trouble {
        Trouble::Revolt => format!("Revolt in {sectors}, where guerrillas now hide"),
        Trouble::NoRoomForBabies => format!("{} lost for lack of room in {sectors}", count(people, "birth")),
        Trouble::NoFoodForBabies => format!("{} lost for lack of food in {sectors}", count(people, "birth")),
        Trouble::Overcrowded => format!("{people} died of overcrowding in {sectors}"),
        Trouble::Idle(Lack::Material(item)) => format!("{sectors} idle for lack of {}", reader.item(item)),
        Trouble::Idle(Lack::Resource(resource)) => format!("{sectors} idle for lack of {}", deposit(resource)),
        Trouble::Idle(Lack::Work) => format!("{sectors} idle for lack of workers"),
        Trouble::Idle(Lack::Efficiency) => format!("{sectors} idle until built up to {WORKING_EFFICIENCY}%"),
        Trouble::NoMoneyForWork => format!("Going broke stopped work in {sectors}"),
        Trouble::NoMoneyForRepair => format!("Going broke stopped the repair of {}", count(tally.cases, "unit")),
        Trouble::NoMoneyForDelivery => format!("Going broke stopped deliveries from {sectors}"),
        Trouble::NoMoneyForDistribution => format!("Going broke stopped distribution for {sectors}"),
        Trouble::Detour => format!("Too many far distribution centres meant a detour for the goods of {sectors}"),
    }
}

pub fn deposit(resource: Resource) -> &'static str {
    match resource {
        Resource::Minerals => "minerals in the ground",
        Resource::Gold => "gold in the ground",
        Resource::Fertility => "fertile soil",
        Resource::Oil => "oil in the ground",
        Resource::Uranium => "uranium in the ground",
    }
}

/// Adds a trouble's places to its headline. They go on a line of their own if they do not fit on the headline's.
fn with_places(reader: &Reader, headline: String, tally: &Tally) -> String {
    let mut places: String = tally.places.iter().map(|&at| format!(" {}", reader.place(at))).collect();
    if tally.cases > tally.places.len() {
        places += &format!(" and {} more", tally.cases - tally.places.len());
    }
    let gap = if headline.len() + places.len() < LINE_WIDTH { "" } else { "\n " };
    format!("{headline}:{gap}{places}")
}

fn conclusion(summary: &Summary) -> String {
    let Summary { happiness_rate, education_rate, army, navy, air_force, facilities, money_gained, treasury, .. } =
        *summary;
    let (happiness, education) = (math::nearest(summary.happiness_made), math::nearest(summary.education_made));
    let mut lines = vec![
        format!("You made {happiness} happiness and {education} education."),
        format!(
            "For {}, that is a rate of {happiness_rate:.2} happiness and {education_rate:.2} education.",
            count(summary.population, "civilian")
        ),
        discovery("Technology", summary.technology),
        discovery("Research", summary.research),
    ];
    if [army, navy, air_force] != [0.0; 3] {
        let [army, navy, air_force] = [army, navy, air_force].map(math::nearest).map(Dollars);
        lines.push(format!("Upkeep and repair cost {army} for the army, {navy} navy, {air_force} air force."));
    }
    if facilities.count > 0 {
        let percent = 100.0 * summary.electrification;
        let dollars = math::nearest(-facilities.dollars);
        lines.push(format!("Electrification was {percent:.0}%, and the upkeep of facilities cost ${dollars}."));
    }
    let change = if money_gained < 0 { "fell" } else { "rose" };
    lines.push(format!("The treasury {change} by ${}, to {}.", money_gained.unsigned_abs(), Dollars(treasury)));
    lines.join("\n")
}

fn discovery(level: &str, Discovery { own, share }: Discovery) -> String {
    let split = if share > 0.0 { format!(": {own:.4} of your own and {share:.4} from abroad") } else { String::new() };
    format!("{level} gained {:.4}{split}.", own + share)
}
