//! The reason that goes with each piece of advice.

use super::wording;
use crate::advice::{Aim, Concern, Danger, Shortage, Stall, Step};
use crate::config::{Designation, Item, Symbol};
use crate::english::{count, with_article};
use crate::notices;
use crate::rules::economy::electricity;
use crate::rules::update::forecast::Famine;
use crate::view::Snapshot;

pub fn is_broke(snapshot: &Snapshot) -> bool {
    snapshot.country.money < 0
}

pub fn why_no_remedy(snapshot: &Snapshot, concern: &Concern, is_insolvent: bool) -> &'static str {
    match concern {
        Concern::Next(_) | Concern::NoCapital | Concern::Halted(_) | Concern::Landless | Concern::IdleMoney(_) => "",
        Concern::Weather(_) | Concern::Voyage(_, Aim::AwaitCalm(_)) => "",
        Concern::War(Danger::Capital { .. } | Danger::WeakFront(_)) => {
            " No spare soldiers can get there before the update."
        }
        Concern::War(_) | Concern::Deficit(..) | Concern::TechnologyFalls { .. } | Concern::Unschooled => "",
        Concern::Depleted(Designation::OIL_FIELD) => {
            " An oil derrick drills at sea, and a tanker can fetch a colony's."
        }
        Concern::Depleted(_) => " An ore ship can fetch a colony's, or you can `buy` some if there is a market.",
        Concern::Famine(..) => " No spare food can reach it before the update.",
        Concern::FamineAboard(..) => " Bring it to a harbor of yours that has food, or to food on your land.",
        Concern::Insolvency(..) if is_broke(snapshot) => {
            " Income pays a debt off. If `budget` shows none, `scrap` or `scuttle` what costs upkeep, or borrow."
        }
        Concern::Idle { .. } if is_insolvent => " That can wait until you can pay for its work.",
        Concern::Idle { shortage: Shortage::Materials(_) | Shortage::Workers, .. } => {
            " You have none to spare in reach yet."
        }
        Concern::Idle { shortage: Shortage::Level(..), .. } => " That takes some updates, and a sector at work on it.",
        Concern::Unpowered { .. } => " That can wait until you can spare the lcm, hcm and money for a facility.",
        _ => " Nothing that you have can help before the update.",
    }
}

pub fn describe(snapshot: &Snapshot, concern: &Concern) -> String {
    let place = |at| snapshot.frame.coord(at);
    let starving = |Famine { victims, shortfall }, whom: String| {
        format!("{victims} will starve {whom}, for lack of {shortfall} food.")
    };
    match *concern {
        Concern::NoCapital => "You have no capital, so you earn no BTUs and most commands are refused. \
                               A sector can be named once it has become one, which may take an update."
            .to_owned(),
        Concern::Famine(at, famine) => starving(famine, format!("in {}", place(at))),
        Concern::FamineAboard(ref unit, famine) => {
            starving(famine, format!("in {}", notices::unit_name(snapshot.config, unit)))
        }
        Concern::Halted(phase) => wording::halted(phase).to_owned(),
        Concern::Landless => wording::landless(snapshot).to_owned(),
        Concern::War(ref danger) => wording::danger(snapshot, danger),
        Concern::Insolvency(deficit, ref books) if is_broke(snapshot) => {
            format!(
                "You are broke, and the update will leave you ${deficit} short. {}",
                wording::books(snapshot, books)
            )
        }
        Concern::Insolvency(deficit, ref books) => format!(
            "You will go broke, by ${deficit}, and all work and distribution will then stop. {}",
            wording::books(snapshot, books)
        ),
        Concern::Deficit(updates, ref books) => {
            format!(
                "At this rate your money lasts for {}. {}",
                count(updates, "update"),
                wording::books(snapshot, books)
            )
        }
        Concern::TechnologyFalls { gain, loss, ref cause } => format!(
            "Your technology will fall, unless other countries' discoveries make up for it: it ages by {loss:.2} at the \
             update, and you will add {gain:.2}. {}",
            stall(snapshot, cause)
        ),
        Concern::Unschooled => "Your education will fall, since no school will be at work. The lower it is, the less \
                                technology you make."
            .to_owned(),
        Concern::WorkedOut(at, industry) => {
            format!(
                "The {} at {} is worked out: next to nothing is left in the ground.",
                sector_name(snapshot, industry),
                place(at)
            )
        }
        Concern::Depleted(industry) => format!(
            "Your homeland's {} is running out, and technology cannot be made without it.",
            if industry == Designation::OIL_FIELD { "oil" } else { "gold" }
        ),
        Concern::Shipless(role, kind) => wording::shipless(role, kind),
        Concern::Voyage(ref ship, aim) => wording::voyage(snapshot, ship, aim),
        Concern::Forces(ref measure) => wording::measure(measure),
        Concern::IdleMoney(ref types) => wording::idle_money(snapshot, types),
        Concern::Idle { at, designation, ref shortage } => {
            format!(
                "The {} at {} will make nothing: {}.",
                sector_name(snapshot, designation),
                place(at),
                lack(snapshot, shortage)
            )
        }
        Concern::Crowded(ref places) => match places[..] {
            [at] => format!("{} is full, and will lose births that other sectors have room for.", place(at)),
            _ => format!("{} sectors are full, and will lose births that others have room for.", places.len()),
        },
        Concern::Backlog(at, item) => {
            format!("{} is full of {}, and can make no more.", place(at), item_name(snapshot, item))
        }
        Concern::CutOff { at, centre } => {
            format!("{} has no route to its distribution center at {}.", place(at), place(centre))
        }
        Concern::DeadEnd(at, item) => {
            format!("{} delivers {} to a sector that cannot take any.", place(at), item_name(snapshot, item))
        }
        Concern::Stranded(at, item) => {
            format!("The {} made in {} will have no route out.", item_name(snapshot, item), place(at))
        }
        Concern::Unpowered { electrification, demand } => format!(
            "Your grid has been meeting {:.0}% of its demand of {demand:.1} MW. With more power, industry does up to {:.0}% more work.",
            100.0 * electrification,
            100.0 * electricity::gain_from_full_power(snapshot.config, electrification)
        ),
        Concern::Weather(ref spells) => {
            let warn = |&spell| notices::storms::warning(snapshot.config, snapshot.frame, spell);
            format!("Mind the weather. {}", spells.iter().map(warn).collect::<Vec<_>>().join(" "))
        }
        Concern::Next(ref step) => format!("Next step: {}", next_step(snapshot, step)),
    }
}

