//! Measuring and drawing text. Each glyph is drawn at its exact size in pixels.

use ab_glyph::{Font as _, GlyphId, point};
use macroquad::prelude::{Mesh, Rect, Vec2, Vertex, draw_mesh, vec2};

use super::atlas::{GlyphKey, Sprite};
use super::typesetter::Glyph;
use super::{Paint, Painter};
use crate::labels::Label;

/// The height of Inter's capitals, as a share of the font size.
const CAPITAL_HEIGHT: f32 = 0.727;

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub is_bold: bool,
}

impl Font {
    pub const fn regular(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }

    pub fn line_height(self) -> f32 {
        (self.size * 1.45).round()
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Painter<'_> {
    pub fn width(&self, text: &str, font: Font) -> f32 {
        self.typesetter.line(text, font.is_bold).width * font.size
    }

    /// One line, level with the middle of `area` and cut to its width.
    pub fn text(
        &mut self,
        area: Rect,
        align: Align,
        text: &str,
        font: Font,
        paint: impl Into<Paint>,
    ) {
        let text = self.cut(text, font, area.w);
        let width = self.width(&text, font);
        let slack = area.w - width;
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + slack / 2.0,
            Align::Right => area.x + slack,
        };
        let start =
            (vec2(x, area.center().y + font.size * CAPITAL_HEIGHT / 2.0) * self.scale).round();
        let (line, paint) = (self.typesetter.line(&text, font.is_bold), paint.into());
        for glyph in &line.glyphs {
            self.glyph(glyph, start, font.size * self.scale, paint);
        }
        self.missing = self.missing.or(line.missing);
        let middle = vec2(x + width / 2.0, area.center().y) * self.scale;
        self.frame.labels.push(Label { name: text, middle });
    }

    /// Breaks between words; a word that is too long for any line, such as a path, is broken where it must be.
    pub fn wrap<'t>(&self, text: &'t str, font: Font, width: f32) -> Vec<&'t str> {
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() {
            let fitting = self.fitting(rest, font, width).max(rest.ceil_char_boundary(1));
            let is_between_words = fitting == rest.len() || rest[fitting..].starts_with(' ');
            let end = if is_between_words {
                fitting
            } else {
                rest[..fitting].rfind(' ').unwrap_or(fitting)
            };
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start();
        }
        lines
    }

    /// `start` and `size` are in pixels.
    fn glyph(&mut self, glyph: &Glyph, start: Vec2, size: f32, paint: Paint) {
        let Some(atlas) = &mut self.atlas else { return };
        // Small letters would be spaced unevenly on whole pixels.
        let steps = if size < 24.0 { 4.0 } else { 1.0 };
        let at = start + glyph.at * size;
        let x = (at.x * steps).round() / steps;
        let (origin, offset) = (vec2(x.floor(), at.y.round()), x - x.floor());
        let Glyph { face, id, .. } = *glyph;
        let key = GlyphKey { face, id, size_bits: size.to_bits(), offset_bits: offset.to_bits() };
        let outline = || {
            let font = &self.typesetter.faces.borrow().all[face];
            let scale = size * font.outlines.height_unscaled() / font.units();
            font.outlines
                .outline_glyph(GlyphId(id).with_scale_and_position(scale, point(offset, 0.0)))
        };
        let Some(Sprite { bounds, source }) = atlas.sprite(key, outline) else { return };
        let vertices = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| {
            let at = Self::to_points(origin + bounds.point() + corner * bounds.size());
            Vertex::new2(at.extend(0.0), source.point() + corner * source.size(), paint.into())
        });
        let texture = Some(atlas.texture.clone());
        draw_mesh(&Mesh { vertices: vertices.into(), indices: vec![0, 1, 2, 2, 1, 3], texture });
    }

    fn cut(&self, text: &str, font: Font, width: f32) -> String {
        // Widths that were rounded on the way here must not cost a letter.
        if self.width(text, font) <= width + 1.0 {
            return text.to_owned();
        }
        format!("{}…", text[..self.fitting(text, font, width - self.width("…", font))].trim_end())
    }

    /// How many bytes of `text` fit.
    fn fitting(&self, text: &str, font: Font, width: f32) -> usize {
        let mut used = 0.0;
        let too_far = text.char_indices().find(|&(_, character)| {
            used += self.width(character.encode_utf8(&mut [0; 4]), font);
            used > width
        });
        too_far.map_or(text.len(), |(at, _)| at)
    }
}
