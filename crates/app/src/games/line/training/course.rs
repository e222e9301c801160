//! What the player is working through, and which exercise that gives next.

use std::sync::LazyLock;

use gridwise_core::Random;
use gridwise_core::line::Rules;
use gridwise_core::line::puzzle::{self, Shipped, Theme};
use itertools::Either::{self, Left, Right};
use jiff::civil::{Date, date};

use super::exercise::{Exercise, Source};
use super::wording::when;
use super::{Lesson, Unit, units};
use crate::games::line::progress::{MistakeId, OwnMistake, Progress};
use crate::{Error, Result, platform, refuse};

/// How many puzzles end a lesson, or make a drill.
pub const LESSON_PUZZLES: usize = 3;
/// The next puzzle is drawn from so many of those nearest to the rating aimed at.
const NEAREST: usize = 20;
/// That rating is this far below the player's, who then solves about two in three.
const EASE: u16 = 100;
/// A board whose hardest puzzle is this far below that is outgrown.
const OUTGROWN: u16 = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Course {
    Puzzles(Filter),
    /// A few of those, from this one on.
    Drill(Filter, usize),
    One(u32),
    Daily,
    /// Those of the player's games, and then the failed puzzles.
    Mistakes,
    /// That one first, if it is due.
    Mistake(MistakeId),
    /// The next on the path, or else its first.
    NextLesson,
    /// From this step on, counted from 0. Its puzzles count as further steps.
    Lesson(&'static Lesson, usize),
    /// From the first of them that the player has not tried.
    PuzzlesOf(&'static Lesson),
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

    /// If it names no game, it keeps to the one that the player is learning, for as long as that has puzzles to offer.
    fn on_own_board(self, aim: u16, progress: &Progress) -> Self {
        let on = |rules| Self { rules: self.rules.or(Some(rules)), ..self };
        let is_worthy = |it: &Shipped| {
            !progress.puzzles.contains_key(&it.id) && it.rating.saturating_add(OUTGROWN) >= aim
        };
        let own = Some(on(progress.rules())).filter(|own| own.puzzles().any(is_worthy));
        own.or(Some(on(Rules::GOMOKU)).filter(|it| it.check().is_ok())).unwrap_or(self)
    }

    /// One that suits the player's rating, and that they have not tried, while there are such.
    fn choose(self, progress: &Progress, last: Option<Source>) -> Result<Exercise> {
        self.check()?;
        let aim = progress.rating.points().saturating_sub(EASE);
        let mut puzzles: Vec<_> = self.on_own_board(aim, progress).puzzles().collect();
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
        puzzles.sort_by_key(|puzzle| puzzle.rating.abs_diff(aim));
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

impl Unit {
    /// However good the player is, a new idea is practised on its plainest cases that no unit before has taken.
    pub fn puzzles(&self) -> &'static [&'static Shipped] {
        static ALL: LazyLock<Vec<Vec<&Shipped>>> = LazyLock::new(|| {
            let mut all: Vec<Vec<&Shipped>> = Vec::new();
            for unit in units() {
                let mut own =
                    Vec::from_iter(unit.lesson.filter().into_iter().flat_map(Filter::puzzles));
                own.retain(|puzzle| all.iter().flatten().all(|taken| taken.id != puzzle.id));
                own.sort_by_key(|puzzle| puzzle.rating);
                own.truncate(LESSON_PUZZLES);
                all.push(own);
            }
            all
        });
        &ALL[self.number - 1]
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
        let today = platform::today();
        let exercise = match self {
            Self::NextLesson => {
                let lesson = progress.next_lesson().unwrap_or(units()[0].lesson);
                return Self::lesson(lesson).begin(progress, last);
            }
            Self::PuzzlesOf(lesson) => {
                let mut ids = lesson.unit().puzzles().iter().map(|puzzle| puzzle.id);
                let first = ids.position(|id| !progress.puzzles.contains_key(&id)).unwrap_or(0);
                return Self::Lesson(lesson, lesson.steps.len() + first).begin(progress, last);
            }
            Self::Mistake(id) => match progress.mistakes.due(today).find(|it| it.id() == id) {
                Some(mistake) => return Ok((Self::Mistakes, Exercise::mistake(mistake)?)),
                None => return Self::Mistakes.begin(progress, last),
            },
            Self::Puzzles(filter) | Self::Drill(filter, _) => filter.choose(progress, last),
            Self::One(id) => match puzzle::by_id(id) {
                Some(puzzle) => Exercise::shipped(puzzle, None),
                None => refuse!("There is no puzzle {id}."),
            },
            Self::Daily => daily(today),
            Self::Mistakes => due_mistake(progress, today, last),
            Self::Lesson(lesson, index) if index < lesson.steps.len() => {
                Exercise::step(lesson, index)
            }
            Self::Lesson(lesson, index) => {
                match lesson.unit().puzzles().get(index - lesson.steps.len()) {
                    Some(puzzle) => Exercise::shipped(puzzle, None),
                    None => refuse!("This lesson has no more puzzles."),
                }
            }
        };
        Ok((self, exercise?))
    }

    pub(super) fn ends_lesson(self) -> bool {
        matches!(self, Self::Lesson(lesson, index) if index + 1 >= lesson.steps.len() + LESSON_PUZZLES)
    }

    /// What follows `last`, the exercise on the board. None leads back to the path.
    pub(super) fn next(self, progress: &Progress, last: Source) -> Option<Self> {
        match self {
            Self::Mistakes => {
                let is_left = due(progress, platform::today()).any(|it| !is_same(it, last));
                is_left.then_some(self)
            }
            Self::Puzzles(_) => Some(self),
            Self::Drill(filter, index) if index + 1 < LESSON_PUZZLES => {
                Some(Self::Drill(filter, index + 1))
            }
            Self::One(_) | Self::Daily => Some(Self::any_puzzle()),
            Self::Lesson(lesson, index) if !self.ends_lesson() => {
                Some(Self::Lesson(lesson, index + 1))
            }
            _ => None,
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

/// Something that went wrong before, and has come back.
type Due<'a> = Either<&'a OwnMistake, &'static Shipped>;

fn due(progress: &Progress, today: Date) -> impl Iterator<Item = Due<'_>> {
    progress.mistakes.due(today).map(Left).chain(progress.due_puzzles(today).map(Right))
}

fn is_same(due: Due, source: Source) -> bool {
    match (due, source) {
        (Left(mistake), Source::Mistake { id, .. }) => mistake.id() == id,
        (Right(failed), Source::Shipped { puzzle, .. }) => failed.id == puzzle.id,
        _ => false,
    }
}

/// Skipping goes round them.
fn due_mistake(progress: &Progress, today: Date, last: Option<Source>) -> Result<Exercise> {
    let due = Vec::from_iter(due(progress, today));
    let after = due.iter().position(|&it| last.is_some_and(|last| is_same(it, last)));
    match after.and_then(|index| due.get(index + 1)).or(due.first()) {
        Some(Left(mistake)) => Exercise::mistake(mistake),
        Some(Right(puzzle)) => Exercise::shipped(puzzle, None),
        None => Err(no_mistake_due(progress, today)),
    }
}

pub(super) fn no_mistake_due(progress: &Progress, today: Date) -> Error {
    Error::new(match progress.next_due() {
        Some(date) => format!("No mistake is due. The next comes back {}.", when(date, today)),
        None => "No mistake is waiting. Review a game, and its missed wins and defences come here."
            .into(),
    })
}
