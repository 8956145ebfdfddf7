//! Logging in for an Empire client. Clients compare several of these replies word for word.

use super::{EmpireCodec, Id};
use crate::accounts::{Company, Identity, Refusal};
use crate::commands::{Console, Input, Player, Prompt, say};
use crate::config::names;
use crate::net::login::LoginService;
use crate::net::session::Session;
use crate::net::wire::{Stream, Wire};
use crate::syntax::{CommandLine, leading_number};
use crate::world::Status;

const PROTOCOL_VERSION: &str = "2";
const MAX_USER_BYTES: usize = 31;

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Client,
    Country,
    Kill,
    Options,
    Password,
    Play,
    Quit,
    Sanctuaries,
    User,
}

const VERBS: [(&str, Verb); 9] = [
    ("client", Verb::Client),
    ("coun", Verb::Country),
    ("kill", Verb::Kill),
    ("options", Verb::Options),
    ("pass", Verb::Password),
    ("play", Verb::Play),
    ("quit", Verb::Quit),
    ("sanc", Verb::Sanctuaries),
    ("user", Verb::User),
];

/// Whether a connection's first line is a client's. Anything else is a person's.
pub fn is_opening(line: &str) -> bool {
    let line = CommandLine::parse_plain(line.to_owned());
    let has_argument = line.word(1).is_some();
    VERBS.iter().any(|&(name, verb)| line.word(0) == Some(name) && (verb != Verb::Play || has_argument))
}

/// One reply line: the error's id is `a`, `b` or `3`.
type Answer<T = String> = Result<T, (Id, String)>;

struct Handshake<'a, S> {
    session: &'a mut Session<Wire<S, EmpireCodec>>,
    service: &'a LoginService,
    user: String,
    company: Company,
    picked: Option<String>,
    accepted: Option<Identity>,
    player: Option<Player>,
}

/// Answers the client's lines, from `first` on, until it has logged in. `None` if it leaves without playing.
pub async fn log_in(
    session: &mut Session<Wire<impl Stream, EmpireCodec>>,
    service: &LoginService,
    first: String,
) -> Option<Player> {
    session.transport.codec.lines.is_client = true;
    let mut handshake = Handshake {
        session,
        service,
        user: String::new(),
        company: Company::Alone,
        picked: None,
        accepted: None,
        player: None,
    };
    let mut line = first;
    loop {
        let answer = handshake.obey(&CommandLine::parse_plain(line)).await?;
        if handshake.player.is_some() {
            handshake.session.transport.codec.is_playing = true;
            handshake.session.transport.encode((Id::Init, PROTOCOL_VERSION));
            return handshake.player;
        }
        let (id, text) = answer.map_or_else(|refusal| refusal, |text| (Id::Ok, text));
        handshake.session.transport.encode((id, text.as_str()));
        line = match handshake.session.read(Prompt::Silent).await {
            Input::Line(line) => line,
            Input::Interrupt => String::new(),
            Input::End | Input::Closed => return None,
        };
    }
}

fn missing(what: &str) -> (Id, String) {
    (Id::BadCommand, format!("that needs {what}"))
}

fn refused(refusal: Refusal) -> (Id, String) {
    match refusal {
        Refusal::InUse(Some(by)) => (Id::Exit, format!("country in use by {by}")),
        Refusal::InUse(None) => (Id::Exit, "country in use".to_owned()),
        Refusal::WrongAddress => (Id::Exit, "a deity may not log in from this address: see deity.privip".to_owned()),
        Refusal::Bot => (Id::Exit, "the computer plays this country: ask the deity for it".to_owned()),
        Refusal::Forbidden(why) => (Id::Exit, why),
        Refusal::Void => (Id::Error, "the country has changed: give its password again".to_owned()),
    }
}

