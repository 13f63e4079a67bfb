//! Notices a picture whose walls may be the light pixels.

use super::markers::Marker;
use super::plane::Plane;
use crate::format::diagnostic::Setting::Walls;
use crate::format::{Diagnostic, DiagnosticKind, Settings, phrase};
use crate::model::Grid;

pub(super) fn warning() -> Diagnostic {
    let remedy =
        phrase!("add {} if the walls are light, or {} if not", Walls.set_to("light"), Walls.set_to("dark"));
    Diagnostic::new(DiagnosticKind::Inverted, "the floor seems to be dark").with_remedy(remedy)
}

/// The ends are meant to lie on floor, so they are the best evidence. Without any, the floor is what most of
/// the picture is, unless it has an outer wall with a way in and a way out.
pub(super) fn is_likely(
    plane: &Plane,
    grid: &Grid,
    settings: &Settings,
    markers: &[&Marker],
    has_gaps: bool,
) -> bool {
    let given = settings.starts.iter().chain(&settings.goals).flatten();
    let given =
        given.filter_map(|end| end.resolve("end", grid, None).ok()).map(|at| f64::from(plane.is_wall(at)));
    let darkness: Vec<_> = given.chain(markers.iter().map(|marker| marker.walls_around)).collect();
    if darkness.is_empty() {
        return !has_gaps && plane.count_walls(&plane.area()) * 3 > plane.area().size() * 2;
    }
    // A marker in a dead end is mostly amid walls too, but never wholly.
    darkness.iter().all(|&share| share > 0.5) && darkness.iter().any(|&share| share > 0.9)
}
