//! One map: the cells, then the route, then the marks.

use mazebreak::{Grid, Pos};

use super::icons::{Icon, draw_band, draw_route, thin_out};
use super::legend::{LegendKey, MapLegend};
use super::panel::Panel;
use super::styles::TICK;
use super::{background, cell_labels, polyline, ranks};
use crate::numbers::ticks;
use crate::overlay::{Overlay, RouteRole, Tint};
use crate::palette;
use crate::scene::{Anchor, Pen, Point, Scene, TextStyle, path};

/// The smallest cell size that gets grid lines.
const RULED_CELL: f32 = 12.0;
/// Among more broken walls than this, runs could not be told apart.
const MOST_JOINED: usize = 2000;

pub(super) fn draw(scene: &mut Scene, legend: &mut MapLegend, overlay: &Overlay<'_>, panel: &Panel) {
    let mut raster = background::paint(overlay, panel, legend);
    let corners = overlay.route.filter(|route| route.steps() > 0).map(|route| {
        legend.add(LegendKey::Route { dashed: overlay.role == RouteRole::OverBudget }, overlay.route_label());
        polyline::corners(route, panel).unwrap_or_else(|| {
            polyline::paint(route, panel, &mut raster);
            Vec::new()
        })
    });
    scene.pixels(panel.corner, panel.block, raster);
    draw_grid_lines(scene, panel);
    legend.scale = overlay.scale();
    cell_labels::draw(scene, legend, overlay, panel);
    if let Tint::Ranked(ranking, _) = overlay.tint {
        ranks::draw_first(scene, legend, panel, ranking);
    }
    if let Some(corners) = corners {
        let thinnest = if panel.size().x.max(panel.size().y) > 450.0 { 2.5 } else { 1.8 };
        let width = (panel.cell() * 0.24).clamp(thinnest, 6.0);
        draw_route(scene, &corners, width, overlay.role == RouteRole::OverBudget);
    }
    if let Tint::Ranked(ranking, scale) = overlay.tint {
        ranks::draw(scene, legend, panel, ranking, &scale);
    }
    draw_runs(scene, legend, overlay, panel);
    draw_marks(scene, legend, overlay, panel);
    if !panel.blocks.are_cells() {
        legend.remark(format!("a dot is {} \u{d7} {} cells", panel.blocks.size.0, panel.blocks.size.1));
    }
}

fn draw_grid_lines(scene: &mut Scene, panel: &Panel) {
    let (corner, size) = (panel.corner, panel.size());
    if panel.cell() >= RULED_CELL {
        let (across, down) = (Point::new(size.x, 0.0), Point::new(0.0, size.y));
        let rows = (1..panel.blocks.rows).map(|row| (Point::new(0.0, row as f32 * panel.block.y), across));
        let cols = (1..panel.blocks.cols).map(|col| (Point::new(col as f32 * panel.block.x, 0.0), down));
        let rules = rows.chain(cols).flat_map(|(from, way)| path::line([corner + from, corner + from + way]));
        scene.stroke(rules.collect(), Pen::new(palette::RULE, 0.5));
    }
    scene.stroke(path::rectangle(corner, size), Pen::new(palette::FAINT_INK, 1.0));
}

/// Row numbers down the left, and column numbers along the top.
pub(super) fn number_edges(scene: &mut Scene, grid: &Grid, panel: &Panel) {
    let indices = |count: usize, room: f32| ticks(0.0, (count - 1) as f64, room as usize, 1.0).into_iter();
    for row in indices(grid.rows(), panel.size().y / if panel.cell() >= 18.0 { 18.0 } else { 40.0 }) {
        let at = Point::new(panel.corner.x - 12.0, panel.centre(Pos::new(row as usize, 0)).y);
        scene.text(at, row.to_string(), TextStyle { anchor: Anchor::Right, ..TICK });
    }
    let pitch = if panel.cell() >= 18.0 { 18.0 } else { 56.0 };
    for col in indices(grid.cols(), panel.size().x / pitch) {
        let at = Point::new(panel.centre(Pos::new(0, col as usize)).x, panel.corner.y - 15.0);
        scene.text(at, col.to_string(), TICK);
    }
}

/// Outlines the marks of walls that are entered one after another.
fn draw_runs(scene: &mut Scene, legend: &mut MapLegend, overlay: &Overlay<'_>, panel: &Panel) {
    if overlay.broken().len() > MOST_JOINED {
        return;
    }
    for run in overlay.runs() {
        let centres: Vec<Point> = run.into_iter().map(|at| panel.centre(at)).collect();
        draw_band(scene, &centres, panel.cell().max(11.0) + 4.0, palette::BROKEN);
        legend.add(LegendKey::Band(palette::BROKEN), "run of walls");
    }
}

fn draw_marks(scene: &mut Scene, legend: &mut MapLegend, overlay: &Overlay<'_>, panel: &Panel) {
    let cell = panel.cell();
    let least = if panel.size().x.max(panel.size().y) > 450.0 { 8.0 } else { 6.0 };
    let (end, wall) = ((cell * 0.4).max(least), (cell * 0.5 - 1.0).max(least * 0.7));
    let kinds = [
        (Icon::Broken, overlay.broken(), wall, overlay.broken_label()),
        (Icon::Nearest, overlay.nearest.as_slice(), end, "nearest cell reached"),
        (Icon::Goal, &overlay.goals, end, overlay.goal_label()),
        (Icon::Start, &overlay.starts, end, "start"),
    ];
    for (mark, places, radius, label) in kinds {
        // Marks larger than their cells would hide the route if many were drawn side by side.
        let gap = if 2.0 * radius <= cell || places.len() <= 20 { cell.max(1.0) * 0.5 } else { 4.0 * radius };
        let centres = thin_out(places.iter().map(|&at| panel.centre(at)), gap, |&centre| centre);
        mark.draw(scene, &centres, radius);
        if !centres.is_empty() {
            legend.add(LegendKey::Icon(mark), label);
        }
        if centres.len() < places.len() {
            legend.remark("marks too close together are drawn as one".into());
        }
    }
    let is_under = |wall: Pos, at: Pos| wall != at && panel.centre(wall).distance_to(panel.centre(at)) < end;
    let mut ends = overlay.route.iter().flat_map(|route| [route.start(), route.goal()]);
    if ends.any(|at| overlay.broken().iter().any(|&wall| is_under(wall, at))) {
        legend.remark("S or G covers a marked wall".into());
    }
}
