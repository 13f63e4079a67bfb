//! The legend, which lists only what was drawn.

use super::icons::{Icon, draw_band, draw_bar, draw_ring, draw_route};
use super::styles::{LABEL, NOTE, TICK};
use crate::numbers::{number, ticks};
use crate::overlay::Scale;
use crate::palette::{self, Colour};
use crate::scene::{Pen, Point, Raster, Scene, path, text_width};

const LINE: f32 = 24.0;
const BAR: Point = Point::new(300.0, 12.0);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LegendKey {
    Icon(Icon),
    Route {
        dashed: bool,
    },
    Ring,
    Band(Colour),
    /// A swatch with a bar across it.
    Barred(Colour),
    Swatch(Colour),
}

#[derive(Default)]
pub(super) struct MapLegend {
    pub scale: Option<Scale>,
    entries: Vec<(LegendKey, String)>,
    remarks: Vec<String>,
}

impl MapLegend {
    pub fn add(&mut self, key: LegendKey, label: impl Into<String>) {
        let entry = (key, label.into());
        if !self.entries.contains(&entry) {
            self.entries.push(entry);
        }
    }

    pub fn remark(&mut self, remark: String) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// Draws it under `corner` and left of `right`, and returns where it ends.
    pub fn draw(mut self, scene: &mut Scene, corner: Point, right: f32) -> f32 {
        self.entries.sort_by_key(|(key, _)| key.rank());
        let mut at = corner + Point::new(0.0, LINE / 2.0);
        let mut reserve = |width: f32| {
            if at.x + width > right && at.x > corner.x {
                at = Point::new(corner.x, at.y + LINE);
            }
            at.x += width + 20.0;
            Point::new(at.x - width - 20.0, at.y)
        };
        for (key, label) in self.entries {
            let start = reserve(key.width() + 7.0 + text_width(&label, LABEL.size).ceil());
            key.draw(scene, start + Point::new(key.width() / 2.0, 0.0));
            scene.text(start + Point::new(key.width() + 7.0, 0.0), label, LABEL);
        }
        for remark in self.remarks {
            scene.text(reserve(text_width(&remark, NOTE.size)), remark, NOTE);
        }
        let bottom = at.y + LINE / 2.0;
        self.scale.map_or(bottom, |scale| draw_scale(scene, &scale, Point::new(corner.x, bottom)))
    }
}

impl LegendKey {
    fn rank(self) -> u8 {
        match self {
            LegendKey::Icon(Icon::Start) => 0,
            LegendKey::Icon(Icon::Goal) => 1,
            LegendKey::Route { .. } => 2,
            LegendKey::Icon(_) | LegendKey::Ring | LegendKey::Band(_) | LegendKey::Barred(_) => 3,
            LegendKey::Swatch(_) => 4,
        }
    }

    fn width(self) -> f32 {
        if matches!(self, LegendKey::Route { .. } | LegendKey::Band(_)) { 26.0 } else { 16.0 }
    }

    fn draw(self, scene: &mut Scene, centre: Point) {
        match self {
            LegendKey::Icon(mark) => {
                mark.draw(scene, &[centre], if mark == Icon::Broken { 7.0 } else { 8.0 })
            }
            LegendKey::Route { dashed } => {
                draw_route(scene, &[-10.5, 10.5].map(|x| centre + Point::new(x, 0.0)), 3.0, dashed);
            }
            LegendKey::Ring => draw_ring(scene, centre, 7.0),
            LegendKey::Band(colour) => {
                draw_band(scene, &[-8.0, 8.0].map(|x| centre + Point::new(x, 0.0)), 7.0, colour)
            }
            LegendKey::Swatch(colour) | LegendKey::Barred(colour) => {
                scene.fill(path::square(centre, 7.0), colour);
                scene.stroke(path::square(centre, 7.0), Pen::new(palette::FAINT_INK, 0.5));
                if self == LegendKey::Barred(colour) {
                    draw_bar(scene, centre, 7.0);
                }
            }
        }
    }
}

/// A labelled bar of the scale's colours. Returns where it ends.
fn draw_scale(scene: &mut Scene, scale: &Scale, corner: Point) -> f32 {
    const BANDS: usize = 60;
    scene.text(corner + Point::new(0.0, 12.0), scale.label, LABEL);
    let bar = corner + Point::new(0.0, 25.0);
    let value = |band: usize| scale.low + (scale.high - scale.low) * band as f64 / (BANDS - 1) as f64;
    let pixels = (0..BANDS).map(|band| scale.colour(value(band))).collect();
    scene.pixels(bar, Point::new(BAR.x / BANDS as f32, BAR.y), Raster { width: BANDS, pixels });
    scene.stroke(path::rectangle(bar, BAR), Pen::new(palette::FAINT_INK, 0.5));

    // Both ends are labelled, and so are round values between them where there is room.
    let place = |value: f64| scale.share(value) as f32 * BAR.x;
    let room =
        text_width(&number(scale.high), TICK.size).max(text_width(&number(scale.low), TICK.size)) + 10.0;
    let whole = scale.low.fract() == 0.0 && scale.high.fract() == 0.0;
    let mut values =
        ticks(scale.low, scale.high, ((BAR.x / room) as usize).min(7), if whole { 1.0 } else { 0.0 });
    values.retain(|&value| scale.high > scale.low && (room..=BAR.x - room).contains(&place(value)));
    values.extend([scale.low].into_iter().chain((scale.high > scale.low).then_some(scale.high)));
    for value in values {
        let (foot, text) = (bar + Point::new(place(value), BAR.y), number(value));
        scene.stroke(path::line([foot, foot + Point::new(0.0, 4.0)]), Pen::new(palette::FAINT_INK, 1.0));
        let x = foot.x.max(text_width(&text, TICK.size) / 2.0 + 4.0);
        scene.text(Point::new(x, foot.y + 13.0), text, TICK);
    }
    bar.y + BAR.y + 22.0
}
