//! The one way in which symbols become cells and ends, whatever file they came from.
//!
//! What the user has named comes first, then what the format says, then convention. Anything else is refused.

mod blocks;
mod chars;
mod legend;
mod meaning;
mod names;
mod numbers;
mod shape;
mod strip;
mod symbol;
mod symbol_table;

pub use chars::{FLOORS, WALLS, is_stroke};
pub use meaning::{Meaning, Role, paint};
pub use names::Names;
use numbers::{Convention, TILED};
pub use symbol::{CellSink, Place, Spelling, Symbol};
use symbol_table::{BLANK, SymbolTable};

use crate::format::{Diagnostic, Parsed, ReadError, Setting, Settings, phrase};
use crate::model::{Cell, memory};

/// How a file writes its cells.
#[derive(Clone, Copy, PartialEq)]
pub enum CellSyntax {
    /// Lines of characters.
    Text,
    /// The same, where strokes such as `+-|` are walls.
    Drawing,
    /// Lines of fields.
    Table,
    /// Rows of values, with nothing around them.
    Array,
    /// Rows of characters, with nothing around them.
    Strings,
    /// A level editor's rows of tiles, which are walls but for the `empty` one.
    Ids { empty: f64 },
}

impl CellSyntax {
    fn spelling(self) -> Spelling {
        match self {
            CellSyntax::Table | CellSyntax::Array => Spelling::Fields,
            CellSyntax::Ids { .. } => Spelling::Whole,
            _ => Spelling::Chars,
        }
    }
}

pub struct SymbolGrid {
    syntax: CellSyntax,
    table: SymbolTable,
    /// By the table's numbers.
    cells: Vec<u16>,
    /// Each row's line, and where it ends in `cells`.
    rows: Vec<(usize, usize)>,
    /// How many blanks were left out before each row.
    pub indent: usize,
    /// The names of what stands on the cells.
    pub objects: Vec<Symbol>,
}

impl CellSink for SymbolGrid {
    #[inline]
    fn push(&mut self, symbol: Symbol, place: Place) -> Result<(), ReadError> {
        let number = self.table.add(symbol, place)?;
        Ok(memory::push(&mut self.cells, number)?)
    }

    fn end_row(&mut self, line: usize) -> Result<(), ReadError> {
        Ok(memory::push(&mut self.rows, (line, self.cells.len()))?)
    }
}

impl SymbolGrid {
    pub fn new(syntax: CellSyntax) -> Self {
        SymbolGrid {
            syntax,
            table: SymbolTable::new(),
            cells: vec![],
            rows: vec![],
            indent: 0,
            objects: vec![],
        }
    }

    /// Makes walls of characters that the format draws with.
    pub fn with_walls(mut self, chars: &str) -> Self {
        self.table.give(Cell::Wall, |entry| entry.is(chars));
        self
    }

    /// `format` names the file's format in the summary.
    pub fn interpret(mut self, format: &str, settings: &Settings) -> Result<Parsed, ReadError> {
        let convention = legend::settle(&mut self.table, self.syntax, settings)?;
        let (table, names, spelling) = (&self.table, &settings.names, self.syntax.spelling());
        let shape = shape::find(&self, settings.lines.is_some())?;
        let meanings: Vec<_> = table.entries.iter().map(|entry| entry.meaning).collect();
        let (grid, marked) = paint((shape.rows.len(), shape.cols), &meanings, |at| {
            usize::from(*shape.rows[at.row].cells.get(at.col).unwrap_or(&BLANK))
        })?;

        let walls = table.entries.iter().filter(|entry| entry.meaning.cell == Some(Cell::Wall));
        let walls: Vec<_> = walls.map(|entry| &entry.symbol).collect();
        let is_export = convention == TILED && spelling != Spelling::Whole;
        let format = format!("{format}{}", if is_export { " of tile ids" } else { "" });
        let mut parsed = Parsed { warnings: shape.warnings, ..Parsed::new(grid, format, list(&walls)) };
        parsed.warnings.extend(legend::unused_names(table, &self.objects, spelling, names));
        parsed.warnings.extend(legend::doubt(table, spelling, names));
        let is_guess = !names.has_cells() && !settings.is_format("tiled");
        if is_export && is_guess && table.numbers().all(|id| id <= 1.0) {
            let guess = Diagnostic::guess("-1 is read as Tiled's empty cell and 0 as a wall");
            parsed
                .warnings
                .push(guess.with_remedy(phrase!("add {} if 0 is open", Setting::Open.set_to("0"))));
        }
        parsed.notes.assumes_one_is_wall =
            is_guess && convention == Convention::Digits && walls.contains(&&Symbol::ONE);
        parsed.notes.marked = marked;
        Ok(parsed)
    }
}

/// The first few, for a summary.
pub fn list(symbols: &[&Symbol]) -> String {
    const SHOWN: usize = 5;
    let shown: Vec<_> = symbols.iter().take(SHOWN).map(|symbol| symbol.to_string()).collect();
    match symbols.len() {
        0 => "none".into(),
        1..=SHOWN => shown.join(" "),
        all => format!("{} and {} more", shown.join(" "), all - SHOWN),
    }
}
