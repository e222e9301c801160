//! The one thing most worth saying about a guess. Each remark is a fact that a player could check by hand.

use serde::{Deserialize, Serialize};

use super::candidates::Candidates;
use crate::word::{Mark, Row, Word, score};

/// From this skill on, a guess is not faulted.
const STRONG: u8 = 95;
/// With up to so many common words left, a player can be expected to think of them one by one.
const FEW: usize = 12;

/// What a guess did to the words that were left before it. "The advice" is the everyday advice for that row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Remark {
    /// It was the answer.
    Won,
    /// This was the only word left, and the guess was another.
    Overlooked(Word),
    /// It was the last row, and the guess was one of the words left, but not the answer.
    WrongPick,
    /// The guess was none of the words left, and the advice was one.
    CouldNotWin,
    /// Every word left gave it the same colours.
    NothingNew,
    /// Every word left gave it different colours.
    TellsAllApart,
    /// These two words were left and gave it the same colours. They gave the advice different ones.
    Confuses(Word, Word),
    /// The same with one row to follow, so that the game could have been lost. It may have been the answer.
    Gambles(Word, Word),
    /// It could leave more words than there were rows to follow, and the advice could not. Both are at their most.
    Traps { played: usize, advice: usize, rows: usize },
    /// It has this letter, which an earlier row had shown to be absent.
    ReusesAbsent(char),
    /// It leaves more words on average than the advice does. Both means are rounded.
    LeavesMore { played: usize, advice: usize },
    /// It divides the words left into so many groups, one for each row of colours.
    Splits(usize),
}

/// A guess in its position.
pub struct Situation<'a> {
    pub clues: &'a [Row],
    pub before: &'a Candidates,
    pub row: Row,
    /// After this one.
    pub rows_left: usize,
    pub advice: Word,
    pub skill: u8,
}

impl Situation<'_> {
    pub fn remark(&self) -> Remark {
        let (guess, words) = (self.row.guess, Vec::from_iter(self.before.words()));
        let groups = self.before.split(&guess).len();
        let could_win = words.contains(&guess);
        match words[..] {
            _ if self.rows_left == 1
                && self.skill < STRONG
                && let Some((one, other)) = self.confused() =>
            {
                Remark::Gambles(one, other)
            }
            _ if self.row.marks.is_win() => Remark::Won,
            [only] => Remark::Overlooked(only),
            _ if self.rows_left == 0 && could_win => Remark::WrongPick,
            _ if self.rows_left == 0 && words.contains(&self.advice) => Remark::CouldNotWin,
            _ if groups == 1 => Remark::NothingNew,
            _ if let Some(fault) = self.fault(groups) => fault,
            _ if groups == words.len() => Remark::TellsAllApart,
            _ => Remark::Splits(groups),
        }
    }

    /// The plainest way in which the advice would have done better.
    fn fault(&self, groups: usize) -> Option<Remark> {
        if self.skill >= STRONG || self.row.guess == self.advice {
            return None;
        }
        let (count, rows) = (self.before.count(), self.rows_left);
        let (played, advice) = (self.most_left(&self.row.guess), self.most_left(&self.advice));
        if count.words <= FEW && rows > 1 && (advice..played).contains(&rows) {
            return Some(Remark::Traps { played, advice, rows });
        }
        if count.common <= FEW || groups == count.words {
            if let Some((one, other)) = self.confused() {
                return Some(Remark::Confuses(one, other));
            } else if !self.before.contains(&self.row.guess) && self.before.contains(&self.advice) {
                return Some(Remark::CouldNotWin);
            }
        }
        if let Some(letter) = self.reused_absent() {
            return Some(Remark::ReusesAbsent(letter));
        }
        let (played, advice) = (self.mean_left(&self.row.guess), self.mean_left(&self.advice));
        (played > advice).then_some(Remark::LeavesMore { played, advice })
    }

    /// The likeliest pair that only the advice tells apart, among the common words if there are any.
    fn confused(&self) -> Option<(Word, Word)> {
        let common = self.before.count().common;
        let most = if common == 0 { FEW } else { common.min(FEW) };
        let words = Vec::from_iter(self.before.words().take(most));
        let alike = |guess: &Word, one, other| score(guess, one) == score(guess, other);
        for (later, other) in words.iter().enumerate() {
            for one in &words[..later] {
                if alike(&self.row.guess, one, other) && !alike(&self.advice, one, other) {
                    return Some((*one, *other));
                }
            }
        }
        None
    }

    fn reused_absent(&self) -> Option<char> {
        let is_absent = |letter: char| {
            let shows = |row: &Row| row.tiles().any(|tile| tile == (letter, Mark::Absent));
            self.clues.iter().any(|row| shows(row) && row.found(letter) == 0)
        };
        self.row.guess.letters().iter().copied().find(|&letter| is_absent(letter))
    }

    fn most_left(&self, guess: &Word) -> usize {
        self.before.split(guess).values().map(|group| group.words().len()).max().unwrap_or(0)
    }

    /// The words left after the guess, averaged over the answers by their odds.
    fn mean_left(&self, guess: &Word) -> usize {
        let groups = self.before.split(guess);
        let sum: u64 =
            groups.values().map(|group| group.weight() * group.words().len() as u64).sum();
        (sum as f64 / self.before.weight() as f64).round() as usize
    }
}
