//! Seeded choices for the random tests.

use crate::world::Dice;

/// One of several things, each as likely as the next.
pub fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> Option<T> {
    choices.get(dice.between(0, choices.len() as i32 - 1) as usize).cloned()
}

/// One of the words in a list that is separated by spaces.
pub fn pick_word(dice: &mut Dice, words: &str) -> String {
    pick(dice, &words.split(' ').collect::<Vec<_>>()).unwrap().to_owned()
}

/// The seeds to play: those in the variable `RANDOM_SEEDS`, as `100..200`, or else the first few.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    let Ok(range) = std::env::var("RANDOM_SEEDS") else { return 0..usual };
    let (first, end) = range.split_once("..").expect("RANDOM_SEEDS is a range, such as 100..200");
    first.parse().unwrap()..end.parse().unwrap()
}
