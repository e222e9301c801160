//! The guess histogram, the graph of a game and a result's squares.

use gridwise_app::ui::{self, Graph, Look, Palette, Tile, Tone};
use gridwise_app::{Action, Travel};
use gridwise_core::line::Side;
use gridwise_core::word::Marks;
use ratatui::layout::Rect;
use ratatui::symbols::bar;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Bar, BarChart};

use crate::painter::{Painter, width_of};
use crate::skin::Skin;

pub fn bars(skin: Skin, bars: &[ui::Bar]) -> BarChart<'static> {
    let bar = |bar: &ui::Bar| {
        let label = Line::from_iter([
            skin.span(Tone::Muted, format!("{:>2}", bar.label)),
            skin.span(Tone::Plain, format!("{:>4}", bar.count)),
        ]);
        let tone = if bar.is_marked { Tone::Good } else { Tone::Muted };
        Bar::with_label(label, bar.count as u64).text_value("").style(skin.tone(tone))
    };
    let bars: Vec<_> = bars.iter().map(bar).collect();
    BarChart::horizontal(bars).bar_gap(0).bar_set(bar::Set { full: "■", ..bar::THREE_LEVELS })
}

pub fn graph_height(width: u16) -> u16 {
    if width > 36 { 5 } else { 3 }
}

/// X's advantage rises above the axis and O's hangs below it, which none of ratatui's charts can draw without colours.
pub fn graph(painter: &mut Painter, area: Rect, graph: &Graph) {
    let area = graph_labels(painter, area, graph);
    let (mut skin, reach) = (painter.skin, area.height / 2);
    // On the board's wood, both colours of stone show in every theme.
    let is_wood = graph.look == Look::Stones && skin.is_rich();
    if is_wood {
        painter.restyle(area, skin.ground(skin.palette.wood));
        skin = skin.on_wood();
    }
    let style =
        |side| if is_wood { skin.ink(Palette::stone(side)) } else { skin.tone(Tone::Side(side)) };
    let step_at =
        |x: u16| usize::from(x - area.x) * (graph.last_step + 1) / usize::from(area.width);
    let here = (area.left()..area.right()).rfind(|&x| step_at(x) <= graph.current);
    let axis = area.y + reach;
    for column in area.columns() {
        let (x, step) = (column.x, step_at(column.x));
        painter.target(column, Action::from(Travel::To(step)));
        if here == Some(x) || step == graph.current {
            painter.text(x, axis, "━", skin.tone(Tone::Coach).bold());
        } else {
            painter.text(x, axis, "─", skin.faint());
        }
        let value = graph.values.get(step).copied().unwrap_or(0.0);
        for level in 0..reach {
            let (side, y, half) = if value > 0.0 {
                (Side::X, axis - 1 - level, "▄")
            } else {
                (Side::O, axis + 1 + level, "▀")
            };
            let block = match value.abs() * f32::from(reach) - f32::from(level) {
                // A proven win is solid, and an estimate is not.
                0.7.. if value.abs() == 1.0 => "█",
                0.7.. => "▒",
                0.2.. => half,
                _ => break,
            };
            painter.text(x, y, block, style(side));
        }
    }
}

/// Names the two halves. Returns the room that is left.
fn graph_labels(painter: &mut Painter, area: Rect, graph: &Graph) -> Rect {
    let ([x, o], style) = (graph.names, painter.skin.tone(Tone::Muted));
    let gutter = (width_of(x) + 1).min(area.width - 1);
    painter.text(area.x, area.y, x, style);
    painter.text(area.x, area.bottom() - 1, o, style);
    Rect { x: area.x + gutter, width: area.width - gutter, ..area }
}

pub fn squares(skin: Skin, rows: &[Marks]) -> Text<'static> {
    let square = |mark| {
        let tile = Tile { letter: Some('·'), mark: Some(mark) };
        [Span::styled(tile.in_brackets(), skin.mark(mark)), Span::raw(" ")]
    };
    rows.iter().map(|marks| Line::from_iter(marks.iter().flat_map(square))).collect()
}
