//! The top of the panel: the players' cards, and how the game stands.

use std::f32::consts::TAU;

use gridwise_app::ui::{Clock, Look, Player, Rgb, Span};
use macroquad::prelude::{Rect, Vec2, vec2};

use super::{BODY, CORNER, SMALL};
use crate::paint::{Align, Font, Painter, columns, inset};

const CARD_HEIGHT: f32 = 72.0;
const CLOCK_HEIGHT: f32 = 44.0;

pub fn players_height(players: &[Player; 2]) -> f32 {
    CARD_HEIGHT + if players.iter().any(|it| it.clock.is_some()) { CLOCK_HEIGHT } else { 0.0 }
}

pub fn players(painter: &mut Painter, area: Rect, players: &[Player; 2]) {
    for (area, player) in columns(area, 2, 12.0).zip(players) {
        card(painter, area, player);
    }
}

fn card(painter: &mut Painter, area: Rect, player: &Player) {
    let palette = painter.palette;
    let is_pointed_at = player.action.clone().is_some_and(|action| painter.target(area, action));
    let ground = palette.tint(player.side, player.look);
    painter.fill(area, CORNER, if is_pointed_at { ground.mix(palette.text, 0.06) } else { ground });
    if player.is_outlined {
        let ink = if player.look == Look::Marks { palette.side(player.side) } else { palette.text };
        painter.outline(area, CORNER, 2.0, ink);
    }
    painter.token(player.side, player.look, area.point() + vec2(32.0, CARD_HEIGHT / 2.0), 16.0);
    let text = Rect::new(area.x + 62.0, area.y + 14.0, area.w - 70.0, 24.0);
    painter.text(text, Align::Left, &player.name, Font::bold(17.0), palette.text);
    painter.text(text.offset(vec2(0.0, 22.0)), Align::Left, &player.tally, SMALL, palette.muted);
    if let Some(it) = &player.clock {
        clock(
            painter,
            Rect { y: area.y + CARD_HEIGHT - 8.0, h: CLOCK_HEIGHT, ..inset(area, 8.0, 0.0) },
            it,
        );
    }
}

/// Lit while it runs.
fn clock(painter: &mut Painter, area: Rect, clock: &Clock) {
    let mut ink = painter.palette.tone(clock.tone());
    if clock.is_running {
        painter.fill(area, 8.0, ink);
        ink = painter.palette.background;
    }
    painter.text(area, Align::Centre, &clock.face, Font::bold(30.0), ink);
}

pub fn heading_height(is_won: bool) -> f32 {
    if is_won { 116.0 } else { 58.0 }
}

pub fn heading(painter: &mut Painter, area: Rect, title: &Span, detail: &str) {
    let (ink, row) = (painter.palette.tone(title.tone), |y, h| Rect { y: area.y + y, h, ..area });
    painter.text(row(2.0, 34.0), Align::Left, &title.text, Font::bold(25.0), ink);
    painter.text(row(36.0, 20.0), Align::Left, detail, SMALL, painter.palette.muted);
}

/// The heading of a win. A long name is set smaller.
pub fn banner(painter: &mut Painter, area: Rect, title: &Span, detail: &str) {
    const LARGEST: Font = Font::bold(46.0);
    const MARGIN: f32 = 60.0;
    let (ground, ink) = (painter.palette.tone(title.tone), painter.palette.background);
    painter.fill(area, CORNER, ground);
    let row = Rect { y: area.y + 16.0, h: 56.0, ..inset(area, MARGIN, 0.0) };
    let size = LARGEST.size * (row.w / painter.width(&title.text, LARGEST)).min(1.0);
    painter.text(row, Align::Centre, &title.text, Font::bold(size.floor()), ink);
    painter.text(Rect { y: row.bottom() + 2.0, h: 24.0, ..area }, Align::Centre, detail, BODY, ink);
    for x in [area.x + MARGIN / 2.0 + 4.0, area.right() - MARGIN / 2.0 - 4.0] {
        star(painter, vec2(x, row.center().y), 16.0, ink);
    }
}

fn star(painter: &Painter, centre: Vec2, radius: f32, ink: Rgb) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.45 };
        centre + Vec2::from_angle(TAU * (f32::from(index) / 10.0 - 0.25)) * reach
    };
    for index in 0..10 {
        painter.triangle([centre, corner(index), corner(index + 1)], ink);
        painter.line(corner(index), corner(index + 1), 2.0, ink);
    }
}
