//! The login phase for an Empire client. Clients compare several of these replies word for word.

use super::codec::Id;
use crate::commands::{Console, Input, Player, Prompt, Refusal};
use crate::config::names;
use crate::net::login::{Account, Gate};
use crate::net::session::Connection;
use crate::syntax::CommandLine;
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

struct Handshake<'a> {
    connection: &'a mut Connection,
    gate: &'a Gate,
    user: String,
    picked: Option<String>,
    accepted: Option<Account>,
    player: Option<Player>,
}

/// `None` if the client leaves without playing.
pub async fn run(connection: &mut Connection, gate: &Gate, first: String) -> Option<Player> {
    connection.become_client();
    let mut handshake = Handshake { connection, gate, user: String::new(), picked: None, accepted: None, player: None };
    let mut line = first;
    loop {
        let answer = handshake.obey(&CommandLine::parse_plain(line)).await?;
        if handshake.player.is_some() {
            handshake.connection.start_playing(PROTOCOL_VERSION);
            return handshake.player;
        }
        let (id, text) = answer.map_or_else(|refusal| refusal, |text| (Id::Ok, text));
        handshake.connection.send(id, &text);
        line = match handshake.connection.read(Prompt::Silent).await {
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
        Refusal::Void => (Id::Error, "the country has changed: give its password again".to_owned()),
    }
}

impl Handshake<'_> {
    /// `None` for `quit`.
    async fn obey(&mut self, line: &CommandLine) -> Option<Answer> {
        let is_blitz = self.gate.engine.config.options.blitz;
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
            let state = format!("utf-8={}", u8::from(self.connection.is_utf8()));
            self.connection.send(Id::Data, &state);
            return Ok(String::new());
        }
        for setting in settings {
            let (name, value) = setting.split_once('=').unwrap_or((setting, "1"));
            if name != "utf-8" {
                return Err((Id::BadCommand, format!("there is no option {name}: the only one is utf-8")));
            }
            self.connection.set_utf8(crate::syntax::leading_number(value).is_some_and(|(value, _)| value != 0));
        }
        Ok("Accepted".to_owned())
    }

    async fn pick(&mut self, name: Option<&str>) -> Answer {
        let name = name.ok_or_else(|| missing("a country's name"))?;
        self.accepted = None;
        self.picked = self.gate.find(name.to_owned()).await.map(|account| account.name);
        match self.picked {
            Some(_) => Ok(format!("country name {name}")),
            None => Err((Id::Error, format!("there is no country called {name}"))),
        }
    }

    async fn check_password(&mut self, password: Option<&str>) -> Answer {
        let password = password.ok_or_else(|| missing("a password"))?;
        self.accepted = None;
        let no_country = || (Id::Error, "pick a country first, with coun".to_owned());
        let account = self.gate.find(self.picked.clone().ok_or_else(no_country)?).await.ok_or_else(no_country)?;
        if !self.gate.accepts(&account, password).await {
            return Err((Id::Error, "wrong password".to_owned()));
        }
        self.accepted = Some(account);
        Ok("password ok".to_owned())
    }

    fn account(&self) -> Answer<&Account> {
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
        self.player =
            Some(self.gate.join(self.account()?, &self.user, self.connection.terminal()).await.map_err(refused)?);
        Ok(String::new())
    }

    async fn kill(&mut self) -> Answer {
        let was_playing = self.gate.evict(self.account()?, &self.user).await.map_err(refused)?;
        Err((Id::Exit, if was_playing { "closed socket of offending job" } else { "country not in use" }.to_owned()))
    }

    async fn list_sanctuaries(&mut self) -> Answer {
        let names = self.gate.run(|game| {
            let waiting = game.countries_in_use().filter(|country| country.status == Status::Sanctuary);
            waiting.map(|country| format!("{}\n", country.name)).collect::<String>()
        });
        match names.await.filter(|names| !names.is_empty()) {
            Some(names) => {
                self.connection.write(&format!("Countries still in sanctuary:\n{names}"));
                Ok("that is all".to_owned())
            }
            None => Ok("no country is in sanctuary".to_owned()),
        }
    }
}
