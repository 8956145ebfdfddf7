//! One socket's queries, answered one at a time beside its commands.

use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use serde_json::Value;
use tokio::sync::mpsc;
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use super::responses::{Outcome, Response, to_json};
use crate::commands::{Asker, Query};

const MOST_WAITING: usize = 64;
/// A query uses up this many times its duration, so that one socket gets only a share of the server.
const SHARE: u32 = 4;
/// What a query uses up at least and at most. One that took longer has waited for an update, or for others.
const LEAST_COST: Duration = Duration::from_millis(5);
const MOST_COST: Duration = Duration::from_millis(100);
/// What a socket that has been quiet may use up at once.
const BURST: Duration = Duration::from_secs(2);
const TOO_MANY: &str = "Too many queries are waiting. Ask again when those have been answered.";

pub struct Queries {
    waiting: mpsc::Sender<(Value, Query)>,
    answers: mpsc::Receiver<Utf8Bytes>,
    /// A task of its own, so that a socket that is slow to read holds no core.
    _worker: AbortOnDropHandle<()>,
}

impl Queries {
    pub fn new(asker: Asker) -> Queries {
        let (waiting, asked) = mpsc::channel(MOST_WAITING);
        let (answered, answers) = mpsc::channel(1);
        Queries { waiting, answers, _worker: AbortOnDropHandle::new(tokio::spawn(work(asker, asked, answered))) }
    }

    /// Queues a query. The error is the answer to one that is refused at once.
    pub fn ask(&self, id: Value, query: Result<Query, String>) -> Result<(), Utf8Bytes> {
        match query {
            Ok(query) => self.waiting.try_send((id.clone(), query)).map_err(|_| answer(id, Err(TOO_MANY.to_owned()))),
            Err(why) => Err(answer(id, Err(why))),
        }
    }

    /// The next answer. Dropping the future loses none.
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        self.answers.recv().await
    }
}

fn answer(id: Value, answer: Result<Value, String>) -> Utf8Bytes {
    to_json(&Response::Answer { id, outcome: answer.map_or_else(Outcome::Error, Outcome::Value) }).into()
}

async fn work(asker: Asker, mut asked: mpsc::Receiver<(Value, Query)>, answered: mpsc::Sender<Utf8Bytes>) {
    let mut paid_off = Instant::now();
    while let Some((id, query)) = asked.recv().await {
        let started = Instant::now();
        let message = answer(id, asker.answer(query).await);
        paid_off = paid_off.max(started) + (started.elapsed() * SHARE).clamp(LEAST_COST, MOST_COST);
        if answered.send(message).await.is_err() {
            return;
        }
        if let Some(debt) = paid_off.duration_since(Instant::now()).checked_sub(BURST) {
            tokio::time::sleep(debt).await;
        }
    }
}
