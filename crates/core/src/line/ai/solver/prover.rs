//! Puts one question at a time to the search, on a board of any size.

use itertools::Itertools;

use super::board::Board;
use super::node::{Both, Means, Node, Role, SIGHT};
use super::workspace::{Search, Workspace};
use crate::deadline::{Deadline, Spent};
use crate::line::ai::claims::Claims;
use crate::line::{Position, Rule, Shape, Side};
use crate::threads::{MOST_THREADS, on_threads};
use crate::{Budget, Cell};

/// With fewer nodes than this, a thread is not worth starting.
const NODES_FOR_A_THREAD: u64 = 1 << 10;
/// Nodes between two looks at the clock. The slowest take a tenth of a millisecond each.
const NODE_BATCH: u64 = 16;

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
    answerer: Box<Answerer>,
    /// Long questions are divided between so many.
    pub(super) threads: usize,
    /// The nodes that the next questions may take together.
    allowance: u64,
}

/// A [`Workspace`] at work, which hides the number of words in its sets of cells.
type Answerer = dyn FnMut(&Position, Question, Game, &Deadline) -> Result<Answer, Spent>;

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

    fn sides(self) -> Both<Side> {
        Both([self.attacker, !self.attacker])
    }
}

impl Prover {
    pub fn new(shape: Shape, budget: &Budget) -> Self {
        let answerer = match shape.area().div_ceil(64) {
            1 => answerer::<1>(shape, budget.memory),
            2 => answerer::<2>(shape, budget.memory),
            3 | 4 => answerer::<4>(shape, budget.memory),
            5..=7 => answerer::<7>(shape, budget.memory),
            _ => answerer::<11>(shape, budget.memory),
        };
        Self { deadline: Deadline::start(budget), answerer, threads: 1, allowance: 0 }
    }

    /// Gives the questions that follow so many nodes, as far as the budget has them.
    pub(super) fn allow(&mut self, nodes: u64) -> &mut Self {
        self.allowance = nodes;
        self
    }

    /// `position` must be unfinished.
    pub(super) fn ask(&mut self, position: &Position, question: Question) -> Result<Answer, Spent> {
        let (rules, start, allowance) = (position.rules(), self.deadline.nodes(), self.allowance);
        let mut attempt = |game, nodes| {
            let budget = Budget { threads: self.threads, ..self.deadline.remaining(nodes) };
            let share = Deadline::start(&budget);
            if share.is_spent() {
                return Err(Spent);
            }
            let answer = (self.answerer)(position, question, game, &share);
            self.deadline.charge(share.nodes());
            answer
        };
        let may_relax = !rules.rule().stones_never_hurt()
            && question.means == Means::AnyMove
            && !rules.rule().restricts(!question.attacker);
        let answer = if may_relax
            && let Ok(answer) = attempt(Game::Blocking, allowance / 2)
            && !answer.wins
        {
            Ok(answer)
        } else {
            attempt(Game::Real, allowance)
        };
        self.allowance = allowance.saturating_sub(self.deadline.nodes() - start);
        answer
    }
}

fn answerer<const N: usize>(shape: Shape, bytes: usize) -> Box<Answerer> {
    let mut workspace = Workspace::<N>::new(shape, bytes);
    Box::new(move |position, question, game, deadline| {
        let rule = if game == Game::Real { position.rules().rule() } else { Rule::Freestyle };
        let mut root = root(&workspace.board, position, question, rule);
        if game == Game::Blocking {
            root.lines[Role::Defender].clear();
        }
        let has_only_lines_in_sight = question.means != Means::AnyMove;
        let prove = |workspace: &mut Workspace<N>, claims: Option<&Claims>| {
            let (sides, stones) = (question.sides(), position.stones().clone());
            let counter = deadline.counter(NODE_BATCH);
            let proof =
                Search { workspace, counter, claims, rule, sides, stones, has_only_lines_in_sight }
                    .prove(&mut root.clone());
            // All threads work on the same proof, so the first to end ends the others.
            deadline.close();
            proof
        };
        let Budget { threads, nodes, .. } = *deadline.budget();
        let worthwhile = nodes.unwrap_or(u64::MAX) / NODES_FOR_A_THREAD;
        let proof = match worthwhile.min(threads.min(MOST_THREADS) as u64) as usize {
            0 | 1 => prove(&mut workspace, None)?,
            threads => {
                let claims = Claims::new();
                let proofs = on_threads(threads, || prove(&mut workspace.clone(), Some(&claims)));
                proofs.into_iter().flatten().next().ok_or(Spent)?
            }
        };
        let cell = proof.cell().map(|cell| workspace.board.cell(cell));
        Ok(Answer { wins: proof.winner == Role::Attacker, cell })
    })
}

fn root<const N: usize>(
    board: &Board<N>,
    position: &Position,
    question: Question,
    rule: Rule,
) -> Node<N> {
    let (Question { attacker, within, means }, sides) = (question, question.sides());
    let cells_of = |side| position.stones().iter().positions(|(_, &it)| it == Some(side)).collect();
    let stones = Both(sides.0.map(cells_of));
    let mover = if position.turn() == attacker { Role::Attacker } else { Role::Defender };
    let mut root = Node { stones, mover, moves_left: within, means, ..Node::BLANK };
    root.lines = Both(Role::BOTH.map(|role| {
        let line = |window| root.line(role, window, board, !rule.overline_wins(sides[role]));
        let lines = (0..board.windows.len() as u16).filter_map(line);
        lines.filter(|line| means == Means::AnyMove || line.missing <= SIGHT).collect()
    }));
    root
}
