//! Sharing out jobs that do not depend on each other, so that the outcome is the same on any number of cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, OnceLock};
use std::thread;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// Work on fewer rows than this is not worth waking a thread for.
const ROWS_PER_THREAD: usize = 2048;
const MOST_THREADS: usize = 4;

/// How many cores the program may use.
pub fn count() -> usize {
    static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

/// How many threads work on so many sectors, or other rows, is worth.
pub fn for_rows(rows: usize) -> usize {
    (rows / ROWS_PER_THREAD).clamp(1, count().min(MOST_THREADS))
}

/// What `work` makes of each job, in the jobs' order. They are done in any order, on up to so many threads, this one
/// included. Each thread has its own `Scratch`.
pub fn map<Job: Send, Scratch: Default, T: Send>(
    threads: usize,
    jobs: Vec<Job>,
    work: impl Fn(Job, &mut Scratch) -> T + Sync,
) -> Vec<T> {
    let mut outcomes: Vec<Option<T>> = jobs.iter().map(|_| None).collect();
    let waiting = Mutex::new(jobs.into_iter().zip(&mut outcomes));
    let next = || waiting.lock().ok()?.next();
    let take_jobs = || {
        let mut scratch = Scratch::default();
        while let Some((job, outcome)) = next() {
            *outcome = Some(work(job, &mut scratch));
        }
    };
    with_help(threads, &take_jobs, &mut || take_jobs());
    drop(waiting);
    outcomes.into_iter().flatten().collect()
}

/// Hands what `make` makes of each job to `take`, in order and on this thread, while the others make what comes next.
pub fn stream<Job: Sync, Scratch: Default, T: Send + Sync>(
    threads: usize,
    jobs: &[Job],
    make: impl Fn(&Job, &mut Scratch) -> T + Sync,
    mut take: impl FnMut(&Job, &T),
) {
    let slots: Vec<(&Job, OnceLock<T>)> = jobs.iter().map(|job| (job, OnceLock::new())).collect();
    let begun = AtomicUsize::new(0);
    let make_next = |scratch: &mut Scratch| {
        let next = slots.get(begun.fetch_add(1, Ordering::Relaxed));
        next.map(|(job, made)| made.get_or_init(|| make(job, scratch))).is_some()
    };
    let make_all = || {
        let mut scratch = Scratch::default();
        while make_next(&mut scratch) {}
    };
    with_help(threads, &make_all, &mut || {
        let mut scratch = Scratch::default();
        for (job, made) in &slots {
            while made.get().is_none() && make_next(&mut scratch) {}
            take(job, made.get_or_init(|| make(job, &mut scratch)));
        }
    });
}

/// Runs `own` on this thread, and `help` on `threads - 1` others, if the system has them to spare.
fn with_help(threads: usize, help: &(dyn Fn() + Sync), own: &mut dyn FnMut()) {
    // The helpers stay, since Linux often has a new thread wait on its parent's core for longer than a job takes.
    static HELPERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
        let helpers = ThreadPoolBuilder::new().num_threads(count().clamp(2, MOST_THREADS) - 1);
        helpers.thread_name(|_| "helper".to_owned()).build().ok()
    });
    if threads > 1
        && let Some(helpers) = &*HELPERS
    {
        helpers.in_place_scope(|scope| {
            for _ in 1..threads {
                scope.spawn(|_| help());
            }
            own();
        });
    } else {
        own();
    }
}

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;

    use super::*;

    #[test]
    fn outcomes_keep_the_order_of_their_jobs() {
        let jobs: Vec<u32> = (0..5000).collect();
        let squares: Vec<u32> = jobs.iter().map(|job| job * job).collect();
        for threads in [1, 2, 4] {
            assert_eq!(map(threads, jobs.clone(), |job, (): &mut ()| job * job), squares);
            let mut taken = Vec::new();
            stream(threads, &jobs, |job, (): &mut ()| job * job, |_, &square| taken.push(square));
            assert_eq!(taken, squares);
        }
    }

    #[test]
    fn a_panic_in_any_job_reaches_the_caller_and_spares_the_helpers() {
        let jobs: Vec<u32> = (0..200).collect();
        for broken in [0, 100, 199] {
            assert!(catch_unwind(|| map(2, jobs.clone(), |job, (): &mut ()| assert_ne!(job, broken))).is_err());
            assert!(
                catch_unwind(|| stream(2, &jobs, |&job, (): &mut ()| assert_ne!(job, broken), |_, ()| ())).is_err()
            );
        }
        assert_eq!(map(2, jobs.clone(), |job, (): &mut ()| job), jobs);
    }
}
