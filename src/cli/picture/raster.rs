//! Pixels, and painting SVG paths on them.

use std::ops::Range;

use zeno::{Cap, Fill, Join, Mask, Stroke, Style, Transform};

use crate::cli::palette::picture::Rgb;

pub struct Raster {
    pub width: usize,
    /// Row by row, from the top.
    pub pixels: Vec<Rgb>,
}

impl Raster {
    pub fn new(width: usize, height: usize, colour: Rgb) -> Self {
        Self { width, pixels: vec![colour; width * height] }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn rectangle(&mut self, columns: Range<usize>, rows: Range<usize>, colour: Rgb) {
        rows.for_each(|y| columns.clone().for_each(|x| self.blend(x, y, colour, u8::MAX)));
    }

    pub fn fill(&mut self, path: &str, place: Transform, colour: Rgb) {
        self.paint(path, Fill::NonZero.into(), place, colour);
    }

    pub fn stroke(&mut self, path: &str, width: f32, place: Transform, colour: Rgb) {
        self.paint(path, Stroke::new(width).join(Join::Round).cap(Cap::Round).into(), place, colour);
    }

    fn paint(&mut self, path: &str, style: Style, place: Transform, colour: Rgb) {
        let (mask, bounds) = Mask::new(path).style(style).transform(Some(place)).render();
        for (y, row) in (bounds.top..).zip(mask.chunks(bounds.width.max(1) as usize)) {
            for (x, &cover) in (bounds.left..).zip(row) {
                if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
                    self.blend(x, y, colour, cover);
                }
            }
        }
    }

    fn blend(&mut self, x: usize, y: usize, colour: Rgb, cover: u8) {
        let Some(pixel) = self.pixels.get_mut(y * self.width + x).filter(|_| x < self.width) else { return };
        for (old, new) in pixel.iter_mut().zip(colour) {
            *old = ((u16::from(new) * u16::from(cover) + u16::from(*old) * u16::from(!cover)) / 255) as u8;
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }
}
