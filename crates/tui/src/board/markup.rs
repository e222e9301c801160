//! The coach's marks: shapes, their key points, and lines of ghost stones.

use gridwise_app::ui::{LineStep, Palette, Spot, Tone};
use gridwise_core::line::Side;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::painter::Painter;
use crate::skin::Skin;

/// Over a spot that has been drawn, with its middle at `x` and `y`.
pub fn draw(painter: &mut Painter, (x, y): (u16, u16), spot: &Spot, is_wood: bool) {
    let skin = painter.skin;
    let colour = if is_wood { Palette::ON_WOOD.o } else { skin.palette.coach };
    if let Some(step) = spot.step {
        painter.text(x, y, &step.number.to_string(), step_style(skin, step, is_wood));
    } else if spot.is_key_point && spot.label.is_none() && spot.ghost.is_none() {
        painter.text(x, y, "*", skin.tone(Tone::Coach).patch(skin.ink(colour)).bold());
    } else if spot.is_in_shape && spot.stone.is_some() {
        let ground = if is_wood { colour } else { skin.palette.card.mix(colour, 0.35) };
        let style = if skin.is_rich() { skin.ground(ground) } else { Style::new().reversed() };
        // A move number fills three columns with its stone's colour, which must still show.
        let (left, width) = if spot.number.is_some() { (x.saturating_sub(1), 3) } else { (x, 1) };
        for at in Rect::new(left, y, width, 1).positions() {
            let is_blank = painter.buffer.cell(at).is_some_and(|cell| cell.symbol() == " ");
            if is_blank || width == 1 {
                painter.restyle(Rect::new(at.x, y, 1, 1), style.underlined());
            }
        }
    }
}

/// Without colours, X's moves are the reversed ones, as its numbered stones are.
fn step_style(skin: Skin, LineStep { side, .. }: LineStep, is_wood: bool) -> Style {
    let style = match side {
        _ if is_wood => {
            let ground = skin.palette.wood.mix(Palette::stone(side), 0.6);
            skin.ground(ground).patch(skin.ink(Palette::stone(!side)))
        }
        Side::X => skin.tone(Tone::Side(side)).reversed(),
        Side::O => skin.tone(Tone::Side(side)),
    };
    style.bold().italic()
}
