//! Every colour. The marks use the Okabe-Ito palette, which suits colour-blind readers. The scale darkens
//! steadily, so that it also works in greyscale.

use std::fmt;

use mazebreak::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Colour(pub [u8; 3]);

pub(crate) const PAPER: Colour = Colour::hex(0xffffff);
pub(crate) const INK: Colour = Colour::hex(0x1b1f27);
pub(crate) const FAINT_INK: Colour = Colour::hex(0x5b6370);
pub(crate) const RULE: Colour = Colour::hex(0xdde1e7);
pub(crate) const WALL: Colour = Colour::hex(0x9aa3b0);
pub(crate) const HARD_WALL: Colour = Colour::hex(0x58606b);
pub(crate) const SOLID: Colour = Colour::hex(0x3b414c);
pub(crate) const ROUTE: Colour = Colour::hex(0x0072b2);
pub(crate) const BROKEN: Colour = Colour::hex(0xd55e00);
pub(crate) const START: Colour = Colour::hex(0x009e73);
pub(crate) const GOAL: Colour = INK;
pub(crate) const NEAREST: Colour = Colour::hex(0xcc79a7);
pub(crate) const REACHED: Colour = Colour::hex(0xf9f3a6);

const SCALE: [Colour; 6] = [
    Colour::hex(0xfdf3b5),
    Colour::hex(0xfcc55e),
    Colour::hex(0xf38b43),
    Colour::hex(0xd64f55),
    Colour::hex(0x962c74),
    Colour::hex(0x481a6c),
];

pub(crate) fn of_cell(cell: Cell) -> Colour {
    match cell {
        Cell::Open => PAPER,
        Cell::Wall => WALL,
        _ => SOLID,
    }
}

/// Harder walls are darker, though never as dark as a solid cell.
pub(crate) fn of_wall(hardness: u8) -> Colour {
    WALL.mix(HARD_WALL, 1.0 - f64::from(hardness).powf(-0.8))
}

/// The scale's colour from 0, the lightest, to 1.
pub(crate) fn heat(share: f64) -> Colour {
    let along = share.clamp(0.0, 1.0) * (SCALE.len() - 1) as f64;
    let stop = (along as usize).min(SCALE.len() - 2);
    SCALE[stop].mix(SCALE[stop + 1], along - stop as f64)
}

impl Colour {
    const fn hex(rgb: u32) -> Colour {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Colour([red, green, blue])
    }

    /// This colour with a `share`, from 0 to 1, of the other.
    pub fn mix(self, other: Colour, share: f64) -> Colour {
        let blend = |own: u8, other: u8| f64::from(own) * (1.0 - share) + f64::from(other) * share + 0.5;
        Colour(std::array::from_fn(|channel| blend(self.0[channel], other.0[channel]) as u8))
    }

    /// From 0 for black to 1 for white.
    pub fn lightness(self) -> f64 {
        let [red, green, blue] = self.0.map(f64::from);
        (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
    }

    /// A colour for text on this one.
    pub fn ink(self) -> Colour {
        if self.lightness() > 0.55 { INK } else { PAPER }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The mean of the colours added.
#[derive(Default)]
pub(crate) struct Blend {
    sums: [u64; 3],
    count: u64,
}

impl Blend {
    pub fn add(&mut self, colour: Colour) {
        for (sum, channel) in self.sums.iter_mut().zip(colour.0) {
            *sum += u64::from(channel);
        }
        self.count += 1;
    }

    pub fn mean(&self) -> Option<Colour> {
        (self.count > 0).then(|| Colour(self.sums.map(|sum| (sum / self.count) as u8)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_and_the_cells_read_in_grey() {
        let scale: Vec<f64> = (0..=20).map(|step| heat(f64::from(step) / 20.0).lightness()).collect();
        assert!(scale.windows(2).all(|pair| pair[0] > pair[1] + 0.02), "{scale:?}");
        let cells = [PAPER, WALL, SOLID].map(Colour::lightness);
        assert!(cells.windows(2).all(|pair| pair[0] > pair[1] + 0.3), "{cells:?}");
    }
}
