//! Answers the manager's commands, one after another.

use std::collections::HashSet;
use std::time::Instant;

use gridwise_core::line::Position;
use gridwise_core::line::ai::{Engine, Query};
use gridwise_core::line::opening::OpeningRule;
use gridwise_core::{Budget, Cell, Random, Stop};

use super::board::Board;
use super::command::{Command, Dialect, Owner, Point};
use super::opening;
use super::settings::Settings;
use super::yixin::{self, Commentary, Extension, Sequel};

/// The line to print, if any, or the text of an `ERROR`. A refused command changes nothing.
type Reply = Result<Option<String>, String>;

/// The way to and from the manager while a command is carried out.
#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub stop: &'a Stop,
    /// Prints a `MESSAGE`.
    pub tell: &'a (dyn Fn(String) + Sync),
}

pub struct Session {
    engine: Engine,
    random: Random,
    node_limit: Option<u64>,
    settings: Settings,
    board: Option<Board>,
    dictation: Option<Dictation>,
    /// What the last of Yixin's commands is still to be followed by.
    sequel: Option<Sequel>,
    /// Where the engine is not to play.
    blocked: HashSet<Point>,
}

/// A `BOARD` whose `DONE` has not come yet. Its first fault is kept for then: the whole of it gets one reply.
struct Dictation {
    board: Result<Board, String>,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    SetUp,
    Move,
    Opening(&'static OpeningRule),
}

impl Session {
    pub fn new(random: Random, node_limit: Option<u64>) -> Self {
        let (engine, settings, board, dictation, sequel, blocked) = Default::default();
        Self { engine, random, node_limit, settings, board, dictation, sequel, blocked }
    }

    pub fn answer(&mut self, command: Command, link: Link) -> Option<String> {
        if self.takes_as_sequel(&command) {
            return None;
        }
        let reply = match (self.dictation.take(), command) {
            (dictation, Command::Info { key, value }) => {
                self.dictation = dictation;
                self.settings.set(key, value);
                Ok(None)
            }
            (Some(dictation), command) => self.take_dictation(dictation, command, link),
            (None, command) => self.handle_command(command, link),
        };
        reply.unwrap_or_else(|error| Some(format!("ERROR {error}")))
    }

