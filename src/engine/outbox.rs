//! The posts for `server.webhook`: held until their step is stored, and then queued for whoever sends them.

use tokio::sync::broadcast;

use crate::config::Webhook;
use crate::english::count;
use crate::notices;
use crate::rules::clock;
use crate::world::{Phase, World};

/// This many posts wait to be sent. Beyond that the oldest makes way, so the end of a game is never the one to go.
const MOST_WAITING: usize = 64;

/// A public event in words, and the webhook that was set when it happened.
#[derive(Clone)]
pub struct Post {
    pub webhook: Webhook,
    pub text: String,
}

pub struct Outbox {
    held: Vec<Post>,
    queue: broadcast::Sender<Post>,
    /// Whether the next update was still too far off for its reminder, when last looked at.
    was_early: bool,
}

impl Outbox {
    pub fn new() -> Outbox {
        Outbox { held: Vec::new(), queue: broadcast::Sender::new(MOST_WAITING), was_early: false }
    }

    pub fn subscribe(&self) -> broadcast::Receiver<Post> {
        self.queue.subscribe()
    }

    pub fn hold(&mut self, world: &World, text: String) {
        let webhook = &world.config.server.webhook;
        if webhook.0.is_some() {
            self.held.push(Post { webhook: webhook.clone(), text });
        }
    }

    /// Whether there are posts that wait for a commit.
    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// Queues what was held, once it has been committed.
    pub fn release(&mut self) {
        for post in self.held.drain(..) {
            let _ = self.queue.send(post);
        }
    }

    /// Holds a reminder if the next update has just come within `server.webhook_reminder`. So there is none for a turn
    /// that is shorter than that, and no second one after a restart.
    pub fn remind(&mut self, world: &World) {
        let server = &world.config.server;
        if server.webhook.0.is_none() || world.phase() != Phase::Running || world.state.updates_disabled {
            return;
        }
        let Some(due) = clock::coming_updates(world).next() else { return };
        let minutes = (due.seconds_since(world.now()) / 60.0).ceil() as i64;
        let is_early = minutes > server.webhook_reminder.into();
        if std::mem::replace(&mut self.was_early, is_early) && !is_early && minutes > 0 {
            let (turn, date) = (world.state.turn, notices::date_to_the_minute(world.config, due.stamp()));
            self.hold(world, format!("Update {turn} is due in {}, on {date}.", count(minutes, "minute")));
        }
    }
}
