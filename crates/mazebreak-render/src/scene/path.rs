//! The simple shapes, as vector paths. Joining two paths gives one that draws both.

use zeno::{Command, PathBuilder, Point};

pub(crate) type Path = Vec<Command>;

const COMPASS: [Point; 4] =
    [Point::new(1.0, 0.0), Point::new(0.0, 1.0), Point::new(-1.0, 0.0), Point::new(0.0, -1.0)];

pub(crate) fn line(points: impl IntoIterator<Item = Point>) -> Path {
    let mut points = points.into_iter();
    points.next().map(Command::MoveTo).into_iter().chain(points.map(Command::LineTo)).collect()
}

pub(crate) fn rectangle(corner: Point, size: Point) -> Path {
    let mut path = Path::new();
    path.add_rect(corner, size.x, size.y);
    path
}

pub(crate) fn square(centre: Point, radius: f32) -> Path {
    rectangle(centre - Point::new(radius, radius), Point::new(radius, radius) * 2.0)
}

pub(crate) fn diamond(centre: Point, radius: f32) -> Path {
    [line(COMPASS.map(|way| centre + way * radius)), vec![Command::Close]].concat()
}

pub(crate) fn cross(centre: Point, radius: f32) -> Path {
    let arms = [Point::new(radius, radius), Point::new(radius, -radius)];
    arms.map(|arm| line([centre - arm, centre + arm])).concat()
}

pub(crate) fn circle(centre: Point, radius: f32) -> Path {
    // The distance to the control points of a cubic Bézier curve that approximates a quarter circle.
    const HANDLE: f32 = 0.5523;
    let mut path = vec![Command::MoveTo(centre + COMPASS[0] * radius)];
    for quarter in 0..4 {
        let (from, to) = (COMPASS[quarter] * radius, COMPASS[(quarter + 1) % 4] * radius);
        path.curve_to(centre + from + to * HANDLE, centre + to + from * HANDLE, centre + to);
    }
    path.close();
    path
}
