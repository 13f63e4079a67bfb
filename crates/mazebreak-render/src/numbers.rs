//! Formats numbers for labels, and chooses the ticks of an axis.

/// Thousands are grouped and fractions rounded: `12,345`, `3.41`, `2.50e-7`.
pub(crate) fn number(value: f64) -> String {
    if value != 0.0 && !(0.01..1e12).contains(&value) {
        return format!("{value:.2e}");
    }
    let text = format!("{value:.2}");
    let (whole, fraction) = text.split_at(text.len() - 3);
    let mut grouped = String::new();
    for (index, digit) in whole.char_indices() {
        if index > 0 && (whole.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped + fraction.trim_end_matches('0').trim_end_matches('.')
}

/// `1 step`, `1,000 steps`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count as f64), if count == 1 { "" } else { "s" })
}

/// Round values from `low` to `high` for an axis: up to `most + 1` of them, at least `finest` apart.
pub(crate) fn ticks(low: f64, high: f64, most: usize, finest: f64) -> Vec<f64> {
    let least_gap = ((high - low) / most.max(1) as f64).max(finest);
    if !least_gap.is_normal() {
        return vec![low];
    }
    let power = 10f64.powf(least_gap.log10().floor());
    let gap = [1.0, 2.0, 5.0].map(|factor| factor * power).into_iter().find(|&gap| gap >= least_gap);
    let gap = gap.unwrap_or(10.0 * power);
    let first = (low / gap).ceil();
    let candidates = (0..=most).map(|index| (first + index as f64) * gap);
    candidates.take_while(|&tick| tick <= high + gap * 1e-9).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_grouped() {
        let written = [0.0, 10.0, 100.5, 3.456, 1234567.0, 999.999, 2.5e-7, 1e280].map(number);
        assert_eq!(written, ["0", "10", "100.5", "3.46", "1,234,567", "1,000", "2.50e-7", "1.00e280"]);
    }

    #[test]
    fn ticks_are_round_and_in_range() {
        assert_eq!(ticks(0.0, 84.0, 5, 1.0), [0.0, 20.0, 40.0, 60.0, 80.0]);
        assert_eq!(ticks(3.0, 5.0, 8, 1.0), [3.0, 4.0, 5.0]);
        assert_eq!(ticks(7.0, 7.0, 5, 0.0), [7.0]);
    }
}
