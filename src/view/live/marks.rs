//! A set of row numbers that costs what it holds.

/// Numbers of rows that wait to be copied, each once.
#[derive(Default)]
pub(super) struct Marks {
    numbers: Vec<u32>,
    /// A bit for each number that is in the list.
    bits: Vec<u64>,
}

impl Marks {
    pub fn add(&mut self, number: usize) {
        let (word, bit) = (number / 64, 1 << (number % 64));
        if word >= self.bits.len() {
            self.bits.resize(word + 1, 0);
        }
        if self.bits[word] & bit == 0 {
            self.bits[word] |= bit;
            self.numbers.push(number as u32);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let number = self.numbers.pop()? as usize;
        self.bits[number / 64] &= !(1 << (number % 64));
        Some(number)
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }
}

impl Extend<usize> for Marks {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, numbers: I) {
        numbers.into_iter().for_each(|number| self.add(number));
    }
}
