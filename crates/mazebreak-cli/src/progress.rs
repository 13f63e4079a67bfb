//! A sign of life on standard error: only on a terminal, and only once the work has lasted a while.

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use mazebreak::Grid;

const DELAY: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

/// Any search of a grid with fewer cells is over too soon to need a spinner, or its thread.
const SMALL_GRID: usize = 1 << 14;

/// Shows a spinner during `search`, whose length cannot be known.
pub fn while_searching<T>(grid: &Grid, search: impl FnOnce() -> T) -> T {
    let _spinner = (grid.rows() * grid.cols() >= SMALL_GRID).then(|| Progress::start("Searching", None));
    search()
}

/// Erases itself when dropped.
pub struct Progress(Option<Painter>);

struct Painter {
    bar: ProgressBar,
    stop: Sender<()>,
    painter: JoinHandle<()>,
}

impl Progress {
    /// A bar that fills as [`Progress::set`] nears `total`, or a spinner if the total is unknown.
    pub fn start(doing: impl Into<Cow<'static, str>>, total: Option<u64>) -> Progress {
        if !io::stderr().is_terminal() {
            return Progress(None);
        }
        let template = match total {
            Some(_) => "{prefix} [{wide_bar}] {percent:>3}% {msg} {elapsed}",
            None => "{prefix} {spinner} {msg} {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "))
            .with_prefix(doing);
        let (stop, stopped) = mpsc::channel();
        let painted = bar.clone();
        let painter = thread::Builder::new().spawn(move || {
            let lasts = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if lasts(DELAY) {
                painted.set_draw_target(ProgressDrawTarget::stderr());
                while lasts(TICK) {
                    painted.tick();
                }
            }
        });
        Progress(painter.ok().map(|painter| Painter { bar, stop, painter }))
    }

    /// Moves the bar, and puts `text` beside it.
    pub fn set(&self, done: u64, text: impl FnOnce() -> String) {
        if let Some(shown) = &self.0 {
            shown.bar.set_position(done);
            shown.bar.set_message(text());
        }
    }

    /// Keeps the bar out of the way of what `print` prints.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(shown) => shown.bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Painter { bar, stop, painter }) = self.0.take() {
            drop(stop);
            _ = painter.join();
            bar.finish_and_clear();
        }
    }
}
