//! A tradeoff as a bar chart, over as many of its routes as fit side by side.

use std::fmt::Write;

use mazebreak::Route;

use super::{Entry, Glyph, Map, Terminal, legend};
use crate::Figure;
use crate::figure::length;
use crate::plan::{Plan, spread};
use crate::words::counted;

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
            Glyph::Route('=').write(&mut text, 1, terminal.colour);
        }
        let _ = writeln!(text, " {}", length(route));
    }
    text
}

fn maps(figure: &Figure<'_>, terminal: Terminal) -> String {
    // A maze that cannot be shown twice cell for cell is shown once, and a scaled one twice.
    let grid = figure.plan.grid;
    let half = (terminal.columns.saturating_sub(GAP) / 2).max(1);
    let whole = grid.cols() <= terminal.columns && grid.rows() <= terminal.rows;
    let room =
        Terminal { columns: if whole && grid.cols() > half { terminal.columns } else { half }, ..terminal };
    let last = figure.curve.last().map_or(0, |route| counted(route.breaks(), "break").len());
    let width = Map::new(&figure.plan, room).width().max(last);
    let routes = spread(figure.curve, ((terminal.columns + GAP) / (width + GAP)).max(1));
    let plans: Vec<Plan<'_>> =
        routes.iter().map(|&route| Plan { route: Some(route), ..figure.plan.clone() }).collect();
    let maps: Vec<Map<'_>> = plans.iter().map(|plan| Map::new(plan, room)).collect();

    let row = |parts: Vec<String>| parts.join(&" ".repeat(GAP)).trim_end().to_owned() + "\n";
    let mut text =
        row(routes.iter().map(|route| format!("{:width$}", counted(route.breaks(), "break"))).collect());
    for line in 0..maps[0].height() {
        text += &row(maps.iter().map(|map| map.line(line) + &" ".repeat(width - map.width())).collect());
    }
    text + &legend(&merged(maps.iter().rev().flat_map(Map::legend)), terminal)
}

/// One entry for each label.
fn merged(entries: impl Iterator<Item = Entry>) -> Vec<Entry> {
    let mut merged: Vec<Entry> = Vec::new();
    for mut entry in entries {
        if let Some(known) = merged.iter_mut().find(|known| known.label == entry.label) {
            entry.glyphs.retain(|glyph| !known.glyphs.contains(glyph));
            known.glyphs.append(&mut entry.glyphs);
        } else {
            merged.push(entry);
        }
    }
    merged
}
