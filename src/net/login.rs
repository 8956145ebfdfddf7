//! What every way in does to log in: find a country, check its password, and join it.

use std::net::IpAddr;
use std::sync::Arc;

use crate::accounts::signup::Application;
use crate::accounts::{Company, Identity, Login, Refusal, Source, names, signup, tokens};
use crate::commands::{self, Player, Services, Terminal};
use crate::engine::{Engine, SessionHandle, SessionKey};
use crate::journal::{Author, Batch, Kind};
use crate::world::World;

/// One connection's way into the game. Where a method returns an `Option`, it is `None` if the server is stopping.
#[derive(Clone)]
pub struct LoginService {
    pub engine: Engine,
    services: Arc<Services>,
    pub address: IpAddr,
    handle: SessionHandle,
}

impl LoginService {
    pub fn new(engine: Engine, services: Arc<Services>, address: IpAddr, handle: SessionHandle) -> LoginService {
        LoginService { engine, services, address, handle }
    }

    /// Reads something from the world, on nobody's behalf.
    pub async fn look_up<T: Send + 'static>(&self, read: impl FnOnce(&World) -> T + Send + 'static) -> Option<T> {
        self.engine.run(Box::new(move |game, _| read(game))).await.ok()
    }

    /// The country with exactly this name, if there is one.
    pub async fn find(&self, name: String) -> Option<Identity> {
        self.look_up(move |world| Some(Identity::of(world, names::find_exact(world, &name)?.id))).await?
    }

    /// The country that a person means by this name. The error says that there is none, and which is nearest.
    pub async fn find_typed(&self, name: String) -> Option<Result<Identity, String>> {
        self.look_up(move |world| names::find_typed(world, &name).map(|country| Identity::of(world, country.id))).await
    }

    /// Whether this is the country's password. After wrong ones, the answer takes longer and longer. `None` if it was
    /// not checked, because `has_gone` said that nobody is waiting for the answer any more.
    pub async fn accepts(
        &self,
        identity: &Identity,
        password: &str,
        has_gone: impl Future<Output = bool>,
    ) -> Option<bool> {
        let (accounts, source) = (&self.services.accounts, Source::of(self.address));
        let check = accounts.verify(identity, password, source, &self.engine, has_gone);
        let accepted = self.handle.ended.run_until_cancelled(check).await.flatten();
        if accepted == Some(false) {
            tracing::info!(country = identity.name, address = %self.address, "wrong password");
            self.record_denial(Some(identity), "wrong password");
        }
        accepted
    }

    /// Whether signing up from here takes the code of an invitation. The error says why there is no signing up at all.
    pub async fn needs_code(&self) -> Option<Result<bool, String>> {
        let address = self.address;
        self.look_up(move |world| signup::start_for(world, address).map(|_| signup::needs_code(world))).await
    }

    /// Whether this is the code of an unused invitation. After wrong ones, the answer takes longer and longer.
    pub async fn accepts_code(&self, code: &str) -> Option<bool> {
        let check = self.services.accounts.verify_invitation(code.to_owned(), Source::of(self.address), &self.engine);
        let accepted = self.handle.ended.run_until_cancelled(check).await.flatten();
        if accepted == Some(false) {
            tracing::info!(address = %self.address, "wrong invitation code");
            self.record_denial(None, "wrong invitation code");
        }
        accepted
    }

    /// Claims a start for a newcomer. The error says why not.
    pub async fn sign_up(
        &self,
        name: String,
        password: String,
        code: Option<String>,
    ) -> Option<Result<Identity, String>> {
        let password_hash = self.services.accounts.hasher.hash(password, self.engine.config()).await.ok()?;
        let application = Application { name, password_hash, address: self.address, code };
        self.engine.run(Box::new(move |game, _| signup::claim(game, application))).await.ok()
    }

    /// Logs in to a country whose password has been accepted.
    pub async fn join(
        &self,
        identity: &Identity,
        user: &str,
        company: Company,
        terminal: Terminal,
    ) -> Result<Player, Refusal> {
        let login = Login { company, ..self.login(identity, user) };
        let joined = Player::join(self.engine.clone(), self.services.clone(), login, self.handle.clone(), terminal);
        let player = joined.await.inspect_err(|refusal| self.record_denial(Some(identity), refusal.reason()))?;
        tracing::info!(country = %identity.country, name = identity.name, user, address = %self.address, "logged in");
        Ok(player)
    }

    /// Makes a token by which a session's browser can log in again. `None` if the session has been ended meanwhile.
    pub async fn issue_token(&self, identity: &Identity, session: SessionKey) -> Option<String> {
        let identity = identity.clone();
        let issued = self
            .engine
            .run(Box::new(move |game, sessions| sessions.contains(session).then(|| tokens::issue(game, &identity))));
        issued.await.ok()?
    }

    /// Goes on with a session from this connection, whose address may be another. False if the session has ended.
    pub async fn rejoin(&self, identity: &Identity, session: SessionKey) -> Result<bool, Refusal> {
        let login = self.login(identity, "");
        let rejoined = self.engine.run(Box::new(move |game, sessions| {
            login.check(game)?;
            Ok(sessions.note_return(game, session, login.address))
        }));
        let rejoined = rejoined.await.unwrap_or(Err(Refusal::Void));
        rejoined.inspect_err(|refusal| self.record_denial(Some(identity), refusal.reason()))
    }

    /// Ends the sessions of a country whose password has been accepted, and returns whether it had any.
    pub async fn evict(&self, identity: &Identity, user: &str) -> Result<bool, Refusal> {
        let login = self.login(identity, user);
        let evicted = self.engine.run(Box::new(move |game, sessions| commands::evict(game, sessions, &login)));
        evicted.await.unwrap_or(Err(Refusal::Void))
    }

    /// Tells the journal of a login that has failed. A name that is no country's is left out: it may be a password.
    pub fn record_denial(&self, identity: Option<&Identity>, why: &str) {
        let (config, now, address) = (self.engine.config(), self.engine.clock.wall_time(), self.address.to_string());
        if config.journal.enabled {
            let (country, name) = identity.map_or((None, ""), |identity| (Some(identity.country), &identity.name));
            let mut batch = Batch::default();
            batch.add(now, None, Author { country, name, session: None, address: &address }, Kind::Denied, why);
            self.engine.journal.record(config, now, &mut batch);
        }
    }

    fn login(&self, identity: &Identity, user: &str) -> Login {
        Login {
            identity: identity.clone(),
            user: user.to_owned(),
            address: self.address,
            company: Company::Alone,
            is_bot: false,
        }
    }
}
