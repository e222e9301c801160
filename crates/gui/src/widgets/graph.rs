//! The graph of a game: X's advantage rises above the middle and O's hangs below it.

use gridwise_app::ui::{Graph, Look, Palette, Rgb};
use gridwise_app::{Action, Travel};
use gridwise_core::line::Side;
use macroquad::prelude::{Rect, Vec2, vec2};

use super::CORNER;
use crate::paint::{Align, Font, Paint, Painter, centred, inset};

pub const HEIGHT: f32 = 84.0;
const LABEL: Font = Font::regular(11.5);
/// The room for the sides' names, and for the move numbers.
const GUTTER: Vec2 = vec2(86.0, 18.0);

struct Plot<'a> {
    area: Rect,
    graph: &'a Graph,
}

pub fn draw(painter: &mut Painter, area: Rect, graph: &Graph) {
    painter.fill(area, CORNER, painter.palette.card);
    let size = area.size() - GUTTER - vec2(18.0, 14.0);
    let plot = Plot { area: Rect::new(area.x + GUTTER.x, area.y + 11.0, size.x, size.y), graph };
    if graph.look == Look::Stones {
        // On the board's wood, both colours of stone show in every theme.
        painter.fill(inset(plot.area, -4.0, -3.0), 5.0, painter.palette.wood);
    }
    plot.draw_labels(painter, area.x + 12.0);
    plot.draw_curve(painter);
    plot.draw_steps(painter);
}

impl Plot<'_> {
    fn pitch(&self) -> f32 {
        self.area.w / self.graph.last_step.max(1) as f32
    }

    fn at(&self, step: usize, value: f32) -> Vec2 {
        vec2(
            self.area.x + step as f32 * self.pitch(),
            self.area.center().y - value * self.area.h / 2.0,
        )
    }

    fn draw_labels(&self, painter: &mut Painter, left: f32) {
        let (muted, [x, o]) = (painter.palette.muted, self.graph.names);
        let numbers = self.area.bottom() + 12.0;
        let rows = [
            (self.at(0, 0.8).y, format!("{x} wins")),
            (self.at(0, 0.0).y, "even".into()),
            (self.at(0, -0.8).y, format!("{o} wins")),
        ];
        for (y, name) in rows {
            let row = Rect::new(left, y - 8.0, self.area.x - left - 10.0, 16.0);
            painter.text(row, Align::Right, &name, LABEL, muted);
        }
        let last = self.graph.last_step;
        let every = if last <= 10 { 2 } else { 10 * last.div_ceil(60) };
        for step in (every..=last).step_by(every) {
            let text = if step == every { format!("move {step}") } else { step.to_string() };
            let rightmost = self.area.right() + 10.0 - painter.width(&text, LABEL) / 2.0;
            let place = centred(vec2(self.at(step, 0.0).x.min(rightmost), numbers), 56.0, 16.0);
            painter.text(place, Align::Centre, &text, LABEL, muted);
        }
    }

    fn draw_curve(&self, painter: &Painter) {
        let ink = self.palette(painter).muted;
        painter.rule(self.at(0, 0.0), self.at(self.graph.last_step, 0.0), Paint(ink, 0.6));
        for (step, pair) in self.graph.values.windows(2).enumerate() {
            let (from, to) = (self.at(step, pair[0]), self.at(step + 1, pair[1]));
            let crosses = pair[0] * pair[1] < 0.0;
            let crossing =
                if crosses { from.lerp(to, pair[0] / (pair[0] - pair[1])) } else { from };
            // A proven win is solid, and an estimate is not.
            let opacity = if pair[0] == pair[1] && pair[0].abs() == 1.0 { 1.0 } else { 0.45 };
            self.draw_stretch(painter, from, crossing, opacity);
            self.draw_stretch(painter, crossing, to, opacity);
        }
    }

    /// A piece of the curve that stays on one side of the middle, in that side's colour.
    fn draw_stretch(&self, painter: &Painter, from: Vec2, to: Vec2, opacity: f32) {
        let middle = self.area.center().y;
        let colour = match (from.y + to.y) / 2.0 - middle {
            ..-0.5 => self.colour(painter, Side::X),
            0.5.. => self.colour(painter, Side::O),
            _ => self.palette(painter).muted,
        };
        painter.triangle([from, to, vec2(to.x, middle)], Paint(colour, opacity));
        painter.triangle([from, vec2(to.x, middle), vec2(from.x, middle)], Paint(colour, opacity));
        painter.line(from, to, 2.0, colour);
    }

    /// A click goes to the nearest step.
    fn draw_steps(&self, painter: &mut Painter) {
        let (palette, column) = (self.palette(painter), inset(self.area, 0.0, -3.0));
        let here = if self.graph.look == Look::Stones { palette.o } else { palette.coach };
        for step in 0..=self.graph.last_step {
            let x = self.at(step, 0.0).x;
            let strip = Rect { x: x - self.pitch() / 2.0, w: self.pitch(), ..column };
            let target = strip.intersect(inset(column, -12.0, 0.0)).unwrap_or(strip);
            let is_pointed_at = painter.target(target, Action::from(Travel::To(step)));
            if step == self.graph.current || is_pointed_at {
                let colour = if step == self.graph.current { here } else { palette.muted };
                painter.line(vec2(x, column.y), vec2(x, column.bottom()), 2.0, colour);
            }
        }
    }

    fn palette(&self, painter: &Painter) -> Palette {
        if self.graph.look == Look::Stones { Palette::ON_WOOD } else { *painter.palette }
    }

    fn colour(&self, painter: &Painter, side: Side) -> Rgb {
        if self.graph.look == Look::Stones {
            Palette::stone(side)
        } else {
            painter.palette.side(side)
        }
    }
}
