//! Shrinks a scaled picture until each wall and each corridor is one cell.

use std::ops::Range;

use super::bands::{self, Band, Gauge};
use super::plane::{Area, Ink, Lines, Plane, lower_quartile, runs};
use super::tiles::Tiles;
use crate::format::{Diagnostic, ReadError, Setting, phrase};
use crate::model::Pos;

/// How many rows, and how many columns, are enough to show that a picture is not scaled.
const SAMPLED_LINES: usize = 32;

pub(super) struct Lattice {
    rows: Vec<Band>,
    cols: Vec<Band>,
    walls_are_thin: bool,
    /// It has so few cells that any blobs might lie on it, or it cuts through the blocks of a sharp picture.
    is_loose: bool,
}

impl Lattice {
    pub fn find(plane: &Plane, area: &Area, is_walled: bool) -> Result<Lattice, ReadError> {
        let runs = [true, false].map(|of_walls| count_runs(plane, area, of_walls, usize::MAX));
        let block = block_side(&runs);
        let square = block.filter(|&side| runs.iter().all(|counts| counts[side] > 0));
        let [wall, floor] = runs.each_ref().map(|counts| square.or(lower_quartile(counts)).unwrap_or(1));
        let gauge = Gauge { wall, floor };
        let bands = |lines| {
            bands::group(&strips(plane, area, lines, gauge), gauge, is_walled)
                .ok_or_else(|| off_lattice("the walls"))
        };
        let (rows, cols) = (bands(Lines::Rows)?, bands(Lines::Cols)?);
        let is_exact = square.is_some() || rows.len() * cols.len() == area.size();
        let is_loose = !is_exact && rows.len().min(cols.len()) <= if is_walled { 3 } else { 7 }
            || block.is_some_and(|side| rows.iter().chain(&cols).any(|band| band.pixels.len() % side != 0));
        Ok(Lattice { rows, cols, walls_are_thin: wall <= floor, is_loose })
    }

    pub fn of_tiles(tiles: Tiles) -> Lattice {
        let bands = |tiles: Vec<_>| tiles.into_iter().map(|pixels| Band { pixels, is_line: false }).collect();
        Lattice { rows: bands(tiles.rows), cols: bands(tiles.cols), walls_are_thin: true, is_loose: false }
    }

    pub fn shrink(&self, plane: &Plane) -> Result<Plane, ReadError> {
        let mut shrunk = Plane::from_fn(self.rows.len(), self.cols.len(), |_| Ink::Floor)?;
        for at in shrunk.area().pixels() {
            let (rows, cols) = (&self.rows[at.row], &self.cols[at.col]);
            let near = || format!("the walls near pixel {}", Pos::new(rows.pixels.start, cols.pixels.start));
            if self.is_wall(plane, rows, cols).ok_or_else(|| off_lattice(&near()))? {
                shrunk.set(at, Ink::Wall);
            }
        }
        Ok(shrunk)
    }

    /// Stray marks divide rooms unevenly, and neighbouring rows of cells that are alike look like one.
    pub fn doubt(&self) -> Option<Diagnostic> {
        let differ = |bands: &[Band], first, step| {
            let widths = bands
                .iter()
                .skip(first)
                .step_by(step)
                .filter(|band| !band.is_line)
                .map(|band| band.pixels.len());
            widths.clone().max() > widths.min().map(|least| least * 3 / 2)
        };
        let has_lines = |bands: &[Band]| bands.iter().any(|band| band.is_line);
        // Walls and corridors of two sizes take turns, down and across.
        let take_turns = |bands: &[Band]| has_lines(bands) || differ(bands, 0, 1);
        let is_uneven = |bands: &[Band]| match has_lines(bands) {
            true => differ(bands, 0, 1),
            false => differ(bands, 0, 2) || differ(bands, 1, 2),
        };
        let remedy =
            phrase!("check the lattice, or leave out {} so that each pixel is a cell", Setting::Lattice);
        (self.is_loose
            || is_uneven(&self.rows)
            || is_uneven(&self.cols)
            || take_turns(&self.rows) != take_turns(&self.cols))
        .then(|| Diagnostic::guess("the lattice's cells are few or uneven").with_remedy(remedy))
    }

    pub fn cell_of(&self, pixel: Pos) -> Pos {
        let index = |bands: &[Band], pixel| {
            bands.partition_point(|band| band.pixels.start <= pixel).saturating_sub(1)
        };
        Pos::new(index(&self.rows, pixel.row), index(&self.cols, pixel.col))
    }

