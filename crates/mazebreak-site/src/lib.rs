//! What the web site needs beyond the npm package. Its callers are in `web/src/workers`.

#[cfg(feature = "checker")]
mod checker;
#[cfg(feature = "mazes")]
mod mazes;
