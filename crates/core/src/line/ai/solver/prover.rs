//! Puts one question at a time to the search, on a board of any size.

use super::board::Board;
use super::cells::Cells;
use super::deadline::{Deadline, Spent};
use super::node::{Both, Means, Node, Role, SIGHT};
use super::proof::Proof;
use super::referee::Referee;
use super::state::{Search, Workspace};
use crate::line::ai::claims::Claims;
use crate::line::{Position, Rule, Shape, Side};
use crate::threads::{MOST_THREADS, on_threads};
use crate::{Budget, Cell, Stop};

/// With fewer nodes than this, a thread is not worth starting.
const NODES_FOR_A_THREAD: u64 = 1 << 10;

/// Can the attacker force a win?
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub attacker: Side,
    /// In at most so many of its own moves.
    pub within: Option<u8>,
    /// Unless any move is allowed, only a yes proves anything.
    pub means: Means,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Answer {
    pub wins: bool,
    /// The move with which the side to move gets its way, or else holds out; none if any will do.
    pub cell: Option<Cell>,
}

/// Keeps its proofs from one question to the next, so all positions must be under the same rules.
pub(crate) struct Prover {
    pub deadline: Deadline,
    workspace: Box<dyn Answers>,
    threads: usize,
}

/// Hides the number of words in a set of cells.
trait Answers {
    fn answer(
        &mut self,
        position: &Position,
        question: Question,
        game: Game,
        deadline: &mut Deadline,
        threads: usize,
    ) -> Result<Answer, Spent>;
}

#[derive(Clone, Copy, PartialEq)]
enum Game {
    Real,
    /// The attacker's overlines count, and the defender can only block. That is freestyle with all its shortcuts,
    /// and an attacker who cannot win it cannot win the real game either.
    Blocking,
}

impl Question {
    /// With one move less for the attacker.
    pub fn sooner(self) -> Self {
        Self { within: self.within.map(|moves| moves.saturating_sub(1)), ..self }
    }
}

impl Prover {
    pub fn new(shape: Shape, budget: &Budget) -> Self {
        fn workspace<const N: usize>(shape: Shape, bytes: usize) -> Box<dyn Answers> {
            Box::new(Workspace::<N>::new(Board::new(shape), bytes))
        }
        let workspace = match shape.area().div_ceil(64) {
            1 => workspace::<1>,
            2 => workspace::<2>,
            3 | 4 => workspace::<4>,
            5..=7 => workspace::<7>,
            _ => workspace::<11>,
        };
        Self {
            deadline: Deadline::new(budget),
            workspace: workspace(shape, budget.memory),
            threads: 1,
        }
    }

    /// Long questions are then divided between so many threads.
    pub fn on_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, MOST_THREADS), ..self }
    }

    /// `position` must be unfinished. Takes the nodes that it spends out of `share`.
    pub(super) fn ask(
        &mut self,
        position: &Position,
        question: Question,
        share: &mut u64,
    ) -> Result<Answer, Spent> {
        let rules = position.rules();
        let start = self.deadline.nodes();
        let mut attempt = |game, nodes| {
            self.deadline.allow(nodes);
            self.workspace.answer(position, question, game, &mut self.deadline, self.threads)
        };
        let may_relax = rules.rule() != Rule::Freestyle
            && question.means == Means::AnyMove
            && !rules.restricts(!question.attacker);
        let answer = if may_relax
            && let Ok(answer) = attempt(Game::Blocking, *share / 2)
            && !answer.wins
        {
            Ok(answer)
        } else {
            attempt(Game::Real, *share)
        };
        *share = share.saturating_sub(self.deadline.nodes() - start);
        answer
    }
}

impl<const N: usize> Answers for Workspace<N> {
    fn answer(
        &mut self,
        position: &Position,
        question: Question,
        game: Game,
        deadline: &mut Deadline,
        threads: usize,
    ) -> Result<Answer, Spent> {
        deadline.check()?;
        let rule = if game == Game::Real { position.rules().rule() } else { Rule::Freestyle };
        let referee = Referee::new(position, rule, question.attacker);
        let mut root = root(&self.board, position, question, &referee);
        if game == Game::Blocking {
            root.lines[Role::Defender].clear();
        }
        let is_nearsighted = question.means != Means::AnyMove;
        let prove = |workspace: &mut Self, deadline: &mut Deadline, claims: Option<&Claims>| {
            let referee = referee.clone();
            Search { workspace, deadline, claims, referee, is_nearsighted }.prove(&mut root.clone())
        };
        let proof = match threads.min((deadline.share() / NODES_FOR_A_THREAD) as usize) {
            0 | 1 => prove(self, deadline, None)?,
            threads => self.together(threads, deadline, prove)?,
        };
        let cell = proof.cell().map(|cell| self.board.cell(cell));
        Ok(Answer { wins: proof.winner == Role::Attacker, cell })
    }
}

impl<const N: usize> Workspace<N> {
    /// Every thread works on the same proof, until the first has it or has spent its nodes.
    fn together(
        &self,
        threads: usize,
        deadline: &mut Deadline,
        prove: impl Fn(&mut Self, &mut Deadline, Option<&Claims>) -> Result<Proof<N>, Spent> + Sync,
    ) -> Result<Proof<N>, Spent> {
        let (claims, recall) = (Claims::new(), Stop::default());
        let outcomes = on_threads(threads, || {
            let mut deadline = deadline.fork(threads, &recall);
            let proof = prove(&mut self.fork(), &mut deadline, Some(&claims));
            recall.raise();
            (proof, deadline.nodes())
        });
        let (proofs, nodes): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
        deadline.charge(nodes.iter().sum());
        proofs.into_iter().flatten().next().ok_or(Spent)
    }
}

fn root<const N: usize>(
    board: &Board<N>,
    position: &Position,
    question: Question,
    referee: &Referee,
) -> Node<N> {
    let Question { attacker, within, means } = question;
    let stones: Both<Cells<N>> = Both([attacker, !attacker].map(|side| {
        let own = position.stones().iter().filter(|&(_, &stone)| stone == Some(side));
        own.map(|(cell, _)| board.index(cell)).collect()
    }));
    let mover = if position.turn() == attacker { Role::Attacker } else { Role::Defender };
    let mut root = Node { stones, mover, moves_left: within, means, ..Node::BLANK };
    root.lines = Both(Role::BOTH.map(|role| {
        let line = |window| root.line(role, window, board, referee.needs_exact[role]);
        let lines = (0..board.windows.len() as u16).filter_map(line);
        lines.filter(|line| means == Means::AnyMove || line.missing <= SIGHT).collect()
    }));
    root
}
