use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use super::interpret::{Meaning, Role};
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

/// Gives a ROS map's image as bytes. This is no method of [`Reader`], whose methods are permanent.
pub fn with_image(reader: Reader, image: Option<Vec<u8>>) -> Reader {
    Reader(Settings { image, ..reader.0 })
}

impl Reader {
    /// A reader that detects the format and follows its conventions.
    pub fn new() -> Self {
        Reader::default()
    }

    /// Every name that [`Reader::with_format`] takes.
    pub fn formats() -> impl Iterator<Item = &'static str> {
        let names = || FORMATS.iter().flat_map(|format| format.names).copied();
        names()
            .enumerate()
            .filter(move |&(index, name)| !names().take(index).any(|other| other == name))
            .map(|(_, name)| name)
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
        self.0.names.set(Setting::Walls, symbols, Meaning::of(Cell::Wall));
        self
    }

    /// Names the symbols that are open, as [`Reader::with_walls`] does.
    pub fn with_open(mut self, symbols: &str) -> Self {
        self.0.names.set(Setting::Open, symbols, Meaning::of(Cell::Open));
        self
    }

    /// Names the symbols that are solid, as [`Reader::with_walls`] does.
    pub fn with_solid(mut self, symbols: &str) -> Self {
        self.0.names.set(Setting::Solid, symbols, Meaning::of(Cell::Solid));
        self
    }

    /// Names the symbols that mark starts in place of the usual letters, or the objects of a Tiled or LDtk level that
    /// do. Their cells are open.
    ///
    /// ```
    /// use mazebreak::Pos;
    /// use mazebreak::format::Reader;
    ///
    /// let reader = Reader::new().with_start_symbols("P").with_goal_symbols(".");
    /// let map = reader.read("%%%%%\n%P .%\n%%%%%\n".as_bytes())?;
    /// assert_eq!((map.starts(), map.goals()), (&[Pos::new(1, 1)][..], &[Pos::new(1, 3)][..]));
    /// # Ok::<(), mazebreak::format::ReadError>(())
    /// ```
    pub fn with_start_symbols(mut self, symbols: &str) -> Self {
        self.0.names.set(Setting::StartSymbols, symbols, Meaning::end(Role::Start));
        self
    }

    /// Names the symbols or objects that mark goals, as [`Reader::with_start_symbols`] does.
    pub fn with_goal_symbols(mut self, symbols: &str) -> Self {
        self.0.names.set(Setting::GoalSymbols, symbols, Meaning::end(Role::Goal));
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
        let meaning = Meaning { hardness: Some(hardness), ..Meaning::of(Cell::Wall) };
        self.0.names.set(Setting::SymbolHardness, symbol, meaning);
        self
    }

    /// Gives a symbol's cells a cost. They are open, unless the symbol is named as a wall or is sure to be one.
    pub fn with_symbol_cost(mut self, symbol: &str, cost: f64) -> Self {
        self.0.names.set(Setting::SymbolCost, symbol, Meaning { cost: Some(cost), ..Meaning::NONE });
        self
    }

    /// Sets what the cells of unknown occupancy in a ROS map become. They are solid by default.
    pub fn with_unknown(mut self, unknown: Cell) -> Self {
        self.0.unknown = Some(unknown);
        self
    }

    /// Makes the grid exactly these lines of a text, counted from 1. No title, header or indent is looked for.
    pub fn with_lines(mut self, lines: RangeInclusive<usize>) -> Self {
        self.0.lines = Some(lines);
        self
    }

    /// Makes the greys of a picture dark if they are below `threshold`, of 255.
    pub fn with_threshold(mut self, threshold: u8) -> Self {
        self.0.threshold = Some(threshold);
        self
    }

    /// Keeps what lies outside a picture's outer wall as part of the maze.
    pub fn with_no_margin(mut self, no_margin: bool) -> Self {
        self.0.no_margin = no_margin;
        self
    }

    /// Names the layer that holds the walls, in a Tiled map or an LDtk level that has several.
    pub fn with_layer(mut self, name: &str) -> Self {
        self.0.layer = Some(name.into());
        self
    }

    /// Names the level, in an LDtk project that has several.
    pub fn with_level(mut self, name: &str) -> Self {
        self.0.level = Some(name.into());
        self
    }

    /// Makes one cell of each wall and corridor in a scaled picture, so that a wall is one break.
    pub fn with_lattice(mut self, lattice: bool) -> Self {
        self.0.lattice = lattice;
        self
    }

    /// Sets the starts of [`Map::query`] in place of the file's. Give none if none will be used.
    pub fn with_starts(mut self, starts: impl IntoIterator<Item = End>) -> Self {
        self.0.ends[0] = Some(starts.into_iter().collect());
        self
    }

    /// Sets the goals of [`Map::query`] in place of the file's. Give none if none will be used.
    pub fn with_goals(mut self, goals: impl IntoIterator<Item = End>) -> Self {
        self.0.ends[1] = Some(goals.into_iter().collect());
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
        let settings = &self.0;
        settings.names.check_values()?;
        let mut format = self.choose_format(input);
        if let Some(lines) = &settings.lines
            && format.as_ref().is_ok_and(|format| format.takes.contains(&Setting::Lines))
        {
            input.keep_lines(lines)?;
            format = self.choose_format(input);
        }
        let format = format?;
        if input.head_is_all() && input.head().trim_ascii().is_empty() {
            return Err(ReadError::new("the input is empty", "give a file that holds a grid"));
        }
        let mut parsed = (format.read)(input, settings)?;
        for setting in settings.special().filter(|setting| !format.takes.contains(setting)) {
            let kinds = FORMATS.iter().filter(|format| format.takes.contains(&setting));
            let kinds: Vec<_> = kinds.map(|format| format.names[0]).collect();
            let kinds = if setting == Setting::Lines { "text".into() } else { kinds.join(" and ") };
            let cause = phrase!("{} is ignored, since it is only for {} files", setting, kinds);
            parsed.warnings.push(Diagnostic::new(DiagnosticKind::BadSetting, cause));
        }
        Map::new(parsed, settings)
    }

    fn choose_format(&self, input: &Input<'_>) -> Result<&'static Format, ReadError> {
        let is_detected = |format: &&Format| (format.detect)(input, &self.0);
        let Some(name) = self.0.format.as_deref() else {
            return FORMATS.iter().find(is_detected).ok_or_else(foreign::unknown);
        };
        // `tiled` names both Tiled's maps and its tables.
        let mut named = FORMATS.iter().filter(|format| format.names.contains(&name));
        let last = named.next_back().ok_or_else(|| {
            let names: Vec<_> = Reader::formats().collect();
            ReadError::bad_setting(
                format!("there is no format {name:?}"),
                format!("use one of {}", names.join(", ")),
            )
        })?;
        Ok(named.find(is_detected).unwrap_or(last))
    }
}
