//! Decides which colours of a picture are walls, markers and floor.

use super::decode::{FULL, Pixels, Rgba, luma};
use super::plane::{Area, Ink, Plane, lower_quartile};
use crate::format::Setting::Threshold;
use crate::format::{Diagnostic, Settings, phrase};
use crate::model::{Error, Pos};

/// Channels that differ by less than this make a grey, and a colour that is no brighter is as good as black.
const LEAST_CHROMA: u32 = FULL / 4;
const LEAST_BRIGHTNESS: u32 = FULL * 3 / 8;
/// Greys that differ by less than this are noise, unless there are only two of them.
const LEAST_CONTRAST: u32 = FULL / 8;
/// The grey that ROS saves for unknown cells.
pub const ROS_UNKNOWN: usize = 205;
/// The darkest that is light, unless the picture or the user says otherwise.
const MIDDLE: u32 = FULL / 2 + 1;

pub(super) const COLOURS: [&str; 7] = ["green", "red", "orange", "yellow", "teal", "purple", "blue"];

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
    (hue, luma([red, green, blue]))
}

/// Names a colour that is neither green nor red.
pub(super) fn tint_name([red, green, blue, _]: Rgba) -> &'static str {
    let low = red.min(green).min(blue);
    let [red, green, blue] = [red, green, blue].map(|value| value - low);
    match [red, green, blue] {
        [_, _, 0] if green * 4 < red * 3 => "orange",
        [_, _, 0] => "yellow",
        [0, _, _] if green * 4 > blue * 3 => "teal",
        _ if red * 3 > blue => "purple",
        _ => "blue",
    }
}

/// The pixels of one hue.
struct Tally {
    count: usize,
    dark: usize,
    /// Dark, and at least halfway from grey to a colour.
    tinted: usize,
    darkest: u32,
    lightest: u32,
    /// How many have each eight-bit brightness.
    levels: [usize; 256],
    area: Area,
}

/// What colours a picture has.
pub(super) struct Palette {
    tallies: [Tally; 4],
    /// The hues that are wall or floor by their brightness. The others are floor, or markers.
    draws_maze: [bool; 4],
    /// The darkest that is light.
    threshold: u32,
}

