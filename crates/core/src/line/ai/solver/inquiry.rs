//! What has been proven about one position so far, and which questions to ask next.

use super::node::Means;
use super::prover::{Prover, Question};
use super::retrace::{any_move, retrace};
use crate::deadline::Spent;
use crate::line::ai::win_by_fours;
use crate::line::tactics::winning_cells;
use crate::line::{Ending, Position, Side};
use crate::{Budget, Cell, Game};

/// With more empty cells than this, a search to the end of the game is a long shot.
const MOST_CELLS_TO_EXHAUST: usize = 81;
/// A less likely kind of search gets one node for so many of the likeliest kind's.
const LONG_SHOT: u64 = 32;
/// No win by threats (VCT) is looked for beyond so many moves.
const LONGEST_THREATS: u8 = 30;
/// The engine's search by fours gets through so many nodes in the time of one of ours.
const FOURS_PER_NODE: u64 = 4;
/// It gets so many even past the deadline, so that a plain win is never left to an estimate.
const LEAST_FOURS: u64 = 64;

#[derive(Clone, Debug)]
pub(crate) struct Inquiry {
    position: Position,
    /// X's and O's.
    chances: [Chances; 2],
}

/// One side's chances of forcing a win.
#[derive(Clone, Debug, Default)]
struct Chances {
    win: Option<Win>,
    is_hopeless: bool,
    /// There is no win in so many moves or fewer.
    not_within: u8,
    /// Nor one by threats alone in so many.
    no_threats_within: u8,
    /// If the other side is to move, its move that holds out longest.
    defence: Option<Cell>,
}

#[derive(Clone, Debug)]
struct Win {
    /// The question that was answered with yes.
    question: Question,
    /// How it starts, as far as that is known: at least one move if it is the winner's turn.
    variation: Vec<Cell>,
}

impl Inquiry {
    pub fn new(position: Position) -> Self {
        let ending = position.ending();
        let chances = Side::BOTH.map(|attacker| {
            let question = Question { attacker, within: Some(0), means: Means::AnyMove };
            let has_won = ending == Some(Ending::Win(attacker));
            let win = has_won.then_some(Win { question, variation: Vec::new() });
            Chances { win, is_hopeless: ending.is_some() && !has_won, ..Chances::default() }
        });
        Self { position, chances }
    }

    /// The position after a legal move, with the win if this is the move that was found to win.
    pub fn after(&self, cell: Cell) -> Option<Self> {
        let position = self.position.with_move(cell).ok()?;
        let (mut child, mover) = (Self::new(position), self.position.turn());
        if let Chances { win: Some(win), not_within, .. } = self.of(mover)
            && win.variation.first() == Some(&cell)
            && child.ending().is_none()
        {
            let chances = &mut child.chances[mover as usize];
            let variation = win.variation[1..].to_vec();
            chances.win = Some(Win { question: win.question.sooner(), variation });
            chances.not_within = not_within.saturating_sub(1);
        }
        Some(child)
    }

