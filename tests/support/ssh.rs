//! An SSH client.

use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use russh::client::{self, Handle, Msg};
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg};
use russh::{Channel, ChannelMsg};
use tokio::runtime::Runtime;

use super::{Link, Screen};

const PATIENCE: Duration = Duration::from_secs(60);

/// What a user logs in with.
pub enum Proof<'a> {
    Nothing,
    Password(&'a str),
    Key(&'a PrivateKey),
}

pub struct AnyHost;

impl client::Handler for AnyHost {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &russh::keys::PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

pub struct Ssh {
    channel: Option<Channel<Msg>>,
    pub connection: Handle<AnyHost>,
    pub status: Option<u32>,
    pub runtime: Runtime,
}

impl Ssh {
    /// `None` if the proof is refused.
    pub fn connect(address: SocketAddr, user: &str, proof: Proof) -> Option<Ssh> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let connection = runtime.block_on(async {
            let stream = tokio::net::TcpStream::connect(address).await.unwrap();
            stream.set_nodelay(true).unwrap();
            let mut connection = client::connect_stream(Arc::default(), stream, AnyHost).await.unwrap();
            let answer = match proof {
                Proof::Nothing => connection.authenticate_none(user).await,
                Proof::Password(password) => connection.authenticate_password(user, password).await,
                Proof::Key(key) => {
                    connection
                        .authenticate_publickey(user, PrivateKeyWithHashAlg::new(Arc::new(key.clone()), None))
                        .await
                }
            };
            answer.unwrap().success().then_some(connection)
        })?;
        Some(Ssh { channel: None, connection, status: None, runtime })
    }

    /// As a country whose password is its name.
    pub fn login(address: SocketAddr, name: &str) -> Ssh {
        Ssh::connect(address, name, Proof::Password(name)).unwrap()
    }

    /// Plays on a terminal of this type and size.
    pub fn shell(mut self, terminal: &str, columns: u16, rows: u16) -> Screen<Ssh> {
        self.channel = Some(self.runtime.block_on(async {
            let channel = self.connection.channel_open_session().await.unwrap();
            channel.request_pty(false, terminal, columns.into(), rows.into(), 0, 0, &[]).await.unwrap();
            channel.request_shell(false).await.unwrap();
            channel
        }));
        Screen::new(self, columns, rows)
    }

    /// Plays without a terminal, through a plain socket.
    pub fn into_socket(self) -> TcpStream {
        let stream = self.runtime.block_on(async {
            let channel = self.connection.channel_open_session().await.unwrap();
            channel.request_shell(false).await.unwrap();
            channel.into_stream()
        });
        // The connection lasts as long as its handle, and the runtime ends with the tunnel.
        self.runtime.spawn(self.connection);
        super::tls::tunnel(self.runtime, stream).unwrap()
    }

    /// Runs a command, or with `None` plays without a terminal, and returns the exit status and all output.
    pub fn run(mut self, command: Option<&str>, input: &str) -> (u32, String) {
        self.channel = Some(self.runtime.block_on(async {
            let channel = self.connection.channel_open_session().await.unwrap();
            match command {
                Some(command) => channel.exec(false, command).await.unwrap(),
                None => channel.request_shell(false).await.unwrap(),
            }
            channel.data(input.as_bytes()).await.unwrap();
            channel.eof().await.unwrap();
            channel
        }));
        let output = self.rest();
        (self.status.unwrap(), output)
    }

    /// Everything up to the end of the channel.
    pub fn rest(&mut self) -> String {
        String::from_utf8(std::iter::from_fn(|| self.read()).flatten().collect()).unwrap()
    }
}

impl Link for Ssh {
    fn write(&mut self, bytes: &[u8]) {
        self.runtime.block_on(self.channel.as_ref().unwrap().data(bytes)).unwrap();
    }

    fn read(&mut self) -> Option<Vec<u8>> {
        let channel = self.channel.as_mut().unwrap();
        loop {
            match self.runtime.block_on(async { tokio::time::timeout(PATIENCE, channel.wait()).await }).ok()?? {
                ChannelMsg::Data { data } => return Some(data.to_vec()),
                ChannelMsg::ExitStatus { exit_status } => self.status = Some(exit_status),
                _ => {}
            }
        }
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        let channel = self.channel.as_ref().unwrap();
        self.runtime.block_on(channel.window_change(columns.into(), rows.into(), 0, 0)).unwrap();
    }
}
