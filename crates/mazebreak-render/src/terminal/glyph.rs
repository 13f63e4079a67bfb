//! The character and the colours of each thing on a map.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::fmt::Write;

use anstyle::{Ansi256Color, Style};
use mazebreak::Pos;

use crate::palette::{self, Colour};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Glyph(char, Look);

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Mark(Colour),
    Ground(Colour),
    /// Floor keeps the terminal's own background, light or dark.
    Floor,
    /// In place of the darkest colour, which would vanish on a dark terminal.
    Inverted,
}

impl Glyph {
    pub const START: Glyph = Glyph::mark('S', palette::START);
    pub const GOAL: Glyph = Glyph('G', Look::Inverted);
    /// A start and a goal in one place.
    pub const ENDS: Glyph = Glyph::mark('@', palette::START);
    pub const BROKEN: Glyph = Glyph::mark('B', palette::BROKEN);
    pub const NEAREST: Glyph = Glyph::mark('N', palette::NEAREST);
    pub const REACHED: Glyph = Glyph('o', Look::Ground(palette::REACHED));
    pub const OPEN: Glyph = Glyph('.', Look::Floor);
    pub const MANY_WALLS: Glyph = Glyph(':', Look::Floor);
    pub const WALL: Glyph = Glyph('#', Look::Ground(palette::WALL));
    pub const HARD_WALL: Glyph = Glyph('%', Look::Ground(palette::HARD_WALL));
    /// A wall that a shortcut breaks after its first.
    pub const RUN: Glyph = Glyph::mark('=', palette::BROKEN);
    pub const SOLID: Glyph = Glyph('X', Look::Ground(palette::SOLID));

    pub const fn mark(symbol: char, colour: Colour) -> Glyph {
        Glyph(symbol, Look::Mark(colour))
    }

    pub fn route(symbol: char) -> Glyph {
        Glyph::mark(symbol, palette::ROUTE)
    }

    /// Points to the next cell of a route.
    pub fn heading(from: Pos, to: Pos) -> Glyph {
        Glyph::route(match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
            (Equal, Less) => '<',
            (Equal, _) => '>',
            (Less, Equal) => '^',
            (Greater, Equal) => 'v',
            (Less, Less) | (Greater, Greater) => '\\',
            (Less, Greater) | (Greater, Less) => '/',
        })
    }

    /// Writes the character, padded to `width` columns.
    pub fn write(self, text: &mut String, width: usize, coloured: bool) {
        let Glyph(symbol, look) = self;
        let style = match look {
            _ if !coloured => Style::new(),
            Look::Mark(fill) => nearest(fill.ink()).on(nearest(fill)).bold(),
            Look::Ground(fill) => nearest(fill.mix(fill.ink(), 0.15)).on(nearest(fill)),
            Look::Floor => nearest(palette::WALL.mix(palette::SOLID, 0.3)).on_default(),
            Look::Inverted => Style::new().invert().bold(),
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
