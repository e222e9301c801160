//! The two players' cards.

use gridwise_app::ui::{Clock, Player, Tone};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use crate::painter::Painter;
use crate::skin::Skin;

pub fn height(players: &[Player; 2]) -> u16 {
    4 + u16::from(players.iter().any(|player| player.clock.is_some()))
}

pub fn cards(painter: &mut Painter, area: Rect, players: &[Player; 2]) {
    let halves = Layout::horizontal([area.width.saturating_sub(1) / 2; 2]).flex(Flex::SpaceBetween);
    for (area, player) in area.layout::<2>(&halves).into_iter().zip(players) {
        card(painter, area, player);
    }
}

/// Outlined for the side to move. On a single row it is only the name.
fn card(painter: &mut Painter, area: Rect, player: &Player) {
    let (skin, has_border) = (painter.skin, area.height > 2);
    let inside = area.inner(Margin::new(has_border.into(), has_border.into()));
    let (token, style) = skin.token(player.side, player.look);
    if player.is_outlined && has_border {
        let is_snug = skin.is_rich() && !skin.is_ascii;
        let outline = if is_snug { SNUG } else { border::ROUNDED };
        painter.render(area, Block::bordered().border_set(outline).border_style(style));
    }
    painter.target(area, player.action.clone());
    painter.restyle(inside, skin.tint(player.side, player.look));
    let margin = u16::from(inside.width > 14);
    let name = Span::styled(format!("{token} "), style) + skin.span(Tone::Strong, &player.name);
    let tally = if margin == 0 { player.tally.replace(" ·", "") } else { player.tally.clone() };
    let clock = player.clock.as_ref().map(|clock| face(skin, clock, inside.width - 2 * margin));
    let lines = [name].into_iter().chain(clock).chain([skin.span(Tone::Muted, tally).into()]);
    for (row, line) in inside.inner(Margin::new(margin, 0)).rows().zip(lines) {
        painter.line(row, line);
    }
}

/// A row of its own, which is lit while it runs.
fn face(skin: Skin, clock: &Clock, width: u16) -> Line<'static> {
    let style =
        if clock.is_running { skin.filled(clock.tone()) } else { skin.tone(clock.tone()).bold() };
    let text = if clock.is_low { format!("{} !", clock.face) } else { clock.face.clone() };
    Span::styled(format!("{text:^0$}", width.into()), style).into()
}

/// A thin line that touches what it surrounds.
const SNUG: border::Set = border::Set {
    horizontal_top: "▁",
    horizontal_bottom: "▔",
    vertical_left: "▕",
    vertical_right: "▏",
    ..border::EMPTY
};
