//! Many queries on one map, streamed.

mod check;
mod fields;
mod header;
mod printer;
mod queries;
mod water;

use std::path::PathBuf;

use mazebreak::format::Map;
use mazebreak::internal::Notes;
use mazebreak::{Corners, Moves, Query, Solver};
use mazebreak_batch::{Batch, LARGEST_CHUNK, LARGEST_WINDOW};
use printer::{Printer, Reply};
use queries::{Queries, QueryLine};
use water::Water;

use crate::allocator::has_room_for;
use crate::failure::{Failure, Outcome};
use crate::files::Source;
use crate::options::{BudgetOption, MaxCost, Movement, OutputOptions, Reading, Threads, Timeout};
use crate::progress::Progress;
use crate::task::print_warnings;

const EXAMPLES: &str = "\
Prints a line per query, in order: the cost, or -1. A query's own BREAKS overrides --breaks.

Examples:
  mazebreak batch level.txt queries.csv --breaks 1
  mazebreak batch arena.map arena.map.scen --check";

/// This many queries are read before any is answered, so that a short file with a fault prints nothing.
const FIRST_BLOCK: usize = 4096;
/// A route may cover most of its grid, so a chunk of routes is for no more than this many cells in all.
const CELLS_IN_A_CHUNK: usize = 1 << 22;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct BatchCommand {
    /// The maze or map, or `-` for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    map: PathBuf,
    /// A MovingAI scenario, or lines of ROW COL ROW COL and perhaps BREAKS; standard input if absent or `-`
    #[arg(value_hint = clap::ValueHint::FilePath)]
    queries: Option<PathBuf>,
    #[command(flatten)]
    budget: BudgetOption,
    /// Answer a scenario under MovingAI's rules, and compare with its published lengths
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    movement: Movement,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    max_cost: MaxCost,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    output: OutputOptions,
}

impl BatchCommand {
    pub fn run(self) -> Outcome {
        let on_the_clock = self.timeout.start();
        let (map_source, source) = (Source::new(Some(&self.map)), Source::new(self.queries.as_deref()));
        if (map_source, source) == (Source::Stdin, Source::Stdin) {
            return Err(Failure::new("the map and the queries are both standard input: name a file for one"));
        }
        let to = self.output.destination(printer::KINDS)?;
        to.targets.iter().try_for_each(|target| target.check_is_not(source.path()))?;
        let reader = self.reading.reader().with_starts([]).with_goals([]);
        let map = self.reading.read(&reader, map_source, &to.targets)?;
        let (grid, rules) = (map.grid(), &on_the_clock(self.rules(&map)?));

        let mut queries = Queries::open(source, grid, self.check)?;
        let first: Vec<QueryLine> = queries.by_ref().take(FIRST_BLOCK).collect();
        queries.print_warnings();
        queries.take_fault()?;
        let ends = first.iter().flat_map(|line| [line.trip.start, line.trip.goal]);
        Notes::of(&map).check_not_inverted(grid, ends).map_err(|error| map_source.blame(error))?;
        if first.iter().any(|line| line.trip.breaks.unwrap_or(rules.breaks()) > 0) && rules.break_depth() == 1
        {
            print_warnings(&map, true);
        }

        let count = Some(first.len()).filter(|&count| count < FIRST_BLOCK);
        let threads = mazebreak_batch::threads(grid, count, self.threads.threads);
        let threads = if threads > 1 && has_room_for(threads) { threads } else { 1 };
        let mut solvers: Vec<_> = (0..threads).map(|_| Solver::new()).collect();
        let progress = Progress::start("Answering", queries.size);
        let mut printer = Printer::new(&to, self.check, map.frame(), &progress)?;
        let most_routes = (CELLS_IN_A_CHUNK / (grid.rows() * grid.cols())).clamp(1, LARGEST_CHUNK);
        let answer = if printer.wants_routes() { Reply::whole } else { Reply::cost };
        let largest_chunk = if printer.wants_routes() { most_routes } else { LARGEST_CHUNK };
        // A shared search might give another of the tied routes than `solve` does.
        let answer_group = (!printer.wants_routes()).then_some(Reply::costs as _);
        let window = if printer.wants_routes() { most_routes } else { LARGEST_WINDOW };
        let batch = Batch { grid, rules, answer, answer_group, window, largest_chunk };
        let mut water = Water::of(&map)?;
        batch.run(&mut solvers, first.into_iter().chain(&mut queries), |mut replies| {
            water.iter_mut().for_each(|water| water.correct(&mut replies, rules, answer));
            printer.print(replies)
        })?;
        queries.take_fault()?;
        printer.finish()
    }

    /// The query that each line gives its ends to.
    fn rules(&self, map: &Map) -> Result<Query, Failure> {
        let with_options = |query| self.max_cost.apply(self.budget.apply(self.movement.apply(query)));
        if !self.check {
            return Ok(with_options(map.query()));
        }
        let published =
            Query::between([], []).with_breaks(0).with_moves(Moves::Eight).with_corners(Corners::Avoid);
        if with_options(published.clone()) != published
            || map.grid().has_costs()
            || self.reading.agent().is_some()
        {
            return Err(Failure::new(
                "--check follows MovingAI's rules (8 moves, no cut corners, no breaks, no costs): \
                 drop it, or the options that differ",
            ));
        }
        Ok(published)
    }
}
