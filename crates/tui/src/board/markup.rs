//! The figures that look alike on cells and on points, and go over whatever is there: steps, diamonds and rings.

use gridwise_app::ui::{Figure, MarkedSpot, Palette, Rgb, Tone};
use gridwise_core::line::Side;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::painter::Painter;
use crate::skin::Skin;

/// Over a spot that has been drawn, with its middle at `x` and `y`.
pub fn draw(painter: &mut Painter, (x, y): (u16, u16), spot: MarkedSpot, is_wood: bool) {
    let skin = painter.skin;
    let (palette, usual) = if is_wood {
        (&Palette::ON_WOOD, Palette::ON_WOOD.o)
    } else {
        (skin.palette, skin.palette.coach)
    };
    for shape in spot.shapes.iter().rev() {
        let colour = shape.brush.map_or(usual, |brush| palette.tone(brush));
        match shape.figure {
            Figure::Step { side, number } => {
                return painter.text(x, y, &number.to_string(), step_style(skin, side, is_wood));
            }
            Figure::Diamond if !spot.has_badge() && spot.ghost().is_none() => {
                let style = skin.tone(shape.brush.unwrap_or(Tone::Coach)).patch(skin.ink(colour));
                painter.text(x, y, "*", style.bold());
            }
            Figure::Ring if spot.stone.is_some() => {
                let ground = if is_wood { colour } else { skin.palette.card.mix(colour, 0.35) };
                underlay(painter, (x, y), spot.number.is_some(), ground);
            }
            _ => {}
        }
    }
}

fn underlay(painter: &mut Painter, (x, y): (u16, u16), has_number: bool, ground: Rgb) {
    let skin = painter.skin;
    let style = if skin.is_rich() { skin.ground(ground) } else { Style::new().reversed() };
    // A move number fills three columns with its stone's colour, which must still show.
    let (left, width) = if has_number { (x.saturating_sub(1), 3) } else { (x, 1) };
    for at in Rect::new(left, y, width, 1).positions() {
        let is_blank = painter.buffer.cell(at).is_some_and(|cell| cell.symbol() == " ");
        if is_blank || width == 1 {
            painter.restyle(Rect::new(at.x, y, 1, 1), style.underlined());
        }
    }
}

/// Without colours, X's moves are the reversed ones, as its numbered stones are.
fn step_style(skin: Skin, side: Side, is_wood: bool) -> Style {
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
