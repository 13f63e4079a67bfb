use std::io::Read;
use std::path::Path;

use super::syntax::{FORMATS, Format, foreign};
use super::{Diagnostic, DiagnosticKind, End, Input, Map, ReadError, Setting, Settings, phrase, with_file};
use crate::model::Cell;

/// Reads a [`Map`] in any format. Its options settle what a file cannot say for itself.
///
/// ```
/// use mazebreak::format::Reader;
///
/// let map = Reader::new().with_walls("0").read("110\n011\n".as_bytes())?;
/// assert_eq!(map.grid().to_string(), "..#\n#..\n");
/// # Ok::<(), mazebreak::format::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader(Settings);

impl Reader {
    /// A reader that detects the format and follows its conventions.
    pub fn new() -> Self {
        Reader::default()
    }

    /// Every name that [`Reader::with_format`] takes.
    pub fn formats() -> impl Iterator<Item = &'static str> {
        FORMATS.iter().flat_map(|format| format.names).copied()
    }

    /// Names the format, or the judge problem whose input this is, in place of detecting it.
    pub fn with_format(mut self, name: &str) -> Self {
        self.0.format = Some(name.to_ascii_lowercase());
        self
    }

    /// Names the symbols that are walls: characters, or comma-separated values in a grid of numbers.
    ///
    /// Unnamed symbols keep the format's meaning, bar the other digit of a grid of 0 and 1.
    pub fn with_walls(mut self, symbols: &str) -> Self {
        self.0.symbols.walls = symbols.into();
        self
    }

    /// Names the symbols that are open, as [`Reader::with_walls`] does.
    pub fn with_open(mut self, symbols: &str) -> Self {
        self.0.symbols.open = symbols.into();
        self
    }

    /// Names the symbols that are solid, as [`Reader::with_walls`] does.
    pub fn with_solid(mut self, symbols: &str) -> Self {
        self.0.symbols.solid = symbols.into();
        self
    }

    /// Makes a symbol a wall of this hardness, from 1 to 255. It may be called for many symbols.
    ///
    /// ```
    /// use mazebreak::Pos;
    /// use mazebreak::format::Reader;
    ///
    /// let reader = Reader::new().with_symbol_hardness("%", 3).with_symbol_cost("~", 2.5);
    /// let grid = reader.read(".#%~\n....\n".as_bytes())?.into_grid();
    /// assert_eq!((grid.hardness(Pos::new(0, 2)), grid.cost(Pos::new(0, 3))), (Some(3), Some(2.5)));
    /// # Ok::<(), mazebreak::format::ReadError>(())
    /// ```
    pub fn with_symbol_hardness(mut self, symbol: &str, hardness: u8) -> Self {
        self.0.symbols.hardness.push((symbol.into(), hardness));
        self
    }

    /// Gives a symbol's cells a cost. They are open, unless the symbol is named as a wall or is sure to be one.
    pub fn with_symbol_cost(mut self, symbol: &str, cost: f64) -> Self {
        self.0.symbols.costs.push((symbol.into(), cost));
        self
    }

    /// Sets what the cells of unknown occupancy in a ROS map become. They are solid by default.
    pub fn with_unknown(mut self, unknown: Cell) -> Self {
        self.0.unknown = Some(unknown);
        self
    }

    /// Makes one cell of each wall and corridor in a scaled picture, so that a wall is one break.
    pub fn with_lattice(mut self, lattice: bool) -> Self {
        self.0.lattice = lattice;
        self
    }

    /// Sets the starts of [`Map::query`] in place of the file's. Give none if none will be used.
    pub fn with_starts(mut self, starts: impl IntoIterator<Item = End>) -> Self {
        self.0.starts = Some(starts.into_iter().collect());
        self
    }

    /// Sets the goals of [`Map::query`] in place of the file's. Give none if none will be used.
    pub fn with_goals(mut self, goals: impl IntoIterator<Item = End>) -> Self {
        self.0.goals = Some(goals.into_iter().collect());
        self
    }

    /// Reads a file. Time and memory are linear in its size, or for a picture in its pixels.
    pub fn read_path(&self, path: impl AsRef<Path>) -> Result<Map, ReadError> {
        with_file(path.as_ref(), |input| self.read_input(input))
    }

    /// Reads a stream, which needs no buffer. A ROS map's image is sought from the current folder.
    pub fn read(&self, source: impl Read) -> Result<Map, ReadError> {
        self.read_input(&mut Input::new(source, None)?)
    }

    fn read_input(&self, input: &mut Input<'_>) -> Result<Map, ReadError> {
        self.0.symbols.check_values()?;
        let format = self.choose_format(input)?;
        if input.head_is_all() && input.head().trim_ascii().is_empty() {
            return Err(ReadError::new("the input is empty", "give a file that holds a grid"));
        }
        let mut parsed = (format.read)(input, &self.0)?;
        if self.0.lattice && !format.names.contains(&"picture") {
            let cause = phrase!("{} is ignored, since it is only for pictures", Setting::Lattice);
            parsed.warnings.push(Diagnostic::new(DiagnosticKind::BadSetting, cause));
        }
        Map::new(parsed, &self.0)
    }

    fn choose_format(&self, input: &Input<'_>) -> Result<&'static Format, ReadError> {
        let Some(name) = self.0.format.as_deref() else {
            return FORMATS.iter().find(|format| (format.detect)(input)).ok_or_else(foreign::unknown);
        };
        FORMATS.iter().find(|format| format.names.contains(&name)).ok_or_else(|| {
            let names: Vec<_> = Reader::formats().collect();
            ReadError::new(format!("there is no format {name:?}"), format!("use one of {}", names.join(", ")))
                .of_kind(DiagnosticKind::BadSetting)
        })
    }
}
