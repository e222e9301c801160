//! The one list of the kinds of game. No other file outside `games/` names one.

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

// The command line of the terminal UI and the window. A doc comment here would replace each program's own.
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
    Wordie(word::Args),
    /// Play a friend, by the link that they sent
    Join(line::friend::JoinArgs),
    /// Solve puzzles that suit your rating, or your own mistakes
    Puzzle(line::training::Args),
    /// Take a lesson
    Lesson(line::training::LessonArgs),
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
        examples
            .iter()
            .fold("Examples:".into(), |text, example| format!("{text}\n  {program} {example}"))
    }

    pub fn start(&self) -> Result<Start> {
        match &self.other {
            Some(OtherGame::Join(_)) if self.line != line::Args::default() => {
                refuse!("Only --name goes with \"join\", after the link.")
            }
            Some(OtherGame::Join(args)) => args.start(),
            Some(OtherGame::Wordie(_)) if self.line != line::Args::default() => refuse!(
                "Wordie's options go after \"wordie\", and it takes none of the other games'."
            ),
            Some(_) if self.line != line::Args::default() => {
                refuse!("A puzzle's options go after \"puzzle\", and a lesson takes none.")
            }
            Some(OtherGame::Wordie(args)) => args.start(),
            Some(OtherGame::Puzzle(args)) => args.start(),
            Some(OtherGame::Lesson(args)) => Ok(args.start()),
            None if self.line == line::Args::default() => Ok(Start::Resume),
            None => self.line.start(),
        }
    }
}
