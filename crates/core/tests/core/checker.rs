//! A plain checker of what the coach says about shapes. It shares no code with the coach: it tries stones on the
//! board, and asks only the rules whether a move is forbidden or a run wins.

use gridwise_core::line::coach::shapes::{
    Combination, Effect, Finish, ForcedWin, Method, Pattern, PatternKind,
};
use gridwise_core::line::{Ending, Position, Rule, Rules, Setup, Side};
use gridwise_core::{Cell, Game, Grid};

const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Some stones of one side on one line.
#[derive(Clone)]
struct Group {
    rules: Rules,
    board: Grid<Option<Side>>,
    side: Side,
    direction: (i8, i8),
    stones: Vec<Cell>,
}

impl Group {
    fn new(position: &Position, side: Side, direction: (i8, i8), stones: Vec<Cell>) -> Self {
        Self { rules: position.rules(), board: position.stones().clone(), side, direction, stones }
    }

    fn k(&self) -> usize {
        self.rules.shape().k().into()
    }

    /// The cells of the line that are fewer than K steps from every stone, in order.
    fn near(&self) -> Vec<Cell> {
        let ((x, y), k) = (self.direction, self.k() as i8);
        let line = (1 - k..k).filter_map(|n| self.board.step(self.stones[0], (n * x, n * y)));
        line.filter(|cell| self.stones.iter().all(|stone| cell.distance(*stone) < k as u8))
            .collect()
    }

    fn is_forbidden(&self, cell: Cell, side: Side) -> bool {
        if (self.rules.rule(), side) != (Rule::Renju, Side::X) {
            return false;
        }
        let stones = self.board.iter().filter_map(|(cell, &stone)| Some((cell, stone?))).collect();
        let position = Position::from_setup(&Setup { rules: self.rules, stones, to_move: side });
        position.unwrap().ban(cell, side).is_some()
    }

    /// Where `side` may put a stone that makes `is_wanted` true of the group.
    fn moves(&self, side: Side, is_wanted: impl Fn(Self) -> bool) -> Vec<Cell> {
        let mut cells = self.near();
        cells.retain(|&cell| {
            self.board[cell].is_none()
                && is_wanted(self.with(cell, side))
                && !self.is_forbidden(cell, side)
        });
        cells.sort();
        cells
    }

    fn with(&self, cell: Cell, side: Side) -> Self {
        let mut group = self.clone();
        group.board[cell] = Some(side);
        if side == self.side {
            group.stones.push(cell);
        }
        group
    }

    /// Whether the stones are part of a run that wins.
    fn has_won(&self) -> bool {
        let (x, y) = self.direction;
        let mut run = vec![self.stones[0]];
        for step in [(x, y), (-x, -y)] {
            let mut cell = self.stones[0];
            while let Some(next) = self.board.step(cell, step)
                && self.board[next] == Some(self.side)
            {
                run.push(next);
                cell = next;
            }
        }
        self.rules.wins(self.side, run.len()) && self.stones.iter().all(|s| run.contains(s))
    }

    /// The moves that bring the group one step on from `kind`.
    fn gains(&self, kind: PatternKind) -> Vec<Cell> {
        self.moves(self.side, |next| match kind {
            PatternKind::Five => false,
            PatternKind::Four | PatternKind::OpenFour => next.has_won(),
            PatternKind::OpenThree | PatternKind::SplitThree => {
                next.gains(PatternKind::Four).len() == 2
            }
            PatternKind::ClosedThree => !next.gains(PatternKind::Four).is_empty(),
            PatternKind::OpenTwo => !next.gains(PatternKind::OpenThree).is_empty(),
        })
    }
}

pub fn assert_pattern(position: &Position, pattern: &Pattern) {
    let Pattern { side, kind, stones, gains, answers } = pattern;
    let context = format_args!("{pattern:?} in {position:?}");
    let sign = |from: u8, to: u8| (to as i8 - from as i8).signum();
    let direction = (sign(stones[0].column, stones[1].column), sign(stones[0].row, stones[1].row));
    let group = Group::new(position, *side, direction, stones.clone());
    let is_placed =
        |stone: &Cell| position.stones()[*stone] == Some(*side) && group.near().contains(stone);
    assert!(stones.iter().all(is_placed), "{context}");

    let is_unbroken = usize::from(stones[0].distance(stones[stones.len() - 1])) + 1 == stones.len();
    let (missing, fits) = match kind {
        PatternKind::Five => (0, group.has_won()),
        PatternKind::OpenFour => (1, gains.len() == 2),
        PatternKind::Four => (1, gains.len() == 1),
        PatternKind::OpenThree => (2, is_unbroken),
        PatternKind::SplitThree => (2, !is_unbroken),
        PatternKind::ClosedThree => (2, group.gains(PatternKind::OpenThree).is_empty()),
        PatternKind::OpenTwo => (3, true),
    };
    assert!(fits && stones.len() + missing == group.k(), "{context}");
    if *kind != PatternKind::Five {
        assert!(!gains.is_empty() && *gains == group.gains(*kind), "{context}");
        let stops = group.moves(!*side, |blocked| blocked.gains(*kind).is_empty());
        assert_eq!(*answers, stops, "{context}");
    }
}

