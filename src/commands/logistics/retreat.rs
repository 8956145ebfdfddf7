//! `lretreat <UNITS> [q | <PATH> <CONDITIONS>]`: where land units go when they are bombed.

use super::listing::identify_in_group;
use crate::commands::frame::Report;
use crate::commands::prelude::*;
use crate::config::{Flags, UnitKind};
use crate::rules::logistics::orders::{self, MAX_RETREAT_STEPS, Retreat};
use crate::syntax::{UnitSelection, Which};
use crate::world::{Direction, RetreatFlag, Unit, UnitId};

const CONDITIONS: [(char, RetreatFlag, &str); 3] = [
    ('i', RetreatFlag::Injured, "when a pinpoint bomb damages it"),
    ('h', RetreatFlag::Helpless, "when helpless, which never happens on land"),
    ('b', RetreatFlag::Bombed, "when a pinpoint bomb is aimed at it, hit or miss"),
];

pub async fn lretreat(turn: &mut Turn<'_>) -> Outcome {
    let units_are_on_line = turn.peek().is_some();
    let units = turn.units(UnitKind::Land, "Which units? ").await?;
    let only_lists = units_are_on_line && turn.peek().is_none();
    let path = if only_lists { String::new() } else { turn.word("Retreat path (h for none, q to list)? ").await? };
    if only_lists || path == "q" {
        return turn.report::<RetreatOrders, _>(units).await;
    }
    let is_group = matches!(units.which, Which::Group(group) if group.letter().is_some());
    let orders = read_orders(turn, &path, is_group).await?;
    turn.finish(move |game, reply| {
        let (ids, viewer) = (super::some_owned(game, reply, &units)?, reply.viewer);
        RetreatOrders::heading(reply, &viewer);
        for &id in &ids {
            orders::set_retreat(game, id, &orders);
            RetreatOrders::row(reply, &viewer, &game.units[id]);
            reply.end_line();
        }
        say!(reply, "{}", count(ids.len(), RetreatOrders::NOUN));
        Ok(())
    })
    .await
}

async fn read_orders(turn: &mut Turn<'_>, typed: &str, is_group: bool) -> Outcome<Retreat> {
    if let Some(letter) = typed.chars().find(|&letter| letter != 'h' && Direction::from_letter(letter).is_none()) {
        usage!("\"{letter}\" is no direction. A retreat path is made of y u g j b n, and h to halt.");
    }
    let steps: String = typed.chars().take(MAX_RETREAT_STEPS).collect();
    let path = steps.trim_end_matches('h').to_owned();
    if path.is_empty() {
        return Ok(Retreat::default());
    }
    let Some(mut flags) = read_conditions(turn).await? else { return Ok(Retreat::default()) };
    flags.set(RetreatFlag::Group, is_group);
    if typed.trim_end_matches('h').len() > MAX_RETREAT_STEPS {
        say!(turn, "Only the first {MAX_RETREAT_STEPS} steps are kept.");
    }
    Ok(Retreat { path, flags })
}

/// `None` if they include `c`, which cancels the orders.
async fn read_conditions(turn: &mut Turn<'_>) -> Outcome<Option<Flags<RetreatFlag>>> {
    let word = loop {
        let word = turn.word("Retreat conditions (i, h, b, c, or ? for help)? ").await?.trim().to_lowercase();
        if !word.contains('?') {
            break word;
        }
        CONDITIONS.iter().for_each(|(letter, _, when)| say!(turn, "{letter}  {when}"));
        say!(turn, "c  cancel the orders");
    };
    if ["injured", "helpless", "bombed", "cancel"].contains(&word.as_str()) {
        return parse_conditions(word.chars().take(1));
    }
    parse_conditions(word.chars())
}

fn parse_conditions(letters: impl Iterator<Item = char>) -> Outcome<Option<Flags<RetreatFlag>>> {
    let (mut flags, mut cancels) = (Flags::default(), false);
    for letter in letters {
        match CONDITIONS.iter().find(|&&(known, ..)| known == letter) {
            Some(&(_, flag, _)) => flags.set(flag, true),
            None if letter == 'c' => cancels = true,
            None => usage!("\"{letter}\" is no condition. Use i (injured), h (helpless), b (bombed) or c (cancel)."),
        }
    }
    if flags == Flags::default() && !cancels {
        usage!("A retreat needs at least one condition.");
    }
    Ok((!cancels).then_some(flags))
}

struct RetreatOrders;

impl Report<UnitSelection> for RetreatOrders {
    type Row = Unit;
    const NOUN: &'static str = "unit";
    const HAS_DATE_LINE: bool = false;

    fn copy(world: &World, _: &Viewer, id: UnitId) -> Unit {
        world.units[id].clone()
    }

    fn heading(out: &mut Output, viewer: &Viewer) {
        let own = if viewer.is_deity { "own " } else { "" };
        say!(out, "{own}lnd#     unit type       x,y   ar path       as army? flags");
    }

    fn row(out: &mut Output, viewer: &Viewer, unit: &Unit) {
        if viewer.is_deity {
            out.number(unit.owner.0, 3).letter(' ');
        }
        let as_army = if unit.retreat_flags.has(RetreatFlag::Group) { "Yes" } else { "" };
        let letters: String =
            CONDITIONS.iter().filter(|(_, flag, _)| unit.retreat_flags.has(*flag)).map(|(letter, ..)| letter).collect();
        let orders = format!(" {:11}{as_army:9}{letters}", unit.retreat_path);
        identify_in_group(out, viewer, unit, 16).text(orders.trim_end());
    }
}
