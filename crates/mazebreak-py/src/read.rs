//! Files.

use std::path::PathBuf;

use mazebreak::format::{DiagnosticKind, Reader};
use pyo3::prelude::*;

use crate::cells::Cells;
use crate::failure::{Fallible, as_keyword};
use crate::rules::{CELLS, named};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Keywords {
    format: Option<String>,
    walls: Option<String>,
    open: Option<String>,
    solid: Option<String>,
    unknown: String,
    lattice: bool,
    symbol_hardness: Vec<(String, u8)>,
    symbol_cost: Vec<(String, f64)>,
}

/// Gives the cells, the warnings, and a warning that is only for searches that break walls.
#[pyfunction]
pub fn read(
    py: Python<'_>,
    path: PathBuf,
    options: Keywords,
) -> Fallible<(Cells, Vec<String>, Option<String>)> {
    let mut reader =
        Reader::new().with_unknown(named("unknown", &options.unknown, CELLS)?).with_lattice(options.lattice);
    let texts = [options.format, options.walls, options.open, options.solid];
    let setters = [Reader::with_format, Reader::with_walls, Reader::with_open, Reader::with_solid];
    for (text, set) in texts.iter().zip(setters) {
        if let Some(text) = text {
            reader = set(reader, text);
        }
    }
    for (symbol, hardness) in &options.symbol_hardness {
        reader = reader.with_symbol_hardness(symbol, *hardness);
    }
    for (symbol, cost) in &options.symbol_cost {
        reader = reader.with_symbol_cost(symbol, *cost);
    }
    let (mut warnings, mut about_breaks) = (Vec::new(), None);
    // The default ends may never be used, so a doubt about them does not refuse the file.
    let map = py.detach(|| {
        reader.read_path(&path).or_else(|error| {
            match error.kind() {
                DiagnosticKind::Inverted if path.is_file() => {}
                DiagnosticKind::UnclearEnd if path.is_file() => warnings.push(error.worded(as_keyword)),
                _ => return Err(error),
            }
            reader.with_starts([]).with_goals([]).read_path(&path)
        })
    })?;
    for warning in map.diagnostics() {
        match warning.kind() {
            DiagnosticKind::BlockedEnd => {}
            DiagnosticKind::ThickWalls => about_breaks = Some(warning.worded(as_keyword)),
            _ => warnings.push(warning.worded(as_keyword)),
        }
    }
    Ok((map.into(), warnings, about_breaks))
}
