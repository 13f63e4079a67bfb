//! The cost of the best route against the budget.

use mazebreak::Route;

use super::styles::{LABEL, TICK};
use crate::figure::counts_steps;
use crate::numbers::{number, ticks};
use crate::palette;
use crate::scene::{Anchor, Pen, Point, Scene, TextStyle, path, text_width};

/// Draws `routes`, which are not empty and get cheaper, in the rectangle of `size` at `corner`.
pub(super) fn draw(scene: &mut Scene, routes: &[Route], corner: Point, size: Point) {
    let (first, last) = (&routes[0], &routes[routes.len() - 1]);
    let in_steps = routes.iter().all(counts_steps);
    // Costs start from 0, so that a small gain looks small.
    let top_cost = if first.cost() > 0.0 { first.cost() * 1.1 } else { 1.0 };
    let costs = ticks(0.0, top_cost, 6, if in_steps { 1.0 } else { 0.0 });
    let gutter =
        costs.iter().map(|&cost| text_width(&number(cost), TICK.size)).fold(0.0, f32::max).ceil() + 8.0;
    let origin = corner + Point::new(gutter, size.y - 42.0);
    let plot = Point::new(size.x - gutter, size.y - 64.0);
    let (fewest, most) = (first.breaks() as f64, last.breaks() as f64);
    let pad = ((most - fewest) * 0.06).max(0.4);
    let (left, right) = (fewest - pad, most + 2.0 * pad);
    let place = |breaks: f64, cost: f64| {
        let (across, up) = ((breaks - left) / (right - left), cost / top_cost);
        origin + Point::new(across as f32 * plot.x, -up as f32 * plot.y)
    };

    scene.text(corner + Point::new(0.0, 8.0), if in_steps { "steps" } else { "cost" }, LABEL);
    for cost in costs {
        scene.stroke(path::line([place(left, cost), place(right, cost)]), Pen::new(palette::RULE, 1.0));
        let style = TextStyle { anchor: Anchor::Right, ..TICK };
        scene.text(place(left, cost) - Point::new(6.0, 0.0), number(cost), style);
    }
    let mut axis = path::line([place(left, top_cost), origin, place(right, 0.0)]);
    for breaks in ticks(fewest, most, if most < 100.0 { 12 } else { 6 }, 1.0) {
        axis.extend(path::line([place(breaks, 0.0), place(breaks, 0.0) + Point::new(0.0, 4.0)]));
        scene.text(place(breaks, 0.0) + Point::new(0.0, 14.0), number(breaks), TICK);
    }
    scene.stroke(axis, Pen::new(palette::FAINT_INK, 1.0));
    let style = TextStyle { anchor: Anchor::Centre, ..LABEL };
    scene.text(origin + Point::new(plot.x / 2.0, 34.0), "breaks allowed", style);

    let points: Vec<Point> = routes.iter().map(|route| place(route.breaks() as f64, route.cost())).collect();
    draw_staircase(scene, &points);
    label_points(scene, routes, &points);
}

/// A cost holds until the next budget that improves on it.
fn draw_staircase(scene: &mut Scene, points: &[Point]) {
    let stairs = points.windows(2).flat_map(|pair| [pair[0], Point::new(pair[1].x, pair[0].y), pair[1]]);
    scene.stroke(path::line(stairs), Pen::new(palette::ROUTE, 2.0));
    let dotted = super::icons::thin_out(points, 8.0, |&&point| point);
    scene.fill(dotted.into_iter().flat_map(|&point| path::circle(point, 4.0)).collect(), palette::ROUTE);
}

/// Writes each cost above its step, unless it would overlap another. The last is always written.
fn label_points(scene: &mut Scene, routes: &[Route], points: &[Point]) {
    let style = TextStyle { size: 11.0, ..LABEL };
    let last = points[points.len() - 1];
    let mut free_from = f32::MIN;
    for (index, (route, &point)) in routes.iter().zip(points).enumerate() {
        let (text, is_last) = (number(route.cost()), index == points.len() - 1);
        let end = point.x + text_width(&text, style.size) + 6.0;
        let clears_last = end <= last.x || point.y < last.y - 14.0;
        if is_last || point.x >= free_from && clears_last {
            scene.text(point + Point::new(4.0, -12.0), text, style);
            free_from = end;
        }
    }
}
