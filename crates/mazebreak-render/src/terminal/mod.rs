//! Drawings in ASCII, since box and block characters are two columns wide on many Korean terminals.
//! Colour is only ever added to the same characters.

mod curve;
mod glyph;
mod map;

use glyph::Glyph;
use map::Map;

use crate::Figure;

/// The room for a drawing.
#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    /// The most characters in a line.
    pub columns: usize,
    /// The most lines in a map. Its legend takes a few more.
    pub rows: usize,
    /// Whether to colour it with escape sequences.
    pub colour: bool,
}

impl Terminal {
    /// For a file or a pipe.
    pub const PLAIN: Terminal = Terminal { columns: 100, rows: 50, colour: false };
}

pub(crate) fn draw(figure: &Figure<'_>, terminal: Terminal) -> String {
    let terminal = Terminal { columns: terminal.columns.max(1), rows: terminal.rows.max(1), ..terminal };
    if !figure.curve.is_empty() {
        return curve::draw(figure, terminal);
    }
    let map = Map::new(&figure.plan, terminal);
    let lines = (0..map.height()).map(|row| map.line(row).trim_end().to_owned() + "\n");
    lines.collect::<String>() + &legend(&map.legend(), terminal)
}

/// Entries three spaces apart, on as many lines as they need.
fn legend(entries: &[Entry], terminal: Terminal) -> String {
    let (mut text, mut used) = (String::new(), 0);
    for Entry { glyphs, label } in entries {
        let width = glyphs.len() + usize::from(!glyphs.is_empty()) + label.len();
        if used > 0 {
            let fits = used + 3 + width <= terminal.columns;
            text += if fits { "   " } else { "\n" };
            used = if fits { used + 3 } else { 0 };
        }
        glyphs.iter().for_each(|glyph| glyph.write(&mut text, 1, terminal.colour));
        text += if glyphs.is_empty() { "" } else { " " };
        text += label;
        used += width;
    }
    text + "\n"
}

/// Characters and what they mean.
#[derive(PartialEq)]
struct Entry {
    glyphs: Vec<Glyph>,
    label: String,
}
