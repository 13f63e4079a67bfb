//! Lays a figure out as a scene: a heading, then a map or a chart with its maps, then a legend.

mod chart;
mod ground;
mod legend;
mod map;
mod marks;
mod panel;
mod trail;

use legend::Legend;
use panel::Panel;

use crate::Figure;
use crate::figure::length;
use crate::palette::{FAINT_INK, INK};
use crate::plan::{Plan, spread};
use crate::scene::{Align, Point, Scene, Type, text_width};
use crate::words::counted;

const MARGIN: f32 = 20.0;
/// Where the heading ends.
const TOP: f32 = 72.0;
const LEAST_WIDTH: f32 = 360.0;
const MOST_ROUTES: usize = 12;

const TITLE: Type = Type::new(INK, 17.0, Align::Left);
const NOTE: Type = Type::new(FAINT_INK, 12.0, Align::Left);
const LABEL: Type = Type::new(INK, 12.0, Align::Left);
const TICK: Type = Type::new(FAINT_INK, 10.0, Align::Centre);

pub(crate) fn compose(figure: &Figure<'_>) -> Scene {
    let (mut scene, mut legend) = (Scene::default(), Legend::default());
    scene.description = format!("{}. {}", figure.title, figure.note);
    scene.text(Point::new(MARGIN, 28.0), &figure.title, TITLE);
    scene.text(Point::new(MARGIN, 50.0), &figure.note, NOTE);
    let end = match figure.curve {
        [] => one_map(&mut scene, &mut legend, &figure.plan),
        _ => chart_and_maps(&mut scene, &mut legend, figure),
    };
    let heading = text_width(&figure.title, TITLE.size).max(text_width(&figure.note, NOTE.size));
    let right = end.x.max(MARGIN + heading).max(LEAST_WIDTH);
    let bottom = legend.draw(&mut scene, Point::new(MARGIN, end.y + 14.0), right);
    scene.size = Point::new(right + MARGIN, bottom + MARGIN / 2.0).ceil();
    scene
}

/// Returns the bottom right corner.
fn one_map(scene: &mut Scene, legend: &mut Legend, plan: &Plan<'_>) -> Point {
    let row_numbers = text_width(&plan.grid.rows().to_string(), TICK.size).ceil() + 12.0;
    let panel = Panel::fit(plan.grid, 768, 40).at(Point::new(MARGIN + row_numbers, TOP + 16.0));
    map::draw(scene, legend, plan, &panel);
    map::number_edges(scene, plan.grid, &panel);
    panel.corner + panel.size()
}

/// Returns the bottom right corner.
fn chart_and_maps(scene: &mut Scene, legend: &mut Legend, figure: &Figure<'_>) -> Point {
    let routes = spread(figure.curve, MOST_ROUTES);
    let captions =
        routes.iter().map(|route| format!("{}: {}", counted(route.breaks(), "break"), length(route)));
    let captions: Vec<String> = captions.collect();
    let panel = Panel::fit(figure.plan.grid, if routes.len() <= 4 { 300 } else { 240 }, 24);
    let widest =
        captions.iter().map(|caption| text_width(caption, LABEL.size)).fold(panel.size().x, f32::max);
    let slot = Point::new(widest.ceil() + 20.0, panel.size().y + 38.0);
    let across =
        ((1.2 * routes.len() as f32 * slot.y / slot.x).sqrt().round() as usize).clamp(1, routes.len().min(4));
    let down = routes.len().div_ceil(across);

    let chart = Point::new(400.0, (down as f32 * slot.y - 16.0).clamp(300.0, 580.0));
    chart::draw(scene, figure.curve, Point::new(MARGIN, TOP), chart);
    let first = Point::new(MARGIN + chart.x + 28.0, TOP);
    for (index, (route, caption)) in routes.iter().zip(captions).enumerate() {
        let corner = first + Point::new((index % across) as f32 * slot.x, (index / across) as f32 * slot.y);
        scene.text(corner + Point::new(0.0, 8.0), caption, LABEL);
        let plan = Plan { route: Some(route), ..figure.plan.clone() };
        map::draw(scene, legend, &plan, &panel.at(corner + Point::new(0.0, 22.0)));
    }
    if routes.len() < figure.curve.len() {
        legend.remark(format!("{} of {} routes drawn", routes.len(), figure.curve.len()));
    }
    first + Point::new(across as f32 * slot.x - 20.0, chart.y.max(down as f32 * slot.y - 16.0))
}
