use std::path::{Path, PathBuf};

use super::ends::Border;
use super::{Draft, End, Frame, ReadError, Reader};
use crate::{Cell, Grid, Pos, Query};

/// A grid that was read from a file, with all else that the file says.
///
/// ```
/// use mazebreak::Pos;
/// use mazebreak::format::Reader;
///
/// let map = Reader::new().read("S#.\n..E\n".as_bytes())?;
/// assert_eq!(map.starts(), [Pos::new(0, 0)]);
/// assert_eq!(map.summary(), "text maze, 2 rows x 3 columns, walls '#', from 0,0 to 1,2 (marked)");
/// # Ok::<(), mazebreak::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Map {
    grid: Grid,
    starts: Vec<Pos>,
    goals: Vec<Pos>,
    query: Query,
    assumes_one_is_wall: bool,
    wall_thickness: Option<usize>,
    frame: Option<Frame>,
    image: Option<PathBuf>,
    summary: String,
    warnings: Vec<String>,
}

impl Map {
    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells, to change or to give costs.
    pub fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    /// The cells alone.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The starts that the file marks. There may be none.
    pub fn starts(&self) -> &[Pos] {
        &self.starts
    }

    /// The goals that the file marks. There may be none.
    pub fn goals(&self) -> &[Pos] {
        &self.goals
    }

    /// The question that the file asks, with the budget, movement and objective of a named format.
    ///
    /// Its ends are those given to the [`Reader`]; else those that the file marks; else the two gaps in a
    /// walled border; else the top-left and bottom-right cells.
    pub fn query(&self) -> Query {
        self.query.clone()
    }

    /// How the file was read, in one line: format, size, wall symbol and ends.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// What is legal but may not be what was meant, a sentence each.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Where the grid lies in the world, if it is a ROS map.
    pub fn frame(&self) -> Option<&Frame> {
        self.frame.as_ref()
    }

    /// Applies the rules that every format shares. None of them looks at more than the border.
    pub(super) fn new(draft: Draft, reader: &Reader) -> Result<Map, ReadError> {
        let (grid, frame) = (&draft.grid, draft.frame);
        let (first, last) =
            draft.bounds.unwrap_or((Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1)));
        let border = Border { grid, first, last };
        let is_marked = !draft.starts.is_empty() && !draft.goals.is_empty();
        let gaps = if draft.has_size_header || is_marked { Vec::new() } else { border.gaps() };
        let (start, goal, origin) = match gaps[..] {
            // With one end marked in a gap, the other end is the other gap.
            [start, goal] if draft.starts.contains(&goal) || draft.goals.contains(&start) => {
                (goal, start, "border gaps")
            }
            [start, goal] => (start, goal, "border gaps"),
            [gap] if draft.starts.is_empty() != draft.goals.is_empty() => (gap, gap, "border gap"),
            _ => (first, last, "corners"),
        };
        let choose = |role, given: &Option<Vec<End>>, marked: &[Pos], implied| match given {
            Some(ends) => {
                let ends = ends.iter().map(|end| end.resolve(role, grid, frame.as_ref()));
                Ok((ends.collect::<Result<_, ReadError>>()?, "given"))
            }
            None if marked.is_empty() => Ok::<_, ReadError>((vec![implied], origin)),
            None => Ok((marked.to_vec(), "marked")),
        };
        let starts = choose("start", &reader.starts, &draft.starts, start)?;
        let goals = choose("goal", &reader.goals, &draft.goals, goal)?;

        let (rows, cols) = (count(grid.rows(), "row"), count(grid.cols(), "column"));
        let ends = describe_ends(&starts, &goals);
        let summary = format!("{}, {rows} x {cols}, walls {}{ends}", draft.format, draft.walls);
        let mut warnings = draft.warnings;
        warnings.extend(blocked_end("start", &starts.0, grid));
        warnings.extend(blocked_end("goal", &goals.0, grid));
        if draft.assumes_one_is_wall && looks_inverted(&border) {
            warnings.push(
                "the whole border is 0, so the grid may be inverted: add --walls 0 if 0 is a wall".into(),
            );
        }
        let query = draft.rules.with_starts(starts.0).with_goals(goals.0);
        let Draft { grid, starts, goals, assumes_one_is_wall, wall_thickness, frame, image, .. } = draft;
        let map = Map {
            grid,
            starts,
            goals,
            query,
            assumes_one_is_wall,
            wall_thickness,
            frame,
            image,
            summary,
            warnings,
        };
        check_ends(&map, map.query.starts().iter().chain(map.query.goals()).copied())?;
        Ok(map)
    }
}

/// Refuses ends that all lie on 1 in a grid of 0 and 1, unless the [`Reader`] was told which is a wall.
/// Reading has checked the ends of [`Map::query`]; this is for ends that are chosen later.
pub fn check_ends(map: &Map, ends: impl IntoIterator<Item = Pos>) -> Result<(), ReadError> {
    let mut ends = ends.into_iter().peekable();
    let is_in_doubt = map.assumes_one_is_wall && ends.peek().is_some();
    if is_in_doubt && ends.all(|end| map.grid.get(end) == Some(Cell::Wall)) {
        return Err(ReadError::new(
            "every end lies on a 1, so 1 may mean open here, not wall",
            "add --walls 0 if 1 is open, or --walls 1 if it is a wall",
        ));
    }
    Ok(())
}

/// A warning that matters only if breaks do, which reading cannot know.
pub fn warning_about_breaks(map: &Map) -> Option<String> {
    map.wall_thickness.map(|pixels| {
        format!(
            "the walls are about {pixels} pixels thick, and each pixel takes a break: add --lattice to make \
             a wall one break"
        )
    })
}

/// The second file that a ROS map was read from.
pub fn image_path(map: &Map) -> Option<&Path> {
    map.image.as_deref()
}

/// A border of 0 with something inside it.
fn looks_inverted(border: &Border<'_>) -> bool {
    let grid = border.grid;
    let full_words = grid.cols() / 16;
    let has_wall = |row| {
        grid.blocked().row(row).take(full_words).any(|word| word != 0)
            || (full_words * 16..grid.cols()).any(|col| grid.cell(Pos::new(row, col)) != Cell::Open)
    };
    border.is_all_open() && (0..grid.rows()).any(has_wall)
}

fn blocked_end(role: &str, ends: &[Pos], grid: &Grid) -> Option<String> {
    let &end = ends.iter().find(|&&end| grid.cell(end) != Cell::Open)?;
    let effect = match (grid.cell(end), role) {
        (Cell::Solid, _) => "is solid, so no route can use it",
        (_, "start") => "is on a wall, which costs no break",
        _ => "is on a wall, so entering it costs a break",
    };
    Some(format!("the {role} {end} {effect}"))
}

/// Each argument is some ends and where they came from.
fn describe_ends(starts: &(Vec<Pos>, &str), goals: &(Vec<Pos>, &str)) -> String {
    let list = |ends: &[Pos]| match ends {
        [_, _, _, _, ..] => count(ends.len(), "cell"),
        _ => ends.iter().map(Pos::to_string).collect::<Vec<_>>().join(" or "),
    };
    let (from, to) = (list(&starts.0), list(&goals.0));
    match (starts.0.is_empty(), goals.0.is_empty()) {
        (true, _) => String::new(),
        (_, true) => format!(", from {from} ({})", starts.1),
        _ if starts.1 == goals.1 => format!(", from {from} to {to} ({})", goals.1),
        _ => format!(", from {from} ({}) to {to} ({})", starts.1, goals.1),
    }
}

/// "1 row", "2 rows".
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
