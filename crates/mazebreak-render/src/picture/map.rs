//! One map: the cells, then the route, then the marks.

use mazebreak::{Grid, Pos, Shortcut};

use super::icons::{Icon, draw_ring, draw_route, thin_out};
use super::legend::{LegendKey, MapLegend};
use super::panel::Panel;
use super::styles::TICK;
use super::{background, polyline};
use crate::numbers::{number, ticks};
use crate::overlay::{Overlay, RouteRole, Scale, Tint, shortcut_value};
use crate::palette::{self, Colour};
use crate::scene::{Anchor, Pen, Point, Scene, TextStyle, path, text_width};

/// The smallest cell size that gets grid lines.
const RULED_CELL: f32 = 12.0;
/// The smallest font size for a value in a cell.
const LEAST_FONT_SIZE: f32 = 7.5;
/// The most shortcuts that get a mark as well as a colour.
const MOST_MARKED: usize = 1000;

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
    if let Tint::Distances(_, scale) = overlay.tint {
        write_distances(scene, overlay, panel, &scale);
    }
    // The ring goes under the route and the other walls, so that it hides neither.
    if let Tint::Shortcuts(walls, _) = overlay.tint {
        draw_ring(scene, panel.centre(walls[0].at()), (shortcut_side(panel) * 0.7 + 4.0).max(12.0));
        legend.add(LegendKey::Ring, "best shortcut");
    }
    if let Some(corners) = corners {
        let thinnest = if panel.size().x.max(panel.size().y) > 450.0 { 2.5 } else { 1.8 };
        let width = (panel.cell() * 0.24).clamp(thinnest, 6.0);
        draw_route(scene, &corners, width, overlay.role == RouteRole::OverBudget);
    }
    if let Tint::Shortcuts(walls, scale) = overlay.tint {
        draw_shortcuts(scene, panel, walls, &scale);
    }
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

/// The style in which `text` fits a square, unless that is too small to read.
fn fitted(text: &str, side: f32, background: Colour) -> Option<TextStyle> {
    let size = (side * 0.5).min(14.0).min((side - 3.0) / text_width(text, 1.0));
    (size >= LEAST_FONT_SIZE).then_some(TextStyle::new(background.ink(), size, Anchor::Centre))
}

fn write_distances(scene: &mut Scene, overlay: &Overlay<'_>, panel: &Panel, scale: &Scale) {
    let widest = number(scale.high.ceil());
    let Some(whole) = fitted(&widest, panel.cell(), palette::PAPER) else { return };
    let cells = (0..panel.blocks.count()).flat_map(|index| panel.blocks.sample(index));
    let costs: Vec<(Pos, f64)> = cells.filter_map(|at| Some((at, overlay.value(at)?))).collect();
    // Fractions get one decimal where there is ample room for it.
    let finer = fitted(&(widest + ".0"), panel.cell() * 0.8, palette::PAPER);
    let finer = finer.filter(|finer| finer.size >= 9.0 && costs.iter().any(|(_, cost)| cost.fract() != 0.0));
    let (style, parts) = finer.map_or((whole, 1.0), |finer| (finer, 10.0));
    for (at, cost) in costs {
        let style = TextStyle { colour: background::colour(overlay, at).ink(), ..style };
        scene.text(panel.centre(at), number((cost * parts).round() / parts), style);
    }
}

fn shortcut_side(panel: &Panel) -> f32 {
    panel.cell().max(10.0)
}

/// An outlined square on each wall, large enough to see, that holds its value where that fits.
fn draw_shortcuts(scene: &mut Scene, panel: &Panel, walls: &[Shortcut], scale: &Scale) {
    let side = shortcut_side(panel);
    let shown = thin_out(walls, side * 0.95, |wall| panel.centre(wall.at()));
    for wall in shown.iter().take(MOST_MARKED).rev() {
        let (centre, colour) = (panel.centre(wall.at()), scale.colour(shortcut_value(wall)));
        let square = path::square(centre, side / 2.0 - 0.5);
        scene.fill(square.clone(), colour);
        scene.stroke(square, Pen::new(palette::INK, 1.0));
        let value = number((shortcut_value(wall) * 10.0).round() / 10.0);
        if let Some(style) = fitted(&value, side, colour) {
            scene.text(centre, value, style);
        }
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
