//! `probe JOB K MAP SCENARIO [REPEATS [COSTS]]` does one job for every query of a MovingAI scenario.
//! The answers go to standard output, and the best time of the searches alone to standard error.

mod input;
mod rival;

use std::error::Error;
use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use mazebreak::{Field, Moves, Pos, Query, Route, Shortcuts, Solver};

use rival::Rival;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [job, breaks, map, scenario, rest @ ..] = &args[..] else {
        return Err("usage: probe JOB K MAP SCENARIO [REPEATS [COSTS]]".into());
    };
    let (breaks, grid) = (breaks.parse()?, input::read_map(map, rest.get(1))?);
    let ends = input::read_scenario(scenario)?;
    let moves = if job.ends_with('8') { Moves::Eight } else { Moves::Four };
    let query = |&(start, goal): &(Pos, Pos)| Query::new(start, goal).with_breaks(breaks).with_moves(moves);
    let queries = ends.iter().map(query).collect();
    let mut race = Race { queries, repeats: rest.first().map_or(Ok(1), |repeats| repeats.parse())? };
    let mut solver = Solver::new();
    match job.as_str() {
        "cost" | "cost8" => race.run(|query| solver.cost(&grid, query), |&cost| show(cost)),
        "route" | "route8" => race.run(
            |query| Ok(black_box(solver.solve(&grid, query)?).as_ref().map(Route::cost)),
            |&cost| show(cost),
        ),
        "field" => race.run(|query| solver.field(&grid, query), digest),
        // One field, from the first start, read at every goal.
        "field8" => {
            race.queries.truncate(1);
            race.run(|query| solver.field(&grid, query), |field| at_goals(field, &ends))
        }
        "shortcuts" => race.run(|query| solver.shortcuts(&grid, query), base_and_best),
        "tradeoff" | "tradeoff8" => {
            race.run(|query| solver.tradeoff(&grid, query), |points| by_budget(points, breaks))
        }
        "pathfinding" => {
            let rival = Rival::new(&grid);
            race.run(|query| Ok(rival.cost(query)), |&cost| show(cost))
        }
        _ => Err(format!("there is no job {job:?}").into()),
    }
}

struct Race {
    queries: Vec<Query>,
    repeats: usize,
}

impl Race {
    fn run<T>(
        &self,
        mut search: impl FnMut(&Query) -> Result<T, mazebreak::Error>,
        describe: impl Fn(&T) -> String,
    ) -> Fallible<()> {
        let (mut best, mut answers) = (Duration::MAX, Vec::with_capacity(self.queries.len()));
        for _ in 0..self.repeats {
            answers.clear();
            let began = Instant::now();
            for query in &self.queries {
                answers.push(search(query)?);
            }
            best = best.min(began.elapsed());
        }
        eprintln!("seconds {:.9}", best.as_secs_f64());
        let mut out = BufWriter::new(io::stdout().lock());
        answers.iter().try_for_each(|answer| writeln!(out, "{}", describe(answer)))?;
        Ok(out.flush()?)
    }
}

fn show(cost: Option<f64>) -> String {
    cost.unwrap_or(-1.0).to_string()
}

/// The sum that `yardstick field` prints.
fn digest(field: &Field) -> String {
    let reached = field.costs().iter().zip(1u64..).filter(|(cost, _)| cost.is_finite());
    let terms = reached.map(|(&cost, place)| (cost as u64 + 1).wrapping_mul(place));
    format!("{:x}", terms.fold(0, u64::wrapping_add))
}

fn at_goals(field: &Field, ends: &[(Pos, Pos)]) -> String {
    ends.iter().map(|&(_, goal)| show(field.get(goal))).collect::<Vec<_>>().join(" ")
}

/// The costs at budgets 0 and 1.
fn base_and_best(shortcuts: &Shortcuts) -> String {
    let best = shortcuts.walls().first().map(|wall| wall.cost());
    format!("{} {}", show(shortcuts.base()), show(best.or(shortcuts.base())))
}

/// The cost at each budget from 0 to `breaks`.
fn by_budget(points: &[Route], breaks: usize) -> String {
    let within = |budget| points.iter().rfind(|route| route.breaks() <= budget).map(Route::cost);
    (0..=breaks).map(|budget| show(within(budget))).collect::<Vec<_>>().join(" ")
}
