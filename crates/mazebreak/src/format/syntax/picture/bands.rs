//! Groups the pixel rows of a scaled picture, or its columns, into one band for each wall and corridor.
//!
//! It starts from the strips between the places where the drawing changes. Blur and compression add slivers
//! to those, and a line of posts that ends no wall adds none.

use std::ops::Range;

#[derive(Clone)]
pub(super) struct Band {
    pub pixels: Range<usize>,
    /// It holds a thin line, which may lie anywhere within it.
    pub is_line: bool,
}

/// The usual thickness of walls and of corridors, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Gauge {
    pub wall: usize,
    pub floor: usize,
}

impl Gauge {
    pub fn thin(self) -> usize {
        self.wall.min(self.floor)
    }

    pub fn thick(self) -> usize {
        self.wall.max(self.floor)
    }
}

/// `None` if the drawing changes too often to be a lattice, as curves and slopes do.
pub(super) fn group(strips: &[Range<usize>], gauge: Gauge, is_walled: bool) -> Option<Vec<Band>> {
    let as_maze = || evenly_spaced(strips, gauge).or_else(|| joined_lines(strips, gauge));
    square_cells(strips, gauge)
        .or_else(|| is_walled.then(as_maze)?)
        .or_else(|| without_slivers(strips, gauge))
}

/// Where walls are as thick as corridors, a wider strip is several lines of cells that are alike.
fn square_cells(strips: &[Range<usize>], Gauge { wall, floor }: Gauge) -> Option<Vec<Band>> {
    let starts = strips.iter().flat_map(|strip| strip.clone().step_by(wall));
    (wall == floor && strips.iter().all(|strip| strip.len() % wall == 0))
        .then(|| starts.map(|start| Band { pixels: start..start + wall, is_line: false }).collect())
}

/// Walls and rooms of one size each, in turn, with as few rooms as explain every strip.
fn evenly_spaced(strips: &[Range<usize>], gauge: Gauge) -> Option<Vec<Band>> {
    let (start, end) = (strips.first()?.start, strips.last()?.end);
    let counts = 1..=strips.len() * 3 / 4 + 1;
    let spacings = counts.flat_map(|rooms| {
        [0.0, 0.5, -0.5, 1.0, -1.0].map(|blur| {
            let wall = gauge.wall as f64 + blur;
            Pitch { rooms, wall, pitch: ((end - start) as f64 - wall) / rooms as f64 }
        })
    });
    let mut spacings = spacings.filter(|spacing| spacing.wall >= 1.0 && spacing.room() >= 1.0);
    let misses = |spacing: Pitch| strips[1..].iter().map(move |strip| spacing.miss(strip.start - start));
    let spacing = spacings.find(|&spacing| misses(spacing).all(|miss| spacing.allows(miss)))?;

    // Blur may move a line by a pixel.
    let is_line = spacing.has_lines();
    let slack = f64::from(is_line && misses(spacing).any(|miss| miss > 0.0));
    let pixel = |offset: f64| (start + offset.round().max(0.0) as usize).min(end);
    let wall = |index: usize| {
        let edge = index as f64 * spacing.pitch;
        pixel(edge - slack)..pixel(edge + spacing.wall + slack)
    };
    let bands = (0..spacing.rooms * 2 + 1).map(|index| match index % 2 {
        0 => Band { pixels: wall(index / 2), is_line },
        _ => Band { pixels: wall(index / 2).end..wall(index / 2 + 1).start, is_line: false },
    });
    bands.map(|band| (!band.pixels.is_empty()).then_some(band)).collect()
}

#[derive(Clone, Copy)]
struct Pitch {
    rooms: usize,
    wall: f64,
    pitch: f64,
}

impl Pitch {
    fn room(&self) -> f64 {
        self.pitch - self.wall
    }

    fn has_lines(&self) -> bool {
        self.room() >= 4.0 && self.room() >= 2.0 * self.wall
    }

    /// How far a change in the drawing is from where one may be: at a wall's edge, or anywhere on a line.
    fn miss(&self, offset: usize) -> f64 {
        let phase = offset as f64 % self.pitch;
        let past_wall = phase - self.wall;
        phase.min(self.pitch - phase).min(if self.has_lines() { past_wall.max(0.0) } else { past_wall.abs() })
    }

    fn allows(&self, miss: f64) -> bool {
        miss <= (self.room() / 4.0).min(self.pitch / 8.0).min(1.5)
    }
}

/// For thin lines and wide rooms of any size: joins neighbouring thin strips into one band. `None` if that
/// leaves a line as wide as a room, for then the thin strips were cells.
fn joined_lines(strips: &[Range<usize>], gauge: Gauge) -> Option<Vec<Band>> {
    let is_thin = |strip: &Range<usize>| strip.len() * 3 < gauge.thick() * 2;
    let mut bands: Vec<Band> = Vec::new();
    for group in strips.chunk_by(|left, right| is_thin(left) && is_thin(right)) {
        let band = Band { pixels: group[0].start..group[group.len() - 1].end, is_line: is_thin(&group[0]) };
        if band.is_line && band.pixels.len() >= gauge.thick() {
            return None;
        }
        if gauge.thin() < 4 || band.pixels.len() * 2 > gauge.thin() {
            bands.push(band);
        }
    }
    (is_thin(&(0..gauge.thin())) && !bands.is_empty()).then_some(bands)
}

/// For blocks of any size: every strip that is more than a sliver.
fn without_slivers(strips: &[Range<usize>], gauge: Gauge) -> Option<Vec<Band>> {
    let widest = strips.iter().map(Range::len).max()?;
    let kept = || strips.iter().filter(|strip| strip.len() * 2 > gauge.thin().min(widest));
    let covers_most =
        kept().map(Range::len).sum::<usize>() * 3 >= strips.iter().map(Range::len).sum::<usize>() * 2;
    let has_hairline = gauge.thick() > 3 && kept().any(|strip| strip.len() == 1);
    (covers_most && !has_hairline)
        .then(|| kept().map(|strip| Band { pixels: strip.clone(), is_line: false }).collect())
}
