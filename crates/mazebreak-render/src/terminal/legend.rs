//! The legend under a map.

use super::glyph::Glyph;
use super::screen::Terminal;

/// Characters and what they mean.
pub(super) struct LegendItem {
    pub glyphs: Vec<Glyph>,
    pub label: String,
}

/// Entries three spaces apart, on as many lines as they need.
pub(super) fn legend(entries: &[LegendItem], terminal: Terminal) -> String {
    let (mut text, mut used) = (String::new(), 0);
    for LegendItem { glyphs, label } in entries {
        let width = glyphs.len() + usize::from(!glyphs.is_empty()) + label.len();
        if used > 0 {
            let fits = used + 3 + width <= terminal.columns;
            text += if fits { "   " } else { "\n" };
            used = if fits { used + 3 } else { 0 };
        }
        glyphs.iter().for_each(|glyph| glyph.write(&mut text, 1, terminal.colour));
        text += if glyphs.is_empty() { "" } else { " " };
        text += label;
        used += width;
    }
    text + "\n"
}

/// One entry for each label.
pub(super) fn merged(entries: impl Iterator<Item = LegendItem>) -> Vec<LegendItem> {
    let mut merged: Vec<LegendItem> = Vec::new();
    for mut entry in entries {
        if let Some(known) = merged.iter_mut().find(|known| known.label == entry.label) {
            entry.glyphs.retain(|glyph| !known.glyphs.contains(glyph));
            known.glyphs.append(&mut entry.glyphs);
        } else {
            merged.push(entry);
        }
    }
    merged
}
