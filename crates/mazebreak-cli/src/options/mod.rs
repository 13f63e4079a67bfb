//! The options that commands share.

mod ends;
mod reading;
mod rules;

use std::num::NonZeroUsize;
use std::path::PathBuf;

pub use ends::{Goals, Starts};
pub use reading::Reading;
pub use rules::{BudgetOption, Movement, cost, number_or, one_of, problem};

use crate::failure::Failure;
use crate::files::{Destination, FileKind, Source, Target};
use crate::task::Task;

// A file and the starts of a search in it: all that a field needs. A doc comment here would show in the help.
#[derive(clap::Args)]
pub struct TaskOptions {
    /// The maze or map; standard input if absent or `-`
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
    #[command(flatten)]
    starts: Starts,
    #[command(flatten)]
    movement: Movement,
    #[command(flatten)]
    reading: Reading,
    /// Accepted as `batch` accepts it, though one search takes one thread
    #[arg(long, value_name = "N", hide = true)]
    threads: Option<NonZeroUsize>,
}

impl TaskOptions {
    /// Reads the file, prints its warnings, and lays the options over what it states.
    pub fn read(&self, goals: Option<&Goals>, targets: &[Target]) -> Result<Task, Failure> {
        let mut reader = self.reading.reader();
        if let Some(starts) = self.starts.given() {
            reader = reader.with_starts(starts);
        }
        if let Some(goals) = goals.map_or(Some(Vec::new()), Goals::given) {
            reader = reader.with_goals(goals);
        }
        let source = Source::new(self.file.as_deref());
        let map = self.reading.read(&reader, source, targets)?;
        Ok(Task { query: self.movement.apply(map.query()), map, name: source.to_string() })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Also write the result to FILE, in the form that its extension names
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: Vec<PathBuf>,
}

impl OutputOptions {
    /// For a command that can write `kinds` of file.
    pub fn destination(&self, kinds: &[FileKind]) -> Result<Destination, Failure> {
        let targets = self.output.iter().map(|path| Target::new(path, kinds)).collect::<Result<_, _>>()?;
        Ok(Destination { json: self.json, targets })
    }
}

#[derive(clap::Args)]
pub struct Threads {
    /// Worker threads [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }
}
