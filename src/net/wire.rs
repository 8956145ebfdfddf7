//! The transport for any protocol that is a codec over a stream of bytes.
//!
//! It takes the place of `tokio_util`'s `Framed`, which sends on its own account once its buffer is full.

use std::io;

use bytes::BytesMut;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio_util::codec::{Decoder, Encoder};

use super::transport::{Incoming, Outgoing, Transport};
use crate::commands::Terminal;

const READ_BYTES: usize = 4096;
/// A larger output buffer is given back once it is sent, so that a session costs little memory while it waits.
const KEPT_OUTPUT_BYTES: usize = 4 << 10;

/// A protocol of bytes. Any bytes decode and any output encodes, so its errors are never made.
pub trait Codec: Decoder<Item = Incoming> + for<'a> Encoder<Outgoing<'a>> + Send {
    fn terminal(&self) -> Terminal;

    /// See [`Transport::can_redirect`].
    fn can_redirect(&self, target: &str) -> bool;

    /// Moves to `output` what the protocol itself has to say, such as the answers to telnet's requests.
    fn take_replies(&mut self, output: &mut BytesMut);
}

/// A stream of bytes in both directions, such as a TCP connection.
pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> Stream for S {}

pub struct Wire<S, C> {
    stream: S,
    pub codec: C,
    input: BytesMut,
    output: BytesMut,
    /// Whether the last read filled the buffer, so that more is surely waiting.
    is_flooded: bool,
}

impl<S: Stream, C: Codec> Wire<S, C> {
    pub fn new(stream: S, codec: C) -> Wire<S, C> {
        Wire { stream, codec, input: BytesMut::new(), output: BytesMut::new(), is_flooded: false }
    }

    /// The bytes that have arrived and are not yet decoded.
    pub fn unread(&self) -> &[u8] {
        &self.input
    }

    /// Queues anything that the codec can encode, which may be more than a session knows of.
    pub fn encode<T>(&mut self, item: T)
    where
        C: Encoder<T>,
    {
        let _ = self.codec.encode(item, &mut self.output);
    }

    /// Goes on in another protocol, with nothing lost in either direction.
    pub fn switch_codec<D: Codec>(self, switch: impl FnOnce(C) -> D) -> Wire<S, D> {
        let Wire { stream, codec, input, mut output, is_flooded } = self;
        let mut codec = switch(codec);
        codec.take_replies(&mut output);
        Wire { stream, codec, input, output, is_flooded }
    }
}

impl<S: Stream, C: Codec> Transport for Wire<S, C> {
    fn terminal(&self) -> Terminal {
        self.codec.terminal()
    }

    fn can_redirect(&self, target: &str) -> bool {
        self.codec.can_redirect(target)
    }

    async fn receive(&mut self) -> bool {
        if std::mem::take(&mut self.is_flooded) {
            // Other sessions go first.
            tokio::task::yield_now().await;
        }
        self.input.reserve(READ_BYTES);
        let read = self.stream.read_buf(&mut self.input).await.unwrap_or(0);
        self.is_flooded = read >= READ_BYTES;
        read > 0
    }

    fn has_unread(&self) -> bool {
        !self.input.is_empty()
    }

    async fn has_gone(&mut self) -> bool {
        let probe = async {
            // A write of nothing fails once the other end has refused earlier output.
            self.stream.write(&[]).await.is_err() || (self.input.is_empty() && !self.receive().await)
        };
        tokio::select! {
            biased;
            has_gone = probe => has_gone,
            () = std::future::ready(()) => false,
        }
    }

    fn next(&mut self) -> Option<Incoming> {
        let incoming = self.codec.decode(&mut self.input);
        self.codec.take_replies(&mut self.output);
        incoming.ok()?
    }

    fn queue(&mut self, outgoing: Outgoing) {
        self.encode(outgoing);
    }

    fn queued_bytes(&self) -> usize {
        self.output.len()
    }

    async fn send(&mut self) -> io::Result<()> {
        self.stream.write_all(&self.output).await?;
        self.discard();
        self.stream.flush().await
    }

    fn discard(&mut self) {
        self.output.clear();
        if self.output.capacity() > KEPT_OUTPUT_BYTES {
            self.output = BytesMut::new();
        }
    }

    /// Closes only the sending direction, and reads on. Closing outright would lose the last output of a client that is
    /// still sending.
    async fn close(&mut self) {
        if self.stream.shutdown().await.is_ok() {
            let _ = tokio::io::copy(&mut self.stream, &mut tokio::io::sink()).await;
        }
    }
}
