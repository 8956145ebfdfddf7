//! `build <kind> <SECTS> ...`: each kind reads the rest of the line itself.

use super::{bridges, facilities, units};
use crate::commands::framework::{Progress, Worklist};
use crate::commands::prelude::*;
use crate::config::{Symbol, UnitKind};
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::economy::building::bridges::Bridge;
use crate::rules::economy::building::price::Lack;
use crate::syntax::{SectorSelection, YesNo};

/// The most that a sector builds without asking again. A larger number may be a slip, such as a tech level in the wrong
/// place.
pub const MAX_UNCONFIRMED: i32 = 20;

#[derive(Clone, Copy)]
enum Kind {
    Unit(UnitKind),
    Facility,
    Bridge(Bridge),
}

const KINDS: &[(&str, Kind)] = &[
    ("land", Kind::Unit(UnitKind::Land)),
    ("ship", Kind::Unit(UnitKind::Ship)),
    ("plane", Kind::Unit(UnitKind::Plane)),
    ("nuke", Kind::Unit(UnitKind::Nuke)),
    ("facility", Kind::Facility),
    ("bridge", Kind::Bridge(Bridge::Span)),
    ("tower", Kind::Bridge(Bridge::Tower)),
];

pub async fn build(ctx: &mut Context<'_>) -> Outcome {
    match super::read_kind(ctx, "Build", KINDS).await? {
        Kind::Unit(kind) => units::build(ctx, kind).await,
        Kind::Facility => facilities::build(ctx).await,
        Kind::Bridge(bridge) => bridges::build(ctx, bridge).await,
    }
}

/// How many each sector is to build, given the line's `<number>` and `<sure?>`.
pub(super) async fn confirm_number(ctx: &mut Context<'_>, number: Option<i32>, sure: Option<YesNo>) -> Outcome<i32> {
    let number = number.unwrap_or(1);
    if number < 1 {
        usage!("The number to build must be at least 1.");
    }
    if number > MAX_UNCONFIRMED {
        let sure = match sure {
            Some(sure) => sure,
            None => YesNo::of(&ctx.ask(&format!("Really build {number} in each sector [n]? ")).await?),
        };
        if sure != YesNo(true) {
            usage!("Nothing was built.");
        }
    }
    Ok(number)
}

/// The task of having each sector build one thing, `number` times over.
/// A sector that cannot says why once, and drops out.
pub(super) fn build_in_rounds(
    world: &World,
    reply: &Reply,
    sectors: &SectorSelection,
    number: i32,
    build_one: impl Fn(&mut Game, &mut Reply, Place) -> bool + Send + 'static,
) -> Outcome<Task> {
    let sites = sectors.owned(world, &reply.viewer);
    if sites.is_empty() {
        fail!("{}: there is no sector of yours there.", sectors.typed);
    }
    let mut waiting = Worklist::new(world, sites);
    let (mut round, mut have_built) = (1, Vec::new());
    Ok(Task::new(move |game, reply| {
        loop {
            while let Some(at) = waiting.next(game, reply) {
                have_built.extend(build_one(game, reply, at).then_some(at));
            }
            match waiting.progress() {
                Progress::Paused => return Ok(Progress::Paused),
                Progress::Done if have_built.is_empty() && round == 1 => fail!("Nothing was built."),
                Progress::Done if have_built.is_empty() || round == number => return Ok(Progress::Done),
                Progress::Done => round += 1,
            }
            waiting.refill(game, std::mem::take(&mut have_built));
        }
    }))
}

/// Words what the sector `at` lacks, as the end of a sentence about it.
pub(super) fn explain_lack(world: &World, at: Place, lack: &Lack) -> String {
    match lack {
        Lack::Efficiency => {
            format!("it is {}% efficient, and must be {WORKING_EFFICIENCY}%", world.sectors[at].efficiency)
        }
        Lack::Work(more) => format!("it needs {more} more available work"),
        Lack::Materials(wanting) => {
            let items: Vec<String> =
                wanting.iter().map(|&(item, more)| format!("{more} more {}", item.name())).collect();
            format!("it needs {}", items.join(" and "))
        }
        Lack::Money(more) => format!("you need ${more} more"),
    }
}
