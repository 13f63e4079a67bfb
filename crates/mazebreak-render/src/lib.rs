//! Draws an answer as SVG, PNG or terminal text.
//!
//! ```
//! use mazebreak::{Grid, Pos, Query, Solver};
//! use mazebreak_render::{Figure, Terminal};
//!
//! let grid: Grid = ".#.. .#..".parse()?;
//! let query = Query::new(Pos::new(0, 0), Pos::new(0, 3)).with_breaks(1);
//! let route = Solver::new().solve(&grid, &query)?.expect("there is a route");
//! let figure = Figure::route(&grid, &route);
//! assert!(figure.text(Terminal::PLAIN).starts_with("S B > G\n. # . .\n"));
//! assert!(figure.svg().starts_with("<svg"));
//! # Ok::<(), mazebreak::Error>(())
//! ```
//!
//! A [`Figure`] says what is on the map. `terminal` draws that in characters; `picture` lays it out as a
//! scene of shapes, which `scene` writes as SVG or PNG. Memory grows with the drawing, never with the grid.

mod blocks;
mod figure;
mod numbers;
mod overlay;
mod palette;
mod picture;
mod ranking;
mod scene;
mod terminal;

pub use figure::Figure;
pub use terminal::Terminal;
