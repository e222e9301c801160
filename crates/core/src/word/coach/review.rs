//! A review for people: skill and luck, a remark on each guess, and the coach's own game.
//!
//! A guess's skill comes from its cost, judged twice: exactly, as if the answer were on the list, and by estimate, as
//! if it could be any word. The kinder verdict stands, since no player knows the list by heart. Both go by the
//! colours seen before the guess, so skill never depends on what the answer turned out to be.

use serde::{Deserialize, Serialize};

use super::candidates::{Candidates, Count, Prior};
use super::everyday::Adviser;
use super::figures::{Analyst, Figures, Turn};
use super::hint::Optimum;
use super::remark::{Remark, Situation};
use super::scores;
use crate::Budget;
use crate::word::{Board, Lexicon, Row, Rules, Word, ai};

/// A guess that gives up a sure win costs at least so much, even if it is quicker on average.
const RISK: f64 = 0.25;
/// With more answers left than this, a guess is judged by estimate alone, which bounds the memory and the time.
const MOST_SEARCHED: usize = 4000;

/// A game to review.
#[derive(Clone, Copy, Debug)]
pub struct Played<'a> {
    /// Its size and mode.
    pub rules: Rules,
    /// Its rows, which must not contradict each other.
    pub rows: &'a [Row],
    /// None if it was played elsewhere and never found.
    pub answer: Option<Word>,
    /// Where the answer came from.
    pub prior: Prior,
}

impl<'a> Played<'a> {
    /// The rows that are on a board.
    pub fn on<Move>(board: &'a Board<Move>, prior: Prior) -> Self {
        Self { rules: board.rules(), rows: board.rows(), answer: board.answer(), prior }
    }
}

/// A whole game, judged for a person.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each guess, in order.
    pub rows: Vec<RowReview>,
    /// What they come to.
    pub summary: Summary,
}

/// The verdict on all the guesses together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The mean skill of the guesses.
    pub skill: u8,
    /// From 0 to 99, by the guesses that all the colours together saved or cost.
    pub luck: u8,
    /// None if it was never found.
    pub answer: Option<Word>,
    /// That answer, sought by everyday advice alone.
    pub coach: Vec<Row>,
}

/// One guess, judged for a person.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowReview {
    /// The guess and its colours.
    pub row: Row,
    /// What the words left and the luck go by. It is open if the answer was not on the list.
    pub prior: Prior,
    /// The words that fitted before it.
    pub before: Count,
    /// The words that fitted after it: one after a win.
    pub after: Count,
    /// From 99 for the best guess to 0 for a wasted one.
    pub skill: u8,
    /// From 0 to 99: about the share of the answers that would have left more to do.
    pub luck: u8,
    /// What the coach would have advised.
    pub everyday: Word,
    /// None if no listed answer fits, or too many do.
    pub optimum: Option<Optimum>,
    /// What to say about it.
    pub remark: Remark,
}

/// Why there is no review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReviewError {
    /// The budget's stop flag was raised.
    #[error("The review was stopped.")]
    Stopped,
    /// The lists have words of another length than the game.
    #[error("The lists have words of another length than the game.")]
    OtherLength,
    /// The marks of so many answers would take too much memory.
    #[error("The exact figures for {0} answers would take more than the limit of {most} MiB.",
        most = ai::position::TABLE_BYTES >> 20)]
    TooLarge(usize),
}

/// Reviews a game, telling `on_row` of each row in turn. The lexicon must not have been given the answer.
///
/// A time or node limit in the budget is for each pass of the search; only its stop flag ends the review.
pub fn review(
    lexicon: &Lexicon,
    game: Played,
    budget: &Budget,
    mut on_row: impl FnMut(&RowReview),
) -> Result<Review, ReviewError> {
    let has_length = |row: &Row| row.guess.len() == usize::from(lexicon.length());
    if lexicon.length() != game.rules.length() || !game.rows.iter().all(has_length) {
        return Err(ReviewError::OtherLength);
    }
    let is_listed = game.answer.is_some_and(|word| lexicon.answers().binary_search(&word).is_ok());
    let prior = if is_listed { game.prior } else { Prior::Open };
    let (rules, game) = (game.rules, Played { prior, ..game });
    let analyst = Analyst { lexicon, rules, rows: game.rows, budget, is_thorough: false };
    let reviewer = Reviewer { game, adviser: Adviser::new(lexicon, rules), analyst };
    let (mut rows, mut turns, mut saved) = (Vec::new(), Vec::new(), 0.0);
    for index in 0..game.rows.len() {
        let (row, turn, saving) = reviewer.row(index)?;
        on_row(&row);
        rows.push(row);
        turns.extend(turn);
        saved += saving;
    }
    let is_all_searched = turns.len() == rows.len() && reviewer.is_searched(game.rows);
    if prior == Prior::Listed && is_all_searched {
        turns.push(reviewer.analyst.turn(rows.len(), None)?);
        saved = Figures::of(&turns).rows.iter().map(|row| row.luck).sum();
    } else {
        saved -= reviewer.remaining();
    }
    let summary = Summary {
        skill: scores::game_skill(rows.iter().map(|row| row.skill)),
        luck: scores::game_luck(saved),
        answer: game.answer,
        coach: game.answer.map_or_else(Vec::new, |answer| reviewer.own_game(answer, &rows)),
    };
    Ok(Review { rows, summary })
}

