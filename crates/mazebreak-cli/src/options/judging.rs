//! The options of `judge`, `test` and `cases`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use mazebreak_judge::{Locale, PROBLEMS, Problem};

use super::rules::one_of;

/// Parses a problem's id, or a bare number that only one problem has.
#[derive(Clone)]
pub struct ProblemName;

impl TypedValueParser for ProblemName {
    type Value = &'static Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        name: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let has_number = |problem: &&Problem| {
            problem
                .id
                .split_once('-')
                .is_some_and(|(_, number)| name == number && number.parse::<u32>().is_ok())
        };
        match PROBLEMS.iter().filter(has_number).collect::<Vec<_>>()[..] {
            [problem] => Ok(problem),
            [first, second, ..] => {
                let message =
                    format!("several problems have that number: write {} or {}", first.id, second.id);
                Err(command.clone().error(ErrorKind::InvalidValue, message))
            }
            [] => {
                let id = PossibleValuesParser::new(ids()).parse_ref(command, arg, name)?;
                Ok(Problem::find(&id).expect("clap has checked the id"))
            }
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(ids().map(PossibleValue::new)))
    }
}

fn ids() -> impl Iterator<Item = &'static str> {
    PROBLEMS.iter().map(|problem| problem.id)
}

#[derive(clap::Args)]
pub struct LocaleOption {
    /// The language of the results [default: the system's]
    #[arg(long, value_parser = one_of(&[("en", Locale::English), ("ko", Locale::Korean)]))]
    locale: Option<Locale>,
}

impl LocaleOption {
    pub fn get(&self) -> Locale {
        let is_korean = || sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ko"));
        self.locale.unwrap_or_else(|| if is_korean() { Locale::Korean } else { Locale::English })
    }
}
