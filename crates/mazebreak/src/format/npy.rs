//! NumPy's `.npy` files: two dimensions, any numeric type or single characters, in either order.

use super::sheet::{Kind, Place, Sheet, Sink, Symbol};
use super::{Draft, Format, Input, ReadError, Reader};
use crate::Pos;
use crate::model::grid::check_size;

pub(super) const FORMAT: Format =
    Format { names: &["npy"], detect: |input| input.head().starts_with(MAGIC), read };

const MAGIC: &[u8] = b"\x93NUMPY";
const SAVE_AGAIN: &str = "save it again with numpy.save";

fn read(input: &mut Input<'_>, reader: &Reader) -> Result<Draft, ReadError> {
    let mut sheet = Sheet::new(Kind::Array);
    read_values(input, &mut sheet)?;
    sheet.into_draft("NumPy array", reader)
}

pub(super) fn read_values(input: &mut Input<'_>, sink: &mut impl Sink) -> Result<(), ReadError> {
    let bytes = input.bytes()?;
    let damaged = || ReadError::new("the header of this .npy file is damaged", SAVE_AGAIN);
    let (header, data) = split(&bytes).ok_or_else(damaged)?;
    let (shape, is_by_column) = shape(header).zip(value_of(header, "fortran_order")).ok_or_else(damaged)?;
    let is_by_column = is_by_column.starts_with("True");
    let &[rows, cols] = &shape[..] else {
        let cause = format!("the array has the shape {shape:?}, but a grid has two dimensions");
        return Err(ReadError::new(cause, "save one plane of rows and columns"));
    };
    check_size(rows, cols)?;
    let element = Element::new(value_of(header, "descr").ok_or_else(damaged)?, data).ok_or_else(|| {
        ReadError::new(
            "the array holds neither numbers nor single characters",
            "convert it with astype(int) and save it again",
        )
    })?;
    let needed = (rows * cols) as u64 * element.size as u64;
    if data.len() as u64 != needed {
        let cause = format!(
            "an array of {rows} by {cols} needs {needed} bytes of data, but the file has {}",
            data.len()
        );
        return Err(ReadError::new(cause, SAVE_AGAIN));
    }
    for row in 0..rows {
        for col in 0..cols {
            let index = if is_by_column { col * rows + row } else { row * cols + col };
            let symbol = element.symbol(&data[index * element.size..][..element.size]);
            sink.push(symbol, Place::Array(Pos::new(row, col)))?;
        }
        sink.end_row(0)?;
    }
    Ok(())
}

/// The header's text, and the data after it.
fn split(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let (length, rest) = match bytes.strip_prefix(MAGIC)? {
        [1, _, a, b, rest @ ..] => (u32::from_le_bytes([*a, *b, 0, 0]), rest),
        [2 | 3, _, a, b, c, d, rest @ ..] => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        _ => return None,
    };
    let (header, data) = rest.split_at_checked(length as usize)?;
    Some((str::from_utf8(header).ok()?, data))
}

/// The header is a Python dictionary. This is its text from a key's value on.
fn value_of<'a>(header: &'a str, key: &str) -> Option<&'a str> {
    Some(header.split_once(key)?.1.split_once(':')?.1.trim_start())
}

fn shape(header: &str) -> Option<Vec<usize>> {
    let sides = value_of(header, "shape")?.strip_prefix('(')?.split_once(')')?.0.split(',').map(str::trim);
    // Python 2 wrote `3L`.
    sides
        .filter(|side| !side.is_empty())
        .take(64)
        .map(|side| side.trim_end_matches('L').parse().ok())
        .collect()
}

struct Element {
    /// NumPy's letter for the kind of type.
    kind: u8,
    size: usize,
    is_big_endian: bool,
    /// A long double is x86's 80 bits with padding, not 128 bits. The header does not say which.
    is_x86: bool,
}

impl Element {
    /// `descr` begins with a type such as `'<f8'`.
    fn new(descr: &str, data: &[u8]) -> Option<Self> {
        let name = descr.strip_prefix(['\'', '"'])?.split(['\'', '"']).next()?;
        let code = name.trim_start_matches(['<', '>', '|', '=']);
        let size = match code {
            "b1" | "i1" | "u1" | "S1" => 1,
            "i2" | "u2" | "f2" => 2,
            "i4" | "u4" | "f4" | "U1" => 4,
            "i8" | "u8" | "f8" | "c8" => 8,
            "f16" | "c16" => 16,
            "c32" => 32,
            _ => return None,
        };
        let mut element =
            Element { kind: code.as_bytes()[0], size, is_big_endian: name.starts_with('>'), is_x86: false };
        if matches!(code, "f16" | "c32") {
            // On x86 every number but 0 has bit 63 set. Of 128 bits, 1.0 has nothing below bit 112.
            let values = || data.chunks_exact(16).map(|value| element.bits(value));
            element.is_x86 = values().all(|bits| bits << 48 == 0 || bits >> 63 & 1 == 1)
                && values().any(|bits| bits << 48 != 0);
        }
        Some(element)
    }

    #[inline]
    fn symbol(&self, bytes: &[u8]) -> Symbol {
        let unused = 128usize.saturating_sub(8 * self.size);
        match self.kind {
            b'b' => Symbol::from_number(f64::from(bytes[0] != 0)),
            b'u' => Symbol::from_number(self.bits(bytes) as u64 as f64),
            b'i' => Symbol::from_number(((self.bits(bytes) << unused) as i128 >> unused) as i64 as f64),
            b'f' => Symbol::from_number(self.float(bytes)),
            b'c' => match bytes.split_at(self.size / 2) {
                (real, imaginary) if self.float(imaginary) == 0.0 => Symbol::from_number(self.float(real)),
                (real, imaginary) => {
                    Symbol::Word(format!("{}{:+}j", self.float(real), self.float(imaginary)).into())
                }
            },
            _ => match self.bits(bytes) as u32 {
                0 => Symbol::Blank,
                code => Symbol::from_char(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)),
            },
        }
    }

    #[inline]
    fn bits(&self, bytes: &[u8]) -> u128 {
        let append = |bits: u128, &byte: &u8| bits << 8 | u128::from(byte);
        if self.is_big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
    }

    fn float(&self, bytes: &[u8]) -> f64 {
        let bits = self.bits(bytes);
        match bytes.len() {
            2 => ieee_float(bits, 5, 10),
            4 => f32::from_bits(bits as u32).into(),
            8 => f64::from_bits(bits as u64),
            // Without its explicit leading bit, x86's layout is the standard one.
            _ if self.is_x86 => ieee_float((bits >> 64 & 0xffff) << 63 | bits & ((1 << 63) - 1), 15, 63),
            _ => ieee_float(bits, 15, 112),
        }
    }
}

/// The value of a binary floating-point number of a width that Rust lacks.
fn ieee_float(bits: u128, exponent_bits: u32, fraction_bits: u32) -> f64 {
    let fraction = (bits & ((1 << fraction_bits) - 1)) as f64 / (1u128 << fraction_bits) as f64;
    let all_ones = (1 << exponent_bits) - 1;
    let scale = |exponent: i32| 2f64.powi(exponent - all_ones / 2);
    let size = match (bits >> fraction_bits) as i32 & all_ones {
        0 => fraction * scale(1),
        exponent if exponent < all_ones => (1.0 + fraction) * scale(exponent),
        _ if fraction == 0.0 => f64::INFINITY,
        _ => f64::NAN,
    };
    if bits >> (exponent_bits + fraction_bits) & 1 == 1 { -size } else { size }
}
