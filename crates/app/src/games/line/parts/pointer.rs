//! Choosing a point on the board: by a click, a digit, the cursor or its name.
//!
//! Letters are shortcuts until a colon or a letter that is none is typed; from then on they name columns, until Esc.

use gridwise_core::line::notation::parse_cell;
use gridwise_core::line::{Position, Shape};
use gridwise_core::{Cell, Game};

use crate::Result;
use crate::games::Scene;
use crate::games::line::wording::read_cell;
use crate::ui::{Arrow, Edit, Input, Key, KeyHint, Keymap, bind};

/// As in `z26`.
const LONGEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StopTyping;

crate::commands!(StopTyping);

pub struct Pointer {
    at: Cell,
    /// The cursor would only puzzle someone who plays with the mouse or the digits.
    is_shown: bool,
    /// The point that is being typed, while letters type.
    pub typed: Option<String>,
}

impl Pointer {
    pub fn new(position: &Position) -> Self {
        let board = position.rules().shape();
        let centre = Cell::new(board.width() / 2, board.height() / 2);
        let at = position.moves().last().copied().unwrap_or(centre);
        Self { at, is_shown: false, typed: None }
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.is_shown.then_some(self.at)
    }

    /// The point that the input chooses, if it does. That may be taken, or off the board.
    pub fn read(&mut self, input: &Input, position: &Position) -> Result<Option<Cell>> {
        let board = position.rules().shape();
        let cell = match *input {
            Input::Touch(cell) => cell,
            Input::Submit(ref name) => read_cell(name, board)?,
            Input::Edit(edit) if self.type_point(edit, position) => return Ok(None),
            Input::Edit(edit) => match (edit, self.typed.as_mut().map(std::mem::take)) {
                (Edit::Enter | Edit::Type(' '), Some(name)) if !name.is_empty() => {
                    read_cell(&name, board)?
                }
                (Edit::Enter | Edit::Type(' '), _) => {
                    self.is_shown = true;
                    return Ok(Some(self.at));
                }
                (Edit::Type(digit), _) if let Ok(cell) = parse_cell(&digit.to_string(), board) => {
                    cell
                }
                (Edit::Arrow(arrow), _) => {
                    self.step(arrow, position);
                    return Ok(None);
                }
                _ => return Ok(None),
            },
        };
        if position.clone().play(&cell).is_ok() && position.stones().contains(cell) {
            (self.at, self.is_shown) = (cell, false);
        }
        Ok(Some(cell))
    }

    fn step(&mut self, arrow: Arrow, position: &Position) {
        let step = match arrow {
            Arrow::Left => (-1, 0),
            Arrow::Right => (1, 0),
            Arrow::Up => (0, 1),
            Arrow::Down => (0, -1),
        };
        (self.at, self.is_shown) = (position.stones().step(self.at, step).unwrap_or(self.at), true);
    }

    /// False if the edit is no part of typing a point.
    fn type_point(&mut self, edit: Edit, position: &Position) -> bool {
        let board = position.rules().shape();
        match (edit, &mut self.typed) {
            _ if board == Shape::TIC_TAC_TOE => return false,
            (Edit::Type(':'), typed) => *typed = Some(String::new()),
            (Edit::Type(column), typed) if column.is_ascii_alphabetic() => {
                *typed = Some(column.to_ascii_lowercase().into());
            }
            (Edit::Type(digit @ '0'..='9'), Some(typed)) if typed.len() < LONGEST => {
                typed.push(digit)
            }
            (Edit::Backspace, Some(typed)) => _ = typed.pop(),
            _ => return false,
        }
        let point = self.typed.as_ref().and_then(|typed| parse_cell(typed, board).ok());
        if let Some(cell) = point.filter(|&cell| position.stones().contains(cell)) {
            (self.at, self.is_shown) = (cell, true);
        }
        true
    }

    /// While a point is being typed, Esc ends that before all else.
    pub fn bind(&self, keymap: Keymap) -> Keymap {
        let stop =
            self.typed.is_some().then(|| bind(&[Key::Escape], &[], StopTyping, "stop typing"));
        Keymap { letters_type: stop.is_some(), ..keymap.under(stop) }
    }

    /// With what is being typed.
    pub fn show(&self, mut scene: Scene) -> Scene {
        let Some(typed) = &self.typed else { return scene };
        scene.suggested.insert(0, StopTyping.into());
        if scene.move_keys.is_some() {
            scene.panel.detail = format!("Type a point: {typed}_");
            scene.move_keys = Some(KeyHint::plain("Enter", "place"));
        }
        scene
    }
}
