//! Typing a point, such as `i9`. Letters are shortcuts until a colon or a letter that is none is typed; from then on
//! they name columns, until Esc.

use gridwise_core::line::Shape;
use gridwise_core::line::notation::parse_cell;

use super::LineGame;
use crate::Result;
use crate::games::{Controller, Scene};
use crate::ui::{Action, Edit, Input, Key, KeyHint, Keymap, bind};

/// As in `z26`.
const LONGEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct StopTyping;

impl LineGame {
    /// False if the edit is no part of typing a point.
    pub(super) fn type_point(&mut self, edit: Edit) -> Result<bool> {
        let board = self.options().board;
        match (edit, &mut self.typed) {
            _ if board == Shape::TIC_TAC_TOE => return Ok(false),
            (Edit::Type(':'), typed) => *typed = Some(String::new()),
            (Edit::Type(column), typed) if column.is_ascii_alphabetic() => {
                *typed = Some(column.to_ascii_lowercase().into());
            }
            (Edit::Type(digit @ '0'..='9'), Some(typed)) if typed.len() < LONGEST => {
                typed.push(digit)
            }
            (Edit::Backspace, Some(typed)) => _ = typed.pop(),
            (Edit::Enter | Edit::Type(' '), Some(typed)) if !typed.is_empty() => {
                let point = std::mem::take(typed);
                self.input(Input::Submit(point))?;
            }
            (_, typed) => {
                typed.iter_mut().for_each(String::clear);
                return Ok(false);
            }
        }
        let point = self.typed.as_ref().and_then(|typed| parse_cell(typed, board).ok());
        if let Some(cell) = point.filter(|it| it.column < board.width() && it.row < board.height())
        {
            self.point_at(cell);
        }
        Ok(true)
    }

    pub(super) fn while_typing(&self, mut keymap: Keymap) -> Keymap {
        if self.typed.is_some() {
            keymap.letters_type = true;
            keymap
                .bindings
                .insert(0, bind(&[Key::Escape], &[], Action::command(StopTyping), "stop typing"));
        }
        keymap
    }

    pub(super) fn show_typing(&self, mut scene: Scene) -> Scene {
        let Some(typed) = &self.typed else { return scene };
        scene.suggested.insert(0, Action::command(StopTyping));
        if scene.move_keys.is_some() {
            scene.panel.detail = format!("Type a point: {typed}_");
            scene.move_keys = Some(KeyHint::plain("Enter", "place"));
        }
        scene
    }
}
