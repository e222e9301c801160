//! Opening a large library on the study board, and stepping through it.

use std::path::{Path, PathBuf};

use gridwise_core::line::record::{Annotation, Format, Record, write};
use gridwise_core::line::{Position, Rules, Setup};
use gridwise_core::{History, Random};
use tempfile::TempDir;

use crate::{CLI, median, report, time};

const REAL: &str = "libraries/Allrenjuopenings.lib";
const REAL_MOVES: usize = 39_884;
const STEPS: u32 = 2_000;

/// Each against a generated library of the real one's size.
pub fn open() {
    let folder = TempDir::new().unwrap();
    let mut files = Vec::new();
    for moves in [REAL_MOVES, 10 * REAL_MOVES] {
        let path = folder.path().join(format!("{moves}.lib"));
        std::fs::write(&path, generated(moves)).unwrap();
        files.push((format!("{moves} generated moves"), path));
    }
    let corpus = std::env::var_os("GRIDWISE_CORPUS").map(PathBuf::from);
    files.extend(corpus.map(|corpus| (format!("{REAL_MOVES} real moves"), corpus.join(REAL))));
    let run = |file: &Path, input: &str| {
        let args = format!("play --json {}", file.display());
        median(5, || time(TempDir::new().unwrap().path(), CLI, &args, input))
    };
    let steps = "forward\nback\n".repeat(STEPS as usize / 2);
    let mut baselines = None;
    for (name, file) in files {
        let opening = run(&file, "");
        let step = run(&file, &steps).saturating_sub(opening) / STEPS;
        let (first_opening, first_step) = *baselines.get_or_insert((opening, step));
        report(&format!("open and store {name}"), opening, first_opening);
        report(&format!("a step among {name}"), step, first_step);
    }
}

/// Lines of about ten moves that branch at random, with a comment on every fortieth move.
fn generated(moves: usize) -> Vec<u8> {
    let (mut history, mut random) = (History::new(Position::new(Rules::RENJU)), Random::new(1));
    let cells = history.game().legal_moves();
    while history.size() < moves {
        if random.below(10) == 0 || history.play(*random.pick(&cells).unwrap()).is_err() {
            history.jump(random.below(history.step() + 1));
        }
    }
    let comment = Annotation { comment: "Black wins by fours.".into(), ..Annotation::default() };
    let annotations = (0..moves).step_by(40).map(|node| (node, comment.clone())).collect();
    let record = Record { annotations, ..Record::new(Setup::empty(Rules::RENJU), history.tree()) };
    write(&record, Format::Library).unwrap().bytes
}
