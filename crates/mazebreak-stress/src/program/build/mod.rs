//! Builds a source file in a temporary folder, much as a judge would.

mod builder;
mod jvm;
mod native;
mod scripts;
mod stack;
mod tool;

pub use builder::{Builder, Built, rename};
use mazebreak_judge::Language;

use crate::error::Error;

pub fn build(builder: &Builder<'_>) -> Result<Built, Error> {
    match builder.source.language {
        Language::C => native::c(builder),
        Language::Cpp => native::cpp(builder),
        Language::Go => native::go(builder),
        Language::Java => jvm::java(builder),
        Language::JavaScript => scripts::javascript(builder),
        Language::Kotlin => jvm::kotlin(builder),
        Language::Python => scripts::python(builder),
        Language::Rust => native::rust(builder),
    }
}
