//! `show <WHAT> [build|stats|capabilities] [<TECH>]`: the game's rule tables.

mod bridges;
mod facilities;
mod goods;
mod news;
mod sectors;
mod units;
mod updates;

use crate::commands::prelude::*;
use crate::config::{Config, Level, UnitKind};
use crate::rules::core::levels;
use crate::syntax::choose_by_letter;

#[derive(Clone, Copy)]
enum Subject {
    Sectors,
    Units(UnitKind),
    Updates,
    /// One table, the same for everybody.
    Plain(fn(&mut Output, &Config)),
}

/// Each subject's name, and how many of its first letters pick it. The first that fits wins.
const SUBJECTS: &[(&str, usize, Subject)] = &[
    ("sector", 2, Subject::Sectors),
    ("product", 2, Subject::Plain(goods::products)),
    ("news", 2, Subject::Plain(news::kinds)),
    ("ship", 1, Subject::Units(UnitKind::Ship)),
    ("land", 1, Subject::Units(UnitKind::Land)),
    ("plane", 1, Subject::Units(UnitKind::Plane)),
    ("nuke", 1, Subject::Units(UnitKind::Nuke)),
    ("item", 1, Subject::Plain(goods::items)),
    ("bridge", 1, Subject::Plain(bridges::span)),
    ("tower", 1, Subject::Plain(bridges::tower)),
    ("facility", 1, Subject::Plain(facilities::types)),
    ("updates", 1, Subject::Updates),
];

/// Which of the three tables about sector or unit types.
#[derive(Clone, Copy, PartialEq)]
enum Aspect {
    Build,
    Stats,
    Capabilities,
}

pub async fn show(ctx: &mut Context<'_>) -> Outcome {
    match subject(ctx).await? {
        Subject::Sectors => types(ctx, None).await,
        Subject::Units(kind) => types(ctx, Some(kind)).await,
        Subject::Updates => updates::coming(ctx).await,
        Subject::Plain(table) => {
            ctx.finish(move |game, reply| {
                table(reply, game.config);
                Ok(())
            })
            .await
        }
    }
}

async fn subject(ctx: &mut Context<'_>) -> Outcome<Subject> {
    const QUESTION: &str = "Show what (? lists the choices)? ";
    let mut names: Vec<&str> = SUBJECTS.iter().map(|&(name, ..)| name).collect();
    names.sort_unstable();
    let mut word = ctx.word(QUESTION).await?;
    while word.trim() == "?" {
        say!(ctx, "{}", names.join(", "));
        word = ctx.ask(QUESTION).await?;
    }
    match SUBJECTS.iter().find(|(name, letters, _)| word.trim().starts_with(&name[..*letters])) {
        Some(&(.., subject)) => Ok(subject),
        None => usage!("\"{word}\" is nothing to show. Choose from:\n{}", names.join(", ")),
    }
}

/// Prints a table of the unit types of one kind, or of sector types if `kind` is `None`.
async fn types(ctx: &mut Context<'_>, kind: Option<UnitKind>) -> Outcome {
    let aspects = [("build", Aspect::Build), ("stats", Aspect::Stats), ("capabilities", Aspect::Capabilities)];
    let word = ctx.word("Which table (build, stats or capabilities)? ").await?;
    let aspect = choose_by_letter(&word.trim().to_lowercase(), &aspects)?;
    let asked: Option<i32> = ctx.optional()?;
    ctx.finish(move |game, reply| {
        let id = reply.country();
        let foreseen = levels::foreseen(game, reply.country(), Level::Technology);
        let tech = asked.map_or(foreseen, |asked| if reply.viewer.is_deity { asked } else { asked.min(foreseen) });
        let tech = kind.map_or(tech, |kind| tech.min(levels::research_limit(game, id, kind)));
        say!(reply, "At tech level {tech}:");
        match kind {
            Some(kind) => units::table(reply, game, kind, aspect, tech),
            None => sectors::table(reply, game.config, &game.countries[id], aspect),
        }
        Ok(())
    })
    .await
}
