//! One texture for every glyph on screen, and for the shapes too. macroquad starts a batch, with buffers of its own,
//! at each change of texture; its own atlas only ever grows, and blurs or breaks when sizes keep changing.

use std::collections::HashMap;

use ab_glyph::OutlinedGlyph;
use macroquad::prelude::{Image, Rect, Texture2D, Vec2, vec2};

const SIDE: u16 = 1024;
/// Clear pixels between glyphs, so that none bleeds into the next.
const GAP: f32 = 1.0;

/// A glyph at one size and one offset within a pixel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    pub face: usize,
    pub id: u16,
    pub size_bits: u32,
    pub offset_bits: u32,
}

#[derive(Clone, Copy)]
pub struct Sprite {
    /// In pixels from the glyph's origin.
    pub bounds: Rect,
    /// As shares of the texture.
    pub source: Rect,
}

pub struct Atlas {
    /// Its first pixel is white: shapes are drawn with that.
    pub texture: Texture2D,
    /// None for a glyph with nothing to draw.
    sprites: HashMap<GlyphKey, Option<Sprite>>,
    /// Glyphs fill it row by row.
    free: Vec2,
    row_bottom: f32,
}

impl Atlas {
    pub fn new() -> Self {
        let mut pixels = [255, 255, 255, 0].repeat(usize::from(SIDE).pow(2));
        pixels[3] = 255;
        let (texture, free) = (Texture2D::from_rgba8(SIDE, SIDE, &pixels), vec2(1.0 + GAP, 0.0));
        Self { texture, sprites: HashMap::new(), free, row_bottom: 1.0 }
    }

    pub fn sprite(
        &mut self,
        key: GlyphKey,
        outline: impl FnOnce() -> Option<OutlinedGlyph>,
    ) -> Option<Sprite> {
        if let Some(&known) = self.sprites.get(&key) {
            return known;
        }
        let sprite = outline().and_then(|outline| self.add(&outline));
        self.sprites.insert(key, sprite);
        sprite
    }

    fn add(&mut self, outline: &OutlinedGlyph) -> Option<Sprite> {
        let edges = outline.px_bounds();
        let size = vec2(edges.width(), edges.height());
        let (at, width, height) = (self.make_room(size)?, size.x as u16, size.y as u16);
        let mut bytes = vec![255; 4 * usize::from(width) * usize::from(height)];
        outline.draw(|x, y, cover| {
            bytes[4 * (y * u32::from(width) + x) as usize + 3] = (cover * 255.0) as u8
        });
        let image = Image { bytes, width, height };
        self.texture.update_part(&image, at.x as i32, at.y as i32, width.into(), height.into());
        let (corner, share) = (at / f32::from(SIDE), size / f32::from(SIDE));
        Some(Sprite {
            bounds: Rect::new(edges.min.x, edges.min.y, size.x, size.y),
            source: Rect::new(corner.x, corner.y, share.x, share.y),
        })
    }

    /// A full atlas starts afresh; macroquad keeps the old texture until the frame is drawn.
    fn make_room(&mut self, size: Vec2) -> Option<Vec2> {
        let side = f32::from(SIDE);
        if size.min_element() < 1.0 || size.max_element() > side - 1.0 - GAP {
            return None;
        }
        if self.free.x + size.x > side {
            self.free = vec2(0.0, self.row_bottom + GAP);
        }
        if self.free.y + size.y > side {
            *self = Self::new();
        }
        let at = self.free;
        self.free.x += size.x + GAP;
        self.row_bottom = self.row_bottom.max(at.y + size.y);
        Some(at)
    }
}
