//! `march` and `navigate`: one dialogue that takes an army or a group of ships along a route.

use super::actions;
use super::route::{self, Order, Route};
use crate::commands::framework;
use crate::commands::maps;
use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::UnitKind;
use crate::rules::movement::march;
use crate::rules::movement::party::{Party, Progress};
use crate::rules::sensing::sight::Picture;
use crate::world::{Direction, Layer};

/// A line of a route is cut off once it has printed this much.
const LONGEST_LINE_BYTES: usize = 256 << 10;

/// `march <UNITS> <PATH|DESTINATION>`
pub async fn march(ctx: &mut Context<'_>) -> Outcome {
    travel(ctx, UnitKind::Land, "Which units? ").await
}

/// `navigate <SHIPS> <PATH|DESTINATION>`
pub async fn navigate(ctx: &mut Context<'_>) -> Outcome {
    travel(ctx, UnitKind::Ship, "Which ships? ").await
}

/// The state of one `march` or `navigate`, which is carried from step to step.
pub struct Journey {
    pub party: Party,
    /// Whether the next prompt comes with a view. It does not if a picture has just been printed.
    pub shows_view: bool,
    /// What a letter of the route has begun, and must be finished before the next.
    pub task: Option<Task>,
    has_moved: bool,
    /// What earlier steps have printed for the present line of the route.
    printed_bytes: usize,
    /// The sectors that the player has agreed to give up.
    may_abandon: Vec<Place>,
}

/// What the journey needs next from the player.
enum Next {
    Nothing,
    Route {
        journey: Journey,
        prompt: String,
    },
    /// Nothing but another step, once other players have had their turn. `route` is the rest of the line.
    Turn {
        journey: Journey,
        route: String,
    },
    ConfirmAbandoning {
        journey: Journey,
        at: Place,
        place: Coord,
        route: String,
    },
}

/// What came of one order in a route.
pub enum Leg {
    Continues,
    /// The rest of the route is dropped, and the prompt comes.
    Interrupted,
    /// The step has had its turn, with these letters of a path still to go.
    Paused(String),
    Over,
}

async fn travel(ctx: &mut Context<'_>, kind: UnitKind, question: &str) -> Outcome {
    let units = ctx.units(kind, question).await?;
    let route = ctx.given().unwrap_or_default();
    let start = ctx.step(move |game, reply| {
        let mut ids = require_owned(game, reply, &units)?;
        // Not even a deity sails another country's ships.
        ids.retain(|&id| kind == UnitKind::Land || game.units[id].owner == reply.country());
        let Some(party) = Party::muster(game, reply.country(), ids) else {
            fail!("No {} of yours is fit to go.", kind.noun())
        };
        reply.relate(game);
        let journey = Journey {
            party,
            shows_view: true,
            task: None,
            has_moved: false,
            printed_bytes: 0,
            may_abandon: Vec::new(),
        };
        journey.follow(game, reply, &route, true)
    });
    let mut next = start.await?;
    loop {
        let (journey, route) = match next {
            Next::Nothing => return Ok(()),
            Next::Route { journey, prompt } => (journey, route::ask(ctx, &prompt).await.map_err(Stop::abort_fails)),
            Next::Turn { journey, route } => (journey, Ok(route)),
            Next::ConfirmAbandoning { mut journey, at, place, route } => {
                journey.may_abandon.push(at);
                (journey, route::confirm_abandoning(ctx, place).await.map(|()| route))
            }
        };
        next = ctx.step(move |game, reply| journey.resume(game, reply, route)).await?;
    }
}

impl Journey {
    pub fn is_by_sea(&self) -> bool {
        self.party.kind == UnitKind::Ship
    }

    /// Goes on after a question or a pause, with the units as they now are.
    fn resume(mut self, game: &mut Game, reply: &mut Reply, route: Outcome<String>) -> Outcome<Next> {
        let can_go_on = self.party.regroup(game);
        reply.relate(game);
        match route {
            Ok(route) if can_go_on && (self.task.is_some() || !route.trim().is_empty()) => {
                self.follow(game, reply, &route, false)
            }
            route => {
                if !can_go_on {
                    say!(reply, "The lead unit can no longer go on.");
                }
                let end = self.end(game, reply);
                route.map(|_| end)
            }
        }
    }

