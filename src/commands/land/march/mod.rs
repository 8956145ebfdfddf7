//! `march <UNITS> <PATH|DESTINATION>`: moves one land unit or an army.

mod letters;

use super::lookout;
use crate::commands::maps;
use crate::commands::prelude::*;
use crate::commands::route::{self, Order, Route};
use crate::config::UnitKind;
use crate::rules::march::{Army, Progress};
use crate::rules::sight::Picture;
use crate::world::{Direction, Layer};

struct March {
    army: Army,
    has_moved: bool,
    /// The sectors that the player has agreed to give up.
    may_abandon: Vec<Place>,
    /// Whether the next prompt comes with a view. It does not if a picture has just been printed.
    shows_view: bool,
}

/// What the march needs next from the player.
enum Next {
    Nothing,
    Route { march: March, prompt: String },
    LeaveToAbandon { march: March, at: Place, place: Coord, route: String },
}

/// What came of one order in a route.
enum Leg {
    Continues,
    /// The rest of the route is dropped, and the prompt comes.
    Interrupted,
    Over,
}

pub async fn march(turn: &mut Turn<'_>) -> Outcome {
    let units = turn.units(UnitKind::Land, "Which units? ").await?;
    let route = turn.given().unwrap_or_default();
    let mut next = turn
        .step(move |game, reply| {
            let ids = lookout::require_some(game, reply, &units)?;
            let Some(army) = Army::muster(game, reply.country(), ids) else { fail!("No unit is fit to march.") };
            reply.relate(game);
            March { army, has_moved: false, may_abandon: Vec::new(), shows_view: true }
                .follow(game, reply, &route, true)
        })
        .await?;
    loop {
        let (march, route) = match next {
            Next::Nothing => return Ok(()),
            Next::Route { march, prompt } => (march, turn.ask(&prompt).await.map_err(Stop::abort_fails)),
            Next::LeaveToAbandon { mut march, at, place, route } => {
                march.may_abandon.push(at);
                (march, route::confirm_abandoning(turn, place).await.map(|()| route))
            }
        };
        next = turn.step(move |game, reply| march.resume(game, reply, route)).await?;
    }
}

impl March {
    /// Goes on after a question, with the units as they now are.
    fn resume(mut self, game: &mut Game, reply: &mut Reply, route: Outcome<String>) -> Outcome<Next> {
        let can_go_on = self.army.regroup(game);
        reply.relate(game);
        match route {
            Ok(route) if can_go_on && !route.trim().is_empty() => self.follow(game, reply, &route, false),
            route => {
                if !can_go_on {
                    say!(reply, "The lead unit can no longer march.");
                }
                let end = self.end(game, reply);
                route.map(|_| end)
            }
        }
    }

    fn follow(mut self, game: &mut Game, reply: &mut Reply, line: &str, on_command_line: bool) -> Outcome<Next> {
        let mut route = Route::new(line);
        loop {
            let unread = route.rest();
            let Some(order) = route.next(game.config) else { break };
            self.shows_view = true;
            let steps = match order {
                Order::Halt => return Ok(self.end(game, reply)),
                Order::Step(direction) => vec![direction],
                Order::Destination(to) => match self.plot(game, reply, to) {
                    Ok(steps) => steps,
                    Err(Stop::Failed(why)) if !on_command_line || self.has_moved => {
                        say!(reply, "{why}");
                        break;
                    }
                    Err(stop) => return Err(stop),
                },
                Order::Other(letter) => match letters::obey(&mut self, game, reply, letter, &mut route) {
                    Ok(()) => continue,
                    Err(stop) => {
                        reply.say_if_any(stop.reason());
                        break;
                    }
                },
            };
            if let Some(at) = self.unconfirmed_abandonment(game).filter(|_| !steps.is_empty()) {
                return Ok(Next::LeaveToAbandon {
                    march: self,
                    at,
                    place: reply.viewer.coord(at),
                    route: unread.to_owned(),
                });
            }
            match self.walk(game, reply, &steps, route.rest()) {
                Leg::Continues => {}
                Leg::Interrupted => break,
                Leg::Over => return Ok(self.end(game, reply)),
            }
        }
        let prompt = self.prompt(game, reply);
        Ok(Next::Route { march: self, prompt })
    }

    /// The steps to a destination. There are none if the player has been told why not, and is to be asked again.
    fn plot(&self, game: &Game, reply: &mut Reply, to: Result<Coord, String>) -> Outcome<Vec<Direction>> {
        let path = to.map(|to| (to, self.army.path_to(game, reply.viewer.place(to))));
        match path {
            Err(why) => say!(reply, "{why}"),
            Ok(_) if self.army.place(game).is_none() => {
                fail!("A destination needs all the units in one sector. Letters move each from where it stands.")
            }
            Ok((to, None)) => say!(reply, "No path through your own sectors leads to {to}."),
            Ok((to, Some(path))) if path.steps.is_empty() => say!(reply, "You are in {to} already."),
            Ok((to, Some(path))) => {
                say!(reply, "Best path to {to}: {}", path.letters());
                return Ok(path.steps);
            }
        }
        Ok(Vec::new())
    }

    fn unconfirmed_abandonment(&self, world: &World) -> Option<Place> {
        if self.has_moved {
            None
        } else {
            self.army.would_abandon(world).into_iter().find(|at| !self.may_abandon.contains(at))
        }
    }

    /// `after` is the rest of the route.
    fn walk(&mut self, game: &mut Game, reply: &mut Reply, steps: &[Direction], after: &str) -> Leg {
        for &direction in steps {
            let progress = self.army.step(game, direction);
            reply.relate(game);
            self.has_moved |= progress != Progress::Barred;
            match progress {
                Progress::Moved => {}
                Progress::Damaged if after.trim() == "h" => return Leg::Over,
                Progress::Damaged | Progress::Barred => return Leg::Interrupted,
                Progress::Over => return Leg::Over,
            }
        }
        Leg::Continues
    }

    /// Prints the view around the lead unit, and returns the question. Clients parse both.
    fn prompt(&self, game: &mut Game, reply: &mut Reply) -> String {
        let (country, lead) = (reply.country(), self.army.lead());
        let at = game.units[lead].at;
        if self.shows_view {
            self.army.look_around(game);
            let view =
                Picture::paint(game.grid.rectangle_around(at, 1), |at| game.bmaps.get(country, Layer::Noted, at));
            maps::print_picture(reply, &view);
        }
        let lowest = self.army.ids().map(|id| self.army.mobility(game, id)).fold(f64::INFINITY, f64::min);
        format!("<{:.1}:{lowest:.1}: {}> ", self.army.mobility(game, lead), reply.viewer.coord(at))
    }

    fn end(self, world: &World, reply: &mut Reply) -> Next {
        for id in self.army.ids() {
            let place = reply.viewer.coord(world.units[id].at);
            say!(reply, "{} #{} stopped at {place}", world.unit_type(id).description(), id.number);
        }
        reply.make_last();
        Next::Nothing
    }
}
