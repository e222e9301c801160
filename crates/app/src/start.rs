//! Which game to put on the table.

use crate::games::line;
use crate::games::word;
use crate::store::{GameId, Saved, Shelf};
use crate::{Result, refuse};

#[derive(Clone, Debug)]
pub enum Start {
    /// The game last played on one of these shelves, or else a new one on the first of them.
    Resume(&'static [Shelf]),
    Reopen(GameId),
    Line(line::Options),
    Wordie(word::Deal),
    /// A copy of a game from a file, and what there is to say about that file.
    Import(Box<Saved>, Vec<String>),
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
        ];
        examples
            .iter()
            .fold("Examples:".into(), |text, example| format!("{text}\n  {program} {example}"))
    }

    pub fn start(&self) -> Result<Start> {
        match &self.other {
            Some(_) if self.line != line::Args::default() => refuse!(
                "Wordie's options go after \"wordie\", and it takes none of the other games'."
            ),
            Some(OtherGame::Wordie(args)) => args.start(),
            None if self.line == line::Args::default() => Ok(Start::Resume(&Shelf::ALL)),
            None => self.line.start(),
        }
    }
}
