//! A map as rows of characters.

use mazebreak::{Cell, Grid};

use super::glyph::Glyph;
use super::legend::LegendItem;
use super::screen::Terminal;
use crate::blocks::Blocks;
use crate::numbers::number;
use crate::overlay::{Overlay, Scale, Tint, shortcut_value};

pub(super) struct TextMap<'a> {
    overlay: &'a Overlay<'a>,
    blocks: Blocks,
    glyphs: Vec<Glyph>,
    /// Columns per block. Two make a cell look square.
    pitch: usize,
    colour: bool,
}

impl<'a> TextMap<'a> {
    pub fn new(overlay: &'a Overlay<'a>, terminal: Terminal) -> Self {
        let blocks = fit(overlay.grid, terminal);
        let pitch = if blocks.are_cells() && 2 * blocks.cols <= terminal.columns { 2 } else { 1 };
        let glyphs = (0..blocks.count()).map(|index| background(overlay, &blocks, index)).collect();
        let mut map = TextMap { overlay, blocks, glyphs, pitch, colour: terminal.colour };
        map.draw_route();
        map.draw_marks();
        map
    }

    pub fn height(&self) -> usize {
        self.blocks.rows
    }

    pub fn width(&self) -> usize {
        self.blocks.cols * self.pitch
    }

    pub fn line(&self, row: usize) -> String {
        let mut line = String::new();
        for glyph in &self.glyphs[row * self.blocks.cols..][..self.blocks.cols] {
            glyph.write(&mut line, self.pitch, self.colour);
        }
        line
    }

    fn draw_route(&mut self) {
        let Some(route) = self.overlay.route else { return };
        if self.blocks.are_cells() {
            for (from, to) in route.cells().zip(route.cells().skip(1)) {
                self.glyphs[self.blocks.index_of(from)] = Glyph::heading(from, to);
            }
        } else {
            route.cells().for_each(|at| self.glyphs[self.blocks.index_of(at)] = Glyph::route('*'));
        }
    }

    /// Where marks share a block, the later one shows.
    fn draw_marks(&mut self) {
        let TextMap { overlay, blocks, glyphs, .. } = self;
        if let Tint::Shortcuts(walls, scale) = overlay.tint {
            for (index, wall) in walls.iter().enumerate().rev() {
                let rank = if index < 9 { char::from(b'1' + index as u8) } else { '+' };
                glyphs[blocks.index_of(wall.at())] = Glyph::mark(rank, scale.colour(shortcut_value(wall)));
            }
        }
        let marks = [
            (overlay.nearest.as_slice(), Glyph::NEAREST),
            (overlay.broken(), Glyph::BROKEN),
            (&overlay.starts, Glyph::START),
        ];
        for (places, glyph) in marks {
            places.iter().for_each(|&at| glyphs[blocks.index_of(at)] = glyph);
        }
        for &goal in &overlay.goals {
            let glyph = &mut glyphs[blocks.index_of(goal)];
            *glyph = if matches!(*glyph, Glyph::START | Glyph::ENDS) { Glyph::ENDS } else { Glyph::GOAL };
        }
    }

    /// The meaning of each character that shows.
    pub fn legend(&self) -> Vec<LegendItem> {
        let (overlay, scaled) = (self.overlay, !self.blocks.are_cells());
        let shown = |glyphs: &[Glyph], label: &str| LegendItem {
            glyphs: glyphs.iter().copied().filter(|glyph| self.glyphs.contains(glyph)).collect(),
            label: label.into(),
        };
        let mut entries = vec![
            shown(&[Glyph::START], "start"),
            shown(&[Glyph::GOAL], overlay.goal_label()),
            shown(&[Glyph::ENDS], "start and goal"),
            shown(&['>', 'v', '<', '^', '\\', '/', '*'].map(Glyph::route), overlay.route_label()),
            shown(&[Glyph::BROKEN], overlay.broken_label()),
            shown(&[Glyph::REACHED], "reached"),
            shown(&[Glyph::NEAREST], "nearest cell reached"),
            self.levels(),
            shown(&[Glyph::MANY_WALLS], "many walls"),
            shown(&[Glyph::WALL], if scaled { "mostly walls" } else { "wall" }),
            shown(&[Glyph::SOLID], "solid"),
        ];
        entries.retain(|entry| !entry.glyphs.is_empty());
        if scaled {
            let (rows, cols) = self.blocks.size;
            entries.push(LegendItem {
                glyphs: Vec::new(),
                label: format!("(a character is {rows}x{cols} cells)"),
            });
        }
        entries
    }

    fn levels(&self) -> LegendItem {
        match self.overlay.tint {
            Tint::Distances(_, scale) => LegendItem {
                glyphs: (0..10).map(|tenth| level(&scale, tenth)).collect(),
                label: format!("cost from {} to {}, in tenths", number(scale.low), number(scale.high)),
            },
            Tint::Shortcuts(walls, scale) => LegendItem {
                glyphs: (walls.iter().zip("123456789+".chars()))
                    .map(|(wall, rank)| Glyph::mark(rank, scale.colour(shortcut_value(wall))))
                    .collect(),
                label: if walls.len() == 1 { "shortcut" } else { "shortcuts, best first" }.into(),
            },
            _ => LegendItem { glyphs: Vec::new(), label: String::new() },
        }
    }
}

/// The smallest blocks that fit. A character is twice as tall as it is wide, and so is a block.
fn fit(grid: &Grid, terminal: Terminal) -> Blocks {
    let (tall, wide) = (grid.rows().div_ceil(terminal.rows), grid.cols().div_ceil(terminal.columns));
    if tall == 1 {
        return Blocks::new(grid, (1, wide));
    }
    let block_width = wide.max(tall.div_ceil(2));
    // A long, thin grid is stretched, so that its short side stays visible.
    let kept = |side: usize, block: usize, least: usize| block.min(side.div_ceil(8)).max(least);
    Blocks::new(grid, (kept(grid.rows(), 2 * block_width, tall), kept(grid.cols(), block_width, wide)))
}

fn level(scale: &Scale, tenth: u8) -> Glyph {
    Glyph::mark(char::from(b'0' + tenth), scale.colour_at((f64::from(tenth) + 0.5) / 10.0))
}

/// The glyph of a block, before the route and the marks are drawn over it.
fn background(overlay: &Overlay<'_>, blocks: &Blocks, index: usize) -> Glyph {
    let (mut cells, mut walls, mut solid, mut reached, mut total) = (0, 0, 0, 0, 0.0);
    for at in blocks.sample(index) {
        cells += 1;
        match overlay.cell(at) {
            Cell::Open => {
                if let Some(value) = overlay.value(at) {
                    reached += 1;
                    total += value;
                }
            }
            Cell::Wall => walls += 1,
            _ => solid += 1,
        }
    }
    let blocked = walls + solid;
    let mostly_blocked = 3 * blocked >= 2 * cells;
    let mostly_reached = !mostly_blocked && 2 * reached >= cells - blocked;
    match overlay.tint {
        Tint::Reached(_) if mostly_reached => Glyph::REACHED,
        Tint::Distances(_, scale) if mostly_reached => {
            level(&scale, ((scale.share(total / f64::from(reached)) * 10.0) as u8).min(9))
        }
        _ if mostly_blocked && solid > walls => Glyph::SOLID,
        _ if mostly_blocked => Glyph::WALL,
        _ if 3 * blocked >= cells => Glyph::MANY_WALLS,
        _ => Glyph::OPEN,
    }
}
