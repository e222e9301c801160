//! What earlier rows say about the answer, and whether they can all be true.

use itertools::Itertools;

use crate::word::{Lexicon, Mark, Row, Rules, Word};

/// Why no game in progress has these clues. Clues count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum ClueError {
    /// This clue's word has `found` letters, not the game's `needed`.
    #[error("clue {} has {found} letters, not {needed}", .clue + 1)]
    WordLength { clue: usize, needed: u8, found: u8 },
    /// This clue has `found` marks for its `needed` letters.
    #[error("clue {} has {found} marks for {needed} letters", .clue + 1)]
    MarksLength { clue: usize, needed: u8, found: u8 },
    /// No letters at all could earn these clues together, and none of them can be left out of that. A single
    /// clue may be impossible by itself. `letter` is the one that they disagree on, if it is only one.
    #[error("no letters could earn these clues: {}", .clues.iter().map(|it| it + 1).join(", "))]
    Contradiction { clues: Vec<usize>, letter: Option<char> },
    /// The clues agree, but this one rules out the last word of either list.
    #[error("clue {} rules out the last word", .clue + 1)]
    NoWord { clue: usize },
    /// This clue is all green.
    #[error("clue {} is all green", .clue + 1)]
    Solved { clue: usize },
    /// There are as many clues as rows, or more.
    #[error("the clues fill every row")]
    NoRowLeft,
}

/// The answers that fit every clue.
pub fn left(lexicon: &Lexicon, clues: &[Row]) -> Vec<Word> {
    fitting(lexicon.answers(), clues).collect()
}

pub fn fitting(words: &[Word], clues: &[Row]) -> impl Iterator<Item = Word> {
    words.iter().copied().filter(|word| clues.iter().all(|clue| clue.fits(word)))
}

/// Refuses clues that no game in progress could have.
pub fn check(clues: &[Row], length: u8, rules: Rules) -> Result<(), ClueError> {
    for (clue, row) in clues.iter().enumerate() {
        let (letters, marks) = (row.guess.len() as u8, row.marks.len() as u8);
        if letters != length {
            return Err(ClueError::WordLength { clue, needed: length, found: letters });
        } else if marks != length {
            return Err(ClueError::MarksLength { clue, needed: length, found: marks });
        }
    }
    if clues.len() > *Rules::ROWS.end() {
        Err(ClueError::NoRowLeft)
    } else if let Some(contradiction) = contradiction(clues) {
        Err(contradiction)
    } else if let Some(clue) = clues.iter().position(|row| row.marks.is_win()) {
        Err(ClueError::Solved { clue })
    } else if clues.len() >= usize::from(rules.rows()) {
        Err(ClueError::NoRowLeft)
    } else {
        Ok(())
    }
}

/// Drops each clue, the last first, without which the rest still clash.
pub fn contradiction(rows: &[Row]) -> Option<ClueError> {
    let clash_of = |clues: &[usize]| clash(&Vec::from_iter(clues.iter().map(|&clue| rows[clue])));
    let mut clues: Vec<_> = (0..rows.len()).collect();
    let mut letter = clash_of(&clues)?;
    for dropped in (0..rows.len()).rev() {
        let rest: Vec<_> = clues.iter().copied().filter(|&clue| clue != dropped).collect();
        if let Some(clash) = clash_of(&rest) {
            (clues, letter) = (rest, clash);
        }
    }
    Some(ClueError::Contradiction { clues, letter })
}

/// Each letter's marks depend only on the places where the answer has it. So the clues agree if every letter has
/// some such places, and the letters can choose theirs without sharing one. A clash comes with the
/// letter that has no such places, if there is one.
fn clash(rows: &[Row]) -> Option<Option<char>> {
    let length = rows.first()?.guess.len();
    let letters = rows.iter().flat_map(|row| row.guess.letters()).copied().sorted().dedup();
    let mut taken = vec![0_usize];
    for letter in letters {
        let agrees = |&places: &usize| rows.iter().all(|row| agrees(row, letter, places));
        let choices: Vec<_> = (0..1 << length).filter(agrees).collect();
        if choices.is_empty() {
            return Some(Some(letter));
        }
        let free = |&before: &usize| {
            choices.iter().filter(move |&own| own & before == 0).map(move |own| own | before)
        };
        taken = taken.iter().flat_map(free).sorted_unstable().dedup().collect();
    }
    taken.is_empty().then_some(None)
}

/// Whether the letter's tiles have the marks that an answer with it in these places, as bits, would give them.
fn agrees(row: &Row, letter: char, places: usize) -> bool {
    let spell = |place: usize| if places >> place & 1 == 1 { letter } else { '\0' };
    let answer = Word::from_letters((0..row.guess.len()).map(spell));
    let own = |(own, mark): (char, Mark)| (own == letter).then_some(mark);
    row.guess.count(letter) == 0
        || row.tiles().map(own).eq(Row::scored(row.guess, &answer).tiles().map(own))
}
