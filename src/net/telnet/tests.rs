use std::collections::BTreeSet;

use bytes::BytesMut;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tokio_util::codec::Decoder;

use super::codes::*;
use super::options::{Options, Side};
use super::{Listing, Telnet, TelnetCodec};
use crate::commands::{Input, Window};
use crate::net::lines::LineReader;
use crate::net::transport::{Flaw, Incoming};
use crate::net::wire::Codec;

/// A person's codec after these bytes, what they decode to, and what is sent back.
fn decode(bytes: &[u8]) -> (TelnetCodec, Vec<Incoming>, BytesMut) {
    let mut telnet = Telnet::default();
    telnet.is_expected = true;
    let mut codec = TelnetCodec::new(telnet, LineReader::new(4096), Listing::default());
    codec.take_replies(&mut BytesMut::new());
    let (mut input, mut replies) = (BytesMut::from(bytes), BytesMut::new());
    let incoming = std::iter::from_fn(|| codec.decode(&mut input).unwrap()).collect();
    codec.take_replies(&mut replies);
    (codec, incoming, replies)
}

fn line(text: &str) -> Incoming {
    Incoming::Input(Input::Line(text.to_owned()))
}

#[test]
fn an_interrupt_comes_after_its_timing_mark_is_answered() {
    let (_, decoded, replies) = decode(b"half\xff\xf4\xff\xfd\x06next\r\n");
    assert_eq!(decoded, [Incoming::Input(Input::Interrupt), line("next")]);
    assert_eq!(replies, &b"\xff\xfb\x06"[..]);
}

#[test]
fn a_window_size_is_read_whether_or_not_255_is_doubled() {
    for (parameters, columns, rows) in [
        (&b"\0\x50\0\x0a"[..], 80, 10),
        (b"\0\xff\xff\0\x0d", 255, 13),
        (b"\0\xff\0\x18", 255, 24),
        (b"\0\x50\0\xff\xff", 80, 255),
        (b"\0\x50\0\xff", 80, 255),
        (b"\0\xf0\0\xf0", 240, 240),
        (b"\0\0\0\0", 0, 0),
    ] {
        let (codec, decoded, _) = decode(&[b"\xff\xfa\x1f", parameters, b"\xff\xf0x\r\n"].concat());
        assert_eq!((codec.terminal().window, decoded), (Window::new(columns, rows), vec![line("x")]), "{parameters:?}");
    }
}

#[test]
fn a_subnegotiation_that_never_ends_spoils_one_line_at_most() {
    for start in
        [&b"\xff\xfa\x18\0xterm"[..], b"\xff\xfa\x1f\0\x50\0\x18", &[b"\xff\xfa\x63", &[b'x'; 5000][..]].concat()]
    {
        assert_eq!(decode(&[start, b"lost\r\nmap\r\n"].concat()).1, [Incoming::Flawed(Flaw::Garbled), line("map")]);
    }
    assert_eq!(decode(b"\xff\xfa\x18\0xterm\xff\xf1map\r\n").1, [line("map")]);
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// The client answers only what changes its state, and its answers lag behind by any number of requests.
    #[test]
    fn negotiation_ends_with_both_sides_agreeing(
        moves in prop::collection::vec((any::<bool>(), 0..3_usize), 1..12),
        is_willing in any::<bool>(),
    ) {
        let (mut options, mut client_has, mut is_wanted) = (Options::default(), BTreeSet::new(), false);
        let mut exchange = |options: &mut Options, is_wanted: bool| {
            let request: Vec<u8> = options.replies.drain(..options.replies.len().min(3)).collect();
            let answer = match request[..] {
                [IAC, WILL, option] if is_willing => client_has.insert(option).then_some(true),
                [IAC, WILL, _] => Some(false),
                [IAC, WONT, option] => client_has.remove(&option).then_some(false),
                _ => None,
            };
            if let Some(is_yes) = answer {
                options.hear(Side::Server, ECHO, is_yes, is_wanted);
            }
        };
        for (wanted, exchanges) in moves {
            is_wanted = wanted;
            options.request(Side::Server, ECHO, is_wanted);
            (0..exchanges).for_each(|_| exchange(&mut options, is_wanted));
        }
        (0..50).for_each(|_| exchange(&mut options, is_wanted));
        prop_assert!(options.replies.is_empty());
        prop_assert_eq!(client_has.contains(&ECHO), is_wanted && is_willing);
        prop_assert_eq!(options.is_on(Side::Server, ECHO), is_wanted && is_willing);
    }

    #[test]
    fn any_bytes_decode(bytes in prop::collection::vec(prop_oneof![any::<u8>(), 236..=255_u8, 0..32_u8], 0..200)) {
        crate::testing::fuzzing::telnet(&bytes);
    }
}
