//! The worth of a position for the side to move.

/// Log-odds of winning, in units of 1 / [`PER_LOG_ODDS`]. Near [`WIN`] it counts the plies to a five instead.
pub type Score = i32;

pub const PER_LOG_ODDS: f32 = 200.0;
pub const DRAW: Score = 0;
pub const WIN: Score = 30_000;
pub const INFINITE: Score = WIN + 1;
/// No value of the network's goes beyond this.
pub const SUREST_GUESS: Score = 4_000;
/// Further from [`WIN`] than any board has cells.
const DECIDED: Score = WIN - 2_000;

/// The side to move wins, with a five that is played this many plies from the root.
pub fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

pub fn is_win(score: Score) -> bool {
    score >= DECIDED
}

pub fn is_loss(score: Score) -> bool {
    score <= -DECIDED
}

pub fn is_decided(score: Score) -> bool {
    score.abs() >= DECIDED
}

/// Puts a win or a loss `plies` further off, or brings it nearer. Other scores are the same from anywhere.
pub fn delayed(score: Score, plies: Score) -> Score {
    if is_decided(score) { score - score.signum() * plies } else { score }
}
