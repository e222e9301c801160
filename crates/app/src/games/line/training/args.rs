//! What to train, as it is typed on any program's command line.

use gridwise_core::line::puzzle::{Shipped, Theme};

use super::course::Filter;
use super::{Course, Lesson, lessons};
use crate::games::Start;
use crate::games::line::setup::RulesArgs;
use crate::platform::text::{listed, quoted};
use crate::{Result, refuse};

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// The puzzle with this id
    #[arg(long, group = "one", conflicts_with_all = ["game", "theme"])]
    id: Option<u32>,
    #[command(flatten)]
    filter: FilterArgs,
    /// Today's puzzle, which is the same for everyone
    #[arg(long, group = "one", conflicts_with_all = ["game", "theme"])]
    daily: bool,
    /// The mistakes from your reviewed games, and the failed puzzles, that are due
    #[arg(long, group = "one", conflicts_with_all = ["game", "theme"])]
    mistakes: bool,
    /// Only three, and then back to the path
    #[arg(long, group = "one")]
    drill: bool,
}

#[derive(Clone, Debug, clap::Args)]
pub struct LessonArgs {
    /// Its name, as "gridwise lessons" shows it [default: the next one]
    #[arg(value_parser = lesson)]
    lesson: Option<&'static Lesson>,
    /// Go straight to the puzzles that follow it
    #[arg(long, requires = "lesson")]
    puzzles: bool,
}

#[derive(Clone, Debug, clap::Args)]
pub struct FilterArgs {
    /// Only puzzles of this game: tictactoe, gomoku, renju or WxHxK
    #[arg(long)]
    game: Option<String>,
    /// Only puzzles on this theme: win, block, fork, four-three, fours, threats, defence, trap or forbidden
    #[arg(long, value_parser = theme)]
    theme: Option<Theme>,
}

impl Args {
    pub fn start(&self) -> Result<Start> {
        let course = match *self {
            Self { id: Some(id), .. } => Course::One(id),
            Self { daily: true, .. } => Course::Daily,
            Self { mistakes: true, .. } => Course::Mistakes,
            Self { drill: true, .. } => Course::Drill(self.filter.filter()?, 0),
            _ => Course::Puzzles(self.filter.filter()?),
        };
        Ok(course.into())
    }
}

impl LessonArgs {
    pub fn start(&self) -> Start {
        let course = if self.puzzles { Course::PuzzlesOf } else { Course::lesson };
        self.lesson.map_or(Course::NextLesson, course).into()
    }
}

impl FilterArgs {
    /// In the order of their ids.
    pub fn puzzles(&self) -> Result<Vec<&'static Shipped>> {
        Ok(self.filter()?.puzzles().collect())
    }

    fn filter(&self) -> Result<Filter> {
        let game = RulesArgs { game: self.game.clone(), rule: None }.apply(Default::default())?;
        let rules = self.game.is_some().then_some(game.setup()?.rules);
        Ok(Filter { rules, theme: self.theme, within: None })
    }
}

fn theme(text: &str) -> Result<Theme> {
    text.parse().or_else(|_| refuse!("The themes are {}.", listed(Theme::ALL, "and")))
}

fn lesson(text: &str) -> Result<&'static Lesson> {
    let is_named = |lesson: &&Lesson| {
        text.parse() == Ok(lesson.number) || text.eq_ignore_ascii_case(lesson.name)
    };
    match lessons().iter().find(is_named) {
        Some(lesson) => Ok(lesson),
        None => refuse!("{} is not a lesson: they go from 1 to {}.", quoted(text), lessons().len()),
    }
}
