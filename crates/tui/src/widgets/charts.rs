//! The guess histogram, the graph of a game and a result's squares.

use gridwise_app::ui::{Bar, Graph, Tile, Tone};
use gridwise_app::{Action, Travel};
use gridwise_core::line::Side;
use gridwise_core::word::Marks;

use crate::canvas::Strip;
use crate::skin::Skin;

pub fn bars(skin: Skin, bars: &[Bar], width: u16) -> Vec<Strip> {
    let most = bars.iter().map(|bar| bar.count).max().unwrap_or(0).max(1);
    let room = usize::from(width).saturating_sub(4 + most.to_string().len());
    let row = |bar: &Bar| {
        let style = if bar.is_marked { skin.tone(Tone::Good) } else { skin.faint() };
        let length = skin.glyph("■", "#").repeat((bar.count * room).div_ceil(most));
        let label = Strip::of(format!("{:>2} ", bar.label), skin.tone(Tone::Muted));
        label
            .then(Strip::of(length, style))
            .then(Strip::of(format!(" {}", bar.count), skin.tone(Tone::Plain)))
    };
    bars.iter().map(row).collect()
}

/// X's advantage rises above the axis and O's hangs below it.
pub fn graph(skin: Skin, graph: &Graph, width: u16) -> Vec<Strip> {
    let rows_per_side: u8 = if width > 36 { 2 } else { 1 };
    let step_at = |column: u16| usize::from(column) * (graph.last_step + 1) / usize::from(width);
    let here = (0..width).rfind(|&column| step_at(column) <= graph.current).unwrap_or(0);
    let row = |cell: &dyn Fn(u16, f32) -> Strip| -> Strip {
        let value = |column| graph.values.get(step_at(column)).copied().unwrap_or(0.0);
        (0..width)
            .map(|column| {
                cell(column, value(column)).doing(Action::from(Travel::To(step_at(column))))
            })
            .collect()
    };
    let half = |side: Side, level: u8| {
        row(&|_, value| {
            let height = if side == Side::X { value } else { -value } * f32::from(rows_per_side)
                - f32::from(level);
            let block = match (height, side) {
                (0.7.., _) => skin.glyph("█", "#"),
                (0.2.., Side::X) => skin.glyph("▄", "."),
                (0.2.., Side::O) => skin.glyph("▀", "'"),
                _ => " ",
            };
            Strip::of(block, skin.tone(Tone::Side(side)))
        })
    };
    let axis = row(&|column, _| match column == here || step_at(column) == graph.current {
        true => Strip::of(skin.glyph("━", "="), skin.tone(Tone::Coach).bold()),
        false => Strip::of(skin.glyph("─", "-"), skin.faint()),
    });
    let above = (0..rows_per_side).rev().map(|level| half(Side::X, level));
    above.chain([axis]).chain((0..rows_per_side).map(|level| half(Side::O, level))).collect()
}

pub fn squares(skin: Skin, rows: &[Marks]) -> Vec<Strip> {
    let square = |mark| {
        Strip::of(Tile { letter: Some('·'), mark: Some(mark) }.in_brackets(), skin.mark(mark))
            .then(Strip::gap(1))
    };
    rows.iter().map(|marks| marks.iter().map(square).collect()).collect()
}
