//! Notices a picture whose walls may be the light pixels.

use super::margin::{has_inner_walls, is_walled};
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
    markers: &[Marker],
    has_gaps: bool,
) -> bool {
    let given = settings.ends.iter().flatten().flatten();
    let given =
        given.filter_map(|end| end.resolve("end", grid, None).ok()).map(|at| f64::from(plane.is_wall(at)));
    let darkness: Vec<_> = given
        .chain(markers.iter().filter(|marker| marker.usual.is_some()).map(|marker| marker.walls_around))
        .collect();
    if !has_gaps && is_framed(plane) {
        return true;
    }
    if darkness.is_empty() {
        return !has_gaps && plane.count_walls(&plane.area()) * 3 > plane.area().size() * 2;
    }
    // A marker in a dead end is mostly amid walls too, but never wholly.
    darkness.iter().all(|&share| share > 0.5) && darkness.iter().any(|&share| share > 0.9)
}

/// Whether a dark frame holds an unbroken light rectangle, with a maze just inside that.
fn is_framed(plane: &Plane) -> bool {
    let ring = plane.extent(&plane.area(), false);
    let ring = ring.filter(|ring| ring.is_amid(&plane.area()) && plane.border(ring).is_all_open());
    let inner = ring.and_then(|ring| plane.extent(&ring, true));
    inner.is_some_and(|inner| is_walled(plane, &inner) && has_inner_walls(plane, &inner))
}
