//! A board with its rules and the side to move.

use serde::{Deserialize, Serialize};

use super::stones::{DIRECTIONS, Run, Stones};
use super::{Ban, Rules, Setup, SetupError, Side, renju};
use crate::{Cell, Game, Grid};

/// The move of a player who places no stone. Only a position [for study](Position::for_study) takes it.
pub const PASS: Cell = Cell::new(u8::MAX, u8::MAX);

/// The stones on a board, whose turn it is, and the moves that led here. Moves are made through [`Game`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    rules: Rules,
    stones: Stones,
    turn: Side,
    moves: Vec<Cell>,
    /// In a position for study: for each pass, how many stones had been played.
    passes: Option<Vec<usize>>,
}

/// How a game ended. It is stored as `x`, `o` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// Nobody has won, and the side to move has no allowed move.
    Draw,
    /// This side completed a line.
    #[serde(untagged)]
    Win(Side),
}

/// What brought an [`Ending`] about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    /// A winning line, or no move left.
    Board,
    /// A player gave up.
    Resignation,
    /// A player's time ran out.
    Time,
    /// Both agreed to a draw.
    Agreement,
    /// Black played on a forbidden point, in a game where that loses. The stone is not among the moves.
    Forbidden,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
pub enum Refusal {
    #[error("The game is already over.")]
    GameOver,
    #[error("{0} is off the board.")]
    OffBoard(Cell),
    #[error("{0} is already taken.")]
    Occupied(Cell),
    #[error("{0} is forbidden to Black in renju: it would make {1}.")]
    Forbidden(Cell, Ban),
}

impl Position {
    /// The empty board, X to move.
    pub fn new(rules: Rules) -> Self {
        let stones = Grid::from_fn(rules.shape().width(), rules.shape().height(), |_| None);
        Self { rules, stones, turn: Side::X, moves: Vec::new(), passes: None }
    }

    /// The same position, in which a player may [`PASS`], as studies of renju do to show a threat, and in which a
    /// forbidden move that is [on record](Game::replay) stands.
    pub fn for_study(self) -> Self {
        Self { passes: Some(self.passes.unwrap_or_default()), ..self }
    }

    /// The position with the set-up's stones and no moves yet, if the stones can stand so.
    pub fn from_setup(setup: &Setup) -> Result<Self, SetupError> {
        let mut position = Self { turn: setup.to_move, ..Self::new(setup.rules) };
        for &(cell, side) in &setup.stones {
            match position.stones.get(cell) {
                None => return Err(SetupError::OffBoard(cell)),
                Some(Some(_)) => return Err(SetupError::Repeated(cell)),
                Some(None) => position.stones[cell] = Some(side),
            }
        }
        let has_won = |side| {
            setup.stones.iter().any(|&stone| stone.1 == side && position.would_win(stone.0, side))
        };
        if Side::BOTH.into_iter().all(has_won) {
            return Err(SetupError::BothWon);
        }
        Ok(position)
    }

    /// The stones as they stand and whose turn it is, without the order of the moves.
    pub fn to_setup(&self) -> Setup {
        let stones = self.stones.iter().filter_map(|(cell, &stone)| Some((cell, stone?))).collect();
        Setup { rules: self.rules, stones, to_move: self.turn }
    }

    /// The board's shape and what wins on it.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose stone is on each cell, if anyone's.
    pub fn stones(&self) -> &Grid<Option<Side>> {
        &self.stones
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The moves made since the set-up.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Each of the [moves](Self::moves) with its number, which counts the passes too.
    pub fn numbered_moves(&self) -> impl Iterator<Item = (Cell, usize)> {
        let passes = self.passes.as_deref().unwrap_or_default();
        let number = |index| index + 1 + passes.partition_point(|&stones| stones <= index);
        self.moves.iter().copied().zip((0..).map(number))
    }

    /// The cells without a stone, row by row, forbidden ones included.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.stones.iter().filter(|(_, stone)| stone.is_none()).map(|(cell, _)| cell)
    }

