//! `grind` and `improve`: work that a sector does at once.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::config::{Config, Infrastructure, Item, Symbol};
use crate::notices::date;
use crate::rules::economy::sector_orders::works::{self, Lack};
use crate::syntax::SectorSelection;

/// `grind <SECTS> <NUM>`: turns gold bars back into dust.
pub async fn grind(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    let wanted: i32 = ctx.arg("How many bars in each? ").await?;
    if wanted < 0 {
        usage!("The number cannot be negative.");
    }
    ctx.finish(move |game, reply| {
        let mut places = sectors.owned(game, &reply.viewer);
        places.retain(|&at| game.sectors[at].stock[Item::Bars] > 0);
        if places.is_empty() {
            say!(reply, "{}: you have no bars there.", sectors.typed);
        }
        for at in places {
            let ground = works::grind(game, at, wanted);
            let reader = reply.reader(game);
            let place = reader.place(at);
            match ground {
                Ok((bars, gains)) => {
                    let gains: Vec<_> = gains.iter().map(|&(item, gain)| format!("{gain} {}", item.name())).collect();
                    say!(reply, "{place} ground {} into {}.", count(bars, "bar"), gains.join(" and "));
                }
                Err(lack) => say!(reply, "{place} {}.", explain_lack(lack, &reader)),
            }
        }
        Ok(())
    })
    .await
}

fn explain_lack(lack: Lack, reader: &Reader) -> String {
    match lack {
        Lack::Efficiency => "is below 60% efficiency".to_owned(),
        Lack::Work => "has too little available work".to_owned(),
        Lack::Mobility => "has too little mobility".to_owned(),
        Lack::Money => "is where your money runs out".to_owned(),
        Lack::Stock(item) => format!("is short of {}", reader.item(item)),
        Lack::RoomFor(item) => format!("has no room for more {}", reader.item(item)),
    }
}

/// `improve <road|rail|defense> <SECTS> <NUM>`: builds infrastructure.
pub async fn improve(ctx: &mut Context<'_>) -> Outcome {
    let kind: Infrastructure = ctx.arg("Improve road, rail or defense? ").await?;
    let row = ctx.config().tables.infrastructure(kind);
    if !row.enabled {
        let instead = if kind == Infrastructure::Rail { " Highways and bridges carry the trains." } else { "" };
        fail!("The {} cannot be improved in this game.{instead}", row.name);
    }
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.step(|game, reply| {
        say!(reply, "{}", date(game.config, game.now().stamp()));
        Ok(())
    })
    .await?;
    ctx.each(sectors, Improve { kind, name: &row.name, progress: Arc::default() }).await
}

/// Infrastructure goes by its first two letters, which it takes to tell road from rail.
impl Parse for Infrastructure {
    fn parse(word: &str, _: &Config) -> Result<Infrastructure, SyntaxError> {
        match word.trim().get(..2) {
            Some("ro") => Ok(Infrastructure::Road),
            Some("ra") => Ok(Infrastructure::Rail),
            Some("de") => Ok(Infrastructure::Defense),
            _ => Err(SyntaxError(format!("\"{word}\" is not one of: road, rail, defense. Give two letters or more."))),
        }
    }
}

#[derive(Clone)]
struct Improve {
    kind: Infrastructure,
    name: &'static str,
    /// What has been done so far. It is shared, since each step works on a clone of `Improve`.
    progress: Arc<Progress>,
}

#[derive(Default)]
struct Progress {
    improved: AtomicUsize,
    is_out_of_money: AtomicBool,
}

impl Each<SectorSelection> for Improve {
    fn qualifies(&self, _: &Game, _: &mut Reply, _: Place) -> bool {
        !self.progress.is_out_of_money.load(Relaxed)
    }

    fn question(&self, game: &Game, reply: &mut Reply, at: Place) -> String {
        let present = game.sectors[at].infrastructure(self.kind);
        format!("{} has {} of {present}%. Add how many points? ", reply.viewer.coord(at), with_article(self.name))
    }

    fn apply(&self, game: &mut Game, reply: &mut Reply, at: Place, answer: &str) -> Outcome {
        let wanted = if answer.is_empty() { 0 } else { i32::parse(answer, game.config)? };
        if wanted <= 0 {
            return Ok(());
        }
        let place = reply.viewer.coord(at);
        let name = self.name;
        let old = game.sectors[at].infrastructure(self.kind).get();
        match works::improve(game, reply.country(), at, self.kind, wanted) {
            Ok(0) => say!(reply, "The {name} in {place} is complete already."),
            Ok(points) => {
                self.progress.improved.fetch_add(1, Relaxed);
                say!(reply, "The {name} in {place} goes from {old}% to {}%.", old + points);
            }
            Err(lack) => {
                self.progress.is_out_of_money.store(lack == Lack::Money, Relaxed);
                let why = explain_lack(lack, &reply.reader(game));
                say!(reply, "{place} {why}.");
            }
        }
        Ok(())
    }

    fn conclude(&self, _: &mut Game, reply: &mut Reply, sectors: &SectorSelection, _: usize) -> Outcome {
        match self.progress.improved.load(Relaxed) {
            0 => fail!("{}: No sector(s) improved", sectors.typed),
            improved => say!(reply, "{}", count(improved, "sector")),
        }
        Ok(())
    }
}
