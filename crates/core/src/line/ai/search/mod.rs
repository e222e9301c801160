//! Principal variation search, steered by the network's policy: the likelier a move, the deeper it is searched.
//!
//! Each thread has a [`Searcher`], and all share the `table`. `root` deepens pass by pass, `guess` says how much
//! of a search a position needs, `moves` orders the moves and prices them in depth, and `horizon` tries fours where the
//! depth runs out.
//!
//! All threads walk the same tree. Each searches a position's first move, and puts off any other that another has begun,
//! which is the idea of ABDADA.
//!
//! The pruning here is a gamble, so no result of this search counts as proven.

mod guess;
mod horizon;
mod moves;
pub mod params;
pub mod root;
pub mod score;
pub mod table;

use super::board::{Board, Outlook, SPOTS, Spot};
use super::claims::Claims;
use super::network::Evaluator;
use crate::deadline::NodeCounter;
use moves::Moves;
use params::{Depth, PLY, Params};
use root::Task;
use score::{DRAW, INFINITE, Score, is_decided, is_loss, win_at};
use table::{Bound, Entry, Opinion, TranspositionTable};

/// Bounds the recursion: along a line of threats and likely answers, the depth does not fall.
const MOST_PLIES: usize = 120;

/// One thread's share of a search.
pub struct Searcher<'a> {
    board: Board,
    evaluator: Evaluator,
    table: &'a TranspositionTable,
    /// None for a thread that searches alone.
    claims: Option<&'a Claims>,
    params: Params,
    seed: u64,
    pub counter: NodeCounter<'a>,
    /// The rated moves of every position on the way from the root.
    rated: Vec<(i16, Spot)>,
    /// For each ply, the move that last refuted a position.
    killers: Vec<Option<Spot>>,
    /// For each move of each side, the reply that last refuted it.
    replies: Box<[[Option<Spot>; SPOTS]; 2]>,
    /// For each side, what each move gains in rating by how it has fared so far.
    history: Box<[[i16; SPOTS]; 2]>,
    /// For each side to move and each last move, by how much searches have lately differed from the network's value.
    errors: Box<[[i16; SPOTS]; 2]>,
}

/// Only scores between these two matter.
#[derive(Clone, Copy, Debug)]
struct Window {
    alpha: Score,
    beta: Score,
}

impl Window {
    /// Asks only whether the score exceeds `alpha`.
    fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// As the opponent sees it.
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    fn bound(self, score: Score) -> Bound {
        match score {
            _ if score >= self.beta => Bound::AtLeast,
            _ if score <= self.alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }
}

/// The best of the moves that were tried; no move if none reached the window.
#[derive(Clone, Copy, Debug)]
struct Best {
    score: Score,
    spot: Option<Spot>,
}

impl<'a> Searcher<'a> {
    pub fn new(
        task: &Task,
        table: &'a TranspositionTable,
        claims: Option<&'a Claims>,
        counter: NodeCounter<'a>,
    ) -> Self {
        let (board, params, seed) = (task.board.clone(), task.params, task.seed);
        let evaluator = Evaluator::new(task.network.clone(), &board);
        let (rated, killers, history) = (Vec::new(), vec![None; SPOTS], Box::new([[0; SPOTS]; 2]));
        let replies = Box::new([[None; SPOTS]; 2]);
        Self {
            board,
            evaluator,
            table,
            claims,
            params,
            seed,
            counter,
            rated,
            killers,
            replies,
            errors: Box::new([[0; SPOTS]; 2]),
            history,
        }
    }

    /// `known` is the table's entry for the position.
    fn search(&mut self, window: Window, depth: Depth, known: Option<Entry>) -> Score {
        let ply = self.board.ply();
        match self.board.outlook() {
            Outlook::Wins(_, plies) => win_at(ply + plies),
            Outlook::Loses => -win_at(ply + 2),
            Outlook::Full => DRAW,
            Outlook::MustBlock(block) => self.search_move(block, window, depth),
            // No win or loss that is still possible would be quick enough to matter.
            Outlook::Open if win_at(ply + 5) <= window.alpha => window.alpha,
            Outlook::Open if -win_at(ply + 4) >= window.beta => window.beta,
            Outlook::Open => self.search_and_store(window, depth, known),
        }
    }

    /// The score of a move that is allowed and does not make five, for the side that plays it. The table is asked
    /// first, since playing the move costs more than anything else.
    fn search_move(&mut self, spot: Spot, window: Window, depth: Depth) -> Score {
        let (window, ply) = (window.flipped(), self.board.ply() + 1);
        let depth = if ply < MOST_PLIES { depth.max(0) } else { 0 };
        let known = self.table.get(self.board.key_after(spot), ply);
        if let Some(entry) = known
            && entry.settles(window.alpha, window.beta)
            && (entry.depth >= depth || is_decided(entry.score))
            && (!window.is_open() || depth == 0)
            && self.counter.pay().is_ok()
        {
            return -entry.score;
        }
        self.after(spot, |searcher| -searcher.search(window, depth, known)).unwrap_or(DRAW)
    }

