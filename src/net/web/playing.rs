//! A socket that plays: what it sends goes to its seat, and it gets output, answers and the view.

use super::Site;
use super::queries::Queries;
use super::requests::{Action, Request};
use super::responses::{Response, Welcome};
use super::seat::{Event, Hold};
use super::socket::{PARTING, Socket};
use super::viewing::Feed;
use crate::commands::{Asker, Input, Window};
use crate::engine::{Audience, FeedEnd};
use crate::net::transport::{Flaw, Incoming};

/// Plays until the session ends, the socket breaks, or another takes the seat.
pub async fn play(site: &Site, mut socket: Socket, hold: Hold, welcome: Welcome) {
    let seat = hold.seat.clone();
    socket.ticket = seat.ticket.clone();
    let lost = hold.until_lost();
    tokio::select! {
        _ = relay(site, &mut socket, hold, welcome) => {}
        // A socket that has lost its seat is told so, unless it has stalled.
        () = async { lost.await; tokio::time::sleep(PARTING).await } => {}
    }
    seat.report_presence().await;
    socket.close("").await;
}

async fn relay(site: &Site, socket: &mut Socket, mut hold: Hold, welcome: Welcome) -> Option<()> {
    let (country, ended) = (hold.seat.session.country, hold.seat.ticket.handle.ended.clone());
    socket.respond(Response::Welcome(welcome)).await?;
    let mut feed = Feed::open(&site.engine, &site.channels, Audience::Country(country));
    let mut has_view = true;
    let mut queries = Queries::new(Asker::new(site.engine.clone(), site.services.clone(), country));
    loop {
        let has_room = hold.has_room();
        let seen = tokio::select! {
            event = hold.next(!has_room) => {
                match event {
                    Event::Say(message) => socket.send(message).await?,
                    Event::Room => {}
                    Event::Over => return None,
                }
                continue;
            }
            request = socket.receive(), if has_room => {
                obey(site, socket, &hold, &queries, request?).await?;
                continue;
            }
            Some(answer) = queries.next() => answer,
            view = feed.next(), if has_view => match view {
                Ok(view) => view,
                Err(end) => {
                    has_view = false;
                    if let FeedEnd::Refused(why) = end {
                        socket.respond(Response::Error { why }).await?;
                    }
                    continue;
                }
            },
        };
        // Once the session has been ended, the country may be somebody else's.
        if !ended.is_cancelled() {
            socket.send(seen).await?;
        }
    }
}

async fn obey(site: &Site, socket: &mut Socket, hold: &Hold, queries: &Queries, request: Request) -> Option<()> {
    match request {
        Request::Act(Action::Line { seq: 0, .. } | Action::Abort { seq: 0 } | Action::End { seq: 0 }) => {
            socket.dismiss(request, "That is ignored, since seq counts from 1.").await?;
        }
        Request::Act(Action::Line { seq, text }) => hold.offer(seq, line(site, text)),
        Request::Act(Action::Abort { seq }) => hold.offer(seq, Incoming::Input(Input::Interrupt)),
        Request::Act(Action::End { seq }) => hold.offer(seq, Incoming::Input(Input::End)),
        Request::Act(Action::Window { columns }) => hold.set_window(Window::new(columns, 0)),
        Request::Act(Action::Logout { .. }) => super::login::log_out(site, hold.seat.token.clone()).await,
        Request::Ask { id, query } => {
            if let Err(refusal) = queries.ask(id, query) {
                socket.send(refusal).await?;
            }
        }
        _ => socket.dismiss(request, "This socket is logged in already. Open another.").await?,
    }
    Some(())
}

fn line(site: &Site, text: String) -> Incoming {
    if text.len() > site.engine.config().server.max_line_bytes as usize {
        Incoming::Flawed(Flaw::TooLong)
    } else if text.contains(['\n', '\r']) {
        Incoming::Flawed(Flaw::SeveralLines)
    } else {
        Incoming::Input(Input::Line(text))
    }
}
