//! Choosing what to train.

use gridwise_core::line::Rules;
use gridwise_core::line::puzzle::Theme;
use itertools::Itertools;

use super::commands::Command;
use super::course::Filter;
use super::openings;
use super::path::{PARTS, Path, Tries};
use super::proposal::{Proposal, Work};
use super::{Course, first_page, wording};
use crate::games::line::game::LineOptions;
use crate::games::line::progress::{Ledger, Progress, RepertoireId, Unit, units};
use crate::games::{Archive, Effect};
use crate::platform;
use crate::platform::text::count;
use crate::store::GameId;
use crate::ui::{Column, Form, List, OpenDialog, Page, Row, Tone};

type Dialog = OpenDialog<Effect>;

/// A command that means the same on the first page and in any exercise.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    FirstPage,
    Units,
    Unit(&'static Unit),
    Placement,
    /// The path goes on from this unit.
    Place(&'static Unit),
    Take(Proposal),
    Themes,
    Openings,
    /// A study that is not drilled yet, and one that is.
    Study(GameId),
    Drilled(RepertoireId),
    Drill(RepertoireId),
    StopDrilling(RepertoireId),
}

crate::commands!(Choice);

impl Choice {
    /// `course` is the one on the board.
    pub(super) fn follow(&self, ledger: &mut Ledger, course: Option<Course>) -> Effect {
        let archive = || Archive::of_kind::<LineOptions>(&ledger.store);
        match *self {
            Self::FirstPage => Effect::Start(first_page()),
            Self::Units => unit_list(&Path::new(ledger.progress(), &archive())).into(),
            Self::Unit(unit) => unit_menu(&Path::new(ledger.progress(), &archive()), unit).into(),
            Self::Placement => placement().into(),
            Self::Place(unit) => {
                ledger.record(|progress| progress.start = Some(unit.lesson.name.into()));
                Effect::Start(first_page())
            }
            Self::Take(ref proposal) => Effect::Start(proposal.start()),
            Self::Themes => puzzle_form(course).into(),
            Self::Openings => openings::list(ledger.progress(), &archive()).into(),
            Self::Study(ref id) => openings::side_form(id.clone()).into(),
            Self::Drilled(id) => {
                ledger.progress().drill(id).map_or(Effect::Done, |it| openings::menu(it).into())
            }
            Self::Drill(id) => Effect::Start(openings::start(Some(id))),
            Self::StopDrilling(id) => {
                ledger.record(move |progress| progress.drills.retain(|it| it.id() != id));
                Effect::Start(first_page())
            }
        }
    }
}

pub fn menu(progress: &Progress) -> Dialog {
    let today = platform::today();
    let (rating, streak) = (progress.rating.points(), progress.best_streak);
    let rating = format!("your rating is {rating}, best streak {streak}");
    let daily = match (progress.dailies.contains(&today), progress.daily_streak(today)) {
        (false, 0) => "the same for everyone".into(),
        (false, days) => format!("waiting; {} in a row so far", count(days, "day")),
        (true, days) => format!("solved; {} in a row", count(days, "day")),
    };
    let mistakes = match (progress.count_due(today), progress.next_due()) {
        (0, None) => "review a game to collect them".into(),
        (0, Some(next)) => format!("the next comes back {}", wording::when(next, today)),
        (due, _) => format!("{due} due"),
    };
    let studies = match progress.drills.is_empty() {
        true => "drill the lines of a study".into(),
        false => openings::standing(progress.drills.iter()),
    };
    let rows = [
        Row::choice("Units", "any lesson, with its puzzles and its game", Choice::Units),
        Row::choice("Starting point", "skip what you know already", Choice::Placement),
        Row::choice("Puzzles", rating, Command::Begin(Course::any_puzzle())),
        Row::choice("Themes", "puzzles of one game or one kind", Choice::Themes),
        Row::choice("Daily puzzle", daily, Command::Begin(Course::Daily)),
        Row::choice("Your mistakes", mistakes, Command::Begin(Course::Mistakes)),
        Row::choice("Your openings", studies, Choice::Openings),
        Row::choice("Progress", "your results and your weak themes", Page::Progress),
    ];
    Dialog::new("Train").with_menu(List::new([Column::text(""); 2], rows))
}

fn unit_list(path: &Path) -> Dialog {
    let row = |unit: &'static Unit| {
        let state = match path.parts_done(unit) {
            0 => Tone::Muted.span(""),
            PARTS => Tone::Good.span("done"),
            done => Tone::Plain.span(format_args!("{done} of {PARTS} done")),
        };
        let title = Tone::Strong.span(format_args!("{}. {}", unit.number, unit.lesson.title));
        Row::new([title, Tone::Muted.span(unit.chapter.title), state]).with(Choice::Unit(unit))
    };
    let mut list = List::new([Column::text(""); 3], units().iter().map(row));
    list.selected = Some(path.onward().unit.number - 1);
    Dialog::new("Units").with_menu(list)
}

fn unit_menu(path: &Path, unit: &'static Unit) -> Dialog {
    let lesson = if path.progress.has_finished(unit.lesson) { "done" } else { "to take" };
    let puzzles = format!("{} of {} tried", path.puzzles_tried(unit), unit.puzzles().len());
    let game = match path.tries(unit) {
        Tries::Open(_) if unit.game.is_tie_enough => "to win or tie",
        Tries::Open(_) => "to win",
        Tries::Passed(_) => "done",
        Tries::Spent => "played, but not won yet",
    };
    let take = |work| Choice::Take(Proposal { unit, work });
    let rows = [
        Row::choice("Lesson", lesson, take(Work::Lesson)),
        Row::choice("Puzzles", puzzles, take(Work::Puzzles)),
        Row::choice("Game", game, take(path.game(unit))),
        Row::choice("Go on from here", "move your place on the path", Choice::Place(unit)),
    ];
    let intro = [Tone::Strong.paragraph(unit.title()), Tone::Plain.paragraph(&unit.lesson.summary)];
    Dialog::new("Unit").with_intro(intro).with_menu(List::new([Column::text(""); 2], rows))
}

fn placement() -> Dialog {
    let row = |unit: &'static Unit| {
        let start = format!("start with {}", unit.chapter.title);
        Row::choice(unit.chapter.known, start, Choice::Place(unit))
    };
    let rows = units().iter().unique_by(|unit| unit.chapter.title).map(row);
    Dialog::new("What do you know?")
        .with_intro([Tone::Muted.paragraph("Choose the last one that is true. You can change it.")])
        .with_menu(List::new([Column::text(""); 2], rows))
}

fn puzzle_form(course: Option<Course>) -> Dialog {
    let filter =
        if let Some(Course::Puzzles(filter)) = course { filter } else { Filter::default() };
    let games = [
        ("As on the path", None),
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
