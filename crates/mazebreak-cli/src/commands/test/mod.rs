mod finding;
mod json;
mod options;
mod roster;
mod text;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use finding::Finding;
use mazebreak_explain::{MOST_BREAKS, MOST_SIDE};
use mazebreak_judge::{Counterexample, Example, Locale, Message, Report, Verdict};
use mazebreak_stress::{Error, Options, Subject};
pub use options::Test;

use crate::failure::{Failure, Outcome, Status};
use crate::files::{FileKind, case_files};
use crate::progress::Progress;
use crate::{escape, interrupt, output};

impl Test {
    pub fn run(self) -> Outcome {
        let (to, locale) = (self.output.destination(&[FileKind::Json, FileKind::Csv])?, self.locale.get());
        let refuse = |message: Message| Failure::new(message.text(locale));
        let (subjects, is_class) = (self.subjects().map_err(refuse)?, self.is_class());
        let examples = self.cases.as_ref().map(|folder| case_files::read_all(folder, self.problem));
        let examples = examples.transpose().map_err(refuse)?.unwrap_or_default();
        self.save.iter().try_for_each(|folder| case_files::create_folder(folder, locale))?;

        let mut findings = Vec::new();
        for (index, subject) in subjects.iter().enumerate() {
            let label =
                if is_class { format!("{}/{}", index + 1, subjects.len()) } else { self.problem.id.into() };
            match self.examine(subject, &examples, label, locale) {
                Err(refusal) if !is_class => return Err(refuse(refusal)),
                outcome => findings.push(self.finding(subject, outcome)?),
            }
        }
        for target in to.targets {
            target.write(|out| match target.kind {
                FileKind::Csv => roster::csv(out, &findings, locale),
                _ => json::write(out, &findings, locale),
            })?;
        }
        match (to.json, &findings[..]) {
            (true, _) => output::print(|out| json::write(out, &findings, locale))?,
            (_, [finding @ Finding { outcome: Ok(report), .. }]) if !is_class => {
                output::print_styled(|out| text::write(out, finding, report, locale))?;
            }
            _ => output::print_styled(|out| roster::table(out, &findings, locale))?,
        }
        let outcomes = || findings.iter().map(|finding| &finding.outcome);
        match outcomes().filter(|outcome| outcome.is_err()).count() {
            _ if outcomes().flatten().any(|report| report.verdict != Verdict::Accepted) => {
                Ok(Status::Negative)
            }
            0 => Ok(Status::Answered),
            count => Err(refuse(Message::new("error-untested").with("count", count))),
        }
    }

    fn examine(
        &self,
        subject: &Subject,
        examples: &[Example],
        label: String,
        locale: Locale,
    ) -> Result<Report, Message> {
        // The programs are in process groups of their own, which Ctrl-C does not reach. So the handler asks
        // the tester to end them, and waits until it has.
        let (stop, (running, finished)) = (Arc::new(AtomicBool::new(false)), mpsc::channel::<()>());
        let stop_flag = Arc::clone(&stop);
        let _on_interrupt = interrupt::on_interrupt(move || {
            stop_flag.store(true, Ordering::Relaxed);
            _ = finished.recv();
        });
        // Dropped before the guard, which waits for the handler.
        let _running = running;

        let bar = Progress::start(label, None);
        let progress =
            &|activity, runs: usize| bar.set(0, || Message::new(activity).with("count", runs).text(locale));
        let (seed, time_limit, threads) = (self.seed, self.time_limit, self.threads.count());
        let options = Options {
            seed,
            time_limit,
            search_time: self.search_time(),
            examples,
            threads,
            stop: &stop,
            progress,
        };
        mazebreak_stress::test(self.problem, subject, options).map_err(|error| match error {
            Error::Refusal(message) => message,
            Error::Compile(_) | Error::Interrupted => Message::new("error-interrupted"),
        })
    }

    /// Saves the failing input, if that was asked for.
    fn finding(&self, subject: &Subject, outcome: Result<Report, Message>) -> Result<Finding, Failure> {
        let found = outcome.as_ref().ok().and_then(|report| report.counterexample.as_ref());
        let save = |(folder, found): (_, &Counterexample)| {
            case_files::add(folder, self.problem, &found.input, &format!("{}\n", found.expected))
        };
        let saved = self.save.as_deref().zip(found).map(save).transpose()?;
        let has_lesson = |found: &Counterexample| {
            let fits = found.shapes.iter().flatten().all(|&side| side <= MOST_SIDE);
            fits && found.lesson_budget.is_some_and(|budget| budget <= MOST_BREAKS)
        };
        let explain = found.is_some_and(has_lesson).then(|| {
            let file = saved.as_ref().map_or("FILE".into(), |path| escape::for_shell(path.as_os_str()));
            format!("mazebreak explain {file} --format {} -o lesson.html", self.problem.id)
        });
        let source = if let Subject::Source(path) = subject { Some(path.clone()) } else { None };
        Ok(Finding { source, outcome, seed: self.seed, replay: self.replay(subject), saved, explain })
    }
}