pub fn winning_cells(position: &Position, side: Side) -> Vec<Cell> {
    position.empty_cells().filter(|&cell| position.would_win(cell, side)).collect()
}

/// Whether the last move made a new way to win at once.
pub fn made_four(after: &Position) -> bool {
    let mut before = after.clone();
    before.take_back();
    let old = winning_cells(&before, before.turn());
    winning_cells(after, before.turn()).iter().any(|cell| !old.contains(cell))
}

/// Whether the last stone and its nearest friends on some line are one move from an open four.
pub fn made_open_three(after: &Position) -> bool {
    let (cell, side) = (*after.moves().last().unwrap(), !after.turn());
    DIRECTIONS.into_iter().any(|direction| {
        let alone = Group::new(after, side, direction, vec![cell]);
        let mut friends = alone.near();
        friends.retain(|&near| after.stones()[near] == Some(side));
        let mut threes = friends
            .windows(alone.k() - 2)
            .filter(|stones| stones.len() > 1 && stones.contains(&cell));
        threes.any(|stones| {
            let three = Group { stones: stones.to_vec(), ..alone.clone() };
            !three.gains(PatternKind::OpenThree).is_empty()
        })
    })
}

pub fn after(position: &Position, cell: Cell) -> Position {
    let mut after = position.clone();
    after.play(&cell).unwrap();
    after
}

pub fn assert_effect(before: &Position, cell: Cell, effect: &Effect) {
    let (mover, after) = (before.turn(), after(before, cell));
    for made in &effect.makes {
        assert!(made.side == mover && made.stones.contains(&cell));
        assert_pattern(&after, made);
    }
    for blocked in &effect.blocks {
        assert!(blocked.side != mover && blocked.answers.contains(&cell));
        assert_pattern(before, blocked);
    }
    for left in &effect.leaves {
        assert!(left.side != mover && left.kind.is_threat());
        assert_pattern(&after, left);
    }
    if let Some((combination, _)) = effect.combination() {
        assert_combination(&after, combination);
    }
}

/// Neither of the two threats is stopped by a block of the other.
fn assert_combination(after: &Position, combination: Combination) {
    let wins = winning_cells(after, !after.turn());
    let holds = match combination {
        Combination::DoubleFour => wins.len() >= 2,
        Combination::FourThree => !wins.is_empty() && made_open_three(after),
        Combination::DoubleThree => made_open_three(after),
    };
    assert!(holds, "{combination:?} in {after:?}");
}

/// The line is legal and wins in the way that is said. A win by fours is thereby proven, since no reply was free.
pub fn assert_forced_win(start: &Position, win: &ForcedWin) {
    let context = format_args!("{win:?} in {start:?}");
    assert_eq!(start.turn(), win.winner);
    let mut position = start.clone();
    for &cell in &win.line {
        let was_block = position.would_win(cell, !win.winner);
        position = after(&position, cell);
        if position.turn() == win.winner || position.ending().is_some() {
            continue;
        }
        let wins = winning_cells(&position, win.winner);
        let is_forcing = match win.method {
            Method::Fours => !wins.is_empty() && winning_cells(&position, !win.winner).is_empty(),
            Method::Threats => !wins.is_empty() || made_open_three(&position) || was_block,
            Method::Other => true,
        };
        let finishes = match win.finish.filter(|&(at, _)| at == cell) {
            Some((_, Finish::OpenFour)) => wins.len() >= 2,
            Some((_, Finish::ForbiddenBlock(at))) => {
                wins.contains(&at) && position.ban(at, !win.winner).is_some()
            }
            Some((_, Finish::Combination(combination))) => {
                assert_combination(&position, combination);
                true
            }
            None => true,
        };
        assert!(is_forcing && finishes, "{cell} of {context}");
    }
    assert_ne!(position.ending(), Some(Ending::Win(!win.winner)), "{context}");
    let is_decided = position.ending().is_some() || win.finish.is_some();
    assert!(is_decided || win.method == Method::Other, "{context}");
}

/// The same stones, with the other side to move.
pub fn passed(position: &Position) -> Position {
    Position::from_setup(&Setup { to_move: !position.turn(), ..position.to_setup() }).unwrap()
}
