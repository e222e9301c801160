//! The two players' cards.

use gridwise_app::ui::{Player, Tone};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::symbols::border;
use ratatui::text::Span;
use ratatui::widgets::Block;

use crate::painter::Painter;

pub fn cards(painter: &mut Painter, area: Rect, players: &[Player; 2]) {
    let halves = Layout::horizontal([area.width.saturating_sub(1) / 2; 2]).flex(Flex::SpaceBetween);
    for (area, player) in area.layout::<2>(&halves).into_iter().zip(players) {
        card(painter, area, player);
    }
}

/// Outlined for the side to move.
fn card(painter: &mut Painter, area: Rect, player: &Player) {
    let (skin, inside) = (painter.skin, area.inner(Margin::new(1, 1)));
    let (token, style) = skin.token(player.side, player.look);
    if player.is_outlined {
        let is_snug = skin.is_rich() && !skin.is_ascii;
        let outline = if is_snug { SNUG } else { border::ROUNDED };
        painter.render(area, Block::bordered().border_set(outline).border_style(style));
    }
    painter.target(area, player.action.clone());
    painter.restyle(inside, skin.tint(player.side, player.look));
    let margin = u16::from(inside.width > 14);
    let name = Span::styled(format!("{token} "), style) + skin.span(Tone::Strong, &player.name);
    let tally = if margin == 0 { player.tally.replace(" ·", "") } else { player.tally.clone() };
    let lines = [name, skin.span(Tone::Muted, tally).into()];
    for (row, line) in inside.inner(Margin::new(margin, 0)).rows().zip(lines) {
        painter.line(row, line);
    }
}

/// A thin line that touches what it surrounds.
const SNUG: border::Set = border::Set {
    horizontal_top: "▁",
    horizontal_bottom: "▔",
    vertical_left: "▕",
    vertical_right: "▏",
    ..border::EMPTY
};
