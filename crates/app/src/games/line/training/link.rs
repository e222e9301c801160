//! An exercise in a link: `puzzle=12`, `lesson=forks&step=2` or, for the player alone, `mistake=ID`.

use super::course::{LESSON_PUZZLES, daily_puzzle};
use super::exercise::Source;
use super::{Course, lessons};
use crate::api::{CUT_SHORT, Shared};
use crate::games::Shareable;
use crate::games::line::progress::MistakeId;
use crate::{Error, Result, platform};

pub fn of(course: Course, source: Source) -> Shareable {
    let link = Shared::default();
    let (name, meaning, content) = match (course, source) {
        (Course::Lesson(lesson, index), _) | (_, Source::Step { lesson, index }) => {
            let content = link.with("lesson", lesson.name).with("step", index + 1);
            ("Lesson", "Whoever opens it gets this step of the lesson.", content)
        }
        (_, Source::Shipped { puzzle, .. }) => (
            "Puzzle",
            "Whoever opens it gets this puzzle to solve.",
            link.with("puzzle", puzzle.id),
        ),
        (_, Source::Mistake { id, .. }) => {
            ("Bookmark", "It brings only you back to this mistake.", link.with("mistake", id.0))
        }
    };
    Shareable { name, meaning: meaning.into(), content, is_bookmark: true }
}

/// None if the link has no key of training's.
pub fn read(link: &Shared) -> Result<Option<Course>> {
    let course = match (link.get("puzzle"), link.get("lesson")) {
        (Some(id), _) => one_puzzle(id),
        (_, Some(name)) => lesson_step(name, link.get("step").unwrap_or("1")),
        _ if let Some(id) = link.get("mistake") => {
            id.parse().ok().map(MistakeId).map(Course::Mistake)
        }
        _ => return Ok(None),
    };
    course.map(Some).ok_or_else(|| Error::new(CUT_SHORT))
}

/// Today's counts as that, by whatever way the player comes to it.
fn one_puzzle(id: &str) -> Option<Course> {
    let id = id.parse().ok()?;
    let is_daily = daily_puzzle(platform::today()).is_some_and(|daily| daily.id == id);
    Some(if is_daily { Course::Daily } else { Course::One(id) })
}

fn lesson_step(name: &str, step: &str) -> Option<Course> {
    let lesson = lessons().iter().find(|lesson| lesson.name == name)?;
    let index = step.parse::<usize>().ok()?.checked_sub(1)?;
    (index < lesson.steps.len() + LESSON_PUZZLES).then_some(Course::Lesson(lesson, index))
}
