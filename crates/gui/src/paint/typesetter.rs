//! A line of text as glyphs in their places: each script in a font that has it, joined and turned round as it needs.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use ab_glyph::Font as _;
use gridwise_app::Result;
use macroquad::prelude::{Vec2, vec2};
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::faces::Faces;

/// The cache is emptied when it holds this many lines.
const MOST_LINES: usize = 4096;

/// Measured in ems from the start of the baseline.
#[derive(Default)]
pub struct Line {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    /// A letter that no font has.
    pub missing: Option<char>,
}

pub struct Glyph {
    pub face: usize,
    pub id: u16,
    pub at: Vec2,
}

/// Measuring needs only a shared reference, although it may load a font.
pub struct Typesetter {
    pub faces: RefCell<Faces>,
    /// The regular ones and the bold ones.
    lines: RefCell<[HashMap<String, Rc<Line>>; 2]>,
}

impl Typesetter {
    pub fn new() -> Result<Self> {
        Ok(Self { faces: Faces::new()?.into(), lines: RefCell::default() })
    }

    pub fn line(&self, text: &str, is_bold: bool) -> Rc<Line> {
        let lines = &mut self.lines.borrow_mut()[usize::from(is_bold)];
        if let Some(known) = lines.get(text) {
            return Rc::clone(known);
        }
        if lines.len() >= MOST_LINES {
            lines.clear();
        }
        let line = Rc::new(Line::set(text, is_bold, &mut self.faces.borrow_mut()));
        lines.insert(text.into(), Rc::clone(&line));
        line
    }
}

impl Line {
    fn set(text: &str, is_bold: bool, faces: &mut Faces) -> Self {
        let (mut line, ours) = (Self::default(), usize::from(is_bold));
        if text.is_empty() {
            return line;
        }
        let (levels, runs) =
            ParagraphBidiInfo::new(text, Some(Level::ltr())).visual_runs(0..text.len());
        for run in runs {
            let is_rtl = levels[run.start].is_rtl();
            let with_face = |character: char| {
                let face = faces.with(character, is_bold);
                line.missing = line
                    .missing
                    .or((face.is_none() && character.is_alphabetic()).then_some(character));
                (face.unwrap_or(ours), character)
            };
            let characters: Vec<_> = text[run].chars().map(with_face).collect();
            let mut pieces: Vec<_> = characters.chunk_by(|a, b| a.0 == b.0).collect();
            if is_rtl {
                pieces.reverse();
            }
            for piece in pieces {
                let (face, text) = (piece[0].0, String::from_iter(piece.iter().map(|it| it.1)));
                if face == ours && !is_rtl {
                    line.add_plain(&text, face, faces);
                } else {
                    line.add_shaped(&text, is_rtl, face, faces);
                }
            }
        }
        line
    }

    /// The scripts of our own font need no shaping.
    fn add_plain(&mut self, text: &str, face: usize, faces: &Faces) {
        let font = &faces.all[face];
        for id in text.chars().map(|character| font.outlines.glyph_id(character)) {
            self.glyphs.push(Glyph { face, id: id.0, at: vec2(self.width, 0.0) });
            self.width += font.outlines.h_advance_unscaled(id) / font.units();
        }
    }

    fn add_shaped(&mut self, text: &str, is_rtl: bool, face: usize, faces: &Faces) {
        let (font, mut buffer) = (&faces.all[face], UnicodeBuffer::new());
        buffer.push_str(text);
        buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        let shaped = rustybuzz::shape(&font.shaper, &[], buffer);
        for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let offset = vec2(place.x_offset as f32, -place.y_offset as f32) / font.units();
            self.glyphs.push(Glyph {
                face,
                id: glyph.glyph_id as u16,
                at: offset + vec2(self.width, 0.0),
            });
            self.width += place.x_advance as f32 / font.units();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs DejaVu Sans among the system's fonts"]
    fn hebrew_runs_from_the_right_and_arabic_joins() {
        let typesetter = Typesetter::new().unwrap();
        let ids = |text: &str| {
            let line = typesetter.line(text, false);
            assert!(
                line.missing.is_none() && line.glyphs.iter().all(|glyph| glyph.id != 0),
                "{text}"
            );
            Vec::from_iter(line.glyphs.iter().map(|glyph| glyph.id))
        };
        assert_eq!(ids("a אב ג!"), ["a", " ", "ג", " ", "ב", "א", "!"].map(ids).concat());
        assert!(!ids("بب").contains(&ids("ب")[0]));
    }
}
