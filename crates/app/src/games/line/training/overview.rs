//! The first page of the Train tab: the next step of the path, and the units.

use gridwise_core::line::Position;
use serde_json::json;

use super::commands::{Command, choice_bindings};
use super::course::no_mistake_due;
use super::dialogs::{self, Choice};
use super::path::{PARTS, Path};
use super::proposal::{Proposal, Work};
use super::trainer::table_for;
use super::{CHOOSE, Course, TRAIN, wording};
use crate::games::line::game::LineOptions;
use crate::games::line::parts::Table;
use crate::games::line::progress::{Ledger, Unit, units};
use crate::games::{Archive, Context, Controller, Effect, Help, Report, Scene, Start};
use crate::platform::{self, Poll};
use crate::session::{AnySession, Message};
use crate::store::Store;
use crate::ui::Key::{Char, Enter, Function};
use crate::ui::{
    Action, Button, Column, Input, Keymap, List, Page, Panel, Row, Tone, Widget, bind,
};
use crate::{Result, refuse};

/// It shows how things stood when it came on screen, and is made afresh each time that it does.
pub(super) struct Overview {
    /// With the position that the next step begins in.
    table: Table,
    ledger: Ledger,
    archive: Archive,
    next: Proposal,
}

pub fn first_page() -> Start {
    Start::new(Overview::new)
}

impl Overview {
    fn new(store: &Store) -> Result<Self> {
        let (ledger, archive) = (Ledger::open(store), Archive::of_kind::<LineOptions>(store));
        let progress = ledger.progress();
        let next = Path::new(progress, &archive).next();
        let position = match next.course() {
            Some(course) => course.begin(progress, None)?.1.puzzle.start,
            None if let Work::Lines(_) = next.work => {
                let today = platform::today();
                let first = progress.drills.iter().find(|it| it.waiting(today).next().is_some());
                let rules = first.and_then(|it| it.setup().ok()).map(|setup| setup.rules);
                Position::new(rules.unwrap_or(next.unit.rules))
            }
            None => Position::new(next.unit.rules),
        };
        Ok(Self { table: table_for(&position, store)?, ledger, archive, next })
    }

    fn path(&self) -> Path<'_> {
        Path::new(self.ledger.progress(), &self.archive)
    }

    fn panel(&self) -> Panel {
        let (path, unit) = (self.path(), self.next.unit);
        let place = format!("Unit {} of {} · {}", unit.number, units().len(), unit.chapter.title);
        let (title, detail) = match self.next.work {
            Work::Mistakes(_) => ("Your mistakes", "Before you go on".into()),
            Work::Lines(_) => ("Your openings", "Before you go on".into()),
            _ if path.is_finished() => {
                ("Keep in form", "You have come to the end of the path".into())
            }
            _ => (&*unit.lesson.title, place),
        };
        Panel {
            status: Tone::Strong.span(title),
            detail,
            offer: self.offer(&path),
            coach: vec![Tone::Plain.paragraph(self.next.text())],
            summary: Vec::from_iter(wording::day_streak(path.day_streak())),
            aside: vec![self.unit_list(&path)],
            actions: vec![
                Button::new("Units", Choice::Units),
                Button::new("Puzzles", Command::Begin(Course::any_puzzle())),
                Button::new("Daily", Command::Begin(Course::Daily)),
                Button::new("Mistakes", Command::Begin(Course::Mistakes)),
                Button::new("Progress", Page::Progress),
            ],
            ..Panel::default()
        }
    }

    fn offer(&self, path: &Path) -> Vec<Button> {
        let other = match self.next.work {
            Work::Mistakes(_) | Work::Lines(_) => {
                Some(Button::new("Later", Choice::Take(path.onward())))
            }
            _ if path.progress.start.is_none() && self.next.unit.number == 1 => {
                Some(Button::new("I know more", Choice::Placement))
            }
            _ => None,
        };
        [Button::new(self.next.label(), Command::Next).primary(true)]
            .into_iter()
            .chain(other)
            .collect()
    }

    /// A list in a panel cannot be scrolled to a row, so it begins with the unit before the player's.
    fn unit_list(&self, path: &Path) -> Widget {
        let here = (!path.is_finished()).then_some(self.next.unit.number);
        let row = |unit: &'static Unit| {
            let (done, title) = (path.parts_done(unit), &unit.lesson.title);
            let name = if here == Some(unit.number) { Tone::Strong } else { Tone::Muted };
            let figure = if done == PARTS { Tone::Good } else { name };
            Row::new([name.span(title), figure.span(format_args!("{done}/{PARTS}"))])
                .with(Choice::Unit(unit))
        };
        let rows = units().iter().skip(here.unwrap_or(0).saturating_sub(2)).map(row);
        Widget::List(List::new([Column::text(""), Column::figure("")], rows))
    }
}