impl<S: Stream> Handshake<'_, S> {
    /// The reply to one line, or `None` for `quit`.
    async fn obey(&mut self, line: &CommandLine) -> Option<Answer> {
        let is_blitz = self.service.engine.config().options.blitz;
        let verbs = VERBS.into_iter().filter(|&(_, verb)| verb != Verb::Sanctuaries || is_blitz);
        // The word is not repeated: it may be a password sent at the wrong moment.
        let Ok(verb) = names::find(line.word(0).unwrap_or_default(), verbs) else {
            return Some(Err((
                Id::BadCommand,
                "unknown or ambiguous: log in with user, coun, pass and play".to_owned(),
            )));
        };
        let arguments: Vec<&str> = line.words().skip(1).collect();
        let first = arguments.first().copied();
        Some(match verb {
            Verb::Client => {
                first.map(|_| format!("talking to {}", arguments.join(" "))).ok_or_else(|| missing("a name"))
            }
            Verb::User => self.name_user(first),
            Verb::Options => self.set_options(&arguments),
            Verb::Country => self.pick(first).await,
            Verb::Password => self.check_password(first).await,
            Verb::Play => self.play(&arguments).await,
            Verb::Kill => self.kill().await,
            Verb::Sanctuaries => self.list_sanctuaries().await,
            Verb::Quit => return None,
        })
    }

    fn name_user(&mut self, name: Option<&str>) -> Answer {
        let name = name.ok_or_else(|| missing("a user's name"))?;
        self.user = name.chars().filter(|letter| !letter.is_control()).take(MAX_USER_BYTES).collect();
        Ok(format!("hello {name}"))
    }

    fn set_options(&mut self, settings: &[&str]) -> Answer {
        if settings.is_empty() {
            say!(self.session, "utf-8={}", u8::from(self.session.transport.codec.is_utf8));
            return Ok(String::new());
        }
        for setting in settings {
            let (name, value) = setting.split_once('=').unwrap_or((setting, "1"));
            let is_on = leading_number(value).is_some_and(|(value, _)| value != 0);
            match name {
                "utf-8" => self.session.transport.codec.is_utf8 = is_on,
                "join" => self.company = if is_on { Company::CoRulers } else { Company::Alone },
                _ => return Err((Id::BadCommand, format!("there is no option {name}: they are utf-8 and join"))),
            }
        }
        Ok("Accepted".to_owned())
    }

    async fn pick(&mut self, name: Option<&str>) -> Answer {
        let name = name.ok_or_else(|| missing("a country's name"))?;
        self.accepted = None;
        self.picked = self.service.find(name.to_owned()).await.map(|identity| identity.name);
        match self.picked {
            Some(_) => Ok(format!("country name {name}")),
            None => {
                self.service.record_denial(None, "no such country");
                Err((Id::Error, format!("there is no country called {name}")))
            }
        }
    }

    async fn check_password(&mut self, password: Option<&str>) -> Answer {
        let password = password.ok_or_else(|| missing("a password"))?;
        self.accepted = None;
        let no_country = || (Id::Error, "pick a country first, with coun".to_owned());
        let identity = self.service.find(self.picked.clone().ok_or_else(no_country)?).await.ok_or_else(no_country)?;
        // If the client has gone, sending it the earlier replies brings that to light.
        self.session.flush().await;
        match self.service.accepts(&identity, password, self.session.has_gone()).await {
            Some(true) => {}
            Some(false) => return Err((Id::Error, "wrong password".to_owned())),
            None => {
                return Err((Id::Error, "the password was not checked, since the connection is closing".to_owned()));
            }
        }
        self.accepted = Some(identity);
        Ok("password ok".to_owned())
    }

    fn identity(&self) -> Answer<&Identity> {
        self.accepted.as_ref().ok_or_else(|| (Id::Error, "give a country and its password first".to_owned()))
    }

    async fn play(&mut self, arguments: &[&str]) -> Answer {
        if let Some(&user) = arguments.first() {
            self.name_user(Some(user))?;
        }
        if let Some(&country) = arguments.get(1) {
            self.pick(Some(country)).await?;
        }
        if let Some(&password) = arguments.get(2) {
            self.check_password(Some(password)).await?;
        }
        let joined = self.service.join(self.identity()?, &self.user, self.company, self.session.terminal());
        self.player = Some(joined.await.map_err(refused)?);
        Ok(String::new())
    }

    async fn kill(&mut self) -> Answer {
        let was_playing = self.service.evict(self.identity()?, &self.user).await.map_err(refused)?;
        Err((Id::Exit, if was_playing { "closed socket of offending job" } else { "country not in use" }.to_owned()))
    }

    async fn list_sanctuaries(&mut self) -> Answer {
        let names = self.service.look_up(|world| {
            let waiting = world.countries_in_use().filter(|country| country.status == Status::Sanctuary);
            waiting.map(|country| format!("\n{}", country.name)).collect::<String>()
        });
        match names.await.filter(|names| !names.is_empty()) {
            Some(names) => {
                say!(self.session, "Countries still in sanctuary:{names}");
                Ok("that is all".to_owned())
            }
            None => Ok("no country is in sanctuary".to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::accounts::names::check_for_signup;
    use crate::config::Config;
    use crate::world::{Dice, World};

    #[test]
    fn nobody_can_sign_up_under_a_name_that_would_be_taken_for_a_client() {
        let world = World::blank(Config::parse(Path::new("config.toml"), "").unwrap().leak(), Dice::new(1));
        for (verb, _) in super::VERBS {
            assert!(check_for_signup(&world, verb).unwrap_err().contains("at login"));
            assert_eq!(check_for_signup(&world, &format!("{verb}land")), Ok(()));
        }
    }
}