    /// Every move that [`Game::play`] accepts; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Cell> {
        if self.winning_stone().is_some() { Vec::new() } else { self.allowed_cells().collect() }
    }

    /// The empty cells that are forbidden to the side to move.
    pub fn forbidden(&self) -> Vec<Cell> {
        let banned = self.empty_cells().filter(|&cell| self.ban(cell, self.turn).is_some());
        if self.winning_stone().is_some() { Vec::new() } else { banned.collect() }
    }

    /// The ban that `side` would break by playing on the empty `cell`.
    pub fn ban(&self, cell: Cell, side: Side) -> Option<Ban> {
        let may_be = self.rules.rule().restricts(side) && renju::is_crowded(&self.stones, cell);
        may_be.then(|| renju::ban(&mut self.stones.clone(), cell))?
    }

    /// Whether a stone of `side` on `cell` is, or would be, part of a winning line.
    pub fn would_win(&self, cell: Cell, side: Side) -> bool {
        self.winning_runs(cell, side).next().is_some()
    }

    /// A draw is a board on which the side to move has no allowed move.
    pub fn ending(&self) -> Option<Ending> {
        match self.winning_stone() {
            Some((_, side)) => Some(Ending::Win(side)),
            None => self.allowed_cells().next().is_none().then_some(Ending::Draw),
        }
    }

    /// Each line that won, from end to end: one stone can finish several.
    pub fn winning_lines(&self) -> Vec<Vec<Cell>> {
        let Some((cell, side)) = self.winning_stone() else { return Vec::new() };
        self.winning_runs(cell, side).map(|run| run.cells(&self.stones).collect()).collect()
    }

    /// How many move sequences of exactly `depth` moves start here.
    pub fn perft(&mut self, depth: usize) -> u64 {
        if depth == 0 {
            return 1;
        }
        let moves = self.legal_moves();
        if depth == 1 {
            return moves.len() as u64;
        }
        if depth > self.empty_cells().count() {
            return 0;
        }
        moves.into_iter().map(|cell| self.after(cell, |position| position.perft(depth - 1))).sum()
    }

    /// A copy in which the move has been made.
    pub(crate) fn with_move(&self, cell: Cell) -> Result<Self, Refusal> {
        let mut after = self.clone();
        after.play(&cell).map(|()| after)
    }

    /// Looks at the position after a move that is known to be legal.
    pub(crate) fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.place(cell);
        let seen = look(self);
        self.take_back();
        seen
    }

    fn check_cell(&self, cell: Cell) -> Result<(), Refusal> {
        if self.stones.get(cell).ok_or(Refusal::OffBoard(cell))?.is_some() {
            return Err(Refusal::Occupied(cell));
        }
        self.ban(cell, self.turn).map_or(Ok(()), |ban| Err(Refusal::Forbidden(cell, ban)))
    }

    fn place(&mut self, cell: Cell) {
        self.stones[cell] = Some(self.turn);
        self.moves.push(cell);
        self.turn = !self.turn;
    }

    fn allowed_cells(&self) -> impl Iterator<Item = Cell> {
        self.empty_cells().filter(|&cell| self.ban(cell, self.turn).is_none())
    }

    /// Play stops at the first win, so only the last move can have won; in a set-up, any stone can.
    fn winning_stone(&self) -> Option<(Cell, Side)> {
        let winning = |cell: Cell| {
            self.stones[cell].filter(|&side| self.would_win(cell, side)).map(|side| (cell, side))
        };
        match self.moves.last() {
            Some(&last) => winning(last),
            None => self.stones.cells().find_map(winning),
        }
    }

    fn winning_runs(&self, cell: Cell, side: Side) -> impl Iterator<Item = Run> {
        let runs = DIRECTIONS
            .into_iter()
            .map(move |direction| Run::through(&self.stones, cell, side, direction));
        runs.filter(move |run| self.rules.wins(side, run.len()))
    }
}

impl Game for Position {
    type Move = Cell;
    type Refusal = Refusal;

    fn play(&mut self, &cell: &Cell) -> Result<(), Refusal> {
        let allowed = self.check_cell(cell);
        // One allowed move shows that it is no draw, and saves looking for another.
        if self.winning_stone().is_some() || allowed.is_err() && self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        if let (PASS, Some(passes)) = (cell, &mut self.passes) {
            // After both sides have passed, only a stone keeps the game going.
            if passes.ends_with(&[self.moves.len(); 2]) {
                return Err(Refusal::GameOver);
            }
            passes.push(self.moves.len());
            self.turn = !self.turn;
            return Ok(());
        }
        allowed.map(|()| self.place(cell))
    }

    fn replay(&mut self, &cell: &Cell) -> Result<(), Refusal> {
        match self.play(&cell) {
            Err(Refusal::Forbidden(..)) if self.passes.is_some() => {
                self.place(cell);
                Ok(())
            }
            played => played,
        }
    }

    fn take_back(&mut self) {
        let stones = self.moves.len();
        if self.passes.as_mut().and_then(|passes| passes.pop_if(|at| *at == stones)).is_some() {
            self.turn = !self.turn;
        } else if let Some(cell) = self.moves.pop() {
            self.stones[cell] = None;
            self.turn = !self.turn;
        }
    }
}
