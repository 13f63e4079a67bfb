//! Many queries on one map, streamed.

mod check;
mod feed;
mod pool;
mod sink;

use std::path::PathBuf;

use feed::Feed;
use mazebreak::format::Map;
use mazebreak::internal::{Request, check_ends, warning_about_breaks};
use mazebreak::{Corners, Moves, Query};
use pool::{Pool, Work};
use sink::Sink;

use super::Command;
use crate::failure::{Failure, Outcome, warn};
use crate::options::{Budget, Movement, Output, Reading, Source, Threads};
use crate::progress::Progress;

const EXAMPLES: &str = "\
Prints a line per query, in order: the cost, or -1. A query's own BREAKS overrides --breaks.

Examples:
  mazebreak batch level.txt queries.csv --breaks 1
  mazebreak batch arena.map arena.map.scen --check";

/// Below this many cells times queries, even searching every cell is over in a moment.
const LIGHT_WORK: usize = 1 << 18;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Batch {
    /// The maze or map, or `-` for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    map: PathBuf,
    /// A MovingAI scenario, or lines of ROW COL ROW COL and perhaps BREAKS; standard input if absent or `-`
    #[arg(value_hint = clap::ValueHint::FilePath)]
    queries: Option<PathBuf>,
    #[command(flatten)]
    budget: Budget,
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
    output: Output,
}

impl Command for Batch {
    const NAME: &str = "batch";
    const ABOUT: &str = "Answer many queries on one map";

    fn run(self) -> Outcome {
        let (map_source, source) = (Source::new(Some(&self.map)), Source::new(self.queries.as_deref()));
        if (map_source, source) == (Source::Stdin, Source::Stdin) {
            return Err(Failure::new("the map and the queries are both standard input: name a file for one"));
        }
        let targets = self.output.targets(sink::KINDS)?;
        targets.iter().try_for_each(|target| target.check_is_not(source.path()))?;
        let reader = self.reading.reader().with_starts([]).with_goals([]);
        let map = self.reading.read(&reader, map_source, &targets)?;
        let rules = self.rules(&map)?;
        let grid = map.grid();
        let (mut feed, first) = Feed::open(source, grid, self.check)?;
        let ends = first.iter().flat_map(|request| [request.start, request.goal]);
        check_ends(&map, ends).map_err(|error| map_source.blame(error))?;
        let breaks_walls = |request: &Request| request.breaks.unwrap_or(rules.breaks()) > 0;
        warning_about_breaks(&map).filter(|_| first.iter().any(breaks_walls)).into_iter().for_each(warn);

        let is_light = feed.is_over() && first.len().saturating_mul(grid.rows() * grid.cols()) < LIGHT_WORK;
        let threads = if is_light { 1 } else { self.threads.count() };
        let progress = if is_light { Progress::default() } else { Progress::start("Answering", feed.size()) };
        let mut sink = Sink::new(self.output.json, &targets, self.check, map.frame(), &progress)?;
        let work = Work { grid, rules: &rules, wants_routes: sink.wants_routes() };
        Pool::new(work, threads).run(first, &mut feed, &mut sink, &progress)?;
        sink.finish()
    }
}

impl Batch {
    /// The query that each line gives its ends to.
    fn rules(&self, map: &Map) -> Result<Query, Failure> {
        let with_options = |query| self.budget.apply(self.movement.apply(query));
        if !self.check {
            return Ok(with_options(map.query()));
        }
        let published =
            Query::between([], []).with_breaks(0).with_moves(Moves::Eight).with_corners(Corners::Avoid);
        if with_options(published.clone()) != published || map.grid().has_costs() {
            return Err(Failure::new(
                "--check follows MovingAI's rules (8 moves, no cut corners, no breaks, no costs): \
                 drop it, or the options that differ",
            ));
        }
        Ok(published)
    }
}
