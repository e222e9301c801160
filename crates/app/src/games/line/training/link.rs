//! An exercise in a link: `puzzle=12`, or `lesson=forks&step=2`.

use super::course::{LESSON_PUZZLES, daily_puzzle};
use super::exercise::Source;
use super::{Course, lessons};
use crate::api::{CUT_SHORT, Shared};
use crate::games::Shareable;
use crate::{Error, Result, platform};

pub fn of(course: Course, source: Source) -> Option<Shareable> {
    let (name, meaning, content) = match (course, source) {
        (Course::Lesson(lesson, index), _) => {
            let content = Shared::default().with("lesson", lesson.name).with("step", index + 1);
            ("Lesson", "this step of the lesson", content)
        }
        (_, Source::Shipped { puzzle, .. }) => {
            ("Puzzle", "this puzzle to solve", Shared::default().with("puzzle", puzzle.id))
        }
        _ => return None,
    };
    let meaning = format!("Whoever opens it gets {meaning}.");
    Some(Shareable { name, meaning, content, is_bookmark: true })
}

/// None if the link has no key of training's.
pub fn read(link: &Shared) -> Result<Option<Course>> {
    let course = match (link.get("puzzle"), link.get("lesson")) {
        (Some(id), _) => one_puzzle(id),
        (_, Some(name)) => lesson_step(name, link.get("step").unwrap_or("1")),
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
