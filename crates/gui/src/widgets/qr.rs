//! A QR code, with its caption beside it.

use gridwise_app::ui::Rgb;
use gridwise_core::Grid;
use macroquad::prelude::Rect;

use super::{BODY, CORNER, lines};
use crate::paint::{Painter, inset};

pub const HEIGHT: f32 = 300.0;
/// The light margin that the standard asks for, in modules.
const MARGIN: f32 = 4.0;
const GAP: f32 = 28.0;

/// Black on white in every theme: not every camera reads a code the other way round.
pub fn draw(painter: &mut Painter, area: Rect, modules: &Grid<bool>, caption: &str) {
    let code = Rect { w: area.h, ..area };
    let margin = MARGIN * code.w / (f32::from(modules.width()) + 2.0 * MARGIN);
    painter.fill(code, CORNER, Rgb(255, 255, 255));
    painter.bitmap(inset(code, margin, margin), modules, Rgb(0, 0, 0));

    let width = area.w - code.w - GAP;
    let text = painter.wrap(caption, BODY, width);
    let top = area.center().y - text.len() as f32 * BODY.line_height() / 2.0;
    let beside = Rect { x: code.right() + GAP, y: top, w: width, ..area };
    lines(painter, beside, &text, BODY, painter.palette.text);
}
