//! A client for the web port: single HTTP requests, and the WebSocket as a page uses it.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::http::HeaderName;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(120);

pub fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_nodelay(true).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// The response to one HTTP request.
#[derive(Debug)]
pub struct Http {
    pub status: u16,
    /// The status line and the headers.
    pub head: String,
    pub body: Vec<u8>,
}

impl Http {
    pub fn get(address: SocketAddr, path: &str) -> Http {
        Http::get_with(address, path, &[])
    }

    /// A `Host` among the headers takes the place of the usual one.
    pub fn get_with(address: SocketAddr, path: &str, headers: &[(&str, &str)]) -> Http {
        let mut request = format!("GET {path} HTTP/1.1\r\nConnection: close\r\n");
        if headers.iter().all(|&(name, _)| name != "Host") {
            request += &format!("Host: {address}\r\n");
        }
        for (name, value) in headers {
            request += &format!("{name}: {value}\r\n");
        }
        Http::exchange(connect(address), &(request + "\r\n"))
    }

    /// Sends any text, and reads until the server hangs up.
    pub fn exchange(mut stream: TcpStream, request: &str) -> Http {
        let mut bytes = Vec::new();
        // A server that refuses a request may hang up before it has read all of it.
        let _ = stream.write_all(request.as_bytes());
        let _ = stream.read_to_end(&mut bytes);
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").expect("a response");
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Http { status: head[9..12].parse().unwrap(), head, body: bytes[end + 4..].to_vec() }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(found, _)| found.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

/// A WebSocket. A message that arrives while another kind is awaited is kept until it is asked for.
pub struct Page {
    pub socket: WebSocket<TcpStream>,
    pub hello: Value,
    pub welcome: Value,
    /// The last prompt that [`Page::until_prompt`] has read.
    pub prompt: Value,
    /// The `seq` of the last line sent.
    pub seq: u64,
    /// The `n` of the last message received.
    pub heard: u64,
    /// Every message received, as it was sent.
    pub frames: Vec<String>,
    kept: VecDeque<Value>,
}

impl Page {
    pub fn connect(address: SocketAddr) -> Page {
        Page::connect_with(address, &[]).unwrap()
    }

    /// The error is the status by which the server has refused.
    pub fn connect_with(address: SocketAddr, headers: &[(&str, &str)]) -> Result<Page, u16> {
        Page::over(connect(address), address, headers)
    }

    pub fn over(stream: TcpStream, address: SocketAddr, headers: &[(&str, &str)]) -> Result<Page, u16> {
        let mut request = format!("ws://{address}/socket").into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(name.parse::<HeaderName>().unwrap(), value.parse().unwrap());
        }
        let socket = match tungstenite::client(request, stream) {
            Ok((socket, _)) => socket,
            Err(HandshakeError::Failure(Error::Http(response))) => return Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        };
        let [hello, welcome, prompt] = [const { Value::Null }; 3];
        let mut page = Page { socket, hello, welcome, prompt, seq: 0, heard: 0, frames: vec![], kept: [].into() };
        page.hello = page.expect("hello");
        Ok(page)
    }

    /// Logs in, and reads up to the first prompt.
    pub fn login(address: SocketAddr, country: &str, password: &str) -> Page {
        let mut page = Page::connect(address);
        page.enter(json!({"type": "login", "country": country, "password": password})).unwrap();
        page.until_prompt();
        page
    }

    /// Sends a `login`, `signup`, `link` or `resume`. The error is the `refused`.
    pub fn enter(&mut self, message: Value) -> Result<(), Value> {
        self.send(message);
        let answer = self.first(|message| message["type"] == "welcome" || message["type"] == "refused");
        self.seq = answer["taken"].as_u64().ok_or_else(|| answer.clone())?;
        self.welcome = answer;
        Ok(())
    }

    /// The message by which another socket would go on from where this one is.
    pub fn resumption(&self) -> Value {
        json!({"type": "resume", "token": self.welcome["token"], "seat": self.welcome["seat"], "heard": self.heard})
    }

    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// Sends a line without waiting.
    pub fn type_line(&mut self, text: &str) {
        self.seq += 1;
        self.send(json!({"type": "line", "seq": self.seq, "text": text}));
    }

    /// Sends a command or an answer, and returns what is printed up to the next prompt.
    pub fn run(&mut self, text: &str) -> String {
        self.type_line(text);
        self.until_prompt()
    }

    /// The output, flashes and refusals up to the prompt that follows the last line sent.
    #[track_caller]
    pub fn until_prompt(&mut self) -> String {
        let mut text = String::new();
        loop {
            let message = self.first(|message| message["n"].is_number());
            match message["type"].as_str().unwrap() {
                "prompt" if message["taken"] == self.seq => {
                    self.prompt = message;
                    return text;
                }
                "prompt" | "unread" => {}
                "exit" => panic!("{message} after:\n{text}"),
                _ => {
                    for line in message["lines"].as_array().unwrap_or(&vec![message.clone()]) {
                        text += &format!("{}\n", line["text"].as_str().unwrap());
                    }
                }
            }
        }
    }

    /// Sends a query, such as `{"what": "complete", "text": "ce"}`, and returns its value or its error.
    pub fn ask(&mut self, mut query: Value) -> Result<Value, String> {
        query["type"] = "ask".into();
        query["id"] = self.frames.len().into();
        self.send(query.clone());
        let mut answer = self.first(|message| message["type"] == "answer" && message["id"] == query["id"]);
        match answer["error"].as_str() {
            Some(why) => Err(why.to_owned()),
            None => Ok(answer["value"].take()),
        }
    }

    /// The first message of this type that has not been taken yet.
    #[track_caller]
    pub fn expect(&mut self, kind: &str) -> Value {
        self.first(|message| message["type"] == kind)
    }

    /// The first such message that has not been taken yet.
    #[track_caller]
    pub fn first(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        if let Some(index) = self.kept.iter().position(&is_wanted) {
            return self.kept.remove(index).unwrap();
        }
        loop {
            let Some(message) = self.receive() else { panic!("the socket has closed, after {:?}", self.kept) };
            if is_wanted(&message) {
                return message;
            }
            self.kept.push_back(message);
        }
    }

    /// Every message that has not been taken, until the server closes the socket.
    pub fn rest(&mut self) -> Vec<Value> {
        let mut rest: Vec<Value> = self.kept.drain(..).collect();
        rest.extend(std::iter::from_fn(|| self.receive()));
        rest
    }

    /// The session's last message, once the server has closed the socket. A view may have come after it.
    pub fn last_word(&mut self) -> Value {
        self.rest().into_iter().rfind(|message| message["n"].is_number()).unwrap()
    }

    fn receive(&mut self) -> Option<Value> {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    let message: Value = serde_json::from_str(&text).unwrap();
                    self.heard = message["n"].as_u64().unwrap_or(self.heard);
                    self.frames.push(text.to_string());
                    return Some(message);
                }
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                    panic!("nothing more has come, after {:?}", self.kept)
                }
                Err(_) => return None,
            }
        }
    }
}
