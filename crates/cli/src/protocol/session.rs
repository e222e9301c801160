//! Answers the manager's commands, one after another.

use std::time::Instant;

use gridwise_core::line::ai::Engine;
use gridwise_core::{Budget, Random, Stop};

use super::board::Board;
use super::command::{Command, Owner, Point};
use super::settings::Settings;

/// The line to print, if any, or the text of an `ERROR`. A refused command changes nothing.
type Reply = Result<Option<String>, String>;

pub struct Session {
    engine: Engine,
    random: Random,
    node_limit: Option<u64>,
    settings: Settings,
    board: Option<Board>,
    dictation: Option<Dictation>,
}

/// A `BOARD` whose `DONE` has not come yet. Its first fault is kept for then: the whole of it gets one reply.
struct Dictation {
    board: Result<Board, String>,
    then_move: bool,
}

impl Session {
    pub fn new(random: Random, node_limit: Option<u64>) -> Self {
        let (engine, settings) = Default::default();
        Self { engine, random, node_limit, settings, board: None, dictation: None }
    }

    pub fn answer(&mut self, command: Command, stop: Stop) -> Option<String> {
        let reply = match (self.dictation.take(), command) {
            (dictation, Command::Info { key, value }) => {
                self.dictation = dictation;
                self.settings.set(key, value);
                Ok(None)
            }
            (Some(dictation), command) => self.take_dictation(dictation, command, stop),
            (None, command) => self.obey(command, stop),
        };
        reply.unwrap_or_else(|error| Some(format!("ERROR {error}")))
    }

    fn obey(&mut self, command: Command, stop: Stop) -> Reply {
        match command {
            Command::About => {
                Ok(Some(format!(r#"name="gridwise", version="{}""#, env!("CARGO_PKG_VERSION"))))
            }
            Command::Start { width, height } => self.start(Board::new(width, height)?),
            Command::Restart => self.start(self.board()?.emptied()),
            Command::Begin => self.play(self.board()?, stop),
            Command::Turn(point) => {
                let mut board = self.board()?;
                board.put(point, Owner::Opponent)?;
                self.play(board, stop)
            }
            Command::Board { then_move } => {
                self.dictation =
                    Some(Dictation { board: self.board().map(|board| board.emptied()), then_move });
                Ok(None)
            }
            Command::TakeBack(point) => {
                let mut board = self.board()?;
                board.take(point)?;
                self.board = Some(board);
                Ok(Some("OK".to_owned()))
            }
            Command::ShowForbidden => {
                let points = self.board()?.forbidden(self.settings.rule()?)?;
                let digits: String =
                    points.iter().map(|Point { x, y }| format!("{x:02}{y:02}")).collect();
                Ok(Some(format!("FORBID {digits}.")))
            }
            Command::Malformed(form) => Err(format!("expected {form}")),
            Command::Unknown(word) => Ok(Some(format!("UNKNOWN {word} is not a command"))),
            Command::Stone(..) | Command::Done => {
                Ok(Some("UNKNOWN this belongs after BOARD".to_owned()))
            }
            Command::Info { .. } | Command::MoveNow | Command::End => Ok(None),
        }
    }

    /// Any other command gives the `BOARD` up.
    fn take_dictation(
        &mut self,
        Dictation { board, then_move }: Dictation,
        command: Command,
        stop: Stop,
    ) -> Reply {
        let board = match command {
            Command::Stone(point, owner) => {
                board.and_then(|mut board| board.put(point, owner).map(|()| board))
            }
            Command::Unknown(word) => {
                board.and(Err(format!("expected x,y,1 or x,y,2 or DONE, not {word}")))
            }
            Command::Done if then_move => return self.play(board?, stop),
            Command::Done => {
                self.board = Some(board?);
                return Ok(None);
            }
            other => return self.obey(other, stop),
        };
        self.dictation = Some(Dictation { board, then_move });
        Ok(None)
    }

    fn board(&self) -> Result<Board, String> {
        self.board.clone().ok_or_else(|| "no game has begun: send START first".to_owned())
    }

    fn start(&mut self, board: Board) -> Reply {
        (self.board, self.engine) = (Some(board), Engine::default());
        self.settings.start_game();
        Ok(Some("OK".to_owned()))
    }

    /// Makes the engine's move on `board`, which then becomes the game's.
    fn play(&mut self, mut board: Board, stop: Stop) -> Reply {
        let started = Instant::now();
        let position = board.for_engine(self.settings.rule()?)?;
        let budget = self.settings.budget()?;
        let budget =
            Budget { nodes: budget.nodes.into_iter().chain(self.node_limit).min(), stop, ..budget };
        let cell = self.engine.best_move(&position, self.settings.depth, &budget, &mut self.random);
        let point = board.point(cell.ok_or("the game is over")?);
        board.put(point, Owner::Engine)?;
        self.board = Some(board);
        self.settings.spend(started.elapsed());
        Ok(Some(format!("{},{}", point.x, point.y)))
    }
}
