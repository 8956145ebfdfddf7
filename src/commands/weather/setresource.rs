//! `setresource <type> <SECTS> <NUM>`: the deity sets a natural resource, or a river.

use crate::commands::frame::Each;
use crate::commands::prelude::*;
use crate::config::Resource;
use crate::rules::divine::{self, Change, Subject};
use crate::syntax::{SectorSelection, choose_by_letter};
use crate::world::Sector;

#[derive(Clone, Copy)]
enum Setting {
    /// With the name that reports give it.
    Resource(Resource, &'static str),
    River,
}

const CHOICES: [(&str, Setting); 6] = [
    ("iron", Setting::Resource(Resource::Minerals, "iron content")),
    ("gold", Setting::Resource(Resource::Gold, "gold content")),
    ("oil", Setting::Resource(Resource::Oil, "oil content")),
    ("fertility", Setting::Resource(Resource::Fertility, "fertility")),
    ("uranium", Setting::Resource(Resource::Uranium, "uranium content")),
    ("river", Setting::River),
];

pub async fn setresource(turn: &mut Turn<'_>) -> Outcome {
    let word = turn.word("Set what (iron, gold, oil, fertility, uranium or river)? ").await?;
    let setting = choose_by_letter(&word, &CHOICES)?;
    let sectors = turn.sectors("Which sectors? ").await?;
    turn.each(sectors, setting).await
}

impl Setting {
    fn name(self) -> &'static str {
        match self {
            Setting::Resource(_, name) => name,
            Setting::River => "mean river discharge",
        }
    }

    fn get(self, sector: &Sector) -> f64 {
        match self {
            Setting::Resource(resource, _) => sector.resources[resource].real(),
            Setting::River => sector.river.real(),
        }
    }
}

impl Each<SectorSelection> for Setting {
    fn question(&self, game: &Game, reply: &mut Reply, at: Place) -> String {
        format!("{} {} is {}. Set it to? ", reply.viewer.coord(at), self.name(), self.get(&game.sectors[at]))
    }

    fn apply(&self, game: &mut Game, _: &mut Reply, at: Place, answer: &str) -> Outcome {
        if answer.is_empty() {
            return Err(Stop::Aborted);
        }
        let (value, from) = (i32::parse(answer, game.config)?, self.get(&game.sectors[at]));
        game.sectors.edit(at, |sector| match *self {
            Setting::Resource(resource, _) => sector.resources[resource].set(value),
            Setting::River => sector.river.set(value),
        });
        let change = Change::Amount { what: self.name(), from, to: self.get(&game.sectors[at]) };
        divine::report(game, game.sectors[at].owner, Subject::Sector(at), change);
        Ok(())
    }
}
