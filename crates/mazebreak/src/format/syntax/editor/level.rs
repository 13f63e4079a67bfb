//! What Tiled's and LDtk's levels have in common.

use crate::format::interpret::{CellSink, CellSyntax, Place, Role, Symbol, SymbolGrid};
use crate::format::{Object, Parsed, ReadError, Setting, Settings, phrase};
use crate::model::{Pos, check_size};

/// The names of objects that mark each end without being asked to, in any case.
const USUAL_ENDS: [(Role, &[&str]); 2] =
    [(Role::Start, &["start"]), (Role::Goal, &["goal", "end", "exit", "finish"])];

/// A layer of tiles, with the level's objects.
pub struct Level {
    pub layer: String,
    pub rows: usize,
    pub cols: usize,
    /// The id of a cell without a tile.
    pub empty: f64,
    /// The names of each, and its middle as x and y in cells.
    pub objects: Vec<(Vec<String>, [f64; 2])>,
}

impl Level {
    /// `ids` are the layer's, row by row.
    pub fn read(
        self,
        format: &str,
        mut ids: impl Iterator<Item = Result<f64, ReadError>>,
        settings: &Settings,
    ) -> Result<Parsed, ReadError> {
        let Level { layer, rows, cols, empty, objects } = self;
        check_size(rows, cols)?;
        let miscounted =
            |than| damaged(format!("the layer {layer:?} has {than} than {cols} by {rows} tiles"));
        let mut symbols = SymbolGrid::new(CellSyntax::Ids { empty });
        for row in 0..rows {
            for col in 0..cols {
                let id = ids.next().ok_or_else(|| miscounted("fewer"))??;
                symbols.push(Symbol::from_number(id), Place::Array(Pos::new(row, col)))?;
            }
            symbols.end_row(0)?;
        }
        if ids.next().transpose()?.is_some() {
            return Err(miscounted("more"));
        }
        let object = |(names, [x, y]): (Vec<String>, [f64; 2])| {
            let is_named =
                |usual: &[&str]| names.iter().any(|name| usual.contains(&&name.to_lowercase()[..]));
            let usual = USUAL_ENDS.into_iter().find(|(_, names)| is_named(names)).map(|(role, _)| role);
            let is_on_map = (0.0..cols as f64).contains(&x) && (0.0..rows as f64).contains(&y);
            let names: Vec<_> =
                names.iter().map(|name| Symbol::parse(name)).filter(|name| *name != Symbol::Blank).collect();
            (!names.is_empty()).then(|| Object {
                names,
                cells: is_on_map.then(|| Pos::new(y as usize, x as usize)).into_iter().collect(),
                usual,
                doubt: None,
            })
        };
        let objects: Vec<_> = objects.into_iter().filter_map(object).collect();
        symbols.objects = objects.iter().flat_map(|object| object.names.clone()).collect();
        Ok(Parsed { objects, ..symbols.interpret(&format!("{format}, layer {layer:?}"), settings)? })
    }
}

/// The only one of `choices`, or the one that a setting names. Within groups, a name is the last part of a path.
pub fn choose<T>(
    mut choices: Vec<(String, T)>,
    noun: &str,
    setting: Setting,
    wanted: Option<&str>,
) -> Result<(String, T), ReadError> {
    let all: Vec<_> = choices.iter().map(|(name, _)| name.clone()).collect();
    let Some(first) = all.first() else {
        return Err(ReadError::new(format!("the file has no {noun}"), "add one in the editor"));
    };
    if let Some(wanted) = wanted {
        let is_path = all.iter().any(|name| name == wanted);
        choices.retain(|(name, _)| name == wanted || !is_path && name.rsplit('/').next() == Some(wanted));
    }
    if choices.len() == 1 {
        return Ok(choices.remove(0));
    }
    let quoted: Vec<_> = all.iter().take(100).map(|name| format!("{name:?}")).collect();
    let remedy = phrase!("choose one of {}, as with {}", quoted.join(", "), setting.set_to(first));
    Err(match wanted {
        None => ReadError::ambiguous(format!("the file has {} {noun}s", all.len()), remedy),
        Some(wanted) if choices.is_empty() => {
            ReadError::bad_setting(format!("no {noun} is called {wanted:?}"), remedy)
        }
        Some(wanted) => ReadError::ambiguous(
            format!("{} {noun}s are called {wanted:?}", choices.len()),
            format!("rename one, or put its group before it, as in {:?}", choices[0].0),
        ),
    })
}

pub fn damaged(cause: String) -> ReadError {
    ReadError::new(cause, "open it in its editor and save it again")
}
