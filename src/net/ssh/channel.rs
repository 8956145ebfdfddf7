//! An SSH channel as a transport.

use std::io;

use bytes::BytesMut;
use russh::server::Msg;
use russh::{Channel, ChannelMsg};
use tokio_util::sync::CancellationToken;

use crate::commands::{Editing, Ending, Terminal, Window};
use crate::net::lines::LineReader;
use crate::net::terminal::{Mode, Tty};
use crate::net::terminal_types;
use crate::net::transport::{Incoming, Outgoing, Transport};
use crate::world::Switch;

/// What a channel has been opened for.
#[derive(Debug, PartialEq)]
pub enum Request {
    Play,
    /// To run this one command, as a script would.
    Run(String),
}

pub struct SshChannel {
    channel: Channel<Msg>,
    tty: Tty,
    /// All but the window, which changes.
    terminal: Terminal,
    input: BytesMut,
    output: BytesMut,
    /// Whether the client has said that it will send no more.
    has_input_ended: bool,
    hung_up: CancellationToken,
    /// The exit status.
    pub ending: Ending,
}

impl SshChannel {
    /// Reads the client's requests up to the one that starts the channel. `None` if it wants what the server lacks.
    pub async fn start(
        mut channel: Channel<Msg>,
        max_line_bytes: usize,
        hung_up: CancellationToken,
    ) -> Option<(SshChannel, Request)> {
        let (mut tty, mut terminal_type) = (Tty::new(LineReader::new(max_line_bytes)), None);
        let request = loop {
            match channel.wait().await? {
                ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                    (terminal_type, tty.window) = (Some(term.to_lowercase()), Window::new(col_width, row_height));
                }
                ChannelMsg::WindowChange { col_width, row_height, .. } => {
                    tty.window = Window::new(col_width, row_height)
                }
                ChannelMsg::RequestShell { .. } => break Request::Play,
                ChannelMsg::Exec { command, .. } => break Request::Run(String::from_utf8_lossy(&command).into_owned()),
                ChannelMsg::Data { .. } | ChannelMsg::Close => return None,
                _ => {}
            }
        };
        let terminal = match (&request, &terminal_type) {
            (Request::Run(_), _) => Terminal::default(),
            (Request::Play, None) => Terminal { is_person: true, ..Terminal::default() },
            (Request::Play, Some(name)) => Terminal {
                is_person: true,
                has_colour: terminal_types::has_colour(name),
                editing: if terminal_types::moves_cursor(name) { Editing::ByDefault } else { Editing::OnRequest },
                ..Terminal::default()
            },
        };
        // A client that has asked for a terminal sends each key, and shows only what comes back.
        tty.needs_return = terminal_type.is_some();
        tty.wraps = request == Request::Play;
        tty.set_mode(if terminal_type.is_some() { Mode::Echo } else { Mode::Remote });
        // One that has not shows no Enter key that the server could count on.
        tty.is_hiding = true;
        let (input, output, ending) = (BytesMut::new(), BytesMut::new(), Ending::Done);
        let mut started = SshChannel { channel, tty, terminal, input, output, has_input_ended: false, hung_up, ending };
        started.prefer_editor(Switch::Automatic);
        Some((started, request))
    }

    fn prefer_editor(&mut self, editor: Switch) {
        if self.terminal.editing != Editing::Never {
            let is_on = editor.is_on(self.terminal.editing == Editing::ByDefault);
            self.tty.set_mode(if is_on { Mode::Editor } else { Mode::Echo });
        }
    }
}

impl Transport for SshChannel {
    fn terminal(&self) -> Terminal {
        Terminal { window: if self.terminal.is_person { self.tty.window } else { Window::default() }, ..self.terminal }
    }

    fn can_redirect(&self, _: &str) -> bool {
        false
    }

    async fn receive(&mut self) -> bool {
        if self.has_input_ended {
            return false;
        }
        match self.channel.wait().await {
            Some(ChannelMsg::Data { data }) => self.input.extend_from_slice(&data),
            Some(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                self.tty.window = Window::new(col_width, row_height);
            }
            Some(ChannelMsg::Eof) => {
                self.has_input_ended = true;
                // The last line of a pipe or a file may lack its end.
                if self.tty.mode() == Mode::Remote && !self.tty.is_at_line_start() {
                    self.input.extend_from_slice(b"\n");
                }
            }
            Some(ChannelMsg::Close) | None => return false,
            Some(_) => {}
        }
        true
    }

    fn has_unread(&self) -> bool {
        !self.input.is_empty()
    }

    async fn has_gone(&mut self) -> bool {
        self.hung_up.is_cancelled()
    }

    fn next(&mut self) -> Option<Incoming> {
        while !self.input.is_empty() {
            if let Some(incoming) = self.tty.take(&mut self.input, &mut self.output) {
                return Some(incoming);
            }
        }
        self.tty.refresh(&mut self.output);
        None
    }

    fn queue(&mut self, outgoing: Outgoing) {
        if let Outgoing::Preferences(preferences) = outgoing {
            self.prefer_editor(preferences.editor);
            self.tty.beeps = preferences.beeps && self.terminal.editing != Editing::Never;
        }
        self.tty.show(outgoing, &mut self.output);
    }

    fn queued_bytes(&self) -> usize {
        self.output.len()
    }

    async fn send(&mut self) -> io::Result<()> {
        let sending = self.channel.data_bytes(std::mem::take(&mut self.output).freeze());
        // A send that waits for the client's window would not notice that the client has gone.
        match self.hung_up.run_until_cancelled(sending).await {
            Some(Ok(())) => Ok(()),
            _ => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    fn discard(&mut self) {
        self.output = BytesMut::new();
    }

    async fn close(&mut self) {
        let _ = self.channel.exit_status(self.ending as u32).await;
        let _ = self.channel.eof().await;
        let _ = self.channel.close().await;
        while self.channel.wait().await.is_some() {}
        self.hung_up.cancelled().await;
    }
}
