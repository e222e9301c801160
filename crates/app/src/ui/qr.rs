//! A QR code as text.

use gridwise_core::{Cell, Grid};

/// Two rows of modules to a line, with a light margin of so many around them. The blocks are the light ones.
pub fn qr_blocks(modules: &Grid<bool>, margin: u16) -> Vec<String> {
    let side = u16::from(modules.width()) + 2 * margin;
    let is_light = |x: u16, y: u16| {
        let module = |at: u16| u8::try_from(at.checked_sub(margin)?).ok();
        let cell = module(x).zip(module(y)).map(|(column, row)| Cell::new(column, row));
        cell.and_then(|cell| modules.get(cell)) != Some(&true)
    };
    let block = |x, line: u16| match (is_light(x, 2 * line), is_light(x, 2 * line + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    (0..side.div_ceil(2)).map(|line| (0..side).map(|x| block(x, line)).collect()).collect()
}
