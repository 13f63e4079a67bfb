//! The rules, cases and mistakes that several problems share.

pub mod fire;
pub mod keys;
pub mod library;
pub mod spread;
pub mod walls;
