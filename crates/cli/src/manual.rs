//! Shell completions and the manual pages, made from the definitions of the commands.

use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use clap_mangen::Man;
use gridwise_app::{Result, TerminalArgs, WindowArgs};
use gridwise_core::line::ai::Level;
use gridwise_core::line::{Rule, Side};

use crate::args::Cli;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Program {
    #[default]
    Gridwise,
    GridwiseTui,
    GridwiseGui,
}

impl Program {
    fn command(self) -> clap::Command {
        match self {
            Self::Gridwise => Cli::command(),
            Self::GridwiseTui => TerminalArgs::command(),
            Self::GridwiseGui => WindowArgs::command(),
        }
    }
}

pub fn completions(shell: Shell, program: Program) -> String {
    let mut command = program.command();
    command.build();
    let (mut command, mut script) = (with_values(command), Vec::new());
    let name = command.get_name().to_owned();
    clap_complete::generate(shell, &mut command, name, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// The options' own parsers take more spellings and explain their refusals, so clap knows these only here.
fn with_values(command: clap::Command) -> clap::Command {
    let offer = |arg: clap::Arg| {
        let levels = Level::ALL.iter().map(Level::to_string);
        let values: Vec<String> = match arg.get_long() {
            Some("game") => ["tictactoe", "gomoku", "renju"].map(String::from).into(),
            Some("rule") => Rule::ALL.map(|rule| rule.to_string()).into(),
            Some("level" | "player") => levels.collect(),
            Some("opponent") => levels.chain(["human".into(), "adaptive".into()]).collect(),
            Some("as" | "first" | "to-move") => Side::BOTH.map(|side| side.to_string()).into(),
            _ => return arg,
        };
        arg.value_parser(PossibleValuesParser::new(values))
    };
    command.mut_args(offer).mut_subcommands(with_values)
}

/// One page, with a section for each command.
pub fn page(program: Program) -> Result<String> {
    let mut command = program.command().disable_help_subcommand(true);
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
