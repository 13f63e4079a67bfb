//! A tradeoff as a bar chart, above as many of its routes as fit side by side.

use std::fmt::Write;

use mazebreak::Route;

use super::glyph::Glyph;
use super::legend::{legend, merged};
use super::map;
use super::screen::Terminal;
use crate::figure::{Figure, length};
use crate::numbers::counted;
use crate::overlay::{Overlay, spread};

const GAP: usize = 3;
const LONGEST_BAR: usize = 50;

pub(super) fn draw(figure: &Figure<'_>, terminal: Terminal) -> String {
    let chart = if figure.curve.len() > 1 { bars(figure, terminal) + "\n" } else { String::new() };
    chart + &maps(figure, terminal)
}

fn bars(figure: &Figure<'_>, terminal: Terminal) -> String {
    let routes = spread(figure.curve, terminal.rows.min(20));
    let widest = |label: &dyn Fn(&Route) -> String| routes.iter().map(|route| label(route).len()).max();
    let left = widest(&|route| counted(route.breaks(), "break")).unwrap_or(0);
    let right = widest(&length).unwrap_or(0);
    let room = terminal.columns.saturating_sub(left + right + 3).min(LONGEST_BAR);
    let mut text = String::new();
    for route in &routes {
        let _ = write!(text, "{:left$} |", counted(route.breaks(), "break"));
        for _ in 0..(route.cost() / routes[0].cost() * room as f64).ceil() as usize {
            Glyph::route('=').write(&mut text, 1, terminal.colour);
        }
        let _ = writeln!(text, " {}", length(route));
    }
    text
}

fn maps(figure: &Figure<'_>, terminal: Terminal) -> String {
    // A maze that fits unscaled only once gets the full width. Any other gets half, so that two fit.
    let grid = figure.overlay.grid;
    let half = (terminal.columns.saturating_sub(GAP) / 2).max(1);
    let whole = grid.cols() <= terminal.columns && grid.rows() <= terminal.rows;
    let room =
        Terminal { columns: if whole && grid.cols() > half { terminal.columns } else { half }, ..terminal };
    let last = figure.curve.last().map_or(0, |route| counted(route.breaks(), "break").len());
    let map_width = map::width(grid, room);
    let width = map_width.max(last);
    let routes = spread(figure.curve, ((terminal.columns + GAP) / (width + GAP)).max(1));
    let overlays = routes.iter().map(|&route| Overlay { route: Some(route), ..figure.overlay.clone() });
    let maps: Vec<_> = overlays.map(|overlay| map::draw(&overlay, room)).collect();

    let row = |parts: Vec<String>| parts.join(&" ".repeat(GAP)).trim_end().to_owned() + "\n";
    let mut text =
        row(routes.iter().map(|route| format!("{:width$}", counted(route.breaks(), "break"))).collect());
    let padding = " ".repeat(width - map_width);
    for line in 0..maps[0].lines.len() {
        text += &row(maps.iter().map(|map| map.lines[line].clone() + &padding).collect());
    }
    text + &legend(&merged(maps.into_iter().rev().flat_map(|map| map.legend)), terminal)
}
