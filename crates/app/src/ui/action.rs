//! Everything that a player can ask for.

use std::any::Any;
use std::fmt::Debug;
use std::path::PathBuf;
use std::sync::Arc;

use derive_more::From;
use gridwise_core::Cell;

use crate::session::{Request, Travel};
use crate::store::GameId;

#[derive(Clone, Debug, PartialEq, From)]
pub enum Action {
    #[from(Edit)]
    Input(Input),
    /// Text from the clipboard, which is never taken for keys.
    Paste(String),
    /// All that the panel's text box holds now.
    Write(String),
    #[from(Request, Travel)]
    Request(Request),
    Command(Command),
    PlayAgain,
    /// The game is about to come back on screen. One whose time has passed starts another in its place.
    Resume,
    Show(Tab),
    NextTab,
    PreviousTab,
    Reopen(GameId),
    Delete(GameId),
    /// Write the game to a file of the player's, in the format that its extension names. Without a path, to its own.
    Save {
        path: Option<PathBuf>,
        consent: Consent,
    },
    /// Open a file of the player's.
    OpenFile(PathBuf),
    /// Write all games, training and settings to one file.
    Export {
        path: PathBuf,
        consent: Consent,
    },
    /// Merge such a file into the store.
    Import(PathBuf),
    /// Put a link on the clipboard.
    CopyLink(String),
    #[from]
    Open(Page),
    #[from]
    Dialog(Control),
    /// One after another, as far as they succeed.
    Each(Vec<Action>),
    /// It asks first, if someone else would lose by it.
    Quit,
    QuitAnyway,
}

/// The ways to make a move, which each game reads in its own way.
#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Input {
    /// A click on the board.
    Touch(Cell),
    /// A whole move, as text.
    Submit(String),
    /// For the dialog instead, if one is open.
    #[from]
    Edit(Edit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Type(char),
    Backspace,
    Delete,
    /// The word before the caret.
    EraseWord,
    /// The whole field or row.
    EraseAll,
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

/// An action of one game's own. It holds a value of that game's type, so a new one changes nothing here.
#[derive(Clone, Debug)]
pub struct Command(Arc<dyn AnyCommand>);

trait AnyCommand: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

/// One of the places along the top of the screen. Each keeps a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tab {
    /// Its name in the store.
    pub name: &'static str,
    pub title: &'static str,
}

/// The dialogs that every game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    NewGame,
    Games,
    ConfirmDelete(GameId),
    ConfirmResign,
    Progress,
    /// The sheet of that name, or else the first.
    Results(&'static str),
    Settings,
    /// These four show a folder, or for an empty path the usual one.
    OpenFile(PathBuf),
    SaveAs(PathBuf),
    Export(PathBuf),
    Import(PathBuf),
    /// One of the game's links, by its place among them.
    Share(usize),
    Help,
    Keys,
    Licences,
}

/// What the player has agreed to, of what saving a file can cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Consent {
    /// They are asked about anything.
    Nothing,
    /// What the format cannot hold is left out. They cannot be asked, so a file that is not the game's is refused.
    Losses,
    /// Whatever is there is replaced, too.
    Everything,
}

/// Working the open dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    NextField,
    PreviousField,
    Focus(usize),
    Choose {
        field: usize,
        option: usize,
    },
    /// Replace all the text of a field.
    Fill {
        field: usize,
        text: String,
    },
    /// Select a row of the list, or open it if it is selected already.
    Row(usize),
    /// Move the list's selection by so many rows.
    Scroll(isize),
    OpenRow,
    DeleteRow,
    Accept,
    Close,
    /// Close, even a dialog that otherwise keeps what was typed.
    Discard,
}

impl Action {
    pub const SAVE: Self = Self::Save { path: None, consent: Consent::Nothing };

    pub fn touch(cell: Cell) -> Self {
        Self::Input(Input::Touch(cell))
    }

    pub fn submit(text: impl Into<String>) -> Self {
        Self::Input(Input::Submit(text.into()))
    }

    pub fn command(command: impl Any + Debug + PartialEq + Send + Sync) -> Self {
        Self::Command(Command(Arc::new(command)))
    }

    /// The game's own command that it holds, if that is of this type.
    pub fn get<C: Any>(&self) -> Option<&C> {
        let Self::Command(Command(command)) = self else { return None };
        (&**command as &dyn Any).downcast_ref()
    }

    pub fn request(&self) -> Option<Request> {
        if let &Self::Request(request) = self { Some(request) } else { None }
    }

    /// Whether an open dialog stays: those for files lead from folder to folder, and ask before they write.
    pub fn keeps_dialog(&self) -> bool {
        matches!(
            self,
            Self::Open(Page::SaveAs(_) | Page::OpenFile(_) | Page::Export(_) | Page::Import(_))
                | Self::OpenFile(_)
                | Self::Export { .. }
                | Self::Import(_)
                | Self::CopyLink(_)
                | Self::Save { path: Some(_), .. }
        )
    }
}

impl Page {
    pub const OPEN_FILE: Self = Self::OpenFile(PathBuf::new());
    pub const SAVE_AS: Self = Self::SaveAs(PathBuf::new());
    pub const EXPORT: Self = Self::Export(PathBuf::new());
    pub const IMPORT: Self = Self::Import(PathBuf::new());

    pub fn needs_archive(&self) -> bool {
        matches!(self, Self::Games | Self::Progress | Self::Results(_))
    }
}

/// Lets the values of these types stand wherever an action does.
#[macro_export]
macro_rules! commands {
    ($($command:ty),+) => {
        $(impl From<$command> for $crate::ui::Action {
            fn from(command: $command) -> Self {
                Self::command(command)
            }
        })+
    };
}

impl PartialEq for Command {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0 as &dyn Any)
    }
}

impl<C: Any + Debug + PartialEq + Send + Sync> AnyCommand for C {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
