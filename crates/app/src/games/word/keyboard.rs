//! The on-screen keyboard, for any alphabet.

use super::WordGame;
use crate::store::Keyboard;
use crate::ui::{Action, Edit, Keycap};

const KEYS_PER_ROW: usize = 11;
/// A row with more letters than this has no room for Enter and Back.
const BESIDE_ENTER: usize = 8;
/// A larger alphabet is shown a page at a time.
const MOST_ROWS: usize = 4;

/// Show that page of a large alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KeyPage(pub usize);

impl WordGame {
    /// The usual three rows under any further letters; for another script, its alphabet in order.
    pub(super) fn keys(&self, keyboard: Keyboard) -> Vec<Vec<Keycap>> {
        let others: Vec<_> = self.alphabet.iter().copied().filter(|it| !it.is_ascii()).collect();
        let has_latin = others.is_empty() || others.len() < self.alphabet.len();
        let (mut rows, turners) = self.page_of(&others, has_latin);
        if has_latin {
            rows.extend(latin_rows(keyboard).map(|row| self.letter_keys(row.chars())));
        }
        let [enter, back] = [named("Enter", Edit::Enter), named("Back", Edit::Backspace)];
        let has_room = |row: &&mut Vec<Keycap>| turners.is_empty() && row.len() <= BESIDE_ENTER;
        match rows.iter_mut().rev().take(if has_latin { 3 } else { 1 }).find(has_room) {
            Some(row) => *row = [vec![enter], std::mem::take(row), vec![back]].concat(),
            None => rows.push([vec![enter], turners, vec![back]].concat()),
        }
        rows
    }

    /// The rows that are showing, and the keys that lead to the other pages, if there are any.
    fn page_of(&self, letters: &[char], has_latin: bool) -> (Vec<Vec<Keycap>>, Vec<Keycap>) {
        let rows_of = |letters: &[char]| -> Vec<_> {
            letters.chunks(KEYS_PER_ROW).map(|row| self.letter_keys(row.iter().copied())).collect()
        };
        if letters.len() <= MOST_ROWS * KEYS_PER_ROW {
            return (rows_of(letters), Vec::new());
        }
        let height = if has_latin { MOST_ROWS / 2 } else { MOST_ROWS };
        let pages: Vec<_> = letters.chunks(height * KEYS_PER_ROW).collect();
        let mut rows = rows_of(pages[self.key_page.0 % pages.len()]);
        // The last page is as tall as the others, so that no key moves under the pointer.
        rows.resize(height, Vec::new());
        let turn = |by| Action::command(KeyPage((self.key_page.0 + by) % pages.len()));
        (rows, vec![named("<<", turn(pages.len() - 1)), named(">>", turn(1))])
    }

    fn letter_keys(&self, letters: impl Iterator<Item = char>) -> Vec<Keycap> {
        let key = |letter: char| Keycap {
            label: self.orthography().capital(letter).to_string(),
            mark: self.session.game().known(letter),
            action: Edit::Type(letter).into(),
        };
        let mut keys: Vec<_> = letters.map(key).collect();
        if self.is_right_to_left() && keys.iter().all(|key| !key.label.is_ascii()) {
            keys.reverse();
        }
        keys
    }
}

fn named(label: &str, action: impl Into<Action>) -> Keycap {
    Keycap { label: label.into(), mark: None, action: action.into() }
}

fn latin_rows(keyboard: Keyboard) -> [&'static str; 3] {
    match keyboard {
        Keyboard::Qwerty => ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
        Keyboard::Azerty => ["azertyuiop", "qsdfghjklm", "wxcvbn"],
        Keyboard::Qwertz => ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
        Keyboard::Dvorak => ["pyfgcrl", "aoeuidhtns", "qjkxbmwvz"],
        Keyboard::Colemak => ["qwfpgjluy", "arstdhneio", "zxcvbkm"],
    }
}
