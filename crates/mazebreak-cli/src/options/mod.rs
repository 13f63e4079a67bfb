//! The options that commands share.

mod ends;
mod judging;
mod limits;
mod reading;
mod rules;

use std::num::NonZeroUsize;
use std::path::PathBuf;

pub use ends::{Goals, Starts};
pub use judging::{LocaleOption, ProblemName};
pub use limits::{MaxCost, Timeout};
use mazebreak::format::End;
pub use reading::Reading;
pub use rules::{BudgetOption, Movement, cost, number_or, one_of};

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
    #[command(flatten)]
    timeout: Timeout,
    /// Accepted as `batch` accepts it, though one search takes one thread
    #[arg(long, value_name = "N", hide = true)]
    threads: Option<NonZeroUsize>,
}

impl TaskOptions {
    /// Reads the file, prints its warnings, and lays the options over what it states.
    pub fn read(&self, goals: Option<&Goals>, targets: &[Target]) -> Result<Task, Failure> {
        self.read_with([self.starts.given(), goals.map_or(Some(Vec::new()), Goals::given)], targets)
    }

    /// For a field: from the starts, or if there are goals to those alone.
    pub fn read_one_side(&self, goals: &Goals, targets: &[Target]) -> Result<Task, Failure> {
        match (self.starts.given(), goals.given()) {
            (Some(_), Some(_)) => Err(Failure::new(
                "a field is from the starts or to the goals, not both: leave out --from or --to, or use solve",
            )),
            (None, Some(goals)) => self.read_with([Some(Vec::new()), Some(goals)], targets),
            (_, None) => self.read(None, targets),
        }
    }

    fn read_with(&self, [starts, goals]: [Option<Vec<End>>; 2], targets: &[Target]) -> Result<Task, Failure> {
        let (on_the_clock, mut reader) = (self.timeout.start(), self.reading.reader());
        if let Some(starts) = starts {
            reader = reader.with_starts(starts);
        }
        if let Some(goals) = goals {
            reader = reader.with_goals(goals);
        }
        let source = Source::new(self.file.as_deref());
        let map = self.reading.read(&reader, source, targets)?;
        let query = on_the_clock(self.movement.apply(map.query()));
        Ok(Task { query, map, name: source.to_string(), has_agent: self.reading.agent().is_some() })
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
