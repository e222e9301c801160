//! A game at this keyboard: against the computer, an outside engine or another person, or between two computers.

mod cards;
mod learning;
pub mod next_steps;
mod opening;
mod panel;
pub mod players;

use learning::Learn;
use next_steps::Face;
use opening::Question;
use serde_json::json;

use super::coach::Coach;
use super::game::{LineOptions, LineSession, Seat, Who};
use super::parts::{self, Table};
use super::setup::form;
use crate::Result;
use crate::games::{Context, Controller, Effect, Report, Scene, Shareable};
use crate::platform::{Poll, platform};
use crate::session::AnySession;
use crate::ui::{Action, Keymap, Page};

pub struct Play {
    table: Table,
    question: Option<Question>,
    /// An outside engine is ended as its game leaves the screen, and only then: later another may be running.
    was_shown: bool,
}

impl Play {
    pub fn new(session: LineSession) -> Self {
        Self { table: Table::new(session, Coach::with_threats()), question: None, was_shown: false }
    }

    fn options(&self) -> &LineOptions {
        self.table.options()
    }
}

impl Controller for Play {
    fn session(&self) -> &dyn AnySession {
        &self.table.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.table.session
    }

    fn check(&self, action: &Action) -> Result<()> {
        self.table.check(action)
    }

    fn handle(&mut self, action: &Action, context: Context) -> Result<Effect> {
        let again = self.options().again();
        Ok(match action {
            Action::PlayAgain => Effect::start(self.next_game()),
            Action::Resume => self.with_newer_players().map_or(Effect::Done, Effect::start),
            Action::Open(Page::NewGame) => {
                form::dialog(&again, context.settings, context.archive).into()
            }
            _ if let Some(Face(who)) = action.get() => Effect::start(LineOptions {
                opponent: Seat { who: who.clone(), ..again.opponent },
                ..again
            }),
            _ if let Some(&learn) = action.get::<Learn>() => learn.into(),
            _ if let Some(change) = action.get() => self.change(change),
            _ if let Some(&choice) = action.get() => self.choose(choice)?.into(),
            _ if let Some(opening::AskAgain) = action.get() => {
                self.question = None;
                Effect::Done
            }
            _ => self.table.handle(action, context)?,
        })
    }

    fn poll(&mut self, poll: &mut Poll, context: Context) -> Result<Effect> {
        if std::mem::replace(&mut self.was_shown, context.is_shown) && !context.is_shown {
            self.question = None;
            if let Who::Engine(_) = self.options().opponent.who {
                platform().engines.dismiss();
            }
        } else if context.is_shown {
            self.ask_for_choice(poll)?;
        }
        self.table.poll(poll, context)
    }

    fn view(&self, context: Context) -> Scene {
        self.table.pointer.show(self.with_learning(self.scene(context), context.archive))
    }

    fn keymap(&self) -> Keymap {
        self.table.pointer.bind(self.table.keymap(self.opening_bindings()).under(self.way_on()))
    }

    fn links(&self) -> Result<Vec<Shareable>> {
        self.table.links()
    }

    fn report(&self, context: Context) -> Report {
        let postscript = self.own_choice().map(|stage| parts::opening::what_to_type(stage).into());
        let mut report = Report { postscript, ..self.table.report(context) };
        if self.leads_on() {
            report.next.get_or_insert("Type next to go on, or review to see where it turned.");
        } else if self.table.is_at_its_end() && self.takes_turns() {
            report.next = Some("Type again for that game, or review to see where this one turned.");
        }
        match self.options().opening {
            Some(it) => {
                report.with(json!({ it.rule().name: self.stage(), "you": self.options().side }))
            }
            None => report,
        }
    }
}
