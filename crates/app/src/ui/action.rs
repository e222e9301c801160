//! Everything that a player can ask for.

use gridwise_core::Cell;

use crate::store::{GameId, Shelf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Place a mark there or, in Wordie, point there.
    Touch(Cell),
    /// A cell's name or a whole guess.
    Submit(String),
    Edit(Edit),
    Undo,
    Redo,
    Travel(Travel),
    /// Let the computer make the next move.
    GoOn,
    Resign,
    Coach(Coaching),
    PlayAgain,
    Show(Shelf),
    NextShelf,
    Reopen(GameId),
    Delete(GameId),
    Open(Page),
    Dialog(Control),
    Quit,
}

impl Action {
    pub fn touch(cell: Cell) -> Self {
        Self::Touch(cell)
    }
}

impl From<Travel> for Action {
    fn from(travel: Travel) -> Self {
        Self::Travel(travel)
    }
}

/// Typing and pointing: on the board, or in the dialog if one is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Type(char),
    Backspace,
    Delete,
    Enter,
    Arrow(Arrow),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

/// Ways through the history that never set the computer moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Back,
    Forward,
    /// Step 0 is the game's start.
    To(usize),
    Latest,
    PreviousVariation,
    NextVariation,
    /// To one of the moves tried at a step, counted from 0.
    Switch {
        step: usize,
        index: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    Hint,
    /// Switch the analysis on or off.
    Analysis,
    /// Switch the review on or off.
    Review,
    /// Step into the line that the coach cites.
    ShowLine,
    /// The same for one of the analysed moves.
    ShowLineOf(Cell),
    /// Come back from the coach's line or, in a review, from any variation.
    BackToGame,
    /// From the review's summary to the turning point, and from there round the other errors.
    NextMistake,
    /// Go to just before the reviewed mistake.
    TryAgain,
}

/// The dialogs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    NewGame,
    Games,
    ConfirmDelete(GameId),
    Statistics,
    Settings,
    OpenFile,
    SaveFile,
    Share,
    Help,
    Licences,
}

/// Working the open dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    NextField,
    PreviousField,
    Focus(usize),
    Choose {
        field: usize,
        option: usize,
    },
    /// Select a row of the list, or open it if it is selected already.
    Row(usize),
    /// Move the list's selection by so many rows.
    Scroll(isize),
    OpenRow,
    DeleteRow,
    Accept,
    /// Accept, and replace the file that is in the way.
    Replace,
    Close,
}
