//! Vector paths, and the simple shapes that are built from them.

use zeno::{Command, Point};

#[derive(Clone, Default)]
pub(crate) struct Path(pub(super) Vec<Command>);

impl Path {
    pub fn new() -> Path {
        Path::default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn line(mut self, points: impl IntoIterator<Item = Point>) -> Path {
        let mut points = points.into_iter();
        self.0.extend(points.next().map(Command::MoveTo));
        self.0.extend(points.map(Command::LineTo));
        self
    }

    pub fn polygon(self, corners: impl IntoIterator<Item = Point>) -> Path {
        let mut path = self.line(corners);
        path.0.push(Command::Close);
        path
    }

    pub fn rectangle(self, corner: Point, size: Point) -> Path {
        self.polygon(
            [(0.0, 0.0), (size.x, 0.0), (size.x, size.y), (0.0, size.y)].map(|to| corner + Point::from(to)),
        )
    }

    pub fn square(self, centre: Point, radius: f32) -> Path {
        self.rectangle(centre - Point::new(radius, radius), Point::new(radius, radius) * 2.0)
    }

    pub fn diamond(self, centre: Point, radius: f32) -> Path {
        self.polygon(COMPASS.map(|way| centre + way * radius))
    }

    pub fn cross(self, centre: Point, radius: f32) -> Path {
        let arms = [Point::new(radius, radius), Point::new(radius, -radius)];
        arms.into_iter().fold(self, |path, arm| path.line([centre - arm, centre + arm]))
    }

    pub fn circle(mut self, centre: Point, radius: f32) -> Path {
        // The distance to the control points of a cubic Bézier curve that approximates a quarter circle.
        const HANDLE: f32 = 0.5523;
        self.0.push(Command::MoveTo(centre + COMPASS[0] * radius));
        for quarter in 0..4 {
            let (from, to) = (COMPASS[quarter] * radius, COMPASS[(quarter + 1) % 4] * radius);
            let (first, second) = (centre + from + to * HANDLE, centre + to + from * HANDLE);
            self.0.push(Command::CurveTo(first, second, centre + to));
        }
        self.0.push(Command::Close);
        self
    }
}

const COMPASS: [Point; 4] =
    [Point::new(1.0, 0.0), Point::new(0.0, 1.0), Point::new(-1.0, 0.0), Point::new(0.0, -1.0)];