impl Palette {
    pub fn of(
        pixels: &Pixels,
        settings: &Settings,
        is_inverted: bool,
        warnings: &mut Vec<Diagnostic>,
    ) -> Palette {
        let (rows, cols) = pixels.size();
        let empty = |_| Tally {
            count: 0,
            dark: 0,
            tinted: 0,
            darkest: FULL,
            lightest: 0,
            levels: [0; 256],
            area: Area::default(),
        };
        let mut palette = Palette {
            tallies: std::array::from_fn(empty),
            draws_maze: [true; 4],
            threshold: settings
                .threshold
                .map_or(MIDDLE, |level| (u32::from(level) * 257).saturating_sub(128)),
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
        warnings.extend(palette.doubt_colours(whole.size()));
        if settings.threshold.is_none() {
            warnings.extend(palette.part_one_side(pixels));
            if settings.lattice && !is_inverted {
                palette.keep_faint_lines();
            }
            warnings.extend(palette.doubt_greys(whole.size()));
        }
        palette
    }

    /// The threshold in eight bits, if it is not the usual one.
    pub fn unusual_threshold(&self) -> Option<usize> {
        (self.level() != 128).then(|| self.level())
    }

    fn level(&self) -> usize {
        self.threshold.div_ceil(257) as usize
    }

    /// Moves the threshold among the shades of a picture that is all dark or all light.
    fn part_one_side(&mut self, pixels: &Pixels) -> Option<Diagnostic> {
        let darkest = self.drawn().map(|tally| tally.darkest).min()?;
        let lightest = self.drawn().map(|tally| tally.lightest).max()?;
        let is_extreme = |(hue, brightness): (Hue, u32)| {
            !self.draws_maze[hue as usize] || [darkest, lightest].contains(&brightness)
        };
        let (rows, cols) = pixels.size();
        let has_two_shades =
            || Area { rows: 0..rows, cols: 0..cols }.pixels().map(|at| look(pixels.get(at))).all(is_extreme);
        let is_one_sided = darkest < lightest && !(darkest + 1..=lightest).contains(&self.threshold);
        (is_one_sided && (lightest - darkest >= LEAST_CONTRAST || has_two_shades())).then(|| {
            self.threshold = darkest.midpoint(lightest) + 1;
            Diagnostic::guess("the picture is all dark or all light, so its darker shades count as dark")
                .with_remedy(phrase!(
                    "say which are, as with {}",
                    Threshold.set_to(&self.level().to_string())
                ))
        })
    }

    /// Counts as dark all that is a third darker than the floor, so that a blurred hairline stays a wall.
    fn keep_faint_lines(&mut self) {
        let levels = sum_levels(self.tallies.iter());
        let is_blurred = levels.iter().filter(|&&count| count > 0).count() > 4;
        if is_blurred && let Some(floor) = lower_quartile(&levels[128..]) {
            self.threshold = self.threshold.max((128 + floor as u32) * 257 * 2 / 3 + 1);
        }
    }

    /// Two common shades on one side of the threshold may be the walls and the floor.
    fn doubt_greys(&self, size: usize) -> Option<Diagnostic> {
        let levels = sum_levels(self.drawn());
        [(self.level()..256, "light"), (0..self.level(), "dark")].into_iter().find_map(|(side, shade)| {
            // Compression spreads a shade over its neighbours.
            let near = |level: &usize| -> (usize, usize) {
                (
                    side.clone().filter(|other| other.abs_diff(*level) <= 4).map(|other| levels[other]).sum(),
                    levels[*level],
                )
            };
            let first = side.clone().max_by_key(near)?;
            let second = side.clone().filter(|level| level.abs_diff(first) >= 32).max_by_key(near)?;
            let other_side = levels.iter().sum::<usize>() - levels[side.clone()].iter().sum::<usize>();
            let between = Threshold.set_to(&first.midpoint(second).to_string());
            (near(&second).0 > (size / 12).min(other_side.max(size / 100))).then(|| {
                Diagnostic::guess(format!(
                    "the greys {} and {} are both read as {shade}",
                    first.min(second),
                    first.max(second)
                ))
                .with_remedy(phrase!("add {} if one is the walls and the other the floor", between))
            })
        })
    }

    /// With `is_inverted`, light is wall and dark is floor.
    pub fn separate(&self, pixels: &Pixels, is_inverted: bool) -> Result<Plane, Error> {
        let (rows, cols) = pixels.size();
        Plane::from_fn(rows, cols, |at| {
            let colour = pixels.get(at);
            match look(colour) {
                (hue, brightness) if self.draws_maze[hue as usize] => {
                    let is_wall = if is_inverted {
                        brightness >= self.threshold && colour[3] > FULL / 2
                    } else {
                        brightness < self.threshold
                    };
                    if is_wall { Ink::Wall } else { Ink::Floor }
                }
                (Hue::Green, _) => Ink::Green,
                (Hue::Red, _) => Ink::Red,
                _ => Ink::Tint,
            }
        })
    }

    #[inline]
    fn add(&mut self, at: Pos, colour: Rgba) {
        let (hue, brightness) = look(colour);
        let tally = &mut self.tallies[hue as usize];
        tally.count += 1;
        if brightness < self.threshold {
            let [red, green, blue, _] = colour;
            tally.dark += 1;
            tally.tinted +=
                usize::from(red.max(green).max(blue) - red.min(green).min(blue) >= LEAST_CHROMA / 2);
        }
        (tally.darkest, tally.lightest) = (tally.darkest.min(brightness), tally.lightest.max(brightness));
        tally.levels[brightness as usize >> 8] += 1;
        if hue != Hue::Grey {
            tally.area.include(at);
        }
    }

    fn drawn(&self) -> impl Iterator<Item = &Tally> {
        self.tallies.iter().zip(self.draws_maze).filter(|&(_, draws)| draws).map(|(tally, _)| tally)
    }

    fn doubt_colours(&self, size: usize) -> Option<Diagnostic> {
        let (grey, other) = (&self.tallies[Hue::Grey as usize], &self.tallies[Hue::Other as usize]);
        let dark: usize = self.drawn().map(|tally| tally.dark).sum();
        let is_ros = grey.levels[ROS_UNKNOWN] * 20 > size
            && grey.count == size
            && grey.dark > 0
            && grey.levels[254] > 0;
        let (cause, remedy) = if is_ros && self.threshold <= ROS_UNKNOWN as u32 * 257 {
            ("grey 205 is read as floor", "if this is a ROS map, give its YAML file")
        } else if !self.draws_maze[Hue::Other as usize] && other.dark * 20 > grey.dark {
            ("dark coloured pixels are read as floor", "make them black if they are walls")
        } else if (grey.dark * 2 + 1..grey.dark * 8).contains(&dark) {
            ("dark colours are read as black is", "make them white if they are floor")
        } else {
            return None;
        };
        Some(Diagnostic::guess(cause).with_remedy(remedy))
    }
}

fn sum_levels<'a>(tallies: impl Iterator<Item = &'a Tally>) -> [usize; 256] {
    tallies.fold([0; 256], |sum, tally| std::array::from_fn(|level| sum[level] + tally.levels[level]))
}
