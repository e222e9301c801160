//! RenLib's .pos: a byte for the number of moves, then a byte for each.

use super::draft::{Draft, Step, cell_from_top};
use super::renlib::SIZE;
use super::{Flaw, Options, Reading};
use crate::line::PASS;

const PASS_BYTE: u8 = 0xf0;

/// The format has no mark of its own, so only a file that makes no sense as text is taken for one.
pub(super) fn fits(bytes: &[u8]) -> bool {
    let [count @ 1..=u8::MAX, moves @ ..] = bytes else { return false };
    let is_free_point = |(index, byte): (usize, &u8)| {
        usize::from(*byte) < SIZE.0 * SIZE.1 && !moves[..index].contains(byte)
    };
    moves.len() == usize::from(*count)
        && moves.iter().enumerate().all(|step| *step.1 == PASS_BYTE || is_free_point(step))
}

pub(super) fn read(bytes: &[u8], options: &Options) -> Reading {
    let mut draft = Draft::of_renju();
    for (number, &byte) in bytes.iter().enumerate().skip(1) {
        let index = usize::from(byte);
        let cell = cell_from_top(index % SIZE.0, index / SIZE.0, SIZE);
        let cell = if byte == PASS_BYTE { Some(PASS) } else { cell };
        let cell = cell.ok_or_else(|| Flaw::NoCell(byte.to_string()));
        draft.add_step(Step { line: 0, number, side: None, cell })?;
    }
    draft.check(1, options)
}
