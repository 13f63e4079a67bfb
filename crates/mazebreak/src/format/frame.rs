use crate::model::Pos;

/// A place in the world, in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Grows with the column.
    pub x: f64,
    /// Grows upward, against the row.
    pub y: f64,
}

impl Point {
    /// The place at `x` and `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Point { x, y }
    }
}

/// Where a grid lies in the world, as a ROS map states it.
///
/// ```no_run
/// use mazebreak::format::{Point, Reader};
///
/// let map = Reader::new().read_path("room.yaml")?;
/// let frame = map.frame().expect("this is a ROS map");
/// let cell = frame.cell_at(Point::new(0.1, 0.1)).expect("the place is on the map");
/// println!("cell {cell} has its centre at {:?}", frame.to_world(cell));
/// # Ok::<(), mazebreak::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    rows: usize,
    cols: usize,
    resolution: f64,
    origin: Point,
}

/// The frame of a grid of that size, or `None` unless all is finite and the resolution positive.
pub fn new_frame(rows: usize, cols: usize, resolution: f64, origin: Point) -> Option<Frame> {
    let is_valid = resolution > 0.0 && [resolution, origin.x, origin.y].iter().all(|n| n.is_finite());
    is_valid.then_some(Frame { rows, cols, resolution, origin })
}

impl Frame {
    /// The side of a cell, in metres.
    pub fn resolution(&self) -> f64 {
        self.resolution
    }

    /// The lower-left corner of the grid.
    pub fn origin(&self) -> Point {
        self.origin
    }

    /// The cell that holds a place, or `None` off the grid.
    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        let index = |metres: f64, count: usize| {
            // A place on the edge between two cells must not fall to either by rounding.
            let index = (metres / self.resolution + 1e-9).floor();
            (0.0..count as f64).contains(&index).then_some(index as usize)
        };
        let above_bottom = index(point.y - self.origin.y, self.rows)?;
        Some(Pos::new(self.rows - 1 - above_bottom, index(point.x - self.origin.x, self.cols)?))
    }

    /// The centre of a cell.
    pub fn to_world(&self, at: Pos) -> Point {
        let x = self.origin.x + (at.col as f64 + 0.5) * self.resolution;
        let y = self.origin.y + (self.rows as f64 - at.row as f64 - 0.5) * self.resolution;
        Point::new(x, y)
    }

    /// The upper-right corner of the grid.
    pub(super) fn far_corner(&self) -> Point {
        let (width, height) = (self.cols as f64 * self.resolution, self.rows as f64 * self.resolution);
        Point::new(self.origin.x + width, self.origin.y + height)
    }
}
