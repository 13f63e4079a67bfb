use std::collections::BTreeMap;
use std::io::{self, Write};

use super::Finding;
use crate::output::json::{self, object};

pub fn write(out: &mut dyn Write, Finding { report, seed, replay, .. }: &Finding) -> io::Result<()> {
    let found = report.counterexample.as_ref();
    let diagnosis = report.diagnosis.as_ref();
    json::line(out, |json| {
        object! { json;
            "schema": 1,
            "verdict": report.verdict.code(),
            "cases": report.cases,
            "seed": seed,
            "input": found.map(|found| &found.input),
            "expected": found.map(|found| &found.expected),
            "got": found.map(|found| &found.got),
            "diagnosis": diagnosis.map(|diagnosis| BTreeMap::from([("kind", diagnosis.kind), ("text", &diagnosis.text)])),
            "reason": report.reason,
            "message": report.message,
            "notes": report.notes,
            "replay": replay,
        }
    })
}
