//! `fire <sector|ship|land> <SECTS|SHIPS|UNITS> <SECT|SHIP>`: forts, ships or artillery shell a sector or a ship.

use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::config::{Config, UnitKind};
use crate::rules::war::fire::{self, BadTarget, Target};
use crate::rules::war::gunnery::{Gun, Unready};
use crate::syntax::choose;
use crate::world::UnitId;

#[derive(Clone, Copy)]
enum Firers {
    Forts,
    Units(UnitKind),
}

const FIRERS: [(&str, Firers); 3] =
    [("sector", Firers::Forts), ("ship", Firers::Units(UnitKind::Ship)), ("land unit", Firers::Units(UnitKind::Land))];

pub async fn fire(ctx: &mut Context<'_>) -> Outcome {
    let kind = ctx.word("Fire from what (sector, ship or land unit)? ").await?;
    match choose(kind.trim(), &FIRERS)? {
        Firers::Forts => {
            let forts = ctx.sectors("Which forts? ").await?;
            fire_each(ctx, forts).await
        }
        Firers::Units(kind) => {
            let units = ctx.which_units(kind).await?;
            fire_each(ctx, units).await
        }
    }
}

async fn fire_each<S: Selection<Id: Into<Gun>>>(ctx: &mut Context<'_>, guns: S) -> Outcome {
    if let Some(word) = ctx.peek() {
        parse_target(word, ctx.config(), &ctx.viewer())?;
    }
    ctx.each(guns, Shoot).await
}

pub fn parse_ship(word: &str) -> Result<UnitId, SyntaxError> {
    let ship = word.trim().parse().map(|number| UnitId { kind: UnitKind::Ship, number });
    ship.map_err(|_| SyntaxError(format!("\"{word}\" is no ship's number.")))
}

/// Parses a sector, if the word has a comma, or else a ship's number.
pub fn parse_target(word: &str, config: &Config, viewer: &Viewer) -> Result<Target, SyntaxError> {
    if word.contains(',') {
        return Ok(Target::Sector(viewer.place(Coord::parse(word, config)?)));
    }
    let ship = parse_ship(word).map(Target::Ship);
    ship.map_err(|_| SyntaxError(format!("\"{word}\" is no target. Write a sector, as in 2,0, or a ship's number.")))
}

#[derive(Clone)]
struct Shoot;

impl<S: Selection<Id: Into<Gun>>> Each<S> for Shoot {
    fn qualifies(&self, game: &Game, reply: &mut Reply, id: S::Id) -> bool {
        let gun = id.into();
        let why = match gun.check_ready(game) {
            Ok(()) => return true,
            Err(Unready::Unarmed) if matches!(gun, Gun::Fort(_)) => return false,
            Err(why) => explain_unready(why, "its type has no guns"),
        };
        let name = gun_name(&reply.reader(game), gun);
        say!(reply, "{name} cannot fire: {why}.");
        false
    }

    fn question(&self, game: &Game, reply: &mut Reply, id: S::Id) -> String {
        format!("Target for {}? ", gun_name(&reply.reader(game), id.into()))
    }

    /// Fires one gun. A bad answer costs only this gun its shot: as a usage error, it would make the earlier shots
    /// free.
    fn apply(&self, game: &mut Game, reply: &mut Reply, id: S::Id, answer: &str) -> Outcome {
        if answer.is_empty() {
            return Ok(());
        }
        let gun = id.into();
        let target = parse_target(answer, game.config, &reply.viewer);
        let why = match target.map(|target| fire::fire(game, reply.country(), gun, target)) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(why)) => explain_bad_target(why, answer),
            Err(why) => why.0,
        };
        let name = gun_name(&reply.reader(game), gun);
        say!(reply, "{name} holds its fire. {why}");
        Ok(())
    }

    fn on_abort(&self) -> Stop {
        Stop::Failed(String::new())
    }

    fn conclude(&self, _: &mut Game, _: &mut Reply, guns: &S, applied: usize) -> Outcome {
        if applied == 0 {
            fail!("{}: nothing of yours there can fire.", guns.typed());
        }
        Ok(())
    }
}

/// Why something cannot fire. `unarmed` is what to say if it lacks the weapon altogether.
pub fn explain_unready(why: Unready, unarmed: &str) -> String {
    match why {
        Unready::Unarmed => unarmed.to_owned(),
        Unready::FortsAreSilent => "forts do not fire in this game".to_owned(),
        Unready::Loaded => "it is aboard a carrier".to_owned(),
        Unready::Efficiency(least) => format!("it needs {least}% efficiency"),
        Unready::Military(least) => format!("it needs {least} mil"),
        Unready::NoGuns => "it has no guns".to_owned(),
        Unready::NoShells => "it has no shells".to_owned(),
        Unready::Shells(least) => format!("it needs {least} shells"),
        Unready::NoMobility => "it is out of mobility".to_owned(),
    }
}

pub fn explain_bad_target(why: BadTarget, typed: &str) -> String {
    match why {
        BadTarget::NoSuchShip => format!("There is no ship #{typed}."),
        BadTarget::OwnPosition => "That is the sector it stands in.".to_owned(),
        BadTarget::Itself => "It cannot aim at itself.".to_owned(),
        BadTarget::Submerged => "Only a type with the sub-torp ability can torpedo a submarine.".to_owned(),
    }
}

fn gun_name(reader: &Reader, gun: Gun) -> String {
    match gun {
        Gun::Fort(at) => format!("Fort {}", reader.place(at)),
        Gun::Unit(id) => reader.unit(id),
    }
}
