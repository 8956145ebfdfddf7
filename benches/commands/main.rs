//! `cargo bench --bench commands [-- [--large] NAME...]`: every command at its worst, at two sizes, against the real
//! program. It prints how long a bystander waited and how the cost grew, and fails if either is too much.
//!
//! `cases.txt` has the cases, and `docs/performance.md` the method and the figures.
#![allow(clippy::unwrap_used)]

mod arena;
mod cases;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::collections::BTreeSet;
use std::fs;
use std::process::ExitCode;
use std::time::Duration;

use arena::{Arena, Size};
use cases::{Case, Script};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/commands/cases.txt");
const LONGEST_WAIT: Duration = Duration::from_millis(25);
/// The most that four times the sectors and units may multiply a command's cost by.
const MOST_GROWTH: f64 = 6.0;
/// The growth of a cost below this is the machine's noise.
const LEAST_COST: Duration = Duration::from_millis(3);
const ATTEMPTS: usize = 3;
/// The name that picks the measurement of players who do not read.
const UNREAD: &str = "unread";

fn main() -> ExitCode {
    let (flags, names): (Vec<String>, Vec<String>) = std::env::args().skip(1).partition(|word| word.starts_with('-'));
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| wanted == name);
    let script = Script::read(fs::read_to_string(CASES).unwrap().leak());
    let sizes = if flags.iter().any(|flag| flag == "--large") {
        [Size::TENFOLD, Size::LARGE]
    } else {
        [Size::QUARTER, Size::TENFOLD]
    };
    let mut arenas = sizes.map(|size| Arena::new(size, &script));
    let tenfold = usize::from(sizes[1] == Size::TENFOLD);

    let covered: BTreeSet<&str> = script.cases.iter().map(Case::command).chain([UNREAD]).collect();
    let mut faults = Vec::new();
    for name in arenas[0].commands().iter().chain(&names).filter(|name| !covered.contains(name.as_str())) {
        faults.push(format!("{name}: NO CASE"));
    }
    if is_wanted(UNREAD) {
        for line in &script.unread {
            println!("twenty who do not read `{line}`: {:.0} MB", arenas[tenfold].memory_of_unread(line));
        }
    }
    println!("{:>8} {:>8} {:>8} {:>7}  case", "wait ms", "cost ms", "x4 ms", "growth");
    for case in script.cases.iter().filter(|case| is_wanted(case.command())) {
        let verdict = match measure(&mut arenas, case, tenfold) {
            Ok(result) => result.report(case),
            Err(why) => Some(format!("NOT CARRIED OUT: {why}")),
        };
        faults.extend(verdict.map(|fault| format!("{case}: {fault}")));
    }
    println!("\n{} faults", faults.len());
    faults.iter().for_each(|fault| println!("  {fault}"));
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Measures a case at both sizes. Noise only ever adds time, so a case that misses a limit is tried again.
fn measure(arenas: &mut [Arena; 2], case: &Case, tenfold: usize) -> Result<Measurement, String> {
    let mut best = Measurement { wait: Duration::MAX, costs: [Duration::MAX; 2] };
    for _ in 0..ATTEMPTS {
        let figures = [arenas[0].measure(case)?, arenas[1].measure(case)?];
        best.wait = best.wait.min(figures[tenfold].wait);
        best.costs = [0, 1].map(|size| best.costs[size].min(figures[size].cost));
        if best.faults(case).is_empty() {
            break;
        }
    }
    Ok(best)
}

struct Measurement {
    /// The bystander's longest wait in the tenfold game.
    wait: Duration,
    /// At the smaller size and at the larger.
    costs: [Duration; 2],
}

impl Measurement {
    fn growth(&self) -> f64 {
        self.costs[1].div_duration_f64(self.costs[0])
    }

    fn faults(&self, case: &Case) -> String {
        let holds_up = self.wait > LONGEST_WAIT && !case.may_hold_up;
        let grows = self.growth() > MOST_GROWTH && self.costs[1] > LEAST_COST && !case.may_grow;
        let faults = holds_up.then_some("HOLDS OTHERS UP").into_iter().chain(grows.then_some("GROWS TOO FAST"));
        faults.collect::<Vec<_>>().join(", ")
    }

    /// Prints a case's row, and returns what is wrong with it.
    fn report(&self, case: &Case) -> Option<String> {
        let excuse = if case.may_hold_up || case.may_grow { "(excused)" } else { "" };
        let [wait, small, large] = [self.wait, self.costs[0], self.costs[1]].map(|time| 1e3 * time.as_secs_f64());
        let faults = self.faults(case);
        println!("{wait:8.1} {small:8.1} {large:8.1} {:7.1}  {case} {excuse}{faults}", self.growth());
        (!faults.is_empty()).then_some(faults)
    }
}
