//! `designate <SECTS> <type>`: decides what sectors are to become.

use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::config::Designation;

use crate::rules::core::sectors::{self, CannotDesignate};
use crate::syntax::SectorSelection;

pub async fn designate(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.each(sectors, Designate).await
}

/// Words why a sector cannot take a designation, to follow a colon.
pub fn explain_misfit(misfit: CannotDesignate) -> &'static str {
    if misfit == CannotDesignate::Inland { "it is not on the coast" } else { "the terrain is wrong" }
}

#[derive(Clone)]
struct Designate;

impl Each<SectorSelection> for Designate {
    fn qualifies(&self, game: &Game, reply: &mut Reply, at: Place) -> bool {
        reply.viewer.is_deity || !game.sector_type(at).deity_only
    }

    fn question(&self, game: &Game, reply: &mut Reply, at: Place) -> String {
        format!("{} {}% {}  desig? ", reply.viewer.coord(at), game.sectors[at].efficiency, game.sector_type(at).name)
    }

    fn apply(&self, game: &mut Game, reply: &mut Reply, at: Place, answer: &str) -> Outcome {
        let designation = Designation::parse(answer, game.config).map_err(Stop::failed)?;
        let viewer = reply.viewer;
        let wanted = game.config.tables.sector(designation);
        let sector = &game.sectors[at];
        let place = viewer.coord(at);
        let name = with_article(&wanted.name);
        if wanted.deity_only && !viewer.is_deity {
            fail!("Only the deity can designate {name}.");
        }
        if (sector.designation, sector.new_designation) == (designation, designation) {
            reply.confirm(format_args!("{place} is {name} already."));
            return Ok(());
        }
        match (sectors::designation_problem(game, at, designation), viewer.is_deity) {
            (Some(CannotDesignate::Inland), true) => say!(reply, "Note that {place} is not on the coast."),
            (Some(misfit), false) => {
                say!(reply, "{place} cannot be {name}: {}.", explain_misfit(misfit));
                return Ok(());
            }
            _ => {}
        }
        if !viewer.is_deity && at == game.countries[viewer.country].capital && designation != Designation::CAPITAL {
            say!(reply, "{place} is your capital. Once it is {name} you will need another: see `info capital`.");
        }
        sectors::designate(game, viewer.country, at, designation);
        let tense = if game.sectors[at].designation == designation { "is now" } else { "is to become" };
        reply.confirm(format_args!("{place} {tense} {name}."));
        Ok(())
    }

    fn on_abort(&self) -> Stop {
        Stop::Failed(String::new())
    }

    fn conclude(&self, _: &mut Game, reply: &mut Reply, sectors: &SectorSelection, applied: usize) -> Outcome {
        if applied == 0 {
            say!(reply, "{}: there is no sector of yours there that can be designated.", sectors.typed);
        }
        Ok(())
    }
}
