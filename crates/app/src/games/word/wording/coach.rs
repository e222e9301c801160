//! What Wordie's coach says. Every sentence about a guess is a fact that a player could check by hand.

use gridwise_core::word::coach::{
    Candidates, Count, Hint, LetterHint, Optimum, Prior, Remark, RowReview, Summary,
};
use gridwise_core::word::{Lexicon, Orthography, Row, Word};

use crate::platform::text::{capitalised, count};

pub const SCALE: &str = "Skill goes up to 99. Average luck is 50.";
/// A gain of fewer guesses a game than this is not worth a figure.
const SLIGHT: f64 = 0.05;

/// Words the coach's facts, with the capitals of the game's language.
#[derive(Clone, Copy)]
pub struct Voice(pub Orthography);

impl Voice {
    pub fn word(self, word: &Word) -> String {
        self.0.capitals(word)
    }

    pub fn letter(self, hint: LetterHint, left: Count) -> String {
        let letter = self.0.capital(hint.letter);
        let have_it = match hint.words {
            _ if left.words == 1 => "the word has it".into(),
            words if words == left.words => "they all have it".into(),
            1 => "one of them has it".into(),
            words => format!("{words} of them have it"),
        };
        match hint.column {
            Some(column) => format!("Test {letter} as letter {}: {have_it} there.", column + 1),
            None => format!("Test the letter {letter}: {have_it}."),
        }
    }

    pub fn advice(self, hint: &Hint) -> String {
        let guess = self.word(&hint.everyday);
        match hint.left.words().any(|word| word == hint.everyday) {
            true if hint.left.count().words > 1 => {
                format!("Try {guess}, which could be the answer.")
            }
            true if hint.withholds_any => format!("Try {guess}. Any other that fits is offensive."),
            true => format!("Only {guess} is left."),
            false => format!("Try {guess}, to narrow them down."),
        }
    }

    /// The exact search knows only the listed answers.
    pub fn optimum(self, optimum: Optimum, everyday: Word, prior: Prior) -> String {
        let (guess, everyday) = (self.word(&optimum.guess), self.word(&everyday));
        let best = if optimum.proven { "the very best guess" } else { "the best guess found" };
        let verdict = match optimum.gain {
            _ if guess == everyday && optimum.proven => format!("no guess beats {everyday}."),
            _ if guess == everyday => format!("no guess was found that beats {everyday}."),
            None => format!("{best} is {guess}."),
            Some(0.0) => format!("{best} is {guess}, which makes sure of a win."),
            Some(..SLIGHT) => format!("{best} is {guess}, and {everyday} is almost as good."),
            Some(gain) => format!("{best} is {guess}. Over {everyday} it saves {}.", saving(gain)),
        };
        match prior {
            Prior::Listed => capitalised(verdict),
            Prior::Open => format!("If the word is on our list of answers, {verdict}"),
        }
    }

    /// The words that were left before a guess, and what it did to them.
    pub fn remark(self, row: &RowReview) -> String {
        let advice = self.word(&row.everyday);
        let confusion = |one, other| {
            let (one, other) = (self.word(&one), self.word(&other));
            format!("could not tell {one} from {other}, though {advice} could")
        };
        let deed = match row.remark {
            _ if row.before.words == 0 => return "No word that the coach knows was left.".into(),
            Remark::Won if row.before.words == 1 => return "It was the only word left.".into(),
            Remark::Overlooked(only) => return format!("Only {} was left.", self.word(&only)),
            Remark::Won => "was the answer".into(),
            Remark::WrongPick => "could have won, but was not the answer".into(),
            Remark::CouldNotWin => format!("could not be the answer, but {advice} could"),
            Remark::NothingNew => "could rule out none of them".into(),
            Remark::TellsAllApart => "tells them apart".into(),
            Remark::Confuses(one, other) => confusion(one, other),
            Remark::Gambles(one, other) => {
                let won = if row.row.marks.is_win() { "was the answer, but " } else { "" };
                format!("{won}risked the game: it {}", confusion(one, other))
            }
            Remark::Traps { played, advice: fewer, rows } => {
                format!(
                    "could leave {played} for the last {rows} rows, and {advice} at most {fewer}"
                )
            }
            Remark::ReusesAbsent(letter) => {
                format!("tries {} again, which was already grey", self.0.capital(letter))
            }
            Remark::LeavesMore { played, advice: fewer } => {
                format!("leaves {played} on average, where {advice} leaves {fewer}")
            }
            Remark::Splits(groups) => format!("sorts them into {groups} groups by its colours"),
        };
        format!(
            "Before this guess, {} words were left{}. It {deed}.",
            row.before.words,
            common(row.before)
        )
    }

    /// What the coach would have played in place of a guess.
    pub fn alternative(self, row: &RowReview) -> String {
        let advice = self.word(&row.everyday);
        match row.skill {
            _ if row.everyday == row.row.guess => "The coach would have played it too.".into(),
            99 => format!("It is as good as the coach's {advice}."),
            _ => format!("The coach would have played {advice}."),
        }
    }

    /// None if the answer is not known.
    pub fn own_game(self, summary: &Summary) -> Option<String> {
        let guesses = Vec::from_iter(summary.coach.iter().map(|row| self.word(&row.guess)));
        let result = if summary.coach.last()?.marks.is_win() { "needs" } else { "misses it in" };
        let length = count(guesses.len(), "guess");
        Some(format!("The coach {result} {length}: {}.", guesses.join(", ")))
    }
}

pub fn words_left(left: Count) -> String {
    let fit = if left.words == 1 { "fits" } else { "fit" };
    format!("{} still {fit}{}.", count(left.words, "word"), common(left))
}

/// For colours that agree with each other, but that leave the coach no word after the row `clue`.
pub fn no_word(lexicon: &Lexicon, clues: &[Row], clue: usize) -> String {
    if Candidates::withholds_any(lexicon, clues) {
        "Only an offensive word fits, and the coach names none of those.".into()
    } else {
        format!("No word in the list fits: row {} rules out the last.", clue + 1)
    }
}

fn common(left: Count) -> String {
    match left.common {
        common if common == left.words || left.words == 1 => String::new(),
        0 => ", none of them common".into(),
        common => format!(", {common} of them common"),
    }
}

/// Hundredths of a guess mean little, so a small gain is told as the games that it takes to add up to one.
fn saving(gain: f64) -> String {
    match gain.recip().round() {
        games @ 2.0.. => format!("about one guess in {games} games"),
        _ => format!("about {gain:.1} guesses a game"),
    }
}
