//! A socket that has no seat yet: the greeting, and the four ways to get one.

use super::client::UNKNOWN;
use super::requests::{Action, Entry, Proof, Request};
use super::responses::{PROTOCOL, Refused, Response, Welcome};
use super::seat::{Hold, Seat};
use super::socket::{Socket, Upgraded};
use super::transport::{self, SeatTransport};
use super::{Site, playing};
use super::{viewing, watching};
use crate::accounts::{Company, Identity, Refusal, names, passwords, signup, tokens};
use crate::commands::{Player, Window};
use crate::engine::SessionHandle;
use crate::engine::why_unwatchable;
use crate::net::entrance::Arrival;
use crate::net::login::LoginService;
use crate::net::session;

/// What `players` shows for a page, which gives no user name.
const USER: &str = "web";
const LOGGED_OUT: &str = "You have logged out.";
const HIDDEN_DEITY: &str = "A deity may not log in here, since a proxy may be hiding your address. \
                            Use telnet or SSH, or see server.web_proxies.";

/// Why an attempt has come to nothing.
enum Stop {
    Refused(Refused),
    /// The other end has left, or the server is stopping.
    Gone,
}

impl From<String> for Stop {
    fn from(why: String) -> Stop {
        Stop::Refused(why.into())
    }
}

/// What a socket has been let in to.
enum Admission {
    NewSeat { player: Box<Player>, identity: Identity, token: String },
    OldSeat { hold: Hold, identity: Identity, token: String },
    Watch,
}

struct Attempts<'a> {
    site: &'a Site,
    service: &'a LoginService,
    socket: &'a mut Socket,
    window: Window,
    /// The session whose link has been followed.
    companion: Option<SessionHandle>,
}

/// Serves a WebSocket until it closes.
pub async fn serve(site: &Site, upgraded: Upgraded, mut arrival: Arrival) {
    arrival.relocate(upgraded.client.address, session::end_of_grace(&site.engine));
    let mut socket = Socket::new(upgraded, site.engine.clock.clone(), arrival.ticket.clone());
    let mut attempts =
        Attempts { site, service: &arrival.login, socket: &mut socket, window: Window::default(), companion: None };
    let admission = attempts.until_admitted(&arrival).await;
    let Attempts { window, companion, .. } = attempts;
    let (hold, identity, token, resumed) = match admission {
        Some(Admission::NewSeat { player, identity, token }) => {
            (open_seat(site, arrival, *player, token.clone(), window, companion), identity, token, false)
        }
        Some(Admission::OldSeat { hold, identity, token }) => {
            // The seat has a place of its own.
            drop(arrival);
            (hold, identity, token, true)
        }
        Some(Admission::Watch) => return watching::watch(site, socket).await,
        None => return socket.close("This socket was not logged in. Open another when you are ready.").await,
    };
    let welcome = Welcome {
        token,
        seat: hold.seat.id.clone(),
        country: identity.country.0.into(),
        name: identity.name,
        deity: identity.is_deity,
        resumed,
        taken: hold.accepted,
        missed: hold.has_missed,
    };
    playing::play(site, socket, hold, welcome).await;
}

/// Starts the session, in a task that outlives the socket.
fn open_seat(
    site: &Site,
    arrival: Arrival,
    player: Player,
    token: String,
    window: Window,
    companion: Option<SessionHandle>,
) -> Hold {
    let seat = Seat::new(token, player.session(), arrival.ticket.clone(), site.engine.clone());
    let hold = seat.take(0);
    hold.set_window(window);
    let (mut session, _) = arrival.begin(SeatTransport::new(seat.clone(), site.seats.clone()));
    session.stand_beside(companion);
    site.tasks.spawn(async move {
        let keeping = async {
            seat.give_up_when_abandoned().await;
            std::future::pending().await
        };
        tokio::select! {
            () = session.play_and_close(Some(player)) => {}
            () = keeping => {}
        }
    });
    hold
}

/// Kills a token, and ends the session of every page that has it.
pub async fn log_out(site: &Site, token: String) {
    let revoked = token.clone();
    let _ = site.engine.run(Box::new(move |game, _| tokens::revoke(game, &revoked))).await;
    for seat in site.seats.lock().values().filter(|seat| seat.token == token) {
        seat.ticket.handle.end(LOGGED_OUT.to_owned());
    }
}

