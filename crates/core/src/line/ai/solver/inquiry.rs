//! What has been proven about one position so far, and which questions to ask next.

use super::meter::Spent;
use super::node::Means;
use super::prover::{Prover, Question};
use crate::line::{Ending, Position, Side};
use crate::{Cell, Game};

/// With more empty cells than this, a search to the end of the game is a long shot.
const MOST_CELLS_TO_EXHAUST: usize = 81;
/// A less likely kind of search gets one node for so many of the likeliest kind's.
const LONG_SHOT: u64 = 16;
/// No win by threats is looked for beyond so many moves.
const LONGEST_THREATS: u8 = 30;
/// For each move of a winning line. Nearly all of them are in the table.
const NODES_TO_RETRACE: u64 = 2_000;

#[derive(Clone, Debug)]
pub(crate) struct Inquiry {
    position: Position,
    /// X's and O's.
    chances: [Chances; 2],
}

/// One side's chances of forcing a win.
#[derive(Clone, Copy, Debug, Default)]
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

#[derive(Clone, Copy, Debug)]
struct Win {
    /// The question that was answered with yes.
    question: Question,
    /// The winner's move, or the loser's most stubborn one.
    cell: Option<Cell>,
}

impl Inquiry {
    pub fn new(position: Position) -> Self {
        let mut chances = [Chances::default(); 2];
        if let Some(ending) = position.ending() {
            for (attacker, chances) in Side::BOTH.into_iter().zip(&mut chances) {
                let question = Question { attacker, within: Some(0), means: Means::AnyMove };
                chances.is_hopeless = ending != Ending::Win(attacker);
                chances.win = (!chances.is_hopeless).then_some(Win { question, cell: None });
            }
        }
        Self { position, chances }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The result with best play, if it is proven.
    pub fn ending(&self) -> Option<Ending> {
        let winner = Side::BOTH.into_iter().find(|&side| self.of(side).win.is_some());
        let is_drawn = self.chances.iter().all(|chances| chances.is_hopeless);
        winner.map(Ending::Win).or(is_drawn.then_some(Ending::Draw))
    }

    pub fn cannot_win(&self, side: Side) -> bool {
        self.of(side).is_hopeless || self.of(!side).win.is_some()
    }

    /// The winner's moves to the end against the longest defence, once no shorter win is possible.
    pub fn distance(&self) -> Option<u8> {
        self.chances.iter().find_map(|chances| {
            chances.win?.question.within.filter(|&within| within <= chances.not_within + 1)
        })
    }

    /// Whether there is nothing more to find out.
    pub fn is_complete(&self) -> bool {
        self.ending() == Some(Ending::Draw) || self.distance().is_some()
    }

    /// A move that keeps the result, or at least does not lose, if that much is proven.
    pub fn best(&self) -> Option<Cell> {
        let mover = self.position.turn();
        let cell = match (self.of(mover).win, self.of(!mover)) {
            (Some(win), _) => win.cell,
            (_, other) if other.is_hopeless => other.defence,
            (_, &Chances { win: Some(win), defence, .. }) => defence.or(win.cell),
            _ => return None,
        };
        cell.or_else(|| any_move(&self.position))
    }

    /// Spends a few times `nodes` on finding the result.
    pub fn seek_ending(&mut self, prover: &mut Prover, nodes: u64) {
        let is_small = self.position.empty_cells().count() <= MOST_CELLS_TO_EXHAUST;
        let long_shot = nodes / LONG_SHOT;
        for side in [self.position.turn(), !self.position.turn()] {
            // A question that runs out of nodes is asked again in the next round.
            if is_small && self.is_open(side) {
                self.search_to_the_end(prover, side, nodes).ok();
            }
            self.search_threats(prover, side, if is_small { long_shot } else { nodes }).ok();
            if self.is_open(side) {
                self.search_deeper(prover, side, long_shot).ok();
            }
            if !is_small && self.is_open(side) {
                self.search_to_the_end(prover, side, long_shot).ok();
            }
        }
    }

    /// Spends up to `nodes` on finding the shortest win, once there is one.
    pub fn seek_distance(&mut self, prover: &mut Prover, nodes: u64) {
        if let Some(Ending::Win(winner)) = self.ending() {
            self.search_deeper(prover, winner, nodes).ok();
        }
    }

    /// Best play from here to the end of a proven win, as far as it can be retraced.
    pub fn winning_line(&self, prover: &mut Prover) -> Vec<Cell> {
        let Some(Win { mut question, .. }) = self.chances.iter().find_map(|chances| chances.win)
        else {
            return Vec::new();
        };
        let mut position = self.position.clone();
        let mut next = self.best();
        while next.is_some_and(|cell| position.play(&cell).is_ok()) {
            if position.turn() != question.attacker {
                question.within = question.within.map(|moves| moves.saturating_sub(1));
            }
            next = retrace(prover, &position, question, self.distance().is_some());
        }
        position.moves()[self.position.moves().len()..].to_vec()
    }

    fn of(&self, side: Side) -> &Chances {
        &self.chances[side as usize]
    }

    fn is_open(&self, side: Side) -> bool {
        self.of(side).win.is_none() && !self.cannot_win(side)
    }

    fn search_to_the_end(
        &mut self,
        prover: &mut Prover,
        attacker: Side,
        mut nodes: u64,
    ) -> Result<(), Spent> {
        self.ask(prover, Question { attacker, within: None, means: Means::AnyMove }, &mut nodes)
    }

    /// Looks one move further each time, so the first win that it finds is the shortest.
    fn search_deeper(
        &mut self,
        prover: &mut Prover,
        attacker: Side,
        mut nodes: u64,
    ) -> Result<(), Spent> {
        while self.distance().is_none() {
            let within = Some(self.of(attacker).not_within.checked_add(1).ok_or(Spent)?);
            self.ask(prover, Question { attacker, within, means: Means::AnyMove }, &mut nodes)?;
        }
        Ok(())
    }

    fn search_threats(
        &mut self,
        prover: &mut Prover,
        attacker: Side,
        mut nodes: u64,
    ) -> Result<(), Spent> {
        while self.is_open(attacker) && self.of(attacker).no_threats_within < LONGEST_THREATS {
            let tried = self.of(attacker).no_threats_within;
            let within = Some(tried + 1 + tried / 6);
            self.ask(prover, Question { attacker, within, means: Means::Threats }, &mut nodes)?;
        }
        Ok(())
    }

    fn ask(
        &mut self,
        prover: &mut Prover,
        question: Question,
        nodes: &mut u64,
    ) -> Result<(), Spent> {
        let answer = prover.ask(&self.position, question, nodes)?;
        let is_defending = self.position.turn() != question.attacker;
        let chances = &mut self.chances[question.attacker as usize];
        match (question.means, question.within) {
            _ if answer.wins => chances.win = Some(Win { question, cell: answer.cell }),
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

/// The next move of a win that `question` has proven. If no win is shorter, the defender's is one that keeps it so.
fn retrace(
    prover: &mut Prover,
    position: &Position,
    question: Question,
    is_shortest: bool,
) -> Option<Cell> {
    if position.ending().is_some() {
        return None;
    }
    let mut ask = |question| prover.ask(position, question, &mut NODES_TO_RETRACE.clone()).ok();
    if position.turn() == question.attacker {
        return ask(question).filter(|answer| answer.wins)?.cell;
    }
    let sooner = question.within.filter(|&moves| is_shortest && moves > 1).map(|moves| moves - 1);
    let question = sooner.map_or(question, |moves| Question {
        within: Some(moves),
        means: Means::AnyMove,
        ..question
    });
    ask(question)?.cell.or_else(|| any_move(position))
}

/// Where all moves come to the same, the one nearest to the last looks least odd.
fn any_move(position: &Position) -> Option<Cell> {
    let last = position.moves().last().copied().unwrap_or_default();
    position.legal_moves().into_iter().min_by_key(|cell| cell.distance(last))
}
