//! Posting public events to `server.webhook`, one at a time and in order. The game never waits for it.

mod message;
mod request;

use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;

use crate::engine::{Clock, Post};
use request::{Answer, Poster};

/// The seconds between the tries at one post. When they are used up, it is dropped.
const PAUSES: [f64; 3] = [2.0, 10.0, 30.0];
/// However long a service asks to be left alone, it is tried again after this many seconds.
const LONGEST_PAUSE: f64 = 300.0;

/// Posts until the world actor has ended, and nothing waits.
pub async fn run(mut posts: Receiver<Post>, clock: Clock) {
    let mut poster = None;
    loop {
        match posts.recv().await {
            Ok(post) => deliver(poster.get_or_insert_with(Poster::new), &post, &clock).await,
            Err(RecvError::Lagged(dropped)) => tracing::warn!(dropped, "server.webhook cannot keep up with the events"),
            Err(RecvError::Closed) => return,
        }
    }
}

async fn deliver(poster: &Poster, post: &Post, clock: &Clock) {
    let mut pauses = PAUSES.into_iter();
    loop {
        let (why, asked) = match poster.post(&post.webhook, message::json(&post.text)).await {
            Answer::Taken => return,
            Answer::Refused(status) => {
                return tracing::warn!(status, "server.webhook refused an event: check that its URL is still right");
            }
            Answer::Busy(seconds) => ("too many requests".to_owned(), seconds),
            Answer::Failed(why) => (why, None),
        };
        let asked = asked.map(|seconds| seconds.min(LONGEST_PAUSE));
        let pause = pauses.next();
        match pause {
            Some(_) => tracing::info!(why, "server.webhook did not take an event, which will be posted again"),
            None => tracing::warn!(why, "server.webhook did not take an event, which is dropped"),
        }
        // A wait that was asked for holds for the next event too.
        clock.sleep_until(clock.now().plus_seconds(asked.or(pause).unwrap_or_default())).await;
        if pause.is_none() {
            return;
        }
    }
}
