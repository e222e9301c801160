//! Text. Each string is set once at its exact size in pixels and kept for as long as it is on screen; macroquad's own
//! glyph atlas only ever grows, and blurs or breaks when sizes keep changing.

use std::collections::HashMap;

use ab_glyph::{Font as _, FontRef, PxScale, ScaleFont, point};
use gridwise_app::{Error, Result};
use gridwise_assets::fonts;
use macroquad::prelude::{DrawTextureParams, Rect, Texture2D, Vec2, draw_texture_ex, vec2};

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

pub struct Typesetter {
    faces: [FontRef<'static>; 2],
    /// By text, weight and size in pixels.
    set: HashMap<(String, bool, u32), SetText>,
}

struct SetText {
    texture: Texture2D,
    /// From the start of the baseline to the texture's corner.
    offset: Vec2,
    is_used: bool,
}

impl Typesetter {
    pub fn new() -> Result<Self> {
        let face = |bytes| FontRef::try_from_slice(bytes).map_err(Error::new);
        Ok(Self { faces: [face(fonts::REGULAR)?, face(fonts::SEMI_BOLD)?], set: HashMap::new() })
    }

    pub(super) fn forget_unused(&mut self) {
        self.set.retain(|_, text| std::mem::take(&mut text.is_used));
    }

    fn advance(&self, character: char, font: Font) -> f32 {
        let face = &self.faces[usize::from(font.is_bold)];
        face.h_advance_unscaled(face.glyph_id(character)) * font.size
            / face.units_per_em().unwrap_or(1.0)
    }

    /// `font` is sized in pixels here.
    fn set(&mut self, text: &str, font: Font) -> &SetText {
        let face = &self.faces[usize::from(font.is_bold)];
        let set = self
            .set
            .entry((text.to_owned(), font.is_bold, font.size.to_bits()))
            .or_insert_with(|| rasterise(face, text, font.size));
        set.is_used = true;
        set
    }
}

fn rasterise(face: &FontRef, text: &str, size: f32) -> SetText {
    let scaled = face.as_scaled(PxScale::from(
        size * face.height_unscaled() / face.units_per_em().unwrap_or(1.0),
    ));
    let margin = vec2(size * 0.3, size * 1.2).ceil();
    let mut pen = margin.x;
    let outlines: Vec<_> = text
        .chars()
        .filter_map(|character| {
            let glyph = scaled
                .glyph_id(character)
                .with_scale_and_position(scaled.scale, point(pen, margin.y));
            pen += scaled.h_advance(glyph.id);
            face.outline_glyph(glyph)
        })
        .collect();
    let (width, height) = (((pen + margin.x) as usize).clamp(1, 8192), (size * 1.6) as usize + 2);
    let mut pixels = vec![[255, 255, 255, 0u8]; width * height];
    for outline in outlines {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            let (x, y) = ((corner.x + x as f32) as usize, (corner.y + y as f32) as usize);
            if x < width && y < height {
                let opacity = &mut pixels[y * width + x][3];
                *opacity = opacity.saturating_add((cover * 255.0) as u8);
            }
        });
    }
    SetText {
        texture: Texture2D::from_rgba8(width as u16, height as u16, pixels.as_flattened()),
        offset: -margin,
        is_used: true,
    }
}

impl Painter<'_> {
    pub fn width(&self, text: &str, font: Font) -> f32 {
        text.chars().map(|character| self.typesetter.advance(character, font)).sum()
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
        let set = self.typesetter.set(&text, Font { size: font.size * self.scale, ..font });
        let corner = Self::to_points(start + set.offset);
        let size = DrawTextureParams {
            dest_size: Some(Self::to_points(set.texture.size())),
            ..Default::default()
        };
        draw_texture_ex(&set.texture, corner.x, corner.y, paint.into().into(), size);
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
            used += self.typesetter.advance(character, font);
            used > width
        });
        too_far.map_or(text.len(), |(at, _)| at)
    }
}
