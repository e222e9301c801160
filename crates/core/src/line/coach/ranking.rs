//! Ranks the moves of one position. The solver and the engine take turns, with more nodes each round.

use super::candidate::{Candidate, Outcome};
use super::searches::Searches;
use super::{Advice, Assessment, Grade};
use crate::Cell;
use crate::line::ai::solver::{FIRST_ROUND, Inquiry, Prover, next_round};
use crate::line::ai::{Analysis, Line, Query};
use crate::line::{Ending, Position};

/// With no more legal moves than this, an analysis has them all.
const FEW_MOVES: usize = 64;
/// Otherwise it has so many.
const LIKELY_MOVES: usize = 8;
/// The engine's nodes for each of the solver's in a round, which gives it most of the time on a large board.
const ENGINE_SHARE: u64 = 12;
/// Enough for any candidate to see a fork.
const LEAST_NODES: u64 = 64;
/// The share of a win by which hindsight must lower a move for its rivals to deserve another look.
const SURPRISE: f32 = 0.1;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Best,
    /// The best move and this one.
    Compare(Cell),
    Likely,
    All,
}

pub(super) struct Ranking {
    root: Inquiry,
    scope: Scope,
    /// Best first.
    candidates: Vec<Candidate>,
    nodes: u64,
    /// How deep the engine looked for the present opinions; none before it was asked.
    depth: Option<u32>,
    /// A move that the engine is not asked about, because later positions have told more.
    in_hindsight: Option<Cell>,
    /// Nor is it asked about these.
    left_out: Vec<Cell>,
}

impl Scope {
    pub fn of_analysis(position: &Position) -> Self {
        if position.legal_moves().len() <= FEW_MOVES { Self::All } else { Self::Likely }
    }

    /// Whether this move must be valued, however it ranks.
    fn asks_for(self, cell: Cell) -> bool {
        self == Self::All || self == Self::Compare(cell)
    }

    /// How many of the best moves are wanted.
    fn width(self) -> usize {
        match self {
            Self::Best | Self::Compare(_) => 1,
            Self::Likely => LIKELY_MOVES,
            Self::All => FEW_MOVES,
        }
    }
}

impl Ranking {
    pub fn new(root: Inquiry, scope: Scope) -> Self {
        Self {
            root,
            scope,
            candidates: Vec::new(),
            nodes: FIRST_ROUND,
            depth: None,
            in_hindsight: None,
            left_out: Vec::new(),
        }
    }

    /// The advice on one move, with the whole budget spent on the position after it. None if it is illegal.
    pub fn of_one_move(position: &Position, cell: Cell, searches: &mut Searches) -> Option<Advice> {
        let mut ranking = Self::new(Inquiry::new(position.clone()), Scope::Compare(cell));
        let mut later = Self::new(ranking.add(cell)?.inquiry.clone(), Scope::Best);
        while later.deepen(searches) {}
        ranking.learn(cell, &later);
        Some(ranking.candidate(cell)?.advice(&ranking.root, false, &mut searches.prover))
    }

    /// The advice on the engine's choice when it has to do without some moves.
    pub fn best_without(&self, left_out: Vec<Cell>, searches: &mut Searches) -> Option<Advice> {
        let mut ranking = Self { left_out, ..Self::new(self.root.clone(), Scope::Best) };
        while ranking.deepen(searches) {}
        let best = ranking.candidates.first().filter(|best| best.is_searched(&ranking.root))?;
        Some(ranking.advise(best, searches))
    }

    /// The one whose moves are ranked.
    pub fn position(&self) -> &Position {
        self.root.position()
    }

    /// One more round. Tells whether another would be of use and within the budget.
    pub fn deepen(&mut self, searches: &mut Searches) -> bool {
        if self.root.position().ending().is_some() {
            return false;
        }
        investigate(&mut self.root, &mut searches.prover, self.nodes);
        self.add_required();
        if self.scope == Scope::All || self.root.is_complete() {
            // The solver may well leave nothing for the engine to do.
            self.investigate_candidates(&mut searches.prover);
        }
        if !self.is_settled() {
            self.consult_engine(searches);
            self.investigate_candidates(&mut searches.prover);
        }
        self.nodes = next_round(self.nodes);
        self.glance_at_unsearched(searches);
        !self.is_settled() && !searches.prover.deadline.is_spent()
    }

    /// A move that was not searched has no estimate, and is left out.
    pub fn assessment(&self, searches: &mut Searches) -> Assessment {
        let shown = self.candidates.iter().take(self.scope.width()).enumerate();
        let searched = shown.filter(|(place, each)| *place == 0 || each.is_searched(&self.root));
        let advice = searched.map(|(_, candidate)| self.advise(candidate, searches)).collect();
        Assessment { advice, is_lost: self.is_lost() }
    }

