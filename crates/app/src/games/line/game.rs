//! The controller of k in a row: each action goes from here to the turns, the history or the coach.

use crate::games::line::wording;
use std::time::Duration;

use gridwise_core::Cell;
use gridwise_core::line::notation::parse_cell;
use gridwise_core::line::{Position, Refusal, Rule, Shape};

use super::coach::Coach;
use super::{Options, PlayState, board_of, new_game};
use crate::controller::Controller;
use crate::dialog::Form;
use crate::platform::Job;
use crate::session::{AnyTable, Playable, Table};
use crate::store::{Archive, GameId, GameResult, Saved, Settings, Store};
use crate::ui::{Board, Context, KeyHint, Look, Panel, Widget};
use crate::{Action, Arrow, Edit, Error, Result, Start, State};

pub(crate) struct LineGame {
    pub(super) table: Table<Position>,
    pub(super) options: Options,
    /// The computer's next move, or the moves of an even opening.
    pub(super) thinking: Job<Vec<Cell>>,
    /// The moves that were on the board when it began to think.
    pub(super) thinking_after: Vec<Cell>,
    pub(super) coach: Coach,
    pub(super) settings: Settings,
    cursor: Cell,
    /// The cursor would only puzzle someone who plays with the mouse or the digits.
    shows_cursor: bool,
}

impl Playable for Position {
    fn result(&self) -> Option<GameResult> {
        self.ending().map(GameResult::from)
    }

    fn explain(&self, refusal: Refusal) -> Error {
        wording::refusal(refusal, self.rules().shape())
    }
}

impl LineGame {
    pub fn open(store: &Store, id: GameId, saved: Saved, options: Options) -> Result<Self> {
        let table = Table::open(store, id, saved, options.start()?)?;
        let centre = Cell::new(options.board.width() / 2, options.board.height() / 2);
        let cursor = table.game().moves().last().copied().unwrap_or(centre);
        Ok(Self {
            table,
            options,
            thinking: Job::default(),
            thinking_after: Vec::new(),
            coach: Coach::default(),
            settings: Settings::default(),
            cursor,
            shows_cursor: false,
        })
    }

    pub(super) fn look(&self) -> Look {
        Look::of(self.options.board, &self.settings)
    }

    pub(super) fn cursor(&self) -> Option<Cell> {
        (self.shows_cursor && self.table.result().is_none()).then_some(self.cursor)
    }

    fn edit(&mut self, edit: Edit) -> Result<()> {
        match edit {
            Edit::Arrow(arrow) => {
                let step = match arrow {
                    Arrow::Left => (-1, 0),
                    Arrow::Right => (1, 0),
                    Arrow::Up => (0, 1),
                    Arrow::Down => (0, -1),
                };
                self.cursor =
                    self.table.game().stones().step(self.cursor, step).unwrap_or(self.cursor);
                self.shows_cursor = true;
                Ok(())
            }
            Edit::Enter | Edit::Type(' ') => {
                self.shows_cursor = true;
                self.place(self.cursor)
            }
            Edit::Type(digit) => parse_cell(&digit.to_string(), self.options.board)
                .map_or(Ok(()), |cell| self.touch(cell)),
            Edit::Backspace | Edit::Delete => Ok(()),
        }
    }

    fn touch(&mut self, cell: Cell) -> Result<()> {
        self.place(cell)?;
        (self.cursor, self.shows_cursor) = (cell, false);
        Ok(())
    }

    fn submit(&mut self, name: &str) -> Result<()> {
        let board = self.options.board;
        self.touch(parse_cell(name, board).map_err(|_| wording::not_a_cell(name, board))?)
    }
}

impl Controller for LineGame {
    fn table(&self) -> &dyn AnyTable {
        &self.table
    }

    fn table_mut(&mut self) -> &mut dyn AnyTable {
        &mut self.table
    }

    fn apply(&mut self, settings: Settings) {
        self.settings = settings;
    }

    fn act(&mut self, action: Action) -> Result<()> {
        let done = match action {
            Action::Touch(cell) => self.touch(cell),
            Action::Submit(name) => self.submit(&name),
            Action::Edit(edit) => self.edit(edit),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Travel(travel) => self.table.travel(travel),
            Action::GoOn => self.go_on(),
            Action::Resign => self.resign(),
            Action::Coach(coaching) => self.coach(coaching),
            _ => Ok(()),
        };
        if self.thinking_after != self.table.game().moves() {
            self.thinking.cancel();
        }
        self.coach_follows();
        done
    }

    fn resume(&mut self) {
        self.move_if_due();
        self.coach_follows();
    }

    fn pause(&mut self) {
        self.thinking.cancel();
        self.table.end_excursion();
        self.coach = Coach::default();
    }

    fn is_busy(&self) -> bool {
        self.thinking.is_running() || self.coach.is_busy()
    }

    fn is_awaited(&self) -> bool {
        self.thinking.is_running() || self.coach.is_awaited()
    }

    fn poll(&mut self, patience: Duration) -> bool {
        let has_moved = self.receive_move(patience);
        self.coach_follows();
        self.receive_coaching(if has_moved { Duration::ZERO } else { patience }) || has_moved
    }

    fn board(&self) -> Board {
        let mut board = board_of(self.table.game(), &self.settings);
        let is_open = self.table.result().is_none();
        board.cursor = self.cursor();
        board.to_place = (is_open && !self.thinking.is_running()).then(|| self.table.game().turn());
        self.mark_coaching(&mut board);
        Board::Pieces(board)
    }

    fn panel(&self, archive: Option<&Archive>) -> Panel {
        self.widgets(archive)
    }

    fn coaching(&self) -> Vec<Widget> {
        self.coaching_widgets(self.look())
    }

    fn review(&self) -> Vec<Widget> {
        self.whole_review()
    }

    fn key_context(&self) -> Context {
        Context::Line
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        self.keys_that_matter()
    }

    fn rules(&self) -> String {
        let k = self.options.board.k();
        let rule = match self.options.rule {
            _ if self.options.board == Shape::TIC_TAC_TOE => "",
            Rule::Freestyle => " A longer line wins too.",
            Rule::Exact => " A longer line does not count.",
            Rule::Renju => {
                " Black may not make six in a row, two fours or two open threes with one stone; those points are marked."
            }
        };
        format!(
            "Take turns. The first with {k} in a row, across, down or diagonally, wins.{rule} Go \
             back to any move and play on: the line you left is kept."
        )
    }

    fn state(&self) -> State {
        let position = super::State::of(self.table.history(), self.table.result());
        State::Line(PlayState {
            position,
            can_undo: self.undo_step().is_some(),
            can_redo: self.table.history().can_redo(),
            hint: self.coach.hint(),
            on_coach_line: self.table.is_on_excursion(),
        })
    }

    fn play_again(&self) -> Result<Start> {
        Ok(Start::Line(self.options.again()))
    }

    fn new_game_form(&self) -> Form {
        new_game::form(&self.options.again())
    }

    fn new_game(&self, form: &Form) -> Result<Start> {
        new_game::start(form, &self.options)
    }
}
