//! Lays a figure out as a scene: a heading, then a map or a chart with its maps, then a legend.

mod background;
mod cell_labels;
mod chart;
mod icons;
mod legend;
mod map;
mod panel;
mod polyline;
mod ranks;
mod styles;

use legend::MapLegend;
use panel::Panel;
use styles::{LABEL, NOTE, TICK, TITLE};

use crate::figure::{Figure, length};
use crate::numbers::counted;
use crate::overlay::{Overlay, spread};
use crate::scene::{Point, Scene, text_width};

const MARGIN: f32 = 20.0;
/// Where the heading ends.
const TOP: f32 = 72.0;
const LEAST_WIDTH: f32 = 360.0;
const MOST_ROUTES: usize = 12;

impl Figure<'_> {
    /// An SVG document, which can also be inlined in HTML.
    pub fn svg(&self) -> String {
        compose(self).to_string()
    }

    /// A PNG file at twice the SVG's width and height.
    pub fn png(&self) -> Vec<u8> {
        compose(self).png()
    }
}

fn compose(figure: &Figure<'_>) -> Scene {
    let (mut scene, mut legend) = (Scene::default(), MapLegend::default());
    scene.description = format!("{}. {}", figure.title, figure.note);
    scene.text(Point::new(MARGIN, 28.0), &figure.title, TITLE);
    scene.text(Point::new(MARGIN, 50.0), &figure.note, NOTE);
    let end = match figure.curve {
        [] => one_map(&mut scene, &mut legend, &figure.overlay),
        _ => chart_and_maps(&mut scene, &mut legend, figure),
    };
    let heading = text_width(&figure.title, TITLE.size).max(text_width(&figure.note, NOTE.size));
    let right = end.x.max(MARGIN + heading).max(LEAST_WIDTH);
    let bottom = legend.draw(&mut scene, Point::new(MARGIN, end.y + 14.0), right);
    scene.size = Point::new(right + MARGIN, bottom + MARGIN / 2.0).ceil();
    scene
}

/// Returns the bottom right corner.
fn one_map(scene: &mut Scene, legend: &mut MapLegend, overlay: &Overlay<'_>) -> Point {
    let row_numbers = text_width(&overlay.grid.rows().to_string(), TICK.size).ceil() + 12.0;
    let panel = Panel::fit(overlay.grid, 768, 40).at(Point::new(MARGIN + row_numbers, TOP + 16.0));
    map::draw(scene, legend, overlay, &panel);
    map::number_edges(scene, overlay.grid, &panel);
    panel.corner + panel.size()
}

/// Returns the bottom right corner.
fn chart_and_maps(scene: &mut Scene, legend: &mut MapLegend, figure: &Figure<'_>) -> Point {
    let routes = spread(figure.curve, MOST_ROUTES);
    let captions =
        routes.iter().map(|route| format!("{}: {}", counted(route.breaks(), "break"), length(route)));
    let captions: Vec<String> = captions.collect();
    let panel = Panel::fit(figure.overlay.grid, if routes.len() <= 4 { 300 } else { 240 }, 24);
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
        let overlay = Overlay { route: Some(route), ..figure.overlay.clone() };
        map::draw(scene, legend, &overlay, &panel.at(corner + Point::new(0.0, 22.0)));
    }
    if routes.len() < figure.curve.len() {
        legend.remark(format!("{} of {} routes drawn", routes.len(), figure.curve.len()));
    }
    first + Point::new(across as f32 * slot.x - 20.0, chart.y.max(down as f32 * slot.y - 16.0))
}
