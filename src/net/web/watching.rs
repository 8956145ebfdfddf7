//! A socket that watches a game of bots.

use super::Site;
use super::queries::Queries;
use super::requests::Request;
use super::responses::Response;
use super::socket::{PARTING, Socket};
use super::viewing::Feed;
use crate::commands::{Asker, Query};
use crate::engine::{Audience, FeedEnd};
use crate::world::CountryId;

const ONLY_WATCHING: &str = "A watcher can only watch, and ask for the sky.";
const STOPPING: &str = "The server is stopping.";

/// Sends the view until there is no more of it, or the socket's place is wanted.
pub async fn watch(site: &Site, mut socket: Socket) {
    let ended = socket.ticket.handle.ended.clone();
    let end = ended.run_until_cancelled(relay(site, &mut socket)).await;
    let exit = match end {
        Some(None) => None,
        Some(Some(FeedEnd::Refused(why))) => Some(Response::Exit { why, reconnect: false }),
        Some(Some(FeedEnd::Stopped)) | None => Some(Response::Exit { why: STOPPING, reconnect: true }),
    };
    if let Some(exit) = exit {
        let _ = tokio::time::timeout(PARTING, socket.respond(exit)).await;
    }
    socket.close("").await;
}

/// `None` if the socket has broken.
async fn relay(site: &Site, socket: &mut Socket) -> Option<FeedEnd> {
    let mut feed = Feed::open(&site.engine, &site.channels, Audience::Watchers);
    // The view is in the deity's coordinates, so the answers must be too.
    let mut queries = Queries::new(Asker::new(site.engine.clone(), site.services.clone(), CountryId::DEITY));
    loop {
        let message = tokio::select! {
            view = feed.next() => match view {
                Ok(view) => view,
                Err(end) => return Some(end),
            },
            Some(answer) = queries.next() => answer,
            request = socket.receive() => match request? {
                Request::Ask { id, query } if query.as_ref().is_ok_and(Query::is_for_watchers) => {
                    let Err(refusal) = queries.ask(id, query) else { continue };
                    refusal
                }
                other => {
                    socket.dismiss(other, ONLY_WATCHING).await?;
                    continue;
                }
            },
        };
        socket.send(message).await?;
    }
}
