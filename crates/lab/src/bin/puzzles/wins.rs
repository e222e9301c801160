//! Finds the positions that make good puzzles to win.

use gridwise_core::line::ai::mate::MateSearch;
use gridwise_core::line::ai::{Engine, Estimate, Query, policy};
use gridwise_core::line::coach::shapes::{Effect, patterns};
use gridwise_core::line::puzzle::{Aim, Goal, Puzzle, Theme, keeps_goal, solution};
use gridwise_core::line::{Position, Rules, Setup};
use gridwise_core::{Budget, Cell, Game};

use crate::mine::{Stock, right_moves};

const LONGEST: u8 = 12;
/// For the engine's glance, which spares the exact search most positions.
const GLANCE_NODES: u64 = 150;
const DISTANCE_NODES: u64 = 15_000;
const SOLUTION_NODES: u64 = 60_000;
const MOST_WINNING_MOVES: usize = 2;
/// A wrong move is tempting if the network gives it this probability.
const TEMPTING: f32 = 0.05;

/// Whether the engine sees a win for the side to move at a glance.
pub fn looks_won(position: &Position) -> bool {
    let glance =
        Engine::default().analyse(position, &Query::default(), &Budget::nodes(GLANCE_NODES));
    matches!(glance.estimate(), Some(Estimate::Win { .. }))
}

/// The cheap tests come first: the last ones judge many moves.
pub fn find(
    position: &Position,
    stock: &Stock,
    is_new: impl Fn(&Puzzle) -> bool,
) -> Option<(Puzzle, Theme)> {
    let moves =
        MateSearch::new(position.turn(), DISTANCE_NODES).distance(position, LONGEST).ok()??;
    let themes: &[Theme] = match moves {
        ..=3 => &[Theme::Win, Theme::Fork, Theme::FourThree, Theme::Trap, Theme::Forbidden],
        _ => &[Theme::Fours, Theme::Threats, Theme::Trap, Theme::Forbidden],
    };
    if !stock.wants_any(position.rules(), themes, moves) {
        return None;
    }
    let goal = Goal::win(moves);
    let solution = solution(position, goal, SOLUTION_NODES)?;
    let puzzle = Puzzle { start: position.clone(), goal, solution };
    let theme =
        if forbidden_move_wins(position, moves) { Theme::Forbidden } else { Theme::of(&puzzle) };
    if !stock.wants(position.rules(), theme, moves) || !is_new(&puzzle) {
        return None;
    }
    let right = right_moves(position, (Aim::Win, moves), MOST_WINNING_MOVES)?;
    let fits_theme = theme != Theme::Fours || right.iter().all(|&cell| is_four(position, cell));
    let is_good = fits_theme && has_temptation(position, &right) && stays_quick(&puzzle, moves);
    is_good.then_some((puzzle, theme))
}

/// Whether a forbidden move would win as quickly in freestyle.
fn forbidden_move_wins(position: &Position, moves: u8) -> bool {
    let setup = Setup { rules: Rules::GOMOKU, ..position.to_setup() };
    let forbidden = position.forbidden();
    let Ok(freestyle) = Position::from_setup(&setup) else { return false };
    let mut search = MateSearch::new(position.turn(), DISTANCE_NODES);
    let wins = |cell| keeps_goal(&mut search, &freestyle, (Aim::Win, moves), cell) == Ok(true);
    moves > 2 && forbidden.into_iter().any(wins)
}

/// A threat that asks to be blocked, or a wrong move that looks good or makes a four.
fn has_temptation(position: &Position, right: &[Cell]) -> bool {
    let threats = patterns(position, !position.turn());
    let mut wrong = policy(position).into_iter().take(8).filter(|(cell, _)| !right.contains(cell));
    threats.iter().any(|pattern| pattern.kind.is_threat())
        || wrong.any(|(cell, chance)| chance >= TEMPTING || is_four(position, cell))
}

/// Whether every move gets its verdict quickly at the later steps too. The last three moves always do.
fn stays_quick(puzzle: &Puzzle, moves: u8) -> bool {
    let mut position = puzzle.start.clone();
    puzzle.solution.chunks(2).zip((4..moves).rev()).all(|(pair, left)| {
        pair.iter().all(|cell| position.play(cell).is_ok())
            && right_moves(&position, (Aim::Win, left), usize::MAX).is_some()
    })
}

pub fn is_four(position: &Position, cell: Cell) -> bool {
    Effect::of(position, cell).is_some_and(|effect| effect.makes_four())
}
