//! The window's icon: an X and an O, as in the page's `icon.svg`.

use gridwise_app::store::Theme;
use gridwise_app::ui::{Palette, Rgb};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::conf::Icon;

/// The width and height of the drawing.
const UNITS: f32 = 32.0;

pub fn icon() -> Icon {
    Icon { small: pixels(), medium: pixels(), big: pixels() }
}

fn pixels<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let mut bytes = [0; BYTES];
    for (index, pixel) in bytes.chunks_exact_mut(4).enumerate() {
        let at = (vec2((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
        pixel.copy_from_slice(&colour(at * UNITS, side as f32 / UNITS));
    }
    bytes
}

/// Each shape is given by its distance from `at`, which also smooths its edge.
fn colour(at: Vec2, pixels_per_unit: f32) -> [u8; 4] {
    const PEN: f32 = 1.75;
    let cover = |distance: f32| (0.5 - distance * pixels_per_unit).clamp(0.0, 1.0);
    let tile = ((at - 16.0).abs() - 9.0).max(Vec2::ZERO).length() - 7.0;
    let arm = (at - 10.0).abs();
    let cross = arm.distance(Vec2::splat(arm.x.midpoint(arm.y).min(4.0))) - PEN;
    let ring = ((at - 21.5).length() - 4.5).abs() - PEN;
    let palette = Palette::of(Theme::Dark);
    let Rgb(red, green, blue) =
        palette.background.mix(palette.x, cover(cross)).mix(palette.o, cover(ring));
    [red, green, blue, (255.0 * cover(tile)) as u8]
}
