//! Times typing a Wordie board full: in place with `History` and `Draft`, and by deep copies of a matrix of rows.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result};
use gridwise_core::History;
use gridwise_core::word::{Board, Draft, Lexicon, Mark, Rules, Word, score};

/// Rows by letters.
const BOARDS: [(usize, usize); 3] = [(6, 5), (10, 10), (20, 10)];
/// The best of so many batches counts, each of so many boards.
const BATCHES: usize = 200;
const FILLS: u32 = 50;

fn main() -> Result<()> {
    println!("board   in place ns/key   deep copies ns/key   ratio");
    for (rows, length) in BOARDS {
        let rules = Rules::new(length, rows, false)?;
        let lexicon = Lexicon::shipped(rules.length())?;
        let words: Vec<_> = lexicon.answers().iter().step_by(50).take(rows + 1).copied().collect();
        let (&answer, guesses) = words.split_last().context("no words")?;
        let keys = (rows * (length + 1)) as f64;
        let ours = nanoseconds(|| in_place(rules, answer, guesses).expect("the guesses are legal"));
        let baseline = nanoseconds(|| by_deep_copies(answer, guesses));
        let (board, ratio) = (format!("{rows}x{length}"), baseline / ours);
        println!("{board:<7} {:>15.1} {:>20.1} {ratio:>7.1}", ours / keys, baseline / keys);
    }
    Ok(())
}

fn in_place(rules: Rules, answer: Word, guesses: &[Word]) -> Option<History<Board>> {
    let mut history = History::new(Board::new(rules, answer).ok()?);
    let mut draft = Draft::new(rules.length());
    for guess in guesses {
        for &letter in guess.letters() {
            draft.type_letter(black_box(letter));
            black_box(&draft);
        }
        history.play(draft.word().ok()?).ok()?;
        draft.clear();
    }
    Some(history)
}

type Matrix = Vec<Vec<(Option<char>, Option<Mark>)>>;

/// Every key makes a new matrix. As in ours, only submitted rows are kept as history.
fn by_deep_copies(answer: Word, guesses: &[Word]) -> Vec<Matrix> {
    let mut matrix: Matrix = vec![vec![(None, None); answer.len()]; guesses.len()];
    let mut history = Vec::new();
    for (row, guess) in guesses.iter().enumerate() {
        for (column, &letter) in guess.letters().iter().enumerate() {
            matrix = black_box(matrix.clone());
            matrix[row][column].0 = Some(black_box(letter));
        }
        history.push(matrix.clone());
        for (tile, mark) in matrix[row].iter_mut().zip(score(guess, &answer).iter()) {
            tile.1 = Some(mark);
        }
    }
    history.push(matrix);
    history
}

fn nanoseconds<T>(fill: impl Fn() -> T) -> f64 {
    let batch = |_| {
        let start = Instant::now();
        (0..FILLS).for_each(|_| drop(black_box(fill())));
        start.elapsed()
    };
    (0..BATCHES).map(batch).min().unwrap_or_default().as_secs_f64() * 1e9 / f64::from(FILLS)
}
