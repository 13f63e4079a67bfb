use std::num::{NonZeroU8, NonZeroUsize};
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use mazebreak::format::{self, Map, Reader};
use mazebreak::internal::Notes;
use mazebreak::{Agent, Cell};

use super::limits::limit;
use super::rules::one_of;
use crate::failure::Failure;
use crate::files::{Source, Target};
use crate::task::print_warnings;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the file")]
pub struct Reading {
    /// A format, or a judge problem with its symbols, ends, budget and movement [default: detected]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = PossibleValuesParser::new(Reader::formats()))]
    format: Option<String>,
    /// The symbols that are walls: characters, or comma-separated values in a grid of numbers
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    walls: Option<String>,
    /// The symbols that are open
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    open: Option<String>,
    /// The symbols that can never be entered or broken
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    solid: Option<String>,
    /// Make a symbol a wall of that hardness, from 1 to 255. May be repeated
    #[arg(long, value_name = "SYMBOL=N", allow_hyphen_values = true, value_parser = symbol_hardness)]
    symbol_hardness: Vec<(String, u8)>,
    /// Give a symbol's cells that cost; they are open unless it is also a wall. May be repeated
    #[arg(long, value_name = "SYMBOL=C", allow_hyphen_values = true, value_parser = symbol_cost)]
    symbol_cost: Vec<(String, f64)>,
    /// What cells of unknown occupancy are, on a ROS map
    #[arg(long, value_name = "CELL", default_value = "solid",
        value_parser = one_of(&[("open", Cell::Open), ("wall", Cell::Wall), ("solid", Cell::Solid)]))]
    unknown: Cell,
    /// In a scaled picture, make each wall and corridor one cell, so that a wall is one break
    #[arg(long)]
    lattice: bool,
    /// A CSV or .npy grid of the cost of entering each cell; inf is solid [default: all 1]
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath, help_heading = "Movement")]
    costs: Option<PathBuf>,
    /// A CSV or .npy grid of the hardness of each wall, from 1 to 255: the breaks that it takes [default: all 1]
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath, help_heading = "Movement")]
    hardness: Option<PathBuf>,
    /// The agent is a square of N cells a side, whose position is its top-left cell
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = agent_size, help_heading = "Movement")]
    agent_size: Option<usize>,
    /// The agent covers the cells within R of its position: in cells, or in metres on a ROS map
    #[arg(long, value_name = "R", allow_negative_numbers = true, value_parser = limit, conflicts_with = "agent_size",
        help_heading = "Movement")]
    agent_radius: Option<f64>,
}

impl Reading {
    pub fn reader(&self) -> Reader {
        let mut reader = Reader::new()
            .with_walls(self.walls.as_deref().unwrap_or_default())
            .with_open(self.open.as_deref().unwrap_or_default())
            .with_solid(self.solid.as_deref().unwrap_or_default())
            .with_unknown(self.unknown)
            .with_lattice(self.lattice);
        for (symbol, hardness) in &self.symbol_hardness {
            reader = reader.with_symbol_hardness(symbol, *hardness);
        }
        for (symbol, cost) in &self.symbol_cost {
            reader = reader.with_symbol_cost(symbol, *cost);
        }
        match &self.format {
            Some(name) => reader.with_format(name),
            None => reader,
        }
    }

    pub fn agent(&self) -> Option<Agent> {
        self.agent_size.map(Agent::Size).or(self.agent_radius.map(Agent::Radius))
    }

    /// Reads the map, its costs and its hardness, and prints its warnings. None of their files may be among `targets`.
    pub fn read(&self, reader: &Reader, source: Source<'_>, targets: &[Target]) -> Result<Map, Failure> {
        let mut map = match source {
            Source::File(path) => reader.read_path(path),
            Source::Stdin => reader.read(Source::stdin()),
        }
        .map_err(|error| source.blame(error))?;
        for input in [
            Some(source.path()),
            self.costs.as_deref(),
            self.hardness.as_deref(),
            Notes::of(&map).image.as_deref(),
        ]
        .into_iter()
        .flatten()
        {
            targets.iter().try_for_each(|target| target.check_is_not(input))?;
        }
        if let Some(path) = &self.costs {
            format::read_costs(path, map.grid_mut())?;
        }
        if let Some(path) = &self.hardness {
            format::read_hardness(path, map.grid_mut())?;
        }
        if let Some(agent) = self.agent() {
            map = map.for_agent(agent).map_err(|error| source.blame(error))?;
        }
        print_warnings(&map, false);
        Ok(map)
    }
}

fn agent_size(text: &str) -> Result<usize, &'static str> {
    text.parse().map(NonZeroUsize::get).or(Err("give a whole number of cells, from 1 up"))
}

fn symbol_hardness(text: &str) -> Result<(String, u8), &'static str> {
    let pair = symbol_and(text, |number| number.parse().ok().map(NonZeroU8::get));
    pair.ok_or("give a symbol, `=` and a whole number from 1 to 255, such as '%=3'")
}

fn symbol_cost(text: &str) -> Result<(String, f64), &'static str> {
    symbol_and(text, |number| limit(number).ok())
        .ok_or("give a symbol, `=` and a number from 0 up, such as '~=2.5'")
}

fn symbol_and<T>(text: &str, value: impl Fn(&str) -> Option<T>) -> Option<(String, T)> {
    let (symbol, number) = text.rsplit_once('=').filter(|(symbol, _)| !symbol.is_empty())?;
    Some((symbol.into(), value(number.trim())?))
}
