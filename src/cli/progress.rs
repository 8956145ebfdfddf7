//! How far a long job has come, on standard error.

use std::io::{Write, stderr};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

const TEMPLATE: &str = "[{bar:24}] {percent:>3}%  {msg} ({elapsed})";
/// The bar is drawn again this often, so that its seconds go on counting while the job has nothing to report.
const REDRAW: Duration = Duration::from_millis(250);
/// A job that is done sooner than this logs nothing.
const QUIET_START: Duration = Duration::from_millis(250);
const PERCENT_PER_LOG_LINE: u64 = 10;

/// A bar on a terminal, and a few plain lines anywhere else. Drop it before printing: that erases the bar.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start() -> Progress {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid").progress_chars("# ");
        let bar = ProgressBar::new(100).with_style(style);
        bar.enable_steady_tick(REDRAW);
        Progress(bar)
    }

    /// Reports a step of the job. `doing` is a few words, such as "update 3 of 40".
    pub fn set(&self, doing: impl Into<String>, done: usize, total: usize) {
        let Progress(bar) = self;
        let (doing, percent) = (doing.into(), (100 * done / total.max(1)).min(100) as u64);
        let is_news = percent / PERCENT_PER_LOG_LINE != bar.position() / PERCENT_PER_LOG_LINE;
        if bar.is_hidden() && is_news && bar.elapsed() >= QUIET_START {
            // A log that cannot be written is no reason to stop the job.
            let _ = writeln!(stderr(), "{percent:3}%  {doing} ({} s)", bar.elapsed().as_secs());
        }
        bar.set_position(percent);
        bar.set_message(doing);
    }
}
