//! What the user has said about a file.

use std::ops::RangeInclusive;

use super::interpret::Names;
use super::{End, Setting};
use crate::model::Cell;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub format: Option<String>,
    pub names: Names,
    /// Solid unless set.
    pub unknown: Option<Cell>,
    pub lines: Option<RangeInclusive<usize>>,
    pub lattice: bool,
    pub threshold: Option<u8>,
    pub no_margin: bool,
    pub layer: Option<String>,
    pub level: Option<String>,
    /// A ROS map's image, where there is no file system to find it in.
    #[cfg_attr(not(feature = "images"), expect(dead_code, reason = "only the reader of ROS maps uses it"))]
    pub image: Option<Vec<u8>>,
    /// The starts, and the goals.
    pub ends: [Option<Vec<End>>; 2],
}

impl Settings {
    pub fn is_format(&self, name: &str) -> bool {
        self.format.as_deref() == Some(name)
    }

    /// The settings that have been given and that only some formats take.
    pub fn special(&self) -> impl Iterator<Item = Setting> {
        let given = [
            (Setting::Lines, self.lines.is_some()),
            (Setting::Lattice, self.lattice),
            (Setting::Threshold, self.threshold.is_some()),
            (Setting::NoMargin, self.no_margin),
            (Setting::Layer, self.layer.is_some()),
            (Setting::Level, self.level.is_some()),
        ];
        given.into_iter().filter_map(|(setting, is_given)| is_given.then_some(setting))
    }
}
