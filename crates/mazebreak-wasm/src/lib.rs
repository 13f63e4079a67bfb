//! The WebAssembly half of the npm package. The public classes are in js/src, which checks every argument first.
//!
//! wasm-bindgen's own conversions of slices and vectors trap when memory is refused, so arrays cross by `arrays`.

mod answers;
mod arrays;
mod cells;
mod failure;
mod flow;
mod question;
mod search;
mod solver;
