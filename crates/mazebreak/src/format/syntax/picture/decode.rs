//! Decodes a picture, refusing one that is cut short or claims more than it holds.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::format::{Input, ReadError};
use crate::model::{Error, Pos, check_size, memory};

/// The largest value of a channel.
pub const FULL: u32 = u16::MAX as u32;

/// What a decoder may take besides the pixels and twice the file: enough for the longest row and a colour profile.
const WORKING_MEMORY: u64 = 32 << 20;

/// Red, green, blue and alpha, from 0 to [`FULL`].
pub type Rgba = [u32; 4];

/// How bright a colour looks, by Rec. 601.
#[inline]
pub fn luma([red, green, blue]: [u32; 3]) -> u32 {
    (299 * red + 587 * green + 114 * blue) / 1000
}

pub struct Pixels {
    pub format: &'static str,
    /// As stored, before any rotation.
    rows: usize,
    cols: usize,
    channels: usize,
    is_deep: bool,
    data: Vec<u8>,
    orientation: Orientation,
}

/// The format whose signature begins `head`, its name, and the most pixels that one byte of it can hold.
pub(super) fn recognise(head: &[u8]) -> Option<(ImageFormat, &'static str, u64)> {
    let is_space = |byte: &u8| byte.is_ascii_whitespace();
    Some(match head {
        [0x89, b'P', b'N', b'G', ..] => (ImageFormat::Png, "PNG", 8 * 1032),
        [0xff, 0xd8, 0xff, ..] => (ImageFormat::Jpeg, "JPEG", 1024),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => (ImageFormat::Gif, "GIF", 4096),
        [b'B', b'M', _, _, _, _, _, _, _, _, _, _, _, 0, ..] => (ImageFormat::Bmp, "BMP", 4096),
        [b'P', b'1'..=b'6', space, rest @ ..] if is_space(space) => {
            let next = rest.iter().find(|byte| !is_space(byte))?;
            matches!(next, b'#' | b'0'..=b'9').then_some((ImageFormat::Pnm, "PGM", 8))?
        }
        _ => return None,
    })
}

impl Pixels {
    pub fn read(input: &mut Input<'_>) -> Result<Pixels, ReadError> {
        let (format, name, pixels_per_byte) = recognise(input.head()).ok_or_else(|| {
            ReadError::new("this is not a picture", "give a PNG, JPEG, GIF, BMP or PGM file")
        })?;
        let bytes = input.bytes()?;
        let damaged = |why: &str| {
            ReadError::new(
                format!("the {name} picture is cut short or damaged ({why})"),
                "save or download it again",
            )
        };
        let failed = |error: ImageError| match error {
            ImageError::Limits(_) => damaged("a part of it is far larger than the whole"),
            ImageError::Unsupported(error) => {
                ReadError::new(format!("the picture cannot be read ({error})"), "save it as PNG")
            }
            error => damaged(error.to_string().trim_end().trim_end_matches('.')),
        };
        let mut settings = ImageReader::with_format(Cursor::new(&bytes), format);
        let limits = |pixels: u64| {
            let mut limits = Limits::no_limits();
            limits.max_alloc = Some(WORKING_MEMORY + 2 * bytes.len() as u64 + pixels);
            limits
        };
        settings.limits(limits(0));
        let mut decoder = settings.into_decoder().map_err(failed)?;
        let (cols, rows) = decoder.dimensions();
        let (rows, cols) = (rows as usize, cols as usize);
        check_size(rows, cols)?;
        if (rows * cols) as u64 > pixels_per_byte * bytes.len() as u64 {
            return Err(damaged(&format!("{} bytes cannot hold {cols} by {rows} pixels", bytes.len())));
        }
        // The decoder would fill in what is missing with grey.
        if format == ImageFormat::Jpeg && !has_jpeg_end(&bytes) {
            return Err(damaged("it has no end marker"));
        }
        decoder.set_limits(limits(decoder.total_bytes())).map_err(failed)?;
        let size = usize::try_from(decoder.total_bytes()).map_err(|_| Error::OutOfMemory)?;
        let mut data = memory::zeroed(size)?;
        // A decoder aborts when it is refused working memory, so see first that there is some.
        drop(memory::zeroed::<u8>(size.saturating_mul(if format == ImageFormat::Jpeg { 3 } else { 1 }))?);
        let color = decoder.color_type();
        let channels = usize::from(color.channel_count());
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        decoder.read_image(&mut data).map_err(failed)?;
        let is_deep = usize::from(color.bytes_per_pixel()) > channels;
        Ok(Pixels { format: name, rows, cols, channels, is_deep, data, orientation })
    }

    /// Forgets the EXIF rotation, as ROS does.
    pub fn unrotated(self) -> Self {
        Pixels { orientation: Orientation::NoTransforms, ..self }
    }

    /// Rows and columns, as a viewer shows the picture.
    pub fn size(&self) -> (usize, usize) {
        use Orientation::*;
        let is_turned = matches!(self.orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
        if is_turned { (self.cols, self.rows) } else { (self.rows, self.cols) }
    }

    #[inline]
    pub fn get(&self, Pos { row, col }: Pos) -> Rgba {
        let (last_row, last_col) = (self.rows - 1, self.cols - 1);
        let (row, col) = match self.orientation {
            Orientation::NoTransforms => (row, col),
            Orientation::FlipHorizontal => (row, last_col - col),
            Orientation::FlipVertical => (last_row - row, col),
            Orientation::Rotate180 => (last_row - row, last_col - col),
            Orientation::Rotate90 => (last_row - col, row),
            Orientation::Rotate270 => (col, last_col - row),
            Orientation::Rotate90FlipH => (col, row),
            Orientation::Rotate270FlipH => (last_row - col, last_col - row),
        };
        let channel = |channel: usize| {
            let index = (row * self.cols + col) * self.channels + channel;
            if self.is_deep {
                u16::from_ne_bytes([self.data[2 * index], self.data[2 * index + 1]]).into()
            } else {
                u32::from(self.data[index]) * 257
            }
        };
        match self.channels {
            1 => [channel(0), channel(0), channel(0), FULL],
            2 => [channel(0), channel(0), channel(0), channel(1)],
            3 => [channel(0), channel(1), channel(2), FULL],
            _ => [channel(0), channel(1), channel(2), channel(3)],
        }
    }
}

/// Steps over the segments before the first scan, since a thumbnail in one has an end marker of its own.
fn has_jpeg_end(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    loop {
        rest = match rest {
            [0xff, 0xff, ..] => &rest[1..],
            [0xff, kind, high, low, ..] if *kind != 0xda => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or(&[])
            }
            _ => return rest.windows(2).any(|pair| pair == [0xff, 0xd9]),
        };
    }
}