fn stall(snapshot: &Snapshot, cause: &Stall) -> String {
    match cause {
        Stall::NoCentre => "You have no technical center.".to_owned(),
        Stall::Centre(at, shortage) => format!("In {} {}.", snapshot.frame.coord(*at), lack(snapshot, shortage)),
        Stall::Yield(share) => format!("With so little education, only {:.0}% of the work bears fruit.", 100.0 * share),
        Stall::Money => "Your technical center is stopped, or cannot be paid for.".to_owned(),
    }
}

fn item_name(snapshot: &Snapshot, item: Item) -> &'static str {
    &snapshot.config.tables.item(item).name
}

fn sector_name(snapshot: &Snapshot, designation: Designation) -> &'static str {
    &snapshot.config.tables.sector(designation).name
}

fn lack(snapshot: &Snapshot, shortage: &Shortage) -> String {
    match shortage {
        Shortage::Materials(items) => {
            let names: Vec<&str> = items.iter().map(|&item| item_name(snapshot, item)).collect();
            match names.split_last() {
                Some((last, others @ [_, ..])) => format!("it lacks {} and {last}", others.join(", ")),
                _ => format!("it lacks {}", names.concat()),
            }
        }
        Shortage::Resource(resource) => format!("it lacks {}", notices::deposit(*resource)),
        Shortage::Level(level, minimum) => format!("your {} must be above {minimum}", level.name()),
        Shortage::Workers => "it lacks workers".to_owned(),
    }
}

fn next_step(snapshot: &Snapshot, step: &Step) -> String {
    match *step {
        Step::Break => "leave sanctuary. Until you do, nothing grows and nothing can harm you.".to_owned(),
        Step::Explore => "claim the free land around you. One person holds a sector.".to_owned(),
        Step::Develop(designation) => {
            format!("found {}{}.", with_article(sector_name(snapshot, designation)), purpose(designation))
        }
        Step::Supply(ref places) => match places[..] {
            [at] => format!("have distribution bring {} what it uses, at every update.", snapshot.frame.coord(at)),
            _ => format!("have distribution bring {} sectors what they use, at every update.", places.len()),
        },
        Step::Colony(at) => {
            format!("open a harbor at {}, so that ships can bring your colony people.", snapshot.frame.coord(at))
        }
        Step::Port => "found a harbor on the open sea, to build ships and settle other islands.".to_owned(),
        Step::Pave(sectors) => {
            format!(
                "spend idle money on highways in {} of wilderness, which make all transport cheap.",
                count(sectors, "sector")
            )
        }
        Step::Wait => "wait for the update, which brings people and mobility. This tells you when it is:".to_owned(),
    }
}

fn purpose(designation: Designation) -> &'static str {
    match designation {
        Designation::HARBOR => " to store your goods and build ships",
        Designation::WAREHOUSE => " to store your goods",
        Designation::AGRIBUSINESS => " to feed your people",
        Designation::MINE => " for iron, which all building materials are made of",
        Designation::LIGHT_MANUFACTURING => " sector to turn iron into lcm",
        Designation::HEAVY_MANUFACTURING => " sector to turn iron into hcm, for ships and units",
        Designation::SCHOOL => " to turn lcm into education, which technology needs",
        Designation::GOLD_MINE => " for dust, which technology and banks need",
        Designation::OIL_FIELD => " for oil, which technology needs",
        Designation::TECHNICAL_CENTER => " to raise your technology",
        Designation::BANK => " to turn dust into bars, which earn interest",
        Designation::PARK => " to keep your people happy and loyal",
        Designation::ENLISTMENT_CENTER => " to raise soldiers",
        Designation::HEADQUARTERS => " to build land units",
        _ => "",
    }
}
