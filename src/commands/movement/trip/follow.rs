//! Following one line of a load's route.

use super::{Next, view};
use crate::commands::maps;
use crate::commands::movement::route::{Order, Route};
use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::rules::core::paths;
use crate::rules::movement::trip::{self, Blocked, Budget};
use crate::world::{Direction, Load, Purpose};

/// Takes the load that is under way along one line of its route.
#[derive(Clone, Copy)]
pub struct RouteFollower {
    pub budget: Budget,
    pub on_command_line: bool,
}

/// How far one order of the line got.
enum Leg {
    /// The line goes on, and if it runs out the prompt comes.
    Continues,
    /// The rest of the line is dropped.
    Interrupted,
    Arrived,
}

fn interrupted(reply: &mut Reply, why: &str) -> Leg {
    reply.say_if_any(why);
    Leg::Interrupted
}

impl RouteFollower {
    /// Follows one line of the route. The load arrives when the command ends.
    pub(super) fn follow(self, game: &mut Game, reply: &mut Reply, line: &str) -> Outcome<Next> {
        let mut route = Route::new(line);
        let budget = self.budget;
        while let Some(load) = game.underway[reply.country()].load {
            let leg = match route.next(game.config) {
                None => return Ok(Next::Route { prompt: view::prompt(game, reply, &load, budget), budget }),
                Some(Order::Step(direction)) => self.walk(game, reply, load, &[direction]),
                Some(Order::Halt) => Leg::Arrived,
                Some(Order::Destination(Ok(to))) => self.head_for(game, reply, load, to)?,
                Some(Order::Destination(Err(why))) => interrupted(reply, &why.0),
                Some(Order::Other('v')) => {
                    view::describe(game, reply, load.at);
                    Leg::Continues
                }
                Some(Order::Other('m')) => {
                    let here = (UnitKind::Ship, maps::Extent::Around(load.at));
                    let why = maps::draw_on_the_way(game, reply, &route.take_rest(), here, maps::MAP).err();
                    interrupted(reply, &why.unwrap_or_default())
                }
                Some(Order::Other(letter)) => interrupted(
                    reply,
                    &format!("\"{letter}\" is no step. {}\nv describes this sector, and m draws a map.", Route::HELP),
                ),
            };
            match leg {
                Leg::Continues => {}
                Leg::Interrupted => route = Route::new(""),
                Leg::Arrived => {
                    reply.make_last();
                    return Ok(Next::Nothing);
                }
            }
        }
        say!(reply, "An update came first, so the trip ended where it stood. Your production report has the details.");
        reply.make_last();
        Ok(Next::Nothing)
    }

    fn walk(self, game: &mut Game, reply: &mut Reply, mut load: Load, steps: &[Direction]) -> Leg {
        for &direction in steps {
            let stepped = trip::step(game, reply.country(), load, self.budget, direction);
            reply.relate(game);
            let why = match stepped {
                Ok(Some(moved)) => {
                    load = moved;
                    continue;
                }
                Ok(None) => return Leg::Arrived,
                Err(Blocked::Barred(at)) => format!("The way into {} is barred.", reply.viewer.coord(at)),
                Err(Blocked::Mobility(at)) => {
                    format!("There is not enough mobility left to enter {}.", reply.viewer.coord(at))
                }
            };
            return interrupted(reply, &why);
        }
        Leg::Continues
    }

    fn head_for(self, game: &mut Game, reply: &mut Reply, load: Load, to: Coord) -> Outcome<Leg> {
        let viewer = reply.viewer;
        let target = reply.viewer.place(to);
        let is_exploring = load.purpose == Purpose::Explore;
        if target == load.at {
            return Ok(Leg::Arrived);
        }
        let through = if viewer.is_deity { game.sectors[load.from].owner } else { viewer.country };
        let Some(path) = paths::best_path(game, through, load.at, target) else {
            let advice = if is_exploring { " Step into new land with letters." } else { "" };
            return Ok(interrupted(reply, &format!("No path through your own sectors leads to {to}.{advice}")));
        };
        say!(reply, "Best path to {to}: {}h, cost {:.3}", path.letters(), path.cost);
        if !self.budget.covers(&load, path.cost) {
            let needed = path.cost * load.weight;
            let left = self.budget.left(&load);
            let why = format!("That takes {needed:.1} mobility, and there is {left:.1}.");
            // A load that is on its way already is not dropped where it stands.
            let gives_up = self.on_command_line && !load.has_moved;
            return if gives_up { Err(Stop::Failed(why)) } else { Ok(interrupted(reply, &why)) };
        }
        Ok(match self.walk(game, reply, load, &path.steps) {
            // Explorers are asked on, since their goal lies beyond the border.
            Leg::Continues if !(self.on_command_line && is_exploring) => Leg::Arrived,
            leg => leg,
        })
    }
}
