//! The colour of each block of a map, under its lines and marks.

use mazebreak::{Cell, Pos};

use super::Panel;
use super::legend::{Key, Legend};
use crate::palette::{self, Blend, Colour};
use crate::plan::{Plan, Tint, worth};
use crate::scene::Raster;

/// Paints the blocks, and notes in the legend the kinds of cell that it meets.
pub(super) fn paint(plan: &Plan<'_>, panel: &Panel, legend: &mut Legend) -> Raster {
    let blocks = &panel.blocks;
    let (mut wall, mut solid, mut untinted) = (false, false, false);
    let block_colour = |index: usize| {
        // Tinted cells are averaged alone, so that a block's colour is still one on the scale.
        let (mut plain, mut tinted) = (Blend::default(), Blend::default());
        for at in blocks.sample(index) {
            let cell = plan.cell(at);
            match tint(plan, at) {
                Some(colour) => tinted.add(colour),
                None => {
                    plain.add(palette::of_cell(cell));
                    untinted |= cell == Cell::Open;
                }
            }
            wall |= cell == Cell::Wall;
            solid |= cell == Cell::Solid;
        }
        tinted.mean().or(plain.mean()).unwrap_or(palette::PAPER)
    };
    let mut raster = Raster { width: blocks.cols, pixels: (0..blocks.count()).map(block_colour).collect() };

    match plan.tint {
        Tint::Reached(_) => legend.add(Key::Swatch(palette::REACHED), "reached"),
        Tint::Distances(..) if untinted => legend.add(Key::Swatch(palette::PAPER), "out of reach"),
        Tint::Shortcuts(walls, scale) => {
            for wall in walls.iter().rev() {
                raster.pixels[blocks.index_of(wall.at())] = scale.colour(worth(wall));
            }
        }
        _ => {}
    }
    if wall {
        legend.add(Key::Swatch(palette::WALL), "wall");
    }
    if solid {
        legend.add(Key::Swatch(palette::SOLID), "solid");
    }
    raster
}

/// A cell's colour, with its tint.
pub(super) fn colour(plan: &Plan<'_>, at: Pos) -> Colour {
    tint(plan, at).unwrap_or(palette::of_cell(plan.cell(at)))
}

/// Walls keep their grey even when a break reaches them, or the maze would vanish.
fn tint(plan: &Plan<'_>, at: Pos) -> Option<Colour> {
    let value = plan.value(at).filter(|_| plan.cell(at) == Cell::Open)?;
    Some(plan.scale().map_or(palette::REACHED, |scale| scale.colour(value)))
}
