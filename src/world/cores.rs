//! Sharing out jobs that do not depend on each other, so that the outcome is the same on any number of cores.

use std::num::NonZero;
use std::sync::{LazyLock, Mutex};
use std::thread;

/// Starting a thread takes about as long as a rule takes for this many sectors.
const SECTORS_PER_THREAD: usize = 2048;
const MOST_THREADS: usize = 4;

/// How many cores the program may use.
pub fn count() -> usize {
    static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

/// How many threads work on so many sectors is worth.
pub fn for_sectors(sectors: usize) -> usize {
    (sectors / SECTORS_PER_THREAD).clamp(1, count().min(MOST_THREADS))
}

/// Does `work` on each job, in any order, on this thread and `threads - 1` others. Each thread has its own `Scratch`.
pub fn share<Job: Send, Scratch: Default>(
    threads: usize,
    jobs: &mut [Job],
    work: impl Fn(&mut Job, &mut Scratch) + Sync,
) {
    let waiting = Mutex::new(jobs.iter_mut());
    let next = || waiting.lock().ok()?.next();
    run_on(threads, &|| {
        let mut scratch = Scratch::default();
        while let Some(job) = next() {
            work(job, &mut scratch);
        }
    });
}

fn run_on(threads: usize, take_jobs: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to spare, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, take_jobs);
        }
        take_jobs();
    });
}
