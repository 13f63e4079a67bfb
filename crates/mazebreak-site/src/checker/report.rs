//! A report in both languages at once, so that the page can switch. `web/src/check/report.ts` shows it.

use std::iter;

use mazebreak_judge::{Counterexample, Drawing, Glyph, Locale, Message, Report, Verdict};
use serde_json::{Value, json};

pub fn bilingual(message: &Message) -> Value {
    in_both(|locale| message.text(locale))
}

fn in_both(text: impl Fn(Locale) -> String) -> Value {
    json!({ "en": text(Locale::English), "ko": text(Locale::Korean) })
}

fn passage(title: &Message, text: &str) -> Value {
    json!({ "title": bilingual(title), "text": text })
}

pub fn json(report: &Report) -> Value {
    let is_slow = report.verdict == Verdict::TimeLimit;
    let headline = if is_slow { Message::new("verdict-far-over") } else { report.headline() };
    let remark = |title: Message, text, is_diagnosis| json!({ "title": bilingual(&title), "text": text, "isDiagnosis": is_diagnosis });
    let diagnosis = report.diagnosis.iter().map(|diagnosis| {
        let title = Message::new("label-diagnosis").with("kind", diagnosis.kind);
        remark(title, in_both(|locale| diagnosis.text(locale)), true)
    });
    let notes = report.notes.iter().map(|note| remark(Message::new("label-note"), bilingual(note), false));
    json!({
        "verdict": report.verdict.code(),
        "headline": iter::once(&headline).chain(&report.reason).map(bilingual).collect::<Value>(),
        "counterexample": report.counterexample.as_ref().map(|found| counterexample(found, report.verdict)),
        "message": report.message.as_ref().map(|text| passage(&report.message_title(), text)),
        "remarks": diagnosis.chain(notes).collect::<Value>(),
    })
}

fn counterexample(found: &Counterexample, verdict: Verdict) -> Value {
    let answers = [("label-expected", &found.expected), ("label-got", &found.got)];
    json!({
        "input": passage(&found.title(), &found.input),
        "answers": answers.map(|(label, text)| passage(&Message::new(label), text)),
        "drawing": found.drawing.as_ref().map(drawing),
        "hasLesson": verdict == Verdict::WrongAnswer && found.drawing.is_some() && found.lesson_budget.is_some(),
    })
}

fn drawing(Drawing { title, floors, legend }: &Drawing) -> Value {
    let glyph = |Glyph { symbol, costs }: &Glyph| json!({ "symbol": symbol, "costs": costs });
    let floor = |rows: &Vec<Vec<Glyph>>| {
        rows.iter().map(|row| row.iter().map(glyph).collect::<Value>()).collect::<Value>()
    };
    json!({
        "title": bilingual(title),
        "floors": floors.iter().map(floor).collect::<Value>(),
        "legend": legend.iter().map(bilingual).collect::<Value>(),
    })
}
