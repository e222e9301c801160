//! Animation, from the difference between two views. The game's state is always already final; this only says how
//! far along each change should look.

use std::collections::HashMap;
use std::time::Duration;

use gridwise_core::Cell;

use super::{Board, PieceBoard, TileBoard, View};
use crate::store::GameId;

const MARK: Duration = Duration::from_millis(180);
const SWEEP: Duration = Duration::from_millis(240);
/// Longer than the rest, since nothing waits for it.
const CHEER: Duration = Duration::from_millis(800);
const FLIP: Duration = Duration::from_millis(150);
/// From the first tile's flip to the last one's.
const REVEAL: Duration = Duration::from_millis(145);
const SHAKE: Duration = Duration::from_millis(280);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// A mark is drawn, or a tile is flipped.
    Cell(Cell),
    WinningLine,
    /// Sparks fly from the winning line of someone here.
    Cheer,
    Refusal,
}

#[derive(Default)]
pub struct Motion {
    before: Option<(GameId, Board)>,
    /// On a clock of the frontend's, which may start anywhere.
    now: Duration,
    /// When each change starts, and how long it takes.
    changes: HashMap<Change, (Duration, Duration)>,
}

impl Motion {
    /// Before each frame, and before a new view is followed.
    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.changes.retain(|_, &mut (start, length)| now < start + length);
    }

    pub fn follow(&mut self, view: &View) {
        let before = self.before.replace((view.game.clone(), view.board.clone()));
        let before = before.filter(|(game, _)| *game == view.game && view.animations);
        match (before.map(|(_, board)| board), &view.board) {
            (Some(Board::Pieces(before)), Board::Pieces(now)) => {
                self.follow_pieces(&before, now, view.panel.is_won)
            }
            (Some(Board::Tiles(before)), Board::Tiles(now)) => self.follow_tiles(&before, now),
            _ => self.changes.clear(),
        }
    }

    /// From 0, not begun, to 1, done.
    pub fn progress(&self, change: Change) -> f32 {
        self.changes
            .get(&change)
            .map_or(1.0, |&(start, length)| self.now.saturating_sub(start).div_duration_f32(length))
    }

    pub fn is_moving(&self) -> bool {
        !self.changes.is_empty()
    }

    fn follow_pieces(&mut self, before: &PieceBoard, after: &PieceBoard, is_won: bool) {
        if !is_won {
            self.changes.remove(&Change::Cheer);
        }
        let is_new = |cell| {
            after.spots[cell].stone.is_some() && before.spots[cell].stone != after.spots[cell].stone
        };
        let mut new: Vec<Cell> = after.spots.cells().filter(|&cell| is_new(cell)).collect();
        // A move and its reply are drawn in turn; a jump through the game is not animated.
        if new.len() <= 2 {
            new.sort_by_key(|&cell| after.at(cell).dot().is_some());
            new.into_iter().for_each(|cell| self.queue(Change::Cell(cell), MARK));
        }
        if after.lines().next().is_some() && after.lines().ne(before.lines()) {
            self.queue(Change::WinningLine, SWEEP);
            if is_won {
                self.queue(Change::Cheer, CHEER);
            }
        }
    }

    fn follow_tiles(&mut self, before: &TileBoard, after: &TileBoard) {
        let is_new =
            |cell| after.tiles[cell].mark.is_some() && before.tiles[cell] != after.tiles[cell];
        for cell in after.tiles.cells().filter(|&cell| is_new(cell)) {
            let delay = REVEAL * u32::from(cell.column) / u32::from(after.tiles.width() - 1);
            self.changes.insert(Change::Cell(cell), (self.now + delay, FLIP));
        }
        if after.refusals != before.refusals {
            self.changes.insert(Change::Refusal, (self.now, SHAKE));
        }
    }

    /// After what is under way, but never so late that the screen lags behind quick play.
    fn queue(&mut self, change: Change, length: Duration) {
        let ends = self.changes.values().map(|&(start, length)| start + length);
        let free = ends.fold(self.now, Duration::max);
        self.changes.insert(change, (free.min(self.now + 2 * MARK), length));
    }
}