    /// None if the move is illegal.
    pub fn grade(&self, played: Cell, searches: &mut Searches) -> Option<Grade> {
        let (best, played) = (self.candidates.first()?, self.candidate(played)?);
        let is_worse = played.bounds(&self.root).1 < best.bounds(&self.root).0;
        let [played, best] = [played, best].map(|candidate| self.advise(candidate, searches));
        Some(Grade::new(self.root.position(), played, best, is_worse))
    }

    /// Values a move by the ranking of the position after it. Tells whether the move is clearly worse than it seemed.
    pub fn learn(&mut self, played: Cell, later: &Self) -> bool {
        let place = self.candidates.iter().position(|candidate| candidate.cell == played);
        let Some((place, reply)) = place.zip(later.candidates.first()) else { return false };
        let candidate = &mut self.candidates[place];
        let seemed = candidate.value(&self.root).chance();
        candidate.inquiry = later.root.clone();
        candidate.opinion = Some(reply.seen_from_before(played, &later.root));
        self.root.learn(played, &later.root);
        let is_surprise = candidate.value(&self.root).chance() < seemed - SURPRISE;
        self.in_hindsight = Some(played);
        self.sort();
        is_surprise
    }

    /// Without the engine's old depth to beat, since it may now have other moves to choose from.
    pub fn look_again(&mut self, searches: &mut Searches) {
        (self.nodes, self.depth) = ((self.nodes / 4).max(FIRST_ROUND), None);
        while self.deepen(searches) {}
    }

    fn advise(&self, candidate: &Candidate, searches: &mut Searches) -> Advice {
        let is_best = candidate.value(&self.root) == self.candidates[0].value(&self.root);
        candidate.advice(&self.root, is_best, &mut searches.prover)
    }

