use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use mazebreak::Cell;
use mazebreak::format::{self, Map, Reader};
use mazebreak::internal::Notes;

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
}

impl Reading {
    pub fn reader(&self) -> Reader {
        let reader = Reader::new()
            .with_walls(self.walls.as_deref().unwrap_or_default())
            .with_open(self.open.as_deref().unwrap_or_default())
            .with_solid(self.solid.as_deref().unwrap_or_default())
            .with_unknown(self.unknown)
            .with_lattice(self.lattice);
        match &self.format {
            Some(name) => reader.with_format(name),
            None => reader,
        }
    }

    /// Reads the map and its costs, and prints its warnings. None of their files may be among `targets`.
    pub fn read(&self, reader: &Reader, source: Source<'_>, targets: &[Target]) -> Result<Map, Failure> {
        let mut map = match source {
            Source::File(path) => reader.read_path(path),
            Source::Stdin => reader.read(Source::stdin()),
        }
        .map_err(|error| source.blame(error))?;
        for input in [Some(source.path()), self.costs.as_deref(), Notes::of(&map).image.as_deref()]
            .into_iter()
            .flatten()
        {
            targets.iter().try_for_each(|target| target.check_is_not(input))?;
        }
        if let Some(path) = &self.costs {
            format::read_costs(path, map.grid_mut())?;
        }
        print_warnings(&map, false);
        Ok(map)
    }
}
