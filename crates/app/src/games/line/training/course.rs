//! What the player is working through, and which exercise that gives next.

use gridwise_core::Random;
use gridwise_core::line::puzzle::{self, Shipped, Theme};
use gridwise_core::line::{Rule, Rules};
use jiff::civil::{Date, date};

use super::exercise::{Exercise, Source};
use super::wording::when;
use super::{Lesson, lessons};
use crate::games::line::progress::Progress;
use crate::{Error, Result, platform, refuse};

/// How many puzzles end a lesson.
pub const LESSON_PUZZLES: usize = 3;
/// The next puzzle is drawn from so many of those nearest to the rating aimed at.
const NEAREST: usize = 20;
/// That rating is this far below the player's, who then solves about two in three.
const EASE: u16 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Course {
    /// The mistakes that are due; else the next lesson, unless the player has taken to puzzles; else puzzles.
    Suggested,
    Puzzles(Filter),
    One(u32),
    Daily,
    Mistakes,
    /// The one after the furthest that is finished, or else the first.
    NextLesson,
    /// From this step on, counted from 0. Its puzzles count as further steps.
    Lesson(&'static Lesson, usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Filter {
    pub rules: Option<Rules>,
    pub theme: Option<Theme>,
    pub within: Option<u8>,
}

impl Filter {
    pub fn puzzles(self) -> impl Iterator<Item = &'static Shipped> {
        puzzle::shipped().iter().filter(move |puzzle| {
            self.rules.is_none_or(|rules| rules == puzzle.setup.rules)
                && self.theme.is_none_or(|theme| theme == puzzle.theme)
                && self.within.is_none_or(|within| within == puzzle.within)
        })
    }

    pub fn check(self) -> Result<()> {
        match (self.puzzles().next(), self.theme) {
            (Some(_), _) => Ok(()),
            (None, Some(theme)) => refuse!("That game has no puzzles on the theme \"{theme}\"."),
            (None, None) => refuse!("That game has no puzzles. Try tictactoe, gomoku or renju."),
        }
    }

    /// One that suits `rating`, and that the player has not tried, while there are such.
    fn choose(self, rating: u16, progress: &Progress, last: Option<Source>) -> Result<Exercise> {
        self.check()?;
        // Its bans would only puzzle someone who has not asked for them.
        let wants_renju = self.rules.is_some() || self.theme >= Some(Theme::Trap);
        let mut puzzles: Vec<_> = self.puzzles().collect();
        puzzles.retain(|puzzle| wants_renju || puzzle.setup.rules.rule() != Rule::Renju);
        if let Some(Source::Shipped { puzzle: last, .. }) = last
            && puzzles.len() > 1
        {
            puzzles.retain(|puzzle| puzzle.id != last.id);
        }
        let is_fresh = |puzzle: &&Shipped| !progress.puzzles.contains_key(&puzzle.id);
        if puzzles.iter().any(is_fresh) {
            puzzles.retain(is_fresh);
        }
        let mut random = Random::new(platform::fresh_seed());
        random.shuffle(&mut puzzles);
        puzzles.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating.saturating_sub(EASE)));
        match random.pick(&puzzles[..puzzles.len().min(NEAREST)]) {
            Some(puzzle) => Exercise::shipped(puzzle, None),
            None => refuse!("There is no puzzle of that kind."),
        }
    }
}

impl Lesson {
    /// Chooses the puzzles that end it.
    pub fn filter(&self) -> Result<Filter> {
        Ok(Filter { rules: Some(self.rules()?), theme: Some(self.theme), within: self.within })
    }
}

impl Course {
    pub fn lesson(lesson: &'static Lesson) -> Self {
        Self::Lesson(lesson, 0)
    }

    pub(super) fn any_puzzle() -> Self {
        Self::Puzzles(Filter::default())
    }

    /// The exercise to do now, and the course that it belongs to. `last` is the one on the board.
    pub(super) fn begin(
        self,
        progress: &Progress,
        last: Option<Source>,
    ) -> Result<(Self, Exercise)> {
        let (today, rating) = (platform::today(), progress.rating.points());
        let exercise = match self {
            Self::Suggested => return Self::suggested(progress).begin(progress, last),
            Self::NextLesson => {
                let lesson = progress.next_lesson().unwrap_or(&lessons()[0]);
                return Self::lesson(lesson).begin(progress, last);
            }
            Self::Puzzles(filter) => filter.choose(rating, progress, last),
            Self::One(id) => match puzzle::by_id(id) {
                Some(puzzle) => Exercise::shipped(puzzle, None),
                None => refuse!("There is no puzzle {id}."),
            },
            Self::Daily => daily(today),
            Self::Mistakes => due_mistake(progress, today, last),
            Self::Lesson(lesson, index) if index < lesson.steps.len() => {
                Exercise::step(lesson, index)
            }
            // However good the player is, a new idea is practised on its plainest cases.
            Self::Lesson(lesson, _) => lesson.filter()?.choose(0, progress, last),
        };
        Ok((self, exercise?))
    }

    fn suggested(progress: &Progress) -> Self {
        let is_any_due = progress.mistakes.due(platform::today()).next().is_some();
        if is_any_due { Self::Mistakes } else { Self::after_mistakes(progress) }
    }

    pub(super) fn after_mistakes(progress: &Progress) -> Self {
        let follows_lessons =
            progress.puzzles.len() <= 3 * LESSON_PUZZLES * (progress.lessons_finished() + 1);
        match progress.next_lesson() {
            Some(lesson) if follows_lessons => Self::lesson(lesson),
            _ => Self::any_puzzle(),
        }
    }

    pub(super) fn ends_lesson(self) -> bool {
        matches!(self, Self::Lesson(lesson, index) if index + 1 >= lesson.steps.len() + LESSON_PUZZLES)
    }

    /// What follows the exercise on the board.
    pub(super) fn next(self, progress: &Progress) -> Self {
        match self {
            Self::Suggested | Self::NextLesson | Self::Mistakes => Self::suggested(progress),
            Self::Puzzles(_) => self,
            Self::One(_) | Self::Daily => Self::any_puzzle(),
            Self::Lesson(lesson, index) if !self.ends_lesson() => Self::Lesson(lesson, index + 1),
            Self::Lesson(lesson, _) => {
                lessons().get(lesson.number).map_or(Self::any_puzzle(), Self::lesson)
            }
        }
    }
}

pub(super) fn daily_puzzle(today: Date) -> Option<&'static Shipped> {
    puzzle::daily(today.duration_since(date(1970, 1, 1)).as_hours() / 24)
}

fn daily(today: Date) -> Result<Exercise> {
    let puzzle = daily_puzzle(today).ok_or_else(|| Error::new("There is no daily puzzle."))?;
    Exercise::shipped(puzzle, Some(today))
}

/// Skipping goes round them.
fn due_mistake(progress: &Progress, today: Date, last: Option<Source>) -> Result<Exercise> {
    let due: Vec<_> = progress.mistakes.due(today).collect();
    let after = due
        .iter()
        .position(|mistake| matches!(last, Some(Source::Mistake { id, .. }) if id == mistake.id()));
    let next = after.and_then(|index| due.get(index + 1)).or(due.first());
    match (next, progress.mistakes.next_due()) {
        (Some(mistake), _) => Exercise::mistake(mistake),
        (_, Some(date)) => refuse!("No mistake is due. The next comes back {}.", when(date, today)),
        _ => refuse!(
            "No mistake is waiting. Review a game, and its missed wins and defences come here."
        ),
    }
}
