//! The colour of each block of a map, under its lines and marks.

use mazebreak::{Cell, Pos};

use super::legend::{LegendKey, MapLegend};
use super::panel::Panel;
use crate::overlay::{Overlay, Tint};
use crate::palette::{self, Blend, Colour};
use crate::scene::Raster;

/// Paints the blocks, and adds each kind of cell among them to the legend.
pub(super) fn paint(overlay: &Overlay<'_>, panel: &Panel, legend: &mut MapLegend) -> Raster {
    let blocks = &panel.blocks;
    let (mut wall, mut hardest, mut solid, mut untinted) = (false, 0, false, false);
    let block_colour = |index: usize| {
        // Tinted cells are averaged alone, so that a block's colour is still one on the scale.
        let (mut plain, mut tinted) = (Blend::default(), Blend::default());
        for at in blocks.sample(index) {
            let cell = overlay.cell(at);
            match tint(overlay, at) {
                Some(colour) => tinted.add(colour),
                None => {
                    plain.add(plain_colour(overlay, at));
                    untinted |= cell == Cell::Open;
                }
            }
            wall |= overlay.hardness(at) == 1;
            hardest = hardest.max(overlay.hardness(at));
            solid |= cell == Cell::Solid;
        }
        tinted.mean().or(plain.mean()).unwrap_or(palette::PAPER)
    };
    let mut raster = Raster { width: blocks.cols, pixels: (0..blocks.count()).map(block_colour).collect() };

    match overlay.tint {
        Tint::Reached(_) => legend.add(LegendKey::Swatch(palette::REACHED), "reached"),
        Tint::Distances(..) if untinted => legend.add(LegendKey::Swatch(palette::PAPER), "out of reach"),
        Tint::Ranked(ranking, scale) => {
            for cell in ranking.cells().rev() {
                raster.pixels[blocks.index_of(cell.at)] = scale.colour(cell.value);
            }
        }
        _ => {}
    }
    if wall {
        legend.add(LegendKey::Swatch(palette::WALL), "wall");
    }
    if hardest > 1 {
        legend.add(LegendKey::Swatch(palette::of_wall(hardest)), format!("hard wall, up to {hardest}"));
    }
    if solid {
        legend.add(LegendKey::Swatch(palette::SOLID), "solid");
    }
    raster
}

/// A cell's colour, with its tint.
pub(super) fn colour(overlay: &Overlay<'_>, at: Pos) -> Colour {
    tint(overlay, at).unwrap_or(plain_colour(overlay, at))
}

fn plain_colour(overlay: &Overlay<'_>, at: Pos) -> Colour {
    match overlay.hardness(at) {
        hardness @ 2.. => palette::of_wall(hardness),
        _ => palette::of_cell(overlay.cell(at)),
    }
}

/// Walls keep their grey even when a break reaches them, or the maze would vanish.
fn tint(overlay: &Overlay<'_>, at: Pos) -> Option<Colour> {
    let value = overlay.value(at).filter(|_| overlay.cell(at) == Cell::Open)?;
    Some(overlay.scale().map_or(palette::REACHED, |scale| scale.colour(value)))
}