struct Reviewer<'a> {
    game: Played<'a>,
    adviser: Adviser<'a>,
    analyst: Analyst<'a>,
}

impl Reviewer<'_> {
    /// With its exact figures, and its term in the sum of the guesses that the colours saved by estimate.
    fn row(&self, index: usize) -> Result<(RowReview, Option<Turn>, f64), ReviewError> {
        let (clues, row) = (&self.game.rows[..index], self.game.rows[index]);
        let open = Candidates::new(self.analyst.lexicon, Prior::Open, clues);
        let estimate = self.adviser.compare(clues, &open, Some(row.guess));
        let before = self.candidates(clues);
        let everyday = match estimate {
            Some(estimate) if self.game.prior == Prior::Open => estimate.advice,
            _ => self.adviser.advise(clues, &before).unwrap_or(row.guess),
        };
        let (played, best) = estimate.map_or((0.0, 0.0), |it| (it.played, it.mean.min(it.played)));
        let turn = self.is_searched(clues).then(|| self.analyst.turn(index, Some(everyday)));
        let turn = turn.transpose()?;
        if self.analyst.budget.stop.is_raised() {
            return Err(ReviewError::Stopped);
        }

        let is_last_row = index + 1 == usize::from(self.game.rules.rows());
        let open_cost = match estimate {
            None => f64::from(!clues.iter().all(|clue| clue.fits(&row.guess))),
            Some(_) if is_last_row => 1.0 - open.odds_against_likeliest(&row.guess),
            Some(_) => played - best,
        };
        let listed_cost = turn.as_ref().map_or(1.0, |turn| exact_cost(turn, is_last_row));
        let skill = scores::skill(open_cost.min(listed_cost));
        let situation =
            Situation { clues, before: &before, row, is_last_row, advice: everyday, skill };
        let review = RowReview {
            row,
            prior: self.game.prior,
            before: before.count(),
            after: self.candidates(&self.game.rows[..=index]).count(),
            skill,
            luck: scores::luck(&before, &row),
            everyday,
            optimum: turn.as_ref().and_then(|turn| turn.optimum),
            remark: situation.remark(),
        };
        Ok((review, turn, played - 1.0 - if index == 0 { 0.0 } else { best }))
    }

    fn is_searched(&self, clues: &[Row]) -> bool {
        (1..=MOST_SEARCHED).contains(&ai::left(self.analyst.lexicon, clues).len())
    }

    fn candidates(&self, clues: &[Row]) -> Candidates {
        Candidates::new(self.analyst.lexicon, self.game.prior, clues).with(self.game.answer)
    }

    /// The guesses that the estimates would still expect after the last row.
    fn remaining(&self) -> f64 {
        let rows = self.game.rows;
        if rows.last().is_none_or(|row| row.marks.is_win()) {
            0.0
        } else if rows.len() == usize::from(self.game.rules.rows()) {
            ai::MISS.into()
        } else {
            let estimate = self.adviser.compare(rows, &self.candidates(rows), None);
            estimate.map_or(1.0, |estimate| estimate.mean)
        }
    }

    /// As long as the coach's game is the player's, its advice is known already.
    fn own_game(&self, answer: Word, reviews: &[RowReview]) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        while rows.len() < usize::from(self.game.rules.rows())
            && rows.last().is_none_or(|row| !row.marks.is_win())
        {
            let advice = match reviews.get(rows.len()) {
                Some(review) if self.game.rows.starts_with(&rows) => Some(review.everyday),
                _ => self.adviser.advise(&rows, &self.candidates(&rows)),
            };
            rows.push(Row::scored(advice.unwrap_or(answer), &answer));
        }
        rows
    }
}

/// On the last row a guess either can win or is wasted, whatever it does to the mean.
fn exact_cost(turn: &Turn, is_last_row: bool) -> f64 {
    let Some(choice) = turn.choice else { return 0.0 };
    if is_last_row {
        f64::from(!choice.could_win)
    } else if choice.is_risky {
        RISK.max(choice.value - turn.value)
    } else {
        choice.value - turn.value
    }
}
