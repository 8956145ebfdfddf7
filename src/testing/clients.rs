//! A client for each way in, which takes whatever it is sent.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{FutureExt, SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, RootCertStore, crypto};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

use crate::net::Stream;
use crate::world::CountryId;

/// Only a server that hangs makes a test wait this long.
const TIMEOUT: Duration = Duration::from_secs(120);
/// What `execute` is given.
const BATCH: &[u8] = b"census *\nnonsense\nmap #\nctld\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// An Empire client on the plain port.
    Client,
    /// The same on the TLS port.
    Tls,
    /// A person on the plain port.
    Telnet,
    Ssh,
    Web,
}

impl Way {
    pub const ALL: [Way; 5] = [Way::Client, Way::Tls, Way::Telnet, Way::Ssh, Way::Web];
}

/// What the server wants after its output.
#[derive(Clone, Debug, PartialEq)]
pub enum Awaits {
    Command,
    Answer(String),
    /// The session is over.
    Nothing,
    /// The session ended without a word, as it does if its task panics.
    Broken,
}

type Bytes = BufReader<Box<dyn Stream>>;

pub enum Client {
    /// It speaks the protocol of Empire clients.
    Program(Bytes),
    /// It takes an unfinished line for a prompt. A flash repeats the prompt, so it may be a line ahead of the server.
    Person(Bytes),
    /// It has the number of the last line that it has sent.
    Page(Box<WebSocketStream<TcpStream>>, u64),
    /// It was not let in.
    Refused,
}

struct AnyHost;

impl russh::client::Handler for AnyHost {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &russh::keys::PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

pub async fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// Trusts only the certificate in that file.
#[allow(deprecated, reason = "the server is built with ring too")]
pub async fn encrypt(stream: TcpStream, certificate: &Path) -> impl Stream + use<> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(certificate).unwrap()).unwrap();
    let builder = ClientConfig::builder_with_provider(Arc::new(crypto::ring::default_provider()));
    let builder = builder.with_safe_default_protocol_versions().unwrap().with_root_certificates(roots);
    let connector = TlsConnector::from(Arc::new(builder.with_no_client_auth()));
    connector.connect("localhost".try_into().unwrap(), stream).await.unwrap()
}

/// Each way logs in as a country whose name and password are its number.
impl Client {
    pub async fn program(stream: impl Stream + 'static, id: CountryId, before_playing: &str) -> Client {
        let mut client = Client::Program(BufReader::new(Box::new(stream)));
        client.say(format!("coun {id}\npass {id}\n{before_playing}\nplay").as_bytes()).await;
        client
    }

    pub async fn telnet(stream: TcpStream, id: CountryId) -> Client {
        let mut client = Client::Person(BufReader::new(Box::new(stream)));
        client.say(id.to_string().as_bytes()).await;
        let awaits = match client.say(id.to_string().as_bytes()).await.1 {
            Awaits::Answer(question) if question.contains("Take over?") => client.say(b"j").await.1,
            awaits => awaits,
        };
        if awaits == Awaits::Command { client } else { Client::Refused }
    }

    pub async fn ssh(stream: TcpStream, id: CountryId) -> Client {
        let mut connection = russh::client::connect_stream(Arc::default(), stream, AnyHost).await.unwrap();
        if !connection.authenticate_password(id.to_string(), id.to_string()).await.unwrap().success() {
            return Client::Refused;
        }
        let channel = connection.channel_open_session().await.unwrap();
        channel.request_shell(false).await.unwrap();
        let (near_end, mut far_end) = tokio::io::duplex(1 << 16);
        tokio::spawn(async move {
            let _ = tokio::io::copy_bidirectional(&mut far_end, &mut channel.into_stream()).await;
            drop(connection);
        });
        let mut client = Client::Person(BufReader::new(Box::new(near_end)));
        if client.hear().await.1 == Awaits::Command { client } else { Client::Refused }
    }

    pub async fn page(stream: TcpStream, id: CountryId) -> Client {
        let url = format!("ws://{}/socket", stream.peer_addr().unwrap());
        let (mut socket, _) = tokio_tungstenite::client_async(url, stream).await.unwrap();
        let login = json!({"type": "login", "country": id.to_string(), "password": id.to_string()});
        socket.send(Message::text(login.to_string())).await.unwrap();
        let mut client = Client::Page(Box::new(socket), 0);
        if client.hear().await.1 == Awaits::Command { client } else { Client::Refused }
    }

