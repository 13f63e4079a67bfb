//! The queries of a batch, a block at a time.

use std::fs::File;

use mazebreak::Grid;
use mazebreak::format::ReadError;
use mazebreak::internal::{Queries, Request};

use crate::failure::{Failure, warn};
use crate::options::Source;

/// This many queries are read before any is answered, so that a short file with a fault prints nothing.
const FIRST_BLOCK: usize = 4096;

pub struct Feed<'a> {
    queries: Queries<'a>,
    source: Source<'a>,
    size: Option<u64>,
    /// How the input ended, once it has.
    end: Option<Result<(), ReadError>>,
}

impl<'a> Feed<'a> {
    /// The feed, and its first queries.
    pub fn open(source: Source<'a>, grid: &Grid, check: bool) -> Result<(Self, Vec<Request>), Failure> {
        let open = || -> Result<_, ReadError> {
            let Source::File(path) = source else { return Ok((Queries::new(Source::stdin(), grid)?, None)) };
            let file = File::open(path)?;
            let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
            Ok((Queries::new(file, grid)?, size))
        };
        let (mut queries, size) = open().map_err(|error| source.blame(error))?;
        if check {
            queries.keep_published();
        }
        let (mut feed, mut first) = (Feed { queries, source, size, end: None }, Vec::new());
        feed.fill(&mut first, FIRST_BLOCK);
        feed.queries.warnings().for_each(warn);
        feed.take_error()?;
        Ok((feed, first))
    }

    /// The size of the input in bytes, unless it is a stream.
    pub fn size(&self) -> Option<u64> {
        self.size
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// Adds up to `count` queries. A fault ends the feed, and waits in [`Feed::take_error`], so that the
    /// lines above it are answered whatever the number of threads.
    pub fn fill(&mut self, block: &mut Vec<Request>, count: usize) {
        let full = block.len() + count;
        while self.end.is_none() && block.len() < full {
            match self.queries.read() {
                Ok(Some(request)) => block.push(request),
                ended => self.end = Some(ended.map(drop)),
            }
        }
    }

    pub fn take_error(&mut self) -> Result<(), Failure> {
        let end = self.end.as_mut().map_or(Ok(()), |end| std::mem::replace(end, Ok(())));
        end.map_err(|error| self.source.blame(error))
    }
}
