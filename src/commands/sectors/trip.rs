//! `explore`, `move` and `test`: one dialogue that takes a load from sector to sector.

use crate::commands::maps;
use crate::commands::prelude::*;
use crate::commands::route::{self, Order, Route};
use crate::config::{Item, Resource};
use crate::rules::trip::{self, Blocked, Refusal};
use crate::rules::{sectors, sight};
use crate::world::{Direction, Load, Purpose};

/// `explore <c|m> <SECT> <NUM> <PATH|DESTINATION>`: takes the empty sector where the explorers stop.
pub async fn explore(turn: &mut Turn<'_>) -> Outcome {
    let item: Item = turn.arg("Explore with civilians or military? (c/m) ").await?;
    if !matches!(item, Item::Civilians | Item::Military) {
        fail!("Only civilians (c) and military (m) can explore.");
    }
    travel(turn, Purpose::Explore, item).await
}

/// What the player has asked for, until it becomes a [`Load`].
#[derive(Clone, Copy)]
struct Plan {
    purpose: Purpose,
    item: Item,
    from: Coord,
    may_abandon: bool,
}

/// What a step needs next from the player.
enum Next {
    Nothing,
    LeaveToAbandon,
    Route(String),
}

async fn travel(turn: &mut Turn<'_>, purpose: Purpose, item: Item) -> Outcome {
    let mut plan = Plan { purpose, item, from: turn.arg("From which sector? ").await?, may_abandon: false };
    let question = match turn.peek() {
        Some(_) => String::new(),
        None => turn.step(move |game, reply| plan.amount_question(game, reply)).await?,
    };
    let amount: i32 = turn.arg(&question).await?;
    let route = turn.given().unwrap_or_default();
    let mut next = Next::LeaveToAbandon;
    loop {
        let route = route.clone();
        next = match next {
            Next::Nothing => return Ok(()),
            Next::LeaveToAbandon => {
                let next = turn.step(move |game, reply| plan.set_out(game, reply, amount, &route)).await?;
                if let Next::LeaveToAbandon = next {
                    route::confirm_abandoning(turn, plan.from).await?;
                    plan.may_abandon = true;
                }
                next
            }
            Next::Route(prompt) => {
                let answer = turn.ask(&prompt).await.ok().filter(|answer| !answer.trim().is_empty());
                turn.step(move |game, reply| follow(game, reply, answer.as_deref().unwrap_or("h"), false)).await?
            }
        };
    }
}

impl Plan {
    /// The start sector, if a trip can start there.
    fn start(&self, world: &World, reply: &Reply) -> Outcome<Place> {
        let (from, place, items) = (reply.viewer.place(self.from), self.from, reply.reader(world).item(self.item));
        match trip::check_start(world, reply.country(), self.purpose, self.item, from) {
            Ok(()) => Ok(from),
            Err(Refusal::NotOurs) => fail!("{place} is not yours. `census *` lists your sectors."),
            Err(Refusal::NoControl) => {
                fail!("{place} is occupied land: it takes one soldier for ten civilians to move goods out.")
            }
            Err(Refusal::NoneThere) => fail!("There are no {items} in {place}."),
            Err(Refusal::ConqueredPeople) => fail!("The civilians in {place} are conquered people, and will not move."),
            Err(Refusal::NoMobility) => fail!("{place} has no mobility. It gets more at the update."),
        }
    }

    fn amount_question(&self, world: &World, reply: &Reply) -> Outcome<String> {
        let (stock, items) =
            (world.sectors[self.start(world, reply)?].stock[self.item], reply.reader(world).item(self.item));
        Ok(if self.purpose == Purpose::Test {
            format!("Number of {items}? ")
        } else {
            format!("Number of {items}? (max {stock}) ")
        })
    }

    fn set_out(&self, game: &mut Game, reply: &mut Reply, wanted: i32, route: &str) -> Outcome<Next> {
        let (from, Plan { purpose, item, .. }) = (self.start(game, reply)?, *self);
        let (stock, work) = (game.sectors[from].stock[item].get(), game.sectors[from].work);
        if wanted <= 0 {
            fail!("The amount must be 1 or more.");
        }
        let amount = if purpose == Purpose::Test { wanted } else { wanted.min(stock) };
        if purpose != Purpose::Test && !self.may_abandon && sectors::would_be_abandoned(game, from, item, amount) {
            return Ok(Next::LeaveToAbandon);
        }
        if item == Item::Civilians && work < 100 {
            say!(reply, "Only {work}% of these civilians work, and they take that habit with them.");
        }
        if wanted > stock {
            say!(reply, "{} has only {stock} {}.", self.from, game.config.tables.item(item).name);
        }
        trip::set_out(game, reply.country(), purpose, item, from, amount);
        follow(game, reply, route, true)
    }
}

