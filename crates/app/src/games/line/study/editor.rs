//! Setting up a position, stone by stone.

use gridwise_core::line::{Ending, Position, Rules, Setup, Side, Symmetry};
use gridwise_core::{Cell, Grid};

use super::Study;
use super::commands::{Command, EditorStep};
use crate::games::line::game::{LineOptions, board_of};
use crate::games::line::parts::Table;
use crate::games::line::wording;
use crate::games::{Effect, Scene};
use crate::platform::text::count;
use crate::store::Settings;
use crate::ui::{Action, Button, Look, Panel, Tone, Widget};
use crate::{Result, refuse};

pub(super) struct Editor {
    rules: Rules,
    stones: Grid<Option<Side>>,
    /// Of the stones that a click places.
    colour: Side,
    to_move: Side,
}

impl Study {
    pub(super) fn work_editor(&mut self, step: EditorStep, look: Look) -> Result<Effect> {
        match (step, &mut self.editor) {
            (EditorStep::Begin, _) => self.editor = Some(Editor::new(self.table.session.game())),
            (EditorStep::Cancel, _) | (_, None) => self.editor = None,
            (EditorStep::Finish, Some(editor)) => return editor.finish(look).map(Effect::start),
            (EditorStep::Colour(side), Some(editor)) => editor.colour = side,
            (EditorStep::OtherColour, Some(editor)) => editor.colour = !editor.colour,
            (EditorStep::ToMove(side), Some(editor)) => editor.to_move = side,
            (EditorStep::OtherToMove, Some(editor)) => editor.to_move = !editor.to_move,
            (EditorStep::Clear, Some(it)) => *it = Editor::new(&Position::new(it.rules)),
        }
        Ok(Effect::Done)
    }
}

impl Editor {
    fn new(position: &Position) -> Self {
        let (rules, stones) = (position.rules(), position.stones().clone());
        Self { rules, stones, colour: Side::X, to_move: position.turn() }
    }

    /// Places a stone, or takes one of that colour away.
    pub fn touch(&mut self, cell: Cell) {
        self.stones[cell] = (self.stones[cell] != Some(self.colour)).then_some(self.colour);
    }

    pub fn turn(&mut self, symmetry: Symmetry) {
        for (cell, &stone) in self.stones.clone().iter() {
            self.stones[symmetry.apply(cell, self.rules.shape())] = stone;
        }
    }

    /// A study that starts here, unless no game could. Any number of stones will do, as in a puzzle.
    fn finish(&self, look: Look) -> Result<LineOptions> {
        let stones = self.stones.iter().filter_map(|(cell, &stone)| Some((cell, stone?))).collect();
        let setup = Setup { rules: self.rules, stones, to_move: self.to_move };
        let name = |side| wording::side(side, look);
        match Position::from_setup(&setup)?.ending() {
            Some(Ending::Win(winner)) => {
                refuse!("{} has a winning line already, so nobody is to move.", name(winner))
            }
            Some(Ending::Draw) => refuse!("{} has no move left.", name(self.to_move)),
            None => Ok(LineOptions::study_of(&setup)),
        }
    }

    pub fn scene(&self, table: &Table, settings: &Settings) -> Scene {
        use EditorStep::{Cancel, Finish, OtherColour, OtherToMove};
        let mut board = board_of(&Position::new(self.rules), settings);
        for (cell, &stone) in self.stones.iter().filter(|(_, stone)| stone.is_some()) {
            (board.spots[cell].stone, board.spots[cell].number) = (stone, None);
        }
        (board.to_place, board.cursor) = (Some(self.colour), table.pointer.cursor());
        let suggested = [OtherColour, OtherToMove, Finish, Cancel].map(Action::from).into();
        Scene { suggested, ..table.scene(board, self.panel(table.look(settings))) }
    }

    fn panel(&self, look: Look) -> Panel {
        let stones = Side::BOTH.map(|side| {
            let number = self.stones.iter().filter(|(_, stone)| **stone == Some(side)).count();
            format!("{} has {}", wording::side(side, look), count(number, "stone"))
        });
        let choice = |title, chosen, step: fn(Side) -> EditorStep| {
            let button =
                |side| Button::new(wording::side(side, look), step(side)).primary(side == chosen);
            let body = vec![Widget::Buttons(Side::BOTH.map(button).into())];
            Widget::Card { title: Tone::Muted.span(title), body }
        };
        let mut coach = vec![
            choice("A click places or removes", self.colour, EditorStep::Colour),
            choice("To move", self.to_move, EditorStep::ToMove),
        ];
        coach.extend(self.finish(look).err().map(|error| Tone::Bad.paragraph(error)));
        Panel {
            status: Tone::Strong.span("Set up a position"),
            detail: stones.join(", "),
            offer: vec![
                Button::new("Done", EditorStep::Finish).primary(true),
                Button::new("Cancel", EditorStep::Cancel),
            ],
            coach,
            actions: vec![
                Button::new("Rotate", Command::Rotate),
                Button::new("Mirror", Command::Mirror),
                Button::new("Clear", EditorStep::Clear),
            ],
            ..Panel::default()
        }
    }
}
