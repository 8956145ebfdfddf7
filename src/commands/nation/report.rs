//! `report <NATS>`: the levels of other countries, as well as one's own let one judge them.

use super::roster::public_status;
use crate::commands::prelude::*;
use crate::config::Level;
use crate::notices;
use crate::rules::nation::politics::estimate::{self, Estimate};
use crate::world::Status;

const LEVELS: [Level; 4] = [Level::Technology, Level::Research, Level::Education, Level::Happiness];

/// Prints the report. Clients parse the rows, and fail on an empty line.
pub async fn report(ctx: &mut Context<'_>) -> Outcome {
    let selection = ctx.countries("Which countries? ").await?;
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        say!(reply, "{}", notices::date(game.config, game.now().stamp()));
        let last = if viewer.is_deity { "capital" } else { "status" };
        heading!(reply, " #    name                tech      research   education   happiness  {last}");
        for id in selection.pick(game, &viewer) {
            let country = &game.countries[id];
            if viewer.is_deity || (country.status == Status::Active && game.knows(viewer.country, id)) {
                let cells = LEVELS.map(|level| cell(estimate::level(game, &viewer, id, level))).concat();
                let last = if viewer.is_deity {
                    viewer.coord(country.capital).to_string()
                } else {
                    public_status(game, &viewer, country).to_owned()
                };
                row!(reply, " {id:<3}   {:14.14} {cells}{last}", country.name);
            }
        }
        Ok(())
    })
    .await
}

fn cell(estimate: Estimate) -> String {
    match estimate {
        Estimate::Exactly(level) => format!("{level:8.2}    "),
        Estimate::Between(low, high) => format!("{low:4} - {high:<4} "),
        Estimate::AtLeast(low) => format!("    >= {low:<4} "),
        Estimate::Unknown => "    n/a     ".to_owned(),
    }
}
