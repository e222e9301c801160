//! The known figures of tic-tac-toe, and the promise of each level in every position.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use gridwise_core::line::ai::tic_tac_toe::candidates;
use gridwise_core::line::ai::{Level, choose};
use gridwise_core::line::{Ending, Position, Rules, Side};
use gridwise_core::{Budget, Cell, Game, Grid, Random};

use crate::support::played;

type Board = Grid<Option<Side>>;

/// A position with its result under best play, and the plies that takes.
struct Solved {
    position: Position,
    ending: Ending,
    plies: i32,
}

static SOLVED: LazyLock<HashMap<Board, Solved>> = LazyLock::new(|| {
    let mut solved = HashMap::new();
    minimax(&empty(), &mut solved);
    solved
});

fn empty() -> Position {
    Position::new(Rules::TIC_TAC_TOE)
}

fn child(position: &Position, cell: Cell) -> Position {
    let mut child = position.clone();
    child.play(&cell).unwrap();
    child
}

/// Orders results for `side`: fast wins, slow wins, draws, slow losses, fast losses.
fn rank(side: Side, (ending, plies): (Ending, i32)) -> (i32, i32) {
    match ending {
        Ending::Win(winner) if winner == side => (1, -plies),
        Ending::Win(_) => (-1, plies),
        Ending::Draw => (0, 0),
    }
}

fn minimax(position: &Position, solved: &mut HashMap<Board, Solved>) -> (Ending, i32) {
    if let Some(known) = solved.get(position.stones()) {
        return (known.ending, known.plies);
    }
    let (ending, plies) = position.ending().map(|ending| (ending, 0)).unwrap_or_else(|| {
        let results =
            position.legal_moves().into_iter().map(|cell| minimax(&child(position, cell), solved));
        let (ending, plies) = results.max_by_key(|&result| rank(position.turn(), result)).unwrap();
        (ending, plies + 1)
    });
    solved.insert(position.stones().clone(), Solved { position: position.clone(), ending, plies });
    (ending, plies)
}

fn rank_of_move(position: &Position, cell: Cell) -> (i32, i32) {
    let solved = &SOLVED[child(position, cell).stones()];
    rank(position.turn(), (solved.ending, solved.plies))
}

fn best_moves(position: &Position) -> Vec<Cell> {
    let moves = position.legal_moves();
    let best = moves.iter().map(|&cell| rank_of_move(position, cell)).max();
    moves.into_iter().filter(|&cell| Some(rank_of_move(position, cell)) == best).collect()
}

fn unfinished() -> Vec<&'static Position> {
    let positions: Vec<_> =
        SOLVED.values().map(|s| &s.position).filter(|p| p.ending().is_none()).collect();
    assert_eq!(positions.len(), 4520);
    positions
}

fn tally(endings: impl Iterator<Item = Ending>) -> [usize; 3] {
    let endings: Vec<_> = endings.collect();
    [Ending::Win(Side::X), Ending::Win(Side::O), Ending::Draw]
        .map(|e| endings.iter().filter(|&&x| x == e).count())
}

#[test]
fn there_are_255168_games() {
    fn endings(position: &Position) -> Vec<Ending> {
        let below = || {
            position
                .legal_moves()
                .into_iter()
                .flat_map(|cell| endings(&child(position, cell)))
                .collect()
        };
        position.ending().map_or_else(below, |ending| vec![ending])
    }
    assert_eq!(tally(endings(&empty()).into_iter()), [131_184, 77_904, 46_080]);
}

#[test]
fn there_are_5478_positions() {
    assert_eq!(SOLVED.len(), 5478);
    assert_eq!(
        tally(SOLVED.values().filter_map(|solved| solved.position.ending())),
        [626, 316, 16]
    );
    assert_eq!(tally(SOLVED.values().map(|solved| solved.ending)), [2936, 1474, 1068]);
}

#[test]
fn there_are_765_positions_up_to_symmetry() {
    let turned =
        |board: &Board| Grid::from_fn(3, 3, |cell| board[Cell::new(cell.row, 2 - cell.column)]);
    let mirrored =
        |board: &Board| Grid::from_fn(3, 3, |cell| board[Cell::new(cell.row, cell.column)]);
    let mut seen = HashSet::new();
    let mut classes = 0;
    for board in SOLVED.keys() {
        classes += usize::from(!seen.contains(board));
        let turns = std::iter::successors(Some(board.clone()), |board| Some(turned(board))).take(4);
        seen.extend(turns.flat_map(|board| [mirrored(&board), board]));
    }
    assert_eq!(classes, 765);
}

