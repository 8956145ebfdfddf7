//! Three countries deal at once, a line at a time, and hang up at any question. Nothing may appear or vanish.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::{AUCTION, count, money, open};
use crate::support::Client;

const SHIPS: &str = "edit s 0 O 1 t cs L 8,0 E 100 l 50\nedit s 1 O 2 t cs L 8,0 E 100 l 50";
/// Each country's warehouse, in its own coordinates.
const WAREHOUSES: [&str; 3] = ["0,2", "0,2", "4,2"];

#[derive(Clone, Debug)]
enum Move {
    /// A seat's next line: an answer if it is at a question, and otherwise a command. The figures shape it.
    Line {
        seat: usize,
        choice: usize,
        figure: u32,
    },
    HangUp(usize),
    Wait,
}

/// The first three seats are the three countries', and any others their co-rulers'.
fn moves(seats: usize) -> impl Strategy<Value = Vec<Move>> {
    let line = (0..seats, 0..1000_usize, 0..40_u32);
    let one = prop_oneof![
        40 => line.prop_map(|(seat, choice, figure)| Move::Line { seat, choice, figure }),
        1 => (0..seats).prop_map(Move::HangUp),
        2 => Just(Move::Wait),
    ];
    prop::collection::vec(one, 200)
}

fn command(country: usize, choice: usize, figure: u32) -> String {
    let number = figure % 2;
    match choice % 10 {
        0 => format!("sell i {} {}", WAREHOUSES[country], figure * 7),
        1..=3 => format!("buy i {}", figure % 3),
        4 => format!("reset {number}"),
        5 => "set ship *".to_owned(),
        6 => "trade".to_owned(),
        7 => format!("offer loan {} {} 1", figure % 3 + 1, figure * 100),
        8 => format!("consider loan {number}"),
        _ => format!("repay {number}"),
    }
}

fn answer(question: &str, country: usize, choice: usize, figure: u32) -> String {
    let withdraws = choice.is_multiple_of(3);
    match question.split(' ').next().unwrap() {
        "Deliver" => WAREHOUSES[country].to_owned(),
        "Bid" => (figure % 2).to_string(),
        "Accept," => if withdraws { "decline" } else { "accept" }.to_owned(),
        "New" | "Price" if withdraws => "0".to_owned(),
        "At" | "Price" => format!("{}.37", figure % 4 + 1),
        _ => format!("{figure}.13"),
    }
}

fn audit(deity: &mut Client) -> Result<(), TestCaseError> {
    let treasuries = money(deity);
    prop_assert!(treasuries.iter().sum::<i64>() == 30000 && treasuries.iter().all(|&dollars| dollars >= 0));
    prop_assert_eq!(deity.total("sect", "0:4,2", "iron") + deity.total("commodity", "*", "amount"), 3000);
    prop_assert_eq!((count(deity, "ship", "*"), deity.total("ship", "*", "lcm")), (2, 100));
    Ok(())
}

#[test]
fn goods_ships_and_money_are_conserved() {
    deal(3);
}

#[test]
fn so_they_are_with_two_rulers_in_each_country() {
    deal(6);
}

fn deal(seat_count: usize) {
    let config = Config { cases: 6, max_shrink_iters: 20, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let sales = std::cell::Cell::new(0);
    let outcome = runner.run(&moves(seat_count), |moves| {
        let (mut game, mut deity, players) = open("trade.tradetax = 1.0", SHIPS);
        let name = |seat: usize| (seat % 3 + 1).to_string();
        let co_rulers = (3..seat_count).map(|seat| game.join(&name(seat)));
        let mut seats: Vec<_> = players.into_iter().chain(co_rulers).map(|player| (player, None::<String>)).collect();
        for next in moves {
            match next {
                Move::Line { seat, choice, figure } => {
                    let (country, (player, question)) = (seat % 3, &mut seats[seat]);
                    let line = match question {
                        Some(question) => answer(question, country, choice, figure),
                        None => command(country, choice, figure),
                    };
                    let reply = player.say(&line);
                    prop_assert!(!reply.text.contains("a bug in the server"), "{line}");
                    *question = reply.question;
                }
                Move::HangUp(seat) => {
                    seats.remove(seat).0.hang_up();
                    seats.insert(seat, (game.join(&name(seat)), None));
                }
                Move::Wait => {
                    game.advance(AUCTION / 2.0);
                    audit(&mut deity)?;
                }
            }
        }
        game.advance(AUCTION);
        audit(&mut deity)?;
        sales.set(sales.get() + deity.total("news", "* ?action=8", "times"));
        Ok(())
    });
    outcome.unwrap();
    assert!(sales.get() >= 12, "only {} sales were made", sales.get());
}
