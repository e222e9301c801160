//! What differs between languages when text becomes tiles: Turkish capitals, accents, Korean jamo and direction.

use std::borrow::Cow;
use std::iter::once;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{List, Word, WordError};

/// The jamo that start and that end a Korean syllable, in Unicode's order, as they are written on their own.
const INITIAL_JAMO: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINAL_JAMO: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/// The conventions of one game. Its lists are read by them, and so is all that is typed in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orthography {
    /// `I` is the capital of `ı`, and `İ` that of `i`.
    pub is_turkish: bool,
    /// `á` is `a`. The letters `ñ` and `й` stay their own.
    pub ignores_accents: bool,
    /// `œ` is `oe`, `æ` is `ae`, and `ß` is `ss`.
    pub splits_ligatures: bool,
    /// A Korean syllable takes a tile for each of its jamo.
    pub splits_syllables: bool,
}

impl Orthography {
    /// The conventions that any of the lists has.
    pub fn of(lists: [Option<&List>; 2]) -> Self {
        let all = || lists.into_iter().flatten().map(List::orthography);
        Self {
            is_turkish: all().any(|it| it.is_turkish),
            ignores_accents: all().any(|it| it.ignores_accents),
            splits_ligatures: false,
            splits_syllables: all().any(|it| it.splits_syllables),
        }
    }

    /// The word that `text` stands for.
    pub fn word(self, text: &str) -> Result<Word, WordError> {
        self.respell(text).parse()
    }

    /// The text in the game's letters. One character may become several, or none.
    pub fn respell(self, text: &str) -> Cow<'_, str> {
        let mut text = Cow::Borrowed(text);
        if self.is_turkish && text.contains('I') {
            // Composed first, since `İ` may come as `I` and a dot.
            text = text.nfc().map(|letter| if letter == 'I' { 'ı' } else { letter }).collect();
        }
        if self.ignores_accents && !text.is_ascii() {
            text = text.nfc().filter_map(without_accent).collect();
        }
        if self.splits_ligatures && !text.is_ascii() {
            text = text
                .replace(['œ', 'Œ'], "oe")
                .replace(['æ', 'Æ'], "ae")
                .replace(['ß', 'ẞ'], "ss")
                .into();
        }
        if self.splits_syllables {
            text = text.nfd().map(standalone_jamo).nfc().collect();
        }
        text
    }

    /// A letter as a tile shows it. One whose capital is two letters, such as `ß`, stays as it is.
    pub fn capital(self, letter: char) -> char {
        if letter == 'i' && self.is_turkish && !self.ignores_accents {
            return 'İ';
        }
        letter.to_uppercase().exactly_one().unwrap_or(letter)
    }

    /// A word as its row of tiles shows it.
    pub fn capitals(self, word: &Word) -> String {
        word.to_string().chars().map(|letter| self.capital(letter)).collect()
    }
}

/// Whether the letter is of a script that runs from the right, such as Hebrew or Arabic.
pub fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{1e800}'..='\u{1efff}')
}

/// None for an accent that stands alone.
fn without_accent(letter: char) -> Option<char> {
    match letter {
        'ñ' | 'Ñ' | 'й' | 'Й' | 'ї' | 'Ї' | 'ў' | 'Ў' => Some(letter),
        // Unicode does not take these apart.
        'ł' | 'Ł' => Some('l'),
        'ø' | 'Ø' => Some('o'),
        'đ' | 'Đ' => Some('d'),
        'ı' => Some('i'),
        _ if once(letter).nfd().any(is_accent) => once(letter).nfd().find(|&part| !is_accent(part)),
        _ => Some(letter),
    }
}

/// European accents, and the points of Hebrew and Arabic. The marks of kana and of Indian scripts make other letters.
fn is_accent(mark: char) -> bool {
    matches!(mark, '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{64b}'..='\u{65f}' | '\u{670}')
}

/// A jamo is one letter wherever it stands in its syllable, so each becomes the form that a keyboard shows.
fn standalone_jamo(jamo: char) -> char {
    let after = |first: char| jamo as usize - first as usize;
    let standalone = match jamo {
        '\u{1100}'..='\u{1112}' => INITIAL_JAMO.chars().nth(after('\u{1100}')),
        '\u{1161}'..='\u{1175}' => ('ㅏ'..='ㅣ').nth(after('\u{1161}')),
        '\u{11a8}'..='\u{11c2}' => FINAL_JAMO.chars().nth(after('\u{11a8}')),
        _ => None,
    };
    standalone.unwrap_or(jamo)
}
