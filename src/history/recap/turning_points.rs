//! The moments that decided a game: its public events, the changes of the lead, and the largest conquests.

use std::collections::BTreeMap;

use super::Story;
use crate::config::Symbol;
use crate::english::count;
use crate::history::{Entry, EventKind, Figure, History, PastMap};
use crate::world::CountryId;

/// A country takes the lead with this many times the leader's score, so that a close race is not a string of changes.
const CLEAR_LEAD: f64 = 1.05;
/// A conquest takes at least this many sectors in one turn, and this share of what the loser had.
const LEAST_CONQUEST: i64 = 3;
const LEAST_SHARE_LOST: f64 = 0.1;
const MOST_CONQUESTS: usize = 12;

pub struct TurningPoint {
    /// The frame that shows it.
    pub frame: usize,
    pub turn: i32,
    /// The name of an [`EventKind`], `lead` or `conquest`.
    pub kind: &'static str,
    /// The place among the story's careers of the country that it is chiefly about.
    pub career: Option<usize>,
    pub text: String,
}

/// In the order of their happening. Within a frame the fighting comes before its outcome.
pub fn find(story: &Story, history: &History) -> Vec<TurningPoint> {
    let mut points: Vec<_> = [events(story, history), conquests(story), leads(story)].into_iter().flatten().collect();
    let outcomes = [EventKind::Defeat, EventKind::NearVictory, EventKind::Ended].map(Symbol::name);
    points.sort_by_key(|point| (point.frame, outcomes.iter().position(|&kind| kind == point.kind)));
    points
}

fn events(story: &Story, history: &History) -> Vec<TurningPoint> {
    let (mut points, mut frames) = (Vec::new(), 0_usize);
    for entry in history.entries() {
        let event = match entry {
            Entry::Event(event) if !matches!(event.kind, EventKind::Paused | EventKind::Resumed) => event,
            Entry::Event(_) => continue,
            Entry::Frame(_) => {
                frames += 1;
                continue;
            }
        };
        let shown_in = if event.kind == EventKind::Began { frames.saturating_sub(1) } else { frames };
        let frame = shown_in.min(story.frames.len().saturating_sub(1));
        let career = story.place_of(event.country, frame);
        points.push(TurningPoint { frame, turn: event.turn, kind: event.kind.name(), career, text: event.text });
    }
    points
}

fn point(story: &Story, frame: usize, kind: &'static str, career: usize, deed: String) -> TurningPoint {
    let moment = story.frames[frame].moment;
    let text = format!("{} {deed}.", story.careers[career].identity.name);
    TurningPoint {
        frame,
        turn: moment.update.saturating_add(moment.is_mid_turn.into()),
        kind,
        career: Some(career),
        text,
    }
}

fn leads(story: &Story) -> Vec<TurningPoint> {
    let (mut points, mut leader) = (Vec::new(), None);
    for frame in 0..story.frames.len() {
        let score = |place: usize| story.careers[place].figures_in(frame).map_or(0.0, |all| Figure::Score.value(all));
        let Some(best) = (0..story.careers.len()).max_by(|&one, &other| score(one).total_cmp(&score(other))) else {
            break;
        };
        let others = || (0..story.careers.len()).filter(|&place| place != best).map(score).fold(0.0, f64::max);
        let to_beat = leader.map_or_else(others, score);
        if leader != Some(best) && score(best) > to_beat * CLEAR_LEAD {
            let from = leader.replace(best).map(|old| format!(" from {}", story.careers[old].identity.name));
            points.push(point(story, frame, "lead", best, format!("has taken the lead{}", from.unwrap_or_default())));
        }
    }
    points
}

fn conquests(story: &Story) -> Vec<TurningPoint> {
    let (mut found, mut map) = (Vec::new(), PastMap::sea(story.world.grid));
    for (frame, changes) in story.frames.iter().enumerate() {
        let mut taken: BTreeMap<(CountryId, CountryId), i64> = BTreeMap::new();
        map.apply(&changes.runs, |old, new| {
            if old.owner != new.owner && ![old.owner, new.owner].contains(&CountryId::NOBODY) {
                *taken.entry((new.owner, old.owner)).or_default() += 1;
            }
        });
        let conquest = |((winner, loser), sectors): ((CountryId, CountryId), i64)| {
            let before = frame.checked_sub(1)?;
            let (winner, loser) = (story.place_of(winner, frame)?, &story.careers[story.place_of(loser, before)?]);
            let had = Figure::Sectors.value(loser.figures_in(before)?);
            let deed = format!("has taken {} from {}", count(sectors, "sector"), loser.identity.name);
            (sectors as f64 >= had * LEAST_SHARE_LOST).then(|| (sectors, point(story, frame, "conquest", winner, deed)))
        };
        found.extend(taken.into_iter().filter(|&(_, sectors)| sectors >= LEAST_CONQUEST).filter_map(conquest));
    }
    found.sort_by_key(|&(sectors, _)| -sectors);
    found.into_iter().take(MOST_CONQUESTS).map(|(_, point)| point).collect()
}