    fn follow(mut self, game: &mut Game, reply: &mut Reply, line: &str, on_command_line: bool) -> Outcome<Next> {
        let mut route = Route::new(line);
        // Each step carries out at least one order.
        let mut has_begun = self.task.is_some();
        loop {
            if let Some(mut task) = self.task.take() {
                match task.advance(game, reply) {
                    Ok(framework::Progress::Done) => reply.relate(game),
                    Ok(framework::Progress::Paused) => {
                        self.task = Some(task);
                        return Ok(self.pause(reply, route.rest()));
                    }
                    Err(stop) => {
                        reply.say_if_any(stop.reason());
                        break;
                    }
                }
            }
            let unread = route.rest();
            if !unread.is_empty() && self.printed_bytes + reply.printed_bytes() >= LONGEST_LINE_BYTES && has_begun {
                say!(reply, "That is as much as one line can show, so the rest of the route is dropped.");
                break;
            }
            if !unread.is_empty() && reply.has_had_its_turn(game) && has_begun {
                return Ok(self.pause(reply, unread));
            }
            has_begun = true;
            let Some(order) = route.next(game.config) else { break };
            self.shows_view = true;
            let is_step = matches!(order, Order::Step(_) | Order::Destination(Ok(_)));
            if let Some(at) = self.unconfirmed_abandonment(game).filter(|_| is_step) {
                return Ok(Next::ConfirmAbandoning {
                    journey: self,
                    at,
                    place: reply.viewer.coord(at),
                    route: unread.to_owned(),
                });
            }
            let leg = match order {
                Order::Halt => Ok(Leg::Over),
                Order::Step(direction) => Ok(self.walk(game, reply, &[direction], route.rest())),
                Order::Destination(Ok(_)) if self.party.place(game).is_none() => {
                    let why =
                        "A destination needs all the units in one sector. Letters move each from where it stands.";
                    if on_command_line && !self.has_moved {
                        fail!("{why}");
                    }
                    Err(Stop::Failed(why.to_owned()))
                }
                Order::Destination(to) => to.map_err(Stop::from).and_then(|to| self.head_for(game, reply, to)),
                Order::Other(letter) => actions::obey(&mut self, game, reply, letter, &mut route),
            };
            reply.relate(game);
            match leg {
                Ok(Leg::Continues) => {}
                Ok(Leg::Paused(letters)) => return Ok(self.pause(reply, &letters)),
                Ok(Leg::Interrupted) => break,
                Ok(Leg::Over) => return Ok(self.end(game, reply)),
                Err(stop) => {
                    reply.say_if_any(stop.reason());
                    break;
                }
            }
        }
        self.printed_bytes = 0;
        let prompt = self.prompt(game, reply);
        Ok(Next::Route { journey: self, prompt })
    }

    fn pause(mut self, reply: &Reply, route: &str) -> Next {
        self.printed_bytes += reply.printed_bytes();
        Next::Turn { journey: self, route: route.to_owned() }
    }

    /// Takes the best path to a destination. An error is shown and brings the prompt, but does not end the command.
    fn head_for(&mut self, game: &mut Game, reply: &mut Reply, to: Coord) -> Outcome<Leg> {
        let Some(path) = self.party.path_to(game, reply.viewer.place(to)) else {
            fail!(
                "No path {} leads to {to}.",
                if self.is_by_sea() { "over the sea, as your bmap has it," } else { "through your own sectors" }
            );
        };
        if path.steps.is_empty() {
            say!(reply, "You are in {to} already.");
            return Ok(if self.is_by_sea() { Leg::Over } else { Leg::Continues });
        }
        if self.is_by_sea() && self.party.has_mobility(game, self.party.lead()).is_err() {
            fail!("The flagship has no mobility. It gets more at the update.");
        }
        say!(reply, "Using path '{}'", path.letters());
        Ok(self.walk(game, reply, &path.steps, ""))
    }

    fn unconfirmed_abandonment(&self, world: &World) -> Option<Place> {
        let at_risk = if self.has_moved { Vec::new() } else { march::would_abandon(world, &self.party) };
        at_risk.into_iter().find(|at| !self.may_abandon.contains(at))
    }

    /// Takes steps until one is hindered. `after` is the rest of the route.
    fn walk(&mut self, game: &mut Game, reply: &mut Reply, steps: &[Direction], after: &str) -> Leg {
        for (taken, &direction) in steps.iter().enumerate() {
            if taken > 0 && reply.has_had_its_turn(game) {
                return Leg::Paused(steps[taken..].iter().map(|step| step.letter()).collect());
            }
            let progress = self.party.step(game, direction);
            reply.relate(game);
            self.has_moved |= progress != Progress::Barred;
            match progress {
                Progress::Moved => {}
                Progress::Damaged if after.trim() == "h" && !self.is_by_sea() => return Leg::Over,
                Progress::Damaged | Progress::Barred => return Leg::Interrupted,
                Progress::Over => return Leg::Over,
            }
        }
        Leg::Continues
    }

    /// Prints the view around the lead unit, and returns the question. Clients parse both.
    fn prompt(&self, game: &mut Game, reply: &mut Reply) -> String {
        let country = reply.country();
        let lead = self.party.lead();
        let at = game.units[lead].at;
        if self.shows_view {
            self.party.look_around(game);
            let view =
                Picture::paint(game.grid.rectangle_around(at, 1), |at| game.bmaps.get(country, Layer::Noted, at));
            maps::print_picture(reply, &view);
        }
        let mobilities = || self.party.ids().map(|id| self.party.mobility(game, id));
        let first =
            if self.is_by_sea() { mobilities().fold(f64::MIN, f64::max) } else { self.party.mobility(game, lead) };
        format!("<{first:.1}:{:.1}: {}> ", mobilities().fold(f64::MAX, f64::min), reply.viewer.coord(at))
    }

    fn end(self, world: &World, reply: &mut Reply) -> Next {
        let reader = reply.reader(world);
        for id in self.party.ids() {
            let unit = if self.is_by_sea() {
                reader.unit(id)
            } else {
                format!("{} #{}", world.unit_type(id).description(), id.number)
            };
            say!(reply, "{unit} stopped at {}", reader.place(world.units[id].at));
        }
        reply.make_last();
        Next::Nothing
    }
}
