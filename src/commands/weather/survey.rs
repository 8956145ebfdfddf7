//! Copying what a report on the weather over an area needs. The weather itself is worked out off the actor.

use crate::commands::framework::Worklist;
use crate::commands::prelude::*;
use crate::syntax::SectorSelection;
use crate::view::WeatherSurvey;

/// The weather is worked out and sent for about this many sectors at a time.
pub const SECTORS_PER_CHUNK: usize = 1024;

pub async fn take_survey(ctx: &mut Context<'_>, sectors: SectorSelection) -> Outcome<WeatherSurvey> {
    let begin = move |game: &mut Game, reply: &mut Reply| {
        let viewer = reply.viewer;
        // A condition can be asked only of one's own sectors, so it leaves the others out.
        let survey = WeatherSurvey::begin(game, viewer, sectors.region(game, &viewer), !sectors.condition.is_empty());
        Ok((survey, Worklist::new(game, sectors.owned(game, &viewer))))
    };
    let taken = ctx.in_steps(begin, |(survey, own), game, reply| {
        while let Some(at) = own.next(game, reply) {
            survey.add_own(game, at);
        }
        Ok(own.progress())
    });
    Ok(taken.await?.0)
}
