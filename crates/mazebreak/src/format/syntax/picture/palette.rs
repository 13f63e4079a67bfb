//! Decides which colours of a picture are walls, markers and floor.

use super::decode::{FULL, Pixels, Rgba};
use super::plane::{Area, Ink, Plane, lower_quartile};
use crate::format::Diagnostic;
use crate::model::{Error, Pos};

/// Channels that differ by less than this make a grey, and a colour that is no brighter is as good as black.
const LEAST_CHROMA: u32 = FULL / 4;
const LEAST_BRIGHTNESS: u32 = FULL * 3 / 8;
/// Greys that differ by less than this are noise, unless there are only two of them.
const LEAST_CONTRAST: u32 = FULL / 8;
/// The grey that ROS saves for unknown cells.
const ROS_UNKNOWN: usize = 205;

#[derive(Clone, Copy, PartialEq)]
enum Hue {
    Grey,
    Green,
    Red,
    Other,
}

/// The hue and brightness of a pixel, as it looks on white.
#[inline]
fn look([red, green, blue, alpha]: Rgba) -> (Hue, u32) {
    let [red, green, blue] = [red, green, blue].map(|value| FULL - (FULL - value) * alpha / FULL);
    let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
    let chroma = high - low;
    let hue = if chroma < LEAST_CHROMA || high < LEAST_BRIGHTNESS {
        Hue::Grey
    } else if green == high && green - red >= chroma / 3 && green - blue >= chroma / 3 {
        Hue::Green
    } else if red == high && red - green.max(blue) >= chroma * 2 / 3 {
        Hue::Red
    } else {
        Hue::Other
    };
    (hue, (299 * red + 587 * green + 114 * blue) / 1000)
}

/// The pixels of one hue.
struct Tally {
    count: usize,
    dark: usize,
    /// Dark, and at least halfway from grey to a colour.
    tinted: usize,
    darkest: u32,
    lightest: u32,
    area: Area,
}

/// What colours a picture has.
pub(super) struct Palette {
    tallies: [Tally; 4],
    /// How many pixels have each eight-bit brightness.
    levels: [usize; 256],
    /// The hues that are wall or floor by their brightness. The others are floor, or markers.
    draws_maze: [bool; 4],
    /// The brightest that is dark.
    threshold: u32,
}

impl Palette {
    pub fn of(pixels: &Pixels, warnings: &mut Vec<Diagnostic>) -> Palette {
        let (rows, cols) = pixels.size();
        let empty =
            |_| Tally { count: 0, dark: 0, tinted: 0, darkest: FULL, lightest: 0, area: Area::default() };
        let mut palette = Palette {
            tallies: std::array::from_fn(empty),
            levels: [0; 256],
            draws_maze: [true; 4],
            threshold: FULL / 2,
        };
        let whole = Area { rows: 0..rows, cols: 0..cols };
        whole.pixels().for_each(|at| palette.add(at, pixels.get(at)));

        // A colour that spans the picture and outweighs the black, or the white, draws the maze itself.
        let grey = &palette.tallies[Hue::Grey as usize];
        let least_grey = grey.dark.min(grey.count - grey.dark);
        for hue in [Hue::Green, Hue::Red, Hue::Other] {
            let Tally { count, area, .. } = &palette.tallies[hue as usize];
            let spans =
                area.rows.len() * 2 > rows && area.cols.len() * 2 > cols && *count >= 8.max(rows.min(cols));
            palette.draws_maze[hue as usize] =
                *count > least_grey && (spans || (hue == Hue::Other && least_grey == 0));
        }
        // Walls of a dull colour have pixels on both sides of the line between grey and colour.
        palette.draws_maze[Hue::Other as usize] |= grey.tinted * 2 > grey.dark;
        let darkest = palette.drawn().map(|tally| tally.darkest).min().unwrap_or(0);
        let lightest = palette.drawn().map(|tally| tally.lightest).max().unwrap_or(0);
        let is_extreme = |(hue, brightness): (Hue, u32)| {
            !palette.draws_maze[hue as usize] || [darkest, lightest].contains(&brightness)
        };
        if darkest < lightest
            && !(darkest..lightest).contains(&palette.threshold)
            && (lightest - darkest >= LEAST_CONTRAST
                || whole.pixels().map(|at| look(pixels.get(at))).all(is_extreme))
        {
            palette.threshold = darkest.midpoint(lightest);
            warnings.push(Diagnostic::guess(
                "the picture is all dark or all light, so its darker shades count as dark",
            ));
        }
        warnings.extend(palette.doubt(whole.size()).map(Diagnostic::guess));
        palette
    }

    /// Counts as dark all that is a third darker than the floor, so that a blurred hairline stays a wall.
    pub fn keep_faint_lines(&mut self) {
        let light = &self.levels[128..];
        let is_blurred = self.levels.iter().filter(|&&count| count > 0).count() > 4;
        if is_blurred && let Some(floor) = lower_quartile(light) {
            self.threshold = self.threshold.max((128 + floor as u32) * 257 * 2 / 3);
        }
    }

    /// With `is_inverted`, light is wall and dark is floor.
    pub fn separate(&self, pixels: &Pixels, is_inverted: bool) -> Result<Plane, Error> {
        let (rows, cols) = pixels.size();
        Plane::from_fn(rows, cols, |at| {
            let colour = pixels.get(at);
            match look(colour) {
                (hue, brightness) if self.draws_maze[hue as usize] => {
                    let is_wall = if is_inverted {
                        brightness > self.threshold && colour[3] > FULL / 2
                    } else {
                        brightness <= self.threshold
                    };
                    if is_wall { Ink::Wall } else { Ink::Floor }
                }
                (Hue::Green, _) => Ink::Green,
                (Hue::Red, _) => Ink::Red,
                _ => Ink::Floor,
            }
        })
    }

    #[inline]
    fn add(&mut self, at: Pos, colour: Rgba) {
        let (hue, brightness) = look(colour);
        let tally = &mut self.tallies[hue as usize];
        tally.count += 1;
        if brightness <= FULL / 2 {
            let [red, green, blue, _] = colour;
            tally.dark += 1;
            tally.tinted +=
                usize::from(red.max(green).max(blue) - red.min(green).min(blue) >= LEAST_CHROMA / 2);
        }
        (tally.darkest, tally.lightest) = (tally.darkest.min(brightness), tally.lightest.max(brightness));
        self.levels[brightness as usize >> 8] += 1;
        if hue != Hue::Grey {
            tally.area.include(at);
        }
    }

    fn drawn(&self) -> impl Iterator<Item = &Tally> {
        self.tallies.iter().zip(self.draws_maze).filter(|&(_, draws)| draws).map(|(tally, _)| tally)
    }

    fn doubt(&self, size: usize) -> Option<&'static str> {
        let (grey, other) = (&self.tallies[Hue::Grey as usize], &self.tallies[Hue::Other as usize]);
        let dark: usize = self.drawn().map(|tally| tally.dark).sum();
        if self.levels[ROS_UNKNOWN] * 20 > size && grey.count == size && grey.dark > 0 && self.levels[254] > 0
        {
            Some("grey 205 is read as floor: if this is a ROS map, give its YAML file")
        } else if !self.draws_maze[Hue::Other as usize] && other.dark * 20 > grey.dark {
            Some("dark coloured pixels are read as floor: make them black if they are walls")
        } else if (grey.dark * 2 + 1..grey.dark * 8).contains(&dark) {
            Some("dark colours are read as black is: make them white if they are floor")
        } else {
            None
        }
    }
}
