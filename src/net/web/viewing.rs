//! Where a socket gets the view from. One task follows each audience's view, and all its sockets share the messages.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{broadcast, mpsc, oneshot};

use crate::engine::{Audience, Engine, FeedEnd, why_unwatchable};
use crate::world::World;

/// After a change has been sent, the next are gathered for so long.
const PAUSE: Duration = Duration::from_millis(100);
/// A socket that falls more messages behind than this gets the whole view again.
const MOST_BEHIND: usize = 32;

/// Whether strangers may watch the game.
pub fn can_watch(world: &World) -> bool {
    why_unwatchable(world).is_none()
}

type Message = Result<Utf8Bytes, FeedEnd>;

/// The whole view, and the messages that follow it.
type Start = Result<(Utf8Bytes, broadcast::Receiver<Message>), FeedEnd>;

/// For each audience, the way to ask its task for a start. Each socket asks once at a time, which bounds the queue.
#[derive(Default)]
pub struct Channels(Mutex<BTreeMap<Audience, mpsc::WeakUnboundedSender<oneshot::Sender<Start>>>>);

impl Channels {
    /// The audience's task runs for as long as anybody holds what this returns.
    fn join(&self, engine: &Engine, audience: Audience) -> mpsc::UnboundedSender<oneshot::Sender<Start>> {
        let mut channels = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let running = channels.get(&audience).and_then(|weak| weak.upgrade()).filter(|asks| !asks.is_closed());
        running.unwrap_or_else(|| {
            let (asks, asked) = mpsc::unbounded_channel();
            channels.insert(audience, asks.downgrade());
            tokio::spawn(publish(engine.clone(), audience, asked));
            asks
        })
    }
}

async fn publish(engine: Engine, audience: Audience, mut asked: mpsc::UnboundedReceiver<oneshot::Sender<Start>>) {
    let (messages, mut waiting) = (broadcast::Sender::new(MOST_BEHIND), Vec::new());
    let publishing = async {
        let mut follower = engine.follow(audience).await?;
        loop {
            tokio::select! {
                biased;
                count = asked.recv_many(&mut waiting, usize::MAX) => if count == 0 { return Ok(()) },
                () = follower.changed() => {}
            }
            for message in follower.catch_up().await? {
                let _ = messages.send(Ok(message.into()));
            }
            if !waiting.is_empty() {
                let whole = Utf8Bytes::from(follower.whole().await?);
                for start in waiting.drain(..) {
                    let _ = start.send(Ok((whole.clone(), messages.subscribe())));
                }
            }
            tokio::time::sleep(PAUSE).await;
        }
    };
    if let Err(end) = publishing.await {
        let _ = messages.send(Err(end));
        asked.close();
        while asked.recv_many(&mut waiting, usize::MAX).await > 0 {}
        for start in waiting {
            let _ = start.send(Err(end));
        }
    }
}

enum Stage {
    Starting(oneshot::Receiver<Start>),
    Following(broadcast::Receiver<Message>),
}

/// The `view` and `alert` messages of one socket.
pub struct Feed {
    engine: Engine,
    channels: Arc<Channels>,
    audience: Audience,
    /// Keeps the audience's task running.
    _asks: mpsc::UnboundedSender<oneshot::Sender<Start>>,
    stage: Stage,
}

impl Feed {
    pub fn open(engine: &Engine, channels: &Arc<Channels>, audience: Audience) -> Feed {
        let asks = channels.join(engine, audience);
        let (start, started) = oneshot::channel();
        let _ = asks.send(start);
        Feed {
            engine: engine.clone(),
            channels: channels.clone(),
            audience,
            _asks: asks,
            stage: Stage::Starting(started),
        }
    }

    /// The next message, of which the first is the whole view. Dropping the future loses nothing. An error is final.
    pub async fn next(&mut self) -> Message {
        loop {
            match &mut self.stage {
                Stage::Starting(started) => {
                    // Without an answer, the task had ended just as it was asked.
                    if let Ok(start) = started.await {
                        let (whole, messages) = start?;
                        self.stage = Stage::Following(messages);
                        return Ok(whole);
                    }
                }
                Stage::Following(messages) => match messages.recv().await {
                    Ok(message) => return message,
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => return Err(FeedEnd::Stopped),
                },
            }
            *self = Feed::open(&self.engine, &self.channels, self.audience);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;
    use crate::config::Config;
    use crate::engine::Clock;
    use crate::world::CountryId;
    use crate::worldgen::start::{self, Seeds};

    #[tokio::test]
    async fn a_reader_that_lags_holds_up_nobody_and_gets_the_whole_view_again() {
        let (config, clock) = (Config::for_test("world.generator = 'blank'"), Clock::manual(SystemTime::UNIX_EPOCH));
        let game = start::new_game(config, Seeds { world: 1, dice: 1 }, clock.now()).unwrap().game;
        let (engine, _) = Engine::start(game, None, clock);
        let channels = Arc::default();
        let [mut quick, mut slow] =
            [(); 2].map(|()| Feed::open(&engine, &channels, Audience::Country(CountryId::DEITY)));
        for feed in [&mut quick, &mut slow] {
            assert!(feed.next().await.unwrap().contains(r#""full":true"#));
        }
        let last = MOST_BEHIND as i64 + 1;
        for money in 1..=last {
            engine
                .run(Box::new(move |game, _| game.countries.edit(CountryId::DEITY, |it| it.money = money)))
                .await
                .unwrap();
            let change = quick.next().await.unwrap();
            assert!(change.contains(r#""full":false"#) && change.contains(&format!(r#""money":{money},"#)), "{change}");
        }
        let whole = slow.next().await.unwrap();
        assert!(whole.contains(r#""full":true"#) && whole.contains(&format!(r#""money":{last},"#)), "{whole}");
    }
}
