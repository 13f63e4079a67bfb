//! The marks on ranked cells.

use super::icons::{draw_band, draw_bar, draw_ring, thin_out};
use super::legend::{LegendKey, MapLegend};
use super::panel::Panel;
use super::styles::fitted;
use crate::numbers::number;
use crate::overlay::Scale;
use crate::palette;
use crate::ranking::Ranking;
use crate::scene::{Pen, Point, Scene, path};

/// The most cells that get a mark as well as a colour.
const MOST_MARKED: usize = 1000;

fn side(panel: &Panel) -> f32 {
    panel.cell().max(10.0)
}

/// A ring round the first. It goes under the route and the other marks, so that it hides neither.
pub(super) fn draw_first(scene: &mut Scene, legend: &mut MapLegend, panel: &Panel, ranking: Ranking) {
    let ((noun, first), Some(cell)) = (ranking.names(), ranking.cells().next()) else { return };
    draw_ring(scene, panel.centre(cell.at), (side(panel) * 0.7 + 4.0).max(12.0));
    legend.add(LegendKey::Ring, format!("{first} {noun}"));
}

/// An outlined square on each cell, large enough to see, that holds its value where that fits.
pub(super) fn draw(
    scene: &mut Scene,
    legend: &mut MapLegend,
    panel: &Panel,
    ranking: Ranking,
    scale: &Scale,
) {
    let side = side(panel);
    let mut shown = thin_out(ranking.cells(), side * 0.95, |cell| panel.centre(cell.at));
    shown.truncate(MOST_MARKED);
    for &cell in shown.iter().rev() {
        if let Some(run) = ranking.run(cell) {
            let centres: Vec<Point> = run.map(|at| panel.centre(at)).collect();
            draw_band(scene, &centres, side * 0.4, scale.colour(cell.value));
            legend.add(LegendKey::Band(scale.colour_at(0.5)), "the walls that it breaks");
        }
    }
    for cell in shown.iter().rev() {
        let (centre, colour) = (panel.centre(cell.at), scale.colour(cell.value));
        let square = path::square(centre, side / 2.0 - 0.5);
        scene.fill(square.clone(), colour);
        scene.stroke(square, Pen::new(palette::INK, 1.0));
        if cell.value.is_infinite() {
            draw_bar(scene, centre, side / 2.0);
            legend.add(LegendKey::Barred(colour), "would leave no route");
        } else if let value = number((cell.value * 10.0).round() / 10.0)
            && let Some(style) = fitted(&value, side, colour)
        {
            scene.text(centre, value, style);
        }
    }
}
