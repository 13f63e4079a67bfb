//! NumPy's `.npy` files: two dimensions, any numeric type or single characters, in either order.

use std::io::Read;

use npyz::TypeChar::{self, Bool, ByteStr, Complex, Float, Int, Uint, UnicodeStr};
use npyz::{DType, Endianness, NpyHeader, Order};

use crate::format::interpret::{CellSink, CellSyntax, Place, Symbol, SymbolGrid};
use crate::format::syntax::Format;
use crate::format::{Input, Parsed, ReadError, Settings};
use crate::model::{Pos, check_size};

pub const FORMAT: Format =
    Format { names: &["npy"], takes: &[], detect: |input, _| input.head().starts_with(MAGIC), read };

const MAGIC: &[u8] = b"\x93NUMPY";
const SAVE_AGAIN: &str = "save it again with numpy.save";

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let mut symbols = SymbolGrid::new(CellSyntax::Array);
    read_values(input, &mut symbols)?;
    symbols.interpret("NumPy array", settings)
}

pub fn read_values(input: &mut Input<'_>, sink: &mut impl CellSink) -> Result<(), ReadError> {
    let stated = split(input.head())
        .map(|(header, _)| header.shape().iter().fold(32, |size: u64, &side| size.saturating_mul(side)));
    input.allow(stated.unwrap_or(0).min(1 << 37));
    let bytes = input.bytes()?;
    let (header, data) = split(&bytes)?;
    let &[rows, cols] = header.shape() else {
        let cause = format!("the array has the shape {:?}, but a grid has two dimensions", header.shape());
        return Err(ReadError::new(cause, "save one plane of rows and columns"));
    };
    let [rows, cols] = [rows, cols].map(|side| usize::try_from(side).unwrap_or(usize::MAX));
    check_size(rows, cols)?;
    let element = Element::new(header.dtype(), data).ok_or_else(not_cells)?;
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
            let index = if header.order() == Order::Fortran { col * rows + row } else { row * cols + col };
            let symbol = element.symbol(&data[index * element.size..][..element.size]);
            sink.push(symbol, Place::Array(Pos::new(row, col)))?;
        }
        sink.end_row(0)?;
    }
    Ok(())
}

/// The header, and the data after it.
fn split(bytes: &[u8]) -> Result<(NpyHeader, &[u8]), ReadError> {
    let damaged = || ReadError::new("the header of this .npy file is damaged", SAVE_AGAIN);
    // The parser trusts the stated length, recurses into brackets, and multiplies the sides unchecked.
    let (text, data) = match *bytes.strip_prefix(MAGIC).ok_or_else(damaged)? {
        [1, _, low, high, ref rest @ ..] | [2 | 3, _, low, high, 0, 0, ref rest @ ..] => {
            rest.split_at_checked(u16::from_le_bytes([low, high]).into()).ok_or_else(damaged)?
        }
        _ => return Err(damaged()),
    };
    let count = |wanted: &[u8]| text.iter().filter(|byte| wanted.contains(byte)).count();
    match (count(b"[({"), count(b"0123456789")) {
        (3.., _) => return Err(not_cells()),
        (_, 20..) => return Err(damaged()),
        _ => {}
    }
    // Python 2 wrote `3L`.
    let text: Vec<u8> = text.iter().map(|&byte| if byte == b'L' { b' ' } else { byte }).collect();
    let preamble = &bytes[..bytes.len() - data.len() - text.len()];
    Ok((NpyHeader::from_reader(preamble.chain(&text[..])).map_err(|_| damaged())?, data))
}

fn not_cells() -> ReadError {
    ReadError::new(
        "the array holds neither numbers nor single characters",
        "convert it with astype(int) and save it again",
    )
}

/// One decoder for every type, since `npyz` reads no long doubles.
struct Element {
    kind: TypeChar,
    size: usize,
    is_big_endian: bool,
    /// A long double is x86's 80 bits with padding, not 128 bits. The header does not say which.
    is_x86: bool,
}

impl Element {
    fn new(dtype: DType, data: &[u8]) -> Option<Self> {
        let DType::Plain(dtype) = dtype else { return None };
        let (kind, size) = (dtype.type_char(), dtype.num_bytes()?);
        let is_letter = matches!(kind, ByteStr | UnicodeStr) && dtype.size_field() == 1;
        if !is_letter && !matches!(kind, Bool | Uint | Int | Float | Complex) {
            return None;
        }
        let mut element =
            Element { kind, size, is_big_endian: dtype.endianness() == Endianness::Big, is_x86: false };
        if matches!((kind, size), (Float, 16) | (Complex, 32)) {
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
            Bool => Symbol::from_number(f64::from(bytes[0] != 0)),
            Uint => Symbol::from_number(self.bits(bytes) as u64 as f64),
            Int => Symbol::from_number(((self.bits(bytes) << unused) as i128 >> unused) as i64 as f64),
            Float => Symbol::from_number(self.float(bytes)),
            Complex => match bytes.split_at(self.size / 2) {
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
