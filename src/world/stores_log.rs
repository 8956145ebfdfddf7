//! The undo log of the sectors that are [lent](super::Sectors::lend). Each borrower writes its own part, on its own thread.

use std::ops::Range;

use super::{CountryId, Stores, Stretch};

#[derive(Default)]
pub(super) struct StoresLog {
    loans: Vec<Loan>,
    /// By sector number, whether a loan since the last mark logs the sector. It is empty until there is one.
    is_logged: Vec<bool>,
}

/// One lending of sectors.
pub(super) struct Loan {
    /// How long the log of whole sectors was.
    pub table_mark: usize,
    /// By country number.
    pub parts: Vec<Part>,
}

/// What a loan logs of one country's land.
#[derive(Default)]
pub(super) struct Part {
    /// The numbers of the sectors.
    pub runs: Vec<Range<usize>>,
    /// Their stores as they were, as far as the borrower has come.
    pub before: Vec<Stores>,
}

impl StoresLog {
    /// Begins a loan to so many `countries`, on a map of so many `sectors`. It logs the stretches that have an owner,
    /// unless they have been logged since the last mark.
    pub fn begin_loan(
        &mut self,
        stretches: &[Stretch],
        table_mark: usize,
        countries: usize,
        sectors: usize,
    ) -> &mut [Part] {
        self.is_logged.resize(sectors, false);
        let mut parts: Vec<Part> = (0..countries).map(|_| Part::default()).collect();
        for Stretch { owner, numbers } in stretches {
            let is_logged = &mut self.is_logged[numbers.clone()];
            if *owner != CountryId::NOBODY && is_logged.contains(&false) {
                is_logged.fill(true);
                parts[usize::from(*owner)].runs.push(numbers.clone());
            }
        }
        // This thread's allocator has the memory of old replies to reuse. A helper's would have to ask for fresh pages.
        for Part { runs, before } in &mut parts {
            before.reserve_exact(runs.iter().map(Range::len).sum());
        }
        let number = self.loans.len();
        self.loans.push(Loan { table_mark, parts });
        &mut self.loans[number].parts
    }

    /// The numbers of the sectors that have been logged.
    pub fn runs(&self) -> impl Iterator<Item = &Range<usize>> {
        self.loans.iter().flat_map(|loan| &loan.parts).flat_map(|part| &part.runs)
    }

    /// The number of loans, to roll back to.
    #[inline]
    pub fn mark(&mut self) -> usize {
        self.is_logged.clear();
        self.loans.len()
    }

    /// Takes off the latest loan, if it began after `mark`, which is the sum of this log's and the table's.
    pub fn pop_since(&mut self, mark: usize) -> Option<Loan> {
        let earlier = self.mark().checked_sub(1)?;
        self.loans.pop_if(|loan| earlier + loan.table_mark >= mark)
    }

    pub fn clear(&mut self) {
        self.loans.clear();
        self.mark();
    }
}
