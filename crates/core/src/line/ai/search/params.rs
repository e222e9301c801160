//! Every number that shapes the search.

use super::score::Score;

/// How much further to search, in units of 1 / [`PLY`]. A likely move uses up less of it than an unlikely one.
pub type Depth = i32;

pub const PLY: Depth = 16;

/// The search's tuned numbers. Depths are in sixteenths of a ply, and scores in 200ths of the log-odds.
#[derive(Clone, Copy, Debug)]
pub struct Params {
    /// What even a certain move costs.
    pub move_cost: Depth,
    /// What it costs more each time that its policy, its chance of being best, halves.
    pub policy_cost: Depth,
    /// A move is skipped when its cost over the likeliest move's exceeds the depth left by this much.
    pub pruning_slack: Depth,
    /// The share of that extra cost, in percent, that moves at the root pay.
    pub root_reduction: i32,

    /// What a move gains in rating, in 256ths of a bit, for having refuted a sibling position.
    pub killer_bonus: i32,
    /// What it gains for having refuted the same last move elsewhere.
    pub reply_bonus: i32,
    /// The most that it gains or loses by how it has fared in the whole search.
    pub history_weight: i32,
    /// For each ply left, how far above beta the evaluation must be for the search to trust it.
    pub futility_margin: Score,
    /// For each ply left, how far below alpha it must be for only fours to be tried.
    pub razor_margin: Score,
    /// Added to both margins.
    pub base_margin: Score,
    /// The depth that is given up for each unit of log-odds by which the evaluation is below alpha.
    pub lag_reduction: Depth,
    /// The same above beta.
    pub lead_reduction: Depth,
    /// The depth that is given up where the network has no doubt of its value.
    pub calm_reduction: Depth,
    /// By how many percent each step of that doubt widens the margins, and softens the lag and lead reductions.
    pub doubt_weight: i32,
    /// The depth that is added where the opponent is about to make a winning four.
    pub threat_extension: Depth,
    /// The share, in percent, of the network's recent error after the same move that is added to its value.
    pub correction: i32,
    /// The depth that is given up in a position for which the table has no move.
    pub unknown_reduction: Depth,
    /// How many fours in a row are tried beyond the horizon.
    pub longest_fours: i32,
    /// Half the width of the first window around the last iteration's score.
    pub aspiration: Score,
    /// From this depth, threads divide a position's moves between them.
    pub sharing_depth: Depth,
    /// Evaluations are off by up to this much, differently under each seed.
    pub noise: Score,
}

impl Params {
    /// The values that won the most games.
    pub const FULL_STRENGTH: Self = Self {
        move_cost: 1,
        policy_cost: 9,
        pruning_slack: 6,
        root_reduction: 76,

        killer_bonus: 260,
        reply_bonus: 225,
        history_weight: 350,
        futility_margin: 120,
        razor_margin: 330,
        base_margin: 70,
        lag_reduction: 7,
        lead_reduction: 3,
        calm_reduction: 3,
        doubt_weight: 9,
        threat_extension: 3,
        correction: 65,
        unknown_reduction: 11,
        longest_fours: 10,
        aspiration: 60,
        sharing_depth: 4 * PLY,
        noise: 4,
    };
}
