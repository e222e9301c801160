//! One go through a line. The study knows positions, so a move is right if it leads to any of them.

use gridwise_core::line::{Fingerprint, Position, Setup, Symmetry};
use gridwise_core::{Cell, Game, Random};

use crate::Result;
use crate::games::line::progress::Repertoire;

pub struct Run {
    pub start: Position,
    /// After the right moves so far, and the replies.
    pub position: Position,
    /// The place in the repertoire of the line that is being followed.
    pub line: usize,
    /// What is left of that line, as it lies on this board.
    pub rest: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Right,
    /// It is in the study, but only on lines that are closed.
    Elsewhere,
    Wrong,
}

impl Run {
    /// Turned at random, and with the opponent's move made if that comes first.
    pub fn new(repertoire: &Repertoire, line: usize, random: &mut Random) -> Result<Self> {
        let setup = repertoire.setup()?;
        let (shape, ways) =
            (setup.rules.shape(), Vec::from_iter(Symmetry::all(setup.rules.shape())));
        let way = ways[random.below(ways.len())];
        let stones = setup.stones.iter().map(|&(cell, side)| (way.apply(cell, shape), side));
        let start = Position::from_setup(&Setup { stones: stones.collect(), ..setup })?;
        let rest =
            Vec::from_iter(repertoire.lines[line].moves.iter().map(|&it| way.apply(it, shape)));
        let mut trial = start.clone();
        rest.iter().try_for_each(|cell| trial.play(cell))?;
        let mut run = Self { position: start.clone(), start, line, rest };
        if run.position.turn() != repertoire.side {
            run.go_on(1);
        }
        Ok(run)
    }

    /// A right move is made, with the reply. It may lead on to another line: the first of the `open` ones
    /// that has it.
    pub fn play(&mut self, cell: Cell, repertoire: &Repertoire, open: &[usize]) -> Answer {
        if self.rest.first() != Some(&cell) {
            let (start, here) = (repertoire.start(), Fingerprint::of(&self.position).after(cell));
            let (shape, depth) = (self.start.rules().shape(), self.position.moves().len() + 1);
            let through = |line: usize| {
                let (before, after) = repertoire.lines[line].moves.split_at_checked(depth)?;
                let way = before.iter().copied().fold(start, Fingerprint::after).onto(&here)?;
                let rest = [cell].into_iter().chain(after.iter().map(|&it| way.apply(it, shape)));
                Some((line, rest.collect()))
            };
            match [self.line].iter().chain(open).find_map(|&line| through(line)) {
                Some(onward) => (self.line, self.rest) = onward,
                None if (0..repertoire.lines.len()).any(|it| through(it).is_some()) => {
                    return Answer::Elsewhere;
                }
                None => return Answer::Wrong,
            }
        }
        self.go_on(2);
        Answer::Right
    }

    fn go_on(&mut self, moves: usize) {
        for cell in self.rest.drain(..moves.min(self.rest.len())) {
            _ = self.position.play(&cell);
        }
    }
}
