//! `spy <SECTS>`: military slip over the border and report. Clients parse the table and the lines about units.

use crate::commands::prelude::*;
use crate::notices;
use crate::rules::sensing::spies::{self, Finding, SectorReport, SpyRing};
use crate::world::Relation;

const HEADING: &str = "                 old sct rd  rl  def
   sect   de own own eff eff eff eff  civ  mil  shl gun  pet food bars";
const STOCK_WIDTHS: [usize; 7] = [5, 5, 5, 4, 5, 5, 5];

pub async fn spy(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Spy from which sectors? ").await?;
    ctx.finish_with(move |game, reply| {
        let bases = sectors.owned(game, &reply.viewer);
        reply.charge_btus(game, spies::price(sectors.region(game, &reply.viewer).rectangle))?;
        if bases.is_empty() {
            fail!("{}: No sector(s). Name your own, on the border: they send the spies.", sectors.typed);
        }
        row!(reply, "SPY report\n{}", notices::date(game.config, game.now().stamp()));
        heading!(reply, "{HEADING}");
        let mut ring = SpyRing::new(reply.country());
        let spy_from = move |game: &mut Game, reply: &mut Reply, base| {
            ring.spy_from(game, base);
            let (reader, has_findings) = (reply.reader(game), !ring.findings.is_empty());
            for finding in ring.findings.drain(..) {
                describe(reply, &reader, finding);
            }
            Ok(has_findings)
        };
        Ok(Task::counting(game, bases, spy_from, |_, reply, with_findings| {
            if with_findings == 0 {
                say!(reply, "Nothing to report. It takes a sector with mil, next to land that is not yours.");
            }
            Ok(())
        }))
    })
    .await
}

fn describe(out: &mut Output, reader: &Reader, finding: Finding) {
    match finding {
        Finding::Caught { at, is_shot } => {
            say!(out, "Your spy in {} was caught and {}.", reader.place(at), if is_shot { "shot" } else { "deported" });
        }
        Finding::Sector(report) => sector_row(out, &reader.viewer, report),
        Finding::LandUnit { owner, at, report } => {
            row!(out, "{} unit in {}:  {}", allegiance(reader, owner), reader.place(at), reader.scouted(report));
        }
        Finding::Plane { owner, at, plane } => {
            say!(out, "{} plane in {}: {}", allegiance(reader, owner), reader.place(at), reader.label(plane));
        }
    }
}

fn sector_row(out: &mut Output, viewer: &Viewer, report: SectorReport) {
    let [present, planned] = report.designations.map(|designation| viewer.config.tables.sector(designation).letter);
    out.place(viewer.coord(report.at), 4).letter(' ').letter(present).letter(if planned == present {
        ' '
    } else {
        planned
    });
    for figure in report.owners.map(|owner| owner.0.into()).into_iter().chain(report.efficiencies) {
        out.number(figure, 4);
    }
    for (stock, width) in report.stocks.into_iter().zip(STOCK_WIDTHS) {
        out.number(stock, width);
    }
    out.end_line();
}

/// The reader's relation to a unit's owner, and the owner's name: `Neutral (Borea)`.
fn allegiance(reader: &Reader, owner: CountryId) -> String {
    let word = match reader.world.relation(reader.viewer.country, owner) {
        Relation::Allied => "Allied",
        Relation::Friendly | Relation::Neutral => "Neutral",
        Relation::Hostile | Relation::AtWar => "Enemy",
    };
    format!("{word} ({})", reader.world.countries[owner].name)
}
