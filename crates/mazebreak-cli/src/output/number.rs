//! Numbers as text. Whole ones, which are nearly all, never reach the float formatter.

use std::fmt;
use std::io::{self, Write};

use mazebreak::{Chokepoint, Route, Shortcut};

/// The value as an integer, if it is one that a float holds exactly.
#[inline]
fn whole(value: f64) -> Option<i64> {
    Some(value as i64).filter(|&whole| whole as f64 == value && whole.unsigned_abs() < 1 << 53)
}

/// The fewest digits that read back exactly. Infinity is `inf`, and NaN, a value that does not exist, is nothing.
#[inline]
pub fn exact(out: &mut Vec<u8>, value: f64) -> io::Result<()> {
    match whole(value) {
        Some(whole) => integer(out, whole),
        None if value.is_nan() => Ok(()),
        None => write!(out, "{value:?}"),
    }
}

#[inline]
fn integer(out: &mut impl Write, value: i64) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(value).as_bytes())
}

/// A line of `batch`: an integer when whole, else 8 decimals, or -1.
#[inline]
pub fn batch_line(out: &mut impl Write, cost: Option<f64>) -> io::Result<()> {
    let cost = cost.unwrap_or(-1.0);
    match whole(cost).or_else(|| whole(settled(cost))) {
        Some(whole) => integer(out, whole)?,
        None if cost.fract() == 0.0 => write!(out, "{cost:.0}")?,
        None => write!(out, "{cost:.8}")?,
    }
    out.write_all(b"\n")
}

/// Costs within one part in 10¹² are equal, so ten cells of 0.1 make a whole 1.
fn settled(cost: f64) -> f64 {
    if (cost - cost.round()).abs() <= cost * 1e-12 { cost.round() } else { cost }
}

/// Metres, without the noise that multiplying by a resolution leaves.
pub fn metres(value: f64) -> f64 {
    if value.abs() < 1e6 { (value * 1e9).round() / 1e9 + 0.0 } else { value }
}

/// A number for people: to three decimals at most, unless it is tiny or huge.
pub struct Short(pub f64);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match whole(self.0) {
            Some(whole) => whole.fmt(f),
            None if (0.01..1e12).contains(&self.0.abs()) => ((self.0 * 1e3).round() / 1e3).fmt(f),
            None => f.pad(&format!("{:.2e}", self.0)),
        }
    }
}

/// "1 step", "2 steps".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A point of a trade-off as a row of numbers.
pub fn point_values(route: &Route) -> [f64; 3] {
    [route.breaks() as f64, route.steps() as f64, route.cost()]
}

/// A shortcut as a row of numbers. Its saving is NaN if there is no route to save on.
pub fn shortcut_values(wall: &Shortcut) -> [f64; 4] {
    [wall.at().row as f64, wall.at().col as f64, wall.cost(), wall.saving().unwrap_or(f64::NAN)]
}

/// A chokepoint as a row of numbers. Its cost and its detour are infinite if it would leave no route.
pub fn chokepoint_values(cell: &Chokepoint) -> [f64; 4] {
    let [cost, detour] = [cell.cost(), cell.detour()].map(|cost| cost.unwrap_or(f64::INFINITY));
    [cell.at().row as f64, cell.at().col as f64, cost, detour]
}
