//! A game at this keyboard: against the computer, an outside engine or another person, or between two computers.

mod cards;
mod learning;
pub mod next_steps;
mod opening;
mod panel;
pub mod players;

use gridwise_core::line::opening::Task;
use learning::Learn;
use next_steps::Face;
use opening::Question;
use serde_json::json;

use super::coach::{Coach, Command};
use super::game::{LineOptions, LineSession, Seat, Who};
use super::parts::Table;
use super::parts::opening::{Keep, what_to_type};
use super::setup::form;
use crate::api::{OpeningKeys, OpeningState};
use crate::games::{Context, Controller, Effect, Report, Scene, Shareable};
use crate::platform::{Poll, platform};
use crate::session::AnySession;
use crate::ui::{Action, Keymap, Page};
use crate::{Result, refuse};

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
        let is_bound = self.opening().is_some_and(|it| !it.rule().squares.is_empty());
        let asks = |command| action.get() == Some(&command);
        let analyses = asks(Command::Analysis) && !self.table.coach.is_analysing();
        if is_bound && (asks(Command::Hint) || analyses) {
            refuse!("Hints and analysis begin once the opening is over.");
        }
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
            _ if let Some(keep) = action.get::<Keep>() => {
                Effect::Act(keep.action(self.own_task())?)
            }
            Action::Input(input) if self.own_task() == Some(Task::Offer) => {
                self.offer_point(input)?.into()
            }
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
        let keymap = self.with_opening_keys(self.table.keymap(Vec::new()));
        self.table.pointer.bind(keymap.under(self.way_on()))
    }

    fn links(&self) -> Result<Vec<Shareable>> {
        self.table.links()
    }

    fn report(&self, context: Context) -> Report {
        let own = self.opening().filter(|_| self.acts_here());
        let postscript = own.and_then(|opening| what_to_type(opening, self.stones()));
        let mut report = Report { postscript, ..self.table.report(context) };
        if self.leads_on() {
            report.next.get_or_insert("Type next to go on, or review to see where it turned.");
        } else if self.table.is_at_its_end() && self.takes_turns() {
            report.next = Some("Type again for that game, or review to see where this one turned.");
        }
        if self.options().opening.is_none() {
            return report;
        }
        let position = self.table.session.game();
        let state = self.opening().and_then(|it| OpeningState::of(it, position, self.acts_here()));
        report.with(json!(OpeningKeys::from(state))).with(json!({ "you": self.options().side }))
    }
}
