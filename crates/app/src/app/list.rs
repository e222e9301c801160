//! The one list of the kinds of game, and the command lines of the two screens, which lead to them. No other file
//! outside `games/` names one. The command lines are here so that `gridwise` can write their manual pages too.

use std::path::Path;

use crate::games::{Catalog, Start, line, word};
use crate::{Result, refuse};

/// In the order of their tabs.
pub fn catalog() -> Catalog {
    Catalog(vec![&line::KInARow, &word::Wordie, &line::training::Training, &line::friend::Friends])
}

/// Only games of k in a row come in other programs' files, and that reader also takes a save of any kind.
pub(super) fn open_file(path: &Path) -> Result<Start> {
    Ok(Start::Import(Box::new(line::import(path, &Default::default())?)))
}

/// Tic-tac-toe, gomoku, renju and Wordie in the terminal. With no options it carries on with your last game.
#[derive(clap::Parser)]
#[command(name = "gridwise-tui", version, after_help = ScreenArgs::examples("gridwise-tui"))]
#[group(skip)]
pub struct TerminalArgs {
    #[command(flatten)]
    pub game: ScreenArgs,
    /// Draw with plain ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
}

/// Tic-tac-toe, gomoku, renju and Wordie in a window. With no options it carries on with your last game.
#[derive(clap::Parser)]
#[command(name = "gridwise-gui", version, after_help = ScreenArgs::examples("gridwise-gui"))]
#[group(skip)]
pub struct WindowArgs {
    #[command(flatten)]
    pub game: ScreenArgs,
}

// What the two have in common. A doc comment here would replace each program's own.
#[derive(Clone, Debug, clap::Args)]
pub struct ScreenArgs {
    #[command(flatten)]
    line: line::Args,
    #[command(subcommand)]
    other: Option<OtherGame>,
}

#[derive(Clone, Debug, clap::Subcommand)]
enum OtherGame {
    /// Play Wordie, the word-guessing game
    Wordie(Box<word::Args>),
    /// Play a friend, by the link that they sent
    Join(line::friend::JoinArgs),
    /// Solve puzzles that suit your rating, or your own mistakes
    Puzzle(line::training::Args),
    /// Take a lesson
    Lesson(line::training::LessonArgs),
    /// Play the lines of your own studies from memory
    Drill(line::training::DrillArgs),
}

impl ScreenArgs {
    /// For the end of `--help`.
    pub fn examples(program: &str) -> String {
        let examples = [
            "--opponent expert --as o",
            "--opponent human --name Ann",
            "--game renju",
            "--game 7x6x4",
            "game.sgf",
            "wordie --daily",
            "puzzle --theme fours",
        ];
        let lines = examples.map(|example| format!("\n  {program} {example}"));
        format!("Examples:{}", lines.concat())
    }

    pub fn start(&self) -> Result<Start> {
        let has_options = self.line != line::Args::default();
        match &self.other {
            Some(OtherGame::Join(_)) if has_options => {
                refuse!("Only --name goes with \"join\", after the link.")
            }
            Some(OtherGame::Join(args)) => args.start(),
            Some(OtherGame::Wordie(_)) if has_options => refuse!(
                "Wordie's options go after \"wordie\", and it takes none of the other games'."
            ),
            Some(OtherGame::Drill(_)) if has_options => {
                refuse!("The drill's options go after \"drill\".")
            }
            Some(_) if has_options => {
                refuse!("A puzzle's options go after \"puzzle\", and a lesson takes none.")
            }
            Some(OtherGame::Wordie(args)) => args.start(),
            Some(OtherGame::Puzzle(args)) => args.start(),
            Some(OtherGame::Lesson(args)) => Ok(args.start()),
            Some(OtherGame::Drill(args)) => Ok(args.start()),
            None if has_options => self.line.start(),
            None => Ok(Start::Resume),
        }
    }
}
