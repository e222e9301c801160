//! What a study writes on the board: labels, marks, and the letters of its variations.

use gridwise_app::ui::{Figure, MarkedSpot, Note, Palette, Shape, Tone};

use crate::painter::Painter;

/// Over a spot that has been drawn, with its middle at `x` and `y` and so many columns to itself. A stone stays in
/// sight, with the start of its note beside it.
pub fn draw(painter: &mut Painter, (x, y): (u16, u16), room: u16, spot: MarkedSpot, is_wood: bool) {
    let Some(Shape { figure: Figure::Note(note), brush, .. }) = spot.shapes.last() else { return };
    let skin = if is_wood { painter.skin.on_wood() } else { painter.skin };
    let style = match note {
        Note::Variation(_) if is_wood => skin.ink(Palette::ON_WOOD.o).bold().underlined(),
        Note::Variation(_) => skin.tone(Tone::Coach).bold().underlined(),
        Note::Label(_) | Note::Mark(_) => skin.tone(Tone::Strong),
    };
    let style = brush.map_or(style, |brush| style.patch(skin.tone(brush)));
    let room = if spot.stone.is_some() { (room / 2).min(2) } else { room.min(4) };
    let (text, width) = note.within(room.into());
    let left = match spot.stone {
        Some(_) => x + 1,
        None => x.saturating_sub(u16::from(width > 2)),
    };
    painter.text(left, y, &text, style);
}