    pub fn candidate(&self, cell: Cell) -> Option<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.cell == cell)
    }

    fn add(&mut self, cell: Cell) -> Option<&mut Candidate> {
        if self.candidate(cell).is_none() {
            let inquiry = self.root.after(cell)?;
            self.candidates.push(Candidate { cell, inquiry, opinion: None });
        }
        self.candidates.iter_mut().find(|candidate| candidate.cell == cell)
    }

    /// The solver's choice and the moves that were asked about.
    fn add_required(&mut self) {
        let asked = match self.scope {
            Scope::Compare(played) => vec![played],
            Scope::All => self.root.position().legal_moves(),
            Scope::Best | Scope::Likely => Vec::new(),
        };
        for cell in self.root.best().into_iter().chain(asked) {
            let fresh = self.root.after(cell).filter(|fresh| fresh.ending().is_some());
            if let (Some(candidate), Some(fresh)) = (self.add(cell), fresh)
                && (candidate.inquiry.ending().is_none() || fresh.is_complete())
            {
                candidate.inquiry = fresh;
            }
        }
    }

    /// Whether the candidate in this place of the ranking will be shown.
    fn is_shown(&self, place: usize) -> bool {
        place < self.scope.width() || self.scope == Scope::Compare(self.candidates[place].cell)
    }

    /// Whether more thought could not change the grade of `played` by much: it is forced, or keeps a proven result.
    pub fn is_plain(&self, played: Cell) -> bool {
        let position = self.root.position();
        let wins = self
            .candidate(played)
            .is_some_and(|played| played.bounds(&self.root).0 == Outcome::Win);
        let is_forced = position.would_win(played, !position.turn());
        wins || is_forced || self.is_lost() || self.is_settled()
    }

    fn is_lost(&self) -> bool {
        self.root.ending() == Some(Ending::Win(!self.root.position().turn()))
    }

    fn is_settled(&self) -> bool {
        let mut shown = (0..self.candidates.len()).filter(|&place| self.is_shown(place));
        let has_enough = self.scope != Scope::Likely || self.candidates.len() >= LIKELY_MOVES;
        // The solver's own choice may rank lower for now only because its distance is still to be found.
        let choice = self.root.best().and_then(|cell| self.candidate(cell));
        self.root.is_complete()
            && has_enough
            && choice.is_some_and(|choice| choice.inquiry.is_complete())
            && shown.all(|place| self.candidates[place].inquiry.is_complete())
    }

    fn investigate_candidates(&mut self, prover: &mut Prover) {
        self.sort();
        let choice = self.root.best();
        let wanted: Vec<_> = (0..self.candidates.len())
            .filter(|&place| self.is_shown(place) || Some(self.candidates[place].cell) == choice)
            .filter(|&place| !self.candidates[place].inquiry.is_complete())
            .collect();
        let nodes = (self.nodes / wanted.len().max(1) as u64).max(LEAST_NODES);
        for place in wanted {
            let Candidate { cell, inquiry, .. } = &mut self.candidates[place];
            investigate(inquiry, prover, nodes);
            self.root.learn(*cell, inquiry);
        }
        self.sort();
    }

    fn sort(&mut self) {
        let root = &self.root;
        self.candidates.sort_by(|a, b| {
            let ((a, a_opinion), (b, b_opinion)) = (a.rank(root), b.rank(root));
            b.total_cmp(&a).then(b_opinion.total_cmp(&a_opinion))
        });
    }

    /// Replaces the engine's opinions with deeper ones, unless the budget ends before it gets as far as last time.
    fn consult_engine(&mut self, searches: &mut Searches) {
        let (position, nodes) = (self.root.position(), ENGINE_SHARE * self.nodes);
        let query = Query {
            only: self.engine_moves(),
            alternatives: self.scope.width() - 1,
            ..Query::default()
        };
        let Analysis { mut lines, mut depth, .. } = searches.ask_engine(position, &query, nodes);
        if let Scope::Compare(played) = self.scope
            && self.in_hindsight.is_none()
            && self.candidate(played).is_some_and(|played| !played.value(&self.root).is_proven())
            && lines.iter().all(|line| line.moves[0] != played)
        {
            // Estimates compare fairly only at the same depth.
            let query =
                Query { only: Some(vec![played]), depth: Some(depth.max(1)), ..Query::default() };
            let second = searches.ask_engine(position, &query, nodes);
            depth = depth.min(second.depth);
            lines.extend(second.lines);
        }
        if self.depth.is_none_or(|known| depth > known || !searches.prover.deadline.is_spent()) {
            self.depth = Some(depth);
            self.replace_opinions(lines);
        }
    }

    /// The best move and those that were asked about must have a value, however early the budget ends.
    fn glance_at_unsearched(&mut self, searches: &mut Searches) {
        let cells: Vec<_> = (self.candidates.iter().enumerate())
            .filter(|(place, each)| *place == 0 || self.scope.asks_for(each.cell))
            .filter(|(_, each)| !each.is_searched(&self.root))
            .map(|(_, candidate)| candidate.cell)
            .collect();
        let Some(alternatives) = cells.len().checked_sub(1) else { return };
        let query = Query { only: Some(cells), alternatives, ..Query::default() };
        self.add_opinions(searches.glance(self.root.position(), &query).lines);
        self.sort();
    }

    fn add_opinions(&mut self, lines: Vec<Line>) {
        for line in lines {
            if let Some(candidate) = self.add(line.moves[0]) {
                candidate.opinion = Some(line);
            }
        }
    }

    fn replace_opinions(&mut self, lines: Vec<Line>) {
        for candidate in &mut self.candidates {
            candidate.opinion.take_if(|_| Some(candidate.cell) != self.in_hindsight);
        }
        self.add_opinions(lines);
        // A move that the engine has dropped is no better than those that it kept, and nothing more is known of it.
        let (root, scope) = (&self.root, self.scope);
        self.candidates.retain(|candidate| {
            let is_proven = candidate.bounds(root) != (Outcome::Loss, Outcome::Win);
            scope.asks_for(candidate.cell) || is_proven || candidate.opinion.is_some()
        });
    }

    /// The moves for the engine to choose from; none leaves that to it.
    fn engine_moves(&self) -> Option<Vec<Cell>> {
        let position = self.root.position();
        let is_ruled_out = |&cell: &Cell| {
            self.left_out.contains(&cell)
                || self.candidate(cell).is_some_and(|candidate| {
                    match candidate.bounds(&self.root) {
                        _ if self.in_hindsight == Some(cell) => true,
                        // Among wins, or where all moves lose, the engine has the better idea of the distance.
                        (_, Outcome::Loss) => !self.is_lost(),
                        bounds => bounds == (Outcome::Draw, Outcome::Draw),
                    }
                })
        };
        let (legal, shape) = (position.legal_moves(), position.rules().shape());
        let mut open: Vec<_> = legal.iter().copied().filter(|cell| !is_ruled_out(cell)).collect();
        if self.scope != Scope::All && legal.len() == shape.area() {
            // On an empty board the engine has nothing to tell its moves apart by.
            let centre = Cell::new(shape.width() / 2, shape.height() / 2);
            open.sort_by_key(|cell| cell.distance(centre));
            open.truncate(self.scope.width());
        }
        (self.scope == Scope::All || open.len() < legal.len()).then_some(open)
    }
}

fn investigate(inquiry: &mut Inquiry, prover: &mut Prover, nodes: u64) {
    inquiry.seek_ending(prover, nodes);
    inquiry.seek_distance(prover, nodes);
}