    /// `None` if the cell is partly wall and partly floor.
    fn is_wall(&self, plane: &Plane, rows: &Band, cols: &Band) -> Option<bool> {
        // In fifths, rounded to the nearest, the most that any sample of the cell has of the thinner ink.
        let mut most = 0;
        for rows in samples(rows) {
            for cols in samples(cols) {
                let sample = Area { rows: rows.clone(), cols };
                let walls = plane.count_walls(&sample);
                let thin = if self.walls_are_thin { walls } else { sample.size() - walls };
                most = most.max((thin * 5 + sample.size() / 2) / sample.size());
            }
        }
        (!matches!(most, 2 | 3)).then_some((most > 3) == self.walls_are_thin)
    }
}

/// How many pixels thick the walls are, if that is several and a lattice would make it one cell.
pub(super) fn scaled_thickness(plane: &Plane, area: &Area, is_walled: bool) -> Option<usize> {
    let [wall, floor] = [true, false].map(|of_walls| usual_run(plane, area, of_walls, SAMPLED_LINES));
    if wall.min(floor) == 1 {
        return None;
    }
    let shrunk = Lattice::find(plane, area, is_walled).ok()?.shrink(plane).ok()?;
    // A few blocks in a field lie on a lattice too, of a few cells.
    let is_maze = is_walled || shrunk.rows.min(shrunk.cols) > 7;
    (is_maze && shrunk.area().size() * 3 < area.size()).then(|| usual_run(plane, area, true, usize::MAX))
}

/// In a scan, specks make many short runs, but the mean is still that of the rooms.
pub(super) fn corridor_width(plane: &Plane, area: &Area) -> usize {
    let counts = count_runs(plane, area, false, SAMPLED_LINES);
    let pixels: usize = counts.iter().enumerate().map(|(length, count)| length * count).sum();
    lower_quartile(&counts).map_or(1, |usual| usual.max(pixels / counts.iter().sum::<usize>() / 8))
}

/// Each pixel of a line's band, or the middle half of any other.
fn samples(band: &Band) -> impl Iterator<Item = Range<usize>> {
    let (Range { start, end }, edge) = (band.pixels.clone(), (band.pixels.len() + 1) / 4);
    let core = (!band.is_line).then_some(start + edge..end - edge);
    (start..end).take_while(|_| band.is_line).map(|pixel| pixel..pixel + 1).chain(core)
}

fn off_lattice(walls: &str) -> ReadError {
    let cause = format!("{walls} do not lie on a lattice of straight rows and columns");
    ReadError::bad_setting(cause, phrase!("leave out {}, so that each pixel is a cell", Setting::Lattice))
}

/// The lower quartile of the lengths of the runs of wall, or of floor. Most runs cross one wall or corridor.
fn usual_run(plane: &Plane, area: &Area, of_walls: bool, most_lines: usize) -> usize {
    lower_quartile(&count_runs(plane, area, of_walls, most_lines)).unwrap_or(1)
}

/// The length of the shortest run, if every run is a multiple of it, as in a sharp picture that is scaled up.
fn block_side([wall, floor]: &[Vec<usize>; 2]) -> Option<usize> {
    let mut lengths = (0..wall.len()).filter(|&length| wall[length] + floor[length] > 0);
    lengths.next().filter(|&side| side > 1 && lengths.all(|length| length % side == 0))
}

/// How many runs there are of each length.
fn count_runs(plane: &Plane, area: &Area, of_walls: bool, most_lines: usize) -> Vec<usize> {
    let mut counts = vec![0; area.rows.len().max(area.cols.len()) + 1];
    for lines in [Lines::Rows, Lines::Cols] {
        let (range, offsets) = lines.of(area);
        for line in range.clone().step_by(range.len().div_ceil(most_lines)) {
            let flags = offsets.clone().map(|offset| plane.is_wall(lines.pixel(line, offset)) == of_walls);
            runs(flags).for_each(|run| counts[run] += 1);
        }
    }
    counts
}

/// Cuts between any two lines that differ by more than a speck.
fn strips(plane: &Plane, area: &Area, lines: Lines, gauge: Gauge) -> Vec<Range<usize>> {
    let (range, offsets) = lines.of(area);
    let changes = |line: &usize| {
        let is_wall = |line, offset| plane.is_wall(lines.pixel(line, offset));
        let differs = offsets.clone().map(|offset| is_wall(line - 1, offset) != is_wall(*line, offset));
        // A picture that is not scaled keeps every line.
        gauge.thick() == 1 || runs(differs).any(|run| run > gauge.thin() / 2)
    };
    let cuts = range.clone().skip(1).filter(changes);
    let starts: Vec<_> = [range.start].into_iter().chain(cuts).chain([range.end]).collect();
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}