    /// Looks at the position after a move, unless the budget is spent.
    #[inline]
    fn after<T>(&mut self, spot: Spot, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.counter.pay().ok()?;
        self.board.play(spot);
        let seen = look(self);
        self.evaluator.before_undo(&self.board);
        self.board.undo();
        Some(seen)
    }

    fn search_and_store(&mut self, window: Window, depth: Depth, known: Option<Entry>) -> Score {
        let mut opinion = known.map_or_else(|| self.opinion(), |entry| entry.opinion);
        let Best { score, spot } = self.search_afresh(window, depth, known, &mut opinion);
        if !self.counter.is_spent() {
            let entry = Entry { best: spot, score, bound: window.bound(score), depth, opinion };
            self.table.put(self.board.key(), self.board.ply(), entry);
        }
        score
    }

    fn search_afresh(
        &mut self,
        window: Window,
        mut depth: Depth,
        known: Option<Entry>,
        opinion: &mut Opinion,
    ) -> Best {
        let guess = self.guess(opinion.value, known);
        let lead = self.lead(guess, opinion.doubt, window);
        if depth == 0 || -lead > self.margin(self.params.razor_margin, depth) {
            return self.search_horizon(guess, window);
        }
        let is_threatened = self.board.winning_four(!self.board.turn()).is_some();
        let lead = if is_threatened { lead.min(0) } else { lead };
        if lead > self.margin(self.params.futility_margin, depth) {
            return Best { score: guess, spot: None };
        }
        let extension = if is_threatened { self.params.threat_extension } else { 0 };
        depth = (depth + extension - self.foregone_depth(lead, opinion.doubt)).max(1);
        let favourite = known.and_then(|entry| entry.best);
        if favourite.is_none() && depth > 3 * PLY {
            depth -= self.params.unknown_reduction;
        }
        let mut moves = self.open_moves(None, favourite, opinion.cost);
        let best = self.try_moves(&mut moves, window, depth);
        opinion.cost = Some(moves.cost);
        self.close_moves(moves);
        // A bound tells of an error only if the guess lies beyond it.
        let is_telling =
            if best.score > guess { best.score > window.alpha } else { best.score < window.beta };
        if is_telling && best.score > -INFINITE && !self.counter.is_spent() {
            self.note_error(best.score - opinion.value, depth);
        }
        match (best.score == -INFINITE, is_threatened) {
            (true, true) => Best { score: -win_at(self.board.ply() + 4), spot: None },
            (true, false) => Best { score: DRAW, spot: None },
            (false, _) => best,
        }
    }

    fn try_moves(&mut self, moves: &mut Moves, mut window: Window, depth: Depth) -> Best {
        let mut best = Best { score: -INFINITE, spot: None };
        // Nothing is skipped while every move loses: the position must not be called lost by mistake.
        let slack = self.params.pruning_slack;
        let most_reduction =
            |best: Best| if is_loss(best.score) { Depth::MAX } else { depth + slack };
        while let Some(next) = self.next_to_try(moves, most_reduction(best), depth) {
            let score = if best.score == -INFINITE {
                self.search_move(next.spot, window, depth - moves.cost)
            } else {
                self.challenge(next.spot, next.reduction, window, depth - moves.cost)
            };
            best.score = best.score.max(score);
            if score > window.alpha {
                (window.alpha, best.spot) = (score, Some(next.spot));
            }
            if score >= window.beta || self.counter.is_spent() {
                self.reward(next.spot, moves, depth);
                break;
            }
        }
        best
    }

    /// Searches a move that is expected to be worse than the best so far: cheaply at first, and in full only if
    /// it keeps looking better.
    fn challenge(&mut self, spot: Spot, reduction: Depth, window: Window, depth: Depth) -> Score {
        let _claim = self.claims_at(depth).map(|all| all.claim(self.board.key(), spot.index()));
        let question = Window::above(window.alpha);
        let mut score = self.search_move(spot, question, depth - reduction);
        if score > window.alpha && reduction > 0 && depth > 0 {
            score = self.search_move(spot, question, depth);
        }
        if score > window.alpha && score < window.beta {
            score = self.search_move(spot, window, depth);
        }
        score
    }

    fn is_claimed(&self, spot: Spot, depth: Depth) -> bool {
        self.claims_at(depth).is_some_and(|all| all.is_claimed(self.board.key(), spot.index()))
    }

    /// None where the search is too shallow to be worth dividing between threads.
    fn claims_at(&self, depth: Depth) -> Option<&'a Claims> {
        if depth >= self.params.sharing_depth { self.claims } else { None }
    }
}
