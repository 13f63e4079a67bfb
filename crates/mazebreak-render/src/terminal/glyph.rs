//! The character and the colours of each thing on a map.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::fmt::Write;

use anstyle::{Ansi256Color, Style};
use mazebreak::Pos;

use crate::palette::{self, Colour};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Glyph {
    Start,
    Goal,
    /// A start and a goal in one place.
    Ends,
    /// The character points to the next cell.
    Route(char),
    Broken,
    Nearest,
    Reached,
    /// A digit for a rank or for a tenth of a scale.
    Level(char, Colour),
    Open,
    ManyWalls,
    Wall,
    Solid,
}

impl Glyph {
    /// For a route too small to show its direction.
    pub const ROUTE: Glyph = Glyph::Route('*');

    pub fn heading(from: Pos, to: Pos) -> Glyph {
        Glyph::Route(match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
            (Equal, Less) => '<',
            (Equal, _) => '>',
            (Less, Equal) => '^',
            (Greater, Equal) => 'v',
            (Less, Less) | (Greater, Greater) => '\\',
            (Less, Greater) | (Greater, Less) => '/',
        })
    }

    fn look(self) -> (char, Option<Colour>) {
        match self {
            Glyph::Start => ('S', Some(palette::START)),
            Glyph::Goal => ('G', Some(palette::GOAL)),
            Glyph::Ends => ('@', Some(palette::START)),
            Glyph::Route(symbol) => (symbol, Some(palette::ROUTE)),
            Glyph::Broken => ('B', Some(palette::BROKEN)),
            Glyph::Nearest => ('N', Some(palette::NEAREST)),
            Glyph::Reached => ('o', Some(palette::REACHED)),
            Glyph::Level(digit, colour) => (digit, Some(colour)),
            Glyph::Open => ('.', None),
            Glyph::ManyWalls => (':', None),
            Glyph::Wall => ('#', Some(palette::WALL)),
            Glyph::Solid => ('X', Some(palette::SOLID)),
        }
    }

    /// Writes the character, padded to `width` columns.
    pub fn write(self, text: &mut String, width: usize, coloured: bool) {
        let (symbol, fill) = self.look();
        let filled = |ink: Colour, fill: Colour| nearest(ink).on(nearest(fill));
        let style = match (self, fill) {
            _ if !coloured => Style::new(),
            // The darkest colour would vanish on a dark terminal.
            (Glyph::Goal, _) => Style::new().invert().bold(),
            // Floor keeps the terminal's own background, light or dark.
            (_, None) => nearest(palette::WALL.mix(palette::SOLID, 0.3)).on_default(),
            (Glyph::Wall | Glyph::Solid | Glyph::Reached, Some(fill)) => {
                filled(fill.mix(fill.ink(), 0.15), fill)
            }
            (_, Some(fill)) => filled(fill.ink(), fill).bold(),
        };
        // Writing to a string cannot fail.
        let _ = write!(text, "{style}{symbol:width$}{style:#}");
    }
}

/// The nearest of the 240 fixed colours, which more terminals have than true colour.
fn nearest(colour: Colour) -> Ansi256Color {
    const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let channels = |code: u8| match code {
        232.. => [8 + 10 * (code - 232); 3],
        _ => [36, 6, 1].map(|place| CUBE[usize::from((code - 16) / place % 6)]),
    };
    let distance = |&code: &u8| -> u32 {
        channels(code).iter().zip(colour.0).map(|(own, wanted)| u32::from(own.abs_diff(wanted)).pow(2)).sum()
    };
    Ansi256Color((16..=255).min_by_key(distance).unwrap_or(16))
}