impl Attempts<'_> {
    async fn until_admitted(&mut self, arrival: &Arrival) -> Option<Admission> {
        self.greet().await?;
        loop {
            let attempt = match arrival.in_time(self.socket.receive()).await?? {
                Request::Enter(entry) => self.enter(entry).await,
                Request::Act(Action::Watch) => match self.service.look_up(why_unwatchable).await? {
                    Some(why) => Err(Stop::from(why.to_owned())),
                    None => Ok(Admission::Watch),
                },
                Request::Act(Action::Window { columns }) => {
                    self.window = Window::new(columns, 0);
                    continue;
                }
                Request::Act(Action::Logout { token: Some(token) }) => {
                    log_out(self.site, token).await;
                    return None;
                }
                other => {
                    self.socket.dismiss(other, "Log in first.").await?;
                    continue;
                }
            };
            match attempt {
                Ok(admission) => return Some(admission),
                Err(Stop::Refused(refused)) => self.socket.respond(Response::Refused(refused)).await?,
                Err(Stop::Gone) => return None,
            }
        }
    }

    async fn greet(&mut self) -> Option<()> {
        let (signup, why_closed) = match self.service.needs_code().await? {
            Ok(true) => ("code", None),
            Ok(false) => ("open", None),
            Err(why) => ("closed", Some(why)),
        };
        let (can_watch, config) = (self.service.look_up(viewing::can_watch).await?, self.site.engine.config());
        let (game, max_line_bytes) = (config.game_name(), config.server.max_line_bytes);
        let hello = Response::Hello { protocol: PROTOCOL, game, signup, why_closed, can_watch, max_line_bytes };
        self.socket.respond(hello).await
    }

    async fn enter(&mut self, Entry { proof, take_over }: Entry) -> Result<Admission, Stop> {
        let identity = match proof {
            Proof::Login { country, password } => self.check_password(country, &password).await?,
            Proof::Signup { country, password, code } => self.sign_up(country, password, code).await?,
            Proof::Link { code } => return self.follow_link(code, take_over).await,
            Proof::Resume { token, seat, heard } => return self.resume(token, seat, heard, take_over).await,
        };
        self.join(identity, None, take_over).await
    }

    async fn check_password(&mut self, name: String, password: &str) -> Result<Identity, Stop> {
        let found = self.service.find_typed(name.trim().to_owned()).await.ok_or(Stop::Gone)?;
        let identity = found.inspect_err(|_| self.service.record_denial(None, "no such country"))?;
        match self.service.accepts(&identity, password, self.socket.has_gone()).await.ok_or(Stop::Gone)? {
            true => Ok(identity),
            false => Err(identity.wrong_password().into()),
        }
    }

    /// Everything that can be wrong is checked before the password is hashed.
    async fn sign_up(&mut self, name: String, password: String, code: Option<String>) -> Result<Identity, Stop> {
        let needs_code = self.service.needs_code().await.ok_or(Stop::Gone)??;
        let code = code.filter(|code| needs_code && !code.trim().is_empty());
        match &code {
            None if needs_code => return Err(signup::NO_CODE.to_owned().into()),
            Some(code) if !self.service.accepts_code(code).await.ok_or(Stop::Gone)? => {
                return Err(signup::BAD_CODE.to_owned().into());
            }
            _ => {}
        }
        let name = name.trim().to_owned();
        let checked = self.service.look_up(move |world| names::check_for_signup(world, &name).map(|()| name));
        let name = checked.await.ok_or(Stop::Gone)??;
        passwords::check(&password)?;
        Ok(self.service.sign_up(name, password, code).await.ok_or(Stop::Gone)??)
    }

    async fn follow_link(&mut self, code: String, take_over: bool) -> Result<Admission, Stop> {
        let (links, clock) = (&self.site.services.accounts.links, &self.site.engine.clock);
        let checked = match links.take(&code, clock.now()) {
            Some(link) => self.service.look_up(|world| link.identity(world).zip(Some(link))).await.ok_or(Stop::Gone)?,
            None => None,
        };
        let Some((identity, link)) = checked else {
            return Err(self.expired("link", "That link has been used, or is too old. Type `link` for another."));
        };
        let admission = self.join(identity, None, take_over).await;
        match &admission {
            Ok(_) => self.companion = Some(link.maker),
            // The page may ask again, to take over.
            Err(Stop::Refused(Refused { in_use: true, .. })) => links.keep(link, clock.now()),
            Err(_) => {}
        }
        admission
    }

    async fn resume(
        &mut self,
        token: String,
        seat: Option<String>,
        heard: Option<u64>,
        take_over: bool,
    ) -> Result<Admission, Stop> {
        let shown = token.clone();
        let Some(identity) = self.service.look_up(move |world| tokens::find(world, &shown)).await.ok_or(Stop::Gone)?
        else {
            return Err(self.expired("token", "This login has expired. Log in again."));
        };
        let seat = seat.and_then(|id| self.site.seats.lock().get(&id).cloned());
        if let Some(seat) = seat.filter(|seat| seat.token == token && seat.is_kept())
            && self.service.rejoin(&identity, seat.session).await.map_err(|why| self.explain(&identity, why))?
        {
            seat.ticket.relocate(self.service.address);
            let hold = seat.take(heard.unwrap_or(0));
            if self.window != Window::default() {
                hold.set_window(self.window);
            }
            seat.report_presence().await;
            return Ok(Admission::OldSeat { hold, identity, token });
        }
        self.join(identity, Some(token), take_over).await
    }

    /// Logs in as a co-ruler, as SSH does. A page that has no token is given one.
    async fn join(&mut self, identity: Identity, token: Option<String>, take_over: bool) -> Result<Admission, Stop> {
        let (service, terminal) = (self.service, transport::terminal(self.window));
        let mut joined = service.join(&identity, USER, Company::CoRulers, terminal).await;
        if take_over && matches!(joined, Err(Refusal::InUse(_))) {
            // Whatever would make this fail also refuses the next try.
            let _ = service.evict(&identity, USER).await;
            joined = service.join(&identity, USER, Company::CoRulers, terminal).await;
        }
        let player = Box::new(joined.map_err(|why| self.explain(&identity, why))?);
        let token = match token {
            Some(token) => token,
            None => service.issue_token(&identity, player.session()).await.ok_or(Stop::Gone)?,
        };
        Ok(Admission::NewSeat { player, identity, token })
    }

    fn expired(&self, what: &str, why: &str) -> Stop {
        self.service.record_denial(None, &format!("a {what} that is not valid"));
        Stop::Refused(Refused { why: why.to_owned(), expired: true, in_use: false })
    }

    fn explain(&self, identity: &Identity, refusal: Refusal) -> Stop {
        let why = match &refusal {
            Refusal::WrongAddress if self.service.address == UNKNOWN => HIDDEN_DEITY.to_owned(),
            _ => refusal.clone().explain(identity),
        };
        Stop::Refused(Refused { why, expired: false, in_use: matches!(refusal, Refusal::InUse(_)) })
    }
}