    fn handle_command(&mut self, command: Command, link: Link) -> Reply {
        match command {
            Command::About => {
                Ok(Some(format!(r#"name="gridwise", version="{}""#, env!("CARGO_PKG_VERSION"))))
            }
            Command::Start { width, height, dialect } => {
                self.start(Board::new(width, height, dialect)?, dialect)
            }
            Command::Restart => self.start(self.board()?.emptied(), Dialect::Gomocup),
            Command::Begin => self.play(self.board()?, link),
            Command::Turn(point) => {
                let mut board = self.board()?;
                board.put(point, Owner::Opponent)?;
                self.play(board, link)
            }
            Command::Board { then_move: true } => self.begin_dictation(Purpose::Move),
            Command::Board { then_move: false } => self.begin_dictation(Purpose::SetUp),
            Command::Opening(rule) => self.begin_dictation(Purpose::Opening(rule)),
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
            Command::Yixin(extension) => self.obey_yixin(extension, link),
            Command::Malformed(form) => Err(format!("expected {form}")),
            Command::Unknown(word) => Ok(Some(format!("UNKNOWN {word} is not a command"))),
            Command::Stone(..) | Command::Point(_) | Command::Done => {
                Ok(Some("UNKNOWN this belongs after BOARD".to_owned()))
            }
            Command::Info { .. } | Command::MoveNow | Command::End => Ok(None),
        }
    }

    fn obey_yixin(&mut self, extension: Extension, link: Link) -> Reply {
        match extension {
            Extension::ShowLimits => yixin::limits().into_iter().for_each(link.tell),
            Extension::ClearTable => self.engine = Engine::default(),
            Extension::Best(count) => return self.play_best_of(count, self.board()?, link),
            Extension::Unblock => self.blocked.clear(),
            Extension::Silent(sequel) => self.sequel = sequel,
            Extension::Unsupported(what, sequel) => {
                self.sequel = sequel;
                return Err(format!("gridwise has no {what}"));
            }
        }
        Ok(None)
    }

    /// Whether the line belongs to the command before it. Any other ends that command.
    fn takes_as_sequel(&mut self, command: &Command) -> bool {
        let Some(sequel) = self.sequel.take() else { return false };
        match (sequel, command) {
            (Sequel::FileName, Command::Unknown(_)) | (_, Command::Done) => return true,
            (Sequel::Blocked, &Command::Point(point)) if Board::may_have(point) => {
                self.blocked.insert(point);
            }
            (Sequel::Unblocked, Command::Point(point)) => _ = self.blocked.remove(point),
            (_, Command::Point(_)) => {}
            _ => return false,
        }
        self.sequel = Some(sequel);
        true
    }

    fn begin_dictation(&mut self, purpose: Purpose) -> Reply {
        self.dictation =
            Some(Dictation { board: self.board().map(|board| board.emptied()), purpose });
        Ok(None)
    }

    /// Any other command gives the `BOARD` up.
    fn take_dictation(
        &mut self,
        Dictation { board, purpose }: Dictation,
        command: Command,
        link: Link,
    ) -> Reply {
        let is_opening = matches!(purpose, Purpose::Opening(_));
        if let (Purpose::Opening(rule), Command::Done) = (purpose, &command) {
            return self.answer_opening(rule, board?, link);
        }
        let board = match command {
            Command::Point(point) if is_opening => {
                board.and_then(|mut board| board.put_next(point).map(|()| board))
            }
            Command::Stone(..) | Command::Unknown(_) if is_opening => {
                board.and(Err("expected x,y or DONE".to_owned()))
            }
            Command::Stone(point, owner) => {
                board.and_then(|mut board| board.put(point, owner).map(|()| board))
            }
            Command::Unknown(word) => {
                board.and(Err(format!("expected x,y,1 or x,y,2 or DONE, not {word}")))
            }
            Command::Point(point) => board.and(Err(format!("expected {point},1 or {point},2"))),
            Command::Done if purpose == Purpose::Move => return self.play(board?, link),
            Command::Done => {
                self.board = Some(board?);
                return Ok(None);
            }
            other => return self.handle_command(other, link),
        };
        self.dictation = Some(Dictation { board, purpose });
        Ok(None)
    }

    fn board(&self) -> Result<Board, String> {
        self.board.clone().ok_or_else(|| "no game has begun: send START first".to_owned())
    }

    fn start(&mut self, board: Board, dialect: Dialect) -> Reply {
        if dialect == Dialect::Gomocup {
            self.engine = Engine::default();
        }
        self.board = Some(board);
        self.settings.start_game();
        Ok(Some("OK".to_owned()))
    }

    fn play(&mut self, board: Board, link: Link) -> Reply {
        self.play_best_of(1, board, link)
    }

    /// Makes the engine's move on `board`, which then becomes the game's, and shows the `count` best.
    fn play_best_of(&mut self, count: usize, mut board: Board, link: Link) -> Reply {
        let started = Instant::now();
        let position = board.for_engine(self.settings.rule()?)?;
        let budget = self.budget(link)?;
        let is_shown = count > 1 || self.settings.shows_detail && !board.is_empty();
        let cell = if is_shown || !self.blocked.is_empty() {
            let (query, commentary) =
                (self.query(count, &board, &position), Commentary::new(&board, link.tell));
            let analysis = self
                .engine
                .think_aloud(&position, &query, &budget, &|so_far| commentary.on_pass(so_far));
            commentary.conclude(&analysis);
            analysis.best_move()
        } else if self.settings.has_time_to_spare() && !board.is_empty() {
            let query = self.query(1, &board, &position);
            self.engine.analyse(&position, &query, &budget).best_move()
        } else {
            self.engine.best_move(&position, self.settings.depth, &budget, &mut self.random)
        };
        let why_none =
            if position.ending().is_some() { "the game is over" } else { "no move is left" };
        let point = board.point(cell.ok_or(why_none)?);
        board.put(point, Owner::Engine)?;
        self.board = Some(board);
        self.settings.spend(started.elapsed());
        Ok(Some(point.to_string()))
    }

    /// Where the manager has yet to choose, the engine stays Black: `TURN` can follow only if the manager takes White.
    fn answer_opening(
        &mut self,
        rule: &'static OpeningRule,
        mut board: Board,
        link: Link,
    ) -> Reply {
        let (started, rules) = (Instant::now(), board.rules(self.settings.rule()?)?);
        let stones =
            opening::answer(rule, rules, &board.cells(), &self.budget(link)?, &mut self.random)?;
        let points: Vec<_> = stones.into_iter().map(|cell| board.point(cell)).collect();
        points.iter().try_for_each(|&point| board.put_next(point))?;
        if points.len() == 1 {
            board.swap_owners();
        }
        self.board = Some(board);
        self.settings.spend(started.elapsed());
        let points = Vec::from_iter(points.iter().map(Point::to_string));
        Ok(Some(if points.is_empty() { "SWAP".to_owned() } else { points.join(" ") }))
    }

    fn budget(&mut self, link: Link) -> Result<Budget, String> {
        let budget = self.settings.budget()?;
        let nodes = budget.nodes.into_iter().chain(self.node_limit).min();
        Ok(Budget { nodes, stop: link.stop.clone(), ..budget })
    }

    fn query(&mut self, count: usize, board: &Board, position: &Position) -> Query {
        let is_free = |&cell: &Cell| !self.blocked.contains(&board.point(cell));
        let only =
            (!self.blocked.is_empty()).then(|| position.empty_cells().filter(is_free).collect());
        Query {
            only,
            alternatives: count - 1,
            depth: self.settings.depth,
            seed: self.random.next_u64(),
        }
    }
}
