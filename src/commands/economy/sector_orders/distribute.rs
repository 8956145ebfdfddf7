//! `distribute <SECTS> <DISTSECT|.|h>`: names the centre that sectors trade their goods with at the update.

use super::note_if_none;
use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::config::Config;
use crate::rules::core::paths;
use crate::syntax::SectorSelection;

pub async fn distribute(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    if ctx.peek().is_none() {
        return ctx.each(sectors, Distribute).await;
    }
    // All at once, so that one search finds every path.
    let centre: Centre = ctx.arg("").await?;
    ctx.finish(move |game, reply| {
        let places = sectors.owned(game, &reply.viewer);
        // To a person, what it was before reads like a complaint.
        centre.assign(game, reply, &places, if reply.terminal.is_person { |_, _, _| () } else { print_current_centre });
        note_if_none(reply, &sectors, places.len());
        Ok(())
    })
    .await
}

#[derive(Clone, Copy)]
enum Centre {
    Itself,
    At(Coord),
}

impl Parse for Centre {
    fn parse(word: &str, config: &Config) -> Result<Centre, SyntaxError> {
        if matches!(word.trim(), "." | "h" | "here") {
            return Ok(Centre::Itself);
        }
        Coord::parse(word, config).map(Centre::At).map_err(|why| why.with_hint("A dot ends distribution."))
    }
}

impl Centre {
    /// Makes this the centre of each sector that has a path to it. `introduce` prints ahead of what is said about each.
    fn assign(self, game: &mut Game, reply: &mut Reply, places: &[Place], introduce: fn(&World, &mut Reply, Place)) {
        let viewer = reply.viewer;
        let named = if let Centre::At(coord) = self { Some(viewer.place(coord)) } else { None };
        let costs = named.map(|centre| paths::costs_to(game, centre, places)).unwrap_or_default();
        for &at in places {
            introduce(game, reply, at);
            let centre = named.unwrap_or(at);
            let from = viewer.coord(at);
            let to = viewer.coord(centre);
            match costs.get(&at) {
                _ if centre == at => say!(reply, "{from} now keeps its goods to itself, at a cost of 0.000."),
                Some(cost) => say!(reply, "{from} now distributes to {to}, at a cost of {cost:.3}."),
                None => {
                    say!(reply, "No path through your own sectors leads from {from} to {to}, so that stays as it is.");
                    continue;
                }
            }
            game.sectors.edit(at, |sector| sector.distribution_centre = centre);
        }
    }
}

fn print_current_centre(world: &World, reply: &mut Reply, at: Place) {
    let viewer = reply.viewer;
    let centre = world.sectors[at].distribution_centre;
    if centre == at {
        say!(reply, "{} has no distribution centre.", viewer.coord(at));
    } else {
        let lost = if viewer.controls(world.sectors[centre].owner) { "" } else { ", which is no longer yours" };
        say!(reply, "{} distributes to {}{lost}.", viewer.coord(at), viewer.coord(centre));
    }
}

#[derive(Clone)]
struct Distribute;

impl Each<SectorSelection> for Distribute {
    fn question(&self, game: &Game, reply: &mut Reply, at: Place) -> String {
        print_current_centre(game, reply, at);
        "Distribution centre? ".to_owned()
    }

    fn apply(&self, game: &mut Game, reply: &mut Reply, at: Place, answer: &str) -> Outcome {
        if !answer.is_empty() {
            Centre::parse(answer, game.config)?.assign(game, reply, &[at], |_, _, _| ());
        }
        Ok(())
    }

    fn conclude(&self, _: &mut Game, reply: &mut Reply, sectors: &SectorSelection, applied: usize) -> Outcome {
        note_if_none(reply, sectors, applied);
        Ok(())
    }
}
