use super::notes::{Notes, corners};
use super::{
    Border, Diagnostic, DiagnosticKind, End, Frame, Parsed, ReadError, Setting, Settings, count,
    default_ends, phrase,
};
use crate::model::{Agent, Cell, Grid, Pos, Query};

const GIVEN: &str = "given";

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
    notes: Notes,
    query: Query,
    /// The summary up to the ends, and where the starts and the goals came from.
    heading: String,
    origins: [&'static str; 2],
    summary: String,
    diagnostics: Vec<Diagnostic>,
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
        &self.notes.marked[0]
    }

    /// The goals that the file marks. There may be none.
    pub fn goals(&self) -> &[Pos] {
        &self.notes.marked[1]
    }

    /// The question that the file asks, with the budget, movement and objective of a named format.
    ///
    /// Its ends are those given to the [`Reader`](super::Reader); else those that the file marks; else the two
    /// gaps in a walled border; else the top-left and bottom-right cells.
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

    /// The warnings with their kinds, and also any of [`DiagnosticKind::ThickWalls`].
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Where the grid lies in the world, if it is a ROS map.
    pub fn frame(&self) -> Option<&Frame> {
        self.notes.frame.as_ref()
    }

    /// The map as a larger agent meets it: see [`Grid::for_agent`]. On a ROS map a radius is in metres. Default ends in
    /// the grid's corners move inward, until the agent is on the grid.
    pub fn for_agent(&self, agent: Agent) -> Result<Map, ReadError> {
        let (grid, notes) = self.notes.for_agent(&self.grid, agent)?;
        let ends = |end: usize| match self.origins[end] {
            GIVEN => self.query.roots(end == 1).to_vec(),
            _ => notes.implied[end].clone(),
        };
        let query = self.query().with_starts(ends(0)).with_goals(ends(1));
        let mut diagnostics = self.diagnostics.clone();
        diagnostics.retain(|warning| warning.kind() != DiagnosticKind::BlockedEnd);
        diagnostics.extend(blocked_ends(&query, &grid, true).into_iter().flatten());
        Ok(Map::described(grid, notes, query, (self.heading.clone(), self.origins), diagnostics))
    }

    fn described(
        grid: Grid,
        notes: Notes,
        query: Query,
        (heading, origins): (String, [&'static str; 2]),
        diagnostics: Vec<Diagnostic>,
    ) -> Map {
        let summary = heading.clone() + &describe_ends(query.starts(), query.goals(), origins);
        let for_any_search =
            diagnostics.iter().filter(|warning| warning.kind() != DiagnosticKind::ThickWalls);
        let warnings = for_any_search.map(Diagnostic::to_string).collect();
        Map { grid, notes, query, heading, origins, summary, diagnostics, warnings }
    }

    /// Applies the rules that every format shares.
    pub(super) fn new(mut parsed: Parsed, settings: &Settings) -> Result<Map, ReadError> {
        let found = default_ends::find(&mut parsed, &settings.names)?;
        let origins = [0, 1].map(|end| if settings.ends[end].is_some() { GIVEN } else { found[end] });
        let (grid, mut notes) = (&parsed.grid, parsed.notes);
        let cells = |role, ends: &[End]| {
            ends.iter().map(|end| end.resolve(role, grid, notes.frame.as_ref())).collect()
        };
        let resolve =
            |role, given: &Option<Vec<End>>| given.as_ref().map(|ends| cells(role, ends)).transpose();
        let [starts, goals] =
            notes.ends(grid, [resolve("start", &settings.ends[0])?, resolve("goal", &settings.ends[1])?])?;

        let (rows, cols) = (count(grid.rows(), "row"), count(grid.cols(), "column"));
        let heading = format!("{}, {rows} x {cols}, walls {}", parsed.format, parsed.walls);
        let (query, mut diagnostics) = (parsed.rules.with_starts(starts).with_goals(goals), parsed.warnings);
        let blocked = blocked_ends(&query, grid, false);
        for (end, blocked) in blocked.into_iter().enumerate() {
            diagnostics.extend(notes.doubts[end].clone().filter(|_| origins[end] != GIVEN).or(blocked));
            notes.doubts[end].take_if(|_| settings.ends[end].as_ref().is_some_and(|ends| !ends.is_empty()));
        }
        if notes.assumes_one_is_wall && looks_inverted(grid) {
            let cause = "the whole border is 0, so the grid may be inverted";
            let remedy = phrase!("add {} if 0 is a wall", Setting::Walls.set_to("0"));
            diagnostics.push(Diagnostic::new(DiagnosticKind::Inverted, cause).with_remedy(remedy));
        }
        Ok(Map::described(parsed.grid, notes, query, (heading, origins), diagnostics))
    }
}

impl Notes {
    /// The notes of a map. This is no method of [`Map`], whose methods are permanent.
    pub fn of(map: &Map) -> &Notes {
        &map.notes
    }
}

/// A border of 0 with something inside it.
fn looks_inverted(grid: &Grid) -> bool {
    let [first, last] = corners(grid);
    let border = Border { first, last, is_open: |at| grid.cell(at) == Cell::Open };
    let full_words = grid.cols() / 16;
    let has_wall = |row| {
        grid.blocked().row(row).take(full_words).any(|word| word != 0)
            || (full_words * 16..grid.cols()).any(|col| grid.cell(Pos::new(row, col)) != Cell::Open)
    };
    border.is_all_open() && (0..grid.rows()).any(has_wall)
}

/// For the first start that is not open, and the first such goal.
fn blocked_ends(query: &Query, grid: &Grid, is_for_agent: bool) -> [Option<Diagnostic>; 2] {
    let blocked = |(role, ends): (&str, &[Pos])| {
        let &end = ends.iter().find(|&&end| grid.cell(end) != Cell::Open)?;
        let on_wall = if is_for_agent { "puts the agent on a wall" } else { "is on a wall" };
        let cause = match (grid.hardness_at(end), role) {
            (0, _) if is_for_agent => {
                format!("the agent does not fit at the {role} {end}, so no route can use it")
            }
            (0, _) => format!("the {role} {end} is solid, so no route can use it"),
            (_, "start") => format!("the start {end} {on_wall}, which costs no break"),
            _ => format!("the goal {end} {on_wall}, so entering it costs a break"),
        };
        Some(Diagnostic::new(DiagnosticKind::BlockedEnd, cause))
    };
    [("start", query.starts()), ("goal", query.goals())].map(blocked)
}

/// `origins` says where the starts came from, and where the goals did.
fn describe_ends(starts: &[Pos], goals: &[Pos], origins: [&str; 2]) -> String {
    let [from, to] = [starts, goals].map(|ends| match ends {
        [_, _, _, _, ..] => count(ends.len(), "cell"),
        _ => ends.iter().map(Pos::to_string).collect::<Vec<_>>().join(" or "),
    });
    match origins {
        _ if starts.is_empty() && goals.is_empty() => String::new(),
        [_, origin] if starts.is_empty() => format!(", to {to} ({origin})"),
        [origin, _] if goals.is_empty() => format!(", from {from} ({origin})"),
        [origin, other] if origin == other => format!(", from {from} to {to} ({origin})"),
        [origin, other] => format!(", from {from} ({origin}) to {to} ({other})"),
    }
}
