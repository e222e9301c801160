//! Play by eye, with no search: take in the shapes on the board, deal with the most urgent, else build something.
//!
//! Its errors are a person's. It overlooks a whole line at a time, a diagonal or a split shape sooner than a plain
//! row; it may not see that two threats meet in one cell; and it does not always pick the best-looking move.

use std::cmp::Reverse;

use crate::line::ai::board::{Board, Pattern, Prospect, Spot, Threat};
use crate::line::ai::engine::centre;
use crate::line::{Position, Side};
use crate::random::scramble;
use crate::{Cell, Random};

/// However careless, it plays one of so many best-looking moves.
const MOST_CHOICES: usize = 12;
/// Nor does it play further than this from every stone.
const REACH: u8 = 2;

/// Chances in percent. Those of missing a shape are for a plain row, and double for a diagonal and for a split.
#[derive(Clone, Copy, Debug)]
pub(super) struct Intuition {
    /// Of overlooking the opponent's four.
    pub misses_four: u64,
    /// Of overlooking a lesser shape, the opponent's or its own.
    pub misses_three: u64,
    /// Of not looking for forks on this move.
    pub misses_fork: u64,
    /// Of settling on a move, as it goes through them from the best-looking down.
    pub care: usize,
}

/// Why a move cannot wait, the least pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    None,
    StopsFork,
    MakesDoubleThree,
    StopsWinningFour,
    MakesFourThree,
    MakesWinningFour,
    StopsFive,
    MakesFive,
}

/// What is noticed during one move.
struct Glance {
    intuition: Intuition,
    seed: u64,
    me: Side,
    sees_forks: bool,
}

impl Intuition {
    pub fn choose(self, position: &Position, random: &mut Random) -> Option<Cell> {
        let mut cells = sensible_moves(position);
        random.shuffle(&mut cells);
        let sees_forks = random.below(100) as u64 >= self.misses_fork;
        let glance =
            Glance { intuition: self, seed: random.next_u64(), me: position.turn(), sees_forks };
        let mut board = Board::new(position);
        let mut moves: Vec<_> =
            cells.into_iter().map(|cell| (glance.judge(&mut board, cell.into()), cell)).collect();
        moves.sort_by_key(|&(judgement, _)| Reverse(judgement));

        let &((most_urgent, best_appeal), best) = moves.first()?;
        for &((urgency, appeal), cell) in moves.iter().take(MOST_CHOICES) {
            let is_pointless = appeal == 0 && best_appeal > 0;
            if urgency == most_urgent && !is_pointless && random.below(100) < self.care {
                return Some(cell);
            }
        }
        Some(best)
    }
}

impl Glance {
    /// How urgent a move seems, and how appealing.
    fn judge(&self, board: &mut Board, spot: Spot) -> (Urgency, u32) {
        let (made, builds) = self.read(board, spot, self.me);
        let (stopped, spoils) = self.read(board, spot, !self.me);
        let urgency = match (made, stopped) {
            (Threat::Five, _) => Urgency::MakesFive,
            (_, Threat::Five) => Urgency::StopsFive,
            (Threat::WinningFour, _) => Urgency::MakesWinningFour,
            (Threat::FourThree, _) if self.sees_forks => Urgency::MakesFourThree,
            (_, Threat::WinningFour) => Urgency::StopsWinningFour,
            _ if !self.sees_forks => Urgency::None,
            (Threat::DoubleThree, _) => Urgency::MakesDoubleThree,
            (_, Threat::FourThree | Threat::DoubleThree) => Urgency::StopsFork,
            _ => Urgency::None,
        };
        // People think of their own plans first.
        (urgency, 5 * builds + 4 * spoils)
    }

    /// The threat that a stone of `side` seems to make here, and the worth of all that it seems to build.
    fn read(&self, board: &mut Board, spot: Spot, side: Side) -> (Threat, u32) {
        if !board.allows(spot, side) {
            return (Threat::None, 0);
        }
        let (mut patterns, mut worth) = (Vec::new(), 0);
        for prospect in board.prospects(spot, side) {
            if self.notices(prospect, side) {
                patterns.push(prospect.pattern);
                worth += prospect.potential + worth_of(prospect.pattern);
            }
        }
        (Threat::of_patterns(&patterns), worth)
    }

    fn notices(&self, prospect: Prospect, side: Side) -> bool {
        let misses = match prospect.pattern {
            Pattern::Nothing => 0,
            // To pass over a win would look like throwing the game.
            Pattern::Five if side == self.me => 0,
            Pattern::Five => self.intuition.misses_four,
            _ => self.intuition.misses_three,
        };
        let difficulty = u32::from(prospect.is_diagonal) + u32::from(prospect.is_split);
        // One throw for the whole line, so that a three is seen or missed at both of its ends.
        let throw = scramble(self.seed ^ (2 * prospect.line as u64 + side as u64)) % 100;
        throw >= misses << difficulty
    }
}

/// On the scale of [`Prospect::potential`]. A four counts for less than an open three, since it is spent at once.
fn worth_of(pattern: Pattern) -> u32 {
    match pattern {
        Pattern::Nothing | Pattern::Overline => 0,
        Pattern::ClosedThree => 8,
        Pattern::OpenTwo | Pattern::Four => 12,
        Pattern::OpenThree => 24,
        Pattern::StraightFour | Pattern::TwoFours | Pattern::Five => 60,
    }
}

/// The legal moves near the stones, or in the middle of an empty board.
fn sensible_moves(position: &Position) -> Vec<Cell> {
    let stones = position.to_setup().stones;
    if stones.is_empty() {
        return centre(position);
    }
    let legal = position.legal_moves();
    let is_near = |cell: &Cell| stones.iter().any(|(stone, _)| stone.distance(*cell) <= REACH);
    let near: Vec<_> = legal.iter().copied().filter(is_near).collect();
    if near.is_empty() { legal } else { near }
}
