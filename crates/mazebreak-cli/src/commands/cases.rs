use std::io::Read;
use std::path::{Path, PathBuf};

use mazebreak_judge::{Locale, Message, Problem, fixed_cases};

use crate::escape;
use crate::failure::{Outcome, Status};
use crate::files::{Source, case_files};
use crate::options::{LocaleOption, ProblemName};
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazebreak cases boj-7576 -o exported
  mazebreak cases boj-7576 --validate mine.in")]
pub struct Cases {
    /// The problem's id, or its number
    #[arg(ignore_case = true, value_parser = ProblemName)]
    problem: &'static Problem,
    /// Write the cases that every test runs to this folder, as .in and .out files
    #[arg(short, long, value_name = "DIR", required_unless_present = "validate", value_hint = clap::ValueHint::DirPath)]
    output: Option<PathBuf>,
    /// Say whether these inputs obey the problem; `-` is standard input
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "output", value_hint = clap::ValueHint::FilePath)]
    validate: Vec<PathBuf>,
    #[command(flatten)]
    locale: LocaleOption,
}

impl Cases {
    pub fn run(self) -> Outcome {
        let locale = self.locale.get();
        if let Some(folder) = &self.output {
            return self.export(folder, locale);
        }
        let mut are_valid = true;
        for path in &self.validate {
            let (source, mut text) = (Source::new(Some(path)), Vec::new());
            let read = source.open()?.take(case_files::MOST_BYTES).read_to_end(&mut text);
            read.map_err(|error| source.blame(error.into()))?;
            let finding = self.problem.validate(&text);
            are_valid &= finding.is_ok();
            let line = finding.map_or_else(
                |flaw| Message::new("label-invalid").nesting("flaw", flaw),
                |()| Message::new("label-valid"),
            );
            output::print_styled(|out| writeln!(out, "{source}: {}", line.text(locale)))?;
        }
        Ok(Status::answered_if(are_valid))
    }

    fn export(&self, folder: &Path, locale: Locale) -> Outcome {
        case_files::create_folder(folder, locale)?;
        let mut count = 0;
        for [input, output] in fixed_cases(self.problem) {
            count += 1;
            case_files::write(
                &folder.join(format!("{}-fixed-{count:03}.in", self.problem.id)),
                &input,
                &output,
            )?;
        }
        let done = Message::new("label-exported").with("count", count).with("folder", escape::path(folder));
        output::print_styled(|out| writeln!(out, "{}", done.text(locale)))?;
        Ok(Status::Answered)
    }
}
