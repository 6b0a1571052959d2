//! A sign of life while the bot thinks, which becomes a progress bar when the work can be counted.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Quicker answers come with no flicker.
const PATIENCE: Duration = Duration::from_millis(300);
const FRAME: Duration = Duration::from_millis(120);
/// How often progress is told where it can't be drawn.
const BETWEEN_WORDS: Duration = Duration::from_secs(20);
const SPINNER: &str = "Thinking{spinner} (Ctrl-C stops)";
const BAR: &str = "Working [{wide_bar}] {percent:>3}% ";

#[derive(Default)]
pub struct Waiting {
    /// How far the work has come; 0 if it can't be counted.
    percent: Arc<AtomicU8>,
}

impl Waiting {
    /// Where the work is to report how far it has come.
    pub fn progress(&self) -> Arc<AtomicU8> {
        Arc::clone(&self.percent)
    }

    /// Does the work, with a sign on standard error if it is slow and `shown`. The sign is gone on return.
    pub fn during<T>(&self, shown: bool, work: impl FnOnce() -> T) -> T {
        self.until_hushed(shown, |_| work())
    }

    /// The same, for work that prints. It is given a function to call first, which takes the sign away for good.
    pub fn until_hushed<T>(&self, shown: bool, work: impl FnOnce(&mut dyn FnMut()) -> T) -> T {
        if !shown {
            return work(&mut || {});
        }
        self.percent.store(0, Ordering::Relaxed);
        thread::scope(|scope| {
            let (working, finished) = mpsc::channel();
            let mut sign = Some((working, scope.spawn(move || self.animate(&finished))));
            work(&mut || {
                if let Some((working, animation)) = sign.take() {
                    drop(working);
                    _ = animation.join();
                }
            })
        })
    }

    /// Does the work, with a line on standard error now and then if it is long and can be counted.
    pub fn aloud<T>(&self, work: impl FnOnce() -> T) -> T {
        self.percent.store(0, Ordering::Relaxed);
        thread::scope(|scope| {
            let (_working, finished) = mpsc::channel::<()>();
            scope.spawn(move || {
                while finished.recv_timeout(BETWEEN_WORDS) == Err(RecvTimeoutError::Timeout) {
                    if let percent @ 1.. = self.percent.load(Ordering::Relaxed) {
                        _ = writeln!(io::stderr(), "{percent}% done. Ctrl-C stops.");
                    }
                }
            });
            work()
        })
    }

    fn animate(&self, finished: &Receiver<()>) {
        let still_working_after = |pause| finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout);
        if !still_working_after(PATIENCE) {
            return;
        }
        let sign = ProgressBar::new(100);
        loop {
            let percent = self.percent.load(Ordering::Relaxed);
            sign.set_style(style(if percent == 0 { SPINNER } else { BAR }));
            sign.update(|state| state.set_pos(percent.into()));
            if !still_working_after(FRAME) {
                return sign.finish_and_clear();
            }
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template).expect("a test parses the templates");
    style.tick_strings(&[".  ", ".. ", "...", "   "]).progress_chars("=> ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_templates_are_valid() {
        assert_eq!([SPINNER, BAR].map(|template| style(template).get_tick_str(2).to_owned()), ["...", "..."]);
    }
}
