//! `retreat` and `lretreat` `<UNITS> [q | <PATH> <CONDITIONS>]`: where ships and land units go when they come to harm.

use crate::commands::framework::Report;
use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::commands::units::{Entry, Roster, identify_in_group};
use crate::config::{Flags, Symbol, UnitKind};
use crate::rules::movement::retreat_orders::{self, MAX_RETREAT_STEPS, Retreat};
use crate::syntax::{UnitSelection, Which};
use crate::world::{Direction, RetreatFlag, Unit};

/// A condition for retreating: its letter, its flag, and words for when it applies.
type Trigger = (char, RetreatFlag, &'static str);

const BOMBED: Trigger = ('b', RetreatFlag::Bombed, "when a pinpoint bomb is aimed at it, hit or miss");

fn triggers(kind: UnitKind) -> &'static [Trigger] {
    match kind {
        UnitKind::Ship => &[
            ('i', RetreatFlag::Injured, "when guns, a pinpoint bomb or a missile hit it"),
            ('t', RetreatFlag::Torpedoed, "when a torpedo hits it"),
            ('s', RetreatFlag::Sonared, "when it hears a sonar ping"),
            ('h', RetreatFlag::Helpless, "when it is shelled and nothing fires back"),
            BOMBED,
            ('d', RetreatFlag::DepthCharged, "when a depth charge hits it"),
            ('u', RetreatFlag::Boarded, "when it has beaten off boarders"),
        ],
        _ => &[
            ('i', RetreatFlag::Injured, "when a pinpoint bomb damages it"),
            ('h', RetreatFlag::Helpless, "when helpless, which never happens on land"),
            BOMBED,
        ],
    }
}

pub async fn retreat<Orders: Roster>(ctx: &mut Context<'_>) -> Outcome {
    let units_are_on_line = ctx.peek().is_some();
    let units = ctx.units(Orders::KIND, &format!("Which {}s? ", <Orders as Report<UnitSelection>>::NOUN)).await?;
    let only_lists = units_are_on_line && ctx.peek().is_none();
    let path = if only_lists { String::new() } else { ctx.word("Retreat path (h for none, q to list)? ").await? };
    if only_lists || path == "q" {
        return ctx.report::<Orders, _>(units).await;
    }
    let is_group = matches!(units.which, Which::Group(group) if group.letter().is_some());
    let orders = read_orders(ctx, triggers(Orders::KIND), &path, is_group).await?;
    ctx.finish(move |game, reply| {
        let ids = require_owned(game, reply, &units)?;
        let viewer = reply.viewer;
        for &id in &ids {
            retreat_orders::set_retreat(game, id, &orders);
        }
        let entries: Vec<Entry> = ids.iter().map(|&id| Orders::copy(game, &viewer, id)).collect();
        Orders::heading(reply, &viewer);
        for entry in &entries {
            <Orders as Report<UnitSelection>>::row(reply, &viewer, entry);
            reply.end_line();
        }
        Orders::footer(reply, &entries);
        Ok(())
    })
    .await
}

async fn read_orders(ctx: &mut Context<'_>, triggers: &[Trigger], typed: &str, is_group: bool) -> Outcome<Retreat> {
    if let Some(letter) = typed.chars().find(|&letter| letter != 'h' && Direction::from_letter(letter).is_none()) {
        usage!("\"{letter}\" is no direction. A retreat path is made of y u g j b n, and h to halt.");
    }
    let steps: String = typed.chars().take(MAX_RETREAT_STEPS).collect();
    let path = steps.trim_end_matches('h').to_owned();
    if path.is_empty() {
        return Ok(Retreat::default());
    }
    let Some(mut flags) = read_conditions(ctx, triggers).await? else { return Ok(Retreat::default()) };
    flags.set(RetreatFlag::Group, is_group);
    if typed.trim_end_matches('h').len() > MAX_RETREAT_STEPS {
        say!(ctx, "Only the first {MAX_RETREAT_STEPS} steps are kept.");
    }
    Ok(Retreat { path, flags })
}

/// Reads the conditions for retreating. `None` if they include `c`, which cancels the orders.
async fn read_conditions(ctx: &mut Context<'_>, triggers: &[Trigger]) -> Outcome<Option<Flags<RetreatFlag>>> {
    let letters: String = triggers.iter().map(|(letter, ..)| format!("{letter}, ")).collect();
    let word = loop {
        let word = ctx.word(&format!("Retreat conditions ({letters}c, or ? for help)? ")).await?.trim().to_lowercase();
        if !word.contains('?') {
            break word;
        }
        for (letter, _, when) in triggers {
            row!(ctx, "{letter}  {when}");
        }
        row!(ctx, "c  cancel the orders");
    };
    if let Some(&(_, flag, _)) = triggers.iter().find(|(_, flag, _)| flag.name() == word) {
        let mut flags = Flags::default();
        flags.set(flag, true);
        return Ok(Some(flags));
    }
    parse_conditions(if word == "cancel" { "c" } else { &word }, triggers)
}

fn parse_conditions(letters: &str, triggers: &[Trigger]) -> Outcome<Option<Flags<RetreatFlag>>> {
    let mut flags = Flags::default();
    let mut cancels = false;
    for letter in letters.chars() {
        match triggers.iter().find(|&&(known, ..)| known == letter) {
            Some(&(_, flag, _)) => flags.set(flag, true),
            None if letter == 'c' => cancels = true,
            None => {
                let known: String =
                    triggers.iter().map(|(letter, flag, _)| format!("{letter} ({}), ", flag.name())).collect();
                usage!("\"{letter}\" is no condition. Use {known}or c (cancel).");
            }
        }
    }
    if flags == Flags::default() && !cancels {
        usage!("A retreat needs at least one condition.");
    }
    Ok((!cancels).then_some(flags))
}

/// The list of ships' retreat orders.
pub struct BySea;

impl Roster for BySea {
    const KIND: UnitKind = UnitKind::Ship;
    const HEADING: &'static str = "shp#     ship type       x,y   fl path       as flt?  flags";
    const HAS_OWNERS: bool = true;

    fn row(out: &mut Output, viewer: &Viewer, entry: &Entry) {
        write_orders(out, viewer, &entry.unit);
    }
}

/// The list of land units' retreat orders.
pub struct ByLand;

impl Roster for ByLand {
    const KIND: UnitKind = UnitKind::Land;
    const HEADING: &'static str = "lnd#     unit type       x,y   ar path       as army? flags";
    const HAS_OWNERS: bool = true;

    fn row(out: &mut Output, viewer: &Viewer, entry: &Entry) {
        write_orders(out, viewer, &entry.unit);
    }
}

fn write_orders(out: &mut Output, viewer: &Viewer, unit: &Unit) {
    let as_group = if unit.retreat_flags.has(RetreatFlag::Group) { "Yes" } else { "" };
    let set = triggers(unit.id.kind).iter().filter(|(_, flag, _)| unit.retreat_flags.has(*flag));
    let letters: String = set.map(|(letter, ..)| letter).collect();
    let orders = format!(" {:11}{as_group:9}{letters}", unit.retreat_path);
    identify_in_group(out, viewer, unit, 16).text(orders.trim_end());
}
