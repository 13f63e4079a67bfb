use std::collections::BTreeMap;
use std::io::{self, Write};

use mazebreak_judge::Locale;

use super::finding::Finding;
use crate::output::json::{self, object};

/// A line for each program.
pub fn write(out: &mut dyn Write, findings: &[Finding], locale: Locale) -> io::Result<()> {
    findings.iter().try_for_each(|Finding { source, outcome, seed, replay, .. }| {
        let report = outcome.as_ref().ok();
        let found = report.and_then(|report| report.counterexample.as_ref());
        let diagnosis = report.and_then(|report| report.diagnosis.as_ref());
        let diagnosis = diagnosis.map(|it| BTreeMap::from([("kind", it.kind.to_owned()), ("text", it.text(locale))]));
        let notes: Vec<_> = report.iter().flat_map(|report| &report.notes).map(|note| note.text(locale)).collect();
        json::line(&mut *out, |json| {
            object! { json;
                "schema": 1,
                "source": source.as_ref().map(|path| path.to_string_lossy()),
                "verdict": report.map(|report| report.verdict.code()),
                "cases": report.map_or(0, |report| report.cases),
                "seed": seed,
                "input": found.map(|found| &found.input),
                "expected": found.map(|found| &found.expected),
                "got": found.map(|found| &found.got),
                "diagnosis": diagnosis,
                "reason": report.map_or(outcome.as_ref().err(), |report| report.reason.as_ref()).map(|it| it.text(locale)),
                "message": report.map(|report| &report.message),
                "notes": notes,
                "replay": replay,
            }
        })
    })
}