#[test]
fn sequences_of_each_length() {
    let counts: Vec<_> = (0..=10).map(|depth| empty().perft(depth)).collect();
    assert_eq!(counts, [1, 9, 72, 504, 3024, 15120, 54720, 148_176, 200_448, 127_872, 0]);
}

/// Chances are counted in this unit, which every product of move counts divides.
const CERTAIN: u64 = 362_880 * 362_880;

/// The exact chance that `side` wins against `opponent`, playing at `level` or, with none, to maximise that chance.
fn chance(position: &Position, side: Side, level: Option<Level>, opponent: Level) -> u64 {
    if let Some(ending) = position.ending() {
        return if ending == Ending::Win(side) { CERTAIN } else { 0 };
    }
    let of = |cell| chance(&child(position, cell), side, level, opponent);
    match if position.turn() == side { level } else { Some(opponent) } {
        Some(level) => {
            let moves = candidates(position, level);
            moves.iter().map(|&cell| of(cell)).sum::<u64>() / moves.len() as u64
        }
        None => position.legal_moves().into_iter().map(of).max().unwrap(),
    }
}

#[test]
fn the_best_chances_against_medium() {
    let after =
        |opening| chance(&played(Rules::TIC_TAC_TOE, opening), Side::X, None, Level::Medium);
    assert_eq!(
        [after("a1"), after("b1"), after("b2")],
        [CERTAIN / 96 * 89, CERTAIN / 192 * 163, CERTAIN / 6 * 5]
    );
}

#[test]
fn master_moving_first_beats_medium_at_least_85_times_in_100() {
    let chance = chance(&empty(), Side::X, Some(Level::Master), Level::Medium);
    println!("Master beats Medium with probability {}", chance as f64 / CERTAIN as f64);
    assert!(chance * 100 >= CERTAIN * 85);
}

#[test]
fn hard_can_be_beaten_yet_is_harder_than_medium() {
    let against = |level| chance(&empty(), Side::X, Some(Level::Expert), level);
    assert!((1..against(Level::Medium)).contains(&against(Level::Hard)));
}

#[test]
fn expert_and_master_take_the_fastest_win_and_never_give_up_a_draw() {
    for position in unfinished() {
        let best = best_moves(position);
        for level in [Level::Expert, Level::Master] {
            let moves = candidates(position, level);
            assert!(
                !moves.is_empty() && moves.iter().all(|cell| best.contains(cell)),
                "{level} in {position:?}"
            );
        }
    }
}

#[test]
fn master_leaves_the_most_ways_to_go_wrong() {
    let slips = |position: &Position| {
        let results: Vec<_> =
            position.legal_moves().into_iter().map(|cell| rank_of_move(position, cell).0).collect();
        results.iter().filter(|&result| Some(result) < results.iter().max()).count()
    };
    for position in unfinished() {
        let mut equal = candidates(position, Level::Expert);
        equal.sort_by_key(|&cell| Reverse(slips(&child(position, cell))));
        let most = slips(&child(position, equal[0]));
        equal.retain(|&cell| slips(&child(position, cell)) == most);
        assert_eq!(candidates(position, Level::Master), equal);
    }
}

#[test]
fn easy_plays_anywhere_and_every_other_level_wins_or_blocks() {
    for position in unfinished() {
        let legal = position.legal_moves();
        let winning = |side| {
            legal.iter().copied().filter(|&c| position.would_win(c, side)).collect::<Vec<_>>()
        };
        let expected = [winning(position.turn()), winning(!position.turn()), legal.clone()];
        let expected = expected.into_iter().find(|moves| !moves.is_empty()).unwrap();
        assert_eq!(candidates(position, Level::Easy), legal);
        assert_eq!(candidates(position, Level::Medium), expected);
        for level in [Level::Hard, Level::Expert, Level::Master] {
            assert!(candidates(position, level).iter().all(|cell| expected.contains(cell)));
        }
    }
}

#[test]
fn every_level_varies_with_the_seed_and_repeats_under_one() {
    let position = played(Rules::TIC_TAC_TOE, "b2");
    for level in Level::ALL {
        let reply = |seed| choose(&position, level, &Budget::default(), &mut Random::new(seed));
        let replies: HashSet<_> = (0..60).map(reply).collect();
        assert_eq!(replies, candidates(&position, level).into_iter().map(Some).collect());
        assert!(replies.len() >= 4 && (0..20).all(|seed| reply(seed) == reply(seed)));
    }
}
