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
    start_symbols: Option<String>,
    goal_symbols: Option<String>,
    layer: Option<String>,
    level: Option<String>,
    lines: Option<(usize, usize)>,
    threshold: Option<u8>,
    unknown: String,
    lattice: bool,
    no_margin: bool,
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
    // The default ends may never be used, so any doubt about them waits for a search.
    let mut reader = Reader::new()
        .with_starts([])
        .with_goals([])
        .with_unknown(named("unknown", &options.unknown, CELLS)?)
        .with_lattice(options.lattice)
        .with_no_margin(options.no_margin);
    let texts = [
        (options.format, Reader::with_format as fn(Reader, &str) -> Reader),
        (options.walls, Reader::with_walls),
        (options.open, Reader::with_open),
        (options.solid, Reader::with_solid),
        (options.start_symbols, Reader::with_start_symbols),
        (options.goal_symbols, Reader::with_goal_symbols),
        (options.layer, Reader::with_layer),
        (options.level, Reader::with_level),
    ];
    for (text, set) in texts {
        reader = text.as_deref().into_iter().fold(reader, set);
    }
    reader = options.lines.map(|(first, last)| first..=last).into_iter().fold(reader, Reader::with_lines);
    reader = options.threshold.into_iter().fold(reader, Reader::with_threshold);
    for (symbol, hardness) in &options.symbol_hardness {
        reader = reader.with_symbol_hardness(symbol, *hardness);
    }
    for (symbol, cost) in &options.symbol_cost {
        reader = reader.with_symbol_cost(symbol, *cost);
    }
    let (mut warnings, mut about_breaks) = (Vec::new(), None);
    let map = py.detach(|| reader.read_path(&path))?;
    for warning in map.diagnostics() {
        match warning.kind() {
            DiagnosticKind::ThickWalls => about_breaks = Some(warning.worded(as_keyword)),
            _ => warnings.push(warning.worded(as_keyword)),
        }
    }
    Ok((map.into(), warnings, about_breaks))
}
