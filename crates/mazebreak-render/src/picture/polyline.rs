//! Simplifies a route of any length to a polyline with a bounded number of corners.

use mazebreak::Route;

use super::panel::Panel;
use crate::palette;
use crate::scene::{Point, Raster};

/// A line with more corners than this is slow to draw, and too dense to follow anyway.
const MOST_CORNERS: usize = 20_000;

/// The route's corners, without those too close together to see. `None` if there are still too many.
pub(super) fn corners(route: &Route, panel: &Panel) -> Option<Vec<Point>> {
    let finest = if panel.cell() >= 2.0 { 0.0 } else { 1.5 };
    let mut corners = vec![panel.centre(route.start())];
    let mut heading = Point::ZERO;
    for (index, at) in route.cells().enumerate().skip(1) {
        let (point, last) = (panel.centre(at), corners.len() - 1);
        let way = point - corners[last];
        if way.x.abs().max(way.y.abs()) < finest && index < route.steps() {
            continue;
        }
        if heading.dot(way) > 0.0 && heading.cross(way).abs() < 1e-3 {
            corners[last] = point;
        } else if corners.len() < MOST_CORNERS {
            corners.push(point);
        } else {
            return None;
        }
        heading = way;
    }
    Some(corners)
}

/// Colours each block that the route crosses, for when it has too many corners.
pub(super) fn paint(route: &Route, panel: &Panel, raster: &mut Raster) {
    route.cells().for_each(|at| raster.pixels[panel.blocks.index_of(at)] = palette::ROUTE);
}
