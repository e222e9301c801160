//! The controller of k in a row: it turns input into moves, and puts the scene together.

use std::sync::Arc;
use std::time::Duration;

use gridwise_core::Cell;
use gridwise_core::line::PASS;
use gridwise_core::line::coach::shapes::threats;
use gridwise_core::line::notation::{parse_cell, parse_moves};
use serde_json::json;

use super::coach::{Coach, Vocabulary};
use super::next_steps::Face;
use super::opening::{self, Question};
use super::review::Grader;
use super::state::PlayState;
use super::typing::StopTyping;
use super::{Options, State, board_of, commands, new_game, online, wording};
use crate::Result;
use crate::games::{Context, Controller, Effect, Help, Report, Scene, Start};
use crate::platform::Workload;
use crate::session::{AnySession, Request, Session};
use crate::store::Settings;
use crate::ui::{Action, Arrow, Board, Command, Edit, Input, Keymap, Look, OpenDialog};

pub(super) struct LineGame {
    pub session: Session<Options>,
    pub coach: Coach,
    pub question: Option<Question>,
    /// As of the last update, so that what a review has found is kept only once.
    has_finished_review: bool,
    pub vocabulary: Vocabulary,
    /// The setting. It never reaches a game inside a puzzle or a friend's table, where threats are not offered.
    pub wants_threats: Option<bool>,
    cursor: Cell,
    /// The cursor would only puzzle someone who plays with the mouse or the digits.
    shows_cursor: bool,
    /// The point that is being typed, while letters type.
    pub typed: Option<String>,
    /// While this holds a list, the points that the player chooses are put there for someone else, and not played.
    picked: Option<Vec<Cell>>,
}

impl LineGame {
    pub fn new(mut session: Session<Options>) -> Self {
        session.seats = session.options().seats();
        session.reviewer = Ok(Arc::new(Grader(session.options().board)));
        let board = session.options().board;
        let centre = Cell::new(board.width() / 2, board.height() / 2);
        let cursor = session.game().moves().last().copied().unwrap_or(centre);
        Self {
            session,
            coach: Coach::default(),
            question: None,
            has_finished_review: false,
            vocabulary: Vocabulary::default(),
            wants_threats: None,
            cursor,
            shows_cursor: false,
            typed: None,
            picked: None,
        }
    }

    pub fn options(&self) -> &Options {
        self.session.options()
    }

    pub fn cursor(&self) -> Option<Cell> {
        (self.shows_cursor && !self.session.is_over()).then_some(self.cursor)
    }

    fn learn_from_review(&mut self) -> Result<()> {
        let is_finished = self.session.review().is_some_and(|review| review.summary.is_some());
        let was_finished = std::mem::replace(&mut self.has_finished_review, is_finished);
        if is_finished && !was_finished && !self.session.is_scratch() {
            self.note_accuracy()?;
            self.keep_mistakes()?;
        }
        Ok(())
    }

    fn edit(&mut self, edit: Edit) -> Result<()> {
        if self.type_point(edit)? {
            return Ok(());
        }
        match edit {
            Edit::Arrow(arrow) => self.move_cursor(arrow),
            Edit::Enter | Edit::Type(' ') => {
                self.shows_cursor = true;
                self.choose(self.cursor)?;
            }
            Edit::Type(digit) => {
                if let Ok(cell) = parse_cell(&digit.to_string(), self.options().board) {
                    self.touch(cell)?;
                }
            }
            Edit::Backspace | Edit::Delete | Edit::EraseWord | Edit::EraseAll => {}
        }
        Ok(())
    }

    fn move_cursor(&mut self, arrow: Arrow) {
        let step = match arrow {
            Arrow::Left => (-1, 0),
            Arrow::Right => (1, 0),
            Arrow::Up => (0, 1),
            Arrow::Down => (0, -1),
        };
        self.point_at(self.session.game().stones().step(self.cursor, step).unwrap_or(self.cursor));
    }

    pub fn point_at(&mut self, cell: Cell) {
        (self.cursor, self.shows_cursor) = (cell, true);
    }

    /// Takes input as usual, but gives the points that it chooses instead of playing them.
    pub fn pick(&mut self, input: Input) -> Result<Vec<Cell>> {
        self.picked = Some(Vec::new());
        let taken = self.input(input);
        let picked = self.picked.take().unwrap_or_default();
        taken.map(|()| picked)
    }

    /// Even where the game is over.
    pub fn shown_cursor(&self) -> Option<Cell> {
        self.shows_cursor.then_some(self.cursor)
    }

    fn choose(&mut self, cell: Cell) -> Result<()> {
        let Some(picked) = &mut self.picked else { return self.place(cell) };
        if !self.session.game().stones().contains(cell) {
            return Err(wording::not_a_cell(&cell.to_string(), self.session.options().board));
        }
        picked.push(cell);
        Ok(())
    }

