//! Where the answers of a batch go, as they come.

use std::io::{Seek, Write};

use mazebreak::format::Frame;
use mazebreak::internal::Request;
use mazebreak::{Error, Route};

use super::check::Check;
use crate::answer::Answer;
use crate::failure::{Failure, Outcome, Status};
use crate::output::{self, Draft, Kind, Stdout, Target, csv, json, npy, number};
use crate::progress::Progress;

pub const KINDS: &[Kind] = &[Kind::Json, Kind::Csv, Kind::Npy];

pub enum Reply {
    Cost(Option<f64>),
    Whole(Box<Answer>),
}

impl Reply {
    fn cost(&self) -> Option<f64> {
        match self {
            Reply::Cost(cost) => *cost,
            Reply::Whole(answer) => match &**answer {
                Answer::Route(route) => Some(route.cost()),
                _ => None,
            },
        }
    }

    /// A measure of its memory.
    pub fn steps_held(&self) -> usize {
        let Reply::Whole(answer) = self else { return 0 };
        match &**answer {
            Answer::Route(route) => route.steps(),
            Answer::NoRoute(why) => why.needed().map_or(0, Route::steps),
            _ => 0,
        }
    }
}

pub struct Sink<'a> {
    /// `None` once its pipe has closed, if files are still to be finished.
    out: Option<Stdout>,
    json: bool,
    files: Vec<(Kind, Draft)>,
    check: Option<Check>,
    frame: Option<&'a Frame>,
    progress: &'a Progress,
    count: usize,
}

impl<'a> Sink<'a> {
    pub fn new(
        json: bool,
        targets: &[Target],
        check: bool,
        frame: Option<&'a Frame>,
        progress: &'a Progress,
    ) -> Result<Self, Failure> {
        let mut files = Vec::new();
        for target in targets {
            let mut draft = Draft::create(&target.path)?;
            draft.write(|out| match target.kind {
                Kind::Csv => writeln!(out, "from_row,from_col,to_row,to_col,cost"),
                Kind::Npy => npy::header(out, npy::FLOAT64, &[0]),
                _ => Ok(()),
            })?;
            files.push((target.kind, draft));
        }
        let check = check.then(Check::default);
        Ok(Sink { out: Some(output::stdout()), json, files, check, frame, progress, count: 0 })
    }

    pub fn wants_routes(&self) -> bool {
        self.json || self.files.iter().any(|(kind, _)| *kind == Kind::Json)
    }

    pub fn print(
        &mut self,
        replies: impl Iterator<Item = (Request, Result<Reply, Error>)>,
    ) -> Result<(), Failure> {
        let progress = self.progress;
        progress.suspend(|| {
            for (request, reply) in replies {
                self.print_one(&request, &reply?)?;
            }
            self.on_stdout(Write::flush)
        })
    }

    fn print_one(&mut self, request: &Request, reply: &Reply) -> Result<(), Failure> {
        let (cost, frame, json) = (reply.cost(), self.frame, self.json);
        self.on_stdout(|out| match reply {
            Reply::Whole(answer) if json => json::write(out, answer, frame),
            _ => number::batch_line(out, cost),
        })?;
        for (kind, draft) in &mut self.files {
            let Request { start, goal, .. } = request;
            let ends = [start.row, start.col, goal.row, goal.col].map(|index| index as f64);
            let cost = [cost.unwrap_or(f64::INFINITY)];
            draft.write(|out| match (*kind, reply) {
                (Kind::Json, Reply::Whole(answer)) => json::write(out, answer, frame),
                (Kind::Npy, _) => npy::floats(out, cost),
                _ => csv::line(out, ends.into_iter().chain(cost)),
            })?;
        }
        if let Some(check) = &mut self.check {
            check.compare(request, cost);
        }
        self.count += 1;
        Ok(())
    }

    /// A closed pipe ends the batch, unless a file or a verdict is still to come.
    fn on_stdout(&mut self, write: impl FnOnce(&mut Stdout) -> std::io::Result<()>) -> Result<(), Failure> {
        match self.out.as_mut().map_or(Ok(()), write).map_err(Failure::from) {
            Err(Failure::ClosedPipe) if !self.files.is_empty() || self.check.is_some() => {
                self.out = None;
                Ok(())
            }
            written => written,
        }
    }

    pub fn finish(self) -> Outcome {
        for (kind, mut draft) in self.files {
            if kind == Kind::Npy {
                draft
                    .write(|out| out.rewind().and_then(|()| npy::header(out, npy::FLOAT64, &[self.count])))?;
            }
            draft.commit()?;
        }
        self.progress.suspend(|| self.check.map_or(Ok(Status::Answered), |check| check.verdict(self.count)))
    }
}
