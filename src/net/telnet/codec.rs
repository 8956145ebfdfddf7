//! The codec for a person on the plain or the TLS port: a [`Tty`], with telnet's commands around it.

use std::io;

use bytes::BytesMut;
use tokio_util::codec::{Decoder, Encoder};

use super::{Listing, Telnet, Token};
use crate::commands::{Editing, Prompt, Terminal};
use crate::net::lines::{CTRL_C, LineReader};
use crate::net::terminal::{Mode, Tty};
use crate::net::transport::{Incoming, Outgoing};
use crate::net::wire::Codec;

pub struct TelnetCodec {
    telnet: Telnet,
    tty: Tty,
    /// What reading has given rise to: telnet's answers, and the echo of what was typed.
    replies: BytesMut,
    /// The prompt's end was marked before the other end had said which mark it wants, or not at all.
    is_prompt_unmarked: bool,
}

impl TelnetCodec {
    /// Takes over from whatever read the connection's first bytes.
    pub fn new(mut telnet: Telnet, lines: LineReader, listing: Listing) -> TelnetCodec {
        telnet.welcome(listing);
        let needs_return = lines.ends.has_had_return;
        let mut codec =
            TelnetCodec { telnet, tty: Tty::new(lines), replies: BytesMut::new(), is_prompt_unmarked: false };
        codec.tty.needs_return = needs_return;
        codec.follow_negotiation();
        codec
    }

    fn follow_negotiation(&mut self) {
        self.tty.needs_return |= self.telnet.is_expected;
        self.tty.is_hiding = self.telnet.is_hiding();
        self.tty.window = self.telnet.window.unwrap_or_default();
        self.tty.set_mode(self.telnet.mode());
        self.telnet.take_replies(&mut self.replies);
    }

    /// Types what a command stood for.
    fn type_bytes(&mut self, bytes: &[u8]) -> Option<Incoming> {
        let mut input = BytesMut::from(bytes);
        let mut incoming = None;
        while !input.is_empty() {
            incoming = self.tty.take(&mut input, &mut self.replies);
        }
        incoming
    }

    fn read(&mut self, token: Token, input: &mut BytesMut) -> Option<Incoming> {
        match token {
            Token::Text => self.tty.take(input, &mut self.replies),
            Token::Bytes(bytes) => self.type_bytes(&bytes),
            Token::Key(key) => self.type_bytes(&[key]),
            Token::Interrupt => self.type_bytes(&[CTRL_C]),
            Token::Garbled(line_end) => {
                self.tty.garble();
                self.type_bytes(&[line_end])
            }
            Token::AreYouThere => {
                self.tty.show(Outgoing::Refusal("[Yes]"), &mut self.replies);
                Some(Incoming::Redraw)
            }
            Token::TimingMark => Some(Incoming::Redraw),
            Token::Nothing => None,
        }
    }

    fn stop_hiding(&mut self) {
        if self.telnet.is_hiding() {
            self.telnet.hide_typing(false);
            self.follow_negotiation();
            self.tty.clear_prompt(&mut self.replies);
        }
    }
}

impl Decoder for TelnetCodec {
    type Item = Incoming;
    type Error = io::Error;

    fn decode(&mut self, input: &mut BytesMut) -> io::Result<Option<Incoming>> {
        while let Some(token) = self.telnet.take(input, self.tty.is_at_line_start()) {
            if token != Token::Text {
                self.follow_negotiation();
            }
            let Some(incoming) = self.read(token, input) else { continue };
            if let Incoming::Input(_) = incoming {
                self.is_prompt_unmarked = false;
                if self.tty.mode() == Mode::Remote && self.telnet.is_binary() && self.telnet.peer.is_terminal() {
                    self.replies.extend_from_slice(b"\r");
                }
                self.stop_hiding();
            }
            return Ok(Some(incoming));
        }
        if self.is_prompt_unmarked && self.telnet.knows_prompt_mark() {
            self.is_prompt_unmarked = false;
            self.telnet.end_prompt();
            self.follow_negotiation();
        }
        self.tty.refresh(&mut self.replies);
        Ok(None)
    }
}

impl Encoder<Outgoing<'_>> for TelnetCodec {
    type Error = io::Error;

    fn encode(&mut self, outgoing: Outgoing, out: &mut BytesMut) -> io::Result<()> {
        match outgoing {
            Outgoing::Prompt(Prompt::Secret(_)) => self.telnet.hide_typing(true),
            Outgoing::Preferences(preferences) => {
                self.telnet.prefer_editor(preferences.editor);
                self.tty.beeps = preferences.beeps && self.telnet.has_spoken;
            }
            Outgoing::Exit(_) => self.telnet.hide_typing(false),
            _ => {}
        }
        self.follow_negotiation();
        self.take_replies(out);
        self.tty.show(outgoing, out);
        if let Outgoing::Prompt(prompt) | Outgoing::StillWaiting(prompt) = outgoing
            && !matches!(prompt, Prompt::Silent | Prompt::Batch(_))
        {
            self.is_prompt_unmarked = !self.telnet.knows_prompt_mark();
            self.telnet.end_prompt();
            self.telnet.take_replies(out);
        }
        Ok(())
    }
}

impl Codec for TelnetCodec {
    fn terminal(&self) -> Terminal {
        let editing = match (self.telnet.can_edit(), self.telnet.edits_by_default()) {
            (false, _) => Editing::Never,
            (true, false) => Editing::OnRequest,
            (true, true) => Editing::ByDefault,
        };
        Terminal {
            is_person: true,
            has_colour: self.telnet.peer.has_colour(),
            is_page: false,
            window: self.tty.window,
            editing,
        }
    }

    fn can_redirect(&self, _: &str) -> bool {
        false
    }

    fn take_replies(&mut self, output: &mut BytesMut) {
        output.extend_from_slice(&self.replies);
        self.replies.clear();
    }
}
