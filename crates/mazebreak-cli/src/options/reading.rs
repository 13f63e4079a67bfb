use std::num::{NonZeroU8, NonZeroUsize};
use std::ops::RangeInclusive;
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
    walls: Vec<String>,
    /// The symbols that are open
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    open: Vec<String>,
    /// The symbols that can never be entered or broken
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    solid: Vec<String>,
    /// The symbols that mark starts, in place of S or A; or a level's objects, or a picture's colours
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    start_symbols: Vec<String>,
    /// The same for goals, in place of E, G and the like
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    goal_symbols: Vec<String>,
    /// The grid is exactly these lines of the text, from 1: no title, header or indent is looked for
    #[arg(long, value_name = "FIRST:LAST", value_parser = lines)]
    lines: Option<RangeInclusive<usize>>,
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
    /// In a picture, greys below N, of 255, are dark [default: about 128]
    #[arg(long, value_name = "N")]
    threshold: Option<u8>,
    /// What lies outside a picture's outer wall is floor, and no margin to leave out
    #[arg(long)]
    no_margin: bool,
    /// The layer that holds the walls, where a Tiled or LDtk level has several
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// The level, where an LDtk project has several
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// A CSV, .npy or digit grid of the cost of entering each cell; inf is solid [default: all 1]
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath, help_heading = "Movement")]
    costs: Option<PathBuf>,
    /// A CSV, .npy or digit grid of the hardness of each wall, from 1 to 255: the breaks that it takes [default: all 1]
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
            .with_walls(&self.walls.join("\n"))
            .with_open(&self.open.join("\n"))
            .with_solid(&self.solid.join("\n"))
            .with_start_symbols(&self.start_symbols.join("\n"))
            .with_goal_symbols(&self.goal_symbols.join("\n"))
            .with_unknown(self.unknown)
            .with_lattice(self.lattice)
            .with_no_margin(self.no_margin);
        for (symbol, hardness) in &self.symbol_hardness {
            reader = reader.with_symbol_hardness(symbol, *hardness);
        }
        for (symbol, cost) in &self.symbol_cost {
            reader = reader.with_symbol_cost(symbol, *cost);
        }
        reader = self.lines.clone().into_iter().fold(reader, Reader::with_lines);
        reader = self.threshold.into_iter().fold(reader, Reader::with_threshold);
        reader = self.layer.as_deref().into_iter().fold(reader, Reader::with_layer);
        reader = self.level.as_deref().into_iter().fold(reader, Reader::with_level);
        self.format.as_deref().into_iter().fold(reader, Reader::with_format)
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
            Notes::of(&map).second_file.as_deref(),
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

fn lines(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let pair = text
        .split_once(':')
        .and_then(|(first, last)| Some(first.trim().parse().ok()?..=last.trim().parse().ok()?));
    pair.ok_or("give the first line and the last, from 1, such as 2:6")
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