    /// Takes over a win that is proven after `cell`: the mover's, or the other side's if the move was forced.
    pub fn learn(&mut self, cell: Cell, child: &Self) {
        let mover = self.position.turn();
        let (None, Some(Ending::Win(winner))) = (self.ending(), child.ending()) else { return };
        let is_forced = self.position.would_win(cell, !mover)
            && winning_cells(&self.position, mover).is_empty();
        if let Some(Win { question, variation }) = &child.of(winner).win
            && (winner == mover || is_forced)
        {
            let within =
                question.within.and_then(|moves| moves.checked_add((winner == mover).into()));
            let variation = [cell].into_iter().chain(variation.iter().copied()).collect();
            self.chances[winner as usize].win =
                Some(Win { question: Question { within, ..*question }, variation });
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The result with best play, if it is proven.
    pub fn ending(&self) -> Option<Ending> {
        let winner = self.win().map(|win| win.question.attacker);
        let is_drawn = self.chances.iter().all(|chances| chances.is_hopeless);
        winner.map(Ending::Win).or(is_drawn.then_some(Ending::Draw))
    }

    pub fn cannot_win(&self, side: Side) -> bool {
        self.of(side).is_hopeless || self.of(!side).win.is_some()
    }

    /// The winner's moves to the end against the longest defence, once no shorter win is possible.
    pub fn distance(&self) -> Option<u8> {
        let Question { attacker, within, .. } = self.win()?.question;
        within.filter(|&within| within <= self.of(attacker).not_within + 1)
    }

    /// Whether there is nothing more to find out.
    pub fn is_complete(&self) -> bool {
        self.ending() == Some(Ending::Draw) || self.distance().is_some()
    }

    /// A move that keeps the result, or at least does not lose, if that much is proven.
    pub fn best(&self) -> Option<Cell> {
        let mover = self.position.turn();
        let cell = match (&self.of(mover).win, self.of(!mover)) {
            (Some(win), _) => win.variation.first().copied(),
            (_, other) if other.is_hopeless => other.defence,
            (_, Chances { win: Some(win), defence, .. }) => {
                defence.or(win.variation.first().copied())
            }
            _ => return None,
        };
        cell.or_else(|| any_move(&self.position))
    }

    /// Spends a few times `nodes` on finding the result.
    pub fn seek_ending(&mut self, prover: &mut Prover, nodes: u64) {
        let is_small = self.position.empty_cells().count() <= MOST_CELLS_TO_EXHAUST;
        let long_shot = nodes / LONG_SHOT;
        if !is_small {
            self.search_fours(prover, nodes);
        }
        for side in [self.position.turn(), !self.position.turn()] {
            let to_the_end = Question { attacker: side, within: None, means: Means::AnyMove };
            // A question that runs out of nodes is asked again in the next round.
            if is_small && self.is_open(side) {
                self.ask(prover.allow(nodes), to_the_end).ok();
            }
            self.search_threats(prover.allow(if is_small { long_shot } else { nodes }), side).ok();
            if self.is_open(side) {
                self.search_deeper(prover.allow(long_shot), side).ok();
            }
            if !is_small && self.is_open(side) {
                self.ask(prover.allow(long_shot / 2), to_the_end).ok();
            }
        }
    }

    /// Spends up to `nodes` on finding the shortest win, once there is one.
    pub fn seek_distance(&mut self, prover: &mut Prover, nodes: u64) {
        if let Some(Ending::Win(winner)) = self.ending() {
            self.search_deeper(prover.allow(nodes), winner).ok();
        }
    }

    /// Best play from here to the end of a proven win, as far as it can be retraced.
    pub fn winning_line(&self, prover: &mut Prover) -> Vec<Cell> {
        let Some(win) = self.win() else { return Vec::new() };
        let is_shortest = self.distance().is_some();
        // The loser's most stubborn move need not be the one that holds out longest.
        let is_choice = is_shortest && self.position.turn() != win.question.attacker;
        let known = if is_choice && win.variation.len() == 1 { &[] } else { &win.variation[..] };
        retrace(prover, &self.position, win.question, known, is_shortest)
    }

    fn of(&self, side: Side) -> &Chances {
        &self.chances[side as usize]
    }

    fn win(&self) -> Option<&Win> {
        self.chances.iter().find_map(|chances| chances.win.as_ref())
    }

    fn is_open(&self, side: Side) -> bool {
        self.of(side).win.is_none() && !self.cannot_win(side)
    }

    /// The engine finds long wins by fours much faster, and those are proofs too.
    fn search_fours(&mut self, prover: &Prover, nodes: u64) {
        let attacker = self.position.turn();
        let budget = if prover.deadline.is_spent() {
            Budget::nodes(LEAST_FOURS)
        } else {
            prover.deadline.remaining(FOURS_PER_NODE * nodes)
        };
        if self.is_open(attacker)
            && let Some(variation) = win_by_fours(&self.position, &budget)
        {
            let mut end = self.position.clone();
            let is_whole =
                variation.iter().all(|cell| end.play(cell).is_ok()) && end.ending().is_some();
            let within = u8::try_from(variation.len().div_ceil(2) + usize::from(!is_whole)).ok();
            let question = Question { attacker, within, means: Means::Fours };
            self.chances[attacker as usize].win = Some(Win { question, variation });
        }
    }

    /// Looks one move further each time, so the first win that it finds is the shortest.
    fn search_deeper(&mut self, prover: &mut Prover, attacker: Side) -> Result<(), Spent> {
        while self.distance().is_none() {
            let within = Some(self.of(attacker).not_within.checked_add(1).ok_or(Spent)?);
            self.ask(prover, Question { attacker, within, means: Means::AnyMove })?;
        }
        Ok(())
    }

    fn search_threats(&mut self, prover: &mut Prover, attacker: Side) -> Result<(), Spent> {
        while self.is_open(attacker) && self.of(attacker).no_threats_within < LONGEST_THREATS {
            let tried = self.of(attacker).no_threats_within;
            let within = Some(tried + 1 + tried / 6);
            self.ask(prover, Question { attacker, within, means: Means::Threats })?;
        }
        Ok(())
    }

    fn ask(&mut self, prover: &mut Prover, question: Question) -> Result<(), Spent> {
        let answer = prover.ask(&self.position, question)?;
        let is_defending = self.position.turn() != question.attacker;
        let chances = &mut self.chances[question.attacker as usize];
        match (question.means, question.within) {
            _ if answer.wins => {
                chances.win = Some(Win { question, variation: Vec::from_iter(answer.cell) })
            }
            (Means::AnyMove, Some(within)) => chances.not_within = within,
            (Means::AnyMove, None) => chances.is_hopeless = true,
            (_, within) => chances.no_threats_within = within.unwrap_or(LONGEST_THREATS),
        }
        if !answer.wins && is_defending && question.means == Means::AnyMove {
            chances.defence = answer.cell;
        }
        Ok(())
    }
}
