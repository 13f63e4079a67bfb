//! Where the answers of a batch go, as they come.

use std::io::{self, Seek, Write};

use mazebreak::format::Frame;
use mazebreak::{Error, Grid, Query, Solver};
use mazebreak_batch::Trip;

use super::check::Check;
use super::queries::QueryLine;
use crate::answer::Answer;
use crate::failure::{Failure, Outcome, Status};
use crate::files::{AtomicFile, Destination, FileKind};
use crate::output::{self, Stdout, csv, json, npy, number};
use crate::progress::Progress;

pub const KINDS: &[FileKind] = &[FileKind::Json, FileKind::Csv, FileKind::Npy];

const CSV_HEADER: [&str; 5] = ["from_row", "from_col", "to_row", "to_col", "cost"];

/// A cost, and the whole answer if JSON is wanted.
pub struct Reply(Option<f64>, Option<Box<Answer>>);

impl Reply {
    pub fn cost(solver: &mut Solver, grid: &Grid, query: &Query) -> Result<Reply, Error> {
        Ok(Reply(solver.cost(grid, query)?, None))
    }

    pub fn costs(solver: &mut Solver, grid: &Grid, query: &Query) -> Result<Vec<Reply>, Error> {
        Ok(solver.distances(grid, query)?.into_iter().map(|cost| Reply(cost, None)).collect())
    }

    pub fn whole(solver: &mut Solver, grid: &Grid, query: &Query) -> Result<Reply, Error> {
        let answer = Answer::solve(solver, grid, query, false)?;
        let cost = if let Answer::Route(route) = &answer { Some(route.cost()) } else { None };
        Ok(Reply(cost, Some(Box::new(answer))))
    }

    fn write_line(&self, out: &mut impl Write, is_json: bool, frame: Option<&Frame>) -> io::Result<()> {
        match self {
            Reply(_, Some(answer)) if is_json => json::write(out, answer, frame),
            Reply(cost, _) => number::batch_line(out, *cost),
        }
    }
}

pub struct Printer<'a> {
    /// `None` once its pipe has closed, if files are still to be finished.
    out: Option<Stdout>,
    json: bool,
    files: Vec<(FileKind, AtomicFile)>,
    check: Option<Check>,
    frame: Option<&'a Frame>,
    progress: &'a Progress,
    count: usize,
}

impl<'a> Printer<'a> {
    pub fn new(
        to: &Destination,
        check: bool,
        frame: Option<&'a Frame>,
        progress: &'a Progress,
    ) -> Result<Self, Failure> {
        let mut files = Vec::new();
        for target in &to.targets {
            let mut file = AtomicFile::create(&target.path)?;
            file.write(|out| match target.kind {
                FileKind::Csv => csv::table(out, &CSV_HEADER, std::iter::empty::<[f64; 5]>()),
                FileKind::Npy => npy::stream_header(out, 0),
                _ => Ok(()),
            })?;
            files.push((target.kind, file));
        }
        let check = check.then(Check::default);
        Ok(Printer { out: Some(output::stdout()), json: to.json, files, check, frame, progress, count: 0 })
    }

    pub fn wants_routes(&self) -> bool {
        self.json || self.files.iter().any(|(kind, _)| *kind == FileKind::Json)
    }

    /// Prints the replies up to the first that failed.
    pub fn print(&mut self, replies: Vec<(QueryLine, Result<Reply, Error>)>) -> Result<(), Failure> {
        let answered = || replies.iter().map_while(|(line, reply)| Some((line, reply.as_ref().ok()?)));
        let (frame, progress, is_json) = (self.frame, self.progress, self.json);
        progress.suspend(|| {
            self.on_stdout(|out| {
                answered().try_for_each(|(_, reply)| reply.write_line(out, is_json, frame))?;
                out.flush()
            })
        })?;
        let costs = || answered().map(|(line, reply)| (line.trip, reply.0.unwrap_or(f64::INFINITY)));
        let row = |(Trip { start, goal, .. }, cost)| {
            [start.row, start.col, goal.row, goal.col].map(|index| index as f64).into_iter().chain([cost])
        };
        for (kind, file) in &mut self.files {
            file.write(|out| match kind {
                FileKind::Json => answered().try_for_each(|(_, reply)| reply.write_line(out, true, frame)),
                FileKind::Npy => costs().try_for_each(|(_, cost)| out.write_all(&cost.to_ne_bytes())),
                _ => csv::table(out, &[], costs().map(row)),
            })?;
        }
        if let Some(check) = &mut self.check {
            answered().for_each(|(line, reply)| check.compare(line, reply.0));
        }
        self.count += replies.len();
        if let Some((last, _)) = replies.last() {
            progress.set(last.offset, || format!("{} queries", self.count));
        }
        Ok(replies.into_iter().try_for_each(|(_, reply)| reply.map(drop))?)
    }

    /// A closed pipe ends the batch, unless a file or a verdict is still to come.
    fn on_stdout(&mut self, write: impl FnOnce(&mut Stdout) -> io::Result<()>) -> Result<(), Failure> {
        match self.out.as_mut().map_or(Ok(()), write).map_err(Failure::from) {
            Err(Failure::ClosedPipe) if !self.files.is_empty() || self.check.is_some() => {
                self.out = None;
                Ok(())
            }
            written => written,
        }
    }

    pub fn finish(self) -> Outcome {
        for (kind, mut file) in self.files {
            if kind == FileKind::Npy {
                file.write(|out| out.rewind().and_then(|()| npy::stream_header(out, self.count)))?;
            }
            file.commit()?;
        }
        self.progress.suspend(|| self.check.map_or(Ok(Status::Answered), |check| check.verdict(self.count)))
    }
}
