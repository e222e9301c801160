//! Stepping through a line of the coach's. It is no part of the game, and is not saved, unless the player plays on
//! from it.

use gridwise_core::{Game, History};

use super::{Kind, Move, Session};

pub(super) struct Preview<K: Kind> {
    /// Only the game's current line and the coach's, however large the game is. The game's own history waits where
    /// the two part.
    pub history: History<K::Game>,
    /// The coach's, from the game's start.
    line: Vec<Move<K>>,
    /// The step after which the coach's own moves come.
    start: usize,
}

impl<K: Kind> Preview<K> {
    /// Whether the player has stepped back to where the game waits, or across to the game's own line.
    pub fn is_left(&self, game_step: usize) -> bool {
        self.history.step() <= game_step.min(self.start)
            || !self.history.line().take(self.line.len()).eq(&self.line)
    }
}

impl<K: Kind> Session<K> {
    /// Shows `moves` as a variation of the position on screen, and stands on the first of them.
    pub fn preview(&mut self, moves: &[Move<K>]) {
        self.preview_from(self.history().step(), moves);
    }

    /// The step at which the previewed line begins, and its moves.
    pub fn previewed(&self) -> Option<(usize, &[Move<K>])> {
        let preview = self.preview.as_ref()?;
        Some((preview.start, &preview.line[preview.start..]))
    }

    /// As [`preview`](Self::preview), from the same or an earlier step.
    pub(super) fn preview_from(&mut self, step: usize, moves: &[Move<K>]) {
        let line: Vec<_> = self.history().line().take(step).chain(moves).cloned().collect();
        let mut start = self.history.game().clone();
        for _ in 0..self.history.step() {
            start.take_back();
        }
        let mut history = History::new(start);
        walk(&mut history, self.history.line());
        walk(&mut history, &line);
        history.jump(history.last_step().min(step + 1));
        self.preview = Some(Preview { history, line, start: step });
        self.turn = None;
    }

    /// Play goes on from the board as it is, so the coach's moves up to here, and no others, join the game.
    pub(super) fn return_to_play(&mut self) {
        self.review = None;
        if let Some(preview) = self.preview.take() {
            walk(&mut self.history, preview.history.line().take(preview.history.step()));
        }
    }
}

/// Plays a line from the start, as far as the rules allow.
pub(super) fn walk<'a, G: Game<Move: 'a>>(
    history: &mut History<G>,
    line: impl IntoIterator<Item = &'a G::Move>,
) {
    history.jump(0);
    for step in line {
        if history.replay(step.clone()).is_err() {
            break;
        }
    }
}
