//! Many programs, a row each.

use std::io::{self, Write};

use mazebreak_judge::{Locale, Message, Verdict};

use super::finding::Finding;
use crate::escape;
use crate::output::table::{self, Align};

/// The same in every language, for scripts.
const CSV_COLUMNS: [&str; 6] = ["source", "verdict", "cases", "seconds", "mistake", "remarks"];
const TABLE_COLUMNS: [(&str, Align); 5] = [
    ("label-source", Align::Left),
    ("label-verdict", Align::Left),
    ("label-cases", Align::Right),
    ("label-seconds", Align::Right),
    ("label-mistake", Align::Left),
];

/// The cells of [`TABLE_COLUMNS`].
fn row(finding: &Finding) -> Vec<String> {
    let mut row = vec![finding.source.as_deref().map_or(String::new(), escape::path)];
    row.extend(finding.outcome.as_ref().map_or_else(
        |_| Default::default(),
        |report| {
            let kind = report.diagnosis.as_ref().map_or("", |diagnosis| diagnosis.kind);
            [
                report.verdict.code().into(),
                report.cases.to_string(),
                format!("{:.2}", report.slowest.as_secs_f64()),
                kind.into(),
            ]
        },
    ));
    row
}

/// Why there is no verdict, or the notes on one.
fn remarks(finding: &Finding, locale: Locale) -> impl Iterator<Item = String> {
    let remarks = finding.outcome.as_ref().map_or_else(std::slice::from_ref, |report| &report.notes[..]);
    remarks.iter().map(move |remark| escape::visible(&remark.text(locale)))
}

pub fn table(out: &mut dyn Write, findings: &[Finding], locale: Locale) -> io::Result<()> {
    let titles = TABLE_COLUMNS.map(|(title, _)| Message::new(title).text(locale));
    let columns: Vec<_> =
        titles.iter().zip(TABLE_COLUMNS).map(|(title, (_, align))| (title.as_str(), align)).collect();
    table::write(out, &columns, findings.iter().map(row))?;
    writeln!(out)?;
    for finding in findings {
        remarks(finding, locale).try_for_each(|remark| writeln!(out, "{}: {remark}", row(finding)[0]))?;
    }
    let has_passed =
        |finding: &&Finding| finding.outcome.as_ref().is_ok_and(|report| report.verdict == Verdict::Accepted);
    let summary = Message::new("label-passed").with("passed", findings.iter().filter(has_passed).count());
    writeln!(out, "{}", summary.with("count", findings.len()).text(locale))
}

pub fn csv(out: &mut dyn Write, findings: &[Finding], locale: Locale) -> io::Result<()> {
    if locale == Locale::Korean {
        // Without this mark, Excel reads Korean in a legacy encoding.
        write!(out, "\u{feff}")?;
    }
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(CSV_COLUMNS)?;
    for finding in findings {
        let diagnosis = finding.outcome.iter().flat_map(|report| &report.diagnosis).map(|it| it.text(locale));
        let remarks = diagnosis.chain(remarks(finding, locale)).collect::<Vec<_>>().join(" ");
        csv.write_record(row(finding).into_iter().chain([remarks]).map(as_text))?;
    }
    csv.flush()
}

/// A spreadsheet would run a cell that begins with one of these signs as a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
