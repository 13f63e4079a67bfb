//! Drawings in ASCII, since box and block characters are two columns wide on many Korean terminals.
//! Colour never changes which characters are drawn.

mod glyph;
mod legend;
mod map;
mod screen;
mod tradeoff;

use legend::legend;
pub use screen::Terminal;

use crate::figure::Figure;

impl Figure<'_> {
    /// Lines of ASCII that fit the terminal, then a legend.
    pub fn text(&self, terminal: Terminal) -> String {
        let terminal = Terminal { columns: terminal.columns.max(1), rows: terminal.rows.max(1), ..terminal };
        if !self.curve.is_empty() {
            return tradeoff::draw(self, terminal);
        }
        let map = map::draw(&self.overlay, terminal);
        let lines = map.lines.iter().map(|line| line.trim_end().to_owned() + "\n");
        lines.collect::<String>() + &legend(&map.legend, terminal)
    }
}
