//! The window's icon: an X and an O on a grid of four.

use gridwise_app::store::Theme;
use gridwise_app::ui::{Palette, Rgb};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::conf::Icon;

pub fn icon() -> Icon {
    Icon { small: pixels(), medium: pixels(), big: pixels() }
}

fn pixels<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let mut bytes = [0; BYTES];
    for (index, pixel) in bytes.chunks_exact_mut(4).enumerate() {
        let at = (vec2((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
        let Rgb(red, green, blue) = colour(at, side as f32);
        pixel.copy_from_slice(&[red, green, blue, 255]);
    }
    bytes
}

/// `at` runs from 0 to 1 both ways.
fn colour(at: Vec2, side: f32) -> Rgb {
    let palette = Palette::of(Theme::Dark);
    let local = ((at * 2.0).fract() - 0.5).abs();
    let (ink, distance) = match (at.x < 0.5, at.y < 0.5) {
        (true, true) => {
            (palette.x, ((local.x - local.y).abs() * 0.7 - 0.09).max(local.length() - 0.48))
        }
        (false, false) => (palette.o, (local.length() - 0.3).abs() - 0.09),
        _ => (palette.border, local.max_element() - 0.36),
    };
    palette.background.mix(ink, (0.5 - distance * side / 2.0).clamp(0.0, 1.0))
}
