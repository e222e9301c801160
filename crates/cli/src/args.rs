//! The commands. Their names, flags and JSON keys are a contract: add to them, never change them.

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use gridwise_app::games::line;
use gridwise_core::line::notation::is_address;

use crate::manual::Program;
use crate::position::PositionArgs;
use crate::{analysis, backup, explore, files, results, search, serve, wordie};

const EXAMPLES: &str = "\
Examples:
  gridwise                                    carry on with your last game
  gridwise play --opponent expert --as o      a new game of tic-tac-toe
  gridwise play --game renju --opponent hard
  gridwise wordie --daily
  gridwise next                               learn, from tic-tac-toe to renju
  gridwise puzzle --daily
  gridwise analyze --moves \"a1 b2 c3\"
  gridwise review game.psq
  gridwise solve --game 6x5x4
  gridwise wordie suggest crane:bybbg

\"gridwise-tui\" plays full-screen in a terminal, and \"gridwise-gui\" in a window.";

/// Tic-tac-toe, gomoku, renju and Wordie, with a history you can travel through and a coach that tells you why
#[derive(Parser)]
#[command(name = "gridwise", version, after_help = EXAMPLES)]
pub struct Cli {
    /// Print only JSON, one object a line
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(
        flatten,
        next_help_heading = "Options of play, which is the command if none is given"
    )]
    pub play: line::Args,
}

// Only the command that is run has its options built, which shortens every start. A doc comment on a struct of
// options would then replace the command's description.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Play k in a row line by line; any option starts a new game, and none resumes the last
    #[command(
        after_help = "Examples:\n  gridwise play --opponent human --name Ann --opponent-name Bo\n  echo b2 | gridwise play --seed 1 --json"
    )]
    Play(line::Args),
    /// Play Wordie, the word-guessing game, or ask its solver
    #[command(
        after_help = "Examples:\n  gridwise wordie --daily --hard\n  gridwise wordie --length 7 --rows 8\n  gridwise wordie suggest crane:bybbg"
    )]
    Wordie(Box<wordie::Args>),
    /// Solve puzzles line by line: some that suit your rating, today's, or your own mistakes
    #[command(
        after_help = "Examples:\n  gridwise puzzle --game gomoku --theme fours\n  gridwise puzzle --daily"
    )]
    Puzzle(line::training::Args),
    /// List the puzzles; with --json, their stones and solutions too
    Puzzles(line::training::FilterArgs),
    /// Take a lesson line by line
    Lesson(line::training::LessonArgs),
    /// Play the lines of your own studies from memory
    #[command(after_help = "Examples:\n  gridwise drill openings.lib --as o\n  gridwise drill")]
    Drill(line::training::DrillArgs),
    /// List the lessons, in the order of the path
    Lessons,
    /// What to learn next, and the command that starts it
    Next,
    /// Draw a position
    #[command(after_help = "Example:\n  gridwise show --game gomoku --moves h8i9j10")]
    Show(PositionArgs),
    /// The computer's move in a position
    #[command(after_help = "Example:\n  gridwise best --moves \"b2 a1\" --level expert")]
    Best(search::Best),
    /// The true result of a position, and a move that keeps it
    #[command(
        after_help = "Examples:\n  gridwise solve --game 6x5x4\n  gridwise solve --game gomoku --x \"h8 i8 j8\" --o g7 --by fours"
    )]
    Solve(search::Solve),
    /// Every candidate move of a position, best first, with its reason
    #[command(alias = "analyse", after_help = "Example:\n  gridwise analyze --moves \"a3 c1\"")]
    Analyze(analysis::Args),
    /// Grade each move of a game
    #[command(after_help = "Example:\n  gridwise review game.sgf --time-ms 500")]
    Review(analysis::Review),
    /// The moves that the book, your games and your libraries have in a position
    #[command(
        after_help = "Examples:\n  gridwise explore --game renju --moves h8h9i9 --library D4.lib\n  gridwise explore --add renjunet.rif\n  gridwise explore --player NAME --opening kagetsu"
    )]
    Explore(Box<explore::Args>),
    /// Count the move sequences of one length
    #[command(after_help = "Example:\n  gridwise perft --game tictactoe --depth 9")]
    Perft(search::Perft),
    /// Convert a game between .json, .sgf, .lib, .psq and .txt, or draw it as .svg
    #[command(after_help = "Example:\n  gridwise convert game.psq game.sgf")]
    Convert(files::Convert),
    /// Play a friend line by line, by the link that they sent
    #[command(
        after_help = "Example:\n  gridwise join \"http://192.168.1.5:8421/?game=...\" --name Bo"
    )]
    Join(line::friend::JoinArgs),
    /// Serve games to browsers and to other copies of gridwise
    #[command(
        after_help = "Examples:\n  gridwise serve --listen 0.0.0.0\n  gridwise serve --public-url https://example.org/gridwise"
    )]
    Serve(serve::Args),
    /// Your results so far
    Stats,
    /// List, reopen or delete past games
    Games(results::Games),
    /// Write all your games, training and settings to one file
    Export(backup::Export),
    /// Add what another gridwise exported; nothing of yours is overwritten
    Import(backup::Import),
    /// Speak the Gomocup protocol on standard input and output
    Engine,
    /// Search fixed positions, and print the nodes and the speed
    Bench(search::Bench),
    /// The licences of the word lists, the font and the crates
    #[command(alias = "licences")]
    Licenses,
    /// Print a completion script for a shell
    Completions {
        shell: clap_complete::Shell,
        #[arg(value_enum, default_value_t)]
        program: Program,
    },
    /// Print a manual page
    Man {
        #[arg(value_enum, default_value_t)]
        program: Program,
    },
}

impl Cli {
    pub fn read() -> Self {
        let cli: Self = gridwise_native::arguments();
        let mistake = match (&cli.command, &cli.play.file) {
            (Some(_), _) if cli.play != line::Args::default() => {
                "options go after the command".to_owned()
            }
            (Some(Command::Wordie(args)), _) if args.has_stray_options() => {
                "options go after the command".to_owned()
            }
            // Without this, a mistyped command would be taken for a missing file.
            (None, Some(word))
                if !word.exists()
                    && word.extension().is_none()
                    && word.as_os_str() != "-"
                    && !is_address(&word.to_string_lossy()) =>
            {
                let tip = nearest_command(&word.to_string_lossy());
                let tip = tip.map(|it| format!("; did you mean {it:?}?")).unwrap_or_default();
                format!("there is no command or file {word:?}{tip}")
            }
            _ => return cli,
        };
        Self::command().error(ErrorKind::InvalidSubcommand, mistake).exit()
    }
}

/// By the measure that clap uses, which cannot help here: to it the word is a file.
fn nearest_command(word: &str) -> Option<String> {
    let cli = Cli::command();
    let rated = cli.get_subcommands().map(|it| (strsim::jaro(word, it.get_name()), it.get_name()));
    let (likeness, name) = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.7).then(|| name.to_owned())
}

#[test]
fn a_mistyped_command_is_recognised() {
    let nearest = ["stat", "reveiw", "xyz"].map(nearest_command);
    assert_eq!(nearest, [Some("stats".into()), Some("review".into()), None]);
}

#[test]
fn a_command_keeps_its_description_when_its_options_are_built() {
    let (listed, mut built) = (Cli::command(), Cli::command());
    built.build();
    for command in listed.get_subcommands() {
        let whole = built.find_subcommand(command.get_name()).unwrap();
        assert_eq!(whole.get_about(), command.get_about());
    }
}
