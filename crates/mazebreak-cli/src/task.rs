//! What the options resolve to.

use mazebreak::Query;
use mazebreak::format::{DiagnosticKind, Map};

use crate::failure::{as_option, note, warn};

/// A grid and what is asked of it.
pub struct Task {
    pub map: Map,
    pub query: Query,
    /// The file's name as the user gave it, or "standard input".
    pub name: String,
    /// Whether the grid is as a larger agent meets it.
    pub has_agent: bool,
}

/// Prints the map's warnings about breaking walls, or all its others. Only a search knows whether those matter.
pub fn print_warnings(map: &Map, about_breaks: bool) {
    let is_wanted = |kind| (kind == DiagnosticKind::ThickWalls) == about_breaks;
    for warning in map.diagnostics().iter().filter(|warning| is_wanted(warning.kind())) {
        let tell = if warning.kind() == DiagnosticKind::Ignored { note } else { warn };
        tell(warning.worded(as_option));
    }
}
