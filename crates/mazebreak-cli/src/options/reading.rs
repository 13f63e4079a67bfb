use std::fmt;
use std::io::{self, IsTerminal, StdinLock};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use mazebreak::Cell;
use mazebreak::format::{self, Map, ReadError, Reader};
use mazebreak::internal::image_path;

use super::rules::one_of;
use crate::failure::{Failure, note, warn};
use crate::output::Target;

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
        for input in [Some(source.path()), self.costs.as_deref(), image_path(&map)].into_iter().flatten() {
            targets.iter().try_for_each(|target| target.check_is_not(input))?;
        }
        if let Some(path) = &self.costs {
            format::read_costs(path, map.grid_mut()).map_err(Failure::new)?;
        }
        map.warnings().iter().for_each(warn);
        Ok(map)
    }
}

/// What a `FILE` argument names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source<'a> {
    File(&'a Path),
    Stdin,
}

impl<'a> Source<'a> {
    pub fn new(argument: Option<&'a Path>) -> Self {
        argument.filter(|path| path.as_os_str() != "-").map_or(Source::Stdin, Source::File)
    }

    /// On Linux, `/dev/stdin` is a link to the file that the shell's `<` names.
    pub fn path(self) -> &'a Path {
        match self {
            Source::File(path) => path,
            Source::Stdin => Path::new("/dev/stdin"),
        }
    }

    /// Standard input, with a prompt if a person would otherwise wait at a silent terminal.
    pub fn stdin() -> StdinLock<'static> {
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("reading from the keyboard: paste the input, then press {keys} on a new line"));
        }
        io::stdin().lock()
    }

    /// The error, with this source's name unless it has a file's already.
    pub fn blame(self, error: ReadError) -> Failure {
        match (error.file(), error.line()) {
            (Some(_), _) => Failure::new(error),
            (None, Some(_)) => Failure::new(format_args!("{self}, {error}")),
            (None, None) => Failure::new(format_args!("{self}: {error}")),
        }
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::File(path) => path.display().fmt(f),
            Source::Stdin => f.write_str("standard input"),
        }
    }
}
