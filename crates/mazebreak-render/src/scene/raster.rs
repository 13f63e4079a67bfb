//! A rectangle of pixels.

use crate::palette::Colour;

pub(crate) struct Raster {
    pub width: usize,
    /// Row by row.
    pub pixels: Vec<Colour>,
}

impl Raster {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub(super) fn png(&self) -> Vec<u8> {
        let samples: Vec<u8> = self.pixels.iter().flat_map(|pixel| pixel.0).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        // Flat colours compress better without a filter.
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&samples));
        written.expect("a raster is never empty, and memory accepts every write");
        file
    }
}
