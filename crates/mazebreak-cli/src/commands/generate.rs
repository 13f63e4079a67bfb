use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mazebreak::{Cell, Grid, Pos};
use mazebreak_generate::{Family, Recipe};
use mazebreak_judge::{PROBLEMS, Problem};

use crate::failure::{Failure, Outcome, Status, warn};
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "The same arguments give the same maze on every platform and in every release.

Examples:
  mazebreak generate --kind maze --size 15x31 --seed 7 | mazebreak solve -k 1
  mazebreak generate --kind random --size 1000x1000 --format boj-14442 -k 10 > big.in")]
pub struct Generate {
    /// The family of mazes
    #[arg(long, value_parser = kind())]
    kind: Family,
    /// The height and the width, as in 20x40
    #[arg(long, value_name = "ROWSxCOLS", allow_hyphen_values = true, value_parser = size)]
    size: (usize, usize),
    /// Picks one maze of the family
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The chance, from 0 to 1, that each wall is built [default: 0.3 for random, 0.45 for cave, else 1]
    #[arg(long, value_name = "D", allow_negative_numbers = true, value_parser = density)]
    density: Option<f64>,
    /// A file format, or the judge problem to write an input for
    #[arg(long, value_name = "NAME", default_value = "text", ignore_case = true, value_parser = format_names())]
    format: String,
    /// The budget, for a problem whose input states one [default: 1]
    #[arg(short = 'k', long, value_name = "N")]
    breaks: Option<usize>,
}

/// A format that holds the cells alone.
struct PlainFormat {
    name: &'static str,
    header: fn(&Grid) -> String,
    open_and_wall: [&'static str; 2],
    between_cells: &'static str,
    between_rows: &'static str,
    footer: &'static str,
}

const TEXT: PlainFormat = PlainFormat {
    name: "text",
    header: |_| String::new(),
    open_and_wall: [".", "#"],
    between_cells: "",
    between_rows: "\n",
    footer: "\n",
};
const CSV: PlainFormat = PlainFormat { name: "csv", open_and_wall: ["0", "1"], between_cells: ",", ..TEXT };
const FORMATS: [PlainFormat; 4] = [
    TEXT,
    CSV,
    PlainFormat { name: "json", header: |_| "[[".into(), between_rows: "],\n [", footer: "]]\n", ..CSV },
    PlainFormat {
        name: "movingai",
        header: |grid| format!("type octile\nheight {}\nwidth {}\nmap\n", grid.rows(), grid.cols()),
        open_and_wall: [".", "@"],
        ..TEXT
    },
];

impl Generate {
    pub fn run(self) -> Outcome {
        let problem = Problem::find(&self.format);
        if self.breaks.is_some() && problem.is_none_or(|problem| !problem.states_budget()) {
            let format = &self.format;
            return Err(Failure::new(format_args!(
                "the {format} format states no budget: leave out --breaks"
            )));
        }
        if let Some(problem) = problem {
            let grid = self.maze_of(problem)?;
            output::print(|out| problem.write_maze(&grid, self.breaks.unwrap_or(1), out))?;
        } else {
            let format = FORMATS.iter().find(|format| format.name.eq_ignore_ascii_case(&self.format));
            let grid = self.maze(self.size.0, self.size.1)?;
            output::print(|out| format.expect("clap has checked the name").write(&grid, out))?;
        }
        Ok(Status::Answered)
    }

    fn maze(&self, rows: usize, cols: usize) -> Result<Grid, mazebreak::Error> {
        let usual = Recipe::new(self.kind, rows, cols);
        Recipe { seed: self.seed, density: self.density.unwrap_or(usual.density), ..usual }.build()
    }

    /// A maze that keeps the problem's promises, without any ring of walls. Only its size and budget may be past
    /// the judge's limits.
    fn maze_of(&self, problem: &Problem) -> Result<Grid, Failure> {
        let (id, promises, (rows, cols)) = (problem.id, &problem.promises, self.size);
        let ring = 2 * usize::from(promises.is_ringed);
        let inner @ [_, inner_rows, inner_cols] = [1, rows.saturating_sub(ring), cols.saturating_sub(ring)];
        if promises.is_square && rows != cols {
            return Err(Failure::new(format_args!("a grid of {id} is square: use --size {rows}x{rows}")));
        }
        if promises.has_distinct_ends && inner_rows.saturating_mul(inner_cols) < 2 {
            return Err(Failure::new(format_args!(
                "{rows}x{cols} leaves no room for the start and the goal of {id}: use a larger --size"
            )));
        }
        let mut grid = self.maze(inner_rows, inner_cols)?;
        if promises.has_route {
            mazebreak_generate::connect(&mut grid, Pos::new(0, 0), Pos::new(inner_rows - 1, inner_cols - 1))?;
        }
        if !promises.allows(inner) {
            warn(format_args!("{rows}x{cols} is outside the sizes that the judge sets for {id}"));
        }
        if let Some(budget) = self.breaks.filter(|budget| !promises.budgets_of(inner).contains(budget)) {
            warn(format_args!("a budget of {budget} is outside those that the judge sets for {id}"));
        }
        Ok(grid)
    }
}

impl PlainFormat {
    fn write(&self, grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
        let mut line = (self.header)(grid);
        line.try_reserve(2 * grid.cols() + 8)?;
        for row in 0..grid.rows() {
            for col in 0..grid.cols() {
                line += if col == 0 { "" } else { self.between_cells };
                line += self.open_and_wall[usize::from(grid.get(Pos::new(row, col)) != Some(Cell::Open))];
            }
            line += if row + 1 == grid.rows() { self.footer } else { self.between_rows };
            out.write_all(line.as_bytes())?;
            line.clear();
        }
        Ok(())
    }
}

fn kind() -> impl TypedValueParser<Value = Family> {
    PossibleValuesParser::new(Family::ALL.map(Family::name)).map(|name| {
        Family::ALL.into_iter().find(|kind| kind.name() == name).expect("clap has checked the name")
    })
}

fn format_names() -> PossibleValuesParser {
    let formats = FORMATS.iter().map(|format| format.name);
    PossibleValuesParser::new(
        formats.chain(PROBLEMS.iter().filter(|problem| problem.maze.is_some()).map(|problem| problem.id)),
    )
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=Grid::MAX_SIDE).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(rows, cols)| side(rows).zip(side(cols)));
    sides.ok_or_else(|| format!("give rows and columns, each from 1 to {}, as in 20x40", Grid::MAX_SIDE))
}

fn density(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or("give a number from 0 to 1, as in 0.3")
}
