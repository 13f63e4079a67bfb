//! The tester, with a browser's worker to run the program.

mod host;
mod report;

use std::path::Path;
use std::time::Duration;

use host::{BrowserHost, Refusal, Runner};
use mazebreak_judge::{
    Config, Execution, Language, Limits, Message, PROBLEMS, Problem, Report, Site, Source,
};
use mazebreak_judge::{check_files, missing_library};
use report::bilingual;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// A browser may be this many times as slow as a judge, so only such an overrun counts.
const SLOWDOWN: u32 = 3;
const SEARCH_TIME: Duration = Duration::from_secs(3);
/// What Chromium, Firefox and Python say when the stack is full.
const STACK_OVERFLOW: [&str; 3] =
    ["Maximum call stack size exceeded", "too much recursion", "Stack overflow"];

/// As JSON.
#[wasm_bindgen]
pub fn problems() -> String {
    let describe = |problem: &Problem| {
        let about = bilingual(&problem.about());
        json!({ "id": problem.id, "about": about, "layout": problem.layout(), "function": problem.function })
    };
    PROBLEMS.iter().map(describe).collect::<Value>().to_string()
}

/// Gives the report as JSON.
#[wasm_bindgen]
pub async fn check(
    problem: String,
    is_python: bool,
    text: String,
    runner: Runner,
) -> Result<String, JsValue> {
    let problem = Problem::find(&problem).ok_or("there is no such problem")?;
    let (name, language) =
        if is_python { ("solution.py", Language::Python) } else { ("solution.js", Language::JavaScript) };
    let mut notes = Vec::new();
    let source = Source::new(Path::new(name), language, &text, &mut notes);
    match test(problem, &source, &BrowserHost(runner)).await {
        Ok(mut report) => {
            report.notes.splice(0..0, notes);
            Ok(report::json(&report).to_string())
        }
        Err(Refusal::Untestable(why)) => {
            Ok(json!({ "verdict": null, "headline": [bilingual(&why)] }).to_string())
        }
        Err(Refusal::Broken(error)) => Err(error),
    }
}

async fn test(problem: &'static Problem, source: &Source, host: &BrowserHost) -> Result<Report, Refusal> {
    let program = json!({
        "language": if source.language == Language::Python { "python" } else { "javascript" },
        "text": source.text,
        "function": source.function(problem)?,
        "isLeetCode": problem.site() == Site::LeetCode,
    });
    if let Some(message) = host.build(&program).await? {
        return Ok(Report::not_compiled(message));
    }
    let usual = problem.limits(Some(source.language));
    let limits = Limits { time: usual.time * SLOWDOWN, ..usual };
    let config = Config { seed: 1, limits, has_grace: false, search_time: SEARCH_TIME };
    let mut report = mazebreak_judge::test(problem, host, config, &[], vet).await?;
    // That note's remedy is a flag of the command.
    report.notes.retain(|note| *note != Message::new("note-slow-machine"));
    if lacked_stack(&report) {
        return Err(Message::new("error-browser-stack").into());
    }
    Ok(report)
}

/// A judge's stack is far larger, so an overflow shows a fault only if the input is small.
fn lacked_stack(report: &Report) -> bool {
    let (Some(found), Some(errors)) = (&report.counterexample, &report.message) else { return false };
    !found.is_small && STACK_OVERFLOW.iter().any(|sign| errors.contains(sign))
}

fn vet(run: &Execution) -> Result<(), Refusal> {
    match missing_library(&run.stderr) {
        Some(name) => Err(Message::new("error-browser-library").with("name", name).into()),
        None => Ok(check_files(run, "")?),
    }
}
