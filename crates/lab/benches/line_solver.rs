//! Our solver beside the `minimax` crate, on empty boards: `cargo bench -p gridwise-lab --bench line_solver`.
//! With `-- records`, also the boards that are far beyond that crate.

use std::time::{Duration, Instant};

use gridwise_core::Budget;
use gridwise_core::line::ai::solver::solve;
use gridwise_core::line::{Ending, Position, Rule, Rules, Shape, Side};
use minimax::{Evaluation, IterativeOptions, IterativeSearch, Strategy, Winner};

const RACES: [&str; 3] = ["4x4x4", "5x4x4", "6x5x4"];
const KNOWN: [&str; 10] =
    ["3x3x3", "4x3x3", "4x4x3", "6x4x4", "7x4x4", "5x5x4", "6x6x4", "5x5x5", "6x6x5", "7x7x5"];
const RECORDS: [&str; 3] = ["8x4x4", "8x7x5", "9x4x4"];
/// Short runs are repeated for so long, and the median counts.
const SAMPLING: Duration = Duration::from_millis(500);

fn main() -> anyhow::Result<()> {
    let records = std::env::args().any(|argument| argument == "records");
    println!("board  result         nodes          ours       minimax    ratio");
    for name in RACES.iter().chain(&KNOWN).chain(RECORDS.iter().filter(|_| records)) {
        let shape: Shape = name.parse()?;
        let rules = Rules::new(shape, Rule::Freestyle)?;
        let (solution, ours) = timed(|| solve(&Position::new(rules), &Budget::default()));
        let result = solution.ending.map_or("unknown".into(), |ending| format!("{ending:?}"));
        print!("{name}  {result:8} {:11} {ours:13.3?}", solution.nodes);
        if RACES.contains(name) {
            let (ending, theirs) = timed(|| solve_with_minimax(shape));
            anyhow::ensure!(solution.ending == Some(ending), "the two disagree on {name}");
            print!(" {theirs:13.3?} {:8.0}", theirs.div_duration_f64(ours));
        }
        println!();
    }
    Ok(())
}

fn timed<T>(work: impl Fn() -> T) -> (T, Duration) {
    let (start, mut times) = (Instant::now(), Vec::new());
    loop {
        let lap = Instant::now();
        let result = work();
        times.push(lap.elapsed());
        if start.elapsed() >= SAMPLING {
            times.sort();
            return (result, times[times.len() / 2]);
        }
    }
}

/// The crate's iterative search on one thread, with a table as large as ours, over the plain rules on bitboards.
fn solve_with_minimax(shape: Shape) -> Ending {
    let options = IterativeOptions::new()
        .with_table_byte_size(Budget::default().memory)
        .with_double_step_increment();
    let mut search = IterativeSearch::new(Plain, options);
    search.set_max_depth(shape.area() as u8);
    search.choose_move(&Bitboard::new(shape));
    match search.root_value().signum() {
        1 => Ending::Win(Side::X),
        -1 => Ending::Win(Side::O),
        _ => Ending::Draw,
    }
}

/// Each row has a spare bit at its end, so that no line wraps round.
#[derive(Clone, Copy)]
struct Bitboard {
    mover: u64,
    other: u64,
    empty: u64,
    /// The cells from the centre outwards, which is the better order to try them in.
    order: &'static [u8],
    stride: u8,
    k: u8,
}

impl Bitboard {
    fn new(shape: Shape) -> Self {
        let stride = shape.width() + 1;
        let rows = (0..shape.height()).map(|row| ((1 << shape.width()) - 1) << (row * stride));
        let mut order: Vec<u8> = (0..stride * shape.height()).collect();
        let offset = |place: u8, cells: u8| (2 * place + 1).abs_diff(cells).pow(2);
        order.retain(|cell| cell % stride < shape.width());
        order.sort_by_key(|cell| {
            offset(cell % stride, shape.width()) + offset(cell / stride, shape.height())
        });
        Self { mover: 0, other: 0, empty: rows.sum(), order: order.leak(), stride, k: shape.k() }
    }
}

struct Plain;

impl minimax::Game for Plain {
    type S = Bitboard;
    type M = u8;

    fn generate_moves(board: &Bitboard, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        if winner.is_none() {
            moves.extend(board.order.iter().filter(|&&cell| board.empty >> cell & 1 == 1));
        }
        winner
    }

    fn apply(board: &mut Bitboard, cell: u8) -> Option<Bitboard> {
        let (mover, other) = (board.other, board.mover | 1 << cell);
        Some(Bitboard { mover, other, empty: board.empty & !other, ..*board })
    }

    fn get_winner(board: &Bitboard) -> Option<Winner> {
        let has_row = |step: u8| (1..board.k).fold(board.other, |row, _| row & row >> step) != 0;
        if [1, board.stride - 1, board.stride, board.stride + 1].into_iter().any(has_row) {
            Some(Winner::PlayerJustMoved)
        } else {
            (board.empty == 0).then_some(Winner::Draw)
        }
    }

    fn zobrist_hash(board: &Bitboard) -> u64 {
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mix(mix(mix(board.mover)) ^ board.other).rotate_left(32)
    }
}

impl minimax::Evaluator for Plain {
    type G = Self;

    fn evaluate(&self, _: &Bitboard) -> Evaluation {
        0
    }
}
