//! POSITION: the four ways to name one on the command line.

use std::path::PathBuf;
use std::sync::LazyLock;

use gridwise_app::games::line::{self, FileArgs, RulesArgs, SetupArgs, wording};
use gridwise_app::session::Kind;
use gridwise_app::store::{GameResult, Saved, Settings};
use gridwise_app::ui::Look;
use gridwise_app::{Result, refuse};
use gridwise_core::line::Position;
use gridwise_core::line::notation::{is_address, parse_moves};
use gridwise_core::{Cell, History};

use crate::output::note;

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Position (with none, the game last played)")]
pub struct PositionArgs {
    /// A saved game, .sgf, .lib, .pos, .psq or text with moves; - is standard input
    #[arg(conflicts_with_all = ["moves", "x", "o", "first"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArgs,
    /// The moves so far, such as "b2 a1 c3"
    #[arg(long)]
    moves: Option<String>,
    #[command(flatten)]
    setup: SetupArgs,
    #[command(flatten)]
    reading: FileArgs,
}

pub struct Loaded {
    pub history: History<Position>,
    /// The result, if a player resigned at this step.
    pub resignation: Option<GameResult>,
    /// The forbidden point, if that is how it was lost.
    pub foul: Option<Cell>,
    /// How many stones an opening rule has placed.
    pub opening: usize,
}

impl PositionArgs {
    pub fn load(&self) -> Result<Loaded> {
        if let Some(file) = &self.file {
            let import = self.reading.import(file, &self.rules)?;
            import.notes.iter().for_each(note);
            return Loaded::of(&import.saved, true).map_err(|error| error.in_file(file));
        }
        if *self == Self::default()
            && let Some(saved) = line::last_game(&gridwise_native::store(), note)?
        {
            return Loaded::of(&saved, false);
        }
        Ok(Loaded { history: self.replay()?, resignation: None, foul: None, opening: 0 })
    }

    /// For the commands that need a move to be left.
    pub fn unfinished(&self) -> Result<Position> {
        let position = self.load()?.history.game().clone();
        if position.ending().is_some() {
            refuse!("The game is over: there is no move to make.");
        }
        Ok(position)
    }

    fn replay(&self) -> Result<History<Position>> {
        let mut rules = self.rules.clone();
        if self.moves.as_deref().is_some_and(is_address) {
            rules.game.get_or_insert("gomoku".into());
        }
        let options = self.setup.apply(rules.apply(line::LineOptions::default())?)?;
        let shape = options.board;
        let moves = parse_moves(self.moves.as_deref().unwrap_or_default(), shape)
            .map_err(|bad| wording::bad_move(&bad, shape))?;
        let mut history = History::new(options.start()?);
        for (cell, number) in moves.into_iter().zip(1..) {
            history.play(cell).map_err(|refusal| {
                wording::refusal(refusal, shape).at(format_args!("move {number} ({cell})"))
            })?;
        }
        Ok(history)
    }
}

impl Loaded {
    fn of(saved: &Saved, at_end: bool) -> Result<Self> {
        let mut history = line::history_of(saved)?;
        if at_end {
            history.jump(history.last_step());
        }
        let resignation = saved.outcome.as_ref().and_then(|outcome| outcome.resignation(&history));
        let foul = resignation.and_then(|_| saved.outcome.as_ref()?.foul.as_ref()?.parse().ok());
        let start = saved.notes.get(&0).and_then(|note| note.annotation.as_ref());
        let opening = line::opening_stones(&saved.options.parse()?, start);
        Ok(Self { history, resignation, foul, opening })
    }
}

/// They decide how a position is drawn and what its sides are called.
pub fn settings() -> &'static Settings {
    static SETTINGS: LazyLock<Settings> = LazyLock::new(|| gridwise_native::store().settings(note));
    &SETTINGS
}

pub fn look_of(position: &Position) -> Look {
    Look::of(position.rules().shape(), settings())
}
