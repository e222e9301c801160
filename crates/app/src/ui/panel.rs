//! The side panel, as named parts that each frontend lays out its own way. A game fills in the parts that it has, and
//! the app then disables each button whose action would be refused.

use serde::Serialize;

use super::{Action, Button, Moves, Player, Span, Widget};

/// In one row of the offer.
const MOST_BUTTONS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Panel {
    pub players: Option<[Player; 2]>,
    /// Whose turn it is, or how the game ended.
    pub status: Span,
    /// The status tells of a win by someone here, and is made much of.
    pub is_won: bool,
    /// A line under the status.
    pub detail: String,
    /// The obvious next thing, or the choice that is due, when that is not a move.
    pub offer: Vec<Button>,
    /// What the coach says; nothing unless it was asked.
    pub coach: Vec<Widget>,
    /// How the player has done so far, shown at the end of a game.
    pub summary: Vec<Widget>,
    /// For the screens alone: how to work the board, and what else there is to play.
    pub aside: Vec<Widget>,
    pub moves: Option<Moves>,
    pub actions: Vec<Button>,
}

impl Panel {
    /// Who plays, and how the game stands.
    pub fn head(&self) -> Vec<Widget> {
        let mut widgets = Vec::from_iter(self.players.clone().map(Widget::Players));
        let (title, detail) = (self.status.clone(), self.detail.clone());
        widgets.push(Widget::Heading { title, detail, is_won: self.is_won });
        widgets
    }

    /// Disables every button whose action is not allowed now.
    pub fn enable(&mut self, is_allowed: &dyn Fn(&Action) -> bool) {
        let widgets = [&mut self.coach, &mut self.summary, &mut self.aside].into_iter().flatten();
        let buttons = self.offer.iter_mut().chain(&mut self.actions);
        for button in buttons.chain(widgets.flat_map(buttons_in)) {
            button.is_enabled = is_allowed(&button.action);
        }
    }

    /// All parts in one column. A notice goes above the actions, where it moves only the end of the move list.
    pub fn column(&self, notice: Option<&Span>) -> Vec<Widget> {
        let row =
            |buttons: &[Button]| (!buttons.is_empty()).then(|| Widget::Buttons(buttons.into()));
        let mut widgets = self.head();
        widgets.extend(self.offer.chunks(MOST_BUTTONS).flat_map(row));
        widgets.extend(self.coach.iter().chain(&self.summary).chain(&self.aside).cloned());
        // Only one of them can take the room that is left.
        let has_list = self.coach.iter().any(Widget::gives_way);
        widgets.extend(self.moves.clone().filter(|_| !has_list).map(Widget::Moves));
        widgets.extend(notice.cloned().map(Widget::Text));
        widgets.extend(row(&self.actions));
        widgets
    }
}

fn buttons_in(widget: &mut Widget) -> Vec<&mut Button> {
    match widget {
        Widget::Card { body, .. } => body.iter_mut().flat_map(buttons_in).collect(),
        Widget::Buttons(buttons) => buttons.iter_mut().collect(),
        _ => Vec::new(),
    }
}
