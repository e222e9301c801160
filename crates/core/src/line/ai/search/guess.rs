//! What a position seems to be worth before it is searched, and how much of a search that leaves to be done.

use std::f32::consts::LOG2_E;

use super::params::{Depth, PLY};
use super::score::{self, Score, is_decided};
use super::table::{Entry, MOST_DOUBT, Opinion};
use super::{Searcher, Spot, Window};
use crate::line::ai::network::Judgement;
use crate::random::scramble;

/// The doubt of a value that is expected to be off by 0.7 in its log-odds, and the logarithm of that.
const USUAL_DOUBT: i32 = 8;
const LOG_OF_USUAL_DOUBT: f32 = -0.35;
/// So many steps make twice the doubt.
const DOUBT_STEPS: f32 = 4.0;
/// However sure the network is, the margins keep this share of their width.
const LEAST_MARGIN_PERCENT: i32 = 25;
/// A greater error of the network's comes from tactics, and says little about other positions.
const MOST_ERROR: Score = 300;

impl Searcher<'_> {
    pub(super) fn opinion(&mut self) -> Opinion {
        let Judgement { log_odds, log_doubt } = self.evaluator.value(&self.board);
        let value = (log_odds * score::PER_LOG_ODDS) as Score;
        let doubt =
            USUAL_DOUBT + (DOUBT_STEPS * LOG2_E * (log_doubt - LOG_OF_USUAL_DOUBT)).round() as i32;
        Opinion {
            value: value.clamp(-score::SUREST_GUESS, score::SUREST_GUESS),
            doubt: doubt.clamp(0, MOST_DOUBT),
            cost: None,
        }
    }

    /// The network's value, corrected by what earlier searches found here and after the same move.
    pub(super) fn guess(&self, value: Score, known: Option<Entry>) -> Score {
        let span = 2 * self.params.noise as u64 + 1;
        let noise = (((scramble(self.board.key() ^ self.seed) >> 32) * span) >> 32) as Score;
        let errors = &self.errors[self.board.turn() as usize];
        let error = self.last_move().map_or(0, |last| Score::from(errors[last.index()]));
        let guess = value + error * self.params.correction / 100 + noise - self.params.noise;
        let better = |entry: &Entry| entry.settles(guess, guess) && !is_decided(entry.score);
        known.filter(better).map_or(guess, |entry| entry.score)
    }

    /// How far a guess must lie from the window for the rest of the depth to be unlikely to matter. Behind it only fours
    /// could help, which the trade calls razoring. Ahead of it the guess stands, which is futility pruning.
    pub(super) fn margin(&self, per_ply: Score, depth: Depth) -> Score {
        self.params.base_margin + per_ply * depth / PLY
    }

    /// How far the guess lies above the window, or below it. That counts for less the more the network doubts its value,
    /// and for nothing where an exact score or the length of a win is wanted.
    pub(super) fn lead(&self, guess: Score, doubt: i32, window: Window) -> Score {
        if window.is_open() || is_decided(window.alpha) {
            return 0;
        }
        (guess - window.alpha) * 100
            / (100 + (doubt - USUAL_DOUBT) * self.params.doubt_weight).max(LEAST_MARGIN_PERCENT)
    }

    /// The further the guess lies from the window, and the surer the network is, the less of a search is needed.
    pub(super) fn foregone_depth(&self, lead: Score, doubt: i32) -> Depth {
        let rate = if lead > 0 { self.params.lead_reduction } else { self.params.lag_reduction };
        let calm = (MOST_DOUBT - doubt) * self.params.calm_reduction / MOST_DOUBT;
        lead.abs() * rate / score::PER_LOG_ODDS as Score + calm
    }

    /// Moves the mean error after the last move towards this one: by a 32nd of the way for each ply that it was searched,
    /// and at most by a quarter.
    pub(super) fn note_error(&mut self, error: Score, depth: Depth) {
        let Some(last) = self.last_move() else { return };
        let mean = &mut self.errors[self.board.turn() as usize][last.index()];
        let way = error.clamp(-MOST_ERROR, MOST_ERROR) - Score::from(*mean);
        *mean += (way * (depth + PLY / 2).min(8 * PLY) / (32 * PLY)) as i16;
    }

    /// None at the root.
    pub(super) fn last_move(&self) -> Option<Spot> {
        Some(self.board.move_at(self.board.ply().checked_sub(1)?))
    }
}
