//! Reads, writes and generates the playground's mazes, and writes lessons on them.

mod flags;
mod maze;
mod text;

use flags::Flags;
use maze::Maze;
use mazebreak::format::DiagnosticKind;
use mazebreak::internal::with_image;
use mazebreak::{Minimize, Pos, Query};
use mazebreak_explain::{Count, Language, Options, Refusal};
use mazebreak_generate::{Family, Recipe};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// A new maze, and what is to be said about how it was read.
#[wasm_bindgen(getter_with_clone)]
pub struct Opened {
    /// All of the maze but its cells.
    pub json: String,
    pub cells: Vec<u8>,
    pub remarks: Vec<String>,
}

impl Opened {
    fn new(maze: Maze, remarks: Vec<String>) -> Opened {
        Opened { json: json!(maze).to_string(), cells: maze.cells, remarks }
    }
}

/// `options` are the command's flags. They follow any that a saved maze gives for itself. `budget` applies if
/// nothing else gives one.
#[wasm_bindgen]
pub fn read(
    file: &[u8],
    image: Option<Vec<u8>>,
    options: &str,
    budget: Option<usize>,
) -> Result<Opened, String> {
    let Flags { reader, rules } = Flags::parse(&format!("{} {options}", text::saved_flags(file)))?;
    let map = with_image(reader, image).read(file).map_err(|error| error.worded(flags::spelling))?;
    let query = rules.iter().fold(map.query(), |query, rule| rule(query));
    // Only a budget that was left unsaid depends on the objective.
    let is_unsaid = query.breaks() == 0 && query.clone().with_minimize(Minimize::Breaks).breaks() > 0;
    let query = if is_unsaid { query.with_breaks(budget.unwrap_or(Query::UNLIMITED)) } else { query };
    let counts_cells = Count::for_format(map.summary()) == Count::Cells;
    let maze = Maze { counts_cells, ..Maze::new(map.grid(), &query)? };
    let warnings = map.diagnostics().iter().filter(|warning| warning.kind() != DiagnosticKind::BlockedEnd);
    let remarks = [format!("Read as {}", map.summary())].into_iter();
    Ok(Opened::new(maze, remarks.chain(warnings.map(|warning| warning.worded(flags::spelling))).collect()))
}

#[wasm_bindgen]
pub fn generate(family: &str, rows: usize, cols: usize, seed: u32) -> Result<Opened, String> {
    let kind = Family::ALL.into_iter().find(|kind| kind.name() == family).ok_or("there is no such family")?;
    let recipe = Recipe { seed: seed.into(), ..Recipe::new(kind, rows, cols) };
    let grid = recipe.build().map_err(|error| error.to_string())?;
    let query = Query::new(Pos::new(0, 0), Pos::new(rows - 1, cols - 1));
    Ok(Opened::new(Maze::new(&grid, &query)?, Vec::new()))
}

#[wasm_bindgen]
pub fn text(json: &str, cells: Vec<u8>) -> Result<String, String> {
    Ok(text::write(&Maze::from_parts(json, cells)?))
}

/// As JSON, which is null if the maze is too large.
#[wasm_bindgen]
pub fn lesson(json: &str, cells: Vec<u8>, is_korean: bool) -> Result<String, String> {
    let maze = Maze::from_parts(json, cells)?;
    let (grid, query) = maze.plain().map_err(|error| error.to_string())?;
    let language = Some(if is_korean { Language::Korean } else { Language::English });
    let count = if maze.counts_cells { Count::Cells } else { Count::Steps };
    match mazebreak_explain::page(&grid, &query, Options { title: "", language, count }) {
        Ok(html) => Ok(json!({ "html": html, "isSimplified": !maze.is_plain() }).to_string()),
        Err(Refusal::TooLarge(..)) => Ok("null".into()),
        Err(refusal) => Err(refusal.to_string()),
    }
}
