//! Choosing what to train.

use gridwise_core::line::Rules;
use gridwise_core::line::puzzle::Theme;

use super::commands::Command;
use super::course::Filter;
use super::{Course, Lesson, lessons, wording};
use crate::games::Effect;
use crate::games::line::progress::Progress;
use crate::platform;
use crate::platform::text::count;
use crate::ui::{Column, Form, List, OpenDialog, Page, Row, Tone};

type Dialog = OpenDialog<Effect>;

pub fn menu(progress: &Progress) -> Dialog {
    let today = platform::today();
    let done = format!("{} of {} done", progress.lessons_finished(), lessons().len());
    let (rating, streak) = (progress.rating.points(), progress.best_streak);
    let rating = format!("your rating is {rating}, best streak {streak}");
    let daily = match (progress.dailies.contains(&today), progress.daily_streak(today)) {
        (false, 0) => "the same for everyone".into(),
        (false, days) => format!("waiting; {} in a row so far", count(days, "day")),
        (true, days) => format!("solved; {} in a row", count(days, "day")),
    };
    let mistakes = match (progress.mistakes.due(today).count(), progress.mistakes.next_due()) {
        (0, None) => "review a game to collect them".into(),
        (0, Some(next)) => format!("the next comes back {}", wording::when(next, today)),
        (due, _) => format!("{due} due"),
    };
    let rows = [
        Row::choice("Lessons", done, Command::ChooseLesson),
        Row::choice("Puzzles", rating, Command::Begin(Course::any_puzzle())),
        Row::choice("Themes", "puzzles of one game or one kind", Command::ChoosePuzzles),
        Row::choice("Daily puzzle", daily, Command::Begin(Course::Daily)),
        Row::choice("Your mistakes", mistakes, Command::Begin(Course::Mistakes)),
    ];
    Dialog::new("Train").with_menu(List::new([Column::text(""); 2], rows))
}

/// Each row's action begins its lesson.
pub fn lesson_list(progress: &Progress) -> List {
    let row = |lesson: &'static Lesson| {
        Row::new([
            Tone::Muted.span(lesson.number),
            Tone::Strong.span(&lesson.title),
            Tone::Muted.span(&lesson.summary),
            Tone::Good.span(if progress.has_finished(lesson) { "done" } else { "" }),
        ])
        .with(Command::Begin(Course::lesson(lesson)))
    };
    let columns = [Column::figure(""), Column::text(""), Column::text(""), Column::text("")];
    let mut list = List::new(columns, lessons().iter().map(row));
    list.selected = progress.next_lesson().map(|lesson| lesson.number - 1);
    list
}

pub fn lesson_menu(progress: &Progress) -> Dialog {
    Dialog::new("Lessons").wide().with_menu(lesson_list(progress)).closing_to(Page::NewGame)
}

pub fn puzzle_form(course: Course) -> Dialog {
    let filter = if let Course::Puzzles(filter) = course { filter } else { Filter::default() };
    let games = [
        ("Any", None),
        ("Tic-tac-toe", Some(Rules::TIC_TAC_TOE)),
        ("Gomoku", Some(Rules::GOMOKU)),
        ("Renju", Some(Rules::RENJU)),
    ];
    let themes = Theme::ALL.iter().map(|&theme| (wording::theme_title(theme), Some(theme)));
    let themes = [("Any", None)].into_iter().chain(themes);
    let form = Form::new(Filter::default())
        .choice("Game", games, filter.rules, |filter, rules| filter.rules = rules)
        .choice("Theme", themes, filter.theme, |filter, theme| filter.theme = theme);
    Dialog::new("Themes").with_form(form, "Start", |filter| {
        filter.check()?;
        Ok(Effect::Act(Command::Begin(Course::Puzzles(filter)).into()))
    })
}
