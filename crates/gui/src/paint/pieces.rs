//! X, O and the stones, at any size: on the board, on the players' cards and in the move list.

use gridwise_app::ui::{Look, Palette, Rgb};
use gridwise_core::line::Side;
use macroquad::prelude::{Vec2, vec2};

use super::{Paint, Painter, eased};

impl Painter<'_> {
    /// Drawn as a hand would, up to `progress`.
    pub fn mark(&self, side: Side, centre: Vec2, radius: f32, progress: f32, colour: Rgb) {
        let width = (radius * 0.27).max(2.2);
        match side {
            Side::O if progress > 0.0 => {
                self.ring(centre, radius - width / 2.0, width, eased(progress), colour)
            }
            Side::O => {}
            Side::X => {
                let reach = (radius - width / 2.0) * 0.86;
                for (start, progress) in [
                    (vec2(-reach, -reach), 2.0 * progress),
                    (vec2(reach, -reach), 2.0 * progress - 1.0),
                ] {
                    if progress > 0.0 {
                        self.line(
                            centre + start,
                            centre + start * (1.0 - 2.0 * eased(progress)),
                            width,
                            colour,
                        );
                    }
                }
            }
        }
    }

    pub fn stone(&self, side: Side, centre: Vec2, radius: f32, opacity: f32) {
        let (highlight, rim) = match side {
            Side::X => (Rgb(0x55, 0x5a, 0x68), Palette::BLACK_STONE),
            Side::O => (Rgb(0xff, 0xff, 0xff), Rgb(0xd6, 0xd7, 0xda)),
        };
        self.shaded_disc(
            centre,
            radius,
            (centre - radius * 0.36, Paint(highlight, opacity)),
            Paint(rim, opacity),
        );
    }

    /// A side's piece away from the board. A stone gets a rim, or it could vanish into the theme.
    pub fn token(&self, side: Side, look: Look, centre: Vec2, radius: f32) {
        if look == Look::Marks {
            return self.mark(side, centre, radius, 1.0, self.palette.side(side));
        }
        self.stone(side, centre, radius * 1.1, 1.0);
        self.ring(centre, radius * 1.1, 1.0, 1.0, Paint(self.palette.muted, 0.8));
    }
}