/// How far one line of the route got.
enum Leg {
    /// The line goes on, and if it runs out the prompt comes.
    Continues,
    /// The rest of the line is dropped.
    Interrupted,
    Arrived,
}

/// Follows a line of the route. Ending the command is what makes the load arrive.
fn follow(game: &mut Game, reply: &mut Reply, line: &str, on_command_line: bool) -> Outcome<Next> {
    let mut route = Route::new(line);
    while let Some(load) = game.underway[reply.country()].load {
        let leg = match route.next(game.config) {
            None => return Ok(Next::Route(prompt(game, reply, &load))),
            Some(Order::Step(direction)) => walk(game, reply, load, &[direction]),
            Some(Order::Halt) => Leg::Arrived,
            Some(Order::Destination(Ok(to))) => head_for(game, reply, load, to, on_command_line)?,
            Some(Order::Destination(Err(why))) => interrupted(reply, &why),
            Some(Order::Other('v')) => {
                let sector = &game.sectors[load.at];
                let (name, civilians) = (&game.sector_type(load.at).name, sector.stock[Item::Civilians]);
                say!(reply, "{}% {name} with {civilians} civilians", sector.efficiency);
                Leg::Continues
            }
            Some(Order::Other('m')) => {
                let why = maps::draw_on_the_way(game, reply, &route.take_rest(), load.at, maps::MAP).err();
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

fn interrupted(reply: &mut Reply, why: &str) -> Leg {
    reply.say_if_any(why);
    Leg::Interrupted
}

fn walk(game: &mut Game, reply: &mut Reply, mut load: Load, steps: &[Direction]) -> Leg {
    for &direction in steps {
        let stepped = trip::step(game, reply.country(), load, direction);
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

fn head_for(game: &mut Game, reply: &mut Reply, load: Load, to: Coord, on_command_line: bool) -> Outcome<Leg> {
    let (viewer, target) = (reply.viewer, reply.viewer.place(to));
    if target == load.at {
        return Ok(Leg::Arrived);
    }
    let through = if viewer.is_deity { game.sectors[load.from].owner } else { viewer.country };
    let Some(path) = trip::best_path(game, through, load.at, target) else {
        return Ok(interrupted(
            reply,
            &format!("No path through your own sectors leads to {to}. Step into new land with letters."),
        ));
    };
    say!(reply, "Best path to {to}: {}h, cost {:.3}", path.letters(), path.cost);
    if !trip::can_afford(game, viewer.country, &load, path.cost) {
        let why = format!(
            "That takes {:.1} mobility, and there is {:.1}.",
            path.cost * load.weight,
            trip::budget(game, &load)
        );
        return if on_command_line { Err(Stop::Failed(why)) } else { Ok(interrupted(reply, &why)) };
    }
    Ok(match walk(game, reply, load, &path.steps) {
        // Explorers are asked on, since their goal lies beyond the border.
        Leg::Continues if !(on_command_line && load.purpose == Purpose::Explore) => Leg::Arrived,
        leg => leg,
    })
}

/// Prints the view from where the load is, and returns the question. Clients parse both.
fn prompt(game: &mut Game, reply: &mut Reply, load: &Load) -> String {
    let (viewer, sector) = (reply.viewer, game.sectors[load.at]);
    let glimpse = sight::glance(game, &viewer, load.at);
    let (heading, figures) = if load.purpose == Purpose::Explore {
        let [gold, fertility, oil, uranium] =
            [Resource::Gold, Resource::Fertility, Resource::Oil, Resource::Uranium].map(|kind| sector.resources[kind]);
        (
            "         min gold fert  oil uran",
            format!("{:11}{gold:5}{fertility:5}{oil:5}{uranium:5}", sector.resources[Resource::Minerals]),
        )
    } else {
        let [civilians, military, workers, food] =
            [Item::Civilians, Item::Military, Item::Workers, Item::Food].map(|item| sector.stock[item]);
        let (efficiency, mobility, work, avail) = (sector.efficiency, sector.mobility, sector.work, sector.avail);
        (
            "      eff   mob   civ  mil   uw food  work  avail",
            format!("{efficiency:8}{mobility:6}{civilians:6}{military:5}{workers:5}{food:5}{work:6}{avail:6}"),
        )
    };
    maps::print_glimpse(reply, glimpse, heading, &figures);
    format!("<{:.1}: {} {}> ", trip::budget(game, load), game.sector_type(load.at).letter, viewer.coord(load.at))
}
