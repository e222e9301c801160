//! Which font has a character: ours, or else one of the system's. Those are looked at only when ours falls short.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef};
use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};
use gridwise_app::{Error, Result};
use gridwise_assets::fonts;

pub struct Face {
    pub outlines: FontRef<'static>,
    pub shaper: rustybuzz::Face<'static>,
    is_bold: bool,
}

pub struct Faces {
    /// Our regular and our bold, then the system's that are in use.
    pub all: Vec<Face>,
    system: Option<Database>,
    chosen: HashMap<(char, bool), Option<usize>>,
    /// How often the system was searched in vain, for each run of 128 characters.
    misses: HashMap<u32, usize>,
}

impl Face {
    fn new(bytes: &'static [u8], index: u32, is_bold: bool) -> Option<Self> {
        let outlines = FontRef::try_from_slice_and_index(bytes, index).ok()?;
        Some(Self { outlines, shaper: rustybuzz::Face::from_slice(bytes, index)?, is_bold })
    }

    fn has(&self, character: char) -> bool {
        self.outlines.glyph_id(character).0 != 0
    }

    /// Font units to the em.
    pub fn units(&self) -> f32 {
        self.shaper.units_per_em() as f32
    }
}

impl Faces {
    pub fn new() -> Result<Self> {
        let ours = [Face::new(fonts::REGULAR, 0, false), Face::new(fonts::SEMI_BOLD, 0, true)];
        let all = ours
            .into_iter()
            .collect::<Option<_>>()
            .ok_or_else(|| Error::new("The font is damaged."))?;
        Ok(Self { all, system: None, chosen: HashMap::new(), misses: HashMap::new() })
    }

    /// Its place in `all`.
    pub fn with(&mut self, character: char, is_bold: bool) -> Option<usize> {
        if self.all[usize::from(is_bold)].has(character) {
            return Some(is_bold.into());
        }
        if let Some(&known) = self.chosen.get(&(character, is_bold)) {
            return known;
        }
        let loaded =
            self.all.iter().position(|face| face.is_bold == is_bold && face.has(character));
        let face = loaded
            .or_else(|| self.load(character, is_bold))
            .or_else(|| self.all.iter().position(|face| face.has(character)));
        self.chosen.insert((character, is_bold), face);
        face
    }

    fn load(&mut self, character: char, is_bold: bool) -> Option<usize> {
        // One search reads every font, so a script that none has is given up.
        const MOST_MISSES: usize = 8;
        let misses = self.misses.entry(u32::from(character) / 128).or_default();
        if *misses >= MOST_MISSES {
            return None;
        }
        let system = self.system.get_or_insert_with(|| {
            let mut system = Database::new();
            system.load_system_fonts();
            system
        });
        let Some(id) = best(system, character, is_bold) else {
            *misses += 1;
            return None;
        };
        // A font that is needed once is kept until the program ends.
        let keep = |bytes: &[u8], index| Face::new(bytes.to_vec().leak(), index, is_bold);
        self.all.push(system.with_face_data(id, keep)??);
        Some(self.all.len() - 1)
    }
}

/// Of the fonts that have an outline for the character, the one most like ours.
fn best(system: &Database, character: char, is_bold: bool) -> Option<ID> {
    let weight = if is_bold { Weight::SEMIBOLD } else { Weight::NORMAL };
    let mut fonts: Vec<&FaceInfo> = system.faces().collect();
    fonts.sort_by_key(|font| {
        let is_odd =
            font.style != Style::Normal || font.stretch != Stretch::Normal || font.monospaced;
        let name = &font.post_script_name;
        (is_odd, !name.contains("Sans"), font.weight.0.abs_diff(weight.0), name)
    });
    let draws = |bytes: &[u8], index| {
        let font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
        font.outline(Some(font.glyph_id(character)).filter(|id| id.0 != 0)?)
    };
    fonts
        .iter()
        .map(|font| font.id)
        .find(|&id| system.with_face_data(id, draws).flatten().is_some())
}
