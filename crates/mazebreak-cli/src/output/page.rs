//! The page that replays a search.

use std::io::Write;
use std::path::Path;

use mazebreak::Minimize;
use mazebreak_explain::{Count, MOST_BREAKS, Options, Refusal};

use crate::failure::{Failure, warn};
use crate::files::Target;
use crate::task::Task;

/// Writes the page, and warns of any way in which its lessons answer another question than the task's.
pub fn save(task: &Task, target: &Target) -> Result<(), Failure> {
    // A page gets passed on, and the folders that lead to its maze are nobody else's business.
    let title = Path::new(&task.name).file_name().unwrap_or_default().to_string_lossy();
    let options = Options { title: &title, language: None, count: Count::for_format(task.map.summary()) };
    let page = mazebreak_explain::page(task.map.grid(), &task.query, options).map_err(|refusal| {
        let remedy = match refusal {
            Refusal::Diagonals => "give --moves 4, or draw",
            Refusal::Costs => "leave out --costs and --break-cost, or draw",
            Refusal::Limits => "leave out hardness, --break-depth and --max-cost, or draw",
            Refusal::TooLarge(..) | Refusal::OffGrid(_) => "draw",
        };
        let name = &task.name;
        Failure::new(format_args!(
            "{name}: {refusal}: {remedy} the route with `mazebreak solve -o route.svg`"
        ))
    })?;
    if task.query.minimize() == Minimize::Breaks {
        warn("the lessons look for the fewest steps, not the fewest breaks");
    }
    if task.query.breaks() > MOST_BREAKS {
        warn(format_args!("the lesson on breaks draws a layer for each, and so allows only {MOST_BREAKS}"));
    }
    target.write(|out| out.write_all(page.as_bytes()))
}
