use std::io::{self, Write};

use crate::failure::{Outcome, Status};
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazebreak man > mazebreak.1 && man ./mazebreak.1")]
pub struct Man {}

impl Man {
    pub fn run(self, program: clap::Command) -> Outcome {
        output::print(|out| write_page(program, out))?;
        Ok(Status::Answered)
    }
}

/// One page for all the commands, where clap would give a page to each.
fn write_page(program: clap::Command, out: &mut dyn Write) -> io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let page = clap_mangen::Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    out.write_all(subsections(|out| page.render_extra_section(out))?.replace(".SS EXTRA", ".PP").as_bytes())?;
    page.render_options_section(out)?;
    for command in program.get_subcommands() {
        writeln!(out, ".SH \"MAZEBREAK {}\"", command.get_name().to_uppercase())?;
        let page = clap_mangen::Man::new(command.clone());
        let text = subsections(|out| {
            page.render_description_section(out)?;
            page.render_synopsis_section(out)?;
            page.render_options_section(out)?;
            page.render_extra_section(out)
        })?;
        out.write_all(text.replace(".SS DESCRIPTION\n", "").replace(".SS EXTRA", ".PP").as_bytes())?;
    }
    page.render_version_section(out)
}

/// What `render` writes, with its headings one level lower.
fn subsections(render: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<String> {
    let mut text = Vec::new();
    render(&mut text)?;
    Ok(String::from_utf8_lossy(&text).replace("\n.SH ", "\n.SS "))
}