impl Controller for Overview {
    fn session(&self) -> &dyn AnySession {
        &self.table.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.table.session
    }

    fn check(&self, action: &Action) -> Result<()> {
        let (progress, today) = (self.ledger.progress(), platform::today());
        match (action, action.get()) {
            (_, Some(Command::Begin(Course::Mistakes))) if progress.count_due(today) == 0 => {
                Err(no_mistake_due(progress, today))
            }
            (_, Some(Command::Next | Command::Begin(_))) => Ok(()),
            _ if action.get::<Choice>().is_some() => Ok(()),
            (Action::Command(_) | Action::Request(_) | Action::Input(Input::Submit(_)), _) => {
                refuse!("This board only shows what comes next. Start that first.")
            }
            _ => Ok(()),
        }
    }

    fn handle(&mut self, action: &Action, _: Context) -> Result<Effect> {
        Ok(match (action, action.get()) {
            (Action::Input(Input::Touch(_)), _) | (_, Some(Command::Next)) => {
                Effect::Start(self.next.start())
            }
            (Action::Input(_) | Action::Paste(_), _) => Effect::Done,
            (Action::Resume | Action::PlayAgain, _) => Effect::Start(first_page()),
            (Action::Open(Page::NewGame), _) => dialogs::menu(self.ledger.progress()).into(),
            (_, Some(&Command::Begin(course))) => Effect::start(course),
            _ if let Some(choice) = action.get::<Choice>() => choice.follow(&mut self.ledger, None),
            _ => Effect::Ignored,
        })
    }

    fn poll(&mut self, _: &mut Poll, _: Context) -> Result<Effect> {
        let troubles = self.ledger.troubles.drain(..).map(Message::Trouble);
        self.table.session.file.messages.extend(troubles);
        Ok(Effect::Done)
    }

    fn view(&self, context: Context) -> Scene {
        let mut board = self.table.plain_board(context.settings);
        board.to_place = None;
        let suggested = vec![Command::Next.into(), Choice::Units.into()];
        Scene { move_keys: None, suggested, help: help(), ..self.table.scene(board, self.panel()) }
    }

    fn keymap(&self) -> Keymap {
        let next = bind(&[Enter, Char('x'), Function(9)], &["next"], Command::Next, "start");
        let mut keymap = Keymap::new(false, [next].into_iter().chain(choice_bindings()));
        let is_for_games = |it: &Action| matches!(it, Action::Request(_) | Action::PlayAgain);
        keymap.bindings.retain(|binding| !is_for_games(&binding.action));
        super::commands::reworded(keymap)
    }

    fn report(&self, context: Context) -> Report {
        let report = self.table.report(context).with(json!({ "next": self.next.kind() }));
        Report { next: Some("Type next to start."), ..report }
    }

    fn new_game_words(&self) -> [&'static str; 2] {
        CHOOSE
    }
}

fn help() -> Help {
    Help {
        rules: format!(
            "The path leads from three in a row to club play. Each unit is a lesson, three puzzles \
             and a game to win, and {} always shows the next step. Nothing is locked: Units lets \
             you go anywhere.",
            TRAIN.title
        ),
        board_keys: &[("Enter", "start the next step")],
        more: "",
        move_name: None,
        lead: "Type one of:",
        commands: "\
next, units          start the next step; how far each unit has come
daily, mistakes      today's puzzle; your mistakes that are due",
    }
}
