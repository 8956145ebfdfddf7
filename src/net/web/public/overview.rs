//! Fetching the game's overview for any number of strangers, at a bounded cost to the actor.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::commands::public::Overview;
use crate::engine::{Engine, StepError};

/// After a copy, the actor is left alone for so many times as long as the copy took.
const REST_FACTOR: u32 = 50;
const SHORTEST_REST: Duration = Duration::from_millis(10);
const LONGEST_REST: Duration = Duration::from_secs(1);

/// A private game has no overview.
type Copied = Result<Option<Arc<Overview>>, StepError>;

#[derive(Default)]
pub struct Overviews(Mutex<Latest>);

#[derive(Default)]
struct Latest {
    /// The last copy, and when it was asked for.
    copy: Option<(Instant, Copied)>,
    /// When the actor was last asked or last answered. A request that is dropped halfway counts too.
    disturbed: Option<Instant>,
    took: Duration,
}

impl Overviews {
    /// An overview that is no older than this call. All who are waiting when a copy is asked for share that one.
    pub async fn fresh(&self, engine: &Engine) -> Copied {
        let arrived = Instant::now();
        let mut latest = self.0.lock().await;
        if let Some((_, copy)) = latest.copy.as_ref().filter(|(asked, _)| *asked > arrived) {
            return copy.clone();
        }
        if let Some(disturbed) = latest.disturbed {
            let rest = (latest.took * REST_FACTOR).clamp(SHORTEST_REST, LONGEST_REST);
            tokio::time::sleep_until((disturbed + rest).into()).await;
        }
        let asked = *latest.disturbed.insert(Instant::now());
        let timed = engine.read_stored(|game| {
            let started = Instant::now();
            (Overview::of(game).map(Arc::new), started.elapsed())
        });
        let timed = timed.await;
        let took = timed.as_ref().map_or(LONGEST_REST, |&(_, took)| took);
        let copy = timed.map(|(overview, _)| overview);
        *latest = Latest { copy: Some((asked, copy.clone())), disturbed: Some(Instant::now()), took };
        copy
    }
}
