//! Asking for a sortie's assembly point and path.

use super::takeoff::refusal;
use crate::commands::maps;
use crate::commands::movement::route::{Order, Route};
use crate::commands::prelude::*;
use crate::rules::sensing::sight::Glimpse;
use crate::rules::war::air::course::Course;
use crate::rules::war::air::sortie;
use crate::world::Layer;

/// The most steps in a course, far beyond any plane's range. A path that is typed line after line must not grow without
/// end.
const LONGEST_PATH: i32 = 10_000;

enum Progress {
    Ended(Course),
    /// The course so far, and the prompt for more of it.
    Open(Course, String),
}

pub async fn ask(ctx: &mut Context<'_>) -> Outcome<Course> {
    let assembly_point: Coord = ctx.arg("Assembly point? ").await?;
    let line = ctx.given().unwrap_or_default();
    let started = ctx.step(move |game, reply| {
        let start = reply.viewer.place(assembly_point);
        sortie::check_assembly_point(game, reply.country(), start)
            .map_err(|why| refusal(why, &reply.viewer, assembly_point))?;
        extend(game, reply, Course::new(start), &line)
    });
    let mut progress = started.await?;
    loop {
        let (course, prompt) = match progress {
            Progress::Ended(course) => return Ok(course),
            Progress::Open(course, prompt) => (course, prompt),
        };
        let line = match ctx.ask(&prompt).await?.trim() {
            "" if course.steps() == 0 => usage!("{}", Route::HELP),
            "" => "h".to_owned(),
            line => line.to_owned(),
        };
        progress = ctx.step(move |game, reply| extend(game, reply, course, &line)).await?;
    }
}

/// Adds one line of a route to a course.
fn extend(world: &World, reply: &mut Reply, mut course: Course, line: &str) -> Outcome<Progress> {
    let mut route = Route::new(line);
    while let Some(order) = route.next(world.config) {
        match order {
            Order::Step(_) if course.steps() >= LONGEST_PATH => usage!("No plane can fly that far."),
            Order::Step(direction) => course.step(world.grid, direction),
            Order::Halt => return Ok(end(reply, course)),
            Order::Destination(Ok(goal)) => {
                course.head_for(world.grid, reply.viewer.place(goal));
                return Ok(end(reply, course));
            }
            Order::Destination(Err(why)) => say!(reply, "{why}"),
            Order::Other(letter) => {
                say!(reply, "\"{letter}\" is no step. {}", Route::HELP);
                break;
            }
        }
    }
    let country = reply.country();
    let glimpse = Glimpse::of(world, course.end(), |at| world.bmaps.get(country, Layer::Noted, at));
    maps::print_glimpse(reply, glimpse, "", "");
    let prompt = format!("<{}: {}> ", course.steps(), reply.viewer.coord(course.end()));
    Ok(Progress::Open(course, prompt))
}

fn end(reply: &mut Reply, course: Course) -> Progress {
    let place = reply.viewer.coord(course.end());
    say!(reply, "The path ends in {place} after {}.", count(course.steps(), "step"));
    Progress::Ended(course)
}
