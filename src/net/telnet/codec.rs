//! The codec for a person: plain lines, wrapped prose, ANSI colours, and prompts that leave the cursor on their line.

use std::borrow::Cow;
use std::fmt::Write;
use std::io;

use bytes::BytesMut;
use tokio_util::codec::{Decoder, Encoder};

use crate::commands::{Input, Line, Look, Prompt, Terminal, WIDTH, wrap};
use crate::net::lines::{LineDecoder, Protocol};
use crate::net::transport::{Incoming, Outgoing};
use crate::net::wire::Codec;

const BELL: char = '\x07';

pub struct TelnetCodec {
    lines: LineDecoder,
    /// Whether the cursor is still on a prompt's line, so that output must begin a new one.
    is_at_prompt: bool,
    /// Whether telnet has been asked not to show what is typed.
    is_hiding: bool,
}

impl TelnetCodec {
    /// Takes over from the decoder that read the connection's first bytes.
    pub fn new(mut lines: LineDecoder) -> TelnetCodec {
        lines.protocol = Protocol::Person;
        lines.is_utf8 = true;
        if lines.is_telnet {
            lines.telnet.ask_for_terminal_type();
        }
        TelnetCodec { lines, is_at_prompt: false, is_hiding: false }
    }

    fn end_line(&self, out: &mut BytesMut) {
        out.extend_from_slice(if self.lines.is_telnet { b"\r\n" } else { b"\n" });
    }

    fn leave_prompt(&mut self, out: &mut BytesMut) {
        if std::mem::take(&mut self.is_at_prompt) {
            self.end_line(out);
        }
    }

    fn stop_hiding(&mut self) {
        if std::mem::take(&mut self.is_hiding) {
            self.lines.telnet.show_typing();
        }
    }

    fn write_line(&mut self, line: &Line, out: &mut BytesMut) {
        self.leave_prompt(out);
        let text = with_colours(line);
        let rows = if line.is_prose && text.len() > WIDTH { wrap(&text, WIDTH) } else { vec![Cow::from(&*text)] };
        for row in rows {
            out.extend_from_slice(row.as_bytes());
            self.end_line(out);
        }
    }

    fn write_prose(&mut self, text: &str, out: &mut BytesMut) {
        for line in text.split('\n') {
            self.write_line(&Line::prose(line), out);
        }
    }

    fn write_prompt(&mut self, prompt: Prompt, out: &mut BytesMut) {
        let text = match prompt {
            Prompt::Command { minutes, btus } => &format!("[{minutes}:{btus}] Command: "),
            Prompt::Question(text) | Prompt::Secret(text) => text,
            Prompt::Batch(_) => {
                return self.write_prose("Telnet cannot send a file. Paste its lines here, then press Ctrl-D.", out);
            }
            Prompt::Silent => return,
        };
        self.leave_prompt(out);
        if matches!(prompt, Prompt::Secret(_)) && self.lines.is_telnet && !self.is_hiding {
            self.is_hiding = true;
            self.lines.telnet.hide_typing();
            self.take_replies(out);
        }
        for (number, row) in text.split('\n').enumerate() {
            if number > 0 {
                self.end_line(out);
            }
            out.extend_from_slice(printable(row).as_bytes());
        }
        self.is_at_prompt = true;
    }
}

/// A text without the control characters by which its writer could command the reader's terminal.
fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |letter: char| letter.is_control() && letter != '\t' && letter != BELL;
    if text.contains(is_unsafe) { text.replace(is_unsafe, "").into() } else { text.into() }
}

/// A line with ANSI's sequences for its colours. A terminal without colours shows no highlight.
fn with_colours<'a>(line: &Line<'a>) -> Cow<'a, str> {
    if line.is_plain() {
        return printable(line.text);
    }
    let mut text = String::new();
    for (stretch, look) in line.stretches() {
        let style = match look {
            Some(Look::Styled(style)) => style.0,
            Some(Look::Highlight) | None => anstyle::Style::new(),
        };
        // Writing to a String cannot fail.
        let _ = write!(text, "{style}{}{style:#}", printable(stretch));
    }
    text.into()
}

impl Decoder for TelnetCodec {
    type Item = Incoming;
    type Error = io::Error;

    fn decode(&mut self, input: &mut BytesMut) -> io::Result<Option<Incoming>> {
        let incoming = self.lines.decode(input)?;
        if matches!(incoming, Some(Incoming::Input(Input::Line(_)) | Incoming::TooLong)) && !self.is_hiding {
            // The terminal has shown the Enter key.
            self.is_at_prompt = false;
        }
        if let Some(Incoming::Input(_)) = incoming {
            self.stop_hiding();
        }
        Ok(incoming)
    }
}

impl Encoder<Outgoing<'_>> for TelnetCodec {
    type Error = io::Error;

    fn encode(&mut self, outgoing: Outgoing, out: &mut BytesMut) -> io::Result<()> {
        match outgoing {
            Outgoing::Lines(output) => {
                for line in output.lines() {
                    self.write_line(&line, out);
                }
            }
            Outgoing::Prompt(prompt) | Outgoing::StillWaiting(prompt) => self.write_prompt(prompt, out),
            Outgoing::Refusal(text) | Outgoing::Flash(text) => self.write_prose(text, out),
            // A person is told of mail by a flash, and cannot redirect.
            Outgoing::Unread(_) | Outgoing::Redirect(_) => {}
            Outgoing::Exit(_) => {
                self.stop_hiding();
                self.take_replies(out);
                self.leave_prompt(out);
            }
        }
        Ok(())
    }
}

impl Codec for TelnetCodec {
    fn terminal(&self) -> Terminal {
        Terminal { is_person: true, has_colour: self.lines.telnet.has_colour }
    }

    fn can_redirect(&self, _: &str) -> bool {
        false
    }

    fn take_replies(&mut self, output: &mut BytesMut) {
        self.lines.telnet.take_replies(output);
    }
}