    fn touch(&mut self, cell: Cell) -> Result<()> {
        self.choose(cell)?;
        self.shows_cursor = false;
        if cell != PASS {
            self.cursor = cell;
        }
        Ok(())
    }
}

impl Controller for LineGame {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.session
    }

    fn check(&self, action: &Action) -> Result<()> {
        if let Action::Command(command) = action
            && let Ok(&command) = command.get()
        {
            self.check_command(command)
        } else {
            Ok(())
        }
    }

    fn input(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Touch(cell) => self.touch(cell),
            Input::Submit(name) => {
                let board = self.options().board;
                self.touch(parse_cell(&name, board).map_err(|_| wording::not_a_cell(&name, board))?)
            }
            Input::Edit(edit) => self.edit(edit),
        }
    }

    fn pasted_game(&self, text: &str) -> Result<Option<Start>> {
        Ok(online::join_pasted(text, self.options().again().name))
    }

    /// A text that starts with the moves on the board carries on from them.
    fn paste(&mut self, text: &str) -> Result<()> {
        let board = self.options().board;
        let moves = parse_moves(text, board).map_err(|bad| wording::bad_move(&bad, board))?;
        let news = moves.strip_prefix(self.session.game().moves()).filter(|it| !it.is_empty());
        self.session.play_line(news.unwrap_or(&moves))
    }

    fn command(&mut self, command: &Command, context: Context) -> Result<Vec<Effect>> {
        if let Ok(change) = command.get() {
            return Ok(self.change(change));
        } else if let Ok(&command) = command.get() {
            return self.handle_opening(command).map(|()| Vec::new());
        } else if let Ok(&Face(opponent)) = command.get() {
            return Ok(vec![Effect::Start(Options { opponent, ..self.options().again() }.into())]);
        } else if let Ok(StopTyping) = command.get() {
            self.typed = None;
            return Ok(Vec::new());
        }
        self.ask_coach(*command.get()?, context.settings)
    }

    fn update(&mut self, patience: Duration) -> Result<bool> {
        self.learn_from_review()?;
        self.coach.follow(&self.session);
        Ok(self.negotiate(patience)? | self.coach.receive(&mut self.session, patience)?)
    }

    fn heed(&mut self, settings: &Settings) {
        self.wants_threats = Some(settings.show_threats);
        if self.shows_threats() && self.session.history().step() > 0 {
            self.session.note_assistance();
        }
    }

    fn workload(&self) -> Workload {
        self.coach.workload().max(self.negotiation())
    }

    fn leave(&mut self) {
        (self.coach, self.question) = (Coach::default(), None);
    }

    fn scene(&self, context: Context) -> Scene {
        let mut board = board_of(self.session.game(), context.settings);
        board.cursor = self.cursor();
        board.to_place = self.session.check_move().ok().map(|()| self.session.game().turn());
        let coach = self.coaching(&mut board);
        let mut scene = Scene {
            panel: self.panel(board.look, coach, context.archive),
            board: Board::Pieces(board),
            move_keys: self.move_keys(),
            suggested: self.suggested(),
        };
        self.show_opening(&mut scene);
        self.show_typing(scene)
    }

    fn report(&self, context: Context) -> Report {
        let state = PlayState {
            position: State::of(self.session.history(), self.session.result()),
            can_undo: self.session.check(Request::Undo).is_ok(),
            can_redo: self.session.check(Request::Redo).is_ok(),
            hint: self.coach.hint(),
            threats: self.shows_threats().then(|| threats(self.session.game())),
            is_right: self.coach.exercise().and_then(|exercise| exercise.is_right()),
            on_coach_line: self.session.is_previewing(),
            clocks: self.session.clocks(),
            stage: self.options().opening.iter().map(|it| (it.rule().name, self.stage())).collect(),
            you: self.options().opening.map(|_| self.options().side),
        };
        let review = self.whole_review(Look::of(self.options().board, context.settings));
        let postscript = self.own_choice().map(|stage| opening::what_to_type(stage).into());
        let next = self
            .coach
            .exercise()
            .map(|_| "Type a cell, hint for the answer, mistake for the next error, or return.");
        Report { state: json!(state), review, next, postscript }
    }

    fn keymap(&self) -> Keymap {
        self.while_typing(self.bindings())
    }

    fn help(&self, _: Context) -> Help {
        commands::help(self.options())
    }

    fn play_again(&self) -> Result<Start> {
        Ok(self.options().again().into())
    }

    fn new_game(&self) -> OpenDialog<Effect> {
        new_game::dialog(&self.options().again())
    }
}
