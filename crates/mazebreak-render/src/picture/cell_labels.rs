//! What is written in cells that are large enough: costs, hardness and arrows.

use mazebreak::{Flow, Pos};

use super::background;
use super::legend::MapLegend;
use super::panel::Panel;
use super::styles::fitted;
use crate::numbers::number;
use crate::overlay::{Overlay, Scale, Tint};
use crate::palette;
use crate::scene::path::{self, Path};
use crate::scene::{Pen, Point, Scene, TextStyle};

/// The smallest cell that holds an arrow.
const ARROW_CELL: f32 = 8.0;

pub(super) fn draw(scene: &mut Scene, legend: &mut MapLegend, overlay: &Overlay<'_>, panel: &Panel) {
    match (overlay.flow, overlay.tint) {
        (Some((flow, breaks_left)), _) if panel.cell() >= ARROW_CELL => {
            draw_arrows(scene, overlay, panel, flow, breaks_left);
            legend.remark("an arrow is the next step".into());
        }
        (_, Tint::Distances(_, scale)) => write_distances(scene, overlay, panel, &scale),
        // Ranked cells hold numbers of their own.
        (_, Tint::Ranked(..)) => {}
        _ => write_hardness(scene, overlay, panel),
    }
}

fn cells(panel: &Panel) -> impl Iterator<Item = Pos> {
    (0..panel.blocks.count()).flat_map(|index| panel.blocks.sample(index))
}

fn write_distances(scene: &mut Scene, overlay: &Overlay<'_>, panel: &Panel, scale: &Scale) {
    let widest = number(scale.high.ceil());
    let Some(whole) = fitted(&widest, panel.cell(), palette::PAPER) else { return };
    let costs: Vec<(Pos, f64)> = cells(panel).filter_map(|at| Some((at, overlay.value(at)?))).collect();
    // Fractions get one decimal where there is ample room for it.
    let finer = fitted(&(widest + ".0"), panel.cell() * 0.8, palette::PAPER);
    let finer = finer.filter(|finer| finer.size >= 9.0 && costs.iter().any(|(_, cost)| cost.fract() != 0.0));
    let (style, parts) = finer.map_or((whole, 1.0), |finer| (finer, 10.0));
    for (at, cost) in costs {
        let style = TextStyle { colour: background::colour(overlay, at).ink(), ..style };
        scene.text(panel.centre(at), number((cost * parts).round() / parts), style);
    }
}

fn write_hardness(scene: &mut Scene, overlay: &Overlay<'_>, panel: &Panel) {
    if !overlay.grid.has_hardness() || fitted("9", panel.cell(), palette::PAPER).is_none() {
        return;
    }
    for at in cells(panel).filter(|&at| overlay.hardness(at) > 1) {
        let hardness = overlay.hardness(at).to_string();
        if let Some(style) = fitted(&hardness, panel.cell(), background::colour(overlay, at)) {
            scene.text(panel.centre(at), hardness, style);
        }
    }
}

fn draw_arrows(scene: &mut Scene, overlay: &Overlay<'_>, panel: &Panel, flow: &Flow, breaks_left: usize) {
    let (length, mut arrows) =
        (panel.cell() * 0.3, [palette::INK, palette::PAPER].map(|ink| (ink, Path::new())));
    for at in cells(panel) {
        let Some(next) = flow.next(at, breaks_left).ok().filter(|&next| next != at) else { continue };
        let centre = panel.centre(at);
        let ahead = (panel.centre(next) - centre).normalize() * length;
        let (tip, aside) = (centre + ahead, Point::new(ahead.y, -ahead.x) * 0.55);
        let arrow = &mut arrows[usize::from(background::colour(overlay, at).ink() == palette::PAPER)].1;
        arrow.extend(path::line([centre - ahead, tip]));
        arrow.extend(path::line([tip - ahead * 0.7 + aside, tip, tip - ahead * 0.7 - aside]));
    }
    for (ink, arrows) in arrows {
        scene.stroke(arrows, Pen::new(ink, (panel.cell() * 0.06).max(0.8)));
    }
}
