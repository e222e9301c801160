//! What play, study, training and a friend's game put their screens together from.
//!
//! A [`Table`] is a session with a pointer on its board and the coach beside it. By itself it lets a person make any
//! move and ask the coach anything. Each of the four keeps one, passes it the actions that it has no rule of its own
//! for, and takes from it the parts of the screen that it wants.

mod keys;
pub mod opening;
mod panel;
mod pointer;

use std::rc::Rc;

use gridwise_core::history::NodeId;
use gridwise_core::line::notation::parse_moves;
pub use keys::rules;
pub use pointer::{Pointer, StopTyping};
use serde_json::json;

use super::coach::{Coach, Grader, opening_stones};
use super::files::link;
use super::game::{LineOptions, LineSession, board_of, summary_of};
use super::wording;
use crate::Result;
use crate::games::{Context, Effect, Report, Scene, Shareable};
use crate::platform::Poll;
use crate::session::{AnySession, Request};
use crate::store::Settings;
use crate::ui::{Action, Board, Figure, Look, Panel, PieceBoard, Widget, pasted_line};

pub struct Table {
    pub session: LineSession,
    pub pointer: Pointer,
    pub coach: Coach,
}

/// It changes as the opening goes on.
fn grader(session: &LineSession) -> Rc<Grader> {
    let opening = opening_stones(session.options(), session.annotation(NodeId::START));
    Rc::new(Grader { board: session.options().board, opening })
}

impl Table {
    pub fn new(mut session: LineSession, coach: Coach) -> Self {
        session.reviewer = Ok(grader(&session));
        Self { pointer: Pointer::new(session.game()), session, coach }
    }

    pub fn options(&self) -> &LineOptions {
        self.session.options()
    }

    pub fn look(&self, settings: &Settings) -> Look {
        Look::of(self.options().board, settings)
    }

    pub fn check(&self, action: &Action) -> Result<()> {
        match action.get() {
            Some(&command) => self.coach.check(command, &self.session),
            None => self.session.check(action.request()),
        }
    }

    pub fn handle(&mut self, action: &Action, context: Context) -> Result<Effect> {
        match action {
            Action::Input(input)
                if let Some(cell) = self.pointer.read(input, self.session.game())? =>
            {
                self.coach.place(cell, &mut self.session)?
            }
            Action::Input(_) => {}
            Action::Paste(text) => self.paste(&pasted_line(text)?)?,
            _ if let Some(StopTyping) = action.get() => self.pointer.typed = None,
            _ if let Some(&command) = action.get() => {
                let cursor = self.cursor();
                return self.coach.handle(command, &mut self.session, cursor, context.settings);
            }
            _ => return Ok(Effect::Ignored),
        }
        Ok(Effect::Done)
    }

    /// A text that starts with the moves on the board carries on from them.
    fn paste(&mut self, text: &str) -> Result<()> {
        let board = self.options().board;
        let moves = parse_moves(text, board).map_err(|bad| wording::bad_move(&bad, board))?;
        let news = moves.strip_prefix(self.session.game().moves()).filter(|it| !it.is_empty());
        self.session.play_line(news.unwrap_or(&moves))
    }

    pub fn poll(&mut self, poll: &mut Poll, context: Context) -> Result<Effect> {
        if self.options().opening.is_some() {
            self.session.reviewer = Ok(grader(&self.session));
        }
        if context.is_shown {
            self.coach.poll(&mut self.session, poll, context)?;
        } else {
            self.coach.rest();
        }
        Ok(Effect::Done)
    }

    fn cursor(&self) -> Option<gridwise_core::Cell> {
        if self.session.is_over() { None } else { self.pointer.cursor() }
    }

    fn hides_forbidden(&self) -> bool {
        self.options().tournament && self.session.outcome().is_none()
    }

    /// The forbidden point on which the game was lost, if that was on this board.
    fn foul(&self) -> Option<gridwise_core::Cell> {
        let outcome = self.session.outcome()?;
        outcome.resignation(self.session.history()).and(outcome.foul.as_ref())?.parse().ok()
    }

    /// With the cursor, and no word of the coach's.
    pub fn plain_board(&self, settings: &Settings) -> PieceBoard {
        let mut board = board_of(self.session.game(), settings);
        if self.hides_forbidden() {
            board.erase(&Figure::Cross);
        }
        let marks = opening::marks(self.options().opening, self.session.game(), self.foul());
        marks.into_iter().for_each(|mark| board.draw(mark));
        board.cursor = self.cursor();
        board.to_place = self.session.check_move().ok().map(|()| self.session.game().turn());
        board
    }

    /// With what the coach says, and that drawn on it.
    pub fn coached_board(&self, settings: &Settings) -> (PieceBoard, Vec<Widget>) {
        let mut board = self.plain_board(settings);
        let coach = self.coach.speak(&self.session, &mut board, settings);
        (board, coach)
    }

    pub fn scene(&self, board: PieceBoard, panel: Panel) -> Scene {
        let (move_keys, suggested) = (self.move_keys(), self.suggested());
        let help = keys::help(self.options());
        Scene { board: Board::Pieces(board), panel, move_keys, suggested, help }
    }

    /// The position on the board and, if the line goes on from there, all of it.
    pub fn links(&self) -> Result<Vec<Shareable>> {
        let history = self.session.history();
        let line = Vec::from_iter(history.line().copied());
        let link = |name, meaning: &str, moves| Shareable {
            name,
            meaning: format!("Whoever opens it sees {meaning}, on their study board."),
            content: link::write(self.options(), moves),
            is_bookmark: false,
        };
        let game = link("Whole game", "the whole game", &line);
        let position = link("Position", "this position", &line[..history.step()]);
        Ok(match (history.can_redo(), self.session.is_over()) {
            (true, _) => vec![position, game],
            (false, true) => vec![game],
            (false, false) => vec![position],
        })
    }

    /// The keys are those of `gridwise play`. On the coach's line, the moves and the result are the coach's.
    pub fn report(&self, context: Context) -> Report {
        let (session, exercise) = (&self.session, self.coach.exercise());
        let mut report = Report {
            state: json!(summary_of(session.history(), session.result())),
            review: self.coach.whole_review(session, self.look(context.settings)),
            next: exercise.map(
                |_| "Type a cell, hint for the solution, mistake for the next one, or return.",
            ),
            ..Report::default()
        }
        .with(json!({
            "can_undo": session.allows(Request::Undo).is_ok(),
            "can_redo": session.allows(Request::Redo).is_ok(),
            "hint": self.coach.hint(),
        }));
        let optional = [
            ("threats", json!(self.coach.threats(session, context.settings))),
            ("right", json!(exercise.and_then(|exercise| exercise.is_right()))),
            ("on_coach_line", json!(session.is_previewing())),
            ("clocks", json!(session.clocks())),
            ("forbidden", json!(self.hides_forbidden().then_some([(); 0]))),
            ("foul", json!(self.foul())),
        ];
        for (key, value) in optional.into_iter().filter(|(_, value)| !value.is_null()) {
            report.state[key] = value;
        }
        report
    }
}
