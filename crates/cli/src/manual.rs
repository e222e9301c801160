//! Shell completions and the manual page, made from the definitions of the commands.

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use gridwise_app::Result;

use crate::args::Cli;

pub fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridwise", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// One page, with a section for each command.
pub fn page() -> Result<String> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (main, mut page) = (Man::new(command.clone()), Vec::new());
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    describe(&mut command, &mut page);
    Ok(page)
}

fn describe(command: &mut clap::Command, page: &mut String) {
    let name = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
    let help = command
        .clone()
        .term_width(72)
        .render_help()
        .to_string()
        .replace('\\', "\\e")
        .replace('-', "\\-");
    let lines: Vec<_> = help.lines().map(|line| format!("\\&{line}")).collect();
    page.push_str(&format!(".SH \"{name}\"\n.nf\n{}\n.fi\n", lines.join("\n")));
    command.get_subcommands_mut().for_each(|command| describe(command, page));
}