    pub async fn say(&mut self, line: &[u8]) -> (String, Awaits) {
        let mut earlier = String::new();
        if let Client::Person(stream) = self {
            while let Some(Ok(waiting @ [_, ..])) = stream.fill_buf().now_or_never() {
                earlier += &String::from_utf8_lossy(waiting);
                let length = waiting.len();
                stream.consume(length);
            }
        }
        // If the server has closed, reading says so.
        match self {
            Client::Program(stream) | Client::Person(stream) => {
                let _ = stream.write_all(&[line, b"\n"].concat()).await.and(stream.flush().await);
            }
            Client::Page(socket, seq) => {
                *seq += 1;
                let message = json!({"type": "line", "seq": seq, "text": String::from_utf8_lossy(line)});
                let _ = socket.send(Message::text(message.to_string())).await;
            }
            Client::Refused => {}
        }
        if asks_for_batch(&earlier)
            && let Client::Person(stream) = self
        {
            let _ = stream.write_all(BATCH).await;
        }
        match self.hear().await {
            (output, Awaits::Broken) if earlier.contains("Goodbye.") => (earlier + &output, Awaits::Nothing),
            (output, awaits) => (earlier + &output, awaits),
        }
    }

    pub async fn hear(&mut self) -> (String, Awaits) {
        let mut output = String::new();
        let awaits = async {
            match self {
                Client::Program(stream) => hear_as_program(stream, &mut output).await,
                Client::Person(stream) => hear_as_person(stream, &mut output).await,
                Client::Page(socket, seq) => hear_as_page(socket, *seq, &mut output).await,
                Client::Refused => Awaits::Nothing,
            }
        };
        let awaits = tokio::time::timeout(TIMEOUT, awaits).await;
        let awaits = awaits.unwrap_or_else(|_| panic!("the server hangs, after {output:?}"));
        (output, awaits)
    }
}

async fn hear_as_program(stream: &mut Bytes, output: &mut String) -> Awaits {
    loop {
        let mut line = Vec::new();
        let _ = stream.read_until(b'\n', &mut line).await;
        let line = String::from_utf8_lossy(&line);
        *output += &line;
        match line.chars().next() {
            Some('6') => return Awaits::Command,
            Some('4') => return Awaits::Answer(line[2..].trim_end_matches('\n').to_owned()),
            Some('3') => return Awaits::Nothing,
            None => return Awaits::Broken,
            Some('c') => drop(stream.write_all(BATCH).await.and(stream.flush().await)),
            Some(id) => assert!("01289de".contains(id) && line[1..].starts_with(' '), "a forged line: {line:?}"),
        }
    }
}

/// Lines end in CR LF once a mangled command has had a CR.
fn asks_for_batch(output: &str) -> bool {
    output.ends_with("Ctrl-D.\n") || output.ends_with("Ctrl-D.\r\n")
}

async fn hear_as_person(stream: &mut Bytes, output: &mut String) -> Awaits {
    loop {
        let Ok(waiting @ [_, ..]) = stream.fill_buf().await else {
            return if output.contains("Goodbye.") { Awaits::Nothing } else { Awaits::Broken };
        };
        *output += &String::from_utf8_lossy(waiting);
        let length = waiting.len();
        stream.consume(length);
        match output.rsplit('\n').next().unwrap_or_default() {
            "" if asks_for_batch(output) => drop(stream.write_all(BATCH).await),
            "" => {}
            prompt if prompt.contains("] Command: ") => return Awaits::Command,
            question => return Awaits::Answer(question.to_owned()),
        }
    }
}

async fn hear_as_page(socket: &mut WebSocketStream<TcpStream>, seq: u64, output: &mut String) -> Awaits {
    while let Some(Ok(frame)) = socket.next().await {
        let Message::Text(text) = frame else { continue };
        let message: Value = serde_json::from_str(&text).unwrap();
        let text = |value: &Value| value["text"].as_str().unwrap().to_owned();
        match message["type"].as_str().unwrap() {
            "output" => output.extend(message["lines"].as_array().unwrap().iter().map(|line| text(line) + "\n")),
            "prompt" if message["taken"] != seq => {}
            "prompt" if message["kind"] == "command" => return Awaits::Command,
            "prompt" => return Awaits::Answer(text(&message)),
            "exit" | "refused" => return Awaits::Nothing,
            _ => {}
        }
    }
    Awaits::Broken
}
