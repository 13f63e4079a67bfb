//! A map as rows of characters.

use mazebreak::{Cell, Grid};

use super::glyph::Glyph;
use super::legend::LegendItem;
use super::screen::Terminal;
use crate::blocks::Blocks;
use crate::numbers::number;
use crate::overlay::{Overlay, Scale, Tint};
use crate::ranking::Ranked;

pub(super) struct TextMap {
    /// Each is [`width`] columns wide.
    pub lines: Vec<String>,
    pub legend: Vec<LegendItem>,
}

pub(super) fn draw(overlay: &Overlay<'_>, terminal: Terminal) -> TextMap {
    let blocks = fit(overlay.grid, terminal);
    let mut glyphs: Vec<_> = (0..blocks.count()).map(|index| background(overlay, &blocks, index)).collect();
    draw_marks(overlay, &blocks, &mut glyphs);
    let line = |row: &[Glyph]| {
        let mut line = String::new();
        row.iter().for_each(|glyph| glyph.write(&mut line, pitch(&blocks, terminal), terminal.colour));
        line
    };
    let lines = glyphs.chunks(blocks.cols).map(line).collect();
    TextMap { lines, legend: legend_items(overlay, &blocks, &glyphs) }
}

pub(super) fn width(grid: &Grid, terminal: Terminal) -> usize {
    let blocks = fit(grid, terminal);
    blocks.cols * pitch(&blocks, terminal)
}

/// Columns per block. Two make a cell look square.
fn pitch(blocks: &Blocks, terminal: Terminal) -> usize {
    if blocks.are_cells() && 2 * blocks.cols <= terminal.columns { 2 } else { 1 }
}

/// The route, and then the marks. Where they share a block, the later one shows.
fn draw_marks(overlay: &Overlay<'_>, blocks: &Blocks, glyphs: &mut [Glyph]) {
    let mut put = |at, glyph| glyphs[blocks.index_of(at)] = glyph;
    match overlay.route {
        Some(route) if blocks.are_cells() => {
            let steps = route.cells().zip(route.cells().skip(1));
            steps.for_each(|(from, to)| put(from, Glyph::heading(from, to)));
        }
        // Scaled down, a route is too small to show its direction.
        Some(route) => route.cells().for_each(|at| put(at, Glyph::route('*'))),
        None => {}
    }
    if let Tint::Ranked(ranking, scale) = overlay.tint {
        ranking.cells().filter_map(|cell| ranking.run(cell)).flatten().for_each(|at| put(at, Glyph::RUN));
        ranking.cells().rev().for_each(|cell| put(cell.at, rank(cell, &scale)));
    }
    overlay.nearest.iter().for_each(|&at| put(at, Glyph::NEAREST));
    overlay.broken().iter().for_each(|&at| put(at, Glyph::BROKEN));
    overlay.starts.iter().for_each(|&at| put(at, Glyph::START));
    for &goal in &overlay.goals {
        let glyph = &mut glyphs[blocks.index_of(goal)];
        *glyph = if matches!(*glyph, Glyph::START | Glyph::ENDS) { Glyph::ENDS } else { Glyph::GOAL };
    }
}

/// The meaning of each character that shows.
fn legend_items(overlay: &Overlay<'_>, blocks: &Blocks, drawn: &[Glyph]) -> Vec<LegendItem> {
    let shown = |glyphs: &[Glyph], label: &str| {
        let glyphs: Vec<_> = glyphs.iter().copied().filter(|glyph| drawn.contains(glyph)).collect();
        (!glyphs.is_empty()).then(|| LegendItem { glyphs, label: label.into() })
    };
    let (scaled, (rows, cols)) = (!blocks.are_cells(), blocks.size);
    let items = [
        shown(&[Glyph::START], "start"),
        shown(&[Glyph::GOAL], overlay.goal_label()),
        shown(&[Glyph::ENDS], "start and goal"),
        shown(&['>', 'v', '<', '^', '\\', '/', '*'].map(Glyph::route), overlay.route_label()),
        shown(&[Glyph::BROKEN], overlay.broken_label()),
        shown(&[Glyph::REACHED], "reached"),
        shown(&[Glyph::NEAREST], "nearest cell reached"),
        levels(overlay.tint),
        shown(&[Glyph::RUN], "the walls after its first"),
        shown(&[Glyph::MANY_WALLS], "many walls"),
        shown(&[Glyph::WALL], if scaled { "mostly walls" } else { "wall" }),
        shown(&[Glyph::HARD_WALL], if scaled { "mostly hard walls" } else { "hard wall" }),
        shown(&[Glyph::SOLID], "solid"),
        scaled.then(|| LegendItem { glyphs: vec![], label: format!("(a character is {rows}x{cols} cells)") }),
    ];
    items.into_iter().flatten().collect()
}

fn levels(tint: Tint<'_>) -> Option<LegendItem> {
    match tint {
        Tint::Distances(_, scale) => Some(LegendItem {
            glyphs: (0..10).map(|tenth| level(&scale, tenth)).collect(),
            label: format!("cost from {} to {}, in tenths", number(scale.low), number(scale.high)),
        }),
        Tint::Ranked(ranking, scale) => {
            let (noun, first) = ranking.names();
            Some(LegendItem {
                glyphs: ranking.cells().take(10).map(|cell| rank(cell, &scale)).collect(),
                label: if ranking.cells().len() == 1 {
                    noun.into()
                } else {
                    format!("{noun}s, {first} first")
                },
            })
        }
        _ => None,
    }
}

fn rank(cell: Ranked, scale: &Scale) -> Glyph {
    Glyph::mark("123456789".chars().nth(cell.rank).unwrap_or('+'), scale.colour(cell.value))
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
    let (mut cells, mut walls, mut hard, mut solid, mut reached, mut total) = (0, 0, 0, 0, 0, 0.0);
    for at in blocks.sample(index) {
        cells += 1;
        match overlay.cell(at) {
            Cell::Open => {
                if let Some(value) = overlay.value(at) {
                    reached += 1;
                    total += value;
                }
            }
            Cell::Wall => (walls, hard) = (walls + 1, hard + i32::from(overlay.hardness(at) > 1)),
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
        _ if mostly_blocked && 2 * hard > walls => Glyph::HARD_WALL,
        _ if mostly_blocked => Glyph::WALL,
        _ if 3 * blocked >= cells => Glyph::MANY_WALLS,
        _ => Glyph::OPEN,
    }
}
